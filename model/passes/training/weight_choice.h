#pragma once

#include "model/annotations/trainable.h"
#include "model/graph/graph_index.h"

namespace graft {

/// The weights of a main graph, and the ways to choose among them. Weights in Constant nodes must have been lifted.
class WeightChoice {
public:
    explicit WeightChoice(const Model& model);

    /// The float and quantized tensors that are weights by their role, or that are marked as trainable.
    TensorNames all() const;
    /// An initializer by its exact name, or else the weights that a NamePattern finds by their own names or by those of
    /// their layers. A tied weight brings its copy along. Throws an Error for a pattern that matches nothing.
    TensorNames matching(const std::vector<std::string>& patterns) const;
    /// For one pattern, which may match nothing.
    TensorNames matchingIfAny(const std::string& pattern) const;
    /// The positions of the nodes among `layers` that the patterns name, directly or by a weight.
    std::vector<int> layersMatching(const std::vector<std::string>& patterns, const std::vector<int>& layers) const;

    /// The repeated blocks that hold most of the weights. A model without such blocks has one for each layer but the
    /// last.
    int blockCount() const { return static_cast<int>(blockStarts_.size()); }
    /// The weights of so many blocks and of all that follows them. 0 blocks leave what follows the last one.
    TensorNames ofLastBlocks(int count) const;

    /// The elements of those weights. A tied pair counts once.
    int64_t parametersOf(const TensorNames& names) const;

private:
    struct Weight {
        const Tensor* tensor = nullptr;
        /// The positions of the nodes that compute with it.
        std::vector<int> users{};
        /// The other one of a tied pair.
        const Tensor* tiedTo = nullptr;
    };

    /// The positions of the candidates that the pattern names.
    std::vector<size_t> find(const std::string& pattern, const std::vector<Weight>& candidates) const;
    /// The same, but throws if there is none.
    std::vector<size_t> findSome(const std::string& pattern, const std::vector<Weight>& candidates) const;
    void findBlocks();

    GraphPtr graph_;
    std::shared_ptr<const GraphIndex> index_;
    std::vector<Weight> weights_;
    /// For each node, its scopes joined by dots.
    std::vector<std::string> scopeNames_;
    /// Positions of nodes.
    std::vector<int> blockStarts_;
    int afterBlocks_ = 0;
};

/// The model with exactly these of its float and quantized tensors trainable.
Model withOnlyTrainable(Model model, const TensorNames& names);

} // namespace graft
