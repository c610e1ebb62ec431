#include "model/losses/loss_formulas.h"

#include "model/losses/class_arithmetic.h"

namespace graft {
namespace {

using Value = Builder::Value;

/// The losses of single elements or samples, before any reduction.
class ScoreBuilder {
public:
    ScoreBuilder(Builder& builder, const LossSettings& settings, const TermOperands& operands)
        : b_(builder), settings_(settings), options_(settings.options), operands_(operands),
          shape_(operands.scored.type.dims()), real_(lossElementType(operands.scored.type.element)),
          y_(builder.cast(operands.scored.value, operands.scored.type.element, real_)), label_(operands.label.value) {
        if (takesClassNumbers(settings.score, options_) && !shape_.empty()) {
            const ClassLabels labels = classLabelsOf(b_, label_, settings.mask, options_, real_);
            label_ = labels.classes;
            counted_ = labels.counted;
        } else if (options_.shift) {
            y_ = b_.slice(y_, 1, 0, -1);
            label_ = b_.slice(label_, 1, 1, INT32_MAX);
            shape_[1] = {};
        }
    }

    /// In the label's shape: 0 for the labels that are left out, and 1 for the rest. Empty if all count.
    const Value& counted() const { return counted_; }
    /// What each label adds to the divisor of a mean.
    Value shares() { return options_.classWeights.empty() ? counted_ : b_.mul(counted_, weightOfLabel()); }
    /// The shape of what build() has returned.
    const Shape& shape() const { return shape_; }

    Value build() {
        switch (settings_.score) {
        case Score::SquaredError:
            return square(difference());
        case Score::AbsoluteError:
            return b_.op("Abs", {difference()});
        case Score::Elastic:
            return elastic(difference());
        case Score::Huber:
            return huber(difference());
        case Score::Log:
            return classWeighted(logLoss());
        case Score::CrossEntropy:
            return crossEntropy();
        case Score::BceLogits:
            return binaryCrossEntropy();
        case Score::Focal:
            return classWeighted(focal());
        case Score::Dice:
            return dice();
        case Score::Cosine:
            return cosine();
        case Score::Kl:
            return divergence();
        case Score::Formula:
            return formula();
        case Score::Value:
            break;
        }
        return y_;
    }

private:
    Value number(double value) { return b_.scalar(value, real_); }
    Value numbers(const Sizes& dims, const std::vector<double>& values) {
        return b_.constant(Array::ofNumbers(real_, dims, values));
    }
    Value square(const Value& x) { return b_.mul(x, x); }
    Value floatLabel() { return b_.cast(label_, operands_.label.type.element, real_); }
    Value difference() { return b_.sub(y_, floatLabel()); }
    Value sumAlong(const Value& x, int64_t axis) { return b_.reduce("ReduceSum", x, {axis}, false); }
    void dropAxis(int64_t axis) { shape_.erase(shape_.begin() + axis); }

    Value weightOfLabel() {
        if (weightOfLabel_.empty())
            weightOfLabel_ = b_.gather(numbers({std::ssize(options_.classWeights)}, options_.classWeights), label_);
        return weightOfLabel_;
    }

    Value classWeighted(const Value& losses) {
        return options_.classWeights.empty() ? losses : b_.mul(losses, weightOfLabel());
    }

    Value elastic(const Value& d) {
        const Value absolute = b_.scaled(b_.op("Abs", {d}), options_.l1Weight, real_);
        return b_.add(absolute, b_.scaled(square(d), options_.l2Weight, real_));
    }

    Value huber(const Value& d) {
        const Value size = b_.op("Abs", {d});
        const Value inner = b_.min(size, number(options_.delta), real_);
        const Value squared = b_.scaled(square(inner), 0.5, real_);
        return b_.add(squared, b_.scaled(b_.sub(size, inner), options_.delta, real_));
    }

    /// y (½ − t) + |y| / 2 + log(1 + exp(−|y|)). Written without Relu, its gradient is right at y = 0 too.
    Value binaryCrossEntropy() {
        const Value label = floatLabel();
        if (const std::vector<double>& weights = options_.posWeight; !weights.empty()) {
            const Value weighted =
                b_.mul(label, numbers(weights.size() == 1 ? Sizes() : Sizes{std::ssize(weights)}, weights));
            const Value ofYes = b_.mul(weighted, stableSoftplus(b_, b_.op("Neg", {y_}), real_));
            const Value ofNo = stableSoftplus(b_, y_, real_);
            return b_.add(ofYes, b_.mul(b_.sub(number(1), label), ofNo));
        }
        const Value signedPart = b_.mul(y_, b_.sub(number(0.5), label));
        const Value size = b_.op("Abs", {y_});
        const Value linear = b_.add(signedPart, b_.scaled(size, 0.5, real_));
        const Value tail = b_.op("Exp", {b_.op("Neg", {size})});
        return b_.add(linear, b_.op("Log", {b_.add(tail, number(1))}));
    }

