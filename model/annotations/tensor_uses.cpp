#include "model/annotations/tensor_uses.h"

#include "model/annotations/gradient_mark.h"
#include "model/graph/traversal.h"
#include "model/ops/operators.h"

#include <algorithm>

namespace graft {

namespace {

bool isProduct(const Node& node) {
    return operatorOf(node).has(OperatorFlag::Product);
}

/// The result stands for the first input, so a weight is still that weight behind the node.
bool movesFirstInput(const Node& node) {
    const OperatorInfo& info = operatorOf(node);
    return info.onlyMovesData() || info.has(OperatorFlag::Adjusts);
}

bool isArithmetic(const Node& node) {
    return operatorOf(node).has(OperatorFlag::Arithmetic);
}

/// Where a value comes from, as far as that tells what a tensor is that meets it.
enum class Origin : uint8_t {
    /// Stored tensors and shapes alone.
    Constant,
    /// Stored integers, which are still to be scaled.
    StoredIntegers,
    /// An input that has been through nothing but rearranging and arithmetic with constants.
    Input,
    /// A product of quantized values or its scale, before the two are multiplied.
    Unscaled,
    Product,
    Other,
};

bool isConstant(Origin origin) {
    return origin == Origin::Constant || origin == Origin::StoredIntegers;
}

class UseFinder {
public:
    UseFinder(const GraphIndex& index, const UseFinder* outer)
        : index_(index), outer_(outer), order_(executionOrder(index).nodes), origins_(index.values().size()),
          uses_(index.values().size()), feedsLayer_(index.values().size()) {}

    GraphUses find() {
        findOrigins();
        for (auto position = order_.rbegin(); position != order_.rend(); ++position) {
            if (!isBackwardNode(index_.node(*position)))
                noteReads(*position);
        }
        return {std::move(uses_), hasLayers_, index_.graph().id, std::move(inner_)};
    }

private:
    Origin originOf(std::string_view name) const {
        const int number = index_.numberOf(name);
        return number == GraphIndex::none ? Origin::Constant : origins_[number];
    }

    void findOrigins() {
        for (size_t number = 0; number < origins_.size(); ++number) {
            const GraphIndex::Value& value = index_.values()[number];
            if (value.isStored())
                origins_[number] =
                    value.initializer && isInteger(value.initializer->type) ? Origin::StoredIntegers : Origin::Constant;
            else if (value.input != GraphIndex::none)
                origins_[number] = outer_ ? Origin::Other : Origin::Input;
            else if (outer_ && !value.isDefined())
                origins_[number] = outer_->originOf(value.name);
        }
        for (const int position : order_) {
            const Origin origin = originOfResult(position);
            for (const std::string& output : index_.node(position).outputs) {
                if (!output.empty())
                    origins_[index_.numberOf(output)] = origin;
            }
        }
    }

    Origin originOfResult(int position) const {
        const Node& node = index_.node(position);
        if (node.is("Shape") || node.is("Size"))
            return Origin::Constant;
        if (movesFirstInput(node)) {
            const Origin origin = originOf(node.input(0));
            return node.is("DequantizeLinear") && isConstant(origin) ? Origin::Constant : origin;
        }
        if (operatorOf(node).has(OperatorFlag::Unscaled))
            return Origin::Unscaled;

        std::vector<Origin> computed;
        for (const GraphIndex::Read& read : index_.readsOf(position)) {
            if (!isConstant(origins_[read.value]))
                computed.push_back(origins_[read.value]);
        }
        if (computed.empty())
            return Origin::Constant;
        if (isProduct(node) || (node.is("Mul") && std::ranges::count(computed, Origin::Unscaled) > 0))
            return Origin::Product;
        const bool staysInput = computed.front() == Origin::Input && computed.size() == 1 && isArithmetic(node);
        return staysInput ? Origin::Input : Origin::Other;
    }

    /// What is known of all the node's outputs together.
    struct Downstream {
        TensorUses uses;
        bool feedsLayer = false;
    };

    Downstream downstreamOf(const Node& node) const {
        Downstream downstream;
        for (const std::string& output : node.outputs) {
            if (output.empty())
                continue;
            const int number = index_.numberOf(output);
            downstream.uses |= uses_[number];
            downstream.feedsLayer = downstream.feedsLayer || feedsLayer_[number];
        }
        return downstream;
    }

    /// One that takes stored weights, and not a product of two computed values.
    bool isWeightedLayer(const Node& node) const {
        if (node.is("Gather")) {
            const GraphIndex::Value* table = index_.find(node.input(0));
            return table && table->initializer && table->initializer->dims.size() > 1;
        }
        const OperatorInfo& info = operatorOf(node);
        if (!info.hasTrainableInputs() && !info.has(OperatorFlag::Product | OperatorFlag::Quantized))
            return false;
        return std::ranges::any_of(
            node.inputs, [&](const std::string& input) { return !input.empty() && isConstant(originOf(input)); });
    }

