#pragma once

#include "model/graph/item_ref.h"
#include "widgets/panels/document_panel.h"
#include <QSet>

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
    /// Opens the row and the scopes in it as far as they were open before an edit.
    void reopen(const QModelIndex& row);
    void showSelection();
    void onRowsSelected();

    QSet<QString> openPaths_;
    OutlineModel* model_;
    QTreeView* tree_;
    bool isSyncing_ = false;
};

} // namespace graft
