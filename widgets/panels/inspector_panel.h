#pragma once

#include "model/graph/item_ref.h"
#include "widgets/panels/document_panel.h"

#include <map>

class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace graft {

struct Property;
class ElidedLabel;

/// Shows the selection's properties. Values and nodes that it names are links.
class InspectorPanel : public DocumentPanel {
    Q_OBJECT

public:
    InspectorPanel();

protected:
    void documentChanged() override;
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    void addRow(QTreeWidgetItem& parent, const Property& property);
    void follow(QTreeWidgetItem* row);

    ElidedLabel* title_;
    ElidedLabel* subtitle_;
    QTreeWidget* tree_;
    std::map<const QTreeWidgetItem*, ItemRef> links_;
};

} // namespace graft
