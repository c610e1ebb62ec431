// Changes the order of a graph's inputs and outputs.

#include "model/passes/graph_editor.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

/// Those that are not named keep their order, after the others.
void putInOrder(std::vector<ValueInfo>& values, const std::vector<std::string>& order) {
    for (const std::string& name : order) {
        if (std::ranges::count(values, name, &ValueInfo::name) == 0)
            throw Error(Tr::tr("'%1' is not among the values to reorder."), toSingleLine(name));
    }
    std::ranges::stable_sort(
        values, {}, [&](const ValueInfo& value) { return std::ranges::find(order, value.name) - order.begin(); });
}

PassResult reorder(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, options, context);
    putInOrder(editor.graph.inputs, options.names("inputs"));
    putInOrder(editor.graph.outputs, options.names("outputs"));
    const Graph& before = editor.index().graph();
    if (std::ranges::equal(editor.graph.inputs, before.inputs, {}, &ValueInfo::name, &ValueInfo::name) &&
        std::ranges::equal(editor.graph.outputs, before.outputs, {}, &ValueInfo::name, &ValueInfo::name))
        return {model};
    return editor.finish({}, editor.isMain() ? GraphEditor::Declarations::Stay : GraphEditor::Declarations::Follow);
}

} // namespace

Pass reorderPass() {
    using Kind = OptionSpec::Kind;
    return {"reorder",
            Tr::tr("Reorder inputs and outputs"),
            Tr::tr("Puts the inputs and the outputs in another order."),
            Pass::Purpose::Edit,
            {graphOption(), optionalOption("inputs", Kind::Order, Tr::tr("Inputs"), Tr::tr("In their new order.")),
             optionalOption("outputs", Kind::Order, Tr::tr("Outputs"), Tr::tr("In their new order."))},
            reorder};
}

} // namespace graft
