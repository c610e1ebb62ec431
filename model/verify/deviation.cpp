#include "model/verify/deviation.h"

#include <cmath>
#include <numeric>

namespace graft {
namespace {

/// A difference may be this many times the noise, which is itself measured in only a few runs.
constexpr double noiseFactor = 8;
/// A few roundings of a number near 1 in float32.
constexpr double absoluteRounding = 1e-6;
constexpr int64_t maxSplitSlices = 65'536;

/// A mask holds the lowest number of its type, which would dwarf every error beside it.
bool isMaskValue(double number, DataType type) {
    return std::fabs(number) >= (type == DataType::Float16 ? 6e4 : 1e30);
}

void collectTensors(const RunValue& value, std::vector<const Array*>& tensors) {
    if (value.kind == RunValue::Kind::Tensor)
        tensors.push_back(&value.array);
    for (const RunValue& item : value.items)
        collectTensors(item, tensors);
}

std::vector<const Array*> tensorsOf(const RunValue& value) {
    std::vector<const Array*> tensors;
    collectTensors(value, tensors);
    return tensors;
}

size_t strideOf(const Sizes& dims, size_t axis) {
    return std::accumulate(dims.begin() + static_cast<ptrdiff_t>(axis) + 1, dims.end(), size_t{1}, std::multiplies());
}

/// Calls `visit` with each slice along the axis and one run of its elements.
void forEachRun(const Sizes& dims, size_t axis, size_t count, const auto& visit) {
    const size_t stride = strideOf(dims, axis);
    const auto slices = static_cast<size_t>(dims[axis]);
    for (size_t first = 0, slice = 0; first < count; first += stride, slice = (slice + 1) % slices)
        visit(slice, first, first + stride);
}

float largestIn(const float* first, const float* last) {
    float largest = 0;
    for (; first != last; ++first)
        largest = *first > largest ? *first : largest;
    return largest;
}

/// Numbers the slices' groups from the largest scale down. A group begins at a drop in magnitude that chance would
/// hardly make: the fewer elements lie below it, the deeper it has to be. Slices of zeros join the last group.
std::vector<size_t> groupsByScale(const std::vector<float>& scales, double elementsPerSlice) {
    constexpr double minDrop = 8;
    constexpr double minOdds = 1e4;
    std::vector<size_t> order(scales.size());
    std::iota(order.begin(), order.end(), size_t{0});
    std::ranges::sort(order, std::greater(), [&](size_t slice) { return scales[slice]; });
    const auto nonZero = static_cast<size_t>(std::ranges::count_if(scales, [](float scale) { return scale > 0; }));
    std::vector<size_t> groups(scales.size());
    size_t group = 0;
    for (size_t rank = 1; rank < order.size(); ++rank) {
        if (rank < nonZero) {
            const double drop = static_cast<double>(scales[order[rank - 1]]) / scales[order[rank]];
            const double elementsBelow = static_cast<double>(nonZero - rank) * elementsPerSlice;
            group += drop >= minDrop && std::pow(drop, elementsBelow) >= minOdds ? 1 : 0;
        }
        groups[order[rank]] = group;
    }
    return groups;
}

} // namespace

Deviation::Deviation(const RunValue& expected, const RunValue& actual, const DeviationRules& rules)
    : rules_(rules), isShapeMismatch_(!fits(expected, actual)) {
    if (isShapeMismatch_)
        return;
    const std::vector<const Array*> wanted = tensorsOf(expected);
    const std::vector<const Array*> given = tensorsOf(actual);
    leaves_.reserve(wanted.size());
    for (size_t i = 0; i < wanted.size(); ++i) {
        const bool differs = *wanted[i] != *given[i];
        const bool isOnePart = rules.isExtreme || (rules.saturates && rules.isApproximation);
        Leaf& leaf = leaves_.emplace_back(leafOf(*wanted[i], differs && !isOnePart));
        const std::vector<Gaps> gaps = differs ? gapsOf(leaf, *wanted[i], *given[i]) : std::vector<Gaps>();
        for (size_t part = 0; part < gaps.size(); ++part)
            leaf.parts[part].gaps = gaps[part];
    }
}

bool Deviation::fits(const RunValue& expected, const RunValue& actual) const {
    const Array& a = expected.array;
    const Array& b = actual.array;
    const bool mayRetype =
        isFloat(a.type) && isFloat(b.type) && (rules_.isApproximation || bitWidth(b.type) > bitWidth(a.type));
    return expected.kind == actual.kind && a.dims == b.dims && (a.type == b.type || mayRetype) &&
           std::ranges::equal(expected.items, actual.items,
                              [this](const RunValue& x, const RunValue& y) { return fits(x, y); });
}

Deviation::Leaf Deviation::leafOf(const Array& expected, bool needsParts) const {
    const size_t count = expected.size();
    Leaf leaf{expected.type, count > 0 && !isFloat(expected.type)};
    leaf.parts[0].count = static_cast<double>(count);
    if (!isFloat(expected.type) || count == 0)
        return leaf;

    std::vector<float> magnitudes(count);
    float* const magnitude = magnitudes.data();
    for (size_t i = 0; i < count; ++i) {
        const double number = expected.numberAt(i);
        leaf.hasNumbers = leaf.hasNumbers || !std::isnan(number);
        if (!std::isnan(number) && !isMaskValue(number, expected.type))
            magnitude[i] = static_cast<float>(std::fabs(number));
    }
    const double largest = largestIn(magnitude, magnitude + count);
    leaf.parts[0].scale = std::max(largest, rules_.typicalScale);
    const double minScale = rules_.isApproximation ? 0.01 * unitOf(leaf) : 0;

    for (size_t axis = 0; needsParts && axis < expected.dims.size(); ++axis) {
        if (expected.dims[axis] < 2 || expected.dims[axis] > maxSplitSlices)
            continue;
        std::vector<float> scales(expected.dims[axis]);
        forEachRun(expected.dims, axis, count,
                   [magnitude, scale = scales.data()](size_t slice, size_t from, size_t to) {
                       const float inRun = largestIn(magnitude + from, magnitude + to);
                       scale[slice] = inRun > scale[slice] ? inRun : scale[slice];
                   });
        const double perSlice = static_cast<double>(count) / static_cast<double>(scales.size());
        Split split{axis, groupsByScale(scales, perSlice)};
        const size_t lowerGroups = std::ranges::max(split.partOfSlice);
        if (lowerGroups == 0)
            continue;
        // The top group has the scale of the whole, and needs no part.
        const size_t lastPart = leaf.parts.size() - 1;
        leaf.parts.resize(leaf.parts.size() + lowerGroups, Part{minScale});
        for (size_t slice = 0; slice < scales.size(); ++slice) {
            if (split.partOfSlice[slice] == 0)
                continue;
            Part& part = leaf.parts[split.partOfSlice[slice] += lastPart];
            part.scale = std::max<double>(part.scale, scales[slice]);
            part.count += perSlice;
        }
        leaf.splits.push_back(std::move(split));
    }
    return leaf;
}

double Deviation::gapAt(const Array& expected, const Array& actual, size_t index) const {
    if (expected.type == DataType::String)
        return expected.strings[index] == actual.strings[index] ? 0 : 1;
    if (isInteger(expected.type))
        return expected.integerAt(index) == actual.integerAt(index) ? 0 : 1;
    const double a = expected.numberAt(index);
    const double b = actual.numberAt(index);
    if (a == b || (std::isnan(a) && std::isnan(b)))
        return 0;
    if (!isFloat(expected.type))
        return 1;
    if (rules_.isExtreme && !std::isfinite(a))
        return 0;
    if (isMaskValue(a, expected.type)) {
        const bool isStillMask = rules_.isApproximation && a * b > 0 && isMaskValue(b, DataType::Float16);
        if (isStillMask || std::fabs(a - b) < 1e-3 * std::fabs(a))
            return 0;
    }
    return std::isfinite(a) && std::isfinite(b) ? std::fabs(a - b) : HUGE_VAL;
}

std::vector<Deviation::Gaps> Deviation::gapsOf(const Leaf& leaf, const Array& expected, const Array& actual) const {
    std::vector<Gaps> gaps(leaf.parts.size());
    const auto addRun = [&](Gaps& total, size_t from, size_t to) {
        for (size_t i = from; i < to; ++i) {
            const double gap = gapAt(expected, actual, i);
            total.max = gap > total.max ? gap : total.max;
            total.sum += gap;
        }
    };
    const size_t count = std::min(expected.size(), actual.size());
    addRun(gaps[0], 0, count);
    for (const Split& split : leaf.splits) {
        forEachRun(expected.dims, split.axis, count, [&](size_t slice, size_t from, size_t to) {
            if (const size_t part = split.partOfSlice[slice]; part != 0)
                addRun(gaps[part], from, to);
        });
    }
    return gaps;
}

void Deviation::addNoise(const RunValue& expected, const RunValue& noisy) {
    if (!fits(expected, noisy)) {
        hasUnstableShape_ = true;
        return;
    }
    const std::vector<const Array*> wanted = tensorsOf(expected);
    const std::vector<const Array*> given = tensorsOf(noisy);
    for (size_t i = 0; i < leaves_.size(); ++i) {
        const std::vector<Gaps> gaps = gapsOf(leaves_[i], *wanted[i], *given[i]);
        for (size_t part = 0; part < gaps.size(); ++part) {
            Gaps& noise = leaves_[i].parts[part].noise;
            noise = {std::max(noise.max, gaps[part].max), std::max(noise.sum, gaps[part].sum)};
        }
    }
}

double Deviation::unitOf(const Leaf& leaf) const {
    const double scale = leaf.parts[0].scale;
    return rules_.saturates || scale == 0 ? 1 : std::min(scale, 1.0);
}

double Deviation::error() const {
    double error = isShapeMismatch_ ? HUGE_VAL : 0;
    for (const Leaf& leaf : leaves_) {
        if (!isFloat(leaf.type))
            continue;
        const double unit = unitOf(leaf);
        for (const Part& part : leaf.parts) {
            const bool isAbsolute = part.scale == 0 || part.gaps.max <= absoluteRounding * unit;
            error = std::max(error, part.gaps.max / (isAbsolute ? std::max(part.scale, unit) : part.scale));
        }
    }
    return error;
}

int64_t Deviation::mismatches() const {
    double count = 0;
    for (const Leaf& leaf : leaves_)
        count += isFloat(leaf.type) ? 0 : leaf.parts[0].gaps.sum;
    return std::llround(count);
}

int64_t Deviation::discreteCount() const {
    double count = 0;
    for (const Leaf& leaf : leaves_)
        count += isFloat(leaf.type) ? 0 : leaf.parts[0].count;
    return std::llround(count);
}

bool Deviation::isRounding(double tolerance) const {
    if (isShapeMismatch_)
        return hasUnstableShape_;
    return std::ranges::all_of(leaves_, [&](const Leaf& leaf) {
        const bool isCoarse = bitWidth(leaf.type) == 16;
        // Two roundings in 16 bits are beyond a hundred times the tight tolerance.
        const double relative = isCoarse ? std::max(100 * tolerance, 2e-3) : tolerance;
        const double absolute = (isCoarse ? 1000 : 1) * absoluteRounding * unitOf(leaf);
        return std::ranges::all_of(leaf.parts, [&](const Part& part) {
            const double allowed = isFloat(leaf.type) ? relative * part.scale + absolute : 0;
            // The sums keep one element that rounding tips over from excusing all others.
            return part.gaps.max <= allowed + noiseFactor * part.noise.max &&
                   part.gaps.sum <= allowed * part.count + noiseFactor * part.noise.sum;
        });
    });
}

bool Deviation::isInformative() const {
    if (isShapeMismatch_)
        return !hasUnstableShape_;
    return std::ranges::any_of(leaves_, [](const Leaf& leaf) {
        const Part& whole = leaf.parts[0];
        const double scale = isFloat(leaf.type) ? whole.scale : 1;
        return leaf.hasNumbers && noiseFactor * whole.noise.sum <= 0.01 * scale * whole.count;
    });
}

double Deviation::scale() const {
    double scale = 0;
    for (const Leaf& leaf : leaves_)
        scale = std::max(scale, leaf.parts[0].scale);
    return scale;
}

} // namespace graft
