#pragma once

#include "model/verify/sampler.h"

// The sentences of a verdict.

namespace graft {

/// Two digits, which is all that an error needs.
QString errorText(double error);

/// "your data and on generated inputs".
QString inputsText(const Samples& samples, const Graph& graph);

/// Says on which inputs something showed; empty for ordinary ones.
QString occasionText(const Sample& sample);

QString differenceText(const std::string& value, bool isOutput, double error);
QString culpritText(const Node& node);

} // namespace graft
