#pragma once

#include "model/document/live/value_watch.h"

#include <QWidget>

class QTreeWidget;
class QTreeWidgetItem;

namespace graft {

class Document;
class ValueDetails;

/// A run's selected and pinned values, its losses with their terms, its outputs and its inputs; and the chosen one in
/// detail.
class ResultsView : public QWidget {
    Q_OBJECT

public:
    ResultsView();

    /// Null for none.
    void setDocument(Document* document);
    /// Keeps showing the previous report while a new run is pending.
    void refresh();
    /// Shows the document's selection in detail, once its value is there.
    void onSelectionChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    using Row = std::pair<QTreeWidgetItem*, ShownValue>;

    void fitColumns();
    void addGroup(const QString& title, const std::vector<ShownValue>& values, bool showsRemarks = false);
    QTreeWidgetItem* addRow(QTreeWidgetItem& parent, const QString& title, const ShownValue& shown);
    void addRunValues();
    void showDetails();

    Document* document_ = nullptr;
    std::shared_ptr<const TrialReport> report_;
    std::vector<Row> rows_;
    /// The row that the user chose. It stays chosen across runs.
    ItemRef chosen_;
    bool choosesSelection_ = false;
    QTreeWidget* tree_;
    ValueDetails* details_;
};

} // namespace graft
