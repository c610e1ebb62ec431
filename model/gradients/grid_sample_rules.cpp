// GridSample. Each result is a weighted sum of a few of the input's elements, its taps.

#include "model/gradients/backward.h"

namespace graft {
namespace {

class GridSampler {
    using Value = Backward::Value;

public:
    explicit GridSampler(Backward& d)
        : d_(d), b_(d.b), axes_(d.rankOf(d.x()) - 2),
          alignsCorners_(d.node().attributeOr<int64_t>("align_corners", 0) != 0),
          gradient_(rowsOf(b_.cast(d.g(), d.type(), d.wideType()))) {
        assumeValid(axes_ > 0);
        const Value grid = b_.op("Reshape", {d.widened(d.x(1)), d.integers({0, 1, -1, axes_})});
        taps_ = {{d.integer(0), number(1), {}}};
        // The grid lists the coordinates from the last axis to the first.
        for (int64_t axis = 0; axis < axes_; ++axis)
            addAxis(b_.gather(grid, d.integer(axes_ - 1 - axis), 3), b_.sizeAt(d.x(), 2 + axis));
        for (Tap& tap : taps_)
            tap.position = b_.op("Expand", {tap.position, b_.op("Shape", {gradient_})});
    }

    Value gradientOfInput() {
        std::vector<Value> positions;
        std::vector<Value> shares;
        for (const Tap& tap : taps_) {
            positions.push_back(tap.position);
            shares.push_back(b_.mul(gradient_, tap.weight));
        }
        const Value updates = b_.cast(b_.concat(shares, 2), d_.wideType(), d_.type());
        return d_.reshapedLike(d_.scattered(b_.op("Shape", {rowsOf(d_.x())}), b_.concat(positions, 2), updates, 2),
                               d_.x());
    }

    Value gradientOfGrid() {
        const Value input = rowsOf(d_.widened(d_.x()));
        std::vector<Value> sums(axes_, number(0));
        for (const Tap& tap : taps_) {
            const Value read = b_.op("GatherElements", {input, tap.position}, {Attribute::of("axis", int64_t{2})});
            const Value overChannels = d_.sum(b_.mul(gradient_, read), {1}, true);
            for (int64_t axis = 0; axis < axes_; ++axis)
                sums[axis] = b_.add(sums[axis], b_.mul(overChannels, tap.slopes[axis]));
        }
        std::ranges::reverse(sums);
        const Value byPoint = b_.transpose(b_.concat(sums, 1), {0, 2, 1});
        return b_.cast(d_.reshapedLike(byPoint, d_.x(1)), d_.wideType(), d_.typeOf(d_.x(1)));
    }

private:
    /// All are [batch, 1, points].
    struct Tap {
        /// In a flattened channel.
        Value position;
        Value weight;
        /// The weight's derivative by each axis's coordinate.
        std::vector<Value> slopes;
    };

    Value number(double value) { return d_.numberOf(value, d_.wideType()); }
    Value rowsOf(const Value& x) { return b_.op("Reshape", {x, d_.integers({0, 0, -1})}); }

    /// The coefficients start with the highest power.
    Value polynomial(const Value& x, const std::vector<double>& coefficients) {
        Value sum = number(coefficients.front());
        for (size_t i = 1; i < coefficients.size(); ++i)
            sum = b_.add(b_.mul(sum, x), number(coefficients[i]));
        return sum;
    }

    /// Along one axis, before any padding.
    std::vector<Tap> tapsAround(const Value& place) {
        const auto mode = d_.node().attributeOr<std::string>("mode", "linear");
        if (mode == "nearest")
            return {{b_.op("Round", {place}), number(1), {number(0)}}};
        const Value below = b_.op("Floor", {place});
        const Value t = b_.sub(place, below);
        const auto at = [&](double offset) { return b_.add(below, number(offset)); };
        if (mode.ends_with("linear"))
            return {{below, b_.sub(number(1), t), {number(-1)}}, {at(1), t, {number(1)}}};
        // Keys' cubic kernel with a = −0.75, at the distances t + 1, t, 1 − t and 2 − t.
        const std::array<std::vector<double>, 4> kernels{
            {{-0.75, 1.5, -0.75, 0}, {1.25, -2.25, 0, 1}, {-1.25, 1.5, 0.75, 0}, {0.75, -0.75, 0, 0}}};
        std::vector<Tap> taps;
        taps.reserve(kernels.size());
        for (const std::vector<double>& k : kernels)
            taps.push_back({at(static_cast<double>(taps.size()) - 1),
                            polynomial(t, k),
                            {polynomial(t, {3 * k[0], 2 * k[1], k[2]})}});
        return taps;
    }

    Value reflected(const Value& position, const Value& size) {
        // With aligned corners the mirror stands on the outermost elements, and otherwise beside them.
        const Value period = b_.op("Max", {polynomial(size, {2, alignsCorners_ ? -2.0 : 0.0}), number(1)});
        const Value phase = b_.sub(position, b_.mul(b_.op("Floor", {b_.div(position, period)}), period));
        return b_.op("Min", {phase, b_.sub(b_.sub(period, number(alignsCorners_ ? 0 : 1)), phase)});
    }

    void addAxis(const Value& coordinate, const Value& length) {
        const Value size = b_.cast(length, DataType::Int64, d_.wideType());
        const auto padding = d_.node().attributeOr<std::string>("padding_mode", "zeros");
        const Value last = b_.sub(size, number(1));
        const Value stretch = b_.mul(alignsCorners_ ? last : size, number(0.5));
        const Value place = b_.add(b_.mul(coordinate, stretch), b_.mul(last, number(0.5)));
        std::vector<Tap> combined;
        for (Tap& own : tapsAround(place)) {
            const Value wanted = padding == "reflection" ? reflected(own.position, size) : own.position;
            const Value position = b_.op("Clip", {wanted, number(0), last});
            Value slope = b_.mul(own.slopes.front(), stretch);
            if (padding == "zeros") {
                const Value isInside = b_.cast(b_.op("Equal", {position, wanted}), DataType::Bool, d_.wideType());
                own.weight = b_.mul(own.weight, isInside);
                slope = b_.mul(slope, isInside);
            }
            const Value index = b_.cast(position, d_.wideType(), DataType::Int64);
            for (const Tap& earlier : taps_) {
                Tap& tap = combined.emplace_back(
                    Tap{b_.add(b_.mul(earlier.position, length), index), b_.mul(earlier.weight, own.weight), {}});
                if (!d_.wants(1))
                    continue;
                for (const Value& earlierSlope : earlier.slopes)
                    tap.slopes.push_back(b_.mul(earlierSlope, own.weight));
                tap.slopes.push_back(b_.mul(earlier.weight, slope));
            }
        }
        taps_ = std::move(combined);
    }

    Backward& d_;
    Builder& b_;
    int64_t axes_;
    bool alignsCorners_;
    /// [batch, channels, points].
    Value gradient_;
    std::vector<Tap> taps_;
};

void gridSampleRule(Backward& d) {
    GridSampler sampler(d);
    d.give(0, [&] { return sampler.gradientOfInput(); });
    d.give(1, [&] { return sampler.gradientOfGrid(); });
}

} // namespace

GradientRules gridSampleRules() {
    return {{"GridSample", gridSampleRule}};
}

} // namespace graft
