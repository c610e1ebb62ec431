#include "model/training/step_export.h"

#include "model/graph/builder.h"

namespace graft {
namespace {

class UpdateBuilder {
    using Value = Builder::Value;
    static constexpr DataType exact = DataType::Float64;

public:
    UpdateBuilder(const StepModel& step, const UpdateRule& rule)
        : step_(step), rule_(rule), graph_(*step.model.graph), names_(step.model),
          b_(names_, opsetVersion(step.model.opsets), "update/"), rate_(names_.fresh("learning_rate")) {}

    Graph build() {
        const auto firstGradient = graph_.outputs.begin() + 1;
        const auto firstStatistic = firstGradient + std::ssize(step_.weights());
        gradients_.assign(firstGradient, firstStatistic);
        const std::vector<ValueInfo> statistics(firstStatistic, graph_.outputs.end());
        graph_.outputs.resize(1);
        if (rule_.isAdam())
            addCorrections();
        const Value clipping = rule_.maxGradientNorm > 0 ? clippingFactor() : Value();
        for (size_t i = 0; i < gradients_.size(); ++i) {
            const protocol::StateTensor& weight = step_.state[i];
            const Value gradient = clipping.empty() ? gradients_[i].name
                                                    : b_.mul(gradients_[i].name, b_.cast(clipping, exact, weight.type));
            graph_.outputs.push_back(
                nextOf(weight.name, gradients_[i].type, updated(weight, gradient, rule_.rateFactorOf(i))));
        }
        for (const auto& outputs : {statistics, nextOfOptimizer_, gradients_})
            graph_.outputs.insert(graph_.outputs.end(), outputs.begin(), outputs.end());
        graph_.inputs.push_back({rate_, Type::tensorOfSizes(exact, {})});
        std::ranges::move(b_.takeNodes(), std::back_inserter(graph_.nodes));
        return std::move(graph_);
    }

private:
    ValueInfo nextOf(const std::string& state, const Type& type, const Value& next) {
        ValueInfo output{names_.fresh(state + "_next"), type};
        b_.bind(b_.op("Identity", {next}), output.name);
        return output;
    }

    /// Adds a part of the optimizer's state, and returns its next value.
    Value addState(const std::string& hint, const Type& type, const std::function<Value(const Value&)>& update) {
        const std::string name = names_.fresh(hint);
        graph_.inputs.push_back({name, type});
        Value next = update(name);
        nextOfOptimizer_.push_back(nextOf(name, type, next));
        return next;
    }

    /// Adam's: 1 − β^t for both moments, with t counting the steps.
    void addCorrections() {
        const Value clock = addState("step", Type::tensorOfSizes(exact, {}),
                                     [&](const Value& last) { return b_.add(last, b_.scalar(1, exact)); });
        for (const double beta : {UpdateRule::momentum, UpdateRule::squareMomentum})
            corrections_.push_back(b_.sub(b_.scalar(1, exact), b_.op("Pow", {b_.scalar(beta, exact), clock})));
    }

    Value clippingFactor() {
        Value squares = b_.scalar(0, exact);
        for (const ValueInfo& gradient : gradients_)
            squares = b_.add(
                squares, b_.reduce("ReduceSumSquare", b_.cast(gradient.name, gradient.type.element, exact), {}, false));
        const Value norm = b_.add(b_.op("Sqrt", {squares}), b_.scalar(UpdateRule::normEpsilon, exact));
        return b_.min(b_.div(b_.scalar(rule_.maxGradientNorm, exact), norm), b_.scalar(1, exact), exact);
    }

    Value updated(const protocol::StateTensor& weight, Value gradient, double rateFactor) {
        const DataType type = weight.type;
        const auto blended = [&](const char* suffix, double kept, const Value& news) {
            return addState(weight.name + suffix, Type::tensorOfSizes(type, weight.dims),
                            [&](const Value& last) { return b_.add(b_.scaled(last, kept, type), news); });
        };
        const auto decayed = [&](const Value& value) {
            return rule_.weightDecay > 0 ? b_.add(value, b_.scaled(weight.name, rule_.weightDecay, type)) : value;
        };
        if (rule_.optimizer != Optimizer::AdamW)
            gradient = decayed(gradient);
        Value direction = gradient;
        if (rule_.optimizer == Optimizer::Nesterov) {
            direction = b_.add(
                gradient, b_.scaled(blended("_momentum", UpdateRule::momentum, gradient), UpdateRule::momentum, type));
        } else if (rule_.isAdam()) {
            const Value mean =
                blended("_mean", UpdateRule::momentum, b_.scaled(gradient, 1 - UpdateRule::momentum, type));
            const Value square = blended("_square", UpdateRule::squareMomentum,
                                         b_.scaled(b_.mul(gradient, gradient), 1 - UpdateRule::squareMomentum, type));
            const Value root = b_.op("Sqrt", {b_.div(square, b_.cast(corrections_[1], exact, type))});
            direction = b_.div(b_.div(mean, b_.cast(corrections_[0], exact, type)),
                               b_.add(root, b_.scalar(UpdateRule::epsilon, type)));
        }
        if (rule_.optimizer == Optimizer::AdamW)
            direction = decayed(direction);
        return b_.sub(weight.name, b_.mul(b_.cast(b_.scaled(rate_, rateFactor, exact), exact, type), direction));
    }

    const StepModel& step_;
    const UpdateRule& rule_;
    Graph graph_;
    NamePool names_;
    Builder b_;
    Value rate_;
    std::vector<ValueInfo> gradients_;
    std::vector<ValueInfo> nextOfOptimizer_;
    std::vector<Value> corrections_;
};

} // namespace

Model withUpdateNodes(const StepModel& step, const UpdateRule& rule, const NamedValues& constants) {
    Graph graph = UpdateBuilder(step, rule).build();
    for (const NamedValue& constant : constants) {
        std::erase_if(graph.inputs, [&](const ValueInfo& input) { return input.name == constant.name; });
        graph.nodes.insert(graph.nodes.begin(),
                           constantNode(constant.name, Tensor::fromArray({}, constant.value.array)));
    }
    Model model = step.model;
    model.graph = share(std::move(graph));
    return model;
}

} // namespace graft
