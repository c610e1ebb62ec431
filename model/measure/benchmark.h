#pragma once

#include "model/inputs/input_settings.h"
#include "model/inspect/profile.h"

namespace graft {

struct BenchmarkSettings {
    /// Absent for as many as take about two seconds, but at least five.
    std::optional<int64_t> runs{};
    /// Absent for a fifth of a second's worth, but at least two.
    std::optional<int64_t> warmUps{};
    bool profiles = true;
    /// Of a data set with more samples, one is timed.
    int64_t mostInOneBatch = 64;

    bool operator==(const BenchmarkSettings&) const = default;
};

/// How fast a model is in a program that does nothing but run it.
struct Benchmark {
    /// One for each timed run, in rising order.
    std::vector<double> milliseconds{};
    int64_t warmUps = 0;
    /// Of the whole process that has loaded and run the model.
    uint64_t peakBytes = 0;
    uint64_t weightBytes = 0;
    /// "image 1×3×224×224".
    QString inputsText{};
    Profile profile{};
    QStringList notes{};

    /// `share` is 0.5 for the median.
    double percentile(double share) const;
};

/// Runs in a helper process of its own, at the runtime options' level of optimization. Of a data set it takes one
/// sample, and of a few samples all. Throws an Error if the model does not run.
Benchmark benchmarkModel(const Model& model, const InputSettings& inputs, RuntimeOptions runtime,
                         const BenchmarkSettings& settings, const Job& job);

} // namespace graft
