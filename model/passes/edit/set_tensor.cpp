// Replaces a weight's elements from a file or a list. It keeps its element type and, unless asked, its shape.

#include "model/io/array_file.h"
#include "model/passes/edit/node_edits.h"
#include "model/passes/edit/weight_edits.h"
#include "model/passes/graph_editor.h"
#include "model/passes/json_values.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

Array arrayFromFile(const Options& options, const std::string& name, DataType tableType) {
    const QString path = options.value("file").toString();
    std::vector<NamedArray> arrays = decodeArrays(options.attachment("file").bytes.read(), path, tableType);
    const std::string key = options.isGiven("key") ? options.text("key") : name;
    const auto found = arrays.size() == 1 && !options.isGiven("key")
                           ? arrays.begin()
                           : std::ranges::find(arrays, key, &NamedArray::name);
    if (found != arrays.end())
        return std::move(found->array);
    std::vector<std::string> keys;
    std::ranges::transform(arrays, std::back_inserter(keys), &NamedArray::name);
    throw Error(Tr::tr("%1 has no array '%2'. Choose one of %3 with the option 'key'."), path, toSingleLine(key),
                quotedList(keys));
}

ElementSource elementSourceOf(const Options& options) {
    if (!options.isGiven("file"))
        return ElementSource::List;
    return isTablePath(options.value("file").toString()) ? ElementSource::Table : ElementSource::ArrayFile;
}

PassResult setTensor(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, homeOfTensor(model, options), context);
    const std::string name = options.text("name");
    const TensorPtr tensor = requireStored(editor, name);
    const bool isFromFile = options.isGiven("file");
    if (isFromFile == options.isGiven("values"))
        throw Error(Tr::tr("Give either a 'file' or 'values'."));
    const ElementSource source = elementSourceOf(options);
    // A table has no element type. It is read in the weight's, unless its numbers are yet to be quantized.
    const bool mayBeReal = source == ElementSource::Table && quantizationFor(editor, options, name, true);
    Array array = isFromFile ? arrayFromFile(options, name, mayBeReal ? DataType::Float64 : tensor->type)
                             : arrayFromJson(options.value("values"));
    const std::optional<Quantization> quantization =
        quantizationFor(editor, options, name, source != ElementSource::ArrayFile || isFloat(array.type));
    const Tensor target = tensorToFill(*tensor, quantization);
    if (!options.flag("reshape") || (quantization && quantization->isPacked()))
        fitShape(array, target, name, source);
    const GraphEditor::Declarations declarations = declarationsAfter(target, array.dims);
    storeArray(editor, options, name, std::move(array), source);
    return editor.finish(formatMessage(Tr::tr("Replace %1"), toSingleLine(name, 40)), declarations);
}

} // namespace

Pass setTensorPass() {
    using Kind = OptionSpec::Kind;
    return {"set-tensor",
            Tr::tr("Replace a weight"),
            Tr::tr("Replaces a weight's elements from a file or a list."),
            Pass::Purpose::Edit,
            {graphOption(), weightNameOption(),
             optionalOption("file", Kind::File, Tr::tr("File"), Tr::tr("An .npy, .npz, .pb or .csv file.")),
             optionalOption("values", Kind::Any, Tr::tr("Or values"), Tr::tr("A list, flat or nested.")),
             optionalOption("key", Kind::Text, Tr::tr("Array"),
                            Tr::tr("Which array of an .npz; by default the one named like the weight.")),
             optionalOption("reshape", Kind::Flag, Tr::tr("Allow another shape"),
                            Tr::tr("Lets the weight take the shape of the new values."), false),
             dequantizedOption(), refitOption()},
            setTensor};
}

} // namespace graft
