#pragma once

#include "model/graph/item_ref.h"
#include "widgets/panels/document_panel.h"

class QTreeView;

namespace graft {

class OutlineModel;

/// Lists the graph that the canvas shows, and shares its selection.
class OutlinePanel : public DocumentPanel {
    Q_OBJECT

public:
    OutlinePanel();

signals:
    void tensorRequested(const graft::ItemRef& value);
    void contextMenuRequested(const QPoint& onScreen);

protected:
    void documentChanged() override;

private:
    void onLayoutChanged();
    void showSelection();
    void onRowsSelected();

    OutlineModel* model_;
    QTreeView* tree_;
    bool isSyncing_ = false;
};

} // namespace graft
