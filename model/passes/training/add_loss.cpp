// Scores an output or an intermediate value of the main graph against a label: a new input, another value, or a
// teacher's output. Refuses integer outputs, and values whose rank neither inference nor a run can tell.

#include "model/losses/attach_loss.h"
#include "model/passes/registry.h"
#include "model/passes/training/add_gradients.h"
#include "model/passes/training/loss_options.h"
#include "model/passes/training/term_operands.h"

namespace graft {
namespace {

PassResult addLoss(const Model& original, const Options& options, PassContext& outer) {
    return editBeneathGradients(original, options.text("add_to"), outer, [&](const Model& model, PassContext& context) {
        const PreparedTerm term = prepareTerm(model, options, lossSettingsFrom(options), context);
        PassResult result{{}, term.notes};
        result.model = attachLoss(term.model, term.types, term.target, term.settings, result.notes, term.teacherNodes);
        result.title = formatMessage(Tr::tr("Add loss: %1 of %2"),
                                     term.settings.score == Score::Formula
                                         ? toSingleLine(toStdString(term.settings.options.formula), 40)
                                         : infoOf(term.settings.score).title,
                                     toSingleLine(term.settings.output, 60));
        return result;
    });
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
