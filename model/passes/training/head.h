#pragma once

#include "model/annotations/trainable.h"
#include "model/graph/graph_index.h"
#include "model/runtime/analysis.h"

namespace graft {

/// How the features of a sequence or a picture become one vector. None gives each position its own answer.
enum class Pooling { Mean, First, Last, Max, None };
/// As recipes spell them, in the order of the enum.
const QStringList& poolingNames();

/// What an output makes of the last layer's scores.
enum class HeadTail { Scores, Softmax, LogSoftmax, Sigmoid, ArgMax };

/// The last layer of a model, with what follows it up to an output.
struct Head {
    /// The value that it reads, in real numbers.
    std::string features;
    const Node* layer = nullptr;
    /// Its initializers.
    std::vector<std::string> weights{};
    HeadTail tail = HeadTail::Scores;
    /// The pooling and the Resize between the layer and the output, if there are any.
    const Node* pooling = nullptr;
    const Node* resize = nullptr;
};

/// Walks back from the value through activations, reshaping and quantization. Nothing if that leads to no layer.
std::optional<Head> findHead(const GraphIndex& index, const std::string& value);

/// The trainable ones of the heads that replace-head has made.
TensorNames weightsOfNewHeads(const Model& model, const GraphIndex& index);

/// Such an output has no head, although a layer may give it.
bool isNamedLikeFeatures(const std::string& output);

/// Where a new head goes.
struct HeadSite {
    /// The value that the user knows it by.
    std::string value;
    std::string features;
    Type type;
    /// Null if the model gives features.
    std::optional<Head> replaced{};
    /// The one that suits the model.
    Pooling pooling = Pooling::None;
    /// Of the features' elements for one position.
    size_t widthAxis = 1;
};

/// `chosen` is an output or any other value, or empty to let the graph decide. Throws an Error that asks for a value if
/// nothing fits.
HeadSite findHeadSite(const Model& model, const GraphIndex& index, const TypeTable& types, const std::string& chosen);

/// The values that a head could be built on, the last first.
std::vector<std::string> featureCandidates(const GraphIndex& index, const TypeTable& types);

} // namespace graft
