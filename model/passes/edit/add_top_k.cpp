// Adds outputs for a classifier's best classes and their probabilities.

#include "model/answers/answer.h"
#include "model/base/pass_names.h"
#include "model/graph/builder.h"
#include "model/losses/loss_target.h"
#include "model/passes/convert/convert_opset.h"
#include "model/passes/graph_editor.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

/// TopK takes k as an input, and negative axes.
constexpr int64_t leastTopKOpset = 11;

std::string firstOutputWithClasses(const Model& model, const TypeTable& types) {
    for (const ValueInfo& output : model.graph->outputs) {
        if (const Type type = findLossTarget(model, types, output.name).type;
            isFloat(type.element) && !type.dims().empty() && type.dims().back().number() != 1)
            return output.name;
    }
    throw Error(Tr::tr("No output has a float score for each class."));
}

PassResult addTopKAtOpset(const Model& model, const Options& options, PassContext& context) {
    constexpr int64_t usualCount = 5;
    const std::string output =
        options.isGiven("output") ? options.text("output") : firstOutputWithClasses(model, context.infer());
    const LossTarget scores = findLossTarget(model, context.infer(), output);
    if (!isFloat(scores.type.element) || scores.type.dims().empty())
        throw Error(Tr::tr("'%1' is %2, and has no float score for each class."), toSingleLine(output),
                    typeText(scores.type));
    const Dim& classes = scores.type.dims().back();
    const int64_t most = classes.isNumber() ? classes.number() : INT32_MAX;
    const int64_t k = options.isGiven("k") ? options.integer("k") : std::min(usualCount, most);
    if (k < 1 || k > most)
        throw Error(Tr::tr("k must be from 1 to %1, the number of classes of '%2'."), most, toSingleLine(output));

    GraphEditor editor(model, model.graph->id, context);
    NamePool names(model);
    Builder b(names, opsetVersion(model.opsets), "top_k/");
    std::string value = scores.value;
    const Squashing squashing =
        options.flag("probabilities") ? squashingOf(model, context.environment().inputs, value) : Squashing::None;
    if (squashing != Squashing::None) {
        value = squashing == Squashing::Sigmoid ? b.op("Sigmoid", {value})
                                                : b.op("Softmax", {value}, {Attribute::of("axis", int64_t{-1})});
        editor.notes << (squashing == Squashing::Sigmoid ? Tr::tr("A Sigmoid turns the scores into probabilities.")
                                                         : Tr::tr("A Softmax turns the scores into probabilities."));
    }
    const std::vector<std::string> results{names.fresh("top_scores"), names.fresh("top_indices")};
    b.append({.opType = "TopK", .name = b.freshName("TopK"), .inputs = {value, b.integers({k})}, .outputs = results});
    std::ranges::move(b.takeNodes(), std::back_inserter(editor.graph.nodes));
    Shape shape = scores.type.dims();
    shape.back() = Dim::of(k);
    editor.graph.outputs.push_back({results[0], Type::tensor(scores.type.element, shape)});
    editor.graph.outputs.push_back({results[1], Type::tensor(DataType::Int64, shape)});
    return editor.finish(formatMessage(Tr::tr("Add the top %1 of %2"), k, toSingleLine(output, 40)),
                         GraphEditor::Declarations::Stay);
}

PassResult addTopK(const Model& original, const Options& options, PassContext& outer) {
    if (opsetVersion(original.opsets) >= leastTopKOpset)
        return addTopKAtOpset(original, options, outer);
    const Model model = convertOpset(original, leastTopKOpset, outer).model;
    PassContext context = outer.on(model);
    PassResult result = addTopKAtOpset(model, options, context);
    result.notes << convertedFirstNote(leastTopKOpset);
    return result;
}

} // namespace

Pass addTopKPass() {
    using Kind = OptionSpec::Kind;
    return {pass_names::addTopK,
            Tr::tr("Add the top classes"),
            Tr::tr("Adds the outputs top_scores and top_indices, with the best classes first."),
            Pass::Purpose::Edit,
            {optionalOption("output", Kind::Value, Tr::tr("Output"),
                            Tr::tr("The scores, with the classes on the last axis. By default the first such output.")),
             optionalOption("k", Kind::Integer, "k", Tr::tr("The number of classes to give; 5 by default.")),
             optionalOption("probabilities", Kind::Flag, Tr::tr("As probabilities"),
                            Tr::tr("Adds a Softmax or a Sigmoid, unless the model has one."), true)},
            addTopK};
}

} // namespace graft
