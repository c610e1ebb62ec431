#include "model/ops/operators.h"

#include "model/graph/model.h"
#include "model/ops/operator_table.h"

#include <map>
#include <sstream>
#include <unordered_map>

namespace graft {
namespace {

const std::vector<ops::Table>& allTables() {
    static const std::vector<ops::Table> tables{ops::controlOperators(),      ops::elementwiseOperators(),
                                                ops::generatorOperators(),    ops::layerOperators(),
                                                ops::microsoftOperators(),    ops::mlOperators(),
                                                ops::movementOperators(),     ops::nchwcOperators(),
                                                ops::previewOperators(),      ops::previewTrainingOperators(),
                                                ops::quantizationOperators(), ops::reductionOperators(),
                                                ops::textOperators()};
    return tables;
}

} // namespace

const std::vector<NamedOperator>& allOperators() {
    static const std::vector<NamedOperator> operators = [] {
        std::vector<NamedOperator> named;
        for (const ops::Table& table : allTables()) {
            for (const ops::Entry& entry : table.entries) {
                std::istringstream opTypes(entry.opTypes);
                for (std::string opType; opTypes >> opType;)
                    named.push_back({table.domain, opType, &entry.info});
            }
        }
        return named;
    }();
    return operators;
}

const OperatorInfo* findOperator(std::string_view domain, std::string_view opType) {
    static const auto domains = [] {
        std::map<std::string_view, std::unordered_map<std::string_view, const OperatorInfo*>> index;
        for (const NamedOperator& named : allOperators())
            index[named.domain].emplace(named.opType, named.info);
        return index;
    }();
    const auto operators = domains.find(canonicalDomain(domain));
    if (operators == domains.end())
        return nullptr;
    const auto found = operators->second.find(opType);
    return found == operators->second.end() ? nullptr : found->second;
}

const OperatorInfo& operatorOf(const Node& node) {
    static const OperatorInfo unknown;
    const OperatorInfo* info = findOperator(node.domain, node.opType);
    return info ? *info : unknown;
}

std::vector<const char*> standardOperatorsWith(OperatorFlag flag) {
    std::vector<const char*> opTypes;
    for (const NamedOperator& named : allOperators()) {
        if (named.domain.empty() && named.info->has(flag))
            opTypes.push_back(named.opType.c_str());
    }
    return opTypes;
}

Family familyOf(const Node& node) {
    return node.isStandard() || findOperator(node.domain, node.opType) ? operatorOf(node).family : Family::Custom;
}

bool isRandom(const Node& node) {
    constexpr size_t trainingModeSlot = 2;
    if (node.is("Dropout"))
        return !node.input(trainingModeSlot).empty();
    // Without a record the name is the only hint, and it is safer to believe it.
    const OperatorInfo* info = findOperator(node.domain, node.opType);
    return info ? info->has(OperatorFlag::DrawsRandom) : node.opType.starts_with("Random");
}

} // namespace graft
