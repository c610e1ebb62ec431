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

    /// The stamps of the files as the document last read or wrote them.
    const FileStamps& files() const { return files_; }
    void setFiles(FileStamps files);
    /// Pause the watch while Graft itself writes the files.
    void setPaused(bool paused);

    /// Checks the file system now, whereas state() changes only after a notification.
    State currentState() const;
    State state() const { return state_; }

signals:
    /// Also emitted when an already changed file changes again.
    void changed();

private:
    void onFilesChanged();

    FileStamps files_;
    FileStamps lastSeen_;
    State state_ = State::Unchanged;
    bool isPaused_ = false;
    QFileSystemWatcher watcher_;
    QTimer debounce_;
};

} // namespace graft
