#pragma once

#include "model/graph/model.h"
#include "model/recovery/file_stamp.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace graft {

/// `modelFile`, and the data files that the model at its path refers to.
FileStamps stampsOf(const FileStamp& modelFile, const Model& model);

/// Notices when another program changes or deletes a model's files.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    enum class State { Unchanged, Changed, Deleted };

    DiskWatch();

    /// The versions that the document stands for.
    const FileStamps& files() const { return files_; }
    void setFiles(FileStamps files);
    /// While Graft itself is writing them.
    void setPaused(bool paused);

    /// Asks the file system, and does not wait for news from it.
    State look() const;
    State state() const { return state_; }

signals:
    /// Also when a changed file has changed again.
    void changed();

private:
    void follow();

    FileStamps files_;
    FileStamps lastSeen_;
    State state_ = State::Unchanged;
    bool isPaused_ = false;
    QFileSystemWatcher watcher_;
    QTimer quiet_;
};

} // namespace graft
