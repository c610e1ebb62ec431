#pragma once

#include "model/losses/loss_settings.h"
#include "model/losses/loss_target.h"

namespace graft {

struct LossSuggestion {
    Score score = Score::SquaredError;
    /// Of the classes; −1 for the last.
    int64_t axis = -1;
    /// For a language model: the input whose next token is the label.
    std::string nextTokenOf{};
    /// What in the graph speaks for it; empty if nothing does.
    QString reason{};
};

/// Goes by the graph and never by names. `hasClassNames` says that names are known for the entries of the last axis.
LossSuggestion suggestLoss(const Model& model, const TypeTable& types, const LossTarget& target, bool hasClassNames);

/// For the same output, when a teacher gives the label.
LossSuggestion suggestDistillation(const LossSuggestion& ordinary);

} // namespace graft
