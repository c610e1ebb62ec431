#include "model/runtime/workload.h"

#include "model/base/error.h"
#include "model/base/logging.h"
#include "model/base/text.h"
#include "model/graph/sized_types.h"
#include "model/runtime/activation_memory.h"
#include "model/runtime/analysis.h"
#include "model/runtime/assumed_sizes.h"

#include <algorithm>

namespace graft {
namespace {

TypeTable typesAtSizes(const Model& model, const DimSizes& sizes, const Job& job) {
    try {
        return inferTypes(withInputSizes(model, sizes), job);
    } catch (const Error& error) {
        qCWarning(lcModel, "Cannot infer the shapes for counting: %s", error.what());
        return {};
    }
}

} // namespace

Workload measureWorkload(const Model& model, const DimSizes& chosen, const Job& job) {
    const Graph& graph = *model.graph;
    const TypeTable types = typesAtSizes(model, assumeSizes(graph, chosen, {}), job);
    Workload workload{assumeSizes(graph, chosen, types)};
    workload.cost = countMultiplyAdds(model, types, workload.sizes);
    const KvCache cache = findKvCache(graph);
    for (const std::string& value : cache.kept) {
        Estimate bytes = byteCountAt(types.typeOf(graph.id, value), workload.sizes);
        // The branches of a merged decoder give different shapes, so only the declaration has the right one.
        if (const ValueInfo* declared = bytes.isComplete ? nullptr : graph.findOutput(value))
            bytes = byteCountAt(declared->type, workload.sizes);
        workload.kvCacheBytes = workload.kvCacheBytes.value_or(Estimate()) + bytes;
    }
    workload.peakActivationBytes = peakActivationBytes(model, types, workload.sizes, workload.cost, cache);
    return workload;
}

QString estimateText(const Estimate& estimate, const QString& number) {
    if (estimate.isComplete)
        return number;
    return estimate.value > 0 ? formatMessage(Tr::tr("at least %1"), number) : Tr::tr("unknown");
}

QString byteEstimateText(const Estimate& bytes) {
    constexpr double maxBytes = 1e19;
    return estimateText(bytes, byteSizeText(static_cast<uint64_t>(std::min(maxBytes, bytes.value))));
}

QString omissionsText(const Cost& cost) {
    std::vector<std::string> withoutRule;
    std::ranges::set_difference(cost.uncounted, cost.ofUnknownShape, std::back_inserter(withoutRule));
    QStringList sentences;
    if (!withoutRule.empty())
        sentences << formatMessage(Tr::tr("The multiply-adds leave out %1."), quotedList(withoutRule));
    if (!cost.ofUnknownShape.empty()) {
        sentences << formatMessage(Tr::tr("Unknown shapes keep %1 from being counted in full."),
                                   quotedList({cost.ofUnknownShape.begin(), cost.ofUnknownShape.end()}));
    }
    return sentences.join(u' ');
}

QString sizesText(const Graph& graph, const DimSizes& sizes) {
    QStringList parts;
    for (const std::string& name : inputDimNames(graph)) {
        if (const auto size = sizes.find(name); size != sizes.end())
            parts << toSingleLine(name) + " = " + toQString(size->second);
    }
    return parts.join(", ");
}

} // namespace graft
