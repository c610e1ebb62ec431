#pragma once

#include <cstdint>
#include <tuple>
#include <vector>

namespace graft {

/// As PyTorch defines them.
enum class Optimizer : uint8_t { Sgd, Nesterov, Adam, AdamW };

/// How a step turns gradients into new weights, apart from the learning rate.
struct UpdateRule {
    /// Of Nesterov's method, and of Adam's mean.
    static constexpr double momentum = 0.9;
    static constexpr double squareMomentum = 0.999;
    static constexpr double epsilon = 1e-8;
    /// PyTorch adds this to the norm that it clips by.
    static constexpr double normEpsilon = 1e-6;

    Optimizer optimizer = Optimizer::Sgd;
    /// AdamW shrinks the weights by it. The others add that share of the weights to the gradient.
    double weightDecay = 0;
    /// Of all gradients together; 0 for no limit.
    double maxGradientNorm = 0;
    /// For each weight, its learning rate as a multiple of the step's. Empty if all are 1.
    std::vector<double> rateFactors{};

    double rateFactorOf(size_t weight) const { return rateFactors.empty() ? 1 : rateFactors.at(weight); }
    bool isAdam() const { return optimizer == Optimizer::Adam || optimizer == Optimizer::AdamW; }
    /// The numbers that the optimizer keeps for each weight.
    int momentCount() const { return isAdam() ? 2 : (optimizer == Optimizer::Nesterov ? 1 : 0); }

    auto fields() { return std::tie(optimizer, weightDecay, maxGradientNorm, rateFactors); }
};

} // namespace graft
