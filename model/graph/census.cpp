#include "model/graph/census.h"

#include "model/graph/traversal.h"

#include <algorithm>
#include <map>

namespace graft {

std::vector<OperatorCount> countOperators(const Model& model) {
    std::map<std::string, int64_t> counts;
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

std::string_view domainName(std::string_view domain) {
    return domain.empty() ? "ai.onnx" : domain;
}

} // namespace graft
