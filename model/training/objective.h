#pragma once

#include "model/annotations/loss_record.h"
#include "model/passes/pass.h"
#include "model/training/dataset.h"

namespace graft {

/// Averages over rows.
struct Metrics {
    double loss = 0;
    std::optional<double> accuracy{};
    std::vector<double> penalties{};
    /// The loss sums over the samples, and is given for one, so that training and validation compare.
    bool isPerRow = false;

    /// "loss 0.31, accuracy 95.2 %".
    QString text() const;
};

/// What a step minimizes: from one batch, an unbiased estimate of the loss with all training rows as one batch.
struct Objective {
    /// Its only output holds the metrics.
    Model model{};
    std::string value{};
    /// An input with one number for each weighted mean in the loss: the mean weight of the rows. Empty without any.
    std::string meanWeightsInput{};
    /// Gives the sum of a batch's weights, for each of those.
    Model weighing{};
    bool hasAccuracy = false;
    bool isPerRow = false;
    /// The titles of the penalties.
    QStringList penalties{};
    QStringList notes{};

    /// From the model's output, summed over so many rows.
    Metrics metricsOf(const std::vector<double>& sums, int64_t rows) const;
    /// The value for `meanWeightsInput`, if there is that input.
    NamedValues meanWeightsOf(const Dataset& data, std::span<const int64_t> rows, const RuntimeOptions& runtime,
                              const Job& job) const;
};

/// The loss of that name, or the model's only one. Throws if there is neither.
Loss lossToMinimize(const Model& model, const TypeTable& types, const std::string& name);

Objective buildObjective(const Model& original, const Loss& loss, const Dataset& data, int64_t trainingRows,
                         PassContext& context);

} // namespace graft
