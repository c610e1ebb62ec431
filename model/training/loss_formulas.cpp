#include "model/training/loss_formulas.h"

#include "model/graph/error.h"

#include <numeric>

namespace graft {
namespace {

using Value = Builder::Value;

/// The losses of single elements or samples, before any reduction.
class ScoreBuilder {
public:
    ScoreBuilder(Builder& builder, const LossSettings& settings, const std::string& scored, const Type& type)
        : b_(builder), settings_(settings), scoredType_(type), real_(lossElementType(type.element)),
          y_(builder.cast(scored, type.element, real_)) {}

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
    Value floatLabel() { return b_.cast(settings_.labelName, scoredType_.element, real_); }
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
        const Value chosen = pick(p, classes, 1, settings_.labelName);
        return b_.op("Neg", {b_.op("Log", {b_.div(chosen, b_.reduce("ReduceSum", p, {1}, true))})});
    }

    Value crossEntropy() {
        const int64_t axis = settings_.axis;
        const Value label = b_.unsqueeze(settings_.labelName, {axis});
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
            throw Error(Tr::tr("At opset %1 this loss needs a fixed number of classes, and the model leaves it open."),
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
};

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
    shape.erase(shape.begin() + settings.axis);
    return Type::tensor(DataType::Int64, std::move(shape));
}

Value buildDataTerm(Builder& builder, const LossSettings& settings, const std::string& scored, const Type& type) {
    const Shape shape = labelTypeFor(settings, type).dims();
    const Reduction reduction = settings.effectiveReduction();
    const bool isWeighted = !settings.weightName.empty();
    const bool averages = reduction == Reduction::Mean && averagesElements(settings.score);

    Value losses = ScoreBuilder(builder, settings, scored, type).build();
    if (shape.size() != 2)
        losses = builder.flatten(losses, shape.empty() ? 0 : 1);
    if (!isWeighted && (reduction == Reduction::Sum || averages))
        return builder.reduce(averages ? "ReduceMean" : "ReduceSum", losses, {}, true);

    const bool isColumn = shape.size() < 2 || (shape.size() == 2 && shape[1].number() == 1);
    if (!isColumn)
        losses = builder.reduce(averages ? "ReduceMean" : "ReduceSum", losses, {1}, true);
    if (!isWeighted)
        return reduction == Reduction::None ? losses : builder.reduce("ReduceMean", losses, {}, true);

    // As a column, since [N] would broadcast against [N, 1] to [N, N].
    const Value weights =
        builder.flatten(builder.cast(settings.weightName, type.element, lossElementType(type.element)), 1);
    losses = builder.mul(losses, weights);
    if (reduction == Reduction::None)
        return losses;
    const Value total = builder.reduce("ReduceSum", losses, {}, true);
    return reduction == Reduction::Sum ? total : builder.div(total, builder.reduce("ReduceSum", weights, {}, true));
}

std::vector<PenaltyTerm> buildPenaltyTerms(Builder& builder, const Penalty& penalty, DataType tensorType,
                                           DataType lossType) {
    const DataType real = lossElementType(lossType);
    const Value weights = builder.cast(penalty.tensor, tensorType, real);
    std::vector<PenaltyTerm> terms;
    const auto addTerm = [&](PenaltyTerm::Norm norm, double coefficient, const Value& elements) {
        const Value value = builder.scaled(builder.reduce("ReduceSum", elements, {}, false), coefficient, real);
        terms.push_back({builder.cast(value, real, lossType), penalty.tensor, norm, coefficient});
    };
    if (penalty.l1 != 0)
        addTerm(PenaltyTerm::Norm::L1, penalty.l1, builder.op("Abs", {weights}));
    if (penalty.l2 != 0)
        addTerm(PenaltyTerm::Norm::L2, penalty.l2, builder.mul(weights, weights));
    return terms;
}

} // namespace graft
