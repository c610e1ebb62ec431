#pragma once

#include "model/losses/loss_settings.h"
#include "model/passes/pass.h"

// Conversions between the settings of losses and penalties and the options of their passes.

namespace graft {

std::vector<OptionSpec> lossOptionSpecs();
OptionSpec penaltyOptionSpec();

/// Throws for an option that the chosen loss does not use. The caller sets the output, since that takes the model.
LossSettings lossSettingsFrom(const Options& options);
Penalties penaltiesFrom(const QJsonValue& option);

/// The step has only the options that the chosen loss uses and that differ from their defaults.
Step lossStep(const LossSettings& settings);
Step penaltyStep(const std::string& loss, const Penalties& penalties);

} // namespace graft
