#pragma once

#include "widgets/dialogs/step_dialog.h"

class QCheckBox;
class QLabel;
class QListWidget;
class QVBoxLayout;

namespace graft {

class OptionsForm;
class PassList;

/// Applies a rewrite, or a chain of them, with a form made from its options and with the changes on the graph.
class RewriteDialog : public StepDialog {
    Q_OBJECT

public:
    RewriteDialog(Document& document, QWidget* parent);

protected:
    Step step() const override;
    std::vector<Step> steps() const override;

private:
    QWidget* createChain();
    void onPassChosen();
    void onChainChanged();
    void count();

    /// The selected nodes, by their outputs.
    std::vector<std::string> selected_;
    std::vector<Step> chain_;
    PassList* list_;
    QLabel* name_;
    QLabel* summary_;
    QCheckBox* limits_;
    QListWidget* chained_;
    QPushButton* append_;
    QPushButton* remove_;
    QVBoxLayout* details_;
    OptionsForm* options_ = nullptr;
};

} // namespace graft
