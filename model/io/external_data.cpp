#include "model/io/external_data.h"

#include "model/base/error.h"
#include "model/graph/traversal.h"
#include "model/io/paths.h"

#include <QDir>
#include <QFileInfo>

#include <map>
#include <set>

namespace graft {
namespace {

std::optional<uint64_t> byteCountEntry(const Tensor& tensor, std::string_view key) {
    const std::string* text = findEntry(tensor.externalEntries, key);
    if (!text)
        return std::nullopt;
    bool isNumber = false;
    const uint64_t number = toQString(*text).toULongLong(&isNumber);
    if (!isNumber)
        throw Error(Tr::tr("The external data's %1 is '%2', which is not a valid number of bytes."), key,
                    toSingleLine(*text));
    return number;
}

class OutsideError : public Error {
public:
    using Error::Error;
};

class DataFiles {
public:
    DataFiles(const QString& modelPath, bool allowsOutside) : model_(modelPath), allowsOutside_(allowsOutside) {}

    std::shared_ptr<const SourceFile> open(const QString& location) {
        std::shared_ptr<const SourceFile>& file = files_[location];
        if (file)
            return file;
        if (!allowsOutside_ && (QDir::isAbsolutePath(location) || location == u".." || location.startsWith(u"../")))
            refuse(location);
        const QString path = dataFilePath(model_.filePath(), location);
        if (!QFileInfo::exists(path))
            throw Error(Tr::tr("The data file %1 is missing."), toSingleLine(path.toStdString(), 400));
        if (!allowsOutside_ && !isOwn(path))
            refuse(formatMessage(QStringLiteral("%1 → %2"), location, QFileInfo(path).canonicalFilePath()));
        return file = SourceFile::open(path);
    }

private:
    [[noreturn]] static void refuse(const QString& location) {
        throw OutsideError(Tr::tr("The data file %1 is outside the model's folder, so it is not read."),
                           toSingleLine(location.toStdString(), 400));
    }

    /// The folder that a linked model really lies in is its own too.
    bool isOwn(const QString& path) const {
        return liesWithin(path, model_.absolutePath()) || liesWithin(path, model_.canonicalPath()) ||
               isBlobOfSameCache(path, model_.filePath());
    }

    QFileInfo model_;
    bool allowsOutside_;
    std::map<QString, std::shared_ptr<const SourceFile>> files_;
};

Blob externalBlob(const Tensor& tensor, DataFiles& files, uint64_t lazyTensorBytes) {
    if (!elementCount(tensor.dims))
        throw Error(Tr::tr("The tensor has the invalid shape %1."), shapeText(tensor.dims));
    const ExternalPlace place = externalPlaceOf(tensor);
    const auto file = files.open(place.location);
    const uint64_t available = file->size() - std::min(place.offset, file->size());
    const uint64_t length = place.length.value_or(packedSize(tensor.type, tensor.count()).value_or(available));
    if (place.offset > file->size() || length > available)
        throw Error(Tr::tr("The data file %1 is truncated: it has only %2 bytes."), file->path(), file->size());
    const Blob blob({file, place.offset}, length);
    return length >= lazyTensorBytes ? blob : Blob(blob.read());
}

} // namespace

ExternalPlace externalPlaceOf(const Tensor& tensor) {
    const std::string* entry = findEntry(tensor.externalEntries, "location");
    if (!entry || entry->empty())
        throw Error(Tr::tr("The data is marked as external, but no file is named."));
    if (entry->find('\0') != std::string::npos)
        throw Error(Tr::tr("The data file %1 is missing."), toSingleLine(*entry));
    return {QDir::cleanPath(toQString(*entry)), byteCountEntry(tensor, "offset").value_or(0),
            byteCountEntry(tensor, "length")};
}

QString dataFilePath(const QString& modelPath, const QString& location) {
    QString beside = QFileInfo(modelPath).absoluteDir().filePath(location);
    if (QFileInfo::exists(beside))
        return beside;
    for (const QString& link : linkChain(modelPath)) {
        if (QString path = QFileInfo(link).dir().filePath(location); QFileInfo::exists(path))
            return path;
    }
    return beside;
}

QStringList dataFilesOf(const Model& model, const QString& modelPath) {
    std::set<std::string> locations;
    forEachTensor(model, [&](const Tensor& tensor) {
        if (const std::string* location = tensor.isExternal ? findEntry(tensor.externalEntries, "location") : nullptr)
            locations.insert(*location);
    });
    QStringList paths;
    for (const std::string& location : locations)
        paths << dataFilePath(modelPath, QDir::cleanPath(toQString(location)));
    return paths;
}

Model attachExternalData(const Model& model, const QString& modelPath, const LoadOptions& options) {
    DataFiles files(modelPath, options.allowsOutsideData);
    // Many tensors may name the same bytes, so what is read at once needs a bound of its own.
    uint64_t eagerBytes = 0;
    constexpr uint64_t maxEagerBytes = 256 << 20;
    return mapTensors(model, [&](const TensorPtr& tensor) {
        if (!tensor->isExternal)
            return tensor;
        Tensor attached = *tensor;
        try {
            if (attached.data.size() > 0)
                throw Error(Tr::tr("The data is marked as external, but is also stored in the model."));
            attached.data = externalBlob(attached, files, eagerBytes < maxEagerBytes ? options.lazyTensorBytes : 0);
            eagerBytes += attached.data.isOnDisk() ? 0 : attached.data.size();
            attached.encoding = Tensor::Encoding::None;
        } catch (const Error& error) {
            attached.missingReason = error.message();
            attached.isOutside = dynamic_cast<const OutsideError*>(&error) != nullptr;
        }
        return share(std::move(attached));
    });
}

} // namespace graft
