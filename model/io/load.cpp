#include "model/io/load.h"

#include "model/base/error.h"
#include "model/base/limits.h"
#include "model/base/logging.h"
#include "model/graph/traversal.h"
#include "model/io/external_data.h"
#include "model/io/onnx_codec.h"
#include "model/io/other_formats.h"

#include <QFileInfo>

namespace graft {
namespace {

void refuseLongNamesAndShapes(const Model& model, const QString& origin) {
    const auto checkName = [&](std::string_view name) {
        if (name.size() > limits::nameBytes)
            throw Error(Tr::tr("In %1, the name '%2' exceeds the limit of %3 bytes."), origin,
                        toSingleLine(name.substr(0, 40)), limits::nameBytes);
    };
    const auto checkRank = [&](std::string_view name, size_t rank) {
        checkName(name);
        if (rank > limits::rank)
            throw Error(Tr::tr("In %1, '%2' exceeds the limit of %3 dimensions."), origin, toSingleLine(name),
                        limits::rank);
    };
    const auto checkDeclaration = [&](const ValueInfo& value) {
        checkRank(value.name, value.type.shape ? value.type.shape->size() : 0);
        for (size_t axis = 0; value.type.shape && axis < value.type.shape->size(); ++axis)
            checkName((*value.type.shape)[axis].name);
    };
    forEachGraph(model, [&](const GraphSite& site) {
        const Graph& graph = *site.graph;
        std::ranges::for_each(graph.inputs, checkDeclaration);
        std::ranges::for_each(graph.outputs, checkDeclaration);
        for (const auto& value : graph.valueInfo)
            checkDeclaration(*value);
        for (const TensorPtr& tensor : graph.initializers)
            checkRank(tensor->name, tensor->dims.size());
        for (const NodePtr& node : graph.nodes) {
            for (const std::string* name : {&node->name, &node->opType, &node->domain})
                checkName(*name);
            std::ranges::for_each(node->inputs, checkName);
            std::ranges::for_each(node->outputs, checkName);
            for (const Attribute& attribute : node->attributes) {
                const auto* tensor = std::get_if<TensorPtr>(&attribute.value);
                checkRank(attribute.name, tensor ? (*tensor)->dims.size() : 0);
            }
        }
    });
}

void throwIfPastALimit(const WireError& error, const QString& origin) {
    if (error.cause == WireError::Cause::TooDeep)
        throw Error(Tr::tr("%1 nests its subgraphs or types too deeply, at byte %2."), origin, error.position);
    if (error.cause == WireError::Cause::TooManyNodes)
        throw Error(Tr::tr("%1 exceeds the limit of %2 nodes."), origin, limits::nodes);
    if (error.cause == WireError::Cause::TooManyParts)
        throw Error(Tr::tr("%1 exceeds the limit of %2 protobuf messages, at byte %3."), origin, limits::messages,
                    error.position);
}

Error notAModel(const QString& origin, std::string_view head) {
    const QString kind = detectOtherFormat(head);
    return kind.isEmpty() ? Error(Tr::tr("%1 is not an ONNX model."), origin)
                          : Error(Tr::tr("%1 is not an ONNX model: it looks like %2."), origin, kind);
}

/// Models begin with their IR version, a small number, and go on with a field that holds text or a message.
bool beginsLikeModel(std::string_view head) {
    return head.front() == '\x08' && (head.size() < 3 || (head[1] > 0 && head[1] < 64 && (head[2] & 7) != 1)) &&
           detectOtherFormat(head).isEmpty();
}

Model decodeOrExplain(WireSource& source, const QString& origin) {
    if (source.size() == 0)
        throw Error(Tr::tr("%1 is empty."), origin);
    const std::string head = source.read(0, std::min<uint64_t>(source.size(), 256));
    try {
        Model model = decodeModel(source);
        if (model.graph) {
            refuseLongNamesAndShapes(model, origin);
            return model;
        }
        if (beginsLikeModel(head))
            throw Error(Tr::tr("%1 holds no graph. It is truncated, or is not an ONNX model."), origin);
    } catch (const WireError& error) {
        throwIfPastALimit(error, origin);
        if (beginsLikeModel(head) && error.cause == WireError::Cause::CutOff) {
            throw Error(
                Tr::tr("%1 is truncated: it ends after %2 bytes, in the middle of the part that starts at byte %3."),
                origin, source.size(), error.position);
        }
        if (beginsLikeModel(head))
            throw Error(Tr::tr("%1 is damaged at byte %2, or is not an ONNX model."), origin, error.position);
    }
    throw notAModel(origin, head);
}

} // namespace

Model loadModel(const QString& path, const LoadOptions& options) {
    for (int attemptsLeft = 3;; --attemptsLeft) {
        const auto file = SourceFile::open(path);
        WireSource source(file, file->size() <= options.eagerFileBytes ? UINT64_MAX : options.lazyTensorBytes);
        Model model = attachExternalData(decodeOrExplain(source, path), path, options);
        // A model that was replaced meanwhile may have been paired with its successor's compacted data.
        if (file->isAt(path) || attemptsLeft == 0)
            return model;
    }
}

std::optional<Model> modelWithoutReadingWeights(const QString& path) {
    try {
        return loadModel(path, {.eagerFileBytes = 0});
    } catch (const Error& error) {
        qCDebug(lcFiles, "No model was read from %s: %s", qUtf8Printable(path), error.what());
        return std::nullopt;
    }
}

void requireReadable(const Model& model, const QString& path) {
    // No limit counts the bytes of weights.
    const Blob standIn(std::string(sizeof(double), '\0'));
    const Model light = mapTensors(model, [&](const TensorPtr& tensor) {
        if (tensor->data.size() <= standIn.size())
            return tensor;
        Tensor copy = *tensor;
        copy.data = standIn;
        return share(std::move(copy));
    });
    try {
        loadModelFromBytes(encodeModel(light).flattened(), QFileInfo(path).fileName());
    } catch (const Error& error) {
        throw Error(Tr::tr("Cannot write %1: Graft could not open it again. %2"), path, error.message());
    }
}

Model loadModelFromBytes(std::string_view bytes, const QString& origin) {
    WireSource source(bytes);
    return decodeOrExplain(source, origin);
}

} // namespace graft
