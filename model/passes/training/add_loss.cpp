// Scores an output or an intermediate value of the main graph against a new label input.
// Refuses integer outputs, and values whose rank neither inference nor a run can tell.

#include "model/annotations/loss_record.h"
#include "model/losses/attach_loss.h"
#include "model/passes/registry.h"
#include "model/passes/training/loss_options.h"
#include "model/runtime/run.h"

namespace graft {
namespace {

std::string chosenOutput(const Model& model, const QJsonValue& option) {
    if (option.isString())
        return toStdString(option.toString());
    std::vector<std::string> outputs = outputNames(*model.graph);
    if (outputs.empty())
        throw Error(Tr::tr("The model has no outputs. Name a value with the option 'output'."));
    if (option.isDouble()) {
        const int64_t index = option.toInteger() + (option.toInteger() < 0 ? std::ssize(outputs) : 0);
        if (index < 0 || index >= std::ssize(outputs))
            throw Error(Tr::tr("There is no output %1. The outputs, numbered from 0, are %2."), option.toInteger(),
                        quotedList(outputs));
        return outputs[index];
    }
    const LossRecord record = readLossRecord(model);
    std::erase_if(outputs, [&](const std::string& name) { return record.find(name) != nullptr; });
    if (outputs.size() != 1)
        throw Error(Tr::tr("The model has several outputs: %1. Choose one with the option 'output'."),
                    quotedList(outputNames(*model.graph)));
    return outputs.front();
}

PassResult addLoss(const Model& model, const Options& options, PassContext& context) {
    LossSettings settings = lossSettingsFrom(options);
    settings.output = chosenOutput(model, options.value("output"));
    LossTarget target = findLossTarget(model, context.infer(), settings.output);
    if (whyNotScorable(target).isEmpty() && (!target.type.hasRank() || target.type.element == DataType::Undefined))
        target.type = context.typeByRunning(target.value);
    PassResult result;
    result.model = attachLoss(model, context.infer(), target, settings, result.notes);
    result.title =
        formatMessage(Tr::tr("Add loss: %1 of %2"), infoOf(settings.score).title, toSingleLine(settings.output, 60));
    return result;
}

} // namespace

Pass addLossPass() {
    return {"add-loss",
            Tr::tr("Add loss"),
            Tr::tr("Adds a label input, and a loss output that compares a value with the label."),
            Pass::Purpose::Edit,
            lossOptionSpecs(),
            addLoss};
}

} // namespace graft
