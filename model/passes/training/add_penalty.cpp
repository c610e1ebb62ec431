// Adds L1 and L2 terms to a loss of Graft's, or to any output that holds one float.

#include "model/losses/attach_loss.h"
#include "model/passes/registry.h"
#include "model/passes/training/loss_options.h"

namespace graft {
namespace {

PassResult addPenalty(const Model& model, const Options& options, PassContext& context) {
    const Penalties penalties = penaltiesFrom(options.value("penalty"));
    PassResult result;
    result.model = attachPenalties(model, context.infer(), options.text("loss"), penalties, result.notes);
    result.title = penalties.size() == 1
                       ? formatMessage(Tr::tr("Add penalty on %1"), toSingleLine(penalties.front().tensor, 60))
                       : Tr::tr("Add penalty on %n tensor(s)", nullptr, static_cast<int>(penalties.size()));
    return result;
}

} // namespace

Pass addPenaltyPass() {
    OptionSpec penalty = penaltyOptionSpec();
    penalty.isRequired = true;
    return {"add-penalty",
            Tr::tr("Add penalty"),
            Tr::tr("Adds L1 and L2 penalties to a loss that is already there."),
            Pass::Purpose::Edit,
            {penalty,
             {"loss", OptionSpec::Kind::Text, toQString(LossSettings().lossName), Tr::tr("The output to add to.")}},
            addPenalty};
}

} // namespace graft
