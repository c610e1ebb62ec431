// Lets a model take pictures as they are decoded: it casts, reorders, scales and normalizes them itself.

#include "model/passes/edit/add_preprocessing.h"
#include "model/base/pass_names.h"
#include "model/graph/builder.h"
#include "model/inputs/image_column.h"
#include "model/io/json_file.h"
#include "model/passes/graph_editor.h"
#include "model/passes/registry.h"

#include <QJsonArray>

namespace graft {
namespace {

ValueInfo inputToPrepare(const Model& model, const std::string& name) {
    const std::vector<ValueInfo> inputs = model.graph->requiredInputs();
    const auto input =
        name.empty() ? std::ranges::find_if(inputs, takesImages) : std::ranges::find(inputs, name, &ValueInfo::name);
    if (name.empty() && input == inputs.end() && inputs.size() == 1)
        return inputs.front();
    if (input == inputs.end())
        throw Error(name.empty() ? Tr::tr("No input has the shape of a picture. Name one with 'input'.")
                                 : formatMessage(Tr::tr("The model has no input '%1'."), toSingleLine(name)));
    return *input;
}

/// The axis of the channels in the model's own input; for a table, that of the columns.
size_t ownChannelAxisOf(const Shape& shape) {
    Sizes sizes;
    std::ranges::transform(shape, std::back_inserter(sizes), &Dim::number);
    if (shape.size() == 3)
        sizes.insert(sizes.begin(), 1);
    return shape.size() < 3 || hasChannelsLast(sizes, nullptr) ? std::max<size_t>(shape.size(), 1) - 1
                                                               : shape.size() - 3;
}

Array byChannel(const std::vector<double>& numbers, const char* option, const ValueInfo& input) {
    const Shape& shape = input.type.dims();
    const size_t axis = ownChannelAxisOf(shape);
    if (numbers.size() == 1)
        return Array::ofNumbers(input.type.element, {}, numbers);
    if (shape.empty() || (shape[axis].isNumber() && shape[axis].number() != std::ssize(numbers)))
        throw Error(Tr::tr("'%1' has %2 numbers, which does not fit the channels of %3."), option, numbers.size(),
                    typeText(input.type));
    Sizes dims(shape.size() - axis, 1);
    dims[0] = std::ssize(numbers);
    return Array::ofNumbers(input.type.element, dims, numbers);
}

/// The permutation from the wanted layout to the model's own.
Sizes permutationFrom(const std::string& layout, const ValueInfo& input) {
    const auto rank = std::ssize(input.type.dims());
    Sizes perm = axisRange(0, rank);
    if (layout.empty())
        return perm;
    if (rank < 3 || rank > 4)
        throw Error(Tr::tr("It takes %1, which is not the shape of an image."), typeText(input.type));
    const bool isOwnLast = std::cmp_equal(ownChannelAxisOf(input.type.dims()), rank - 1);
    if (isOwnLast != (layout == "NHWC"))
        std::rotate(perm.end() - 3, perm.end() - (isOwnLast ? 2 : 1), perm.end());
    return perm;
}

PassResult addPreprocessing(const Model& model, const Options& options, PassContext& context) {
    const ValueInfo input = inputToPrepare(model, options.text("input"));
    if (!isFloat(input.type.element))
        throw Error(Tr::tr("'%1' is %2, and only a float input can be prepared."), toSingleLine(input.name),
                    typeNameText(input.type));
    const DataType type = dataTypeNamed(options.text("type")).value_or(input.type.element);
    Preprocessing steps = preprocessingFor(model, input, context.environment().inputs, {});
    const double formerScale = steps.numbers.scale.value_or(1.0 / UINT8_MAX);
    const bool givesNumbers = options.isGiven("scale") || options.isGiven("mean") || options.isGiven("std");
    const double unlessGiven = !isFloat(type) || !givesNumbers ? formerScale : 1;
    const double scale = options.isGiven("scale") ? options.number("scale") : unlessGiven;
    const std::vector<double> mean = givesNumbers ? numbersFromJson(options.value("mean")) : steps.numbers.mean;
    const std::vector<double> deviation =
        givesNumbers ? numbersFromJson(options.value("std")) : steps.numbers.deviation;
    if (scale == 0 || std::ranges::count(deviation, 0.0) > 0)
        throw Error(Tr::tr("The scale and the standard deviation must not be 0."));
    const Sizes perm = permutationFrom(options.text("layout"), input);

    GraphEditor editor(model, model.graph->id, context);
    editor.opsets() = withBuildableOpset(model.opsets, *model.graph, model.irVersion);
    NamePool names(model);
    const std::string prepared = names.fresh(input.name + "_prepared");
    editor.redirect(input.name, prepared);
    Builder b(names, opsetVersion(editor.opsets()), "preprocessing/");
    std::string value =
        b.scaled(b.cast(b.transpose(input.name, perm), type, input.type.element), scale, input.type.element);
    if (!mean.empty())
        value = b.sub(value, b.constant(byChannel(mean, "mean", input)));
    if (!deviation.empty())
        value = b.div(value, b.constant(byChannel(deviation, "std", input)));
    b.bind(value, prepared);
    const std::vector<NodePtr> nodes = b.takeNodes();
    editor.graph.nodes.insert(editor.graph.nodes.begin(), nodes.begin(), nodes.end());
    Type& declared = std::ranges::find(editor.graph.inputs, input.name, &ValueInfo::name)->type;
    declared.element = type;
    for (size_t axis = 0; axis < perm.size(); ++axis)
        declared.shape.value()[perm[axis]] = input.type.dims()[axis];

    // Graft itself must no longer do what the model now does.
    steps.numbers.scale = isFloat(type) ? formerScale / scale : 1;
    steps.numbers.mean = mean.empty() && isFloat(type) ? steps.numbers.mean : std::vector<double>();
    steps.numbers.deviation = deviation.empty() && isFloat(type) ? steps.numbers.deviation : std::vector<double>();
    if (options.isGiven("layout"))
        steps.numbers.layout =
            options.text("layout") == "NHWC" ? ImageOptions::Layout::ChannelsLast : ImageOptions::Layout::ChannelsFirst;
    if (takesImages(input))
        editor.model().metadata = withPreprocessing(model.metadata, input.name, steps);
    editor.notes << formatMessage(Tr::tr("'%1' now takes %2."), toSingleLine(input.name), typeText(declared));
    return editor.finish({}, GraphEditor::Declarations::Stay);
}

} // namespace

Step proposedPreprocessing(const Model& model, const InputSettings& settings) {
    Step step{pass_names::addPreprocessing};
    const std::vector<ValueInfo> inputs = model.graph->requiredInputs();
    const auto input = std::ranges::find_if(inputs, takesImages);
    if (input == inputs.end())
        return step;
    const ImageOptions numbers = preprocessingFor(model, *input, settings, {}).numbers;
    step.options = {{"input", toQString(input->name)},
                    {"layout", "NHWC"},
                    {"type", "uint8"},
                    {"scale", numbers.scale.value_or(1.0 / UINT8_MAX)}};
    for (const auto& [name, list] : {std::pair("mean", &numbers.mean), std::pair("std", &numbers.deviation)}) {
        if (!list->empty())
            step.options[name] = numbersToJson(*list);
    }
    return step;
}

Pass addPreprocessingPass() {
    using Kind = OptionSpec::Kind;
    OptionSpec layout =
        optionalOption("layout", Kind::Choice, Tr::tr("Layout"), Tr::tr("The order of the new input's axes."));
    layout.choices = {"NHWC", "NCHW"};
    OptionSpec type =
        optionalOption("type", Kind::Choice, Tr::tr("Type"), Tr::tr("The type of the new input's elements."));
    type.choices = {"uint8", "int8", "uint16", "int16", "int32", "int64", "float16", "float32", "float64"};
    return {pass_names::addPreprocessing,
            Tr::tr("Add preprocessing"),
            Tr::tr("Lets the model compute (pixel × scale − mean) / std itself, from pictures as they are decoded."),
            Pass::Purpose::Edit,
            {optionalOption("input", Kind::Value, Tr::tr("Input"), Tr::tr("By default the one that takes pictures."))
                 .naming(OptionSpec::Target::Input),
             layout, type,
             optionalOption("scale", Kind::Number, Tr::tr("Scale"), Tr::tr("For integers, it is 1/255 by default.")),
             optionalOption("mean", Kind::Numbers, Tr::tr("Mean"), Tr::tr("One number, or one for each channel.")),
             optionalOption("std", Kind::Numbers, Tr::tr("Standard deviation"),
                            Tr::tr("One number, or one for each channel."))},
            addPreprocessing};
}

} // namespace graft
