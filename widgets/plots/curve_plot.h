#pragma once

#include <QWidget>

class QCustomPlot;

namespace graft {

/// Curves over the epochs, or over other numbers, in the theme's colors.
class CurvePlot : public QWidget {
    Q_OBJECT

public:
    struct Curve {
        /// Empty for a curve of an earlier run, which is faint.
        QString name;
        QVector<double> values;
        /// In epochs. Empty for 1, 2, 3…
        QVector<double> positions{};
        bool isScattered = false;
    };

    explicit CurvePlot(const QString& title);

    /// The scale is logarithmic if they are positive and span a wide range.
    void setCurves(std::vector<Curve> curves);
    /// One curve over these numbers, without a legend.
    void setFunction(const QString& abscissa, QVector<double> arguments, QVector<double> values);
    /// Curves over 1, 2, 3… of something else than epochs, on a linear scale.
    void setSeries(const QString& abscissa, const QString& ordinate, std::vector<Curve> curves);
    int plottedCurves() const;

    QSize minimumSizeHint() const override { return {220, 130}; }

protected:
    void changeEvent(QEvent* event) override;

private:
    void draw();

    std::vector<Curve> curves_;
    /// These are empty for epochs.
    QString abscissa_;
    QString ordinate_;
    QVector<double> arguments_;
    /// Made on first use, to keep it out of the start-up.
    QCustomPlot* plot_ = nullptr;
};

} // namespace graft
