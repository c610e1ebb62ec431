#include "model/losses/loss_formulas.h"

#include "model/base/error.h"

#include <numeric>

namespace graft {
namespace {

using Value = Builder::Value;

/// The losses of single elements or samples, before any reduction.
class ScoreBuilder {
public:
    ScoreBuilder(Builder& builder, const LossSettings& settings, const std::string& scored, const Type& type)
        : b_(builder), settings_(settings), scoredType_(type), real_(lossElementType(type.element)),
          y_(builder.cast(scored, type.element, real_)), label_(settings.labelName) {}

    /// Turns the labels that are left out into class 0. Returns 0 for those and 1 for the rest, in the label's shape.
    Value leaveOutIgnoredLabels() {
        const Value isCounted = b_.op("Not", {b_.op("Equal", {label_, b_.integer(ignoredLabel)})});
        label_ = b_.mul(label_, b_.cast(isCounted, DataType::Bool, DataType::Int64));
        return b_.cast(isCounted, DataType::Bool, real_);
    }

    /// The result has the label's shape.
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
            return logLoss();
        case Score::CrossEntropy:
            return crossEntropy();
        case Score::BceLogits:
            break;
        }
        return binaryCrossEntropy();
    }

private:
    Value number(double value) { return b_.scalar(value, real_); }
    Value square(const Value& x) { return b_.mul(x, x); }
    Value floatLabel() { return b_.cast(label_, scoredType_.element, real_); }
    Value difference() { return b_.sub(y_, floatLabel()); }

    Value elastic(const Value& d) {
        const Value absolute = b_.scaled(b_.op("Abs", {d}), settings_.l1Weight, real_);
        return b_.add(absolute, b_.scaled(square(d), settings_.l2Weight, real_));
    }

    Value huber(const Value& d) {
        const Value size = b_.op("Abs", {d});
        const Value inner = b_.min(size, number(settings_.delta), real_);
        const Value squared = b_.scaled(square(inner), 0.5, real_);
        return b_.add(squared, b_.scaled(b_.sub(size, inner), settings_.delta, real_));
    }

    /// y (½ − t) + |y| / 2 + log(1 + exp(−|y|)). Written without Relu, its gradient is right at y = 0 too.
    Value binaryCrossEntropy() {
        const Value label = floatLabel();
        const Value signedPart = b_.mul(y_, b_.sub(number(0.5), label));
        const Value size = b_.op("Abs", {y_});
        const Value linear = b_.add(signedPart, b_.scaled(size, 0.5, real_));
        const Value tail = b_.op("Exp", {b_.op("Neg", {size})});
        return b_.add(linear, b_.op("Log", {b_.add(tail, number(1))}));
    }

    Value logLoss() {
        const Shape& shape = scoredType_.dims();
        Value p = shape.size() == 1 ? b_.flatten(y_, 1) : y_;
        Shape classes{shape[0], shape.size() == 1 ? Dim::of(1) : shape[1]};
        if (classes[1].number() == 1) {
            p = b_.concat({b_.sub(number(1), p), p}, 1);
            classes[1] = Dim::of(2);
        }
        p = b_.max(p, number(settings_.eps), real_);
        p = b_.min(p, number(1 - settings_.eps), real_);
        const Value chosen = pick(p, classes, 1, label_);
        return b_.op("Neg", {b_.op("Log", {b_.div(chosen, b_.reduce("ReduceSum", p, {1}, true))})});
    }

    Value crossEntropy() {
        const int64_t axis = *settings_.axis;
        const Value label = b_.unsqueeze(label_, {axis});
        // Before opset 13 LogSoftmax flattens its input, and in float64 ONNX Runtime rounds it to float32.
        if (b_.opset() >= 13 && real_ == DataType::Float32) {
            const Value logProbabilities = b_.op("LogSoftmax", {y_}, {Attribute::of("axis", axis)});
            return b_.op("Neg", {b_.squeeze(pick(logProbabilities, scoredType_.dims(), axis, label), axis)});
        }
        const Value shifted = b_.sub(y_, b_.reduce("ReduceMax", y_, {axis}, true));
        const Value logSum = b_.op("Log", {b_.reduce("ReduceSum", b_.op("Exp", {shifted}), {axis}, true)});
        return b_.squeeze(b_.sub(logSum, pick(shifted, scoredType_.dims(), axis, label)), axis);
    }

    /// The true class's entries of `x`. The label, like the result, has size 1 on the classes' axis.
    Value pick(const Value& x, const Shape& shape, int64_t axis, const Value& label) {
        if (b_.opset() >= 11)
            return b_.op("GatherElements", {x, label}, {Attribute::of("axis", axis)});
        return b_.reduce("ReduceSum", b_.mul(x, oneHot(x, shape, axis, label)), {axis}, true);
    }

