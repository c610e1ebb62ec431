#include "model/graph/model_stats.h"

#include "model/graph/traversal.h"

#include <algorithm>
#include <unordered_map>

namespace graft {

std::string operatorNameOf(const Node& node) {
    return node.isStandard() || node.domain == mlDomain ? node.opType : node.domain + '.' + node.opType;
}

std::vector<OperatorCount> countOperators(const Model& model) {
    std::unordered_map<std::string, int64_t> counts;
    forEachNode(model, [&](const Node& node) { ++counts[operatorNameOf(node)]; });
    std::vector<OperatorCount> sorted;
    sorted.reserve(counts.size());
    for (const auto& [name, count] : counts)
        sorted.push_back({name, count});
    std::ranges::sort(sorted, [](const OperatorCount& a, const OperatorCount& b) {
        return std::tie(b.count, a.name) < std::tie(a.count, b.name);
    });
    return sorted;
}

uint64_t weightBytes(const Model& model) {
    uint64_t bytes = 0;
    forEachTensor(model, [&](const Tensor& tensor) {
        // Integers may be stored in fewer bytes than they take.
        bytes += tensor.hasPackedData() || tensor.data.size() == 0
                     ? tensor.data.size()
                     : packedSize(tensor.type, tensor.count()).value_or(0);
    });
    return bytes;
}

ModelStats computeModelStats(const Model& model) {
    return {countOperators(model), weightBytes(model)};
}

std::string_view domainName(std::string_view domain) {
    return domain.empty() ? "ai.onnx" : domain;
}

} // namespace graft
