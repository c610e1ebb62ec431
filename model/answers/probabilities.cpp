#include "model/answers/probabilities.h"

#include <cmath>
#include <numeric>

namespace graft {

std::vector<double> probabilitiesOf(std::vector<double> scores, Squashing squashing) {
    if (scores.empty())
        return scores;
    const auto [least, greatest] = std::ranges::minmax(scores);
    if (squashing == Squashing::Automatic && scores.size() == 1)
        squashing = Squashing::Sigmoid;
    else if (squashing == Squashing::Automatic)
        squashing = least >= 0 && std::abs(std::reduce(scores.begin(), scores.end()) - 1) < 1e-3 ? Squashing::None
                                                                                                 : Squashing::Softmax;
    if (squashing == Squashing::Sigmoid) {
        for (double& score : scores)
            score = 1 / (1 + std::exp(-score));
    } else if (squashing == Squashing::Softmax) {
        double sum = 0;
        for (double& score : scores)
            sum += score = std::exp(score - greatest);
        for (double& score : scores)
            score /= sum;
    }
    return scores.size() == 1 ? std::vector{1 - scores[0], scores[0]} : scores;
}

std::vector<ClassScore> bestClasses(std::span<const double> probabilities, int64_t count,
                                    const std::function<QString(int64_t)>& nameOf) {
    Sizes order(probabilities.size());
    std::iota(order.begin(), order.end(), 0);
    const auto end = order.begin() + std::min(count, std::ssize(order));
    std::ranges::partial_sort(order, end, {}, [&](int64_t index) {
        return std::pair(std::isnan(probabilities[index]) ? INFINITY : -probabilities[index], index);
    });
    std::vector<ClassScore> best;
    for (auto index = order.begin(); index != end; ++index)
        best.push_back({*index, nameOf(*index), probabilities[*index]});
    return best;
}

std::vector<double> numbersAt(const Array& array, int64_t first, int64_t count, int64_t stride) {
    std::vector<double> numbers(count);
    for (int64_t i = 0; i < count; ++i)
        numbers[i] = array.numberAt(first + i * stride);
    return numbers;
}

std::vector<double> scoresOfSample(const RunValue& value, int64_t sample) {
    if (value.kind == RunValue::Kind::Sequence)
        return value.items.at(sample).items.at(1).array.numbers();
    const Array& array = value.array;
    if (array.dims.size() < 2)
        return array.numbers();
    const int64_t width = std::ssize(array) / array.dims[0];
    return numbersAt(array, std::min(sample, array.dims[0] - 1) * width, width);
}

} // namespace graft
