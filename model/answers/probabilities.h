#pragma once

#include "model/graph/run_value.h"

#include <QString>

#include <span>

namespace graft {

struct ClassScore {
    int64_t index = 0;
    /// Its number, if it has no name.
    QString label{};
    double probability = 0;
};

/// How scores become probabilities.
enum class Squashing { Automatic, Softmax, Sigmoid, None };

/// Automatic leaves what already adds up to 1, and takes the softmax of anything else. A single score is that of the
/// second of two classes.
std::vector<double> probabilitiesOf(std::vector<double> scores, Squashing squashing);
/// The best first. Of equal ones, the earlier.
std::vector<ClassScore> bestClasses(std::span<const double> probabilities, int64_t count,
                                    const std::function<QString(int64_t)>& nameOf);

/// `count` numbers of an array, which lie `stride` apart.
std::vector<double> numbersAt(const Array& array, int64_t first, int64_t count, int64_t stride = 1);
/// The scores that one sample has in a tensor, or in a sequence of maps as scikit-learn's models give it.
std::vector<double> scoresOfSample(const RunValue& value, int64_t sample);

} // namespace graft
