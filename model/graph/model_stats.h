#pragma once

#include "model/graph/model.h"

namespace graft {

/// With its domain in front, unless that is one of ONNX's own.
std::string operatorNameOf(const Node& node);

struct OperatorCount {
    std::string name;
    int64_t count = 0;
};

/// The operators of all graphs and functions, the most frequent first.
std::vector<OperatorCount> countOperators(const Model& model);

/// The bytes of all stored tensors.
uint64_t weightBytes(const Model& model);

struct ModelStats {
    std::vector<OperatorCount> operators{};
    uint64_t weightBytes = 0;
};

ModelStats computeModelStats(const Model& model);

/// "ai.onnx" for the empty domain.
std::string_view domainName(std::string_view domain);

} // namespace graft
