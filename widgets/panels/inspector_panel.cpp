#include "widgets/panels/inspector_panel.h"

#include "model/document/document.h"
#include "widgets/common/document_dialogs.h"
#include "widgets/common/elided_label.h"
#include "widgets/common/icons.h"
#include "widgets/common/name_delegate.h"
#include "widgets/common/views.h"
#include "widgets/dialogs/pass_dialog.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QCompleter>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPointer>
#include <QScrollBar>
#include <QTimer>
#include <QTreeWidget>

namespace graft {
namespace {

enum PropertyColumn { PropertyName, PropertyValue, PropertyMenu, PropertyColumnCount };
constexpr int menuColumnWidth = 22;

} // namespace

/// A text that does not parse stays in its field, marked, until it is mended or given up.
class InspectorPanel::Editors : public NameDelegate {
public:
    explicit Editors(InspectorPanel& panel) : NameDelegate(&panel), panel_(panel) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& /*index*/) const override {
        edit_ = *panel_.propertyOf(panel_.tree_->currentItem())->edit;
        auto* field = new QLineEdit(parent);
        field->setObjectName("propertyEditor");
        field->setMaxLength(INT_MAX);
        field->setText(edit_->text);
        panel_.isEditing_ = true;
        if (!edit_->choices.isEmpty()) {
            auto* completer = new QCompleter(edit_->choices, field);
            completer->setCaseSensitivity(Qt::CaseInsensitive);
            field->setCompleter(completer);
            QTimer::singleShot(0, completer, [completer] { completer->complete(); });
            connect(
                completer, qOverload<const QString&>(&QCompleter::activated), field, [this, field] { finish(*field); },
                Qt::QueuedConnection);
        }
        return field;
    }

    void setEditorData(QWidget* /*editor*/, const QModelIndex& /*index*/) const override {}

    void setModelData(QWidget* editor, QAbstractItemModel* /*model*/, const QModelIndex& /*index*/) const override {
        if (edit_)
            panel_.submit(*std::exchange(edit_, std::nullopt), static_cast<QLineEdit*>(editor)->text());
    }

    void destroyEditor(QWidget* editor, const QModelIndex& index) const override {
        NameDelegate::destroyEditor(editor, index);
        edit_.reset();
        if (std::exchange(panel_.isEditing_, false))
            QTimer::singleShot(0, &panel_, &InspectorPanel::refresh);
    }

protected:
    bool eventFilter(QObject* editor, QEvent* event) override {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        if (key == Qt::Key_Escape)
            panel_.refusal_->hide();
        if (key != Qt::Key_Return && key != Qt::Key_Enter)
            return NameDelegate::eventFilter(editor, event);
        finish(*static_cast<QLineEdit*>(editor));
        return true;
    }

private:
    void finish(QLineEdit& field) const {
        if (edit_ && !panel_.submit(*edit_, field.text())) {
            setTone(field, Tone::Error);
            return;
        }
        edit_.reset();
        emit const_cast<Editors*>(this)->closeEditor(&field);
    }

    InspectorPanel& panel_;
    /// Until it has been submitted.
    mutable std::optional<InlineEdit> edit_;
};

