#include "model/io/array_file.h"

#include "model/base/error.h"
#include "model/base/logging.h"
#include "model/graph/stored_values.h"
#include "model/io/atomic_file.h"
#include "model/io/csv.h"
#include "model/io/npy.h"
#include "model/io/onnx_codec.h"

#include <QFileInfo>

namespace graft {
Array decodeTensorFile(std::string_view bytes) {
    TensorPtr tensor;
    try {
        tensor = decodeTensor(bytes);
    } catch (const WireError& error) {
        qCWarning(lcFiles, "A file holds no tensor: %s", error.what());
        tensor = nullptr;
    }
    if (!tensor || (bitWidth(tensor->type) == 0 && tensor->type != DataType::String))
        throw Error(Tr::tr("The file is truncated, or is not a TensorProto."));
    return readWholeArray(*tensor);
}

bool isTablePath(const QString& path) {
    return QStringList{"csv", "tsv", "txt"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

std::vector<NamedArray> decodeArrays(std::string_view bytes, const QString& path, DataType tableType) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    std::vector<NamedArray> arrays(1);
    try {
        if (bytes.empty())
            throw Error(Tr::tr("The file is empty."));
        if (suffix == u"npz")
            return decodeNpz(bytes);
        if (suffix != u"npy" && suffix != u"pb" && !isTablePath(path))
            throw Error(Tr::tr("Its name must end in .npy, .npz, .pb or .csv."));
        arrays.front().array = isTablePath(path) ? decodeCsv(bytes, tableType)
                                                 : (suffix == u"pb" ? decodeTensorFile(bytes) : decodeNpy(bytes));
    } catch (const Error& error) {
        throw Error(Tr::tr("Cannot read %1. %2"), path, error.message());
    }
    return arrays;
}

void writeArrays(const std::vector<NamedArray>& arrays, const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (!QStringList{"npy", "npz", "pb", "csv"}.contains(suffix))
        throw Error(Tr::tr("The name %1 must end in .npy, .npz, .pb or .csv."), path);
    if (suffix != u"npz" && arrays.size() != 1)
        throw Error(Tr::tr("Only an .npz file can hold several tensors."));
    AtomicFile file(path);
    if (suffix == u"npz")
        file.write(encodeNpz(arrays));
    else if (suffix == u"pb")
        file.write(encodeTensor(Tensor::fromArray(arrays.front().name, arrays.front().array)).flattened());
    else
        file.write(suffix == u"npy" ? encodeNpy(arrays.front().array) : encodeCsv(arrays.front().array));
    file.commit();
}

} // namespace graft
