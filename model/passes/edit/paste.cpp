// Adds another model's nodes and weights to a graph. Where the opsets differ, one of the two models is converted first.

#include "model/passes/edit/common_opsets.h"
#include "model/passes/edit/model_insertion.h"
#include "model/passes/graph_editor.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

PassResult paste(const Model& model, const Options& options, PassContext& context) {
    const Model& fragment = *options.attachment("file").model;
    const GraphId graph = namedGraph(model, options);
    const CommonOpsets common = withCommonOpsets(model, graph, fragment, context);
    PassContext stage = context.on(common.ours);
    GraphEditor editor(common.ours, graph, stage);
    editor.notes = common.notes;
    return pasteInto(editor, common.theirs,
                     Tr::tr("Paste %n node(s)", nullptr, static_cast<int>(fragment.graph->nodes.size())));
}

} // namespace

Pass pastePass() {
    return {"paste",
            Tr::tr("Paste"),
            Tr::tr("Adds another model's nodes and weights. Its inputs read the values of the same names."),
            Pass::Purpose::Edit,
            {graphOption(), otherModelOption()},
            paste};
}

} // namespace graft
