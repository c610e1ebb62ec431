#pragma once

#include "model/losses/change_term.h"
#include "widgets/dialogs/step_dialog.h"

class QComboBox;
class QTabWidget;

namespace graft {

class DocumentDialogs;
class FormulaField;
class LossOutlook;
class PenaltyTable;

/// Adds penalties to a loss, or edits one as a formula. It stands beside the graph, so open it as a tool window.
class PenaltyDialog : public StepDialog {
    Q_OBJECT

public:
    PenaltyDialog(Document& document, const std::optional<TermRef>& edited, QWidget* parent);

signals:
    /// The model has no loss yet, and the user wants to add one with these penalties.
    void lossRequested(const graft::Penalties& penalties);

protected:
    Step step() const override;
    void onPreview(const AppliedStep* step, const FormulaError* fault) override;

private:
    QWidget* createTablePage();
    QWidget* createFormulaPage();
    QWidget* createLossChoice();

    std::optional<TermRef> edited_;
    std::vector<std::string> losses_;
    QComboBox* loss_;
    QTabWidget* pages_;
    PenaltyTable* table_;
    FormulaField* formula_;
    LossOutlook* outlook_;
};

/// If the model has no loss, the dialog leads on to the one that adds it.
void openPenaltyDialog(DocumentDialogs& dialogs);

} // namespace graft
