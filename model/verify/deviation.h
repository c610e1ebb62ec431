#pragma once

#include "model/verify/tensor_pairs.h"

namespace graft {

/// A relative error of floats up to this counts as rounding, without measuring the model's own noise.
inline constexpr double roundingTolerance = 1e-4;
/// A relative error up to this is just a few roundings. If the rest of the model magnifies it, the rewrite is not at
/// fault.
inline constexpr double tightTolerance = 4e-6;

/// How two values are to be compared.
struct DeviationRules {
    /// The inputs were extreme. Where the original overflows, any result is accepted. The rounding errors of its large
    /// elements also spill into the small ones, so the value is not split into parts.
    bool isExtreme = false;
    /// The value comes from a function such as Sigmoid. Runtimes compute those with a fixed absolute error, however
    /// small the result is.
    bool saturates = false;
    /// The rewrite gives up precision on purpose. A float may change its type, a mask may change its magnitude, and
    /// parts near zero are not held to their own scale.
    bool isApproximation = false;
    /// The value's magnitude on other inputs. Errors are relative to this if the value itself is smaller.
    double typicalScale = 0;
};

/// How far a value is from the one that it should equal, and whether rounding explains that.
///
/// An error is relative to the largest magnitude in its tensor, not to its own element, since a small element is often
/// a sum of large terms. Slices that are far smaller than the rest form a part with its own scale (scale_groups.h).
class Deviation {
public:
    Deviation(const RunValue& expected, const RunValue& actual, const DeviationRules& rules);

    /// Records the model's own noise. `noisy` is what the original gives when its last bits are disturbed.
    void addNoise(const RunValue& expected, const RunValue& noisy);

    /// The largest difference of floats, relative to its part's largest magnitude. Infinite for another shape or type,
    /// and where only one of the two is NaN or infinite.
    double error() const;
    /// How many integers, truth values and strings differ, and how many there are.
    int64_t mismatches() const;
    int64_t discreteCount() const;

    bool isIdentical() const { return error() == 0 && mismatches() == 0; }
    /// Whether `tolerance` and the noise explain every difference. 16-bit floats get a hundred times the tolerance.
    bool isRounding(double tolerance) const;
    /// Whether a difference could have been seen: not all elements are NaN, and the noise is small beside them.
    bool isInformative() const;
    /// The largest finite magnitude of the expected floats.
    double scale() const;

private:
    /// Of the absolute differences in one part. A discrete element that differs counts as 1.
    struct Gaps {
        double max = 0;
        double sum = 0;
    };
    /// Elements whose errors are measured against one scale.
    struct Part {
        double scale = 0;
        double count = 0;
        Gaps gaps{};
        /// The largest gaps between the original and its disturbed runs.
        Gaps noise{};
    };
    /// How the slices along one axis are divided into parts.
    struct Split {
        size_t axis = 0;
        /// Positions in `TensorRecord::parts`; 0 for a slice that only belongs to the whole.
        std::vector<size_t> partOfSlice{};
    };
    /// What is known of one tensor of the value.
    struct TensorRecord {
        DataType type = DataType::Undefined;
        /// It has an element that is not NaN.
        bool hasNumbers = false;
        /// The first is the whole tensor. Parts from different axes overlap.
        std::vector<Part> parts{1};
        std::vector<Split> splits{};

        const Part& whole() const { return parts.front(); }
    };

    TensorPairs pairsOf(const RunValue& expected, const RunValue& actual) const;
    TensorRecord recordOf(const Array& expected, bool needsParts) const;
    void addSmallParts(TensorRecord& record, size_t axis, const std::vector<float>& scales) const;
    /// One entry for each of the record's parts.
    std::vector<Gaps> gapsOf(const TensorRecord& record, const TensorPair& pair) const;
    /// The gap between two floats, or 0 if the rules excuse it.
    double countedGap(const ElementPair& element, DataType type) const;
    /// The magnitude that absolute errors are measured against.
    double unitOf(const TensorRecord& record) const;
    /// The gap that an element of the part may have by rounding alone, before the model's noise.
    double allowedGap(const TensorRecord& record, const Part& part, double tolerance) const;

    DeviationRules rules_;
    bool isShapeMismatch_ = false;
    /// Rounding alone changes the value's shape, as it may after a threshold.
    bool hasUnstableShape_ = false;
    std::vector<TensorRecord> tensors_;
};

} // namespace graft