    Value logLoss() {
        Value p = shape_.size() == 1 ? b_.flatten(y_, 1) : y_;
        Shape classes{shape_[0], shape_.size() == 1 ? Dim::of(1) : shape_[1]};
        if (classes[1].number() == 1) {
            p = b_.concat({b_.sub(number(1), p), p}, 1);
            classes[1] = Dim::of(2);
        }
        shape_ = {shape_[0], Dim::of(1)};
        p = b_.max(p, number(options_.eps), real_);
        p = b_.min(p, number(1 - options_.eps), real_);
        const Value chosen = pickClass(b_, p, classes, 1, label_, real_);
        return b_.op("Neg", {b_.op("Log", {b_.div(chosen, b_.reduce("ReduceSum", p, {1}, true))})});
    }

    /// Of the true class.
    Value surprise(const Value& logProbabilities) {
        const int64_t axis = settings_.axis.value_or(0);
        const Value picked = pickClass(b_, logProbabilities, shape_, axis, b_.unsqueeze(label_, {axis}), real_);
        dropAxis(axis);
        return b_.op("Neg", {b_.squeeze(picked, axis)});
    }

    Value crossEntropy() {
        const int64_t axis = settings_.axis.value_or(0);
        Sizes alongClasses(shape_.size() - axis, 1);
        alongClasses.front() = std::ssize(options_.classWeights);
        Value logProbabilities = logSoftmax(b_, y_, axis, real_);
        Value ofLabel = classWeighted(surprise(logProbabilities));
        if (options_.labelSmoothing == 0)
            return ofLabel;
        if (!options_.classWeights.empty())
            logProbabilities = b_.mul(logProbabilities, numbers(alongClasses, options_.classWeights));
        const Value ofAll =
            b_.scaled(b_.reduce("ReduceMean", logProbabilities, {axis}, false), options_.labelSmoothing, real_);
        return b_.sub(b_.scaled(ofLabel, 1 - options_.labelSmoothing, real_), ofAll);
    }

    Value focal() {
        // The slope of a root is infinite at 0, where a sure answer would then get the gradient NaN.
        constexpr double minDoubt = 1e-20;
        const Value loss = surprise(logSoftmax(b_, y_, settings_.axis.value_or(0), real_));
        const Value doubt = b_.sub(number(1), b_.op("Exp", {b_.op("Neg", {loss})}));
        return b_.mul(b_.op("Pow", {b_.max(doubt, number(minDoubt), real_), number(options_.gamma)}), loss);
    }

    Value dice() {
        const auto total = [this](const Value& x) { return b_.reduce("ReduceSum", b_.flatten(x, 1), {1}, true); };
        const Value p = b_.op("Sigmoid", {y_});
        const Value label = floatLabel();
        const Value overlap = b_.add(b_.scaled(total(b_.mul(p, label)), 2, real_), number(1));
        const Value sizes = b_.add(total(b_.add(p, label)), number(1));
        shape_ = {shape_[0], Dim::of(1)};
        return b_.sub(number(1), b_.div(overlap, sizes));
    }

    /// As in PyTorch, a length counts as at least 1e-8.
    Value cosine() {
        const int64_t axis = std::ssize(shape_) - 1;
        const auto length = [&](const Value& x) {
            return b_.op("Sqrt", {b_.max(sumAlong(square(x), axis), number(1e-16), real_)});
        };
        const Value label = floatLabel();
        const Value product = sumAlong(b_.mul(y_, label), axis);
        const Value ownLength = length(y_);
        dropAxis(axis);
        const Value cosines = b_.div(product, b_.mul(ownLength, length(label)));
        return b_.sub(number(1), cosines);
    }

