#include "model/passes/shapes/shape_tracer.h"

#include "model/base/limits.h"
#include "model/graph/array_edit.h"
#include "model/graph/graph_index.h"
#include "model/graph/traversal.h"
#include "model/ops/operators.h"
#include "model/runtime/run.h"

#include <unordered_set>

namespace graft {
namespace {

/// Inference reads the elements of shapes, axes and scales, and of nothing longer.
constexpr int64_t maxElementsToInferWith = 128;
constexpr int64_t maxElementsToCompute = 1 << 22;

std::vector<std::string> givenOutputs(const Node& node) {
    std::vector<std::string> names = node.outputs;
    std::erase(names, std::string());
    return names;
}

/// Names that one inference has made up mean nothing to the next.
Type withoutDimNames(Type type) {
    for (size_t axis = 0; axis < type.dims().size(); ++axis)
        (*type.shape)[axis].name.clear();
    return type;
}

TensorPtr tensorOfElements(const std::string& name, const Type& type, const Shape* elements) {
    const std::optional<Sizes> sizes = fixedSizes(type);
    if (!elements || !sizes || !std::ranges::all_of(*elements, [](const Dim& dim) { return dim.size.has_value(); }))
        return nullptr;
    Sizes numbers;
    std::ranges::transform(*elements, std::back_inserter(numbers), &Dim::number);
    return share(
        Tensor::fromArray(name, type.element == DataType::Int64
                                    ? Array::ofIntegers(*sizes, numbers)
                                    : Array::ofNumbers(type.element, *sizes, {numbers.begin(), numbers.end()})));
}

} // namespace

ShapeTracer::ShapeTracer(const Model& model, RuntimeOptions runtime, const Job& job)
    : model_(&model), job_(&job), runtime_(std::move(runtime)), schemas_(model, job) {}

void ShapeTracer::define(const std::string& name, Type type) {
    values_[name] = {.type = std::move(type)};
}

void ShapeTracer::store(const std::string& name, const TensorPtr& tensor) {
    Traced& value = values_[name] = {.type = tensor->valueType(), .tensor = tensor};
    if (tensor->name != name) {
        Tensor renamed = *tensor;
        renamed.name = name;
        value.tensor = share(std::move(renamed));
    }
}

void ShapeTracer::add(const NodePtr& node) {
    const auto copied = node->is("Identity") ? values_.find(node->input(0)) : values_.end();
    if (const TensorPtr tensor = copied == values_.end() ? constantTensor(*node) : copied->second.tensor) {
        store(node->output(0), tensor);
        return;
    }
    if (!schemas_.find(model_->opsets, *node)) {
        measure(node);
        return;
    }
    const auto isGivenStatically = [this](const std::string& input) { return input.empty() || isStatic(input); };
    const bool givesStaticValues =
        node->is("Shape") || node->is("Size") ||
        (!isRandom(*node) && !hasSubgraphs(*node) && std::ranges::all_of(node->inputs, isGivenStatically));
    for (const std::string& output : givenOutputs(*node))
        values_[output] = {.producer = givesStaticValues ? node : nullptr, .isPending = true};
    pending_.push_back(node);
}

const Type& ShapeTracer::typeOf(const std::string& name) {
    const Traced& value = values_[name];
    if (value.isPending)
        inferPending();
    return value.type;
}

bool ShapeTracer::isStatic(const std::string& name) const {
    const auto value = values_.find(name);
    return value != values_.end() && (value->second.tensor || value->second.producer);
}

TensorPtr ShapeTracer::valueOf(const std::string& name) {
    if (!isStatic(name))
        return nullptr;
    const int64_t count = elementCount(fixedSizes(typeOf(name)).value_or(Sizes())).value_or(INT64_MAX);
    if (const TensorPtr& known = values_[name].tensor; known || count > maxElementsToCompute)
        return known;
    if (std::optional<std::vector<NodePtr>> nodes = nodesBehind(name)) {
        RunResult result = runModel(withSortedNodes(modelOfNodes(std::move(*nodes), INT64_MAX)), {}, {name}, *job_);
        if (!result.failure && result.values.front().value.kind == RunValue::Kind::Tensor)
            store(name, share(Tensor::fromArray(name, std::move(result.values.front().value.array))));
    }
    return values_[name].tensor;
}

std::optional<std::vector<NodePtr>> ShapeTracer::nodesBehind(const std::string& name) const {
    std::vector<NodePtr> nodes;
    std::unordered_set<const Node*> seen;
    for (std::vector<std::string> wanted{name}; !wanted.empty();) {
        const std::string next = std::move(wanted.back());
        wanted.pop_back();
        if (next.empty())
            continue;
        if (!isStatic(next))
            return std::nullopt;
        if (const Traced& value = values_.at(next); !value.tensor && seen.insert(value.producer.get()).second) {
            nodes.push_back(value.producer);
            wanted.insert(wanted.end(), value.producer->inputs.begin(), value.producer->inputs.end());
        }
    }
    return nodes;
}

Model ShapeTracer::modelOfNodes(std::vector<NodePtr> nodes, int64_t maxStoredElements) const {
    Graph graph{.name = "part", .nodes = std::move(nodes)};
    std::unordered_set<std::string_view> provided;
    for (const NodePtr& node : graph.nodes)
        provided.insert(node->outputs.begin(), node->outputs.end());
    const auto provide = [&](std::string_view name) {
        const auto found = provided.insert(name).second ? values_.find(std::string(name)) : values_.end();
        if (found == values_.end())
            return;
        if (const TensorPtr& tensor = found->second.tensor; tensor && tensor->count() <= maxStoredElements)
            graph.initializers.push_back(tensor);
        else
            graph.inputs.push_back({found->first, found->second.type});
    };
    for (const NodePtr& node : graph.nodes)
        forEachRead(*node, provide);
    const bool mayCall = std::ranges::any_of(graph.nodes, [](const NodePtr& node) { return hasSubgraphs(*node); });
    return {.irVersion = std::max<int64_t>(model_->irVersion, 4),
            .opsets = model_->opsets,
            .graph = share(std::move(graph)),
            .functions = mayCall ? model_->functions : std::vector<Function>()};
}

void ShapeTracer::inferPending() {
    if (pending_.empty())
        return;
    const Model part = modelOfNodes(std::exchange(pending_, {}), maxElementsToInferWith);
    const TypeTable facts = inferFacts(part, {}, *job_);
    for (const NodePtr& node : part.graph->nodes) {
        for (const std::string& output : givenOutputs(*node)) {
            Traced& value = values_[output];
            value.isPending = false;
            value.type = withoutDimNames(facts.typeOf(part.graph->id, output));
            value.tensor = tensorOfElements(output, value.type, facts.elementsOf(part.graph->id, output));
        }
    }
}

void ShapeTracer::measure(const NodePtr& node) {
    inferPending();
    const std::vector<std::string> outputs = givenOutputs(*node);
    for (const std::string& output : outputs)
        define(output, {});
    const Model part = modelOfNodes({node}, INT64_MAX);
    NamedValues inputs;
    for (const ValueInfo& input : part.graph->inputs) {
        const std::optional<Sizes> sizes = fixedSizes(input.type);
        if (!sizes || bitWidth(input.type.element) == 0 ||
            elementCount(*sizes).value_or(INT64_MAX) > limits::generatedElements)
            return;
        inputs.push_back({input.name, {.array = zeros(input.type.element, *sizes)}});
    }
    RuntimeOptions options = runtime_;
    options.purpose = RuntimeOptions::Purpose::Measure;
    for (const auto& [name, measured] : runModel(part, inputs, outputs, *job_, options).measures)
        define(name, measured.type);
}

} // namespace graft
