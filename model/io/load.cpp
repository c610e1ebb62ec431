#include "model/io/load.h"

#include "model/graph/error.h"
#include "model/io/external_data.h"
#include "model/io/onnx_codec.h"

#include <QFileInfo>

namespace graft {
namespace {

/// What the first bytes suggest that a file is instead of a model, or nothing.
QString lookalike(std::string_view head) {
    const std::string_view tag = head.size() >= 8 ? head.substr(4, 4) : std::string_view();
    if (head.starts_with("version https://git-lfs"))
        return Tr::tr("a Git LFS pointer; fetch the real file with 'git lfs pull'");
    if (head.starts_with("<!") || head.starts_with("<html") || head.starts_with("<?xml"))
        return Tr::tr("a web page or XML; the download may have failed");
    if (head.starts_with("PK\x03\x04"))
        return Tr::tr("a ZIP archive, such as a PyTorch checkpoint");
    if (tag == "TFL3")
        return Tr::tr("a TensorFlow Lite model");
    if (tag == "ORTM")
        return Tr::tr("a model in ONNX Runtime's own .ort format");
    if (head.size() > 9 && head.substr(8, 2) == "{\"" && head[7] == '\0')
        return Tr::tr("a safetensors file, which holds weights but no graph");
    if (head.starts_with("{"))
        return Tr::tr("JSON text");
    return {};
}

Error notAModel(const QString& origin, std::string_view head) {
    const QString kind = lookalike(head);
    return kind.isEmpty() ? Error(Tr::tr("%1 is not an ONNX model."), origin)
                          : Error(Tr::tr("%1 is not an ONNX model: it looks like %2."), origin, kind);
}

/// Models begin with their IR version, a small number, and go on with a field that holds text or a message.
bool beginsLikeModel(std::string_view head) {
    return head.front() == '\x08' && (head.size() < 3 || (head[1] > 0 && head[1] < 64 && (head[2] & 7) != 1));
}

Model decodeOrExplain(WireSource& source, const QString& origin) {
    if (source.size() == 0)
        throw Error(Tr::tr("%1 is empty."), origin);
    const std::string head = source.read(0, std::min<uint64_t>(source.size(), 64));
    try {
        Model model = decodeModel(source);
        if (model.graph)
            return model;
        if (beginsLikeModel(head))
            throw Error(Tr::tr("%1 holds no graph: it is cut off, or is not an ONNX model."), origin);
    } catch (const WireError& error) {
        if (error.cause == WireError::Cause::TooDeep)
            throw Error(Tr::tr("%1 nests its subgraphs or types too deeply, at byte %2."), origin, error.position);
        if (beginsLikeModel(head) && error.cause == WireError::Cause::CutOff) {
            throw Error(
                Tr::tr("%1 is cut off: it ends after %2 bytes, in the middle of the part that starts at byte %3."),
                origin, source.size(), error.position);
        }
        if (beginsLikeModel(head))
            throw Error(Tr::tr("%1 is damaged at byte %2, or is not an ONNX model."), origin, error.position);
    }
    throw notAModel(origin, head);
}

} // namespace

Model loadModel(const QString& path, const LoadOptions& options) {
    const auto file = SourceFile::open(path);
    WireSource source(file, file->size() <= options.eagerFileBytes ? UINT64_MAX : options.lazyTensorBytes);
    return attachExternalData(decodeOrExplain(source, path), path, options.lazyTensorBytes);
}

Model loadModelFromBytes(std::string_view bytes, const QString& origin) {
    WireSource source(bytes);
    return decodeOrExplain(source, origin);
}

} // namespace graft
