#pragma once

#include "model/training/objective.h"

namespace graft {

struct EpochReport {
    /// At its last step.
    double learningRate = 0;
    /// While the weights moved.
    Metrics training{};
    std::optional<Metrics> validation{};
};

/// How far a training has come.
struct TrainHistory {
    std::vector<EpochReport> epochs{};
    int64_t steps = 0;
    /// Of the epoch that is under way: the rows that are done, and the objective's output summed over them.
    int64_t rowsDone = 0;
    std::vector<double> sums{};
};

/// The metrics within the epochs, thinned so that a long training keeps only a few hundred.
class StepCurve {
public:
    struct Point {
        /// In epochs.
        double position = 0;
        double loss = 0;
        double accuracy = 0;
        double learningRate = 0;
        int64_t rows = 0;
    };

    void add(const Point& point);
    const std::vector<Point>& points() const { return points_; }

private:
    std::vector<Point> points_;
    /// A point with fewer rows takes in the next one.
    int64_t leastRows_ = 0;
};

} // namespace graft
