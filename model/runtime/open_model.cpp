#include "model/runtime/open_model.h"

#include "model/io/atomic_file.h"
#include "model/io/load.h"
#include "model/runtime/protocol.h"

#include <QFile>

namespace graft {

bool isTextModelPath(const QString& path) {
    return path.endsWith(u".onnxtxt", Qt::CaseInsensitive);
}

Model openModel(const QString& path, const Job& job) {
    if (!isTextModelPath(path))
        return loadModel(path);
    return parseModelText(readFileBytes(path), path, job);
}

Model parseModelText(const std::string& text, const QString& origin, const Job& job) {
    try {
        return loadModelFromBytes(job.helpers.runtime.call(protocol::ParseRequest{text}, job.task), origin);
    } catch (const Error& error) {
        throw Error(Tr::tr("%1 cannot be read as ONNX text. %2"), origin, error.message());
    }
}

} // namespace graft
