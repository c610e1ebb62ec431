#pragma once

#include "model/graph/model.h"
#include "model/ipc/helper_process.h"
#include "model/runtime/problem.h"

#include <QStringList>

namespace graft {

using NamedValues = std::vector<NamedValue>;

const RunValue* findValue(const NamedValues& values, std::string_view name);

struct RunResult {
    NamedValues values;
    /// Why there are no values. It is a warning: a model can be valid and yet beyond this runtime or these inputs.
    std::optional<Problem> failure;
    QStringList notes;
    double milliseconds = 0;
};

/// Has ONNX Runtime compute the named values of the main graph, outputs or not. Without any, it only loads the model.
RunResult runModel(const Model& model, const NamedValues& inputs, const std::vector<std::string>& wanted,
                   const Job& job);

std::vector<std::string> outputNames(const Graph& graph);

} // namespace graft
