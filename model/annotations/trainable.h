#pragma once

#include "model/graph/model.h"

#include <set>

namespace graft {

class GraphIndex;
struct GraphUses;

using TensorNames = std::set<std::string, std::less<>>;

/// What Graft takes a float initializer for. Only a Weight is trained by default.
enum class TensorRole { Weight, Setting, Constant, Mask, Table, Normalization, Buffer };

/// "weight", "constant of a formula"…
QString roleText(TensorRole role);

struct TensorStatus {
    TensorPtr tensor;
    TensorRole role = TensorRole::Weight;
    /// The user's, which overrides the role.
    std::optional<bool> choice{};

    bool isTrainable() const { return choice.value_or(role == TensorRole::Weight); }
};

/// For each float initializer, in the graph's order. docs/losses.md gives the rules.
std::vector<TensorStatus> classifyTensors(const Graph& graph);
/// The same for any tensors that are named after values of the graph.
std::vector<TensorStatus> classifyTensors(const std::vector<TensorPtr>& tensors, const GraphIndex& index,
                                          const GraphUses& uses);

/// What the model's author trained, unless the user has chosen otherwise.
TensorNames trainableTensors(const Graph& graph);

std::optional<bool> trainableChoiceOf(const Tensor& tensor);
/// Stores the user's choice in the tensor's own metadata, where it follows renames by itself.
Tensor withTrainableChoice(Tensor tensor, bool trainable);

} // namespace graft
