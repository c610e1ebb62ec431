#pragma once

#include "widgets/dialogs/pass_dialog.h"

class QSpinBox;

namespace graft {

/// Asks for a size for each named dimension of the inputs.
class FixDimsDialog : public PassDialog {
    Q_OBJECT

public:
    FixDimsDialog(Document& document, QWidget* parent);

protected:
    Step step() const override;

private:
    std::vector<std::pair<std::string, QSpinBox*>> sizes_;
};

} // namespace graft
