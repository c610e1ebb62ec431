#pragma once

#include "widgets/dialogs/step_dialog.h"

class QLabel;
class QListWidget;
class QVBoxLayout;

namespace graft {

class OptionsForm;

/// Lists the registered rewrites, each with a form made from its options.
class RewriteDialog : public StepDialog {
    Q_OBJECT

public:
    RewriteDialog(Document& document, QWidget* parent);

protected:
    Step step() const override;

private:
    void followChoice();

    std::vector<const Pass*> passes_;
    QListWidget* list_;
    QLabel* name_;
    QLabel* summary_;
    QVBoxLayout* details_;
    OptionsForm* options_ = nullptr;
};

} // namespace graft