InspectorPanel::InspectorPanel()
    : title_(new ElidedLabel(Tone::Strong)), subtitle_(new ElidedLabel(Tone::Faint)), tree_(new QTreeWidget),
      refusal_(plainLabel({}, Tone::Error)) {
    title_->setObjectName("inspectorTitle");
    subtitle_->setObjectName("inspectorSubtitle");
    refusal_->setObjectName("inspectorRefusal");
    tree_->setObjectName("inspector");
    tree_->setAccessibleName(tr("Properties"));
    tree_->setColumnCount(PropertyColumnCount);
    styleAsPanelTree(*tree_);
    tree_->setIndentation(10);
    tree_->setItemDelegateForColumn(PropertyValue, new Editors(*this));
    tree_->setContextMenuPolicy(Qt::CustomContextMenu);
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setMinimumSectionSize(menuColumnWidth);
    tree_->header()->setSectionResizeMode(PropertyValue, QHeaderView::Stretch);
    tree_->header()->resizeSection(PropertyMenu, menuColumnWidth);

    auto* heading = new QVBoxLayout;
    heading->setContentsMargins(10, 2, 8, 6);
    heading->setSpacing(1);
    heading->addWidget(title_);
    heading->addWidget(subtitle_);
    refusal_->setContentsMargins(10, 4, 8, 4);
    refusal_->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(heading);
    layout->addWidget(tree_);
    layout->addWidget(refusal_);

    connect(tree_, &QTreeWidget::itemClicked, this, &InspectorPanel::activate);
    auto* enter = tree_->addAction(QString(), QKeySequence(Qt::Key_Return), this,
                                   [this] { activate(tree_->currentItem(), PropertyValue); });
    enter->setShortcutContext(Qt::WidgetShortcut);
    connect(tree_, &QWidget::customContextMenuRequested, this,
            [this](const QPoint& at) { showActionMenu(tree_->currentItem(), tree_->viewport()->mapToGlobal(at)); });
}

void InspectorPanel::documentChanged() {
    if (document()) {
        subscribe(document()->view(), &GraphView::graphLayoutChanged, [this] { refresh(); });
        subscribe(document()->selection(), &Selection::changed, [this] { refresh(); });
        subscribe(document()->live(), &LiveCheck::analysisChanged, [this] { refresh(); });
    }
    isEditing_ = false;
    refusal_->hide();
    refresh();
}

void InspectorPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange)
        refresh();
    DocumentPanel::changeEvent(event);
}

void InspectorPanel::resizeEvent(QResizeEvent* event) {
    DocumentPanel::resizeEvent(event);
    tree_->setColumnWidth(PropertyName, width() * 9 / 20);
}

void InspectorPanel::refresh() {
    const ItemSet selection = document() ? document()->selection().items() : ItemSet();
    const bool isSameSubject = std::exchange(described_, selection) == selection;
    if (isEditing_ && isSameSubject)
        return;
    const int scrolled = tree_->verticalScrollBar()->value();
    const QString current = tree_->currentItem() ? tree_->currentItem()->text(PropertyName) : QString();
    isEditing_ = false;
    rows_.clear();
    tree_->clear();
    const GraphLayoutPtr graphLayout = document() ? document()->view().graphLayout() : nullptr;
    description_ =
        graphLayout ? describe(*graphLayout->diagram, *document()->live().latestAnalysis(), selection) : Description();
    title_->setFullText(description_.title);
    subtitle_->setFullText(description_.subtitle);
    for (const Property& property : description_.properties)
        addRow(*tree_->invisibleRootItem(), property);
    tree_->expandAll();
    if (!isSameSubject) {
        refusal_->hide();
        showLitProperty();
        return;
    }
    tree_->setCurrentItem(tree_->findItems(current, Qt::MatchRecursive).value(0), PropertyValue,
                          QItemSelectionModel::NoUpdate);
    tree_->doItemsLayout();
    tree_->verticalScrollBar()->setValue(scrolled);
    showLitProperty();
}

void InspectorPanel::lightProperty(const QString& name) {
    if (std::exchange(litProperty_, name) != name)
        refresh();
}

void InspectorPanel::showLitProperty() {
    if (litProperty_.isEmpty() || !document())
        return;
    // Another node may have a row of the same name.
    if (const ItemSet& lit = document()->view().spotlight();
        !lit.empty() && std::ranges::none_of(described_, [&](const ItemRef& item) { return lit.contains(item); }))
        return;
    for (QTreeWidgetItem* row : tree_->findItems(litProperty_, Qt::MatchRecursive)) {
        for (int column = 0; column < tree_->columnCount(); ++column)
            row->setBackground(column, blend(currentTheme().surface, currentTheme().spotlight, 0.3));
        tree_->scrollToItem(row, QAbstractItemView::PositionAtCenter);
    }
}

