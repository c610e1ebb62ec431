// Adds copies of nodes and of their weights. The copies read the same values as the originals.

#include "model/graph/fragment.h"
#include "model/graph/item_ref.h"
#include "model/passes/edit/model_insertion.h"
#include "model/passes/graph_editor.h"
#include "model/passes/registry.h"

#include <set>

namespace graft {
namespace {

PassResult duplicate(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, options, context);
    std::set<ItemRef> items;
    for (const NodePtr& node : editor.nodes(options.names("nodes")))
        items.insert(ItemRef::ofNode(editor.graph.id, node->id));
    if (items.empty())
        return {model};
    return pasteInto(
        editor,
        fragmentOf(model, editor.graph.id, items, [&](const std::string& value) { return editor.typeOf(value); }),
        Tr::tr("Duplicate %n node(s)", nullptr, static_cast<int>(items.size())));
}

} // namespace

Pass duplicatePass() {
    return {"duplicate",
            Tr::tr("Duplicate"),
            Tr::tr("Adds copies of nodes, with copies of their weights."),
            Pass::Purpose::Edit,
            {graphOption(), nodesOption()},
            duplicate};
}

} // namespace graft
