#pragma once

#include "model/document/job_lane.h"
#include "model/layout/totals.h"
#include "model/runtime/workload.h"

#include <QDialog>

class QFormLayout;
class QLabel;
class QSpinBox;
class QTreeWidget;
class QTreeWidgetItem;

namespace graft {

class Document;

/// The shown graph's nodes, parameters, size and multiply-adds, by block and by operator, and the memory of a run.
/// The user sets the sizes of the named dimensions. It follows edits.
class SummaryDialog : public QDialog {
    Q_OBJECT

public:
    SummaryDialog(Document& document, QWidget* parent);

private:
    void followModel();
    void addSizeFields(const std::vector<std::string>& names);
    void measure();
    void showWorkload();
    void refresh();
    /// The live check's, until the first measurement has landed.
    const Cost& cost() const;
    void addBlock(QTreeWidgetItem& parent, int block);
    void addInnerBlocks(QTreeWidgetItem* row);

    Document* document_;
    QTreeWidget* blocks_;
    QTreeWidget* operators_;
    QFormLayout* sizeForm_;
    QLabel* memory_;
    QLabel* omissions_;
    std::map<std::string, QSpinBox*> sizeFields_;
    DimSizes chosenSizes_;
    ModelPtr model_;
    std::optional<Workload> workload_;
    std::shared_ptr<const Diagram> diagram_;
    std::vector<Totals> totals_;
    JobLane lane_;
};

} // namespace graft
