// Replaces the elements of initializers and Constant nodes. A tensor keeps its type and, unless asked, its shape.
// A quantized one takes real numbers through its scale and zero point.

#include "model/annotations/data_record.h"
#include "model/graph/address.h"
#include "model/graph/array_edit.h"
#include "model/graph/stored_values.h"
#include "model/graph/traversal.h"
#include "model/io/array_file.h"
#include "model/ops/quantization.h"
#include "model/passes/edit/node_edits.h"
#include "model/passes/edit/tensor_contents.h"
#include "model/passes/json_values.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

/// Without the option "graph", a weight is also found in the one subgraph that has it.
GraphId homeOfTensor(const Model& model, const Options& options) {
    const GraphId named = graphAt(model, options.value("graph").toVariant().toStringList());
    const std::string name = options.text("name");
    for (const Graph* scope : scopesOf(model, named)) {
        if (storedTensor({scope}, name))
            return scope->id;
    }
    std::vector<GraphId> homes;
    forEachGraph(model, [&](const GraphSite& site) {
        if (!options.isGiven("graph") && storedTensor({site.graph}, name))
            homes.push_back(site.graph->id);
    });
    return homes.size() == 1 ? homes.front() : named;
}

/// A few numbers may be a shape, axes or scales.
GraphEditor::Declarations declarationsAfter(const Tensor& before, const Sizes& dims) {
    const bool maySteerShapes = dims != before.dims || (dims.size() <= 1 && before.count() <= 8) ||
                                (before.type == DataType::Int64 && before.count() <= 64);
    return maySteerShapes ? GraphEditor::Declarations::Follow : GraphEditor::Declarations::Stay;
}

/// A flat list, or a table whose rows or columns match, holds the elements in order. Any other shape has to be equal.
void fitShape(Array& array, const Tensor& tensor, const std::string& name, bool isTable, bool isList) {
    const Sizes& dims = tensor.dims;
    const bool tableFits = isTable && (dims.size() < 2 ? std::ranges::count(array.dims, 1) > 0
                                                       : array.dims[0] == dims.front() || array.dims[1] == dims.back());
    if (array.dims != dims &&
        !((tableFits || (isList && array.dims.size() <= 1)) && std::cmp_equal(array.size(), tensor.count())))
        throw Error(Tr::tr("'%1' has the shape %2, but the new values have the shape %3."), toSingleLine(name),
                    bracketedShape(dims), bracketedShape(array.dims));
    array.dims = dims;
}

/// A quantized bias counts in steps of its weight's scale times the data's, so it has to follow the weight's.
void rescaleBiases(GraphEditor& editor, const std::string& weight, const std::vector<double>& growth) {
    const GraphIndex& index = editor.index();
    const auto rescale = [&](const std::string& name, bool isScale) {
        const TensorPtr tensor = storedTensor({&editor.graph}, name);
        if (!tensor || (growth.size() > 1 && std::cmp_not_equal(growth.size(), tensor->count())) ||
            index.find(name)->readers.size() > 1)
            throw Error(Tr::tr("The bias that goes with '%1' could not follow a new scale."), toSingleLine(weight));
        Array array = readWholeArray(*tensor);
        for (size_t i = 0; i < array.size(); ++i) {
            const double factor = growth[i % growth.size()];
            setNumber(array, i, isScale ? array.numberAt(i) * factor : std::nearbyint(array.numberAt(i) / factor));
        }
        editor.setStored(name, std::move(array));
    };
    for (const int position : index.find(weight)->readers) {
        const Node& reader = index.node(position);
        if (const std::string& bias = reader.input(reader.opType == "QGemm" ? 6 : 8);
            !bias.empty() && (reader.opType == "QGemm" || reader.opType == "QLinearConv"))
            rescale(bias, false);
        if (reader.opType != "DequantizeLinear")
            continue;
        for (const int user : index.find(reader.output(0))->readers) {
            const Node* bias =
                index.node(user).input(1) == reader.output(0) ? index.producerOf(index.node(user).input(2)) : nullptr;
            if (bias && bias->opType == "DequantizeLinear" &&
                editor.typeOf(bias->input(0)).element == DataType::Int32) {
                rescale(bias->input(0), false);
                rescale(bias->input(1), true);
            }
        }
    }
}

