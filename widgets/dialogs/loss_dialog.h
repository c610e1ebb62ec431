#pragma once

#include "model/losses/loss_settings.h"
#include "widgets/dialogs/step_dialog.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QTabWidget;

namespace graft {

class NumberField;
class PenaltyTable;
class ScoreForm;

class LossDialog : public StepDialog {
    Q_OBJECT

public:
    /// `penalties` start out checked.
    LossDialog(Document& document, const Penalties& penalties, QWidget* parent);

protected:
    Step step() const override;

private:
    QWidget* createOptionsPage();
    void findCandidates();
    void listCandidates();
    void onTargetChanged();
    void onOptionsChanged();

    /// The outputs, and the intermediate value that was selected.
    std::vector<std::string> candidates_;
    std::vector<std::string> losses_;
    bool isTargetChosen_ = false;

    QComboBox* output_;
    QLabel* outputType_;
    QTabWidget* pages_;
    ScoreForm* score_;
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
