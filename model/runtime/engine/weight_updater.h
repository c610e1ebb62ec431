#pragma once

#include "model/runtime/optimizer.h"

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

namespace graft::engine {

/// An optimizer that changes the weights where they lie, in one pass over the memory.
class WeightUpdater {
public:
    /// The buffers must outlive the updater.
    struct Weight {
        void* numbers = nullptr;
        const void* gradient = nullptr;
        size_t count = 0;
        bool isDouble = false;
    };

    /// 0 threads are one for each core.
    WeightUpdater(std::vector<Weight> weights, UpdateRule rule, int threads);

    /// Changes nothing and returns false if a gradient is not finite.
    bool update(double learningRate);
    /// Those of the last update, before any clipping.
    const std::vector<double>& gradientNorms() const { return norms_; }
    /// All that the optimizer remembers, to be saved or overwritten.
    std::vector<std::span<char>> memory();

private:
    /// A part of a weight, which one thread handles.
    struct Slice {
        size_t weight = 0;
        size_t first = 0;
        size_t count = 0;
    };

    void forEachSlice(const std::function<void(size_t slice)>& work) const;
    double measureGradients();
    template <class Number>
    void updateSlice(const Slice& slice, double learningRate, double gradientScale);

    std::vector<Weight> weights_;
    UpdateRule rule_;
    size_t threads_ = 1;
    std::vector<Slice> slices_;
    /// For each weight: its moments, one after the other.
    std::vector<std::vector<char>> moments_;
    int64_t steps_ = 0;
    std::vector<double> norms_;
};

} // namespace graft::engine
