#pragma once

#include "model/ops/operator_info.h"

namespace graft {

/// The domain of ONNX Runtime's contrib operators.
inline constexpr std::string_view microsoftDomain = "com.microsoft";

/// Null if the operator has no record.
const OperatorInfo* findOperator(std::string_view domain, std::string_view opType);

/// An operator without a record gets an empty one: no flags, and plain data in each slot.
const OperatorInfo& operatorOf(const Node& node);

struct NamedOperator {
    /// Empty for the standard domain.
    std::string_view domain;
    std::string opType;
    const OperatorInfo* info;
};

/// In the order of the tables.
const std::vector<NamedOperator>& allOperators();
std::vector<const char*> standardOperatorsWith(OperatorFlag flag);

/// The record's family; Custom for an operator of another domain that has none.
Family familyOf(const Node& node);

/// Whether two runs of the node may differ.
bool isRandom(const Node& node);

} // namespace graft
