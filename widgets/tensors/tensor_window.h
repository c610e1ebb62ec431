#pragma once

#include "model/document/job_lane.h"
#include "model/runtime/tensor_view.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QTabWidget;
class QVBoxLayout;

namespace graft {

class Document;
class ElementModel;
class ElidedLabel;
class HeatMapPlot;
class HistogramPlot;
class SliceBar;

/// One initializer or Constant as a table, statistics and pictures. It follows edits, and its cells can be edited.
class TensorWindow : public QDialog {
    Q_OBJECT

public:
    /// `parent` must not outlive the document.
    TensorWindow(Document& document, GraphId graph, std::string name, QWidget* parent);

private:
    QWidget* createTable();
    QLayout* createButtons();
    void load();
    void showTensor();
    void showSlice();
    void showStatistics(const TensorStatistics& statistics);
    void fail(const QString& message);
    TensorView shownView() const;

    Document* document_;
    GraphId graph_;
    std::string name_;
    std::optional<TensorView> view_;
    /// Tells whether an edit has touched the tensor.
    TensorPtr source_;

    QVBoxLayout* layout_;
    ElidedLabel* type_;
    QCheckBox* showsReal_;
    QLabel* statistics_;
    QLabel* message_;
    SliceBar* slicer_ = nullptr;
    QTabWidget* pages_;
    ElementModel* elements_;
    HistogramPlot* histogram_;
    HeatMapPlot* heatMap_;
    HeatMapPlot* kernels_;
    JobLane loadLane_;
    JobLane statisticsLane_;
    JobLane pictureLane_;
};

} // namespace graft
