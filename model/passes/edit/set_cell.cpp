// Sets one element of a weight, without copying the others.

#include "model/graph/array_edit.h"
#include "model/graph/stored_values.h"
#include "model/ops/quantization.h"
#include "model/passes/edit/node_edits.h"
#include "model/passes/edit/weight_edits.h"
#include "model/passes/graph_editor.h"
#include "model/passes/json_values.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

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

/// When the user types into the table of stored (not dequantized) numbers, the step holds the digits as a string.
bool isStoredNumberAsText(const QJsonValue& value) {
    bool isInteger = false;
    value.toString().toLongLong(&isInteger);
    return isInteger;
}

PassResult setCell(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, homeOfTensor(model, options), context);
    const std::string name = options.text("name");
    const std::optional<Quantization> quantization =
        quantizationFor(editor, options, name, !isStoredNumberAsText(options.value("value")));
    const TensorPtr tensor = share(tensorToFill(*requireStored(editor, name), quantization));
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
    if (quantization) {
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
    editor.replaceStored(name, [&](const Tensor& old) {
        Tensor changed = withCell(tensorToFill(old, quantization), cell);
        changed.type = old.type;
        changed.dims = old.dims;
        return changed;
    });
    return editor.finish(formatMessage(Tr::tr("Set %1%2"), toSingleLine(name, 40), bracketedShape(place)),
                         declarationsAfter(*tensor, tensor->dims));
}

} // namespace

Pass setCellPass() {
    using Kind = OptionSpec::Kind;
    return {"set-cell",
            Tr::tr("Set an element"),
            Tr::tr("Sets one element of a weight."),
            Pass::Purpose::Edit,
            {graphOption(), weightNameOption(),
             requiredOption("index", Kind::Integers, Tr::tr("Index"), Tr::tr("A position on each axis.")),
             requiredOption("value", Kind::Any, Tr::tr("Value"), Tr::tr("A number or a string.")), dequantizedOption()},
            setCell};
}

} // namespace graft
