#include "model/passes/training/term_operands.h"

#include "model/annotations/loss_record.h"
#include "model/formula/formula.h"
#include "model/inputs/input_roles.h"
#include "model/passes/training/teacher.h"
#include "model/runtime/kv_cache.h"
#include "model/runtime/run.h"

#include <QFileInfo>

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
    const KvCache cache = findKvCache(*model.graph);
    std::erase_if(outputs,
                  [&](const std::string& name) { return record.find(name) != nullptr || cache.values.contains(name); });
    if (outputs.size() != 1)
        throw Error(Tr::tr("The model has several outputs: %1. Choose one with the option 'output'."),
                    quotedList(outputNames(*model.graph)));
    return outputs.front();
}

/// A formula without y needs no output, so the first computed value that it names stands for it.
std::string firstValueIn(const QString& text, const Graph& graph) {
    const Formula formula = parseFormula(text);
    std::string first;
    if (!formula.mentions(u"y")) {
        formula.contains([&](const Formula& part) {
            const bool isName =
                part.kind == Formula::Kind::QuotedName || (part.kind == Formula::Kind::Name && !part.isWord(u"label"));
            first = isName && graph.findProducer(toStdString(part.name)) ? toStdString(part.name) : std::string();
            return !first.empty();
        });
    }
    return first;
}

std::string attentionMaskOf(const std::string& tokens, const Model& model, const TypeTable& types) {
    const InputProfiles profiles =
        profileInputs(model.graph->requiredInputs(), lossInputsOf(model), ValueScope(model, types));
    const auto mask = std::ranges::find_if(profiles, [&](const InputProfile& profile) {
        return profile.role == InputRole::Mask && profile.input.type.dims().size() == 2 && profile.partner &&
               profiles[*profile.partner].input.name == tokens;
    });
    return mask == profiles.end() ? std::string() : mask->input.name;
}

} // namespace

PreparedTerm prepareTerm(const Model& model, const Options& options, LossSettings settings, PassContext& context) {
    if (settings.output.empty() && !options.isGiven("output") && settings.score == Score::Formula)
        settings.output = firstValueIn(settings.options.formula, *model.graph);
    if (settings.output.empty() || options.isGiven("output"))
        settings.output = chosenOutput(model, options.value("output"));
    LossTarget target = findLossTarget(model, context.infer(), settings.output);
    if (whyNotScorable(target).isEmpty() && (!target.type.hasRank() || target.type.element == DataType::Undefined))
        target.type = context.typeByRunning(target.value);
    const bool countsLabels = takesClassNumbers(settings.score, settings.options) && settings.score != Score::Log;
    settings.mask = countsLabels && !settings.labelFrom.empty()
                        ? attentionMaskOf(settings.labelFrom, model, context.infer())
                        : std::string();
    if (!options.isGiven("teacher"))
        return {model, context.infer(), target, settings};

    InsertedTeacher teacher =
        insertTeacher(model, *options.attachment("teacher").model, target, options.text("teacher_output"), context);
    settings.labelFrom = teacher.output;
    settings.teacher = QFileInfo(options.value("teacher").toString()).fileName();
    PassContext stage = context.on(teacher.model);
    return {teacher.model, stage.infer(), target, settings, std::move(teacher.nodes), std::move(teacher.notes)};
}

} // namespace graft
