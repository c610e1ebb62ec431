#include "model/diff/model_diff.h"
#include "model/inputs/feed.h"
#include "model/inputs/generator.h"
#include "model/inputs/input_conversion.h"
#include "model/runtime/analysis.h"
#include "model/runtime/run.h"

namespace graft {

std::map<std::string, Difference> compareOutputs(const Model& before, const Model& after, const ModelDiff& diff,
                                                 const InputSettings& inputs, const RuntimeOptions& runtime,
                                                 const Job& job) {
    const auto run = [&](const Model& model, const NamedValues& values, const QString& complaint) {
        RunResult result = runModel(model, values, outputNames(*model.graph), job, runtime);
        if (result.failure)
            throw Error(complaint, result.failure->textWithPlace());
        return std::move(result.values);
    };
    const NamedValues oldInputs = feedFor(before, inferTypes(before, job), inputs, job).values;
    NamedValues newInputs;
    QStringList conversions;
    for (const auto& [name, value] : oldInputs) {
        if (const ValueInfo* input =
                diff.interface.contains(name) ? after.graph->findInput(diff.interface.at(name)) : nullptr)
            newInputs.push_back({input->name, convertedForInput(value, *input, conversions)});
    }
    const NamedValues expected = run(before, oldInputs, Tr::tr("The first model does not run: %1"));
    const NamedValues actual =
        run(after, completeInputs(std::move(newInputs), after, inferTypes(after, job), {inputs.seed}, job),
            Tr::tr("The second model does not run: %1"));
    std::map<std::string, Difference> differences;
    for (const auto& [name, value] : expected) {
        if (const RunValue* now = diff.interface.contains(name) ? findValue(actual, diff.interface.at(name)) : nullptr)
            differences[diff.interface.at(name)] = differenceBetween(value, *now, {.absolute = 1e-6});
    }
    return differences;
}

} // namespace graft
