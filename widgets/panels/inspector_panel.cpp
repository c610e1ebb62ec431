#include "widgets/panels/inspector_panel.h"

#include "model/document/document.h"
#include "widgets/panels/properties.h"
#include "widgets/style/elided_label.h"
#include "widgets/style/labels.h"
#include "widgets/style/theme.h"
#include "widgets/style/views.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QHeaderView>
#include <QTreeWidget>

namespace graft {

InspectorPanel::InspectorPanel()
    : title_(new ElidedLabel(Tone::Strong)), subtitle_(new ElidedLabel(Tone::Faint)), tree_(new QTreeWidget) {
    title_->setObjectName("inspectorTitle");
    subtitle_->setObjectName("inspectorSubtitle");
    tree_->setObjectName("inspector");
    tree_->setAccessibleName(tr("Properties"));
    tree_->setColumnCount(2);
    styleAsPanelTree(*tree_);
    tree_->header()->setSectionResizeMode(QHeaderView::Stretch);

    auto* heading = new QVBoxLayout;
    heading->setContentsMargins(10, 2, 8, 6);
    heading->setSpacing(1);
    heading->addWidget(title_);
    heading->addWidget(subtitle_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(heading);
    layout->addWidget(tree_);

    tree_->setContextMenuPolicy(Qt::ActionsContextMenu);
    for (const int column : {0, 1}) {
        connect(tree_->addAction(column == 0 ? tr("Copy name") : tr("Copy value")), &QAction::triggered, this,
                [this, column] {
                    if (const QTreeWidgetItem* row = tree_->currentItem())
                        QApplication::clipboard()->setText(row->text(column));
                });
    }
    connect(tree_, &QTreeWidget::itemClicked, this, &InspectorPanel::follow);
    connect(tree_, &QTreeWidget::itemActivated, this, &InspectorPanel::follow);
}

void InspectorPanel::documentChanged() {
    if (document()) {
        subscribe(document()->view(), &GraphView::pictureChanged, [this] { refresh(); });
        subscribe(document()->selection(), &Selection::changed, [this] { refresh(); });
        subscribe(document()->live(), &LiveCheck::analysisChanged, [this] { refresh(); });
    }
    refresh();
}

void InspectorPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange)
        refresh();
    DocumentPanel::changeEvent(event);
}

void InspectorPanel::refresh() {
    links_.clear();
    tree_->clear();
    const PicturePtr picture = document() ? document()->view().picture() : nullptr;
    const Description description =
        picture ? describe(*picture->diagram, *document()->live().latestAnalysis(), document()->selection().items())
                : Description();
    title_->setFullText(description.title);
    subtitle_->setFullText(description.subtitle);
    for (const Property& property : description.properties)
        addRow(*tree_->invisibleRootItem(), property);
    tree_->expandAll();
}

void InspectorPanel::addRow(QTreeWidgetItem& parent, const Property& property) {
    auto* row = new QTreeWidgetItem(&parent, {property.name, property.value});
    const QString toolTip = plainToolTip((property.name + u'\n' + property.value).trimmed());
    row->setToolTip(0, toolTip);
    row->setToolTip(1, toolTip);
    if (property.link) {
        links_[row] = *property.link;
        row->setForeground(0, currentTheme().accent);
    } else if (property.children.empty()) {
        row->setForeground(0, currentTheme().faintText);
    } else {
        row->setFont(0, boldFont());
    }
    for (const Property& child : property.children)
        addRow(*row, child);
}

void InspectorPanel::follow(QTreeWidgetItem* row) {
    const auto link = links_.find(row);
    if (link == links_.end())
        return;
    // Queued, since going there rebuilds the tree that is still handling the click.
    QMetaObject::invokeMethod(
        document(), [shown = document(), item = link->second] { shown->goTo({item}); }, Qt::QueuedConnection);
}

} // namespace graft
