#pragma once

#include <QTimer>
#include <QWidget>

#include <optional>

class QLabel;

class QSlider;

namespace graft {

class ElidedLabel;
class NumberField;

/// One term in the Loss panel: its name, value and share of the gradient, and a slider for its factor.
class TermRow : public QWidget {
    Q_OBJECT

public:
    TermRow(const QString& name, bool canBeEdited);

    void showNumbers(double factor, std::optional<double> value, std::optional<double> gradientShare);

signals:
    /// While the slider moves.
    void factorTried(double factor);
    /// Once for each drag, run of key presses, or typed number.
    void factorChosen(double factor);
    void editRequested();
    void removalRequested();

private:
    class ShareBar;

    void onSliderMoved(int position);
    void onNumberTyped();

    QSlider* slider_;
    NumberField* factor_;
    QLabel* value_;
    ElidedLabel* share_;
    ShareBar* shareBar_;
    /// What the slider has been moved to, until that is chosen.
    std::optional<double> tried_;
    QTimer pause_;
};

} // namespace graft
