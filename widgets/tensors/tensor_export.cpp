#include "widgets/tensors/tensor_export.h"

#include "model/document/document.h"
#include "model/graph/address.h"
#include "model/graph/array_edit.h"
#include "model/graph/stored_values.h"
#include "model/io/array_file.h"
#include "model/ops/quantization.h"
#include "widgets/common/file_prompts.h"

#include <QDir>
#include <QRegularExpression>

namespace graft {

void exportTensors(QWidget& parent, Document& document, GraphId graph, const std::vector<std::string>& names,
                   bool asRealNumbers) {
    static const QRegularExpression unsafe(R"(^[^\p{L}\d]+|[^\p{L}\d_.-])");
    QStringList filters{Tr::tr("NumPy archives (*.npz)")};
    if (names.size() == 1)
        filters = QStringList{Tr::tr("NumPy arrays (*.npy)"), Tr::tr("ONNX tensors (*.pb)"), Tr::tr("Tables (*.csv)")} +
                  filters;
    const QString suggestion =
        names.size() == 1 ? toQString(names.front()).right(120).replace(unsafe, "_") + ".npy" : "weights.npz";
    askForFileToSave(
        parent, {Tr::tr("Export"), filters, QDir(document.folder()).filePath(suggestion)},
        [&document, graph, names, asRealNumbers](const QString& path) {
            document.exportFile(
                {path}, Tr::tr("The values were not exported"),
                [model = document.model(), graph, names, asRealNumbers, path](const Job& job) {
                    const std::vector<const Graph*> scopes = scopesOf(*model, graph);
                    std::vector<NamedArray> arrays;
                    for (const std::string& name : names) {
                        job.task.reportProgress(static_cast<double>(arrays.size()) / static_cast<double>(names.size()));
                        const TensorPtr tensor = viewableTensor(scopes, name);
                        const std::optional<Quantization> quantization =
                            asRealNumbers ? Quantization::of(scopes, name) : std::nullopt;
                        Array array = readWholeArray(quantization ? quantization->levelsOf(*tensor) : *tensor);
                        arrays.push_back({name, quantization
                                                    ? converted(quantization->dequantize(array), DataType::Float32)
                                                    : std::move(array)});
                    }
                    writeArrays(arrays, path);
                    return formatMessage(Tr::tr("Saved %1."), QFileInfo(path).fileName());
                });
        });
}

} // namespace graft
