#include "app/window/graph_page.h"

#include "model/document/document.h"
#include "model/graph/traversal.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/file_notice.h"
#include "widgets/canvas/minimap.h"
#include "widgets/canvas/search_box.h"
#include "widgets/common/document_dialogs.h"
#include "widgets/common/elided_label.h"
#include "widgets/tensors/tensor_window.h"

#include <QBoxLayout>
#include <QToolButton>

namespace graft {

GraphPage::GraphPage(std::unique_ptr<Document> document)
    : document_(std::move(document)), dialogs_(new DocumentDialogs(*document_, *this)),
      notice_(new FileNotice(*document_)), canvas_(new Canvas(*document_)), minimap_(new Minimap(*canvas_)),
      search_(new SearchBox(*document_)), crumbs_(new QHBoxLayout),
      blockPath_(new ElidedLabel(Tone::Faint, Qt::ElideLeft)) {
    blockPath_->setObjectName("whereabouts");
    auto* trail = new QWidget;
    trail->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* trailRow = new QHBoxLayout(trail);
    trailRow->setContentsMargins({});
    trailRow->addLayout(crumbs_);
    trailRow->addWidget(blockPath_, 1);
    crumbs_->setContentsMargins({});
    crumbs_->setSpacing(0);
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(4, 3, 6, 3);
    bar->addWidget(trail, 1);
    bar->addWidget(search_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    connect(notice_, &FileNotice::reloadRequested, this, &GraphPage::reloadRequested);
    layout->addWidget(notice_);
    layout->addLayout(bar);
    layout->addWidget(canvas_, 1);
    setFocusProxy(canvas_);

    connect(&document_->view(), &GraphView::graphLayoutChanged, this, &GraphPage::updateBreadcrumbs);
    connect(canvas_, &Canvas::tensorRequested, this,
            [this](const ItemRef& value) { showTensor(value.graph, value.name); });
    connect(canvas_, &Canvas::cameraMoved, this, &GraphPage::updateBlockPath);
    connect(search_, &SearchBox::dismissed, canvas_, qOverload<>(&QWidget::setFocus));
}

GraphPage::~GraphPage() {
    // These refer to the document, and Qt would delete them only after it.
    delete dialogs_;
    delete notice_;
    delete search_;
    delete canvas_;
}

void GraphPage::showTensor(GraphId graph, const std::string& name) {
    dialogs_->showWindow<TensorWindow>(graph, name);
}

void GraphPage::leaveSubgraph() {
    if (!isInSubgraph())
        return;
    const GraphId outer = trail_[trail_.size() - 2].graph;
    const ItemRef owner = itemWithin(*document_->model(), outer, {.graph = trail_.back().graph});
    if (owner.graph == outer)
        document_->goTo({owner});
    else
        document_->view().openGraph(outer);
}

void GraphPage::updateBreadcrumbs() {
    const GraphLayout& graphLayout = *document_->view().graphLayout();
    const Model& model = *graphLayout.diagram->model;
    std::vector<Breadcrumb> trail{{tr("Main graph"), model.graph->id}};
    if (graphLayout.graph() != model.graph->id) {
        forEachGraph(model, [&](const GraphSite& site) {
            for (const GraphSite* step = &site; site.graph->id == graphLayout.graph() && step && !step->isMain();
                 step = step->parent) {
                const QString title =
                    step->owner ? formatMessage(QStringLiteral("%1: %2"), toSingleLine(step->owner->opType, 24),
                                                toSingleLine(step->attribute->name, 24))
                                : formatMessage(tr("function %1"), toSingleLine(step->function->name, 32));
                trail.insert(trail.begin() + 1, {title, step->graph->id});
            }
        });
    }
    if (std::exchange(trail_, trail) == trail)
        return;
    while (const std::unique_ptr<QLayoutItem> item{crumbs_->takeAt(0)})
        delete item->widget();
    for (const Breadcrumb& crumb : trail_) {
        if (crumbs_->count() > 0)
            crumbs_->addWidget(plainLabel(QStringLiteral("›"), Tone::Faint));
        auto* button = new QToolButton;
        button->setObjectName("crumb");
        button->setText(withoutMnemonics(crumb.title));
        if (&crumb == &trail_.back())
            setTone(*button, Tone::Strong);
        connect(button, &QToolButton::clicked, this,
                [this, graph = crumb.graph] { document_->view().openGraph(graph); });
        crumbs_->addWidget(button);
    }
}

void GraphPage::updateBlockPath() {
    const GraphLayoutPtr& graphLayout = canvas_->graphLayout();
    const QRectF visible = canvas_->camera().visible();
    QString path;
    for (size_t i = 0; graphLayout && i < graphLayout->frames.size(); ++i) {
        const GraphLayout::Frame& frame = graphLayout->frames[i];
        const Block& block = graphLayout->diagram->blocks[frame.block];
        if (frame.rect.contains(visible.center()) && !visible.contains(frame.rect) && !block.isStack)
            path += "› " + block.title + u' ';
    }
    blockPath_->setFullText(path);
}

bool GraphPage::isIdle() const {
    return document_->activity().isEmpty();
}

} // namespace graft
