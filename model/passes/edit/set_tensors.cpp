// Replaces weights by the arrays of an .npz file, or the initializers of a model, that have the same names. Training
// stores its results as such a model, whose tensors can stay on disk.

#include "model/annotations/data_record.h"
#include "model/graph/stored_values.h"
#include "model/io/array_file.h"
#include "model/passes/edit/weight_edits.h"
#include "model/passes/graph_editor.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

void fillFrom(Array array, const Tensor& target, const std::string& name, GraphEditor& editor, const Options& options) {
    fitShape(array, tensorToFill(target, quantizationFor(editor, options, name, isFloat(array.type))), name,
             ElementSource::ArrayFile);
    storeArray(editor, options, name, std::move(array), ElementSource::ArrayFile);
}

void fillFrom(const Tensor& source, const Tensor& target, GraphEditor& editor, const Options& options) {
    const bool fitsAsItIs =
        source.valueType() == target.valueType() && source.hasPackedData() && source.missingReason.isEmpty() &&
        source.data.size() == packedSize(source.type, source.count()) && !options.flag("dequantized");
    if (fitsAsItIs)
        editor.replaceStored(source.name, [&](const Tensor& old) { return withPackedElements(old, source.data); });
    else
        fillFrom(readWholeArray(source), target, source.name, editor, options);
}

PassResult setTensors(const Model& model, const Options& options, PassContext& context) {
    if (options.isGiven("file") == options.isGiven("model"))
        throw Error(Tr::tr("Name either an .npz file or a model to take the weights from."));
    GraphEditor editor(model, options, context);
    const QString path = options.value(options.isGiven("file") ? "file" : "model").toString();
    std::vector<std::string> unknown;
    int count = 0;
    const auto targetNamed = [&](const std::string& name) {
        TensorPtr target = storedTensor({&editor.graph}, name);
        count += target ? 1 : 0;
        if (!target)
            unknown.push_back(name);
        return target;
    };
    if (options.isGiven("file")) {
        for (auto& [name, array] : decodeArrays(options.attachment("file").bytes.read(), path, DataType::Float64)) {
            if (const TensorPtr target = targetNamed(name))
                fillFrom(std::move(array), *target, name, editor, options);
        }
    } else {
        for (const TensorPtr& source : options.attachment("model").model->graph->initializers) {
            if (const TensorPtr target = targetNamed(source->name))
                fillFrom(*source, *target, editor, options);
        }
    }
    if (count == 0)
        throw Error(Tr::tr("No array of %1 is named like a weight of the graph."), path);
    if (!unknown.empty())
        editor.notes << formatMessage(Tr::tr("The graph has no weights named %1."), quotedList(unknown));
    const bool isTraining = options.isGiven("trained_on");
    PassResult result = editor.finish(isTraining ? Tr::tr("Train %n tensor(s)", nullptr, count)
                                                 : Tr::tr("Replace %n weight(s)", nullptr, count),
                                      GraphEditor::Declarations::Follow);
    if (isTraining)
        result.model = withTrainingRecorded(result.model, dataRecordFrom(options.value("trained_on").toObject()));
    return result;
}

} // namespace

Pass setTensorsPass() {
    using Kind = OptionSpec::Kind;
    return {"set-tensors",
            Tr::tr("Import weights"),
            Tr::tr("Replaces each weight for which an .npz file or another model has one of the same name."),
            Pass::Purpose::Edit,
            {graphOption(), optionalOption("file", Kind::File, Tr::tr("File"), Tr::tr("An .npz file.")),
             optionalOption("model", Kind::ModelFile, Tr::tr("Model"),
                            Tr::tr("An ONNX model or a checkpoint, instead of the file.")),
             dequantizedOption(), refitOption(),
             optionalOption(
                 "trained_on", Kind::Object, Tr::tr("Trained on"),
                 Tr::tr("Set by training: the column names, class names and validation split to store in the model."))},
            setTensors};
}

} // namespace graft
