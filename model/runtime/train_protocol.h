#pragma once

#include "model/runtime/optimizer.h"
#include "model/runtime/protocol.h"

namespace graft::protocol {

/// An input of the step that the helper keeps and updates.
struct StateTensor {
    std::string name;
    DataType type = DataType::Float32;
    Sizes dims{};

    auto fields() { return std::tie(name, type, dims); }
};

/// A training that stays in the helper from one request to the next.
struct TrainSetup {
    /// Its outputs are the metrics, the gradient of each weight, and the next value of each statistic.
    SessionSetup step;
    /// Gives only the metrics.
    SessionSetup evaluation;
    /// In float32 or float64.
    std::vector<StateTensor> weights;
    std::vector<StateTensor> statistics;
    /// Inputs with a row for each sample, if the helper is to hold them, and those that are the same for all.
    NamedValues samples;
    NamedValues shared;

    auto fields() { return std::tie(step, evaluation, weights, statistics, samples, shared); }
};

/// Weights travel in files, since a message would need several copies of them in memory. A file holds the elements of
/// the weights and then of the statistics. The optimizer's step count, as an int64, and its moments may follow.
struct StateFile {
    QString path;
    bool hasOptimizer = false;

    auto fields() { return std::tie(path, hasOptimizer); }
};

struct TrainReply {
    /// Each summed over the rows.
    std::vector<double> metrics{};
    int64_t rows = 0;
    /// Of the last step.
    std::vector<double> gradientNorms{};
    Array sampleOfWeight{};
    /// If the loss or a gradient has turned NaN or infinite: all inputs of the step that did it.
    NamedValues fatalInputs{};
    /// The step before that one was taken back, which only a small model allows.
    bool isRolledBack = false;

    auto fields() { return std::tie(metrics, rows, gradientNorms, sampleOfWeight, fatalInputs, isRolledBack); }
};

/// Its parts are carried out in this order.
struct TrainRequest {
    using Reply = TrainReply;
    static constexpr RuntimeRequest kind = RuntimeRequest::Train;

    std::optional<TrainSetup> setup{};
    /// Starts the optimizer afresh.
    std::optional<UpdateRule> rule{};
    std::optional<StateFile> load{};
    /// New values for shared inputs, which hold from this request on.
    NamedValues shared{};
    /// If given, `rows` are rows of these, and not of the setup's.
    NamedValues samples{};
    /// To go through in this order, in batches.
    Sizes rows{};
    int64_t batchSize = 1;
    /// One for each batch; none to only evaluate.
    std::vector<double> learningRates{};
    std::optional<StateFile> save{};
    /// The position of a weight, of which at most `maxElements` are wanted, evenly spaced.
    std::optional<int64_t> sampledWeight{};
    int64_t maxElements = 0;

    auto fields() {
        return std::tie(setup, rule, load, shared, samples, rows, batchSize, learningRates, save, sampledWeight,
                        maxElements);
    }
};

} // namespace graft::protocol
