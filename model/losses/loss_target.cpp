#include "model/losses/loss_target.h"

#include "model/annotations/loss_record.h"
#include "model/graph/graph_index.h"
#include "model/graph/traversal.h"
#include "model/graph/zip_map.h"

#include <algorithm>

namespace graft {
namespace {

/// The inferred type, under the dimension names that the output is declared with.
Type withDeclaredNames(Type type, const ValueInfo* declared) {
    if (!declared || !type.shape || declared->type.dims().size() != type.shape->size())
        return type;
    for (size_t axis = 0; axis < type.shape->size(); ++axis) {
        if (const Dim& dim = declared->type.dims()[axis]; !dim.name.empty() && !dim.hasMadeUpName())
            (*type.shape)[axis] = Dim::named(declared->type.dims()[axis].name);
    }
    return type;
}

} // namespace

LossTarget findLossTarget(const Model& model, const TypeTable& types, const std::string& name) {
    const Graph& graph = *model.graph;
    const auto index = sharedIndex(model.graph);
    if (const GraphIndex::Value* value = index->find(name); !value || !value->isDefined()) {
        std::vector<std::string> defined;
        forEachDefinition(graph, [&](std::string_view other) { defined.emplace_back(other); });
        throw Error(Tr::tr("The model has no value named '%1'. %2"), toSingleLine(name), nameHint(name, defined));
    }
    if (const NodePtr zipMap = zipMapBehind(graph, name))
        return {zipMap->input(0), types.typeOf(graph.id, zipMap->input(0)), true};
    return {name, withDeclaredNames(types.typeOf(graph.id, name), graph.findOutput(name))};
}

QString whyNotScorable(const LossTarget& target) {
    const Type& type = target.type;
    if (type.kind == Type::Kind::Unknown ||
        (type.isTensor() && (isFloat(type.element) || type.element == DataType::Undefined)))
        return {};
    if (type.isTensor() &&
        (isInteger(type.element) || type.element == DataType::String || type.element == DataType::Bool)) {
        return formatMessage(Tr::tr("'%1' holds labels or integers (%2), which have no gradient. Put the loss on the "
                                    "probabilities or logits that it comes from."),
                             toSingleLine(target.value), typeName(type.element));
    }
    return formatMessage(Tr::tr("'%1' is of type %2, and a loss needs a float tensor."), toSingleLine(target.value),
                         typeNameText(type));
}

QString whyNotApplicable(Score score, const LossTarget& target) {
    const Shape& shape = target.type.dims();
    if (!target.type.hasRank())
        return {};
    if (score == Score::Log && (shape.empty() || shape.size() > 2))
        return formatMessage(Tr::tr("The log loss takes probabilities of shape [N, k] or [N], and '%1' is %2."),
                             toSingleLine(target.value), shapeText(shape));
    const bool needsAxis = score == Score::CrossEntropy || score == Score::Focal || score == Score::Kl ||
                           score == Score::Dice || score == Score::Cosine;
    if (needsAxis && shape.empty())
        return formatMessage(Tr::tr("This loss needs an axis, and '%1' is a scalar."), toSingleLine(target.value));
    return {};
}

std::vector<std::string> extensibleLosses(const Model& model, const TypeTable& types) {
    const LossRecord record = readLossRecord(model);
    std::vector<std::string> names;
    for (const ValueInfo& output : model.graph->outputs) {
        const Type& type = output.type.hasRank() ? output.type : types.typeOf(model.graph->id, output.name);
        const bool holdsOneFloat = isFloat(type.element) && elementCount(fixedSizes(type).value_or(Sizes{0})) == 1;
        const Loss* loss = record.find(output.name);
        if (holdsOneFloat && (!loss || std::ranges::count(loss->dataTerms, Reduction::None, &DataTerm::reduction) == 0))
            names.push_back(output.name);
    }
    std::ranges::stable_partition(names, [&](const std::string& name) { return record.find(name) != nullptr; });
    return names;
}

} // namespace graft
