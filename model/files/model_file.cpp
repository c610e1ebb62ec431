#include "model/files/model_file.h"

#include "model/base/limits.h"
#include "model/base/logging.h"
#include "model/diff/model_diff.h"
#include "model/graph/fragment.h"
#include "model/graph/traversal.h"
#include "model/io/atomic_file.h"
#include "model/io/external_data.h"
#include "model/io/onnx_codec.h"
#include "model/io/other_formats.h"
#include "model/io/text_encoding.h"
#include "model/runtime/protocol.h"

#include <QFileInfo>
#include <QStringConverter>

namespace graft {
namespace {

using protocol::TextForm;

/// As ONNX's own library has them.
constexpr auto textSuffixes = std::to_array<std::pair<const char*, TextForm>>({{"onnxtxt", TextForm::Syntax},
                                                                               {"onnxtext", TextForm::Syntax},
                                                                               {"json", TextForm::Json},
                                                                               {"onnxjson", TextForm::Json},
                                                                               {"textproto", TextForm::Textproto},
                                                                               {"txtpb", TextForm::Textproto},
                                                                               {"prototxt", TextForm::Textproto},
                                                                               {"pbtxt", TextForm::Textproto}});

std::optional<TextForm> textFormOf(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    const auto* found =
        std::ranges::find(textSuffixes, suffix, [](const auto& entry) { return toQString(entry.first); });
    return found == textSuffixes.end() ? std::nullopt : std::optional(found->second);
}

Model parseAs(TextForm form, const std::string& text, const QString& origin, const Job& job) {
    std::string bytes;
    try {
        bytes = job.helpers.runtime.call(protocol::ParseRequest{text, form}, job.task, checkTimeout);
    } catch (const Error& error) {
        throw Error(Tr::tr("%1 cannot be read as ONNX text. %2"), origin, toSingleLine(error.what(), 400));
    }
    return loadModelFromBytes(bytes, origin);
}

Model openTextModel(TextForm form, const QString& path, const Job& job) {
    if (std::cmp_greater(QFileInfo(path).size(), limits::textFileBytes))
        throw Error(Tr::tr("%1 exceeds the limit of %2 for a model in a text format."), path,
                    byteSizeText(limits::textFileBytes));
    std::string text = readFileBytes(path);
    // Without a byte-order mark the parser gets the very bytes, since names and strings in a model need not be UTF-8.
    if (QStringConverter::encodingForData(text))
        text = readTextFile(path);
    try {
        return parseAs(form, text, path, job);
    } catch (const Error&) {
        // A fault in the right form deserves the parser's message, with its line.
        const QString kind = detectOtherFormat(std::string_view(text).substr(0, 256));
        const char* const sample =
            form == TextForm::Json ? "{" : (form == TextForm::Syntax ? "<ir_version" : "ir_version");
        if (kind.isEmpty() || kind == detectOtherFormat(sample))
            throw;
        throw Error(Tr::tr("%1 is not an ONNX model: it looks like %2."), path, kind);
    }
}

Model withEmbeddedWeights(const Model& model) {
    return mapTensors(model, [](const TensorPtr& tensor) {
        if (!tensor->missingReason.isEmpty())
            throw Error(tensor->missingReason);
        if (!tensor->isExternal)
            return tensor;
        Tensor copy = *tensor;
        copy.embed();
        return share(std::move(copy));
    });
}

struct PrintedModel {
    std::string text;
    /// Whether it reads back to the very same bytes.
    bool isExact = false;
};

PrintedModel printedAs(TextForm form, const Model& model, const QString& path, const Job& job) {
    const auto requireSize = [&](uint64_t size, uint64_t limit) {
        if (size > limit)
            throw Error(Tr::tr("%1 exceeds the limit of %2 for a model in a text format."), path, byteSizeText(limit));
    };
    const EncodedMessage message = encodeModel(model);
    requireSize(message.size(), limits::printedModelBytes);
    requireReadable(model, path);
    const std::string bytes = message.flattened();
    QString fault;
    // The fewest digits that keep every number: those of a hand-written model, of a float, of a double.
    for (const int digits : form == TextForm::Syntax ? std::vector{6, 9, 17} : std::vector{17}) {
        std::string text;
        try {
            text = job.helpers.runtime.call(protocol::PrintRequest{bytes, form, digits}, job.task, checkTimeout);
        } catch (const Error& error) {
            fault = error.message();
            break;
        }
        requireSize(text.size(), limits::textFileBytes);
        Model read;
        try {
            read = parseAs(form, text, path, job);
        } catch (const Error& error) {
            qCWarning(lcFiles, "The text for %s does not read back: %s", qUtf8Printable(path), error.what());
            fault = Tr::tr("ONNX could not read the text again.");
            continue;
        }
        const bool isExact = encodeModel(read).flattened() == bytes;
        const ModelDiff diff = isExact ? ModelDiff() : diffModels(model, read, job.task);
        if (diff.isIdentical())
            return {std::move(text), isExact};
        fault = formatMessage(Tr::tr("'%1' would change."), toSingleLine(diff.entries.front().name));
    }
    throw Error(Tr::tr("Cannot write %1: this format cannot hold the model exactly, so save it as .onnx. %2"), path,
                fault);
}

} // namespace

QString modelFilePatterns() {
    QString patterns = "*.onnx";
    for (const auto& [suffix, form] : textSuffixes)
        patterns += " *." + toQString(suffix);
    return patterns;
}

bool isTextModelPath(const QString& path) {
    return textFormOf(path).has_value();
}

Model openModel(const QString& path, const Job& job, const LoadOptions& options) {
    if (path == untitledModelPath)
        return emptyModel();
    qCInfo(lcFiles, "Opening %s", qUtf8Printable(path));
    const std::optional<TextForm> form = textFormOf(path);
    if (!form && path.startsWith(u':'))
        return loadModelFromBytes(readFileBytes(path), path);
    return form ? attachExternalData(openTextModel(*form, path, job), path, options) : loadModel(path, options);
}

QStringList writeModel(const Model& model, const QString& path, const SaveOptions& options, const Job& job) {
    const std::optional<TextForm> form = textFormOf(path);
    if (!form)
        return saveModel(model, path, options, job.task);
    if (options.externalData)
        throw Error(Tr::tr("Cannot write %1: only an .onnx file gets a data file."), path);
    const PrintedModel printed = printedAs(*form, withEmbeddedWeights(model), path, job);
    writeFileAtomically(path, QByteArray::fromStdString(printed.text));
    if (printed.isExact)
        return {};
    return {Tr::tr(
        "This format keeps the graph and the weights, but may leave out doc strings, metadata and unknown fields.")};
}

void requireTextForm(const Model& model, const QString& path, const Job& job) {
    if (const std::optional<TextForm> form = textFormOf(path))
        printedAs(*form, withEmbeddedWeights(model), path, job);
}

Model parseModelText(const std::string& text, const QString& origin, const Job& job) {
    return parseAs(TextForm::Syntax, text, origin, job);
}

} // namespace graft
