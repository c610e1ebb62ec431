#include "model/passes/explain/explained_parts.h"

#include "model/annotations/class_scores.h"
#include "model/annotations/layers.h"
#include "model/inputs/image_column.h"
#include "model/inputs/text_column.h"
#include "model/losses/class_axis.h"
#include "model/losses/loss_target.h"
#include "model/ops/operators.h"
#include "model/passes/training/head_pooling.h"

namespace graft {
namespace {

/// Empty if the output has no scores.
std::string scoresBehind(const Model& model, const TypeTable& types, const std::string& output) {
    const Graph& graph = *model.graph;
    std::string value = findLossTarget(model, types, output).value;
    if (const NodePtr producer = graph.findProducer(value); producer && producer->is("ArgMax"))
        value = producer->input(0);
    if (!isFloat(types.typeOf(graph.id, value).element))
        return {};
    for (const std::string& link : classPreservingChain(graph, value)) {
        const NodePtr producer = graph.findProducer(link);
        const bool squashes =
            producer && (producer->is("Softmax") || producer->is("LogSoftmax") || producer->is("Sigmoid"));
        if (squashes && types.typeOf(graph.id, producer->input(0)).hasRank())
            return producer->input(0);
    }
    return types.typeOf(graph.id, value).hasRank() ? value : std::string();
}

void findScores(ExplainedParts& parts, const Model& model, const TypeTable& types, const std::string& chosen) {
    if (!chosen.empty() && !model.graph->findOutput(chosen)) {
        std::vector<std::string> known;
        std::ranges::transform(model.graph->outputs, std::back_inserter(known), &ValueInfo::name);
        throw Error(Tr::tr("The model has no output '%1'. %2"), toSingleLine(chosen), nameHint(chosen, known));
    }
    const LossRecord losses = readLossRecord(model);
    for (const ValueInfo& output : model.graph->outputs) {
        const bool isAside = losses.find(output.name) || isNamedLikeFeatures(output.name) ||
                             nameMatches(output.name, "_grad$|^explanation$");
        if (chosen.empty() ? isAside : output.name != chosen)
            continue;
        parts.output = output.name;
        parts.scores = scoresBehind(model, types, output.name);
        if (!parts.scores.empty())
            return;
    }
    throw Error(Tr::tr("The model has no output with scores to explain. If it gives features, give it a head first."));
}

/// The rows that the ids pick from a stored table, as floats.
std::string embeddingsOf(const GraphIndex& index, const TypeTable& types, const std::string& ids) {
    for (const NodePtr& node : index.graph().nodes) {
        if (operatorOf(*node).input(0).role != SlotRole::Table || !initializerBehind(index, node->input(0)))
            continue;
        std::string indices = node->input(1);
        for (const Node* mover = index.producerOf(indices); mover && operatorOf(*mover).onlyRearranges();
             mover = index.producerOf(indices))
            indices = mover->input(0);
        if (indices != ids)
            continue;
        const std::span<const int> readers = index.find(node->output(0))->readers;
        if (isFloat(types.typeOf(index.graph().id, node->output(0)).element))
            return node->output(0);
        if (readers.size() == 1 && index.node(readers.front()).is("DequantizeLinear"))
            return index.node(readers.front()).output(0);
    }
    return {};
}

void findInputs(ExplainedParts& parts, const Model& model, const TypeTable& types) {
    const GraphIndex index(*model.graph);
    const std::vector<bool> leadsToScores = index.ancestorsOf({parts.scores});
    std::vector<ValueInfo> inputs = model.graph->requiredInputs();
    std::erase_if(inputs, [&](const ValueInfo& input) {
        return input.type.element == DataType::String || input.type.dims().empty() ||
               nameMatches(input.name, "past|cache|mask|state") ||
               std::ranges::none_of(index.find(input.name)->readers, [&](int reader) { return leadsToScores[reader]; });
    });
    const std::optional<TextInputs> text = findTextInputs(model, types);
    if (const auto picture = std::ranges::find_if(inputs, takesImages); picture != inputs.end()) {
        parts.kind = ExplainedParts::InputKind::Picture;
        parts.inputs = {picture->name};
    } else if (text) {
        constexpr int64_t smallestVocabulary = 1000;
        const Shape& scores = types.typeOf(model.graph->id, parts.scores).dims();
        parts.kind = ExplainedParts::InputKind::Text;
        parts.inputs = {text->ids.input.name};
        parts.embeddings = embeddingsOf(index, types, text->ids.input.name);
        parts.isNextToken = scores.size() == 3 && (text->hasCache || scores.back().number() >= smallestVocabulary);
    } else {
        std::ranges::transform(inputs, std::back_inserter(parts.inputs), &ValueInfo::name);
    }
    if (parts.inputs.empty())
        throw Error(Tr::tr("'%1' depends on no input of numbers, pictures or tokens."), toSingleLine(parts.output));
}

Builder::Value scoresByRow(Builder& b, const Model& model, const TypeTable& types, const ExplainedParts& parts) {
    const Type& type = types.typeOf(model.graph->id, parts.scores);
    const DataType wide = type.element == DataType::Float64 ? DataType::Float64 : DataType::Float32;
    if (type.dims().size() < 2)
        return b.op("Reshape",
                    {b.cast(parts.scores, type.element, wide),
                     b.concat({b.slice(b.op("Shape", {parts.inputs.front()}), 0, 0, 1), b.integers({-1})}, 0)});
    const int64_t last = std::ssize(type.dims()) - 1;
    const int64_t axis = classAxisInGraph(model, types, parts.output).value_or(last == 3 ? 1 : last);
    const HeadSite site{parts.output,
                        parts.scores,
                        type,
                        {},
                        parts.isNextToken ? Pooling::Last : Pooling::Mean,
                        static_cast<size_t>(std::clamp<int64_t>(axis < 0 ? axis + last + 1 : axis, 1, last))};
    return pooledFeatures(b, model, types, site, wide);
}

} // namespace

ExplainedParts findExplainedParts(const Model& model, const TypeTable& types, const std::string& output) {
    ExplainedParts parts;
    findScores(parts, model, types, output);
    findInputs(parts, model, types);
    const Shape& shape = types.typeOf(model.graph->id, parts.scores).dims();
    const bool isSquashed =
        parts.scores != findLossTarget(model, types, parts.output).value || nameMatches(parts.output, "logit");
    parts.isBinary =
        isSquashed && (shape.size() == 1 ? !shape[0].isNumber() : shape.size() == 2 && shape[1].number() == 1);
    return parts;
}

Builder::Value scoreMatrix(Builder& b, const Model& model, const TypeTable& types, const ExplainedParts& parts) {
    const Builder::Value matrix = scoresByRow(b, model, types, parts);
    return parts.isBinary ? b.concat({b.op("Neg", {matrix}), matrix}, 1) : matrix;
}

} // namespace graft
