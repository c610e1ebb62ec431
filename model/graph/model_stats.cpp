#include "model/graph/model_stats.h"

#include "model/graph/traversal.h"

#include <algorithm>
#include <unordered_map>

namespace graft {

std::vector<OperatorCount> countOperators(const Model& model) {
    std::unordered_map<std::string, int64_t> counts;
    forEachNode(model, [&](const Node& node) {
        if (node.isStandard() || node.domain == mlDomain)
            ++counts[node.opType];
        else
            ++counts[node.domain + '.' + node.opType];
    });
    std::vector<OperatorCount> sorted;
    sorted.reserve(counts.size());
    for (const auto& [name, count] : counts)
        sorted.push_back({name, count});
    std::ranges::sort(sorted, [](const OperatorCount& a, const OperatorCount& b) {
        return std::tie(b.count, a.name) < std::tie(a.count, b.name);
    });
    return sorted;
}

int64_t parameterCount(const Model& model) {
    uint64_t count = 0;
    forEachGraph(model, [&](const GraphSite& site) {
        for (const TensorPtr& tensor : site.graph->initializers)
            count += tensor->count();
        for (const SparseTensor& tensor : site.graph->sparseInitializers)
            count += tensor.values ? tensor.values->count() : 0;
    });
    return static_cast<int64_t>(count);
}

uint64_t weightBytes(const Model& model) {
    uint64_t bytes = 0;
    forEachTensor(model, [&](const Tensor& tensor) { bytes += tensor.data.size(); });
    return bytes;
}

ModelStats computeModelStats(const Model& model) {
    return {countOperators(model), parameterCount(model), weightBytes(model)};
}

std::string_view domainName(std::string_view domain) {
    return domain.empty() ? "ai.onnx" : domain;
}

} // namespace graft
