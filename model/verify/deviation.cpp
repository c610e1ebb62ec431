#include "model/verify/deviation.h"

#include "model/verify/scale_groups.h"

#include <cmath>

namespace graft {
namespace {

/// A difference may be this many times the noise, because a few noisy runs rarely hit the worst case.
constexpr double noiseFactor = 8;
/// A few roundings of a number near 1 in float32.
constexpr double absoluteRounding = 1e-6;
/// Longer axes are not split into parts, since that sorts their slices.
constexpr int64_t maxSplitSlices = 65'536;

/// An attention mask holds a number near the limit of its type in place of infinity. As a scale, that would make
/// every error beside it look like rounding. Real infinities count too.
bool isMaskValue(double number, DataType type) {
    return std::fabs(number) >= (type == DataType::Float16 ? 6e4 : 1e30);
}

/// What each float adds to a scale: its magnitude, or 0 for NaN and for a mask.
std::vector<float> magnitudesOf(const Array& array) {
    std::vector<float> magnitudes(array.size());
    for (size_t i = 0; i < magnitudes.size(); ++i) {
        const double number = array.numberAt(i);
        if (!std::isnan(number) && !isMaskValue(number, array.type))
            magnitudes[i] = static_cast<float>(std::fabs(number));
    }
    return magnitudes;
}

bool hasElementOtherThanNan(const Array& array) {
    for (size_t i = 0, count = array.size(); i < count; ++i) {
        if (!isFloat(array.type) || !std::isnan(array.numberAt(i)))
            return true;
    }
    return false;
}

} // namespace

Deviation::Deviation(const RunValue& expected, const RunValue& actual, const DeviationRules& rules) : rules_(rules) {
    const TensorPairs tensors = pairsOf(expected, actual);
    isShapeMismatch_ = !tensors.misfit.isEmpty();
    if (isShapeMismatch_)
        return;
    // In an approximation, a small result of Sigmoid or Softmax only has to be right as a share of 1.
    const bool isOnePart = rules.isExtreme || (rules.saturates && rules.isApproximation);
    tensors_.reserve(tensors.pairs.size());
    for (const TensorPair& pair : tensors.pairs) {
        // Most values are identical, and comparing bytes is far cheaper than finding parts and gaps.
        const bool differs = *pair.expected != *pair.actual;
        TensorRecord& record = tensors_.emplace_back(recordOf(*pair.expected, differs && !isOnePart));
        if (!differs)
            continue;
        const std::vector<Gaps> gaps = gapsOf(record, pair);
        for (size_t part = 0; part < gaps.size(); ++part)
            record.parts[part].gaps = gaps[part];
    }
}

TensorPairs Deviation::pairsOf(const RunValue& expected, const RunValue& actual) const {
    return pairTensors(expected, actual, [this](DataType before, DataType after) {
        // A wider float loses nothing, and an approximation is allowed to lose.
        const bool mayRetype =
            isFloat(before) && isFloat(after) && (rules_.isApproximation || bitWidth(after) > bitWidth(before));
        return before == after || mayRetype;
    });
}

Deviation::TensorRecord Deviation::recordOf(const Array& expected, bool needsParts) const {
    TensorRecord record{expected.type, hasElementOtherThanNan(expected)};
    record.parts.front().count = static_cast<double>(expected.size());
    if (!isFloat(expected.type) || expected.size() == 0)
        return record;

    const std::vector<float> magnitudes = magnitudesOf(expected);
    record.parts.front().scale = std::max<double>(largestOf(magnitudes), rules_.typicalScale);
    if (!needsParts)
        return record;
    for (size_t axis = 0; axis < expected.dims.size(); ++axis) {
        if (expected.dims[axis] >= 2 && expected.dims[axis] <= maxSplitSlices)
            addSmallParts(record, axis, sliceScales(magnitudes, expected.dims, axis));
    }
    return record;
}

void Deviation::addSmallParts(TensorRecord& record, size_t axis, const std::vector<float>& scales) const {
    const double elementsPerSlice = record.whole().count / static_cast<double>(scales.size());
    const std::vector<size_t> groups = groupsByScale(scales, elementsPerSlice);
    // Group 0 has the scale of the whole tensor, and needs no part.
    const size_t smallGroups = std::ranges::max(groups);
    if (smallGroups == 0)
        return;
    // Quantizing or narrowing may wipe out numbers near zero, and that is no fault of an approximation.
    constexpr double smallestApproximatedShare = 0.01;
    const double minScale = rules_.isApproximation ? smallestApproximatedShare * unitOf(record) : 0;
    const size_t firstNewPart = record.parts.size();
    record.parts.resize(firstNewPart + smallGroups, Part{minScale});

    Split split{axis, std::vector<size_t>(scales.size())};
    for (size_t slice = 0; slice < scales.size(); ++slice) {
        if (groups[slice] == 0)
            continue;
        split.partOfSlice[slice] = firstNewPart + groups[slice] - 1;
        Part& part = record.parts[split.partOfSlice[slice]];
        part.scale = std::max<double>(part.scale, scales[slice]);
        part.count += elementsPerSlice;
    }
    record.splits.push_back(std::move(split));
}

double Deviation::countedGap(const ElementPair& element, DataType type) const {
    const bool originalOverflowed = rules_.isExtreme && !std::isfinite(element.expected);
    if (originalOverflowed)
        return 0;
    if (!isMaskValue(element.expected, type))
        return element.gap;
    // A mask is left out of the scale, so its own rounding has to be excused here.
    constexpr double maskTolerance = 1e-3;
    const bool isRoundedMask = element.gap < maskTolerance * std::fabs(element.expected);
    // A conversion to float16 clamps a mask to that type's range, where it still masks.
    const bool isClampedMask = rules_.isApproximation && element.expected * element.actual > 0 &&
                               isMaskValue(element.actual, DataType::Float16);
    return isRoundedMask || isClampedMask ? 0 : element.gap;
}

std::vector<Deviation::Gaps> Deviation::gapsOf(const TensorRecord& record, const TensorPair& pair) const {
    const bool isDiscrete = !isFloat(record.type);
    const auto addRange = [&](Gaps& total, size_t from, size_t to) {
        for (size_t i = from; i < to; ++i) {
            const ElementPair element = pair.at(i);
            if (element.gap == 0)
                continue;
            // A wrong index or label is wrong however near it is.
            const double gap = isDiscrete ? 1 : countedGap(element, record.type);
            total.max = std::max(total.max, gap);
            total.sum += gap;
        }
    };
    std::vector<Gaps> gaps(record.parts.size());
    addRange(gaps.front(), 0, pair.size());
    for (const Split& split : record.splits) {
        forEachSliceRange(pair.expected->dims, split.axis, pair.size(), [&](size_t slice, size_t from, size_t to) {
            if (const size_t part = split.partOfSlice[slice]; part != 0)
                addRange(gaps[part], from, to);
        });
    }
    return gaps;
}

void Deviation::addNoise(const RunValue& expected, const RunValue& noisy) {
    const TensorPairs tensors = pairsOf(expected, noisy);
    if (!tensors.misfit.isEmpty()) {
        hasUnstableShape_ = true;
        return;
    }
    for (size_t i = 0; i < tensors_.size(); ++i) {
        const std::vector<Gaps> gaps = gapsOf(tensors_[i], tensors.pairs[i]);
        for (size_t part = 0; part < gaps.size(); ++part) {
            Gaps& noise = tensors_[i].parts[part].noise;
            noise = {std::max(noise.max, gaps[part].max), std::max(noise.sum, gaps[part].sum)};
        }
    }
}

double Deviation::unitOf(const TensorRecord& record) const {
    // The unit shrinks with a tensor of small numbers, or any error in it would pass as an absolute one. A saturating
    // function has an absolute error whatever its result, and zeros have no scale to go by.
    const double scale = record.whole().scale;
    return rules_.saturates || scale == 0 ? 1 : std::min(scale, 1.0);
}

double Deviation::error() const {
    if (isShapeMismatch_)
        return HUGE_VAL;
    double error = 0;
    for (const TensorRecord& record : tensors_) {
        if (!isFloat(record.type))
            continue;
        const double unit = unitOf(record);
        for (const Part& part : record.parts) {
            // A gap that passes as absolute rounding must not be reported as a large share of a tiny part.
            const bool isAbsolute = part.scale == 0 || part.gaps.max <= absoluteRounding * unit;
            const double reference = isAbsolute ? std::max(part.scale, unit) : part.scale;
            error = std::max(error, part.gaps.max / reference);
        }
    }
    return error;
}

int64_t Deviation::mismatches() const {
    double count = 0;
    for (const TensorRecord& record : tensors_)
        count += isFloat(record.type) ? 0 : record.whole().gaps.sum;
    return std::llround(count);
}

int64_t Deviation::discreteCount() const {
    double count = 0;
    for (const TensorRecord& record : tensors_)
        count += isFloat(record.type) ? 0 : record.whole().count;
    return std::llround(count);
}

double Deviation::allowedGap(const TensorRecord& record, const Part& part, double tolerance) const {
    if (!isFloat(record.type))
        return 0;
    if (bitWidth(record.type) != 16)
        return tolerance * part.scale + absoluteRounding * unitOf(record);
    // 16 bits hold about three digits, where float32 holds seven. Even the tight tolerance has to allow two steps of
    // float16, which are 1e-3 each.
    constexpr double toleranceFactor = 100;
    constexpr double twoSteps = 2e-3;
    constexpr double absoluteRoundingIn16Bits = 1000 * absoluteRounding;
    return std::max(toleranceFactor * tolerance, twoSteps) * part.scale + absoluteRoundingIn16Bits * unitOf(record);
}

bool Deviation::isRounding(double tolerance) const {
    if (isShapeMismatch_)
        return hasUnstableShape_;
    for (const TensorRecord& record : tensors_) {
        for (const Part& part : record.parts) {
            const double allowed = allowedGap(record, part, tolerance);
            const bool explainsLargest = part.gaps.max <= allowed + noiseFactor * part.noise.max;
            // Noise may tip one element over a threshold and so have a large maximum. The sum keeps that one element
            // from excusing a large error in all the others.
            const bool explainsSum = part.gaps.sum <= allowed * part.count + noiseFactor * part.noise.sum;
            if (!explainsLargest || !explainsSum)
                return false;
        }
    }
    return true;
}

bool Deviation::isInformative() const {
    if (isShapeMismatch_)
        return !hasUnstableShape_;
    // Where the noise would excuse an average error above this share of the scale, agreement says little.
    constexpr double maxExcusedShare = 0.01;
    return std::ranges::any_of(tensors_, [](const TensorRecord& record) {
        const Part& whole = record.whole();
        const double scale = isFloat(record.type) ? whole.scale : 1;
        return record.hasNumbers && noiseFactor * whole.noise.sum <= maxExcusedShare * scale * whole.count;
    });
}

double Deviation::scale() const {
    double scale = 0;
    for (const TensorRecord& record : tensors_)
        scale = std::max(scale, record.whole().scale);
    return scale;
}

} // namespace graft
