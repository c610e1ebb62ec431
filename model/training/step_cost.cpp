#include "model/training/step_cost.h"

#include "model/graph/model_stats.h"
#include "model/graph/sized_types.h"
#include "model/ops/operators.h"

namespace graft {
namespace {

/// The helper program with its libraries.
constexpr double baseBytes = 100e6;

Model withSizesOf(Model model, const NamedValues& sample, int64_t batchSize) {
    Graph graph = *model.graph;
    for (ValueInfo& input : graph.inputs) {
        if (const RunValue* value = findValue(sample, input.name)) {
            Sizes sizes = value->array.dims;
            sizes.at(0) = batchSize;
            input.type = Type::tensorOfSizes(value->array.type, sizes);
        }
    }
    graph.valueInfo.clear();
    model.graph = share(std::move(graph));
    return withSortedNodes(model);
}

QString bytesText(double bytes) {
    return byteSizeText(static_cast<uint64_t>(std::min(bytes, 1e19)));
}

} // namespace

double StepCost::bytesFor(const UpdateRule& rule) const {
    return baseBytes + frozenBytes + weightBytes * (2 + rule.momentCount()) + activationBytes;
}

void StepCost::requireMemory(const UpdateRule& rule, uint64_t availableBytes, bool isBatchFixed) const {
    const double needed = bytesFor(rule);
    const auto available = static_cast<double>(availableBytes);
    if (needed <= available)
        return;
    const double fitting =
        std::floor((available - (needed - activationBytes)) / activationBytes * static_cast<double>(batchSize));
    const QString advice = fitting >= 1 && !isBatchFixed
                               ? formatMessage(Tr::tr("A batch size of %1 would fit."), static_cast<int64_t>(fitting))
                               : Tr::tr("No batch size would fit.");
    const bool wouldFitFrozen = baseBytes + frozenBytes + weightBytes < available;
    throw Error(Tr::tr("Training with a batch size of %1 needs about %2 of memory, and %3 is available. %4"), batchSize,
                bytesText(needed), bytesText(available),
                fitting < 1 && wouldFitFrozen
                    ? advice + u' ' + Tr::tr("Train fewer weights, such as a new head or adapters.")
                    : advice);
}

StepCost estimateStepCost(const Model& objective, const std::vector<TensorPtr>& weights, const NamedValues& sample,
                          int64_t batchSize, const Job& job) {
    // Measured: the backward pass keeps most of the values behind a weight, and works on a few of the largest.
    constexpr double keptShare = 0.9;
    constexpr double largestAtOnce = 3;
    const Model sized = withSizesOf(objective, sample, batchSize);
    const TypeTable types = inferTypes(sized, job);
    StepCost cost{batchSize, countMultiplyAdds(sized, types, {}).total.value};
    const GraphIndex index(*sized.graph);
    std::vector<bool> followsWeight(index.values().size());
    cost.frozenBytes = static_cast<double>(graft::weightBytes(objective));
    for (const TensorPtr& weight : weights) {
        cost.frozenBytes -= static_cast<double>(weight->data.size());
        cost.weightBytes += static_cast<double>(weight->count()) * std::max(bitWidth(weight->type), 32) / 8;
        if (index.find(weight->name))
            followsWeight[index.numberOf(weight->name)] = true;
    }
    double largest = 0;
    for (int position = 0; position < index.nodeCount(); ++position) {
        const Node& node = index.node(position);
        const bool follows = std::ranges::any_of(
            index.readsOf(position), [&](const GraphIndex::Read& read) { return followsWeight[read.value]; });
        for (const std::string& output : node.outputs) {
            if (output.empty() || node.is("Shape"))
                continue;
            followsWeight[index.numberOf(output)] = follows;
            const double bytes = operatorOf(node).has(OperatorFlag::Reshapes)
                                     ? 0
                                     : byteCountAt(types.typeOf(sized.graph->id, output), {}).value;
            cost.activationBytes += follows ? keptShare * bytes : 0;
            largest = std::max(largest, bytes);
        }
    }
    cost.activationBytes += largestAtOnce * largest;
    return cost;
}

} // namespace graft
