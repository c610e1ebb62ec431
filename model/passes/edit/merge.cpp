// Joins another model to this one, with some of its inputs fed by this one's outputs. Where the opsets differ, one of
// the two models is converted first.

#include "model/passes/edit/common_opsets.h"
#include "model/passes/edit/model_insertion.h"
#include "model/passes/graph_editor.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

void requireFittingTypes(const std::string& output, const Type& given, const ValueInfo& input) {
    const Type& wanted = input.type;
    const auto agree = [](const Dim& a, const Dim& b) {
        return !a.isNumber() || !b.isNumber() || a.number() == b.number();
    };
    const bool typesAgree = given.kind == Type::Kind::Unknown || wanted.kind == Type::Kind::Unknown ||
                            (given.kind == wanted.kind && given.element == wanted.element);
    if (!typesAgree || (given.hasRank() && wanted.hasRank() && !std::ranges::equal(given.dims(), wanted.dims(), agree)))
        throw Error(Tr::tr("'%1' is %2, and the other model's input '%3' takes %4."), toSingleLine(output),
                    typeText(given), toSingleLine(input.name), typeText(wanted));
}

/// Reads the option "connect". The outputs that feed the other model stop being outputs.
InputBindings connectOutputs(GraphEditor& editor, const Graph& other, const QJsonObject& connections) {
    InputBindings bindings;
    for (auto connection = connections.begin(); connection != connections.end(); ++connection) {
        const std::string output = toStdString(connection.key());
        editor.requireVisible(output);
        for (const QString& name : connection.value().toVariant().toStringList()) {
            const ValueInfo* input = other.findInput(toStdString(name));
            if (!input) {
                std::vector<std::string> known;
                std::ranges::transform(other.requiredInputs(), std::back_inserter(known), &ValueInfo::name);
                throw Error(Tr::tr("The other model has no input '%1'. It has %2."), name, quotedList(known));
            }
            requireFittingTypes(output, editor.typeOf(output), *input);
            if (!bindings.emplace(input->name, output).second)
                throw Error(Tr::tr("Two values are connected to the input '%1'."), name);
        }
        std::erase_if(editor.graph.outputs, [&](const ValueInfo& info) { return info.name == output; });
    }
    return bindings;
}

/// A connected output is now an inner value, whose name matters little. It is renamed if the other model has an output
/// or an unconnected input of that name, so that the merged model's interface keeps its names.
void freeInterfaceNames(GraphEditor& editor, const Graph& other, InputBindings& bindings) {
    for (const auto& connected : bindings) {
        const std::string old = connected.second;
        const bool isWanted = other.findOutput(old) || (other.findInput(old) && !bindings.contains(old));
        if (!isWanted || !editor.graph.findProducer(old))
            continue;
        const std::string moved = editor.freshName(old);
        editor.rename(old, moved);
        editor.releaseName(old);
        for (auto& [input, output] : bindings) {
            if (output == old)
                output = moved;
        }
    }
}

void noteRenamedValues(GraphEditor& editor, const std::vector<ValueInfo>& before, const std::vector<ValueInfo>& after,
                       const InputBindings& bindings) {
    for (size_t i = 0; i < before.size(); ++i) {
        if (before[i].name != after[i].name && !bindings.contains(before[i].name))
            editor.notes << formatMessage(Tr::tr("The other model's '%1' is now '%2', since the name was taken."),
                                          toSingleLine(before[i].name), toSingleLine(after[i].name));
    }
}

PassResult merge(const Model& model, const Options& options, PassContext& context) {
    const CommonOpsets common = withCommonOpsets(model, model.graph->id, *options.attachment("file").model, context);
    PassContext stage = context.on(common.ours);
    GraphEditor editor(common.ours, common.ours.graph->id, stage);
    editor.notes = common.notes;
    const Graph& other = *common.theirs.graph;
    InputBindings bindings = connectOutputs(editor, other, options.value("connect").toObject());
    freeInterfaceNames(editor, other, bindings);
    const GraphPtr inserted = insertModel(editor, common.theirs, bindings);
    noteRenamedValues(editor, other.inputs, inserted->inputs, bindings);
    noteRenamedValues(editor, other.outputs, inserted->outputs, bindings);
    std::ranges::copy(inserted->outputs, std::back_inserter(editor.graph.outputs));
    return editor.finish({}, GraphEditor::Declarations::Follow);
}

} // namespace

Pass mergePass() {
    return {"merge",
            Tr::tr("Merge a model"),
            Tr::tr("Joins another model to this one. The outputs that feed it are no longer outputs."),
            Pass::Purpose::Edit,
            {otherModelOption(),
             optionalOption("connect", OptionSpec::Kind::Object, Tr::tr("Connect"),
                            Tr::tr("For each output of this model, the input of the other that it feeds."))},
            merge};
}

} // namespace graft
