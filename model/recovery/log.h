#pragma once

#include "model/passes/pass.h"
#include "model/recovery/file_stamp.h"

// A document's recovery log: one JSON object to a line, only ever appended to. docs/limits.md gives the format.

namespace graft::recovery {

/// A file that holds the model as it is after some steps.
struct Anchor {
    FileStamps files;
    int steps = 0;
    /// A save that had begun. `files` are then those that it was to replace.
    bool isPending = false;
};

struct LoggedStep {
    struct SideFile {
        QString name;
        bool isModel = false;
    };

    /// Without its attachments.
    Step step;
    /// By option.
    std::map<QString, SideFile> sideFiles{};
};

/// What the lines so far add up to.
struct Log {
    QString path;
    /// The document's files, as it last read or wrote them.
    FileStamps files{};
    bool allowsOutsideData = false;
    /// Undone ones included.
    std::vector<LoggedStep> steps{};
    int index = 0;
    /// The index at which the model is as its file has it, or -1.
    int cleanIndex = 0;
    std::vector<Anchor> anchors{};

    /// Throws an Error for a line that makes no sense here.
    void follow(const QJsonObject& line);
    bool hasUnsavedEdits() const { return index != cleanIndex; }
};

QJsonObject openingLine(const FileStamps& files, bool allowsOutsideData);
/// The step replaces those from `position` on.
QJsonObject stepLine(int position, const LoggedStep& step);
QJsonObject indexLine(int index);
QJsonObject anchorLine(const Anchor& anchor);

/// A last line without its end is one that a crash cut off, and is left out. Throws an Error that names the line.
Log parseLog(const QByteArray& bytes);

} // namespace graft::recovery
