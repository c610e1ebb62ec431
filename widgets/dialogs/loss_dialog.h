#pragma once

#include "model/losses/change_term.h"
#include "widgets/dialogs/step_dialog.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QTabWidget;

namespace graft {

class LossOutlook;
class NumberField;
class PenaltyTable;
class ScoreForm;

/// Adds a loss, or edits one of its data terms. It stands beside the graph, so open it as a tool window.
class LossDialog : public StepDialog {
    Q_OBJECT

public:
    /// `penalties` start out checked.
    LossDialog(Document& document, const Penalties& penalties, QWidget* parent);
    LossDialog(Document& document, const TermRef& edited, QWidget* parent);

    void useTeacher(const QString& path);
    /// Does nothing if the model has no loss.
    void addToFirstLoss();

protected:
    Step step() const override;
    void onPreview(const AppliedStep* step, const FormulaError* fault) override;

private:
    LossDialog(Document& document, const Penalties& penalties, const std::optional<TermRef>& edited, QWidget* parent);

    LossSettings settings() const;
    void showEditedTerm(const LossSettings& settings);
    QWidget* createOptionsPage();
    void findCandidates();
    void listCandidates();
    void onTargetChanged();
    void onOptionsChanged();

    std::optional<TermRef> edited_;
    /// The outputs, and the intermediate value that was selected.
    std::vector<std::string> candidates_;
    std::vector<std::string> losses_;
    bool isTargetChosen_ = false;

    QComboBox* output_;
    QLabel* outputType_;
    QTabWidget* pages_;
    ScoreForm* score_;
    LossOutlook* outlook_;
    PenaltyTable* penalties_;
    QLineEdit* lossName_;
    QLineEdit* labelName_;
    QCheckBox* isWeighted_;
    QLineEdit* weightName_;
    QCheckBox* keepOutputs_;
    QComboBox* addTo_;
    NumberField* scale_;
};

} // namespace graft
