#include "model/runtime/trial.h"

#include <algorithm>

namespace graft {

Trial runTrial(const Model& model, const TypeTable& types, const InputSettings& settings, const Job& job,
               const std::vector<std::string>& extraValues) {
    Trial trial;
    trial.losses = readLossRecord(model).losses;
    std::vector<std::string> wanted = outputNames(*model.graph);
    wanted.insert(wanted.end(), extraValues.begin(), extraValues.end());
    for (const Loss& loss : trial.losses) {
        for (const LossTerm& term : loss.terms())
            wanted.push_back(term.value);
    }
    try {
        trial.inputs = generateInputs(model, types, settings, job);
    } catch (const Error& error) {
        // If the model does not even load, that is the more useful thing to hear.
        trial.result = runModel(model, {}, {}, job);
        if (!trial.result.failure)
            trial.result.failure = Problem{Severity::Warning, ProblemSource::Runtime, error.message()};
        return trial;
    }
    trial.result = runModel(model, trial.inputs, wanted, job);
    return trial;
}

Problems allProblems(const Analysis& analysis, const std::optional<Problem>& runFailure) {
    Problems problems = analysis.problems;
    const auto isRepeated = [&](const Problem& known) {
        return known.message == runFailure->message || (known.item && known.item == runFailure->item) ||
               (known.severity == Severity::Error && !runFailure->item);
    };
    if (runFailure && std::ranges::none_of(problems, isRepeated))
        problems.push_back(*runFailure);
    return problems;
}

} // namespace graft
