// Replaces weights by the arrays of the same names in an .npz file. Training stores its results with this pass.

#include "model/annotations/data_record.h"
#include "model/graph/stored_values.h"
#include "model/io/array_file.h"
#include "model/passes/edit/weight_edits.h"
#include "model/passes/graph_editor.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

PassResult setTensors(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, options, context);
    const QString path = options.value("file").toString();
    std::vector<std::string> unknown;
    int count = 0;
    for (auto& [name, array] : decodeArrays(options.attachment("file").bytes.read(), path, DataType::Float64)) {
        if (const TensorPtr tensor = storedTensor({&editor.graph}, name)) {
            fitShape(array, tensorToFill(*tensor, quantizationFor(editor, options, name, isFloat(array.type))), name,
                     ElementSource::ArrayFile);
            storeArray(editor, options, name, std::move(array), ElementSource::ArrayFile);
            ++count;
        } else {
            unknown.push_back(name);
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
            Tr::tr("Replaces each weight for which an .npz file has an array of the same name."),
            Pass::Purpose::Edit,
            {graphOption(), requiredOption("file", Kind::File, Tr::tr("File"), Tr::tr("An .npz file.")),
             dequantizedOption(), refitOption(),
             optionalOption(
                 "trained_on", Kind::Object, Tr::tr("Trained on"),
                 Tr::tr("Set by training: the column names, class names and validation split to store in the model."))},
            setTensors};
}

} // namespace graft