void storeQuantized(GraphEditor& editor, const std::string& name, const Array& real, Quantization quantization,
                    bool refits) {
    if (refits) {
        const GraphIndex::Value* scale = editor.index().find(quantization.scaleName());
        if (!scale || scale->readers.size() > editor.index().find(name)->readers.size())
            throw Error(Tr::tr("The scale of '%1' is not its own, so it cannot be refitted."), toSingleLine(name));
        const Array scales = quantization.refit(real);
        std::vector<double> growth = scales.numbers();
        std::ranges::transform(growth, requireStored(editor, quantization.scaleName())->toArray().numbers(),
                               growth.begin(), std::divides());
        editor.setStored(quantization.scaleName(), scales);
        rescaleBiases(editor, name, growth);
        editor.notes << formatMessage(Tr::tr("Refitted '%1'. The ranges of the activations stay as they were."),
                                      toSingleLine(quantization.scaleName()));
    }
    Quantization::Rounded rounded = quantization.quantize(real);
    editor.notes << formatMessage(Tr::tr("Quantized '%1' with %2. The largest rounding error is %3."),
                                  toSingleLine(name), quantization.description(),
                                  QString::number(rounded.largestError, 'g', 3));
    if (rounded.clipped > 0)
        editor.notes << Tr::tr(
            "%n value(s) lay outside the range, and got clipped. The option 'refit' widens the scale.", nullptr,
            static_cast<int>(rounded.clipped));
    editor.setStored(name, std::move(rounded.stored));
}

std::optional<Quantization> quantizationFor(const GraphEditor& editor, const Options& options, const std::string& name,
                                            bool looksReal) {
    if (options.isGiven("dequantized") ? !options.flag("dequantized") : !looksReal)
        return std::nullopt;
    std::optional<Quantization> quantization = Quantization::of(editor.scopes(), name);
    if (!quantization && options.flag("dequantized"))
        throw Error(Tr::tr("'%1' is not quantized with a stored scale."), toSingleLine(name));
    return quantization;
}

/// Lists and tables have no type, so their numbers are real ones, whole or not. An array of integers holds stored ones.
void storeArray(GraphEditor& editor, const Options& options, const std::string& name, Array array, bool hasOwnType) {
    const DataType type = requireStored(editor, name)->type;
    if (std::optional<Quantization> quantization =
            quantizationFor(editor, options, name, !hasOwnType || isFloat(array.type))) {
        storeQuantized(editor, name, isFloat(array.type) ? array : converted(array, DataType::Float64),
                       std::move(*quantization), options.flag("refit"));
        return;
    }
    if (hasOwnType && array.type != type)
        editor.notes << formatMessage(Tr::tr("The values for '%1' are %2, and were converted to %3."),
                                      toSingleLine(name), typeName(array.type), typeName(type));
    editor.setStored(name, array.type == type ? std::move(array) : converted(array, type));
}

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

PassResult setTensor(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, homeOfTensor(model, options), context);
    const std::string name = options.text("name");
    const TensorPtr tensor = requireStored(editor, name);
    const bool isFromFile = options.isGiven("file");
    if (isFromFile == options.isGiven("values"))
        throw Error(Tr::tr("Give either a 'file' or 'values'."));
    const bool isTable = isFromFile && isTablePath(options.value("file").toString());
    const bool mayBeReal = isTable && quantizationFor(editor, options, name, true);
    Array array = isFromFile ? arrayFromFile(options, name, mayBeReal ? DataType::Float64 : tensor->type)
                             : arrayFromJson(options.value("values"));
    if (!options.flag("reshape"))
        fitShape(array, *tensor, name, isTable, !isFromFile);
    const GraphEditor::Declarations declarations = declarationsAfter(*tensor, array.dims);
    storeArray(editor, options, name, std::move(array), isFromFile && !isTable);
    return editor.finish(formatMessage(Tr::tr("Replace %1"), toSingleLine(name, 40)), declarations);
}

