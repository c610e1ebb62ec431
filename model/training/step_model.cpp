#include "model/training/step_model.h"

#include "model/annotations/trainable.h"
#include "model/base/pass_names.h"
#include "model/base/random.h"
#include "model/graph/array_edit.h"
#include "model/graph/builder.h"
#include "model/graph/graph_index.h"
#include "model/graph/stored_values.h"
#include "model/passes/apply.h"
#include "model/passes/training/differentiate.h"

#include <numeric>

namespace graft {
namespace {

/// Glorot's uniform distribution for matrices and kernels, 1 for the gain of a normalization, and 0 for the rest.
Array freshWeights(const Tensor& tensor, const GraphIndex& index, uint64_t seed) {
    const bool isGain = std::ranges::any_of(index.find(tensor.name)->readers, [&](int reader) {
        const Node& node = index.node(reader);
        return (node.opType.ends_with("Normalization") && node.input(1) == tensor.name) ||
               (node.is("Mul") && node.input(0) != node.input(1));
    });
    std::vector<double> numbers(tensor.count(), isGain ? 1 : 0);
    if (tensor.dims.size() >= 2 && !numbers.empty()) {
        const int64_t area = tensor.count() / tensor.dims[0] / tensor.dims[1];
        const double bound = std::sqrt(6 / static_cast<double>((tensor.dims[0] + tensor.dims[1]) * area));
        Random random(seed, tensor.name);
        std::ranges::generate(numbers, [&] { return bound * (2 * random.uniform() - 1); });
    }
    return Array::ofNumbers(tensor.type, tensor.dims, numbers);
}

class StepBuilder {
    using Value = Builder::Value;
    static constexpr DataType exact = DataType::Float64;

public:
    StepBuilder(const Objective& objective, const TrainSettings& settings, PassContext& context)
        : objective_(objective), settings_(settings), context_(context) {}

    StepModel build(std::vector<TensorPtr> weights) {
        step_.weights = std::move(weights);
        std::vector<std::string> names;
        std::ranges::transform(step_.weights, std::back_inserter(names), &Tensor::name);
        PassContext stage = context_.on(objective_.model);
        const Differentiated derived = differentiate(objective_.model, objective_.value, names, stage);
        step_.notes = derived.notes;
        step_.model = *applyStep(withUpdates(derived), {pass_names::simplify}, Verification::Off, context_.job()).model;
        return std::move(step_);
    }

private:
    /// Adds a part of the state, and returns its position.
    size_t addState(const std::string& name, Array start) {
        step_.state.push_back({name, {.array = std::move(start)}});
        next_.emplace_back();
        return next_.size() - 1;
    }

    /// The nodes compute the next values themselves.
    void addRunningStatistics(const Graph& graph, std::set<std::string>& replaced) {
        const GraphIndex index(graph);
        for (const NodePtr& node : graph.nodes) {
            for (size_t output = 1; node->is("BatchNormalization") && output < node->outputs.size(); ++output) {
                const TensorPtr stored = graph.findInitializer(node->input(output + 2));
                if (!stored || replaced.contains(stored->name) ||
                    std::ranges::count(settings_.frozen, stored->name) > 0 ||
                    index.find(stored->name)->readers.size() != 1)
                    continue;
                const size_t part = addState(stored->name, readWholeArray(*stored));
                next_[part] = node->output(output);
                step_.statistics.push_back(stored);
                replaced.insert(stored->name);
            }
        }
    }

    /// Adam's: 1 − β^t for both moments, with t counting the steps.
    void addCorrections(Builder& b, NamePool& names) {
        const size_t clock = addState(names.fresh("step"), zeros(exact, {}));
        next_[clock] = b.add(step_.state[clock].name, b.scalar(1, exact));
        for (const double beta : {0.9, 0.999})
            corrections_.push_back(b.sub(b.scalar(1, exact), b.op("Pow", {b.scalar(beta, exact), next_[clock]})));
    }

    Value updated(Builder& b, NamePool& names, const NamedValue& weight, const Value& gradient) {
        const Array& start = weight.value.array;
        const Value rate = b.cast(step_.learningRateInput, exact, start.type);
        const auto blended = [&](const char* suffix, double kept, const Value& news) {
            const size_t part = addState(names.fresh(weight.name + suffix), zeros(start.type, start.dims));
            return next_[part] = b.add(b.scaled(step_.state[part].name, kept, start.type), news);
        };
        if (!settings_.isAdam()) {
            const Value direction =
                settings_.optimizer == Optimizer::Sgd
                    ? gradient
                    : b.add(gradient, b.scaled(blended("_momentum", 0.9, gradient), 0.9, start.type));
            return b.sub(weight.name, b.mul(rate, direction));
        }
        const Value mean = b.div(blended("_mean", 0.9, b.scaled(gradient, 0.1, start.type)),
                                 b.cast(corrections_[0], exact, start.type));
        const Value square = b.div(blended("_square", 0.999, b.scaled(b.mul(gradient, gradient), 0.001, start.type)),
                                   b.cast(corrections_[1], exact, start.type));
        Value direction = b.div(mean, b.add(b.op("Sqrt", {square}), b.scalar(1e-8, start.type)));
        if (settings_.optimizer == Optimizer::AdamW)
            direction = b.add(direction, b.scaled(weight.name, 0.01, start.type));
        return b.sub(weight.name, b.mul(rate, direction));
    }

