#pragma once

#include "model/training/train_monitor.h"

#include <QFrame>

#include <array>

class QLabel;

namespace graft {

/// The accuracy and the loss before a training, beside those after it.
class OutcomeTable : public QFrame {
    Q_OBJECT

public:
    OutcomeTable();

    void setComparison(const BeforeAndAfter& comparison);

private:
    /// The name, the number before, and the number after.
    using Row = std::array<QLabel*, 3>;

    QLabel* title_;
    Row accuracy_{};
    Row loss_{};
};

} // namespace graft
