#include "model/passes/explain/attribution_graph.h"

#include "model/graph/traversal.h"
#include "model/passes/convert/convert_opset.h"
#include "model/passes/explain/spatial_value.h"
#include "model/passes/training/differentiate.h"

namespace graft {
namespace {

/// The gradients need it too.
constexpr int64_t minAttributionOpset = 16;

class AttributionBuilder {
    using Value = Builder::Value;

public:
    AttributionBuilder(const Model& model, const TypeTable& types, const ExplainedParts& parts,
                       const AttributionRecipe& recipe)
        : model_(model), types_(types), parts_(parts), recipe_(recipe), graph_(*model.graph), names_(model),
          b_(names_, opsetVersion(model.opsets), "explanation/"), result_{model} {}

    AttributionGraph build(PassContext& context) {
        const Value score = addScores();
        if (recipe_.method == ExplainMethod::Occlusion)
            return finished();
        const std::optional<SpatialValue> spatial =
            recipe_.method == ExplainMethod::GradCam
                ? std::optional(findSpatialValue(model_, types_, parts_, recipe_.at))
                : std::nullopt;
        const std::vector<Value> sources = spatial ? std::vector{spatial->name} : floatSources();
        std::vector<Value> variables = sources;
        if (recipe_.method == ExplainMethod::Integrated)
            variables = addWayFromZero(sources);
        const Model forward = finished().model;
        PassContext stage = context.on(forward);
        const Differentiated derived = differentiate(forward, score, variables, stage, recipe_.operators);

        NamePool names(derived.model);
        Builder b(names, opsetVersion(derived.model.opsets), "explanation/");
        result_.attribution = spatial ? gradCamMap(b, *spatial, derived.gradients.front())
                                      : inputAttribution(b, sources, derived.gradients);
        result_.at = spatial ? spatial->name : std::string();
        result_.notes = derived.notes;
        Graph graph = *derived.model.graph;
        std::ranges::move(b.takeNodes(), std::back_inserter(graph.nodes));
        result_.model = derived.model;
        result_.model.graph = share(std::move(graph));
        return std::move(result_);
    }

private:
    DataType elementOf(const Value& value) const { return types_.typeOf(model_.graph->id, value).element; }

    AttributionGraph finished() {
        std::ranges::move(b_.takeNodes(), std::back_inserter(graph_.nodes));
        result_.model.graph = share(graph_);
        result_.model = withSortedNodes(result_.model);
        return result_;
    }

    Value addInput(const char* hint, DataType type) {
        graph_.inputs.push_back({b_.freshName(hint), Type::tensor(type, Shape(1))});
        return graph_.inputs.back().name;
    }

    /// Returns each sample's score for its class.
    Value addScores() {
        result_.scores = scoreMatrix(b_, model_, types_, parts_);
        result_.classes = b_.op("ArgMax", {result_.scores},
                                {Attribute::of("axis", int64_t{1}), Attribute::of("keepdims", int64_t{0})});
        if (recipe_.takesClass) {
            result_.classInput = addInput("class", DataType::Int64);
            const Value isOpen = b_.op("Less", {result_.classInput, b_.integer(0)});
            // A class out of range is reported with the scores at hand, so it must not stop the run.
            const Value lastClass = b_.sub(b_.sizeAt(result_.scores, 1), b_.integer(1));
            result_.classes = b_.op("Where", {isOpen, result_.classes, b_.op("Min", {result_.classInput, lastClass})});
        }
        return b_.op("GatherElements", {result_.scores, b_.unsqueeze(result_.classes, {1})},
                     {Attribute::of("axis", int64_t{1})});
    }

    std::vector<Value> floatSources() const {
        if (parts_.kind == ExplainedParts::InputKind::Text && !parts_.embeddings.empty())
            return {parts_.embeddings};
        for (const std::string& input : parts_.inputs) {
            if (!isFloat(elementOf(input)))
                throw Error(Tr::tr("'%1' is %2, and only floats have gradients."), toSingleLine(input),
                            typeName(elementOf(input)));
        }
        return parts_.inputs;
    }

    /// Lets the model read each source times its sample's share, and returns those products.
    std::vector<Value> addWayFromZero(const std::vector<Value>& sources) {
        std::ranges::move(b_.takeNodes(), std::back_inserter(graph_.nodes));
        result_.shareInput = addInput("share", DataType::Float64);
        const Value byRow = b_.concat({b_.op("Shape", {result_.shareInput}), b_.integers({-1})}, 0);
        std::vector<Value> products;
        for (const Value& source : sources) {
            const Value share = b_.cast(b_.unsqueeze(result_.shareInput, {1}), DataType::Float64, elementOf(source));
            const Value& product = products.emplace_back(
                b_.op("Reshape", {b_.mul(b_.op("Reshape", {source, byRow}), share), b_.op("Shape", {source})}));
            for (NodePtr& node : graph_.nodes) {
                Node reader = *node;
                std::ranges::replace(reader.inputs, source, product);
                const NodePtr changed = reader.inputs == node->inputs ? node : graft::share(std::move(reader));
                node = mapSubgraphs(changed, [&](const GraphPtr& inner, const Attribute&) {
                    return mapValueNames(inner, renaming(source, product));
                });
            }
        }
        return products;
    }

    Value inputAttribution(Builder& b, const std::vector<Value>& sources, const std::vector<Value>& gradients) const {
        const bool isIntegrated = recipe_.method == ExplainMethod::Integrated;
        std::vector<Value> parts;
        for (size_t i = 0; i < sources.size(); ++i) {
            const Value part = isIntegrated ? b.mul(gradients[i], sources[i]) : gradients[i];
            parts.push_back(sources.size() == 1 ? part
                                                : b.cast(b.flatten(part, 1), elementOf(sources[i]), DataType::Float32));
        }
        if (parts_.kind != ExplainedParts::InputKind::Text)
            return parts.size() == 1 ? parts.front() : b.concat(parts, 1);
        const Value byToken =
            b.reduce(isIntegrated ? "ReduceSum" : "ReduceL2", parts.front(),
                     {std::ssize(types_.typeOf(model_.graph->id, sources.front()).dims()) - 1}, false);
        return b.op("Reshape", {byToken, b.op("Shape", {parts_.inputs.front()})});
    }

    const Model& model_;
    const TypeTable& types_;
    const ExplainedParts& parts_;
    const AttributionRecipe& recipe_;
    Graph graph_;
    NamePool names_;
    Builder b_;
    AttributionGraph result_;
};

} // namespace

const QStringList& explainMethodNames() {
    static const QStringList names{"gradcam", "saliency", "integrated", "occlusion"};
    return names;
}

QString explainMethodTitle(ExplainMethod method) {
    return QStringList{"Grad-CAM", Tr::tr("Saliency"), Tr::tr("Integrated gradients"), Tr::tr("Occlusion")}.at(
        static_cast<int>(method));
}

AttributionGraph buildAttributionGraph(const Model& original, const ExplainedParts& parts,
                                       const AttributionRecipe& recipe, PassContext& outer) {
    if (opsetVersion(original.opsets) >= minAttributionOpset)
        return AttributionBuilder(original, outer.infer(), parts, recipe).build(outer);
    const Model model = convertOpset(original, minAttributionOpset, outer).model;
    PassContext context = outer.on(model);
    AttributionGraph graph = AttributionBuilder(model, context.infer(), parts, recipe).build(context);
    graph.notes.prepend(convertedFirstNote(minAttributionOpset));
    return graph;
}

} // namespace graft
