// One operation of a parameter replacement file, as onnx2tf users keep them, applied to the ONNX graph as written.

#include "model/graph/array_edit.h"
#include "model/graph/stored_values.h"
#include "model/graph/traversal.h"
#include "model/passes/edit/node_edits.h"
#include "model/passes/edit/transposes.h"
#include "model/passes/json_values.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

/// onnx2tf writes a name's leading "/" as "wa/".
bool isCalled(const std::string& name, const std::string& written) {
    return !name.empty() && (name == written || (written.starts_with("wa/") && name == written.substr(2)));
}

std::pair<GraphId, Node> namedNode(const Model& model, const std::string& written) {
    std::vector<std::pair<GraphId, NodePtr>> found;
    std::vector<std::string> known;
    forEachGraph(model, [&](const GraphSite& site) {
        for (const NodePtr& node : site.graph->nodes) {
            known.push_back(node->label());
            if (isCalled(node->label(), written))
                found.emplace_back(site.graph->id, node);
        }
    });
    if (found.empty())
        throw Error(Tr::tr("No node is named '%1'. %2"), toSingleLine(written), nameHint(written, known));
    if (found.size() > 1)
        throw Error(Tr::tr("Several nodes are named '%1'."), toSingleLine(written));
    return {found.front().first, *found.front().second};
}

size_t namedSlot(const std::vector<std::string>& values, const std::string& written) {
    const auto found = std::ranges::find_if(values, [&](const std::string& value) { return isCalled(value, written); });
    if (found == values.end())
        throw Error(Tr::tr("The node has no '%1' there. It has %2."), toSingleLine(written), quotedList(values));
    return found - values.begin();
}

/// Other readers of the old constant see no change.
void setInputValues(GraphEditor& editor, Node node, size_t slot, const QJsonValue& values) {
    const std::string name = node.inputs[slot];
    const TensorPtr stored = storedTensor(editor.scopes(), name);
    Array array = arrayFromJson(values);
    const DataType type = stored ? stored->type : editor.typeOf(name).element;
    array = converted(array, type == DataType::Undefined ? array.type : type);
    if (stored && array.dims.size() <= 1 && std::cmp_equal(array.size(), stored->count()))
        array.dims = stored->dims;
    const GraphIndex::Value* value = editor.index().find(name);
    if (stored && value->isDefined() && value->readers.size() == 1 && !value->isOutput) {
        editor.setStored(name, std::move(array));
        return;
    }
    node.inputs[slot] = editor.freshName(name);
    editor.addWeight(Tensor::fromArray(node.inputs[slot], std::move(array)));
    editor.replace(std::move(node));
}

PassResult replaceParameter(const Model& model, const Options& options, PassContext& context) {
    auto [graph, node] = namedNode(model, options.text("op_name"));
    GraphEditor editor(model, graph, context);
    const std::string target = options.text("param_target");
    const std::string name = options.text("param_name");
    const QString title = formatMessage(Tr::tr("Replace %1 of %2"), toSingleLine(name, 40), toSingleLine(node.opType));

    const QStringList actions{"values", "pre_process_transpose_perm", "post_process_transpose_perm"};
    QStringList given;
    std::ranges::copy_if(actions, std::back_inserter(given),
                         [&](const QString& action) { return options.isGiven(action); });
    const QStringList allowed = target == "outputs" ? actions.mid(2) : actions.mid(0, target == "inputs" ? 2 : 1);
    if (given.size() != 1 || !allowed.contains(given.first()))
        throw Error(Tr::tr("With the target '%1', an operation takes exactly one of: %2. This one has: %3."), target,
                    allowed.join(", "), given.join(", "));

    if (target == "attributes") {
        setAttribute(node, editor.schemaOf(node), name, options.value("values"));
        editor.replace(node);
    } else if (options.isGiven("values")) {
        setInputValues(editor, node, namedSlot(node.inputs, name), options.value("values"));
    } else if (target == "inputs") {
        transposeBefore(editor, node, namedSlot(node.inputs, name), options.integers(given.first()));
    } else {
        transposeAfter(editor, node.outputs[namedSlot(node.outputs, name)], options.integers(given.first()));
    }
    if (!options.isGiven("values"))
        editor.notes << Tr::tr(
            "onnx2tf's permutations were written for NHWC tensors; this one was applied to the ONNX graph as it is.");
    return editor.finish(title, GraphEditor::Declarations::Follow);
}

} // namespace

Pass replaceParameterPass() {
    using Kind = OptionSpec::Kind;
    OptionSpec target =
        requiredOption("param_target", Kind::Choice, Tr::tr("Target"), Tr::tr("The part of the node to change."));
    target.choices = {"inputs", "outputs", "attributes"};
    return {"replace-parameter",
            Tr::tr("Replace a parameter"),
            Tr::tr("One operation of an onnx2tf parameter replacement file."),
            Pass::Purpose::Edit,
            {requiredOption("op_name", Kind::Text, Tr::tr("Node"), Tr::tr("The node's name.")), target,
             requiredOption("param_name", Kind::Text, Tr::tr("Name"),
                            Tr::tr("The name of the input, output or attribute.")),
             optionalOption("values", Kind::Any, Tr::tr("Values"), Tr::tr("For a constant input or an attribute.")),
             optionalOption("pre_process_transpose_perm", Kind::Integers, Tr::tr("Order before"),
                            Tr::tr("Transposes the input.")),
             optionalOption("post_process_transpose_perm", Kind::Integers, Tr::tr("Order after"),
                            Tr::tr("Transposes the output."))},
            replaceParameter};
}

} // namespace graft
