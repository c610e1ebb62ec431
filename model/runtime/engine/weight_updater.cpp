#include "model/runtime/engine/weight_updater.h"

#include <QThread>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <limits>
#include <numeric>
#include <thread>

namespace graft::engine {
namespace {

constexpr size_t numbersInSlice = 1 << 16;
/// Below this, starting a thread takes longer than the work that it would do.
constexpr size_t minNumbersForThread = 1 << 18;

template <class Number>
double sumOfSquares(const void* buffer, size_t first, size_t count) {
    const Number* numbers = static_cast<const Number*>(buffer) + first;
    double sum = 0;
#pragma omp simd reduction(+ : sum) simdlen(8)
    for (size_t i = 0; i < count; ++i)
        sum += static_cast<double>(numbers[i]) * static_cast<double>(numbers[i]);
    return sum;
}

/// The moments of an embedding's unused rows fade toward 0, and processors are very slow on subnormal numbers.
template <class Number>
Number flushed(Number moment) {
    constexpr Number smallest = 1000 * std::numeric_limits<Number>::min();
    return std::abs(moment) < smallest ? 0 : moment;
}

} // namespace

WeightUpdater::WeightUpdater(std::vector<Weight> weights, UpdateRule rule, int threads)
    : weights_(std::move(weights)), rule_(std::move(rule)) {
    size_t total = 0;
    for (size_t position = 0; position < weights_.size(); ++position) {
        const Weight& weight = weights_[position];
        for (size_t first = 0; first < weight.count; first += numbersInSlice)
            slices_.push_back({position, first, std::min(numbersInSlice, weight.count - first)});
        moments_.emplace_back(rule_.momentCount() * weight.count * (weight.isDouble ? sizeof(double) : sizeof(float)));
        total += weight.count;
    }
    threads_ = std::clamp<size_t>(total / minNumbersForThread, 1, threads > 0 ? threads : QThread::idealThreadCount());
}

std::vector<std::span<char>> WeightUpdater::memory() {
    std::vector<std::span<char>> parts{{reinterpret_cast<char*>(&steps_), sizeof steps_}};
    parts.insert(parts.end(), moments_.begin(), moments_.end());
    return parts;
}

void WeightUpdater::forEachSlice(const std::function<void(size_t)>& work) const {
    std::atomic<size_t> next = 0;
    const auto takeSlices = [&] {
        for (size_t slice = next++; slice < slices_.size(); slice = next++)
            work(slice);
    };
    std::vector<std::jthread> others;
    while (others.size() + 1 < threads_)
        others.emplace_back(takeSlices);
    takeSlices();
}

double WeightUpdater::measureGradients() {
    std::vector<double> sums(slices_.size());
    forEachSlice([&](size_t position) {
        const Slice& slice = slices_[position];
        const Weight& weight = weights_[slice.weight];
        sums[position] =
            (weight.isDouble ? sumOfSquares<double> : sumOfSquares<float>)(weight.gradient, slice.first, slice.count);
    });
    norms_.assign(weights_.size(), 0);
    for (size_t position = 0; position < slices_.size(); ++position)
        norms_[slices_[position].weight] += sums[position];
    for (double& norm : norms_)
        norm = std::sqrt(norm);
    return std::sqrt(std::accumulate(sums.begin(), sums.end(), 0.0));
}

template <class Number>
void WeightUpdater::updateSlice(const Slice& slice, double learningRate, double gradientScale) {
    const Weight& whole = weights_[slice.weight];
    Number* weight = static_cast<Number*>(whole.numbers) + slice.first;
    const Number* rawGradient = static_cast<const Number*>(whole.gradient) + slice.first;
    const auto momentAt = [&](size_t moment) {
        return reinterpret_cast<Number*>(moments_[slice.weight].data()) + moment * whole.count + slice.first;
    };
    const size_t count = slice.count;
    const bool shrinks = rule_.optimizer == Optimizer::AdamW;
    const Number scale = gradientScale;
    const Number penalty = shrinks ? 0 : rule_.weightDecay;
    const Number rate = learningRate;
    constexpr Number momentum = UpdateRule::momentum;

    if (rule_.optimizer == Optimizer::Sgd) {
#pragma omp simd
        for (size_t i = 0; i < count; ++i)
            weight[i] -= rate * (scale * rawGradient[i] + penalty * weight[i]);
    } else if (rule_.optimizer == Optimizer::Nesterov) {
        Number* velocity = momentAt(0);
#pragma omp simd
        for (size_t i = 0; i < count; ++i) {
            const Number gradient = scale * rawGradient[i] + penalty * weight[i];
            velocity[i] = flushed(momentum * velocity[i] + gradient);
            weight[i] -= rate * (gradient + momentum * velocity[i]);
        }
    } else {
        Number* mean = momentAt(0);
        Number* square = momentAt(1);
        constexpr Number meanShare = 1 - UpdateRule::momentum;
        constexpr Number squareShare = 1 - UpdateRule::squareMomentum;
        constexpr Number epsilon = UpdateRule::epsilon;
        const Number stepSize = learningRate / (1 - std::pow(UpdateRule::momentum, steps_));
        const Number rootCorrection = 1 / std::sqrt(1 - std::pow(UpdateRule::squareMomentum, steps_));
        const Number kept = shrinks ? 1 - learningRate * rule_.weightDecay : 1;
#pragma omp simd
        for (size_t i = 0; i < count; ++i) {
            const Number gradient = scale * rawGradient[i] + penalty * weight[i];
            mean[i] = flushed(mean[i] + meanShare * (gradient - mean[i]));
            square[i] = flushed(square[i] + squareShare * (gradient * gradient - square[i]));
            weight[i] = kept * weight[i] - stepSize * mean[i] / (std::sqrt(square[i]) * rootCorrection + epsilon);
        }
    }
}

bool WeightUpdater::update(double learningRate) {
    const double norm = measureGradients();
    if (!std::isfinite(norm))
        return false;
    const double scale =
        rule_.maxGradientNorm > 0 ? std::min(rule_.maxGradientNorm / (norm + UpdateRule::normEpsilon), 1.0) : 1;
    ++steps_;
    forEachSlice([&](size_t position) {
        const Slice& slice = slices_[position];
        const double rate = learningRate * rule_.rateFactorOf(slice.weight);
        if (weights_[slice.weight].isDouble)
            updateSlice<double>(slice, rate, scale);
        else
            updateSlice<float>(slice, rate, scale);
    });
    return true;
}

} // namespace graft::engine