    Value divergence() {
        // A class that the label rules out with −inf adds 0, and not NaN.
        constexpr double minLogarithm = -1e30;
        const int64_t axis = settings_.axis.value_or(0);
        const double temperature = options_.temperature;
        const auto softened = [&](const Value& x) {
            return logSoftmax(b_, b_.scaled(x, 1 / temperature, real_), axis, real_);
        };
        const Value wanted = b_.max(softened(floatLabel()), number(minLogarithm), real_);
        const Value gap = b_.sub(wanted, softened(y_));
        dropAxis(axis);
        return b_.scaled(sumAlong(b_.mul(b_.op("Exp", {wanted}), gap), axis), temperature * temperature, real_);
    }

    Value formula() {
        FormulaOperands words{{"y", {y_, Type::tensor(real_, shape_), !shape_.empty()}}};
        if (!label_.empty()) {
            Shape shape = operands_.label.type.dims();
            if (options_.shift && counted_.empty())
                shape[1] = {};
            words["label"] = {label_, Type::tensor(operands_.label.type.element, shape), !shape.empty()};
        }
        const FormulaOperand result = buildFormula(b_, *operands_.formula, words, settings_.axis.value_or(0), real_);
        if (!result.hasRows)
            throw FormulaError({0, options_.formula.size()},
                               formatMessage(Tr::tr("The result has the shape %1, and a loss needs a number for each "
                                                    "sample. For a formula of weights alone, add a penalty."),
                                             shapeText(result.type.dims())));
        if (!counted_.empty())
            return classWeighted(forEachLabel(result));
        shape_ = result.type.dims();
        return result.value;
    }

    /// Labels can be left out or weighted only while each has a loss of its own.
    Value forEachLabel(const FormulaOperand& result) {
        const size_t rank = shape_.size();
        shape_ = operands_.label.type.dims();
        Shape rest = result.type.dims();
        if (shape_.size() == 1)
            return rest.size() == 1 ? result.value
                                    : b_.reduce("ReduceSum", result.value, axisRange(1, std::ssize(rest)), false);
        const int64_t axis = settings_.axis.value_or(0);
        if (rest.size() == rank)
            rest.erase(rest.begin() + axis);
        if (result.type.dims().size() != rank || !std::ranges::equal(rest, shape_, {}, &Dim::number, &Dim::number))
            throw FormulaError({0, options_.formula.size()},
                               formatMessage(Tr::tr("The result has the shape %1, and needs a number for each of the "
                                                    "labels, %2. The reduction takes their mean."),
                                             shapeText(result.type.dims()), shapeText(shape_)));
        return sumAlong(result.value, axis);
    }

