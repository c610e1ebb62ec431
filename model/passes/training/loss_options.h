#pragma once

#include "model/losses/loss_settings.h"
#include "model/passes/pass.h"

// Between the typed settings of losses and penalties, and their form in recipes.

namespace graft {

std::vector<OptionSpec> lossOptionSpecs();
OptionSpec penaltyOptionSpec();

/// Throws for an option that the score does not use. The output is left for the caller, who has the model.
LossSettings lossSettingsFrom(const Options& options);
Penalties penaltiesFrom(const QJsonValue& option);

/// Only what differs from the defaults, and only what the score uses.
Step lossStep(const LossSettings& settings);
Step penaltyStep(const std::string& loss, const Penalties& penalties);

} // namespace graft
