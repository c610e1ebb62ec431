// Changes or removes one term of a loss that Graft has recorded. A change of the scale alone keeps the term's nodes,
// and any other builds the term anew.

#include "model/base/pass_names.h"
#include "model/passes/registry.h"
#include "model/passes/training/add_gradients.h"
#include "model/passes/training/loss_options.h"
#include "model/passes/training/term_operands.h"

namespace graft {
namespace {

bool answersTo(const TermRef& term, const std::string& name) {
    const DataTerm* data = term.data();
    if (data && (scoreNamed(toQString(name)) == data->score || name == data->scored || name == data->chosen))
        return true;
    return name == term.listed().value || (term.penalty() && name == term.penalty()->tensor);
}

TermRef chosenTerm(const Model& model, const Options& options) {
    const LossRecord record = readLossRecord(model);
    const Loss* loss = record.losses.size() == 1 && !options.isGiven("loss") ? &record.losses.front()
                                                                             : record.find(options.text("loss"));
    if (!loss)
        throw Error(Tr::tr("The model has no loss '%1'. Add one first."), toSingleLine(options.text("loss")));
    const QJsonValue wanted = options.value("term");
    const int64_t count = std::ssize(loss->terms());
    std::vector<TermRef> matches;
    QStringList listed;
    for (int64_t position = 0; position < count; ++position) {
        const TermRef term{*loss, static_cast<size_t>(position)};
        const bool hasNumber =
            wanted.isDouble() && (wanted.toInteger() == position || wanted.toInteger() == position - count);
        if (wanted.isNull() || hasNumber || (!wanted.toString().isEmpty() && answersTo(term, options.text("term"))))
            matches.push_back(term);
        constexpr int maxListed = 8;
        if (position < maxListed)
            listed << formatMessage(QStringLiteral("%1: %2"), position, term.listed().title);
    }
    if (matches.size() != 1)
        throw Error(Tr::tr("The option 'term' must name exactly one term of '%1'. They are %2."),
                    toSingleLine(loss->output), listed.join("; "));
    return matches.front();
}

/// The options that are given, apart from those that choose the term.
QStringList givenChanges(const Options& options) {
    QStringList names{"l1", "l2"};
    std::ranges::transform(termOptionSpecs(), std::back_inserter(names), &OptionSpec::name);
    names.removeIf([&](const QString& name) { return !options.isGiven(name); });
    return names;
}

void requireOnly(QStringList changes, const QStringList& allowed, const TermRef& term) {
    changes.removeIf([&](const QString& name) { return allowed.contains(name); });
    if (!changes.isEmpty())
        throw Error(Tr::tr("The option '%1' does not apply to the term '%2'."), changes.first(), term.listed().name);
}

Model withChangedPenalty(const Model& model, const TermRef& term, const Options& options, PassContext& context,
                         QStringList& notes) {
    const PenaltyTerm& old = *term.penalty();
    const double scale = options.isGiven("scale") ? options.number("scale") : old.coefficient;
    const Penalty penalty{old.tensor, options.number("l1"), options.number("l2"), options.value("formula").toString(),
                          scale};
    const bool keepsNorm = givenChanges(options) == QStringList{old.norm == PenaltyTerm::Norm::L1 ? "l1" : "l2"} &&
                           old.norm != PenaltyTerm::Norm::Formula;
    if (keepsNorm)
        return withTermFactor(model, context.infer(), term, penalty.l1 + penalty.l2, notes);
    return withPenaltyChanged(model, context.infer(), term, penalty, notes);
}

PassResult editTerm(const Model& model, const TermRef& term, const Options& options, PassContext& context) {
    QStringList changes = givenChanges(options);
    PassResult result{model, {}, formatMessage(Tr::tr("Edit %1"), term.listed().name)};
    if (changes.isEmpty() && !options.flag("remove"))
        return result;
    if (options.flag("remove")) {
        requireOnly(changes, {}, term);
        result.model = withoutTerm(model, context.infer(), term, result.notes);
        result.title = formatMessage(Tr::tr("Remove %1"), term.listed().name);
    } else if (changes == QStringList{"scale"}) {
        result.model = withTermFactor(model, context.infer(), term, options.number("scale"), result.notes);
        result.title = formatMessage(Tr::tr("Scale %1 by %2"), term.listed().name, options.number("scale"));
    } else if (term.data() && !changes.contains("l1") && !changes.contains("l2")) {
        LossSettings old = settingsOf(*term.data(), term.loss.output);
        if (!model.graph->findProducer(old.output))
            old.output = term.data()->scored;
        const PreparedTerm changed = prepareTerm(model, options, termSettingsFrom(options, old), context);
        result.notes = changed.notes;
        result.model = withDataTermChanged(changed.model, changed.types, term, changed.target, changed.settings,
                                           result.notes, changed.teacherNodes);
    } else {
        if (term.data())
            changes.removeIf([](const QString& name) { return name != u"l1" && name != u"l2"; });
        requireOnly(changes, term.penalty() ? QStringList{"l1", "l2", "formula", "scale"} : QStringList{"scale"}, term);
        result.model = withChangedPenalty(model, term, options, context, result.notes);
    }
    return result;
}

PassResult editLoss(const Model& original, const Options& options, PassContext& outer) {
    const TermRef term = chosenTerm(original, options);
    return editBeneathGradients(original, term.loss.output, outer, [&](const Model& model, PassContext& context) {
        return editTerm(model, term, options, context);
    });
}

} // namespace

Pass editLossPass() {
    using Kind = OptionSpec::Kind;
    std::vector<OptionSpec> specs{
        {"term",
         Kind::NameOrIndex,
         {},
         Tr::tr("The term's number, counted from 0, or the name of its loss function or tensor.")},
        {"loss", Kind::Text, toQString(LossSettings().lossName), Tr::tr("The loss that has the term.")},
        {"remove", Kind::Flag, false, Tr::tr("Removes the term.")},
        {"l1", Kind::Number, {}, Tr::tr("For a penalty: makes it L1, with this coefficient.")},
        {"l2", Kind::Number, {}, Tr::tr("For a penalty: makes it L2, with this coefficient.")}};
    for (OptionSpec spec : termOptionSpecs()) {
        // What is not given stays as it is.
        spec.fallback = {};
        if (spec.name == u"scale") {
            spec.aliases << "coefficient";
            spec.help = Tr::tr("The term's factor.");
        }
        specs.push_back(std::move(spec));
    }
    return {pass_names::editLoss,
            Tr::tr("Edit a loss"),
            Tr::tr("Changes or removes one term of a loss."),
            Pass::Purpose::Edit,
            specs,
            editLoss};
}

} // namespace graft
