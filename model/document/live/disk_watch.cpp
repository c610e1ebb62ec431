#include "model/document/live/disk_watch.h"

#include "model/base/text.h"
#include "model/graph/traversal.h"

#include <QDir>

#include <set>

namespace graft {

FileStamps stampsOf(const FileStamp& modelFile, const Model& model) {
    // An export writes all of its files, so a few stand for thousands.
    constexpr size_t maxWatched = 16;
    std::set<QString> paths;
    forEachTensor(model, [&](const Tensor& tensor) {
        const auto file = tensor.data.place().file;
        const std::string* location = tensor.isExternal ? findEntry(tensor.externalEntries, "location") : nullptr;
        if (paths.size() < maxWatched && (file || location))
            paths.insert(file ? file->path() : QFileInfo(modelFile.path).dir().filePath(toQString(*location)));
    });
    paths.erase(QFileInfo(modelFile.path).canonicalFilePath());
    FileStamps files{modelFile};
    for (const QString& path : paths)
        files.push_back(FileStamp::of(path));
    return files;
}

DiskWatch::DiskWatch() {
    debounce_.setSingleShot(true);
    debounce_.setInterval(250);
    const auto wait = [this] {
        if (!debounce_.isActive())
            debounce_.start();
    };
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, wait);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, wait);
    connect(&debounce_, &QTimer::timeout, this, &DiskWatch::onFilesChanged);
}

void DiskWatch::setFiles(FileStamps files) {
    files_ = std::move(files);
    lastSeen_.clear();
    if (const QStringList old = watcher_.files() + watcher_.directories(); !old.isEmpty())
        watcher_.removePaths(old);
    onFilesChanged();
}

void DiskWatch::setPaused(bool paused) {
    if (std::exchange(isPaused_, paused) && !paused)
        debounce_.start();
}

DiskWatch::State DiskWatch::currentState() const {
    if (std::ranges::all_of(files_, &FileStamp::isCurrent))
        return State::Unchanged;
    return QFileInfo::exists(files_.front().path) ? State::Changed : State::Deleted;
}

void DiskWatch::onFilesChanged() {
    if (isPaused_ || files_.empty() || files_.front().path.startsWith(u':'))
        return;
    FileStamps seen;
    for (const FileStamp& file : files_) {
        seen.push_back(FileStamp::of(file.path));
        // A file that is replaced loses its watch, and only its folder tells of the new one.
        for (const QString& path : {file.path, QFileInfo(file.path).path()}) {
            if (QFileInfo::exists(path) && !(watcher_.files() + watcher_.directories()).contains(path))
                watcher_.addPath(path);
        }
    }
    if (std::exchange(lastSeen_, seen) == seen)
        return;
    state_ = currentState();
    emit changed();
}

} // namespace graft
