#pragma once

#include "model/document/live_check.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace graft {

class HistogramPlot;

/// A run's losses with their terms, its outputs and its inputs, and the chosen one in detail.
class ResultsView : public QWidget {
    Q_OBJECT

public:
    ResultsView();

    /// Null for none.
    void setReport(std::shared_ptr<const TrialReport> report);
    /// Shows this value in detail, if the run has it.
    void choose(const std::string& value);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumns();
    QTreeWidgetItem* addGroup(const QString& title);
    QTreeWidgetItem* addValue(QTreeWidgetItem& parent, const QString& title, const std::string& value);
    void showDetails();

    std::shared_ptr<const TrialReport> report_;
    std::vector<std::pair<QTreeWidgetItem*, std::string>> rows_;
    /// The user's choice, which outlives a report.
    std::string chosen_;
    QTreeWidget* tree_;
    QPlainTextEdit* elements_;
    QLabel* statistics_;
    HistogramPlot* histogram_;
};

} // namespace graft
