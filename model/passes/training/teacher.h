#pragma once

#include "model/losses/loss_target.h"
#include "model/passes/pass.h"

namespace graft {

struct InsertedTeacher {
    Model model;
    std::string output;
    /// By their first outputs.
    std::vector<std::string> nodes{};
    QStringList notes{};
};

/// Adds the part of `teacher` that computes its counterpart of `target`, frozen and reading the student's inputs.
/// `output` may be empty. Throws, with both shapes, if an input or the output does not fit.
InsertedTeacher insertTeacher(const Model& student, const Model& teacher, const LossTarget& target,
                              const std::string& output, PassContext& context);

} // namespace graft