    Builder& b_;
    const LossSettings& settings_;
    const ScoreOptions& options_;
    const TermOperands& operands_;
    Shape shape_;
    DataType real_;
    Value y_;
    Value label_;
    Value counted_;
    Value weightOfLabel_;
};

/// As a column, since [N] would broadcast against [N, 1] to [N, N].
Value weightColumn(Builder& builder, const std::string& weights, DataType type, DataType real) {
    return builder.flatten(builder.cast(weights, type, real), 1);
}

} // namespace

DataType lossElementType(DataType scored) {
    return scored == DataType::Float64 ? DataType::Float64 : DataType::Float32;
}

Type labelTypeFor(const LossSettings& settings, const Type& scored) {
    Shape shape = scored.dims();
    if (settings.score == Score::Log)
        return Type::tensor(DataType::Int64, Shape{shape.at(0), Dim::of(1)});
    if (!takesClassNumbers(settings.score, settings.options) || shape.empty())
        return Type::tensor(scored.element, std::move(shape));
    shape.erase(shape.begin() + settings.axis.value_or(0));
    return Type::tensor(DataType::Int64, std::move(shape));
}

Value buildDataTerm(Builder& builder, const LossSettings& settings, const TermOperands& operands) {
    const DataType element = operands.scored.type.element;
    const Reduction reduction = settings.effectiveReduction();
    const bool isWeighted = !settings.weightName.empty();
    const bool averages = reduction == Reduction::Mean && averagesElements(settings.score);
    const auto total = [&](const Value& x) { return builder.reduce("ReduceSum", x, {}, true); };
    const auto weights = [&] { return weightColumn(builder, settings.weightName, element, lossElementType(element)); };

    ScoreBuilder score(builder, settings, operands);
    Value losses = score.build();
    if (settings.score == Score::Value && !operands.scored.hasRows)
        return total(builder.flatten(losses, 0));
    const Shape& shape = score.shape();
    const auto asRows = [&](const Value& x) {
        return shape.size() == 2 ? x : builder.flatten(x, shape.empty() ? 0 : 1);
    };
    losses = asRows(score.counted().empty() ? losses : builder.mul(losses, score.counted()));
    if (!score.counted().empty() && reduction == Reduction::Mean) {
        Value shares = asRows(score.shares());
        if (isWeighted) {
            const Value column = weights();
            losses = builder.mul(losses, column);
            shares = builder.mul(shares, column);
        }
        const Value sum = total(losses);
        return builder.div(sum, total(shares));
    }
    if (!isWeighted && (reduction == Reduction::Sum || averages))
        return builder.reduce(averages ? "ReduceMean" : "ReduceSum", losses, {}, true);

    // A product at the very end would be taken for the term's scale.
    const bool isColumn = shape.size() < 2 || (shape.size() == 2 && shape[1].number() == 1);
    if (!isColumn || reduction == Reduction::None)
        losses = builder.reduce(averages ? "ReduceMean" : "ReduceSum", losses, {1}, true);
    if (!isWeighted)
        return reduction == Reduction::None ? losses : builder.reduce("ReduceMean", losses, {}, true);

    const Value shares = weights();
    losses = builder.mul(losses, shares);
    if (reduction == Reduction::None)
        return losses;
    const Value sum = total(losses);
    return reduction == Reduction::Sum ? sum : builder.div(sum, total(shares));
}

QString formulaOfScore(Score score, const ScoreOptions& options, bool holdsProbabilities, int64_t classAxis) {
    const QString logits = holdsProbabilities ? "log(y)" : "y";
    const QString p = holdsProbabilities ? "y" : "sigmoid(y)";
    switch (score) {
    case Score::SquaredError:
        return "(y - label)^2";
    case Score::AbsoluteError:
        return "abs(y - label)";
    case Score::Elastic:
        return formatMessage("%1 * abs(y - label) + %2 * (y - label)^2", options.l1Weight, options.l2Weight);
    case Score::Huber:
        return formatMessage("where(abs(y - label) < %1, (y - label)^2 / 2, %1 * (abs(y - label) - %1 / 2))",
                             options.delta);
    case Score::Log:
        return formatMessage("-log(max(pick(y, label), %1))", options.eps);
    case Score::CrossEntropy:
        if (options.labelSmoothing == 0)
            return formatMessage("-pick(log_softmax(%1), label)", logits);
        return formatMessage("-%2 * pick(log_softmax(%1), label) - %3 * mean(log_softmax(%1), %4)", logits,
                             1 - options.labelSmoothing, options.labelSmoothing, classAxis);
    case Score::BceLogits: {
        const QString yes =
            options.posWeight.size() == 1 ? formatMessage("%1 * label", options.posWeight.front()) : "label";
        return formatMessage(holdsProbabilities ? "-mean(%1 * log(y) + (1 - label) * log(1 - y))"
                                                : "mean(%1 * softplus(-y) + (1 - label) * softplus(y))",
                             yes);
    }
    case Score::Focal:
        return formatMessage("-pick((1 - softmax(%1))^%2 * log_softmax(%1), label)", logits, options.gamma);
    case Score::Dice:
        return formatMessage("1 - (2 * sum(%1 * label) + 1) / (sum(%1) + sum(label) + 1)", p);
    case Score::Cosine:
        return "mean(1 - sum(y * label, -1) / sqrt(sum(y^2, -1) * sum(label^2, -1)))";
    case Score::Kl:
        return options.temperature == 1
                   ? formatMessage("softmax(label) * (log_softmax(label) - log_softmax(%1))", logits)
                   : formatMessage("%2^2 * softmax(label / %2) * (log_softmax(label / %2) - log_softmax(%1 / %2))",
                                   logits, options.temperature);
    case Score::Formula:
        return options.formula;
    case Score::Value:
        break;
    }
    return "y";
}

Value sumOverSamples(Builder& builder, const Value& elements, DataType real, const SampleReduction& samples) {
    const auto total = [&](const Value& x) { return builder.reduce("ReduceSum", x, {}, false); };
    if (samples.weights.empty()) {
        const Value sum = total(elements);
        return samples.reduction == Reduction::Sum
                   ? sum
                   : builder.div(sum, builder.cast(builder.sizeAt(samples.rows, 0), DataType::Int64, real));
    }
    const Value weights = weightColumn(builder, samples.weights, samples.weightType, real);
    const Value sum = total(builder.mul(builder.flatten(elements, 1), weights));
    return samples.reduction == Reduction::Sum ? sum : builder.div(sum, total(weights));
}

} // namespace graft
