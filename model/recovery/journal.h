#pragma once

#include "model/recovery/store.h"

#include <QFile>
#include <QThreadPool>

#include <atomic>

namespace graft::recovery {

/// Keeps a document's history on disk as it grows, until it is destroyed. The writing is done on threads of its own;
/// a call waits for them only as long as a line takes, and not for weights.
class Journal {
public:
    /// May be called on any thread.
    using FailureHandler = std::function<void(const QString& message)>;

    struct Start {
        /// The model before the first step of the history.
        ModelPtr base;
        /// To go on with a leftover: its folder and log, and how many of the logged steps `base` already has.
        std::shared_ptr<Store> store{};
        Log log{};
        int skippedSteps = 0;
    };

    /// A new one, under `root`, for a model that was read from `files`.
    Journal(const QString& root, ModelPtr base, const FileStamps& files, bool allowsOutsideData, FailureHandler failed);
    Journal(Start start, FailureHandler failed);
    Journal(const Journal&) = delete;
    Journal& operator=(const Journal&) = delete;
    /// Removes the folder: the document was closed on purpose.
    ~Journal();

    // Positions and indexes are those of the document's history.
    void noteStep(int position, const Step& step);
    void noteIndex(int index);
    void noteSave(Anchor anchor);

    /// Whether all that was noted would survive a crash.
    bool isUpToDate() const { return unwritten_ == 0; }

private:
    void append(const QJsonObject& line, const std::function<void()>& writeSideFiles = {});
    void post(const std::function<void()>& work);
    void keepBaseIfNeeded();

    ModelPtr base_;
    Log log_;
    int skippedSteps_ = 0;
    bool isKeepingBase_ = false;
    FailureHandler failed_;
    Task task_;
    std::atomic<int> unwritten_ = 0;

    // For the threads alone.
    std::shared_ptr<Store> store_;
    QFile file_;
    /// A log with a gap would restore a history that never was, so nothing follows a failure.
    bool isBroken_ = false;

    QThreadPool writer_;
    /// For what no line waits for.
    QThreadPool copier_;
};

} // namespace graft::recovery
