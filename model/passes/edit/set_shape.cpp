// Changes an input's shape, with the constants and declarations that follow from it, and proves the result by running
// it at two sizes. Sizes that are baked into weights, such as a dense layer's after a Flatten, cannot follow, and some
// constants do not tell what they stood for: the node that stands in the way is named, and nothing changes.

#include "model/graph/traversal.h"
#include "model/ops/operators.h"
#include "model/passes/json_values.h"
#include "model/passes/registry.h"
#include "model/passes/shapes/shape_following.h"
#include "model/passes/shapes/shape_proof.h"
#include "model/runtime/declarations.h"
#include "model/verify/trial.h"
#include "model/verify/verdict.h"

namespace graft {
namespace {

/// The new model for one choice of the inputs that follow, and of the other size.
struct ShapeAttempt {
    InputShapes shapes;
    FollowedShapes followed;
    /// The old size first, if it still is one.
    std::vector<InputSettings> trials;
    std::optional<Problem> failure{};
};

ShapeAttempt attemptShapes(const Model& model, const ValueInfo& input, const InputShapes& shapes, OtherSize otherSize,
                           const PassContext& context) {
    const Shape& shape = shapes.at(input.name);
    const bool keepsRank = input.type.hasRank() && input.type.dims().size() == shape.size();
    ShapeAttempt attempt{shapes,
                         keepsRank ? followShapes(model, shapes, otherSize, context)
                                   : FollowedShapes{withInputShapes(model, shapes)},
                         sizesToTry(input.type.dims(), shape, otherSize)};
    FollowedShapes& followed = attempt.followed;
    attempt.failure = followed.obstacle;
    if (attempt.failure)
        return attempt;
    followed.model = withRefreshedDeclarations(followed.model, Refresh::All, context.job());
    if (context.verifies())
        attempt.failure = failureAt(followed.model, attempt.trials, context.job());
    if (context.verifies() && !attempt.failure)
        attempt.failure = followed.blindSpot;
    return attempt;
}

QString placeOfFailure(const Problem& failure) {
    return failure.placeText().isEmpty() ? Tr::tr("the model") : failure.placeText();
}

/// The first that works, or else the one whose failure says most.
ShapeAttempt bestAttempt(const Model& model, const ValueInfo& input, const Shape& shape, const PassContext& context) {
    const Shape& old = input.type.dims();
    if (shape.size() != old.size())
        return attemptShapes(model, input, {{input.name, shape}}, OtherSize::Larger, context);
    const InputShapes alone = shapesOfInputs(*model.graph, input, shape, Followers::ByName);
    const InputShapes together = shapesOfInputs(*model.graph, input, shape, Followers::BySize);
    const auto attemptAt = [&](OtherSize otherSize) {
        ShapeAttempt attempt = attemptShapes(model, input, alone, otherSize, context);
        if (attempt.failure && together != alone)
            attempt = attemptShapes(model, input, together, otherSize, context);
        return attempt;
    };
    ShapeAttempt larger = attemptAt(OtherSize::Larger);
    if (!larger.failure || larger.followed.obstacle || sizesToTry(old, shape, OtherSize::Smaller) == larger.trials)
        return larger;
    ShapeAttempt smaller = attemptAt(OtherSize::Smaller);
    if (smaller.failure)
        return larger;
    smaller.followed.notes << formatMessage(Tr::tr("The model accepts smaller sizes. At a larger size, %1 fails."),
                                            placeOfFailure(*larger.failure));
    return smaller;
}

PassResult reportOn(const ShapeAttempt& attempt, const Model& model, const std::string& name) {
    PassResult result{attempt.followed.model, attempt.followed.notes};
    for (const auto& [other, shape] : attempt.shapes) {
        if (other != name)
            result.notes << formatMessage(Tr::tr("The input '%1' has changed with it, and is now %2."),
                                          toSingleLine(other), shapeText(shape));
    }
    for (size_t i = 0; i < model.graph->outputs.size(); ++i) {
        if (const ValueInfo& output = result.model.graph->outputs[i]; output.type != model.graph->outputs[i].type)
            result.notes << formatMessage(Tr::tr("The output '%1' is now %2."), toSingleLine(output.name),
                                          typeText(output.type));
    }
    result.title =
        formatMessage(Tr::tr("Set the shape of %1 to %2"), toSingleLine(name, 40), shapeText(attempt.shapes.at(name)));
    return result;
}

Error shapeRefusal(const Shape& shape, const Problem& failure) {
    return Error(Tr::tr("The shape cannot be %1: %2 prevents it. %3"), shapeText(shape), placeOfFailure(failure),
                 failure.message);
}

/// Then the samples of a batch differ from those alone in a sound model too.
bool variesWithBatch(const Model& model) {
    bool varies = false;
    forEachNode(model, [&](const Node& node) {
        varies = varies || isRandom(node) || node.opType.starts_with("DynamicQuantize");
    });
    return varies;
}

/// Samples may affect each other by design, but not where a Reshape has been guessed at.
QStringList warningsAbout(const ShapeAttempt& attempt, const Model& model, const Shape& shape, const Job& job) {
    const Model& after = attempt.followed.model;
    InputSettings batch = attempt.trials.front();
    if (!shape.empty() && batch.dims.contains(shape.front().name))
        batch.dims[shape.front().name] = attempt.trials.back().dims.at(shape.front().name);
    const QString samples = warningAboutSamples(model, after, batch, job);
    if (std::optional<Problem> guess = attempt.followed.guess; guess && !samples.isEmpty() && !variesWithBatch(model)) {
        guess->message = samples;
        throw shapeRefusal(shape, *guess);
    }
    QStringList doubts{warningAboutBranches(after, attempt.trials.back(), job),
                       samples.isEmpty() ? samples : formatMessage(Tr::tr("Warning: %1"), samples)};
    doubts.removeAll(QString());
    return doubts;
}

PassResult setShape(const Model& model, const Options& options, PassContext& context) {
    const Job& job = context.job();
    const std::string name = options.text("input");
    const ValueInfo* input = model.graph->findInput(name);
    if (!input || !input->type.isTensor()) {
        std::vector<std::string> known;
        std::ranges::transform(model.graph->requiredInputs(), std::back_inserter(known), &ValueInfo::name);
        throw Error(Tr::tr("The model has no tensor input '%1'. It has %2."), toSingleLine(name), quotedList(known));
    }
    Shape shape = shapeFromJson(options.value("shape").toArray());
    const bool keepsRank = shape.size() == input->type.dims().size();
    for (size_t axis = 0; keepsRank && axis < shape.size(); ++axis)
        shape[axis].denotation = input->type.dims()[axis].denotation;
    if (input->type.shape == shape)
        return {model};
    const ShapeAttempt attempt = bestAttempt(model, *input, shape, context);
    if (attempt.followed.obstacle)
        throw shapeRefusal(shape, *attempt.followed.obstacle);
    PassResult result = reportOn(attempt, model, name);
    if (!context.verifies())
        return result;
    if (attempt.failure && runTrial(model, context.infer(), {}, job).result.failure) {
        result.notes << Tr::tr("Not checked, since the original model does not run either.");
        return result;
    }
    if (attempt.failure)
        throw shapeRefusal(shape, *attempt.failure);
    const auto admitsOldSize = [](const Dim& old, const Dim& now) {
        return !now.isNumber() || now.number() == old.number();
    };
    if (const Verdict verdict = std::ranges::equal(input->type.dims(), shape, admitsOldSize)
                                    ? compareByRunning(model, context.infer(), result.model, job)
                                    : Verdict();
        verdict.kind == Verdict::Kind::Different)
        throw Error(Tr::tr("The shape cannot be %1: the results at the old size would change. %2"), shapeText(shape),
                    verdict.text);
    result.notes = warningsAbout(attempt, model, shape, job) + result.notes;
    result.notes << (attempt.trials.size() == 2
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
            {requiredOption("input", Kind::Value, Tr::tr("Input"), Tr::tr("The input's name."))
                 .namingEach(OptionSpec::Target::Input),
             requiredOption("shape", Kind::Shape, Tr::tr("Shape"), Tr::tr("A number or a name for each dimension."))},
            setShape};
}

} // namespace graft
