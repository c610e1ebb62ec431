#pragma once

#include "model/graph/builder.h"
#include "model/runtime/analysis.h"

namespace graft {

/// What an explanation of a model is about: which inputs, and which scores.
struct ExplainedParts {
    enum class InputKind { Picture, Text, Numbers };

    InputKind kind = InputKind::Numbers;
    /// Only a table may come in several.
    std::vector<std::string> inputs{};
    /// For a text: the word embeddings, where its gradients end. Empty if there are none.
    std::string embeddings{};
    /// The output that the user knows, and the value behind it that holds the scores before any Softmax or Sigmoid.
    std::string output{};
    std::string scores{};
    /// They are those of the token after a text's last one.
    bool isNextToken = false;
    /// One score s stands for two classes, whose scores are −s and s.
    bool isBinary = false;
};

/// `output` may be empty, to take the first that has scores. Throws an Error if there is nothing to explain.
ExplainedParts findExplainedParts(const Model& model, const TypeTable& types, const std::string& output);

/// The scores as [samples, classes]. Where each position has its own, they are averaged.
Builder::Value scoreMatrix(Builder& b, const Model& model, const TypeTable& types, const ExplainedParts& parts);

} // namespace graft