    Model withUpdates(const Differentiated& derived) {
        Model model = derived.model;
        NamePool names(model);
        Builder b(names, opsetVersion(model.opsets), "update/");
        const GraphIndex index(*objective_.model.graph);
        Graph graph = *model.graph;
        std::set<std::string> trained;
        // Small steps would be lost in 16 bits, so such a weight is trained in float32.
        for (const TensorPtr& tensor : step_.weights) {
            const bool isNarrow = bitWidth(tensor->type) == 16;
            const Array start =
                settings_.reinitializes ? freshWeights(*tensor, index, settings_.inputs.seed) : readWholeArray(*tensor);
            const size_t part = addState(isNarrow ? names.fresh(tensor->name + "_float32") : tensor->name,
                                         isNarrow ? converted(start, DataType::Float32) : start);
            if (isNarrow)
                b.bind(b.cast(step_.state[part].name, DataType::Float32, tensor->type), tensor->name);
            trained.insert(tensor->name);
        }
        addRunningStatistics(*model.graph, trained);
        std::erase_if(graph.initializers, [&](const TensorPtr& tensor) { return trained.contains(tensor->name); });
        std::erase_if(graph.inputs, [&](const ValueInfo& input) { return trained.contains(input.name); });
        graph.valueInfo.clear();
        step_.learningRateInput = names.fresh("learning_rate");
        if (settings_.isAdam())
            addCorrections(b, names);
        for (size_t i = 0; i < step_.weights.size(); ++i) {
            const NamedValue weight = step_.state[i];
            const Value next = updated(b, names, weight,
                                       b.cast(derived.gradients[i], step_.weights[i]->type, weight.value.array.type));
            next_[i] = next;
        }
        const auto expose = [&](const Value& value, const std::string& hint, const Type& type) {
            graph.outputs.push_back({names.fresh(hint), type});
            b.bind(b.op("Identity", {value}), graph.outputs.back().name);
        };
        for (size_t i = 0; i < next_.size(); ++i) {
            graph.inputs.push_back({step_.state[i].name, typeOf(step_.state[i].value)});
            expose(next_[i], step_.state[i].name + "_next", graph.inputs.back().type);
        }
        for (size_t i = 0; i < step_.weights.size(); ++i)
            expose(derived.gradients[i], step_.weights[i]->name + "_grad", step_.weights[i]->valueType());
        graph.inputs.push_back({step_.learningRateInput, Type::tensorOfSizes(exact, {})});
        std::ranges::move(b.takeNodes(), std::back_inserter(graph.nodes));
        model.graph = share(std::move(graph));
        model.training.clear();
        return model;
    }

    const Objective& objective_;
    const TrainSettings& settings_;
    PassContext& context_;
    StepModel step_;
    /// For each part of the state.
    std::vector<Value> next_;
    std::vector<Value> corrections_;
};

} // namespace

std::vector<TensorPtr> weightsToTrain(const Model& model, const std::string& loss, const TrainSettings& settings) {
    const Graph& graph = *model.graph;
    TensorNames trainable = trainableTensors(graph);
    for (const std::string& name : settings.frozen) {
        if (!graph.findInitializer(name))
            throw Error(Tr::tr("The model has no weight '%1' to freeze. %2"), toSingleLine(name),
                        nameHint(name, {trainable.begin(), trainable.end()}));
        trainable.erase(name);
    }
    // AdamW would shrink a weight that the loss does not reach, such as another head's.
    const GraphIndex index(graph);
    const std::vector<bool> feedsLoss = index.ancestorsOf({loss});
    std::vector<TensorPtr> weights;
    std::ranges::copy_if(graph.initializers, std::back_inserter(weights), [&](const TensorPtr& tensor) {
        return trainable.contains(tensor->name) &&
               std::ranges::any_of(index.find(tensor->name)->readers, [&](int reader) { return feedsLoss[reader]; });
    });
    if (!weights.empty())
        return weights;
    if (std::ranges::any_of(graph.initializers, isFloat, &Tensor::type))
        throw Error(Tr::tr("None of the tensors that the loss depends on is trainable. Mark some as trainable."));
    throw Error(Tr::tr("The model has no tensor to train. If its weights are attributes, the rewrite lift-ml-ops "
                       "helps; if they are Constant nodes, lift-constants."));
}

StepModel buildStepModel(const Objective& objective, std::vector<TensorPtr> weights, const TrainSettings& settings,
                         PassContext& context) {
    return StepBuilder(objective, settings, context).build(std::move(weights));
}

} // namespace graft