PassResult setTensors(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, options, context);
    const QString path = options.value("file").toString();
    std::vector<std::string> unknown;
    int count = 0;
    for (auto& [name, array] : decodeArrays(options.attachment("file").bytes.read(), path, DataType::Float64)) {
        if (const TensorPtr tensor = storedTensor({&editor.graph}, name)) {
            fitShape(array, *tensor, name, false, false);
            storeArray(editor, options, name, std::move(array), true);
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

/// The elements that share their bytes with the one at `index`: itself alone, unless the type is narrower than a byte.
struct TensorCell {
    int64_t first;
    size_t position;
    Array elements;
};

TensorCell cellAt(const Tensor& tensor, int64_t index) {
    const int width = bitWidth(tensor.type);
    const int64_t perByte = width > 0 && width < 8 ? 8 / width : 1;
    const int64_t first = index - index % perByte;
    return {first, static_cast<size_t>(index - first), ElementReader(tensor).read(first, perByte)};
}

/// The result shares all other bytes with `tensor`, so that a step of the history costs no copy of the weight.
Tensor withCell(const Tensor& tensor, const TensorCell& cell) {
    if (tensor.type == DataType::String) {
        Array array = readWholeArray(tensor);
        array.strings[cell.first] = cell.elements.strings.front();
        return withElements(tensor, std::move(array));
    }
    const Blob packed = tensor.hasPackedData() ? tensor.data : Blob(readWholeArray(tensor).bytes);
    Tensor result = withElements(tensor, {tensor.type, tensor.dims});
    result.data = packed.patched(packedSize(tensor.type, cell.first).value_or(0), cell.elements.bytes);
    return result;
}

/// A text of digits is how the history holds what was typed into the table of stored numbers.
bool isStoredNumberAsText(const QJsonValue& value) {
    bool isInteger = false;
    value.toString().toLongLong(&isInteger);
    return isInteger;
}

PassResult setCell(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, homeOfTensor(model, options), context);
    const std::string name = options.text("name");
    const TensorPtr tensor = requireStored(editor, name);
    const Sizes place = options.integers("index");
    if (!std::ranges::equal(place, tensor->dims, [](int64_t at, int64_t size) { return at >= 0 && at < size; }))
        throw Error(Tr::tr("The index %1 lies outside the shape %2."), bracketedShape(place),
                    bracketedShape(tensor->dims));
    int64_t index = 0;
    for (size_t axis = 0; axis < place.size(); ++axis)
        index = index * tensor->dims[axis] + place[axis];

    const Array given = arrayFromJson(options.value("value"));
    if (given.size() != 1)
        throw Error(Tr::tr("The option 'value' takes one element."));
    TensorCell cell = cellAt(*tensor, index);
    if (const std::optional<Quantization> quantization =
            quantizationFor(editor, options, name, !isStoredNumberAsText(options.value("value")))) {
        bool isClipped = false;
        const double real = converted(given, DataType::Float64).numberAt(0);
        setNumber(cell.elements, cell.position, quantization->toStored(index, real, isClipped));
        const double kept = quantization->toReal(index, cell.elements.numberAt(cell.position));
        editor.notes << formatMessage(isClipped ? Tr::tr("Clipped to %1, an error of %2.")
                                                : Tr::tr("Rounded to %1, an error of %2."),
                                      kept, QString::number(std::abs(kept - real), 'g', 3));
    } else {
        setElement(cell.elements, cell.position, exactTextAt(given, 0));
    }
    editor.replaceStored(name, [&](const Tensor& old) { return withCell(old, cell); });
    return editor.finish(formatMessage(Tr::tr("Set %1%2"), toSingleLine(name, 40), bracketedShape(place)),
                         declarationsAfter(*tensor, tensor->dims));
}

PassResult fillTensor(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, homeOfTensor(model, options), context);
    const std::string name = options.text("name");
    const TensorPtr tensor = requireStored(editor, name);
    const std::optional<Quantization> quantization = quantizationFor(editor, options, name, true);
    Array present = options.text("fill") == "scale" ? readWholeArray(*tensor) : Array();
    if (quantization) {
        present = present.size() > 0 ? quantization->dequantize(present) : present;
        storeQuantized(editor, name, filledArray(options, DataType::Float64, tensor->dims, present), *quantization,
                       options.flag("refit"));
    } else {
        editor.setStored(name, filledArray(options, tensor->type, tensor->dims, present));
    }
    return editor.finish(formatMessage(Tr::tr("Fill %1"), toSingleLine(name, 40)),
                         declarationsAfter(*tensor, tensor->dims));
}

