#include "widgets/dialogs/text_dialog.h"

#include "model/document/document.h"
#include "model/graph/fragment.h"
#include "model/graph/traversal.h"
#include "model/runtime/declarations.h"
#include "widgets/common/labels.h"

#include <QPlainTextEdit>

namespace graft {
namespace {

/// A selected edge or output stands for the node that computes it.
ItemSet withProducers(const Model& model, const ItemSet& selection) {
    ItemSet items = selection;
    for (const ItemRef& item : selection) {
        const Graph* graph = item.kind == ItemRef::Kind::Value || item.kind == ItemRef::Kind::Output
                                 ? findGraph(model, item.graph)
                                 : nullptr;
        if (const NodePtr producer = graph ? graph->findProducer(item.name) : nullptr)
            items.insert(ItemRef::ofNode(item.graph, producer->id));
        else if (graph)
            items.insert(refToValue(*graph, item.name));
    }
    return items;
}

} // namespace

TextDialog::TextDialog(Document& document, QWidget* parent)
    : TextViewer(tr("ONNX text"),
                 plainLabel(tr("Tensors of more than 64 elements are shown without their values."), Tone::Faint),
                 parent) {
    text().setPlaceholderText(tr("Preparing the preview…"));
    const auto show = [this](const QString& result) { text().setPlainText(result); };
    lane_.submit(
        [model = document.model(), selection = document.selection().items(),
         analysis = document.live().latestAnalysis()](const Job& job) {
            if (selection.empty())
                return modelText(*model, job);
            const GraphId graph = selection.begin()->graph;
            return modelText(fragmentOf(*model, graph, withProducers(*model, selection),
                                        [&](const std::string& value) { return analysis->types.typeOf(graph, value); }),
                             job);
        },
        show, show);
}

} // namespace graft
