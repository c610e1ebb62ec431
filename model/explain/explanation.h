#pragma once

#include "model/passes/explain/attribution_graph.h"

namespace graft {

/// Why one sample has its score.
struct Explanation {
    ExplainMethod method = ExplainMethod::Saliency;
    int64_t explainedClass = 0;
    /// Before any Softmax.
    double score = 0;
    /// docs/explaining.md says what each method gives. The shape has no axis for the sample.
    std::vector<double> attribution{};
    Sizes dims{};
    /// For integrated gradients: the score of the all-zero input.
    std::optional<double> zeroScore{};
    /// What Grad-CAM has looked at.
    std::string at{};

    /// For a picture's elements: whether the last of `dims` counts the channels.
    bool hasChannelsLast = false;

    double sum() const;
    /// What the colors mean and, for integrated gradients, whether the parts add up.
    QString text() const;
};

} // namespace graft
