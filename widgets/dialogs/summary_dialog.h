#pragma once

#include "model/layout/totals.h"

#include <QDialog>

class QTreeWidget;
class QTreeWidgetItem;

namespace graft {

class Document;

/// The shown graph's nodes, parameters, size and multiply-adds, by block and by operator. It follows edits.
class SummaryDialog : public QDialog {
    Q_OBJECT

public:
    SummaryDialog(Document& document, QWidget* parent);

private:
    void refresh();
    void addBlock(QTreeWidgetItem& parent, int block);
    void addInnerBlocks(QTreeWidgetItem* row);

    Document* document_;
    QTreeWidget* blocks_;
    QTreeWidget* operators_;
    std::shared_ptr<const Diagram> diagram_;
    std::vector<Totals> totals_;
};

} // namespace graft
