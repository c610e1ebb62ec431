#pragma once

#include "model/losses/loss_settings.h"
#include "model/losses/loss_target.h"
#include "model/passes/pass.h"

namespace graft {

/// A model that has all the values that a data term reads.
struct PreparedTerm {
    Model model;
    TypeTable types;
    LossTarget target;
    /// With the output, the label's source and its mask filled in.
    LossSettings settings;
    std::vector<std::string> teacherNodes{};
    QStringList notes{};
};

/// Finds the value that the option "output" names, unless the settings have one, and inserts the option "teacher".
PreparedTerm prepareTerm(const Model& model, const Options& options, LossSettings settings, PassContext& context);

} // namespace graft
