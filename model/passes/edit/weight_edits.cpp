#include "model/passes/edit/weight_edits.h"

#include "model/graph/address.h"
#include "model/graph/array_edit.h"
#include "model/graph/stored_values.h"
#include "model/graph/traversal.h"
#include "model/ops/quantization.h"
#include "model/passes/edit/node_edits.h"

#include <cmath>

namespace graft {
namespace {

/// A table always has two axes. It may stand for a vector if it is one row or column, and for any other tensor if its
/// rows match the first axis or its columns the last. That catches most tables that are transposed by mistake.
bool tableFitsShape(const Sizes& table, const Sizes& dims) {
    if (dims.size() < 2)
        return std::ranges::count(table, 1) > 0;
    return table[0] == dims.front() || table[1] == dims.back();
}

/// A quantized bias counts in steps of its weight's scale times the data's, so it has to follow the weight's.
void rescaleBiases(GraphEditor& editor, const std::string& weight, const std::vector<double>& growth) {
    const GraphIndex& index = editor.index();
    const auto rescale = [&](const std::string& name, bool isScale) {
        const TensorPtr tensor = storedTensor({&editor.graph}, name);
        if (!tensor || (growth.size() > 1 && std::cmp_not_equal(growth.size(), tensor->count())) ||
            index.find(name)->readers.size() > 1)
            throw Error(Tr::tr("The bias of '%1' could not be adjusted to a new scale."), toSingleLine(weight));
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

} // namespace

GraphId homeOfTensor(const Model& model, const Options& options) {
    const GraphId named = namedGraph(model, options);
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

GraphEditor::Declarations declarationsAfter(const Tensor& before, const Sizes& dims) {
    // Resize takes a float scale for each axis, and Pad two integers. Few tensors have more axes than these allow for.
    constexpr int64_t maxScales = 8;
    constexpr int64_t maxShapeIntegers = 64;
    const bool mayHoldScales = dims.size() <= 1 && before.count() <= maxScales;
    const bool mayHoldShape = before.type == DataType::Int64 && before.count() <= maxShapeIntegers;
    const bool maySteerShapes = dims != before.dims || mayHoldScales || mayHoldShape;
    return maySteerShapes ? GraphEditor::Declarations::Follow : GraphEditor::Declarations::Stay;
}

void fitShape(Array& array, const Tensor& tensor, const std::string& name, ElementSource source) {
    const Sizes& dims = tensor.dims;
    const bool isFlatList = source == ElementSource::List && array.dims.size() <= 1;
    const bool isFittingTable = source == ElementSource::Table && tableFitsShape(array.dims, dims);
    const bool canBeReshaped = (isFlatList || isFittingTable) && std::cmp_equal(array.size(), tensor.count());
    if (array.dims != dims && !canBeReshaped)
        throw Error(Tr::tr("'%1' has the shape %2, but the new values have the shape %3."), toSingleLine(name),
                    bracketedShape(dims), bracketedShape(array.dims));
    array.dims = dims;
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

Tensor tensorToFill(const Tensor& stored, const std::optional<Quantization>& quantization) {
    return quantization ? quantization->levelsOf(stored) : stored;
}

void storeQuantized(GraphEditor& editor, const std::string& name, const Array& real, Quantization quantization,
                    bool refits) {
    if (refits) {
        const GraphIndex::Value* scale = editor.index().find(quantization.scaleName());
        if (!scale || scale->readers.size() > editor.index().find(name)->readers.size())
            throw Error(Tr::tr("The scale of '%1' is shared, so it cannot be refitted."), toSingleLine(name));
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
    editor.setStored(name, quantization.packed(std::move(rounded.stored)));
}

void storeArray(GraphEditor& editor, const Options& options, const std::string& name, Array array,
                ElementSource source) {
    const bool hasOwnType = source == ElementSource::ArrayFile;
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

OptionSpec weightNameOption() {
    return requiredOption("name", OptionSpec::Kind::Value, Tr::tr("Weight"),
                          Tr::tr("An initializer, or a Constant's output."))
        .namingEach(OptionSpec::Target::Weight);
}

OptionSpec dequantizedOption() {
    return optionalOption("dequantized", OptionSpec::Kind::Flag, Tr::tr("Real numbers"),
                          Tr::tr("Whether the values of a quantized weight go through its scale and zero point. By "
                                 "default they do, unless they come as an array of integers."));
}

OptionSpec refitOption() {
    return optionalOption("refit", OptionSpec::Kind::Flag, Tr::tr("Refit the scale"),
                          Tr::tr("Changes a quantized weight's scale so that nothing is clipped."), false);
}

} // namespace graft