void InspectorPanel::addRow(QTreeWidgetItem& parent, const Property& property) {
    const Theme& theme = currentTheme();
    auto* row = new QTreeWidgetItem(&parent, {property.name, property.value});
    rows_[row] = &property;
    const QString toolTip = plainToolTip(
        (property.name + ": " + property.value + (property.help.isEmpty() ? "" : "  ·  " + property.help)).trimmed());
    row->setToolTip(PropertyName, toolTip);
    row->setToolTip(PropertyValue, toolTip);
    if (property.children.empty())
        row->setForeground(PropertyName, theme.faintText);
    else
        row->setFont(PropertyName, boldFont());
    if (property.link || property.state != Property::State::Set)
        row->setForeground(PropertyValue,
                           property.link
                               ? theme.accent
                               : (property.state == Property::State::Missing ? theme.error : theme.faintText));
    if (property.edit)
        row->setFlags(row->flags() | Qt::ItemIsEditable);
    if (!property.actions.empty() || property.edit)
        row->setIcon(PropertyMenu, themedIcon(property.actions.empty() ? "edit" : "more", &Theme::faintText));
    for (const Property& child : property.children)
        addRow(*row, child);
}

const Property* InspectorPanel::propertyOf(const QTreeWidgetItem* row) const {
    const auto found = rows_.find(row);
    return found == rows_.end() ? nullptr : found->second;
}

void InspectorPanel::activate(QTreeWidgetItem* row, int column) {
    const Property* property = propertyOf(row);
    if (!property)
        return;
    const bool wantsMenu = column == PropertyMenu && !property->actions.empty();
    if (property->link && !wantsMenu) {
        // Queued, since going there rebuilds the tree that is still handling the click.
        QMetaObject::invokeMethod(
            document(), [shown = document(), item = *property->link] { shown->goTo({item}); }, Qt::QueuedConnection);
    } else if (property->edit && !wantsMenu) {
        tree_->setCurrentItem(row, PropertyValue);
        tree_->editItem(row, PropertyValue);
    } else if (!property->actions.empty() && !wantsMenu &&
               property->actions.front().kind >= PropertyAction::Kind::ViewTensor) {
        trigger(PropertyAction(property->actions.front()));
    } else if (!property->actions.empty()) {
        showActionMenu(row, tree_->viewport()->mapToGlobal(tree_->visualItemRect(row).bottomLeft() +
                                                           QPoint(tree_->columnWidth(PropertyName), 0)));
    }
}

void InspectorPanel::showActionMenu(const QTreeWidgetItem* row, const QPoint& onScreen) {
    const Property* property = propertyOf(row);
    if (!property || !property->children.empty())
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const PropertyAction& action : property->actions)
        menu->addAction(action.text, this, [this, action] { trigger(action); });
    menu->addSeparator();
    menu->addAction(tr("Copy the text"), this, [text = property->edit ? property->edit->text : property->value] {
        QApplication::clipboard()->setText(text);
    });
    menu->popup(onScreen);
}

void InspectorPanel::trigger(const PropertyAction& action) {
    switch (action.kind) {
    case PropertyAction::Kind::Apply:
        document()->apply(action.step());
        break;
    case PropertyAction::Kind::OpenDialog:
        DocumentDialogs::of(*document()).open<PassDialog>(action.step(), action.fixed);
        break;
    case PropertyAction::Kind::ViewTensor:
        emit tensorRequested(action.target);
        break;
    case PropertyAction::Kind::OpenGraph:
        document()->view().openGraph(action.target.graph);
        break;
    }
}

bool InspectorPanel::submit(const InlineEdit& edit, const QString& text) {
    const auto refuse = [label = QPointer(refusal_)](const QString& message) {
        if (label)
            showText(*label, withBreakPoints(message));
    };
    refusal_->hide();
    try {
        if (text != edit.text && document())
            document()->apply(edit.step(text), refuse);
    } catch (const Error& error) {
        refuse(error.message());
        return false;
    }
    return true;
}

} // namespace graft
