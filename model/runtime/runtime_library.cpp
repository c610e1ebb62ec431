#include "model/runtime/runtime_library.h"

#include "model/base/error.h"

#include <QDir>

namespace graft {
namespace {

/// From an environment's root down to the library, each place in which a user may stop.
QStringList foldersToSearch(const QDir& folder) {
    QStringList folders;
    for (const QString& python : QDir(folder.filePath("lib")).entryList({"python*"}, QDir::Dirs))
        folders << folder.filePath("lib/" + python + "/site-packages/onnxruntime/capi");
    for (const char* below : {"site-packages/onnxruntime/capi", "onnxruntime/capi", "capi", "lib", "."})
        folders << folder.filePath(below);
    return folders;
}

} // namespace

QString findRuntimeLibrary(const QString& path) {
    const QFileInfo given(path);
    if (!given.exists())
        throw Error(Tr::tr("The file %1 does not exist."), path);
    // The interpreter of a virtual environment is a link that leads out of it, so links are not followed.
    const bool isInterpreter = given.isFile() && given.fileName().startsWith(u"python");
    if (given.isFile() && !isInterpreter)
        return given.absoluteFilePath();

    const QDir root(isInterpreter ? given.absolutePath() + "/.." : given.absoluteFilePath());
    for (const QString& folder : foldersToSearch(root)) {
        const QFileInfoList found =
            QDir(folder).entryInfoList({"libonnxruntime.so*", "libonnxruntime.*dylib"}, QDir::Files);
        if (!found.isEmpty())
            return QDir::cleanPath(found.first().absoluteFilePath());
    }
    throw Error(Tr::tr("%1 has no ONNX Runtime library. Choose a Python environment in which onnxruntime is installed, "
                       "or the file libonnxruntime.so."),
                path);
}

} // namespace graft
