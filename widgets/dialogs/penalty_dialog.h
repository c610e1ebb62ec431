#pragma once

#include "model/losses/loss_settings.h"
#include "widgets/dialogs/step_dialog.h"

class QComboBox;

namespace graft {

class PenaltyTable;

class PenaltyDialog : public StepDialog {
    Q_OBJECT

public:
    PenaltyDialog(Document& document, QWidget* parent);

signals:
    /// The model has no loss yet, and the user wants to add one with these penalties.
    void lossRequested(const graft::Penalties& penalties);

protected:
    Step step() const override;

private:
    std::vector<std::string> losses_;
    QComboBox* loss_;
    PenaltyTable* table_;
};

} // namespace graft
