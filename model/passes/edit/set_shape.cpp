// Changes an input's shape, with the constants and declarations that follow from it, and proves the result by running
// it at two sizes. Sizes that are baked into weights, such as a dense layer's after a Flatten, cannot follow: the node
// that stands in the way is named, and nothing changes.

#include "model/passes/edit/shape_following.h"
#include "model/passes/edit/shape_proof.h"
#include "model/passes/json_values.h"
#include "model/passes/registry.h"
#include "model/runtime/declarations.h"
#include "model/runtime/trial.h"
#include "model/runtime/verify.h"

namespace graft {
namespace {

/// Other inputs follow where they share a dimension's name or, with `bySize`, have the same number on the same axis.
InputShapes shapesOfInputs(const Graph& graph, const ValueInfo& changed, const Shape& shape, bool bySize) {
    InputShapes shapes{{changed.name, shape}};
    for (const ValueInfo& input : graph.requiredInputs()) {
        Shape dims = input.type.dims();
        for (size_t axis = 0; input.name != changed.name && axis < dims.size(); ++axis) {
            for (size_t from = 0; from < changed.type.dims().size(); ++from) {
                const Dim& old = changed.type.dims()[from];
                const Dim& own = input.type.dims()[axis];
                if (old.isNumber() ? bySize && from == axis && own.number() == old.number()
                                   : !old.name.empty() && own.name == old.name)
                    dims[axis] = {shape[from].size, shape[from].name, own.denotation};
            }
        }
        if (dims != input.type.dims())
            shapes[input.name] = dims;
    }
    return shapes;
}

PassResult reshaped(const Model& model, const InputShapes& shapes, const std::string& name, const Job& job) {
    PassResult result;
    const bool keepsRank = model.graph->findInput(name)->type.hasRank() &&
                           model.graph->findInput(name)->type.dims().size() == shapes.at(name).size();
    result.model = keepsRank ? withShapesFollowed(model, shapes, job, result.notes) : withInputShapes(model, shapes);
    result.model = withRefreshedDeclarations(result.model, Refresh::All, job);
    for (const auto& [other, shape] : shapes) {
        if (other != name)
            result.notes << fillIn(Tr::tr("The input '%1' follows, and is now %2."), oneLine(other), shapeText(shape));
    }
    for (size_t i = 0; i < model.graph->outputs.size(); ++i) {
        if (const ValueInfo& output = result.model.graph->outputs[i]; output.type != model.graph->outputs[i].type)
            result.notes << fillIn(Tr::tr("The output '%1' is now %2."), oneLine(output.name), typeText(output.type));
    }
    result.title = fillIn(Tr::tr("Set the shape of %1 to %2"), oneLine(name, 40), shapeText(shapes.at(name)));
    return result;
}

PassResult setShape(const Model& model, const Options& options, PassContext& context) {
    const Job& job = context.job();
    const std::string name = options.text("input");
    const ValueInfo* input = model.graph->findInput(name);
    if (!input || !input->type.isTensor()) {
        std::vector<std::string> known;
        std::ranges::transform(model.graph->requiredInputs(), std::back_inserter(known), &ValueInfo::name);
        throw Error(Tr::tr("The model has no tensor input '%1'. It has %2."), oneLine(name), quotedList(known));
    }
    Shape shape = shapeFromJson(options.value("shape").toArray());
    const bool keepsRank = shape.size() == input->type.dims().size();
    for (size_t axis = 0; keepsRank && axis < shape.size(); ++axis)
        shape[axis].denotation = input->type.dims()[axis].denotation;
    if (input->type.shape == shape)
        return {model};
    const InputShapes alone =
        keepsRank ? shapesOfInputs(*model.graph, *input, shape, false) : InputShapes{{name, shape}};
    PassResult result = reshaped(model, alone, name, job);
    if (!context.verifies())
        return result;

    const std::vector<InputSettings> trials = sizesToTry(input->type.dims(), shape);
    std::optional<Problem> failure = failureAt(result.model, trials, job);
    if (const InputShapes together = failure && keepsRank ? shapesOfInputs(*model.graph, *input, shape, true) : alone;
        together != alone) {
        result = reshaped(model, together, name, job);
        failure = failureAt(result.model, trials, job);
    }
    if (failure && runTrial(model, context.infer(), {}, job).result.failure) {
        result.notes << Tr::tr("Not proved, since the original model does not run either.");
        return result;
    }
    if (failure) {
        throw Error(Tr::tr("The shape cannot be %1: %2 stands in the way. %3"), shapeText(shape),
                    failure->placeText().isEmpty() ? Tr::tr("the model") : failure->placeText(), failure->message);
    }
    const auto admitsOldSize = [](const Dim& old, const Dim& now) {
        return !now.isNumber() || now.number() == old.number();
    };
    if (const Verdict verdict = std::ranges::equal(input->type.dims(), shape, admitsOldSize)
                                    ? compareByRunning(model, context.infer(), result.model, job)
                                    : Verdict();
        verdict.kind == Verdict::Kind::Different)
        throw Error(Tr::tr("The shape cannot be %1: the results at the old size would change. %2"), shapeText(shape),
                    verdict.text);
    result.notes = doubtsAbout(model, result.model, trials.back(), job) + result.notes;
    result.notes << (trials.size() == 2
                         ? Tr::tr("The model runs at the old size, with the same results, and at another.")
                         : Tr::tr("The model runs with that shape."));
    return result;
}

} // namespace

Pass setShapePass() {
    using Kind = OptionSpec::Kind;
    return {"set-shape",
            Tr::tr("Set an input's shape"),
            Tr::tr("Changes an input's shape, and the constants and declared shapes that follow from it."),
            Pass::Purpose::Edit,
            {requiredOption("input", Kind::Value, Tr::tr("Input"), Tr::tr("The input's name.")),
             requiredOption("shape", Kind::Shape, Tr::tr("Shape"), Tr::tr("A number or a name for each dimension."))},
            setShape};
}

} // namespace graft
