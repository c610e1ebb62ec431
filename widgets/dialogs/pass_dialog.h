#pragma once

#include "widgets/dialogs/step_dialog.h"

class QVBoxLayout;

namespace graft {

class OptionsForm;

/// The dialog of any pass, with a form made from its options.
class PassDialog : public StepDialog {
    Q_OBJECT

public:
    /// The form starts with the step's options. Those in `fixed`, and the graph and the node, are not shown.
    PassDialog(Document& document, Step start, const QStringList& fixed, QWidget* parent);

protected:
    Step step() const override;
    OptionsForm& form() const { return *form_; }
    /// Adds a widget below the form.
    void addSection(QWidget* section);

private:
    Step fixedPart_;
    OptionsForm* form_;
    QVBoxLayout* column_;
};

} // namespace graft
