#pragma once

#include "model/document/job_lane.h"
#include "widgets/common/text_viewer.h"

namespace graft {

class Document;

/// The selection in ONNX's text syntax, or the whole model if nothing is selected.
class TextDialog : public TextViewer {
    Q_OBJECT

public:
    TextDialog(Document& document, QWidget* parent);

private:
    JobLane lane_;
};

} // namespace graft
