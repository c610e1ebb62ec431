// Adds L1 terms, L2 terms and formulas to a loss of Graft's, or to any output that holds one float.

#include "model/losses/attach_loss.h"
#include "model/passes/registry.h"
#include "model/passes/training/add_gradients.h"
#include "model/passes/training/loss_options.h"

namespace graft {
namespace {

PassResult addPenalty(const Model& original, const Options& options, PassContext& outer) {
    Penalties penalties = penaltiesFrom(options.value("penalty"));
    if (options.isGiven("formula"))
        penalties.push_back(
            {.tensor = {}, .formula = options.value("formula").toString(), .scale = options.number("scale")});
    else if (!options.isGiven("penalty") || options.isGiven("scale"))
        throw Error(Tr::tr("The option '%1' is missing."), options.isGiven("scale") ? "formula" : "penalty");
    return editBeneathGradients(original, options.text("loss"), outer, [&](const Model& model, PassContext& context) {
        PassResult result;
        result.model = attachPenalties(model, context.infer(), options.text("loss"), penalties, result.notes);
        if (penalties.size() > 1)
            result.title = Tr::tr("Add penalty on %n tensor(s)", nullptr, static_cast<int>(penalties.size()));
        else if (!penalties.empty())
            result.title =
                formatMessage(Tr::tr("Add penalty on %1"),
                              toSingleLine(penalties.front().tensor.empty() ? toStdString(penalties.front().formula)
                                                                            : penalties.front().tensor,
                                           60));
        return result;
    });
}

} // namespace

Pass addPenaltyPass() {

    return {"add-penalty",
            Tr::tr("Add penalty"),
            Tr::tr("Adds penalties to a loss that is already there."),
            Pass::Purpose::Edit,
            {penaltyOptionSpec(),
             {"formula", OptionSpec::Kind::Text, {}, Tr::tr("A penalty as a formula of any values of the model.")},
             {"scale", OptionSpec::Kind::Number, 1, Tr::tr("A factor for the formula.")},
             {"loss", OptionSpec::Kind::Text, toQString(LossSettings().lossName), Tr::tr("The output to add to.")}},
            addPenalty};
}

} // namespace graft
