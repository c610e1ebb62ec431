#include "model/runtime/skeleton.h"

#include "model/graph/calls.h"
#include "model/graph/traversal.h"
#include "model/io/onnx_codec.h"
#include "model/io/onnx_fields.h"
#include "model/runtime/overloads.h"

#include <QDir>
#include <QFileInfo>
#include <QTemporaryDir>
#include <QTemporaryFile>

#include <set>

namespace graft {
namespace {

/// Shape inference and ONNX Runtime read shapes and axes only from tensors that are inside the model.
constexpr uint64_t largestInlineBytes = 1024;

TensorPtr embedded(const TensorPtr& tensor) {
    if (!tensor->isExternal)
        return tensor;
    Tensor copy = *tensor;
    copy.embed();
    return share(std::move(copy));
}

bool staysOnDisk(const Tensor& tensor) {
    return tensor.data.isOnDisk() && tensor.hasPackedData() && tensor.data.size() > largestInlineBytes;
}

void moveToPrivateStore(const std::vector<Blob>& blobs, const Task& task) {
    static const QTemporaryDir store(QDir::temp().filePath(QStringLiteral("onnx-graft-XXXXXX")));
    QTemporaryFile file(store.filePath(QStringLiteral("weights")));
    const auto require = [&](bool done) {
        if (!done)
            throw Error(Tr::tr("Cannot copy weights to the temporary folder %1: %2."), QDir::tempPath(),
                        file.errorString());
    };
    require(store.isValid() && file.open());
    for (const Blob& blob : blobs) {
        blob.forEachChunk([&](std::string_view chunk) {
            task.throwIfCancelled();
            require(file.write(chunk.data(), std::ssize(chunk)) == std::ssize(chunk));
        });
    }
    require(file.flush());
    file.setAutoRemove(false);
    const auto copy = SourceFile::open(file.fileName());
    uint64_t offset = 0;
    for (const Blob& blob : blobs) {
        blob.rebind({copy, offset});
        offset += blob.size();
    }
}

/// Graft does not look into an attribute's second value, so the runtime must not either: it could name any file.
void refuseUnreadTensors(const Model& model) {
    namespace f = field::attribute;
    const auto check = [](const Attribute& attribute) {
        for (const RawField& raw : attribute.extras) {
            for (const uint32_t number :
                 {f::tensor, f::graph, f::tensors, f::graphs, f::sparseTensor, f::sparseTensors}) {
                if (raw.number == number)
                    throw Error(Tr::tr("The attribute '%1' holds values that Graft cannot check."),
                                toSingleLine(attribute.name));
            }
        }
    };
    forEachNode(model, [&](const Node& node) { std::ranges::for_each(node.attributes, check); });
    for (const Function& function : model.functions)
        std::ranges::for_each(function.attributeDefaults, check);
}

QString commonFolder(const std::set<QString>& paths) {
    QString folder = QFileInfo(*paths.begin()).path();
    for (const QString& path : paths) {
        while (!QDir(folder).isRoot() && !path.startsWith(folder + u'/'))
            folder = QFileInfo(folder).path();
    }
    return folder;
}

} // namespace

std::string skeletonForChecking(const Model& model) {
    return encodeModel(mapTensors(model,
                                  [](const TensorPtr& tensor) {
                                      if (tensor->isInMemory() &&
                                          (tensor->data.size() <= largestInlineBytes || !tensor->hasPackedData()))
                                          return embedded(tensor);
                                      Tensor copy = *tensor;
                                      copy.setExternalPlace("#left-out", 0);
                                      return share(std::move(copy));
                                  }))
        .flattened();
}

RunnableSkeleton skeletonForRunning(const Model& model, const Task& task) {
    if (const std::optional<CallFault> fault = findCallFault(model))
        throw Error(fault->message);
    refuseUnreadTensors(model);
    std::vector<Blob> unreachable;
    forEachTensor(model, [&](const Tensor& tensor) {
        if (!tensor.missingReason.isEmpty())
            throw Error(tensor.missingReason);
        if (const auto file = tensor.data.place().file; staysOnDisk(tensor) && !file->isAt(file->path()))
            unreachable.push_back(tensor.data);
    });
    if (!unreachable.empty())
        moveToPrivateStore(unreachable, task);

    // The places are read once, since a save on another thread may rebind them meanwhile.
    std::vector<FilePlace> places;
    std::set<QString> paths;
    forEachTensor(model, [&](const Tensor& tensor) {
        if (staysOnDisk(tensor))
            paths.insert(places.emplace_back(tensor.data.place()).file->path());
    });
    const QString folder = paths.empty() ? QString() : commonFolder(paths);
    auto place = places.begin();
    const EncodedMessage message = encodeModel(mapTensors(withoutOverloads(model), [&](const TensorPtr& tensor) {
        if (!staysOnDisk(*tensor))
            return embedded(tensor);
        Tensor copy = *tensor;
        copy.setExternalPlace(QFile::encodeName(QDir(folder).relativeFilePath(place->file->path())).toStdString(),
                              place->offset);
        ++place;
        return share(std::move(copy));
    }));
    return {message.flattened(), QFile::encodeName(folder).toStdString()};
}

} // namespace graft
