#include "model/origin/lone_node.h"

#include "model/graph/address.h"
#include "model/graph/builder.h"
#include "model/graph/stored_values.h"
#include "model/ops/operators.h"
#include "model/passes/training/differentiate.h"

#include <numeric>

namespace graft {
namespace {

/// The node with inputs of its own, in a model with nothing else.
struct LoneNode {
    LoneNode(const Model& original, GraphId around, const Node& source) : model(original), node(source) {
        model.opsets = opsetsAt(original, around);
        model.irVersion = std::max<int64_t>(model.irVersion, 4);
        model.metadata.clear();
        model.training.clear();
    }

    void feed(size_t slot, Array array) {
        node.inputs[slot] = "fed/" + std::to_string(slot);
        graph.inputs.push_back({node.inputs[slot], Type::tensorOfSizes(array.type, array.dims)});
        inputs.push_back({node.inputs[slot], {.array = std::move(array)}});
    }

    void store(size_t slot, Array array) {
        node.inputs[slot] = "stored/" + std::to_string(slot);
        graph.initializers.push_back(share(Tensor::fromArray(node.inputs[slot], std::move(array))));
    }

    void finish(size_t outputSlot) {
        graph.name = "lone node";
        graph.nodes = {share(node)};
        graph.outputs = {{node.output(outputSlot)}};
        model.graph = share(graph);
    }

    Model model;
    Node node;
    Graph graph;
    NamedValues inputs;
};

NamedValues valuesOrThrow(RunResult result) {
    if (result.failure)
        throw Error(result.failure->message);
    return std::move(result.values);
}

} // namespace

bool copiesElements(const Node& node) {
    using enum OperatorFlag;
    const bool isNearest = node.attributeOr<std::string>("mode", "nearest") == "nearest";
    return (operatorOf(node).has(Reshapes | Permutes | Slices | Repeats | Picks | Joins) &&
            !operatorOf(node).has(Elementwise)) ||
           node.is("Pad") || node.is("DepthToSpace") || node.is("SpaceToDepth") ||
           ((node.is("Resize") || node.is("Upsample")) && isNearest);
}

ElementRoutes::ElementRoutes(const RunContext& subject, GraphId graph, const Node& node, size_t outputSlot,
                             const std::vector<Type>& types, const std::vector<const Array*>& controls,
                             const Job& job) {
    // All these operators take float32, which counts exactly this far.
    constexpr int64_t mostElements = int64_t{1} << 24;
    LoneNode lone(subject.model, graph, node);
    int64_t next = 1;
    for (size_t slot = 0; slot < node.inputs.size(); ++slot) {
        if (node.inputs[slot].empty())
            continue;
        if (node.is("Pad") && slot == 2) {
            lone.node.inputs[slot].clear();
        } else if (operatorOf(node).input(slot).isControl() && controls.at(slot)) {
            lone.store(slot, *controls[slot]);
        } else {
            const Sizes dims = fixedSizes(types.at(slot)).value_or(Sizes{0});
            const int64_t count = elementCount(dims).value_or(mostElements);
            if (next + count > mostElements)
                throw Error(Tr::tr("Its inputs are too large to follow."));
            std::vector<float> numbers(count);
            std::iota(numbers.begin(), numbers.end(), static_cast<float>(next));
            slotsByFirstNumber_[std::exchange(next, next + count)] = slot;
            lone.feed(slot, Array::ofFloats(dims, numbers));
        }
    }
    if (node.is("Pad"))
        lone.node.removeAttribute("value");
    lone.finish(outputSlot);
    numbers_ = valuesOrThrow(runModel(lone.model, lone.inputs, {node.output(outputSlot)}, job, subject.options))
                   .front()
                   .value.array;
}

std::optional<Arithmetic::Operand> ElementRoutes::sourceOf(int64_t position) const {
    const auto number = static_cast<int64_t>(numbers_.numberAt(position));
    if (number < 1)
        return std::nullopt;
    const auto& [first, slot] = *std::prev(slotsByFirstNumber_.upper_bound(number));
    return Arithmetic::Operand{slot, number - first};
}

Arithmetic slopesOf(const RunContext& subject, GraphId graph, const ComputedElement& element, const Job& job) {
    const std::vector<const Graph*> scopes = scopesOf(subject.model, graph);
    LoneNode lone(subject.model, graph, element.node);
    std::vector<size_t> fedSlots;
    for (size_t slot = 0; slot < element.inputs.size(); ++slot) {
        const Array* input = element.inputs[slot];
        if (input && isFloat(input->type) && !operatorOf(element.node).input(slot).isControl() &&
            !storedTensor(scopes, element.node.inputs[slot])) {
            lone.feed(slot, *input);
            fedSlots.push_back(slot);
        } else if (input) {
            lone.store(slot, *input);
        }
    }
    lone.finish(element.outputSlot);
    NamePool names(lone.model);
    Builder b(names, opsetVersion(lone.model.opsets), "chosen/");
    const std::string chosen =
        b.gather(b.reshape(element.node.output(element.outputSlot), {-1}), b.integer(element.position()));
    std::ranges::move(b.takeNodes(), std::back_inserter(lone.graph.nodes));
    lone.graph.outputs = {{chosen, Type::tensorOfSizes(element.output.type, {})}};
    lone.model.graph = share(lone.graph);

    std::vector<std::string> variables;
    std::ranges::transform(lone.inputs, std::back_inserter(variables), &NamedValue::name);
    PassContext context(lone.model, job, Verification::Off, {.runtime = subject.options});
    const Differentiated derived = differentiate(lone.model, chosen, variables, context);
    const NamedValues gradients = valuesOrThrow(probeValues(
        {derived.model, subject.types, lone.inputs, subject.options}, derived.model.graph->id, derived.gradients, job));
    Arithmetic arithmetic{.amountTitle = Tr::tr("Slope")};
    for (size_t i = 0; i < fedSlots.size(); ++i) {
        const Array& slopes = findValue(gradients, derived.gradients[i])->array;
        for (int64_t position = 0; position < std::ssize(slopes); ++position) {
            if (slopes.numberAt(position) != 0)
                arithmetic.terms.push_back({{{fedSlots[i], position}}, slopes.numberAt(position)});
        }
    }
    arithmetic.sentences << Tr::tr("%n element(s) change it. A slope says by how much, for a small change.", nullptr,
                                   static_cast<int>(arithmetic.terms.size()));
    return arithmetic;
}

} // namespace graft
