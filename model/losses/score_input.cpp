#include "model/losses/score_input.h"

#include "model/annotations/class_scores.h"
#include "model/losses/loss_formulas.h"

namespace graft {

namespace {

/// The activation's input, rearranged as its output is.
Builder::Value logitsBehind(const ScoreScale& scale, Builder& builder) {
    Builder::Value logits = scale.activation->input(0);
    for (const NodePtr& mover : scale.movers) {
        if (mover->is("Identity"))
            continue;
        std::vector<Builder::Value> inputs = mover->inputs;
        inputs.front() = logits;
        logits = builder.op(mover->opType, inputs, mover->attributes);
    }
    return logits;
}

/// log p for a choice among classes, and log p − log(1 − p) for a yes or no.
Builder::Value logitsOfProbabilities(const LossTarget& target, Score score, Builder& builder) {
    constexpr double minProbability = 1e-30;
    const DataType real = lossElementType(target.type.element);
    const auto logOf = [&](const Builder::Value& p) {
        return builder.op("Log", {builder.max(p, builder.scalar(minProbability, real), real)});
    };
    const Builder::Value p = builder.cast(target.value, target.type.element, real);
    Builder::Value logits = logOf(p);
    if (takesTruths(score))
        logits = builder.sub(logits, logOf(builder.sub(builder.scalar(1, real), p)));
    return builder.cast(logits, real, target.type.element);
}

} // namespace

LossTarget inputForScore(const Graph& graph, const LossTarget& target, Score score, Builder& builder, NamePool& names,
                         QStringList& notes) {
    using Kind = ScoreScale::Kind;
    const ScoreScale scale = scaleOfScores(graph, target.value);
    const auto named = [&](const Builder::Value& made, const char* suffix) {
        const std::string name = names.fresh(target.value + suffix);
        builder.bind(made, name);
        return LossTarget{name, target.type};
    };

    if (score == Score::Log && scale.kind == Kind::LogProbabilities) {
        notes << formatMessage(Tr::tr("'%1' holds log-probabilities, so the loss uses its exponential."),
                               toSingleLine(target.value));
        return named(builder.op("Exp", {target.value}), "_probabilities");
    }
    const bool choosesClass = score == Score::CrossEntropy || score == Score::Focal || score == Score::Kl;
    if ((!choosesClass && !takesTruths(score)) || !scale.holdsProbabilities())
        return target;

    // A Softmax's logits say nothing of one class by itself.
    const bool hasLogits = scale.kind == Kind::Sigmoid || (scale.kind == Kind::Softmax && choosesClass);
    const Builder::Value logits =
        hasLogits ? logitsBehind(scale, builder) : logitsOfProbabilities(target, score, builder);
    const bool isInModel = hasLogits && logits == scale.activation->input(0);
    LossTarget input = isInModel ? LossTarget{logits, target.type} : named(logits, "_logits");
    notes << formatMessage(Tr::tr("'%1' holds probabilities, so the loss uses the logits behind it, '%2'."),
                           toSingleLine(target.value), toSingleLine(input.value));
    return input;
}

} // namespace graft
