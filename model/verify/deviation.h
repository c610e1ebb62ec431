#pragma once

#include "model/graph/run_value.h"

namespace graft {

/// The relative error of floats that counts as rounding without asking the model's noise.
inline constexpr double roundingTolerance = 1e-4;
/// An error that is plainly a few roundings, so that what the model makes of it is the model's own doing.
inline constexpr double tightTolerance = 4e-6;

/// How two values are to be compared.
struct DeviationRules {
    /// On extreme inputs the original may overflow, and then any result will do. Its large elements also leak into
    /// the small ones, so the value is one part.
    bool isExtreme = false;
    /// It comes from a function such as Sigmoid, which runtimes compute to a share of 1 and not of the result.
    bool saturates = false;
    /// A float may change its type, a mask its magnitude, and parts near zero are not held to their own scale.
    bool isApproximation = false;
    /// The value's magnitude on other inputs, if that is to count where it is larger.
    double typicalScale = 0;
};

/// How far a value is from the one that it should equal. Slices along an axis whose magnitudes lie far below those of
/// the others, such as scores beside coordinates, form a part with a scale of its own.
class Deviation {
public:
    Deviation(const RunValue& expected, const RunValue& actual, const DeviationRules& rules);

    /// Takes in what the original gives when it rounds otherwise.
    void addNoise(const RunValue& expected, const RunValue& noisy);

    /// The largest difference of floats, relative to its part's largest magnitude. Infinite for another shape or type,
    /// and where only one of the two is NaN or infinite.
    double error() const;
    /// Of the integers, truth values and strings.
    int64_t mismatches() const;
    int64_t discreteCount() const;

    bool isIdentical() const { return error() == 0 && mismatches() == 0; }
    /// Whether `tolerance` and the noise explain every difference. In 16 bits, rounding is a hundred times as coarse.
    bool isRounding(double tolerance) const;
    /// Whether a difference could have shown: there are finite elements, and the noise does not drown them.
    bool isInformative() const;
    /// The largest finite magnitude of the expected floats.
    double scale() const;

private:
    struct Gaps {
        double max = 0;
        double sum = 0;
    };
    struct Part {
        double scale = 0;
        double count = 0;
        Gaps gaps{};
        Gaps noise{};
    };
    struct Split {
        size_t axis = 0;
        /// Positions in `Leaf::parts`.
        std::vector<size_t> partOfSlice{};
    };
    /// One tensor of the value. Its first part is the whole.
    struct Leaf {
        DataType type = DataType::Undefined;
        bool hasNumbers = false;
        std::vector<Part> parts{1};
        std::vector<Split> splits{};
    };

    Leaf leafOf(const Array& expected, bool needsParts) const;
    std::vector<Gaps> gapsOf(const Leaf& leaf, const Array& expected, const Array& actual) const;
    double gapAt(const Array& expected, const Array& actual, size_t index) const;
    bool fits(const RunValue& expected, const RunValue& actual) const;
    /// The magnitude against which errors are absolute ones.
    double unitOf(const Leaf& leaf) const;

    DeviationRules rules_;
    bool isShapeMismatch_ = false;
    /// Rounding alone changes the value's shape.
    bool hasUnstableShape_ = false;
    std::vector<Leaf> leaves_;
};

} // namespace graft
