#pragma once

#include "model/document/job_lane.h"
#include "model/inspect/tensor_view.h"

#include <QWidget>

class QLabel;
class QTableView;
class QTabWidget;
class QVBoxLayout;

namespace graft {

class ElementModel;
class HeatMapPlot;
class HistogramPlot;
class SliceBar;

/// Any tensor as a table that can be sliced, with its statistics and pictures.
class TensorBrowser : public QWidget {
    Q_OBJECT

public:
    TensorBrowser();

    /// An empty optional clears the browser.
    void setView(std::optional<TensorView> view);
    /// A further tab, which comes to the front. The bar that chooses a slice is hidden beside it.
    void addPage(QWidget* page, const QString& title);
    ElementModel& elements() const { return *elements_; }

    /// That of the table's current cell; empty if there is none.
    Sizes currentPlace() const;

signals:
    void failed(const QString& message);

private:
    QWidget* createTable();
    void showSlice();
    void showStatistics(const ValueStatistics& statistics);

    std::optional<TensorView> view_;
    QVBoxLayout* layout_;
    QLabel* statistics_;
    SliceBar* slicer_ = nullptr;
    QTabWidget* pages_;
    ElementModel* elements_;
    QTableView* table_ = nullptr;
    HistogramPlot* histogram_;
    HeatMapPlot* heatMap_;
    HeatMapPlot* kernels_;
    JobLane statisticsLane_;
    JobLane pictureLane_;
};

} // namespace graft
