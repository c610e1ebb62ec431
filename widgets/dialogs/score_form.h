#pragma once

#include "model/losses/loss_suggestion.h"

#include <QWidget>
#include <map>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace graft {

class Document;
class FormulaField;
class LabelChoice;

/// The score with its formula, its label and those options that it takes. Typing in the formula makes it the score.
class ScoreForm : public QWidget {
    Q_OBJECT

public:
    explicit ScoreForm(Document& document);

    /// Follows the suggestion in all that the user has not chosen.
    void setTarget(const LossTarget& target, const LossSuggestion& suggestion);
    /// All of it then counts as chosen.
    void showSettings(const LossSettings& settings);
    void useTeacher(const QString& path);
    /// The reduction of the loss that this term is added to, if any. It replaces the default reduction.
    void setInheritedReduction(std::optional<Reduction> reduction);
    /// Throws for a field that holds no number.
    void fill(LossSettings& settings) const;
    FormulaField& formulaField() const { return *formula_; }

signals:
    void changed();

private:
    void addOption(ScoreOption option, const char* name, const QString& caption, const QString& hint);
    Score score() const;
    bool applies(ScoreOption option) const;
    ScoreOptions options() const;
    void suggestForTeacher();
    void refresh();

    Document* document_;
    QFormLayout* rows_;
    QComboBox* score_;
    QLabel* purpose_;
    FormulaField* formula_;
    LabelChoice* label_;
    QComboBox* reduction_;
    QSpinBox* axis_;
    std::map<ScoreOption, QLineEdit*> fields_;
    LossTarget target_;
    LossSuggestion suggestion_;
    std::optional<Reduction> inheritedReduction_;
    bool isScoreChosen_ = false;
    bool isLabelChosen_ = false;
    bool isReductionChosen_ = false;
};

} // namespace graft
