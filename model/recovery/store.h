#pragma once

#include "model/recovery/log.h"

#include <QLockFile>

namespace graft::recovery {

/// One document's folder of recovery files. Whoever holds this object has it locked against other instances.
class Store {
public:
    /// A new one under `root`. Throws if it cannot be made.
    static std::shared_ptr<Store> create(const QString& root);
    /// Null if a running Graft has it.
    static std::shared_ptr<Store> claim(const QString& folder);

    QString path(const QString& name) const { return folder_ + u'/' + name; }
    QString logPath() const { return path("log.jsonl"); }
    /// A copy of the model after so many steps. It is whole if it exists.
    QString basePath(int steps) const { return path(formatMessage("base-%1.onnx", steps)); }

    void remove();

private:
    explicit Store(const QString& folder);

    QString folder_;
    QLockFile lock_;
};

/// What a Graft that is no longer running has left of a document.
struct RecoveredDocument {
    std::shared_ptr<Store> store;
    Log log{};
    QDateTime time{};
    /// Why the log cannot be read; empty if it can.
    QString fault{};
};

/// The newest first. It removes the folders that hold nothing unsaved.
std::vector<RecoveredDocument> claimRecoveredDocuments(const QString& root);

} // namespace graft::recovery