    Value oneHot(const Value& x, const Shape& shape, int64_t axis, const Value& label) {
        if (shape[axis].isNumber()) {
            std::vector<int64_t> classes(shape[axis].number());
            std::iota(classes.begin(), classes.end(), 0);
            Sizes sizes(shape.size(), 1);
            sizes[axis] = std::ssize(classes);
            return b_.cast(b_.op("Equal", {label, b_.constant(Array::ofIntegers(sizes, classes))}), DataType::Bool,
                           real_);
        }
        if (b_.opset() < 9)
            throw Error(Tr::tr("At opset %1 this loss needs a fixed number of classes, but the model's is dynamic."),
                        b_.opset());
        const Value sizes = b_.op("Shape", {x});
        const Value depth = b_.op("Gather", {sizes, b_.integers({axis})});
        const Value indices = b_.squeeze(label, axis);
        const Value mask =
            b_.op("OneHot", {indices, depth, b_.constant(Array::ofFloats({2}, {0, 1}))}, {Attribute::of("axis", axis)});
        return b_.cast(mask, DataType::Float32, real_);
    }

    Builder& b_;
    const LossSettings& settings_;
    const Type& scoredType_;
    DataType real_;
    Value y_;
    Value label_;
};

/// As a column, since [N] would broadcast against [N, 1] to [N, N].
Value weightColumn(Builder& builder, const std::string& weights, DataType type, DataType real) {
    return builder.flatten(builder.cast(weights, type, real), 1);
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

} // namespace

DataType lossElementType(DataType scored) {
    return scored == DataType::Float64 ? DataType::Float64 : DataType::Float32;
}

Type labelTypeFor(const LossSettings& settings, const Type& scored) {
    Shape shape = scored.dims();
    if (settings.score == Score::Log)
        return Type::tensor(DataType::Int64, Shape{shape.at(0), Dim::of(1)});
    if (settings.score != Score::CrossEntropy)
        return Type::tensor(scored.element, std::move(shape));
    shape.erase(shape.begin() + *settings.axis);
    return Type::tensor(DataType::Int64, std::move(shape));
}

Value buildDataTerm(Builder& builder, const LossSettings& settings, const std::string& scored, const Type& type) {
    const Shape shape = labelTypeFor(settings, type).dims();
    const Reduction reduction = settings.effectiveReduction();
    const bool isWeighted = !settings.weightName.empty();
    const bool averages = reduction == Reduction::Mean && averagesElements(settings.score);
    const auto asRows = [&](const Value& x) {
        return shape.size() == 2 ? x : builder.flatten(x, shape.empty() ? 0 : 1);
    };
    const auto total = [&](const Value& x) { return builder.reduce("ReduceSum", x, {}, true); };
    const auto weights = [&] {
        return weightColumn(builder, settings.weightName, type.element, lossElementType(type.element));
    };

    ScoreBuilder score(builder, settings, scored, type);
    const Value counted = takesClassNumbers(settings.score) ? asRows(score.leaveOutIgnoredLabels()) : Value();
    Value losses = asRows(score.build());
    if (!counted.empty() && reduction == Reduction::Mean) {
        const Value shares = isWeighted ? builder.mul(counted, weights()) : counted;
        const Value sum = total(builder.mul(losses, shares));
        return builder.div(sum, total(shares));
    }
    if (!counted.empty())
        losses = builder.mul(losses, counted);
    if (!isWeighted && (reduction == Reduction::Sum || averages))
        return builder.reduce(averages ? "ReduceMean" : "ReduceSum", losses, {}, true);

    const bool isColumn = shape.size() < 2 || (shape.size() == 2 && shape[1].number() == 1);
    if (!isColumn)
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

std::vector<PenaltyTerm> buildPenaltyTerms(Builder& builder, const Penalty& penalty, DataType tensorType,
                                           DataType lossType, const SampleReduction& samples) {
    const DataType real = lossElementType(lossType);
    const Value tensor = builder.cast(penalty.tensor, tensorType, real);
    std::vector<PenaltyTerm> terms;
    const auto addTerm = [&](PenaltyTerm::Norm norm, double coefficient, const Value& elements) {
        const Value value = builder.scaled(sumOverSamples(builder, elements, real, samples), coefficient, real);
        terms.push_back({builder.cast(value, real, lossType), penalty.tensor, norm, coefficient});
    };
    if (penalty.l1 != 0)
        addTerm(PenaltyTerm::Norm::L1, penalty.l1, builder.op("Abs", {tensor}));
    if (penalty.l2 != 0)
        addTerm(PenaltyTerm::Norm::L2, penalty.l2, builder.mul(tensor, tensor));
    return terms;
}

} // namespace graft
