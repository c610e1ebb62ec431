#pragma once

#include "model/runtime/inputs.h"
#include "model/training/loss_record.h"

namespace graft {

/// A run on generated inputs, which also fetches the terms of the model's losses.
struct Trial {
    NamedValues inputs;
    RunResult result;
    std::vector<Loss> losses;
};

/// `extraValues` are intermediate values to fetch as well. A failure to make inputs is the result's failure too.
Trial runTrial(const Model& model, const TypeTable& types, const InputSettings& settings, const Job& job,
               const std::vector<std::string>& extraValues = {});

/// The analysis's problems, and the runtime's unless it only repeats one of them.
Problems allProblems(const Analysis& analysis, const std::optional<Problem>& runFailure);

} // namespace graft
