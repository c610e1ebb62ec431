#pragma once

#include "model/passes/contrib/lowering.h"

namespace graft {

/// real = (levels − zero point) × scale.
struct QuantizedValue {
    Builder::Value levels;
    Builder::Value scale;
    /// Empty for 0.
    Builder::Value zeroPoint{};
    /// Where there are several scales.
    int64_t axis = -1;
    int64_t blockSize = 0;
};

QuantizedValue quantizedInput(const Lowering& l, size_t slot, size_t scaleSlot, size_t zeroPointSlot,
                              int64_t axis = -1);

/// Nothing unless the levels and their parameters are stored. If `levels` is a float tensor, it is quantized first.
std::optional<Array> storedRealNumbers(const Lowering& l, const QuantizedValue& value);
/// A float weight that takes the place of a quantized one.
Builder::Value floatWeight(Lowering& l, const Builder::Value& replaced, Array numbers);

/// A float weight if those are asked for and the value is stored; otherwise nodes that dequantize it.
Builder::Value realValueOf(Lowering& l, const QuantizedValue& value);

/// The matrix product as floats. It is taken in integers, unless float weights are asked for.
Builder::Value integerProduct(Lowering& l, const QuantizedValue& left, const QuantizedValue& right);

} // namespace graft
