#pragma once

#include "model/inspect/profile.h"

#include <QWidget>

class QCPBars;
class QCustomPlot;

namespace graft {

/// A bar for each of the operators that take the most time.
class OperatorTimePlot : public QWidget {
    Q_OBJECT

public:
    OperatorTimePlot();

    /// The plot hides when `times` is empty.
    void setTimes(const std::vector<Profile::OperatorTime>& times);

protected:
    void changeEvent(QEvent* event) override;

private:
    void applyColors();

    /// Made on first use, to keep it out of the start-up.
    QCustomPlot* plot_ = nullptr;
    QCPBars* bars_ = nullptr;
    QStringList labels_;
};

} // namespace graft
