#pragma once

#include "model/passes/node_rewriter.h"

namespace graft {

/// An int64 scalar of a graph that is being built, and its number if that is known.
struct Length {
    std::optional<int64_t> number{};
    Builder::Value value{};
};

/// A complex tensor as two real ones. An empty `imaginary` stands for zeros.
struct ComplexParts {
    Builder::Value real;
    Builder::Value imaginary;
};

/// Fourier transforms along the last axis, as products with matrices of cosines and sines. They are stored where the
/// lengths are fixed and moderate, and are computed in the graph otherwise, which takes opset 11.
class Fourier {
public:
    /// `type` is float32 or float64.
    Fourier(Builder& builder, DataType type) : b_(builder), type_(type) {}

    Length lengthOf(const Builder::Value& x, const Type& type, int64_t axis);
    Builder::Value valueOf(const Length& length);
    /// 2 (bins − 1), the length that a one-sided spectrum usually comes from.
    Length evenLengthFor(const Length& bins);

    /// `x` has `given` elements on its last axis, and is cut or filled with zeros to `length`.
    ComplexParts transform(ComplexParts x, const Length& given, const Length& length, bool isInverse, bool isOneSided);
    /// The real signal of `length` whose first `given` bins are `x`.
    Builder::Value realInverse(ComplexParts x, const Length& given, const Length& length);

private:
    struct Waves {
        Builder::Value cosines;
        Builder::Value sines;
    };

    Length binsOf(const Length& length);
    Length cut(ComplexParts& x, const Length& given, const Length& maxCount);
    /// Of the angle 2π × row × column / period. With `mirrors`, rows that stand for two bins count twice.
    Waves waves(const Length& rows, const Length& columns, const Length& period, bool mirrors);
    Waves computedWaves(const Length& rows, const Length& columns, const Length& period, bool mirrors);
    Builder::Value dividedBy(const Builder::Value& x, const Length& length);

    Builder& b_;
    DataType type_;
};

/// The result of a DFT or STFT node in real arithmetic.
Builder::Value lowerTransform(NodeRewrite& rewrite);

} // namespace graft
