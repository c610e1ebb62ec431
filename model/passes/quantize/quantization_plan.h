#pragma once

#include "model/passes/pass.h"
#include "model/passes/quantize/channel_levels.h"

namespace graft {

enum class QuantizationMode { Static, Dynamic };

/// Dynamic for a model with attention, and static for any other.
QuantizationMode suitedQuantizationOf(const Model& model);

/// Without VNNI, x86 processors add two products of 8 by 8 bits in 16 bits, which overflows with larger weights.
inline constexpr int highestWeightLevel = 64;

/// Which nodes of the main graph compute in integers. The model must be sorted, and must outlive it.
class QuantizationPlan {
public:
    struct Layer {
        const Node* node = nullptr;
        /// The value that is rounded after it, which may be that of a Relu; for a matrix product, just its result.
        std::string result{};
        /// Null for a node without one. A Transpose between it and the node has been applied.
        TensorPtr weight{};
        /// It only moves elements, so its result keeps its input's scale.
        bool keepsScale = false;
        /// It adds up in int32, and so can give floats.
        bool givesFloats = false;

        bool hasWeight() const { return weight != nullptr; }
    };

    QuantizationPlan(const Model& model, QuantizationMode mode, const std::set<NodeId>& excluded);

    const Model& model() const { return model_; }
    const GraphIndex& index() const { return *index_; }
    /// In the order of execution.
    const std::vector<Layer>& layers() const { return layers_; }
    const Layer* find(NodeId node) const;
    /// The computed inputs that the layer reads as integers.
    std::vector<std::string> dataInputsOf(const Node& node) const;
    /// Whether a layer gives the value as integers.
    bool isRoundedAtSource(const std::string& value) const { return roundedResults_.contains(value); }
    /// All values that a static quantization rounds.
    std::set<std::string> roundedValues() const;
    /// Names the layers that cannot be quantized.
    QStringList notes() const { return skipped_.notes(); }

private:
    TensorPtr storedOf(const std::string& value) const;
    void addWeighted(const Node& node);
    void addFollower(const Node& node);
    void add(Layer layer);

    const Model& model_;

    QuantizationMode mode_;
    std::shared_ptr<const GraphIndex> index_;
    std::vector<Layer> layers_;
    std::unordered_map<NodeId, size_t> positions_;
    std::set<std::string> roundedResults_;
    SkippedNodes skipped_;
};

} // namespace graft
