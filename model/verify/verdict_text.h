#pragma once

#include "model/verify/sampler.h"

// The sentences of a verdict.

namespace graft {

/// The error with two significant digits.
QString errorText(double error);

/// Names the inputs that were tried, such as "your data and on generated inputs".
QString inputsText(const Samples& samples, const Graph& graph);

/// A sentence that says on which kind of inputs a difference appeared; empty for ordinary ones.
QString occasionText(const Sample& sample);

QString differenceText(const std::string& value, bool isOutput, double error);
QString culpritText(const Node& node);

} // namespace graft
