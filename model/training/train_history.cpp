#include "model/training/train_history.h"

#include <cmath>

namespace graft {

void StepCurve::add(const Point& point) {
    constexpr size_t maxPoints = 300;
    if (points_.empty() || points_.back().rows >= leastRows_) {
        points_.push_back(point);
    } else {
        Point& last = points_.back();
        const double share = static_cast<double>(point.rows) / static_cast<double>(last.rows + point.rows);
        last = {point.position, std::lerp(last.loss, point.loss, share),
                std::lerp(last.accuracy, point.accuracy, share), point.learningRate, last.rows + point.rows};
    }
    if (points_.size() <= maxPoints)
        return;
    int64_t rows = 0;
    for (const Point& kept : points_)
        rows += kept.rows;
    leastRows_ = 2 * rows / std::ssize(points_);
    for (const Point& kept : std::exchange(points_, {}))
        add(kept);
}

} // namespace graft
