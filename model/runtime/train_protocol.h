#pragma once

#include "model/runtime/protocol.h"

namespace graft::protocol {

/// A training that stays in the helper from one request to the next.
struct TrainSetup {
    /// Its outputs are the metrics, the next value of each part of the state, and the gradient of each weight.
    SessionSetup step;
    /// Gives only the metrics.
    SessionSetup evaluation;
    /// The weights, and then the optimizer's variables.
    NamedValues state;
    /// Inputs with a row for each sample, and those that are the same for all.
    NamedValues samples;
    NamedValues shared;
    std::string learningRateInput;

    auto fields() { return std::tie(step, evaluation, state, samples, shared, learningRateInput); }
};

struct TrainReply {
    /// Each summed over the rows.
    std::vector<double> metrics{};
    int64_t rows = 0;
    /// Of the last step.
    std::vector<double> gradientNorms{};
    std::vector<RunValue> weights{};
    /// If the loss or a weight has turned NaN or infinite: all inputs of the step that did it. The state is then the
    /// last one that gave a finite loss.
    NamedValues fatalInputs{};

    auto fields() { return std::tie(metrics, rows, gradientNorms, weights, fatalInputs); }
};

struct TrainRequest {
    using Reply = TrainReply;
    static constexpr RuntimeRequest kind = RuntimeRequest::Train;

    std::optional<TrainSetup> setup{};
    /// To go through in this order, in batches.
    Sizes rows{};
    int64_t batchSize = 1;
    /// Absent to only evaluate.
    std::optional<double> learningRate{};
    /// Those to send back, by their positions.
    Sizes weights{};
    /// Of each of those, an even sample of at most so many elements is enough; 0 for all.
    int64_t maxElements = 0;
    /// New values for parts of the state or for shared inputs, which hold from this request on.
    NamedValues replacements{};
    /// If given, they take the place of the setup's, in the same order.
    NamedValues samples{};

    auto fields() {
        return std::tie(setup, rows, batchSize, learningRate, weights, maxElements, replacements, samples);
    }
};

} // namespace graft::protocol
