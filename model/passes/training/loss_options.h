#pragma once

#include "model/losses/change_term.h"
#include "model/passes/pass.h"

// Conversions between the settings of losses and penalties and the options of their passes.

namespace graft {

/// Those that describe one data term.
std::vector<OptionSpec> termOptionSpecs();
/// All of add-loss's.
std::vector<OptionSpec> lossOptionSpecs();
OptionSpec penaltyOptionSpec();

/// `base` with the options of termOptionSpecs() that are given. Throws for one that the score does not use. The caller
/// sets the output and the teacher, since that takes the model.
LossSettings termSettingsFrom(const Options& options, LossSettings base);
LossSettings lossSettingsFrom(const Options& options);
Penalties penaltiesFrom(const QJsonValue& option);

/// The step has only the options that the chosen loss uses and that differ from their defaults.
Step lossStep(const LossSettings& settings);
Step penaltyStep(const std::string& loss, const Penalties& penalties);

Step editTermStep(const TermRef& term, QJsonObject changes);
/// With the options in which the settings differ from the term's.
Step editTermStep(const TermRef& term, const LossSettings& settings);

} // namespace graft
