#pragma once

#include "model/document/job_lane.h"
#include "widgets/common/text_viewer.h"

namespace graft {

/// Shows the log file as plain text, for the user to read or to copy into a bug report.
class LogWindow : public TextViewer {
    Q_OBJECT

public:
    /// `path` is empty if no log is being written.
    LogWindow(const QString& path, QWidget* parent);

private:
    JobLane readLane_;
};

} // namespace graft
