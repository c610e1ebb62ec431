#include "model/training/frozen_body.h"

#include "model/annotations/layers.h"
#include "model/annotations/training_mode.h"
#include "model/graph/builder.h"
#include "model/graph/prune.h"
#include "model/ops/operators.h"

namespace graft {
namespace {

/// Numbers in memory go through fewer frozen elements than this faster than their features can be sent.
constexpr int64_t minFrozenElementsForNumbers = 100'000;

class BodySplitter {
    /// In the order in which they spread to a node's results.
    enum class Origin : uint8_t {
        /// From stored values, or from the inputs without any layer.
        Cheap,
        /// Through a frozen layer.
        Body,
        /// From a trained weight, a label or chance.
        Changing
    };

public:
    BodySplitter(const Model& model, const TypeTable& types, const Dataset& data)
        : model_(model), types_(types), data_(data), index_(*model.graph), names_(model),
          b_(names_, opsetVersion(model.opsets), "sizes/"), origins_(index_.values().size()),
          batch_(shapeOf(data.rowInput()).front()) {
        const SampleColumn* media = data.stream ? data.stream->samples().media() : nullptr;
        if (media && !data.lengths.empty() && shapeOf(media->outline().input).size() == 2)
            tokens_ = shapeOf(media->outline().input)[1].name;
        for (const NamedValue& input : data.samples)
            batchNames_.insert(shapeOf(input.name).front().name);
        for (const std::string& input : data.streamed)
            batchNames_.insert(shapeOf(input).front().name);
        haveSamplesOneSize_ = !media || media->outline().padding == SampleColumn::PaddingEffect::None;
    }

    std::optional<FrozenBody> split(const std::vector<std::string>& changing) {
        for (const std::string& name : changing) {
            if (index_.find(name))
                origins_[index_.numberOf(name)] = Origin::Changing;
        }
        if (!traceOrigins())
            return std::nullopt;
        FrozenBody parts{model_, {}, model_};
        Graph rest = restOfGraph(parts.features);
        int layers = 0;
        int saved = 0;
        int64_t savedElements = 0;
        for (const NodePtr& node : model_.graph->nodes) {
            const bool isSaved = !kept_.contains(node->id);
            parts.dependsOnBatch = parts.dependsOnBatch || (isSaved && node->opType.starts_with("DynamicQuantize"));
            if (!isWeightedLayer(index_, *node))
                continue;
            ++layers;
            saved += isSaved ? 1 : 0;
            savedElements +=
                isSaved ? initializerBehind(index_, node->input(operatorOf(*node).weightSlot()))->count() : 0;
        }
        if (parts.features.empty() || 5 * saved < layers ||
            (!data_.stream && savedElements < minFrozenElementsForNumbers))
            return std::nullopt;

        Graph body = *model_.graph;
        body.outputs.clear();
        for (const FrozenBody::Feature& feature : parts.features) {
            body.outputs.push_back({feature.name, types_.typeOf(body.id, feature.name)});
            rest.inputs.push_back(body.outputs.back());
        }
        parts.body = withOnlyWhatIsRead(std::move(body));
        parts.rest = withOnlyWhatIsRead(std::move(rest));
        return parts;
    }

private:
    const Shape& shapeOf(const std::string& value) const { return types_.typeOf(model_.graph->id, value).dims(); }

    /// False if chance may hide where it cannot be followed.
    bool traceOrigins() {
        std::set<NodeId> inTrainingMode;
        for (const auto& [graph, node] : nodesInTrainingMode(model_)) {
            if (graph->id != model_.graph->id)
                return false;
            inTrainingMode.insert(node->id);
        }
        for (int position = 0; position < index_.nodeCount(); ++position) {
            const Node& node = index_.node(position);
            Origin origin = isWeightedLayer(index_, node) ? Origin::Body : Origin::Cheap;
            for (const GraphIndex::Read& read : index_.readsOf(position))
                origin = std::max(origin, origins_[read.value]);
            if (node.is("Shape") && origin == Origin::Body && canSpellOut(shapeOf(node.input(0))))
                origin = Origin::Cheap;
            if (inTrainingMode.contains(node.id) ||
                (operatorOf(node).has(OperatorFlag::DrawsRandom) && !node.is("Dropout")))
                origin = Origin::Changing;
            for (const std::string& output : node.outputs) {
                if (!output.empty())
                    origins_[index_.numberOf(output)] = origin;
            }
        }
        return true;
    }

    bool isBatch(const Dim& dim) const {
        return batch_.isNumber() ? dim.size == batch_.size : !dim.name.empty() && batchNames_.contains(dim.name);
    }
    bool isTokens(const Dim& dim) const { return !tokens_.empty() && dim.name == tokens_; }