PassResult castTensor(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, homeOfTensor(model, options), context);
    const std::string name = options.text("name");
    const TensorPtr tensor = requireStored(editor, name);
    if (tensor->type == elementTypeOf(options, "to"))
        return {model};
    editor.setStored(name, converted(readWholeArray(*tensor), elementTypeOf(options, "to")));
    return editor.finish(formatMessage(Tr::tr("Cast %1 to %2"), toSingleLine(name, 40), options.text("to")),
                         GraphEditor::Declarations::Follow);
}

} // namespace

std::vector<Pass> tensorPasses() {
    using Kind = OptionSpec::Kind;
    constexpr auto edit = Pass::Purpose::Edit;
    const OptionSpec name =
        requiredOption("name", Kind::Value, Tr::tr("Weight"), Tr::tr("An initializer, or a Constant's output."));
    const OptionSpec real =
        optionalOption("dequantized", Kind::Flag, Tr::tr("Real numbers"),
                       Tr::tr("Whether the values of a quantized weight go through its scale and zero point. By "
                              "default they do, unless they come as an array of integers."));
    const OptionSpec refit =
        optionalOption("refit", Kind::Flag, Tr::tr("Refit the scale"),
                       Tr::tr("Changes a quantized weight's scale so that nothing is clipped."), false);
    std::vector<OptionSpec> fill = fillOptions(true);
    fill.insert(fill.begin(), {graphOption(), name});
    fill.insert(fill.end(), {real, refit});
    return {{"set-tensor",
             Tr::tr("Replace a weight"),
             Tr::tr("Replaces a weight's elements from a file or a list."),
             edit,
             {graphOption(), name,
              optionalOption("file", Kind::File, Tr::tr("File"), Tr::tr("An .npy, .npz, .pb or .csv file.")),
              optionalOption("values", Kind::Any, Tr::tr("Or values"), Tr::tr("A list, flat or nested.")),
              optionalOption("key", Kind::Text, Tr::tr("Array"),
                             Tr::tr("Which array of an .npz; by default the one named like the weight.")),
              optionalOption("reshape", Kind::Flag, Tr::tr("Allow another shape"),
                             Tr::tr("Lets the weight take the shape of the new values."), false),
              real, refit},
             setTensor},
            {"set-tensors",
             Tr::tr("Import weights"),
             Tr::tr("Replaces each weight for which an .npz file has an array of the same name."),
             edit,
             {graphOption(), requiredOption("file", Kind::File, Tr::tr("File"), Tr::tr("An .npz file.")), real, refit,
              optionalOption("trained_on", Kind::Object, Tr::tr("Trained on"),
                             Tr::tr("Set by a training: what the model is to remember of its data."))},
             setTensors},
            {"set-cell",
             Tr::tr("Set an element"),
             Tr::tr("Sets one element of a weight."),
             edit,
             {graphOption(), name,
              requiredOption("index", Kind::Integers, Tr::tr("Index"), Tr::tr("A position on each axis.")),
              requiredOption("value", Kind::Any, Tr::tr("Value"), Tr::tr("A number or a text.")), real},
             setCell},
            {"fill-tensor", Tr::tr("Fill a weight"),
             Tr::tr("Fills a weight with a constant, random numbers or a range, or scales it."), edit, fill,
             fillTensor},
            {"cast-tensor",
             Tr::tr("Cast a weight"),
             Tr::tr("Stores a weight in another type. Refuses values that do not fit."),
             edit,
             {graphOption(), name, elementTypeOption("to", "float32")},
             castTensor}};
}

} // namespace graft
