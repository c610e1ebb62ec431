#pragma once

#include "model/graph/model.h"

namespace graft {

/// How a stored tensor stands for real numbers: real = (stored − zero point) × scale.
class Quantization {
public:
    /// From the nodes that read the tensor; nothing if it is not quantized, or its parameters are computed.
    /// `scopes` are its graph and those around it.
    static std::optional<Quantization> of(const std::vector<const Graph*>& scopes, const std::string& name);

    /// The tensor with an element for each real number, which all other methods count by. It differs from `stored`
    /// where several levels are packed into each uint8: it is then a matrix of a narrow type, on the same bytes.
    Tensor levelsOf(const Tensor& stored) const;
    /// The opposite: all levels, as the tensor's elements.
    Array packed(Array levels) const;
    bool isPacked() const { return packedDims_.has_value(); }

    /// "one scale", "a scale for each of 8 channels on axis 0"...
    QString description() const;
    double toReal(int64_t index, double stored) const { return (stored - zeroAt(index)) * scales_[groupOf(index)]; }

    struct Rounded {
        Array stored;
        double largestError = 0;
        /// The numbers that lay outside the range of the type.
        int64_t clipped = 0;
    };

    /// In float64.
    Array dequantize(const Array& stored, int64_t firstIndex = 0) const;
    Rounded quantize(const Array& real) const;
    /// One element; sets `isClipped` if it lies outside the range.
    double toStored(int64_t index, double real, bool& isClipped) const;

    /// Chooses the scales so that nothing of `real` is clipped, keeping the zero points. Returns them as a tensor's
    /// elements, to be stored under scaleName().
    Array refit(const Array& real);
    /// Empty for a bias, whose scale is a product of others.
    const std::string& scaleName() const { return scaleName_; }

private:
    Quantization() = default;
    size_t groupOf(int64_t index) const;
    double zeroAt(int64_t index) const { return zeros_.empty() ? 0 : zeros_[zeros_.size() == 1 ? 0 : groupOf(index)]; }

    DataType type_ = DataType::Undefined;
    /// Those of the stored uint8 tensor, if it is packed.
    std::optional<Sizes> packedDims_;
    std::pair<double, double> range_;
    std::string scaleName_;
    Type scaleType_;
    std::vector<double> scales_;
    std::vector<double> zeros_;
    int64_t axis_ = 0;
    int64_t axisLength_ = 1;
    /// The elements from one step along the axis to the next.
    int64_t stride_ = 1;
    int64_t blockSize_ = 0;
};

} // namespace graft
