#pragma once

#include "model/losses/loss_settings.h"
#include "model/losses/loss_target.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace graft {

class NumberField;

/// The score with its formula, its own options and the reduction. What does not apply is grayed out, with the reason.
class ScoreForm : public QWidget {
    Q_OBJECT

public:
    ScoreForm();

    /// Chooses the suggestion, unless the user has chosen a score that fits the target.
    void setTarget(const LossTarget& target, Score suggestion, int64_t classAxis);
    /// The reduction of the loss that this term is added to, if any. It replaces the default reduction.
    void setInheritedReduction(std::optional<Reduction> reduction);
    /// Affects only the formula that is shown.
    void setWeighted(bool isWeighted);
    /// Throws for a field that holds no number.
    void fill(LossSettings& settings) const;

signals:
    void changed();

private:
    /// An option that one score alone uses.
    struct Parameter {
        Score score;
        QWidget* field;
        QLabel* caption;
        QLabel* hint;
        QString meaning;
    };

    void addParameter(Score score, const QString& caption, QWidget* field, const QString& meaning);
    Score score() const;
    Reduction reduction() const;
    QString formulaText() const;
    void onScoreChanged();

    QFormLayout* rows_;
    QComboBox* score_;
    QLabel* purpose_;
    QLabel* formula_;
    QComboBox* reduction_;
    NumberField* l1Weight_;
    NumberField* l2Weight_;
    NumberField* delta_;
    NumberField* eps_;
    QSpinBox* axis_;
    std::vector<Parameter> parameters_;
    QStringList exclusions_;
    bool isWeighted_ = false;
    bool isScoreChosen_ = false;
    bool isReductionChosen_ = false;
    std::optional<Reduction> inheritedReduction_;
    int suggestedAxis_ = -1;
    /// Whether the target has axes besides samples and classes. The step must then name the class axis.
    bool hasMoreAxes_ = false;
};

} // namespace graft
