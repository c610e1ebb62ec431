#include "model/io/external_data.h"

#include "model/graph/error.h"
#include "model/graph/traversal.h"

#include <QDir>
#include <QFileInfo>

#include <map>

namespace graft {
namespace {

std::optional<uint64_t> byteCountEntry(const Tensor& tensor, std::string_view key) {
    const std::string* text = findEntry(tensor.externalEntries, key);
    if (!text)
        return std::nullopt;
    bool isNumber = false;
    const uint64_t number = toText(*text).toULongLong(&isNumber);
    if (!isNumber)
        throw Error(Tr::tr("The external data's %1 is '%2', which is no number of bytes."), key, oneLine(*text));
    return number;
}

class DataFiles {
public:
    explicit DataFiles(const QString& modelPath) : model_(modelPath) {}

    std::shared_ptr<const SourceFile> open(const QString& location) {
        std::shared_ptr<const SourceFile>& file = files_[location];
        if (file)
            return file;
        // If the model is a link, its data may lie beside the link or beside what it points to.
        for (const QDir& folder : {model_.absoluteDir(), QDir(model_.canonicalPath())}) {
            if (folder.exists(location))
                return file = SourceFile::open(folder.filePath(location));
        }
        throw Error(Tr::tr("The data file %1 is missing."), model_.absoluteDir().filePath(location));
    }

private:
    QFileInfo model_;
    std::map<QString, std::shared_ptr<const SourceFile>> files_;
};

Blob externalBlob(const Tensor& tensor, DataFiles& files, uint64_t lazyTensorBytes) {
    const ExternalPlace place = externalPlaceOf(tensor);
    const auto file = files.open(place.location);
    const uint64_t available = file->size() - std::min(place.offset, file->size());
    const uint64_t length = place.length.value_or(packedSize(tensor.type, tensor.count()).value_or(available));
    if (place.offset > file->size() || length > available)
        throw Error(Tr::tr("The data file %1 is cut off: it has only %2 bytes."), file->path(), file->size());
    const Blob blob({file, place.offset}, length);
    return length >= lazyTensorBytes ? blob : Blob(blob.read());
}

} // namespace

ExternalPlace externalPlaceOf(const Tensor& tensor) {
    const std::string* entry = findEntry(tensor.externalEntries, "location");
    if (!entry || entry->empty())
        throw Error(Tr::tr("The data is marked as external, but no file is named."));
    const QString location = QDir::cleanPath(toText(*entry));
    if (QDir::isAbsolutePath(location) || location == u".." || location.startsWith(u"../"))
        throw Error(Tr::tr("The data file %1 is outside the model's folder, so it is not read."), oneLine(*entry));
    return {location, byteCountEntry(tensor, "offset").value_or(0), byteCountEntry(tensor, "length")};
}

Model attachExternalData(const Model& model, const QString& modelPath, uint64_t lazyTensorBytes) {
    DataFiles files(modelPath);
    return mapTensors(model, [&](const TensorPtr& tensor) {
        if (!tensor->isExternal)
            return tensor;
        Tensor attached = *tensor;
        try {
            if (attached.data.size() > 0)
                throw Error(Tr::tr("The data is marked as external, but is also stored in the model."));
            attached.data = externalBlob(attached, files, lazyTensorBytes);
            attached.encoding = Tensor::Encoding::None;
        } catch (const Error& error) {
            attached.missingReason = error.message();
        }
        return share(std::move(attached));
    });
}

} // namespace graft