    bool canSpellOut(const Shape& shape) const {
        return !shape.empty() && std::ranges::all_of(shape, [&](const Dim& dim) {
            return dim.isNumber() || isBatch(dim) || isTokens(dim);
        });
    }

    /// The nodes, in reverse, for a Shape that reads only inputs, so that a feature need not be kept for its sizes.
    std::vector<NodePtr> spelledOut(const Node& node) {
        std::vector<Builder::Value> sizes;
        for (const Dim& dim : shapeOf(node.input(0))) {
            const int64_t axis = isTokens(dim) ? 1 : 0;
            const std::string& input = axis == 1 ? data_.stream->samples().media()->outline().input : data_.rowInput();
            sizes.push_back(dim.isNumber() ? b_.integers({dim.number()})
                                           : b_.slice(b_.op("Shape", {input}), 0, axis, axis + 1));
        }
        b_.bind(b_.slice(b_.concat(sizes, 0), 0, node.attributeOr<int64_t>("start", 0),
                         node.attributeOr<int64_t>("end", INT64_MAX)),
                node.output(0));
        std::vector<NodePtr> nodes = b_.takeNodes();
        std::ranges::reverse(nodes);
        return nodes;
    }

    bool canBeKept(const std::string& value) const {
        const Type& type = types_.typeOf(model_.graph->id, value);
        const Shape& shape = type.dims();
        if (origins_[index_.numberOf(value)] != Origin::Body || !type.isTensor() || bitWidth(type.element) < 8 ||
            shape.empty() || !isBatch(shape[0]))
            return false;
        const auto isSteady = [&](const Dim& dim) { return dim.isNumber() || (haveSamplesOneSize_ && !isBatch(dim)); };
        return std::all_of(shape.begin() + (shape.size() > 1 && isTokens(shape[1]) ? 2 : 1), shape.end(), isSteady);
    }

    /// Goes back from the metrics, and stops at the values that can be kept.
    Graph restOfGraph(std::vector<FrozenBody::Feature>& features) {
        std::vector<bool> isNeeded(origins_.size());
        isNeeded[index_.numberOf(model_.graph->outputs.front().name)] = true;
        Graph rest = *model_.graph;
        rest.nodes.clear();
        for (int position = index_.nodeCount() - 1; position >= 0; --position) {
            const Node& node = index_.node(position);
            std::vector<std::string> needed;
            std::ranges::copy_if(node.outputs, std::back_inserter(needed), [&](const std::string& output) {
                return !output.empty() && isNeeded[index_.numberOf(output)];
            });
            if (std::ranges::all_of(needed, [&](const std::string& value) { return canBeKept(value); })) {
                for (const std::string& value : needed)
                    features.push_back({value, shapeOf(value).size() > 1 && isTokens(shapeOf(value)[1])});
            } else if (node.is("Shape") && canSpellOut(shapeOf(node.input(0))) &&
                       origins_[index_.numberOf(node.input(0))] != Origin::Changing) {
                std::ranges::move(spelledOut(node), std::back_inserter(rest.nodes));
            } else {
                rest.nodes.push_back(model_.graph->nodes[position]);
                kept_.insert(node.id);
                for (const GraphIndex::Read& read : index_.readsOf(position))
                    isNeeded[read.value] = true;
            }
        }
        std::ranges::reverse(rest.nodes);
        return rest;
    }

    Model withOnlyWhatIsRead(Graph graph) const {
        graph.valueInfo.clear();
        Model model = model_;
        model.graph = share(std::move(graph));
        return givingOnly(model, model.graph->outputs);
    }

    const Model& model_;
    const TypeTable& types_;
    const Dataset& data_;
    GraphIndex index_;
    NamePool names_;
    Builder b_;
    /// By the values' numbers.
    std::vector<Origin> origins_;
    Dim batch_;
    /// Inputs may name their batch differently.
    std::set<std::string> batchNames_;
    /// The name of the texts' length; empty without texts.
    std::string tokens_;
    bool haveSamplesOneSize_ = true;
    std::set<NodeId> kept_;
};

} // namespace

std::optional<FrozenBody> splitOffFrozenBody(const Model& objective, const TrainedSet& trained,
                                             const std::set<std::string>& changing, const Dataset& data,
                                             const Job& job) {
    std::vector<std::string> names(changing.begin(), changing.end());
    std::ranges::transform(trained.weights, std::back_inserter(names), &Tensor::name);
    const Model sorted = withSortedNodes(objective);
    const TypeTable types = inferTypes(sorted, job);
    return BodySplitter(sorted, types, data).split(names);
}

} // namespace graft
