#include "model/io/other_formats.h"

#include "model/base/text.h"

namespace graft {
namespace {

/// A TensorProto begins with its dimensions, its type, and then its name or its elements.
bool beginsLikeTensor(std::string_view head) {
    while (head.starts_with('\x08')) {
        do
            head.remove_prefix(1);
        while (!head.empty() && (head.front() & 0x80) != 0);
        head.remove_prefix(std::min<size_t>(head.size(), 1));
    }
    return head.size() > 2 && head[0] == '\x10' && head[1] > 0 && head[1] < 32 &&
           std::string_view("\x22\x2a\x32\x3a\x42\x4a\x52\x5a").find(head[2]) != std::string_view::npos;
}

QString textLookalike(std::string_view head) {
    if (head.starts_with("\xef\xbb\xbf"))
        head.remove_prefix(3);
    const QString text = toQString(head).trimmed().toLower();
    if (text.startsWith(u"version https://git-lfs"))
        return Tr::tr("a Git LFS pointer; fetch the real file with 'git lfs pull'");
    if (text.startsWith(u'<') && text.sliced(1).trimmed().startsWith(u"ir_version"))
        return Tr::tr("ONNX's text syntax; give the file the suffix .onnxtxt");
    if (text.startsWith(u"ir_version"))
        return Tr::tr("ONNX's textproto form; give the file the suffix .textproto");
    if (text.startsWith(u"<!") || text.startsWith(u"<h") || text.startsWith(u"<?xml"))
        return Tr::tr("an HTML page or XML; the download may have failed");
    if (text.startsWith(u'{'))
        return Tr::tr("JSON text; if that is a model, give the file the suffix .json");
    return {};
}

} // namespace

QString detectOtherFormat(std::string_view head) {
    const std::string_view tag = head.size() >= 8 ? head.substr(4, 4) : std::string_view();
    if (head.starts_with("PK\x03\x04") && head.find(".pkl") != std::string_view::npos)
        return Tr::tr("a PyTorch checkpoint; export it with torch.onnx.export");
    if (head.starts_with("PK\x03\x04"))
        return Tr::tr("a ZIP archive, such as a PyTorch checkpoint");
    if (head.size() > 1 && head[0] == '\x80' && head[1] >= 2 && head[1] <= 5)
        return Tr::tr("a Python pickle, such as an older PyTorch checkpoint");
    if (tag == "TFL3")
        return Tr::tr("a TensorFlow Lite (TFLite) model");
    if (tag == "ORTM")
        return Tr::tr("a model in ONNX Runtime's own .ort format");
    if (head.size() > 9 && head.substr(8, 2) == "{\"" && head[7] == '\0')
        return Tr::tr("a safetensors file, which holds weights but no graph");
    if (head.starts_with("GGUF"))
        return Tr::tr("a GGUF file, which holds weights but no graph");
    if (head.starts_with("\x89HDF"))
        return Tr::tr("an HDF5 file, such as a Keras model");
    if (head.starts_with("\x1f\x8b"))
        return Tr::tr("a gzip archive; unpack it first");
    if (head.starts_with("\x93NUMPY") || beginsLikeTensor(head))
        return Tr::tr("a single tensor, which can be used as a model's input");
    return textLookalike(head);
}

} // namespace graft
