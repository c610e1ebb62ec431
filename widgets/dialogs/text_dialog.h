#pragma once

#include "model/document/job_lane.h"

#include <QDialog>

namespace graft {

class Document;

/// The selection in ONNX's text syntax, or the whole model if nothing is selected.
class TextDialog : public QDialog {
    Q_OBJECT

public:
    TextDialog(Document& document, QWidget* parent);

private:
    JobLane lane_;
};

} // namespace graft
