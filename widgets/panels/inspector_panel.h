#pragma once

#include "widgets/panels/document_panel.h"
#include "widgets/panels/properties.h"

#include <map>

class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace graft {

class ElidedLabel;

/// Shows the selection's properties, and edits them in place. Values and nodes that it names are links.
class InspectorPanel : public DocumentPanel {
    Q_OBJECT

public:
    InspectorPanel();

    /// Tints the row of that name, and scrolls to it, whenever there is one. Empty for none.
    void lightProperty(const QString& name);

signals:
    void tensorRequested(const graft::ItemRef& value);

protected:
    void documentChanged() override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Editors;

    void refresh();
    void showLitProperty();
    void addRow(QTreeWidgetItem& parent, const Property& property);
    const Property* propertyOf(const QTreeWidgetItem* row) const;
    void activate(QTreeWidgetItem* row, int column);
    void showActionMenu(const QTreeWidgetItem* row, const QPoint& onScreen);
    void trigger(const PropertyAction& action);
    /// False, with a message, if the text does not parse.
    bool submit(const InlineEdit& edit, const QString& text);

    ElidedLabel* title_;
    ElidedLabel* subtitle_;
    QTreeWidget* tree_;
    QLabel* refusal_;
    Description description_;
    std::map<const QTreeWidgetItem*, const Property*> rows_;
    /// The selection that the rows describe.
    ItemSet described_;
    QString litProperty_;
    /// A refresh waits for the editor, so that a finished check never takes away what is being typed.
    bool isEditing_ = false;
};

} // namespace graft
