#include "model/passes/convert/fourier.h"

#include <cmath>
#include <numbers>

namespace graft {
namespace {

/// 8 MiB for each of the two matrices in float32.
constexpr int64_t maxStoredWaves = 1 << 21;

/// Exact at the quarter turns, so that a bin which is real has no imaginary noise to upset its phase.
double sineOfTurn(int64_t numerator, int64_t denominator) {
    numerator %= denominator;
    return 2 * numerator % denominator == 0
               ? 0
               : std::sin(2 * std::numbers::pi * static_cast<double>(numerator) / static_cast<double>(denominator));
}

} // namespace

Length Fourier::lengthOf(const Builder::Value& x, const Type& type, int64_t axis) {
    const Dim& dim = type.dims().at(axis);
    return dim.isNumber() ? Length{dim.number()} : Length{{}, b_.sizeAt(x, axis)};
}

Builder::Value Fourier::valueOf(const Length& length) {
    return length.number ? b_.integer(*length.number) : length.value;
}

Length Fourier::evenLengthFor(const Length& bins) {
    return bins.number ? Length{2 * (*bins.number - 1)}
                       : Length{{}, b_.mul(b_.sub(bins.value, b_.integer(1)), b_.integer(2))};
}

Length Fourier::binsOf(const Length& length) {
    return length.number ? Length{*length.number / 2 + 1}
                         : Length{{}, b_.add(b_.div(length.value, b_.integer(2)), b_.integer(1))};
}

Length Fourier::cut(ComplexParts& x, const Length& given, const Length& maxCount) {
    if (given.number && maxCount.number ? *given.number <= *maxCount.number
                                        : !given.number && given.value == maxCount.value)
        return given;
    Length kept = maxCount;
    if (!given.number || !maxCount.number)
        kept = {
            {},
            b_.op("Where", {b_.op("Less", {valueOf(given), valueOf(maxCount)}), valueOf(given), valueOf(maxCount)})};
    for (Builder::Value* part : {&x.real, &x.imaginary}) {
        if (!part->empty())
            *part = b_.op("Slice", {*part, b_.integers({0}), b_.reshape(valueOf(kept), {1}), b_.integers({-1})});
    }
    return kept;
}

Fourier::Waves Fourier::waves(const Length& rows, const Length& columns, const Length& period, bool mirrors) {
    if (period.number.value_or(1) < 1)
        throw SkipNode(Tr::tr("Its length is not positive."));
    if (!rows.number || !columns.number || !period.number ||
        elementCount({*rows.number, *columns.number}).value_or(INT64_MAX) > maxStoredWaves)
        return computedWaves(rows, columns, period, mirrors);
    std::vector<double> cosines;
    std::vector<double> sines;
    for (int64_t row = 0; row < *rows.number; ++row) {
        const double weight = mirrors && 2 * row % *period.number != 0 ? 2 : 1;
        for (int64_t column = 0; column < *columns.number; ++column) {
            cosines.push_back(weight * sineOfTurn(4 * row * column + *period.number, 4 * *period.number));
            sines.push_back(weight * sineOfTurn(row * column, *period.number));
        }
    }
    const Sizes sizes{*rows.number, *columns.number};
    return {b_.constant(Array::ofNumbers(type_, sizes, cosines)), b_.constant(Array::ofNumbers(type_, sizes, sines))};
}

Fourier::Waves Fourier::computedWaves(const Length& rows, const Length& columns, const Length& period, bool mirrors) {
    if (b_.opset() < 11)
        throw SkipNode(Tr::tr("Before opset 11, this needs a fixed length that is not too large."));
    const auto counting = [&](const Length& count) {
        return b_.op("Range", {b_.integer(0), valueOf(count), b_.integer(1)});
    };
    const auto real = [&](const Builder::Value& x) { return b_.cast(x, DataType::Int64, type_); };
    const Builder::Value whole = valueOf(period);
    const auto isOffAxis = [&](const Builder::Value& turns) {
        return real(b_.op("Sign", {b_.op("Mod", {b_.add(turns, turns), whole})}));
    };
    const Builder::Value row = b_.unsqueeze(counting(rows), {1});
    // Whole turns are dropped while the numbers are still exact.
    const Builder::Value turns = b_.op("Mod", {b_.mul(row, counting(columns)), whole});
    const Builder::Value angle = b_.mul(real(turns), b_.div(b_.scalar(2 * std::numbers::pi, type_), real(whole)));
    // ONNX Runtime has Sin for more types than Cos.
    Waves made{b_.op("Sin", {b_.sub(b_.scalar(std::numbers::pi / 2, type_), angle)}),
               b_.mul(b_.op("Sin", {angle}), isOffAxis(turns))};
    if (!mirrors)
        return made;
    const Builder::Value weights = b_.add(isOffAxis(row), b_.scalar(1, type_));
    return {b_.mul(made.cosines, weights), b_.mul(made.sines, weights)};
}

Builder::Value Fourier::dividedBy(const Builder::Value& x, const Length& length) {
    return b_.div(x, length.number ? b_.scalar(static_cast<double>(*length.number), type_)
                                   : b_.cast(length.value, DataType::Int64, type_));
}

ComplexParts Fourier::transform(ComplexParts x, const Length& given, const Length& length, bool isInverse,
                                bool isOneSided) {
    const Length rows = cut(x, given, length);
    const auto [cosines, sines] = waves(rows, isOneSided ? binsOf(length) : length, length, false);
    ComplexParts y{b_.op("MatMul", {x.real, cosines}), b_.op("MatMul", {x.real, sines})};
    if (!isInverse)
        y.imaginary = b_.op("Neg", {y.imaginary});
    if (!x.imaginary.empty()) {
        y.real = b_.op(isInverse ? "Sub" : "Add", {y.real, b_.op("MatMul", {x.imaginary, sines})});
        y.imaginary = b_.add(y.imaginary, b_.op("MatMul", {x.imaginary, cosines}));
    }
    return isInverse ? ComplexParts{dividedBy(y.real, length), dividedBy(y.imaginary, length)} : y;
}

Builder::Value Fourier::realInverse(ComplexParts x, const Length& given, const Length& length) {
    const Length rows = cut(x, given, binsOf(length));
    const auto [cosines, sines] = waves(rows, length, length, true);
    const Builder::Value even = b_.op("MatMul", {x.real, cosines});
    return dividedBy(x.imaginary.empty() ? even : b_.sub(even, b_.op("MatMul", {x.imaginary, sines})), length);
}

} // namespace graft
