#pragma once

#include "model/graph/histogram.h"

#include <QWidget>

class QCPBars;
class QCustomPlot;

namespace graft {

/// A histogram in the theme's colors.
class HistogramPlot : public QWidget {
    Q_OBJECT

public:
    explicit HistogramPlot(QWidget* parent = nullptr);

    void setHistogram(const Histogram& histogram);
    /// The sum of the bars that are drawn.
    double plottedCount() const;

    QSize sizeHint() const override { return {240, 120}; }
    QSize minimumSizeHint() const override { return {120, 84}; }

protected:
    void changeEvent(QEvent* event) override;

private:
    void createPlot();
    void applyColors();

    /// Made on first use, to keep it out of the start-up.
    QCustomPlot* plot_ = nullptr;
    QCPBars* bars_ = nullptr;
};

} // namespace graft
