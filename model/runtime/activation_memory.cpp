#include "model/runtime/activation_memory.h"

#include "model/graph/graph_index.h"
#include "model/graph/sized_types.h"
#include "model/runtime/analysis.h"

#include <algorithm>

namespace graft {
namespace {

class PeakFinder {
public:
    using Names = std::set<std::string, std::less<>>;

    PeakFinder(const Model& model, const TypeTable& types, const DimSizes& sizes, const Cost& cost)
        : model_(model), types_(types), sizes_(sizes), cost_(cost) {}

    Estimate find(const Names& cache) {
        const double peak = peakOf(*model_.graph, cache, nullptr);
        return {peak, isComplete_};
    }

private:
    struct Scope {
        const GraphIndex& index;
        const Names& cache;
        /// By the values' numbers.
        std::vector<bool> dependsOnInputs;
        std::vector<double> bytes;
        double inUse = 0;
    };

    void allocate(int number, Scope& scope) {
        const GraphIndex::Value& value = scope.index.value(number);
        scope.dependsOnInputs[number] = true;
        if (scope.cache.contains(value.name) || (value.readers.empty() && !value.isOutput))
            return;
        const Estimate bytes = byteCountAt(types_.typeOf(scope.index.graph().id, value.name), sizes_);
        isComplete_ = isComplete_ && bytes.isComplete;
        scope.bytes[number] = bytes.value;
        scope.inUse += bytes.value;
    }

    double peakOf(const Graph& graph, const Names& cache, const Scope* outer) {
        const GraphIndex index(graph);
        const size_t count = index.values().size();
        Scope scope{index, cache, std::vector<bool>(count), std::vector<double>(count)};
        std::vector<size_t> readsLeft(count);
        for (size_t number = 0; number < count; ++number) {
            const GraphIndex::Value& value = index.values()[number];
            readsLeft[number] = value.readers.size();
            if (value.input != GraphIndex::none && !value.isStored())
                allocate(static_cast<int>(number), scope);
            else if (const int outside =
                         outer && !value.isDefined() ? outer->index.numberOf(value.name) : GraphIndex::none;
                     outside != GraphIndex::none)
                scope.dependsOnInputs[number] = outer->dependsOnInputs[outside];
        }
        double peak = scope.inUse;
        for (const int position : executionOrder(index).nodes) {
            const Node& node = index.node(position);
            const std::span<const GraphIndex::Read> reads = index.readsOf(position);
            if (std::ranges::any_of(reads,
                                    [&](const GraphIndex::Read& read) { return scope.dependsOnInputs[read.value]; })) {
                peak = std::max(peak, scope.inUse + peakInside(node, scope));
                for (const std::string& output : node.outputs) {
                    if (!output.empty())
                        allocate(index.numberOf(output), scope);
                }
                peak = std::max(peak, scope.inUse);
            }
            for (const GraphIndex::Read& read : reads) {
                if (--readsLeft[read.value] == 0 && !index.value(read.value).isOutput)
                    scope.inUse -= scope.bytes[read.value];
            }
        }
        return peak;
    }

    double peakInside(const Node& node, const Scope& scope) {
        // The types of a function's body are those of only one call.
        const auto isCalled = [&](const Function& function) { return function.isCalledBy(node); };
        isComplete_ = isComplete_ && (node.isStandard() || std::ranges::none_of(model_.functions, isCalled));
        const auto branch = cost_.branches.find(node.id);
        double peak = 0;
        for (const Attribute& attribute : node.attributes) {
            for (const GraphPtr& subgraph : attribute.graphs()) {
                if (branch != cost_.branches.end() && branch->second != subgraph->id)
                    continue;
                Names cache;
                for (size_t slot = 0; node.is("If") && slot < subgraph->outputs.size(); ++slot) {
                    if (scope.cache.contains(node.output(slot)))
                        cache.insert(subgraph->outputs[slot].name);
                }
                peak = std::max(peak, peakOf(*subgraph, cache, &scope));
            }
        }
        return peak;
    }

    const Model& model_;
    const TypeTable& types_;
    const DimSizes& sizes_;
    const Cost& cost_;
    bool isComplete_ = true;
};

} // namespace

Estimate peakActivationBytes(const Model& model, const TypeTable& types, const DimSizes& sizes, const Cost& cost,
                             const KvCache& cache) {
    return PeakFinder(model, types, sizes, cost).find(cache.values);
}

} // namespace graft
