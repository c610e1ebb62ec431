#pragma once

#include "model/losses/loss_settings.h"
#include "model/losses/loss_target.h"

#include <QStringList>

namespace graft {

/// Adds a loss on `target`, whose rank must be known, and records it. What the user should know is added to `notes`.
/// `types` are those of `model`. `teacherNodes` are in it already, and become a part of the loss.
Model attachLoss(const Model& model, const TypeTable& types, const LossTarget& target, LossSettings settings,
                 QStringList& notes, const std::vector<std::string>& teacherNodes = {});

/// Adds penalties to the output `loss`, which keeps its name.
Model attachPenalties(const Model& model, const TypeTable& types, const std::string& loss, const Penalties& penalties,
                      QStringList& notes);

} // namespace graft
