#include "widgets/dialogs/text_dialog.h"

#include "model/document/document.h"
#include "model/graph/fragment.h"
#include "model/graph/traversal.h"
#include "model/runtime/declarations.h"
#include "widgets/common/labels.h"
#include "widgets/common/views.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QFontDatabase>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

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

TextDialog::TextDialog(Document& document, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("ONNX text"));
    auto* text = new QPlainTextEdit;
    text->setObjectName("onnxText");
    text->setAccessibleName(Tr::tr("ONNX text"));
    text->setReadOnly(true);
    text->setPlaceholderText(tr("Preparing the preview…"));
    text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    QPushButton* copy = secondaryButton("copyText", tr("&Copy"));
    QPushButton* done = secondaryButton("closeText", tr("Close"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(plainLabel(tr("Tensors of more than 64 elements are shown without their values."), Tone::Faint),
                       1);
    buttons->addWidget(copy);
    buttons->addWidget(done);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(text);
    layout->addLayout(buttons);
    resize(860, 520);

    connect(copy, &QPushButton::clicked, this, [text] { QApplication::clipboard()->setText(text->toPlainText()); });
    connect(done, &QPushButton::clicked, this, &QDialog::close);
    const auto show = [text](const QString& result) { text->setPlainText(result); };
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
