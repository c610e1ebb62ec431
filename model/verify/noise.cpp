#include "model/verify/noise.h"

#include "model/base/random.h"
#include "model/graph/builder.h"
#include "model/graph/traversal.h"
#include "model/ops/operators.h"

namespace graft {
namespace {

/// A few units in the last place. Doubles are held to float32, in which ONNX writes its formulas' constants.
double roundingStepOf(DataType type) {
    if (bitWidth(type) > 16)
        return 0x1p-21;
    return type == DataType::Float16 ? 0x1p-10 : 0x1p-7;
}

/// Whether two right implementations of the operator may differ in the last bits.
bool isInexact(const Node& node) {
    return operatorOf(node).has(OperatorFlag::Inexact | OperatorFlag::Saturates);
}

/// Plain arithmetic is exact to the last bit, but its roundings add up along a chain that a rewrite may regroup.
class ArithmeticChains {
public:
    /// Takes the nodes in their order. True once in so many links as could lose the bits that one jitter moves.
    bool hasGatheredRounding(const Node& node) {
        constexpr int linksForOneJitter = 32;
        if (!node.is("Add") && !node.is("Sub") && !node.is("Mul") && !node.is("Div"))
            return false;
        const int length = std::max(lengths_[node.input(0)], lengths_[node.input(1)]) + 1;
        lengths_[node.output(0)] = length;
        return length % linksForOneJitter == 0;
    }

private:
    std::unordered_map<std::string, int> lengths_;
};

/// Multiplies the results of inexact operators by a number next to 1. This reaches what no input does: the inside of
/// subgraphs, and models that take only tokens.
Model withJitter(const Model& model, const TypeTable& types, double direction) {
    NamePool names(model);
    return mapGraphs(model, [&](const GraphPtr& original, const GraphSite& site) {
        const int64_t opset = opsetVersion(*site.opsets);
        if (site.function || opset < Builder::oldestOpset)
            return original;
        Graph graph = *original;
        graph.nodes.clear();
        Builder builder(names, opset, "noise/");
        ArithmeticChains chains;
        for (const NodePtr& node : original->nodes) {
            const DataType type = types.typeOf(original->id, node->output(0)).element;
            const bool isRounded = chains.hasGatheredRounding(*node) || isInexact(*node);
            if (!isRounded || !isFloat(type) || type == DataType::BFloat16) {
                graph.nodes.push_back(node);
                continue;
            }
            Node exact = *node;
            const std::string result = exact.outputs[0] = builder.freshName("exact");
            graph.nodes.push_back(share(std::move(exact)));
            builder.bind(builder.mul(result, builder.scalar(1 + direction * roundingStepOf(type), type)),
                         node->output(0));
            std::ranges::move(builder.takeNodes(), std::back_inserter(graph.nodes));
        }
        return share(std::move(graph));
    });
}

/// Tensors of whole numbers are masks, counts or sizes, and were never rounded. The lowest number stays a mask.
RunValue withMovedBits(RunValue value, Random& random, double direction) {
    for (RunValue& item : value.items)
        item = withMovedBits(std::move(item), random, direction);
    Array& array = value.array;
    if (value.kind != RunValue::Kind::Tensor || !isFloat(array.type))
        return value;
    std::vector<double> numbers = array.numbers();
    if (std::ranges::all_of(numbers, [](double number) { return number == std::floor(number); }))
        return value;
    const double step = direction * roundingStepOf(array.type);
    const double maskMagnitude = array.type == DataType::Float16 ? 6e4 : 1e30;
    for (double& number : numbers)
        number *= std::fabs(number) < maskMagnitude ? 1 + step * (2 * random.uniform() - 1) : 1;
    array = Array::ofNumbers(array.type, array.dims, numbers);
    return value;
}

} // namespace

bool saturates(const Node* node) {
    return node && operatorOf(*node).has(OperatorFlag::Saturates);
}

void runWithNoise(const Model& model, const TypeTable& types, const std::vector<ValueLookup>& inputs,
                  const RuntimeOptions& runtime, const Job& job,
                  const std::function<void(size_t, const NamedValues&)>& take) {
    // A few numbers need several draws to show their noise, and many are enough draws by themselves.
    constexpr uint64_t maxBytesForMoreDraws = 64 << 10;
    constexpr uint64_t maxDraws = 3;
    // Each draw is also made the other way, so that a value next to a threshold crosses it in one of the two.
    for (const double direction : {1.0, -1.0}) {
        BoundedSession session(withJitter(model, types, direction), runtime);
        for (size_t i = 0; i < inputs.size(); ++i) {
            uint64_t bytes = 0;
            for (uint64_t draw = 0; draw < maxDraws && bytes <= maxBytesForMoreDraws; ++draw) {
                RunValue moved;
                const auto movedInputs = [&](const std::string& name) -> const RunValue* {
                    const RunValue* value = inputs[i](name);
                    if (!value)
                        return nullptr;
                    Random random(draw, name);
                    moved = withMovedBits(*value, random, direction);
                    return &moved;
                };
                const RunResult result = session.run(movedInputs, job);
                if (result.failure)
                    break;
                take(i, result.values);
                for (const NamedValue& output : result.values)
                    bytes += bytesOf(output.value);
            }
        }
    }
}

} // namespace graft