    void noteReads(int position) {
        const Node& node = index_.node(position);
        const Downstream downstream = downstreamOf(node);
        const bool isLayer = isWeightedLayer(node);
        const bool makesAngles = node.is("Sin") || node.is("Cos") ||
                                 (downstream.uses.testFlag(TensorUse::Angle) &&
                                  (movesFirstInput(node) || node.is("Concat") || node.is("Mul") || isProduct(node)));
        hasLayers_ = hasLayers_ || isLayer;
        for (const GraphIndex::Read& read : index_.readsOf(position)) {
            feedsLayer_[read.value] = feedsLayer_[read.value] || isLayer || downstream.feedsLayer;
            uses_[read.value].setFlag(TensorUse::Angle, makesAngles || uses_[read.value].testFlag(TensorUse::Angle));
            if (read.slot != GraphIndex::none && isConstant(origins_[read.value]))
                uses_[read.value] |= useIn(node, read.slot, downstream);
        }
        for (const Attribute& attribute : node.attributes) {
            for (const GraphPtr& subgraph : attribute.graphs())
                noteCaptures(*subgraph);
        }
    }

    void noteCaptures(const Graph& subgraph) {
        const GraphIndex inner(subgraph);
        const GraphUses& found = inner_.emplace_back(UseFinder(inner, this).find());
        hasLayers_ = hasLayers_ || found.hasLayers;
        for (size_t number = 0; number < found.byValue.size(); ++number) {
            const GraphIndex::Value& value = inner.values()[number];
            if (const int own = index_.numberOf(value.name); own != GraphIndex::none && !value.isDefined())
                uses_[own] |= found.byValue[number];
        }
    }

    bool spellsGroupNorm(const Node& node) const {
        const Node* before = node.is("InstanceNormalization") ? index_.producerOf(node.input(0)) : nullptr;
        return before && before->is("Reshape");
    }

    /// The value as it was before any rearranging.
    const GraphIndex::Value* sourceOf(std::string_view name) const {
        constexpr int maxSteps = 8;
        const Node* producer = index_.producerOf(name);
        for (int step = 0; producer && movesFirstInput(*producer) && step < maxSteps; ++step) {
            name = producer->input(0);
            producer = index_.producerOf(name);
        }
        return index_.find(name);
    }

    bool hasOneOutput(const std::string& product) const {
        const GraphIndex::Value* result = sourceOf(product);
        if (!result || result->producer == GraphIndex::none)
            return false;
        const Node& layer = index_.node(result->producer);
        const GraphIndex::Value* weight = sourceOf(layer.input(1));
        if (!weight || !weight->initializer || weight->initializer->dims.empty())
            return false;
        const Sizes& dims = weight->initializer->dims;
        return dims.size() == 1 || dims[0] == 1 || (!layer.is("Conv") && dims[1] == 1);
    }

    bool mustNotBeZero(const std::string& name) const {
        const GraphIndex::Value* value = index_.find(name);
        return value && std::ranges::any_of(value->readers, [&](int position) {
                   const Node& reader = index_.node(position);
                   return !isBackwardNode(reader) &&
                          (reader.is("Sqrt") || reader.is("Log") || reader.is("Reciprocal") ||
                           (reader.is("Div") && reader.input(1) == name));
               });
    }

    TensorUses useIn(const Node& node, int slot, const Downstream& downstream) const {
        const OperatorInfo& info = operatorOf(node);
        if (const OperatorInput& input = info.input(slot);
            input.role == SlotRole::QuantizedWeight || (input.quantization && info.has(OperatorFlag::Quantized)))
            return TensorUse::Setting | TensorUse::Quantized;
        if (info.hasTrainableInputs()) {
            if (spellsGroupNorm(node))
                return TensorUse::Layer | TensorUse::GroupNorm;
            if (info.input(slot).isTrainable())
                return TensorUse::Layer;
            return slot == 0 ? TensorUse::Elementwise : TensorUse::Setting;
        }
        if (info.has(OperatorFlag::NoWeights) || info.input(slot).isControl())
            return TensorUse::Setting;
        if (node.is("Gather") && !isConstant(originOf(node.input(1))))
            return TensorUse::Table;
        if (info.has(OperatorFlag::Reduces) || node.is("Min") || node.is("Max"))
            return TensorUse::Formula;

        const Origin other = node.inputs.size() == 2 ? originOf(node.input(1 - slot)) : Origin::Other;
        if (node.is("Mul") && (other == Origin::Unscaled || other == Origin::StoredIntegers))
            return TensorUse::Setting;
        const bool onlyPrepares = isConstant(originOf(node.firstOutput()));
        if ((node.is("Sub") || node.is("Div")) && (slot == 1 || !onlyPrepares))
            return TensorUse::Formula;
        if (onlyPrepares)
            return downstream.uses;
        if (isArithmetic(node) && other == Origin::Input && downstream.feedsLayer)
            return TensorUse::InputScaling;
        if (!node.is("Add"))
            return TensorUse::Elementwise;
        TensorUses uses = other == Origin::Product ? TensorUse::Bias : TensorUse::Elementwise;
        uses.setFlag(TensorUse::SingleOutput, other == Origin::Product && hasOneOutput(node.input(1 - slot)));
        return uses.setFlag(TensorUse::Epsilon, mustNotBeZero(node.output(0)));
    }

    const GraphIndex& index_;
    const UseFinder* outer_;
    std::vector<int> order_;
    std::vector<Origin> origins_;
    std::vector<TensorUses> uses_;
    std::vector<bool> feedsLayer_;
    std::vector<GraphUses> inner_;
    bool hasLayers_ = false;
};

} // namespace

GraphUses findTensorUses(const GraphIndex& index) {
    return UseFinder(index, nullptr).find();
}

} // namespace graft
