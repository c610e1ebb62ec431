#pragma once

#include "model/document/job_lane.h"
#include "widgets/dialogs/pass_dialog.h"

class QComboBox;
class QFormLayout;

namespace graft {

/// Reads the other model as soon as it is chosen, and asks what is to feed each of its inputs.
class MergeDialog : public PassDialog {
    Q_OBJECT

public:
    MergeDialog(Document& document, QWidget* parent);

protected:
    Step step() const override;

private:
    void readModel();
    void listInputs(const std::vector<ValueInfo>& inputs);

    QFormLayout* rows_;
    std::vector<std::pair<std::string, QComboBox*>> sources_;
    JobLane lane_;
};

} // namespace graft
