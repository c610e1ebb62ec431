#pragma once

#include "model/passes/pass.h"

namespace graft {

// The nodes, values and tensors that a step's options name.

/// The step's options with each pattern replaced by the names that it matches. There is one set of options for each
/// time that the pass has to run. Throws an Error for a pattern that matches nothing, or several where one is wanted.
std::vector<QJsonObject> withPatternsResolved(const Model& model, const Pass& pass, const QJsonObject& options);

/// Replaces each name in the options that have a target.
QJsonObject mapTargets(const Pass& pass, QJsonObject options,
                       const std::function<QString(OptionSpec::Target, const QString&)>& map);

} // namespace graft
