#include "model/losses/attach_loss.h"

#include "model/annotations/class_scores.h"
#include "model/graph/prune.h"
#include "model/losses/class_axis.h"
#include "model/losses/loss_formulas.h"
#include "model/losses/loss_parts.h"
#include "model/losses/score_input.h"
#include "model/runtime/run.h"

#include <algorithm>
#include <cmath>

namespace graft {
namespace {

struct TypedPenalty {
    Penalty penalty;
    DataType type;
    /// Whether the tensor has rows for the samples, and whether they are on its first axis.
    bool isPerSample;
    bool hasSamplesFirst;
};

Dim batchDimOf(const Graph& graph) {
    for (const ValueInfo& input : graph.requiredInputs()) {
        if (!input.type.dims().empty())
            return input.type.dims().front();
    }
    return {};
}

bool startsWithBatch(const Type& type, const Dim& batch) {
    if (type.dims().empty())
        return !type.hasRank();
    const Dim& first = type.dims().front();
    const bool areBothNamed = !first.name.empty() && !batch.name.empty() && !first.hasMadeUpName();
    return areBothNamed ? first.name == batch.name : first.number() == batch.number();
}

void requireCoefficient(double value, const QString& what) {
    if (value < 0)
        throw Error(Tr::tr("%1 is %2, but must not be negative."), what, value);
    if (!(value <= std::numeric_limits<float>::max()))
        throw Error(Tr::tr("%1 is too large."), what);
}

std::vector<TypedPenalty> checkPenalties(const Model& model, const TypeTable& types, const Penalties& penalties) {
    std::vector<TypedPenalty> checked;
    for (const Penalty& penalty : penalties) {
        const QString name = toSingleLine(penalty.tensor);
        const TensorPtr stored = model.graph->findInitializer(penalty.tensor);
        const LossTarget target =
            stored ? LossTarget{stored->name, stored->valueType()} : findLossTarget(model, types, penalty.tensor);
        if (!target.type.isTensor() || !isFloat(target.type.element))
            throw Error(Tr::tr("'%1' is of type %2, and a penalty needs a float tensor."), name,
                        typeNameText(target.type));
        requireCoefficient(penalty.l1, formatMessage(Tr::tr("The L1 coefficient of '%1'"), name));
        requireCoefficient(penalty.l2, formatMessage(Tr::tr("The L2 coefficient of '%1'"), name));
        if (penalty.l1 == 0 && penalty.l2 == 0)
            throw Error(Tr::tr("Both coefficients of '%1' are zero, so its penalty would do nothing."), name);
        const Dim batch = batchDimOf(*model.graph);
        checked.push_back({{target.value, penalty.l1, penalty.l2},
                           target.type.element,
                           !stored && hasSampleRows(*model.graph, types, target.value, batch),
                           startsWithBatch(types.typeOf(model.graph->id, target.value), batch)});
    }
    return checked;
}

void checkSettings(const LossSettings& settings) {
    requireCoefficient(settings.l1Weight, QStringLiteral("l1_weight"));
    requireCoefficient(settings.l2Weight, QStringLiteral("l2_weight"));
    requireCoefficient(settings.delta, QStringLiteral("delta"));
    requireCoefficient(settings.scale, QStringLiteral("scale"));
    if (settings.l1Weight == 0 && settings.l2Weight == 0)
        throw Error(Tr::tr("l1_weight and l2_weight are both zero, so the loss would always be zero."));
    if (settings.delta == 0)
        throw Error(Tr::tr("delta must be above zero."));
    if (!(settings.eps > 0 && settings.eps < 0.5))
        throw Error(Tr::tr("eps is %1, but must lie between 0 and 0.5."), settings.eps);
    const std::string& lossName = settings.addTo.empty() ? settings.lossName : settings.addTo;
    if (lossName.empty() || settings.labelName.empty())
        throw Error(Tr::tr("The loss and the label each need a name."));
    if (lossName == settings.labelName || lossName == settings.weightName || settings.labelName == settings.weightName)
        throw Error(Tr::tr("The loss, the label and the sample weights need different names."));
    if (settings.effectiveReduction() == Reduction::None && !settings.penalties.empty())
        throw Error(
            Tr::tr("A penalty cannot be added with the reduction 'none', which gives one loss for each sample."));
    if (settings.effectiveReduction() == Reduction::None && !settings.addTo.empty())
        throw Error(Tr::tr("A loss with the reduction 'none' cannot be added to another."));
}

int64_t checkedClassAxis(int64_t axis, const LossTarget& target) {
    const int64_t rank = std::ssize(target.type.dims());
    if (axis < -rank || axis >= rank)
        throw Error(Tr::tr("The axis %1 does not exist: '%2' is %3."), axis, toSingleLine(target.value),
                    shapeText(target.type.dims()));
    return axis < 0 ? axis + rank : axis;
}

void requireExtensible(const Model& model, const TypeTable& types, const std::string& name) {
    const std::vector<std::string> candidates = extensibleLosses(model, types);
    if (std::ranges::find(candidates, name) != candidates.end())
        return;
    if (readLossRecord(model).find(name))
        throw Error(
            Tr::tr("Nothing can be added to '%1': with the reduction 'none' it holds one loss for each sample."),
            toSingleLine(name));
    if (model.graph->findOutput(name))
        throw Error(Tr::tr("The output '%1' is not a loss: it does not hold exactly one float."), toSingleLine(name));
    if (candidates.empty())
        throw Error(Tr::tr("The model has no loss named '%1'. Add a loss first."), toSingleLine(name));
    throw Error(Tr::tr("The model has no loss named '%1'. It has %2."), toSingleLine(name), quotedList(candidates));
}

/// One loss being made or extended: a running total, to which terms are added.
class LossEditor {
public:
    LossEditor(const Model& original, QStringList& notes) : model_(original), names_(original), notes_(&notes) {
        model_.opsets = withBuildableOpset(original.opsets, *original.graph, original.irVersion);
        if (opsetVersion(model_.opsets) != opsetVersion(original.opsets))
            notes << formatMessage(Tr::tr("The model now imports opset %1, which the loss needs."),
                                   opsetVersion(model_.opsets));
        LossRecord record = readLossRecord(original);
        losses_ = std::move(record.losses);
        notes << record.warnings;
    }

    /// Frees the names for new inputs and outputs. `mentions` are names in the caller's hands that must follow.
    void claim(const std::vector<std::string>& wanted, const std::vector<std::string*>& mentions) {
        for (const std::string& name : wanted)
            names_.reserve(name);
        for (const std::string& name : wanted) {
            if (name.empty() || !usesValueName(model_, name))
                continue;
            const std::string moved = rename(name, name, mentions);
            *notes_ << formatMessage(Tr::tr("The model already had a value named '%1'; that one is now '%2'."),
                                     toSingleLine(name), toSingleLine(moved));
        }
    }

    void beginNew(const std::string& name, const Type& type) {
        losses_.insert(losses_.begin(), {name});
        type_ = type.element;
        editGraph([&](Graph& graph) { graph.outputs.insert(graph.outputs.begin(), {name, type}); });
    }

    /// The existing loss gives its name up to the new total.
    void beginExtending(const std::string& name, DataType type, const std::vector<std::string*>& mentions) {
        if (std::ranges::count(losses_, name, &Loss::output) == 0)
            losses_.push_back({name, name});
        const auto found = std::ranges::find(losses_, name, &Loss::output);
        std::rotate(losses_.begin(), found, found + 1);
        type_ = type;
        total_ = rename(name, name + "/subtotal", mentions);
        loss().output = name;
        editGraph([&](Graph& graph) { std::ranges::find(graph.outputs, total_, &ValueInfo::name)->name = name; });
    }

    void addDataTerm(const LossTarget& target, const LossSettings& settings) {
        const Type labelType = labelTypeFor(settings, target.type);
        Builder builder(names_, opsetVersion(model_.opsets), loss().output + '/');
        const DataType real = lossElementType(target.type.element);
        const LossTarget scored = inputForScore(*model_.graph, target, settings.score, builder, names_, *notes_);
        const Builder::Value unscaled = buildDataTerm(builder, settings, scored.value, scored.type);
        const Builder::Value value = builder.cast(builder.scaled(unscaled, settings.scale, real), real, type_);
        loss().dataTerms.push_back({value, settings.score, settings.effectiveReduction(), scored.value,
                                    settings.labelName, settings.weightName, settings.axis.value_or(0), settings.scale,
                                    takesClassNumbers(settings.score)});
        total_ = total_.empty() ? value : builder.add(total_, value);
        append(builder, loss().lossNodes);
        editGraph([&](Graph& graph) {
            // Before any inputs that only list initializers, so that feeding by position keeps working.
            const std::vector<ValueInfo> required = graph.requiredInputs();
            auto place = required.empty() ? graph.inputs.begin()
                                          : std::ranges::find(graph.inputs, required.back().name, &ValueInfo::name) + 1;
            place = graph.inputs.insert(place, {settings.labelName, labelType}) + 1;
            if (!settings.weightName.empty())
                graph.inputs.insert(
                    place, {settings.weightName, Type::tensor(target.type.element, Shape{sampleDim(labelType)})});
            if (ValueInfo& output = *std::ranges::find(graph.outputs, loss().output, &ValueInfo::name);
                output.type.dims().size() < 2)
                output.type = Type::tensorOfSizes(type_, {1, 1});
        });
    }

    /// A penalty on a value that has a row for each sample is a data term, and is reduced as `like` is.
    void addPenalties(const std::vector<TypedPenalty>& penalties, const DataTerm& like) {
        Builder builder(names_, opsetVersion(model_.opsets), loss().output + "/penalty/");
        for (const TypedPenalty& typed : penalties) {
            const SampleReduction samples = typed.isPerSample ? sampleReduction(typed, like) : SampleReduction();
            for (PenaltyTerm& term : buildPenaltyTerms(builder, typed.penalty, typed.type, type_, samples)) {
                total_ = builder.add(total_, term.value);
                loss().penalties.push_back(std::move(term));
            }
        }
        append(builder, loss().penaltyNodes);
    }

    Model finish() {
        const std::string name = loss().output;
        model_ = renameValue(model_, total_, name);
        loss().rename(total_, name);
        return withLossRecord(std::move(model_), losses_);
    }

    static Dim sampleDim(const Type& labelType) {
        return labelType.dims().empty() ? Dim::of(1) : labelType.dims().front();
    }

private:
    Loss& loss() { return losses_.front(); }

    SampleReduction sampleReduction(const TypedPenalty& typed, const DataTerm& like) const {
        const ValueInfo* label = model_.graph->findInput(like.label);
        const ValueInfo* weights = typed.hasSamplesFirst ? model_.graph->findInput(like.weight) : nullptr;
        const bool labelHasRows = label && !label->type.dims().empty();
        SampleReduction samples{like.reduction, labelHasRows ? like.label : typed.penalty.tensor};
        if (weights) {
            samples.weights = weights->name;
            samples.weightType = weights->type.element;
        }
        return samples;
    }

    std::string rename(const std::string& from, const std::string& hint, const std::vector<std::string*>& mentions) {
        std::string to = names_.fresh(hint);
        model_ = renameValue(model_, from, to);
        for (Loss& known : losses_)
            known.rename(from, to);
        for (std::string* mention : mentions) {
            if (*mention == from)
                *mention = to;
        }
        return to;
    }

    void editGraph(const std::function<void(Graph&)>& edit) {
        Graph graph = *model_.graph;
        edit(graph);
        model_.graph = share(std::move(graph));
    }

    void append(Builder& builder, std::vector<std::string>& members) {
        editGraph([&](Graph& graph) {
            for (NodePtr& node : builder.takeNodes()) {
                members.push_back(node->firstOutput());
                graph.nodes.push_back(std::move(node));
            }
        });
    }

    Model model_;
    NamePool names_;
    QStringList* notes_;
    /// The one being edited is the first.
    std::vector<Loss> losses_;
    std::string total_;
    DataType type_ = DataType::Float32;
};

std::vector<std::string*> tensorNamesOf(std::vector<TypedPenalty>& penalties) {
    std::vector<std::string*> names;
    names.reserve(penalties.size());
    for (TypedPenalty& typed : penalties)
        names.push_back(&typed.penalty.tensor);
    return names;
}

Model keepOnly(const Model& model, const std::string& loss, const ValueInfo& scored, QStringList& notes) {
    Graph graph = *model.graph;
    graph.outputs = {*graph.findOutput(loss), graph.findOutput(scored.name) ? *graph.findOutput(scored.name) : scored};
    Model trimmed = model;
    trimmed.graph = share(graph);
    Pruned pruned = removeUnused(trimmed);

    std::vector<Loss> losses = readLossRecord(model).losses;
    graph = *pruned.model.graph;
    const auto dropIfUnread = [&](const std::string& name) {
        if (std::ranges::none_of(graph.nodes,
                                 [&](const NodePtr& node) { return std::ranges::count(node->inputs, name) > 0; }))
            std::erase_if(graph.inputs, [&](const ValueInfo& input) { return input.name == name; });
    };
    for (const Loss& other : losses) {
        for (const DataTerm& term : other.dataTerms) {
            dropIfUnread(term.label);
            dropIfUnread(term.weight);
        }
    }
    std::erase_if(losses, [&](const Loss& other) { return !graph.findOutput(other.output); });
    pruned.model.graph = share(std::move(graph));
    if (pruned.nodes > 0)
        notes << Tr::tr("Removed %n node(s) that only the other outputs needed.", nullptr, pruned.nodes);
    return withLossRecord(std::move(pruned.model), losses);
}

} // namespace

Model attachLoss(const Model& model, const TypeTable& types, LossTarget target, LossSettings settings,
                 QStringList& notes) {
    for (const QString& reason : {whyNotScorable(target), whyNotApplicable(settings.score, target)}) {
        if (!reason.isEmpty())
            throw Error(reason);
    }
    if (!settings.addTo.empty()) {
        requireExtensible(model, types, settings.addTo);
        settings.reduction = settings.reduction.value_or(reductionOfLoss(model, types, settings.addTo));
    }
    checkSettings(settings);
    if (settings.score == Score::CrossEntropy)
        settings.axis =
            checkedClassAxis(settings.axis.value_or(classAxisInGraph(model, types, target.value).value_or(-1)), target);
    if (settings.score == Score::CrossEntropy && target.type.dims()[*settings.axis].number() == 1)
        notes << Tr::tr("There is only one class, so this loss is always zero. For one logit, use bce_logits.");
    std::vector<TypedPenalty> penalties = checkPenalties(model, types, settings.penalties);
    for (TypedPenalty& typed : penalties) {
        typed.penalty.l1 *= settings.scale;
        typed.penalty.l2 *= settings.scale;
    }
    if (target.isBehindZipMap) {
        notes << formatMessage(Tr::tr("'%1' is a ZipMap's output, so the loss uses the tensor behind it, '%2'. Labels "
                                      "are class positions, counted from 0."),
                               toSingleLine(settings.output), toSingleLine(target.value));
    }

    LossEditor editor(model, notes);
    std::vector<std::string*> mentions = tensorNamesOf(penalties);
    mentions.insert(mentions.end(), {&target.value, &settings.output});
    if (settings.addTo.empty()) {
        editor.claim({settings.lossName, settings.labelName, settings.weightName}, mentions);
        const bool perSample = settings.effectiveReduction() == Reduction::None;
        const Dim rows = perSample ? LossEditor::sampleDim(labelTypeFor(settings, target.type)) : Dim::of(1);
        editor.beginNew(settings.lossName, Type::tensor(lossElementType(target.type.element), Shape{rows, Dim::of(1)}));
    } else {
        settings.lossName = settings.addTo;
        editor.claim({settings.labelName, settings.weightName}, mentions);
        editor.beginExtending(settings.addTo, types.typeOf(model.graph->id, settings.addTo).element, mentions);
    }
    editor.addDataTerm(target, settings);
    editor.addPenalties(penalties, {.value = {},
                                    .reduction = settings.effectiveReduction(),
                                    .scored = {},
                                    .label = settings.labelName,
                                    .weight = settings.weightName});
    Model result = editor.finish();
    return settings.keepOutputs ? result : keepOnly(result, settings.lossName, {settings.output, target.type}, notes);
}

Model attachPenalties(const Model& model, const TypeTable& types, const std::string& loss, const Penalties& penalties,
                      QStringList& notes) {
    if (penalties.empty())
        throw Error(Tr::tr("No tensor is chosen for a penalty."));
    requireExtensible(model, types, loss);
    std::vector<TypedPenalty> checked = checkPenalties(model, types, penalties);
    const LossRecord record = readLossRecord(model);
    const Loss* known = record.find(loss);
    DataTerm first = known && !known->dataTerms.empty() ? known->dataTerms.front() : DataTerm();
    first.reduction = reductionOfLoss(model, types, loss);

    LossEditor editor(model, notes);
    editor.beginExtending(loss, types.typeOf(model.graph->id, loss).element, tensorNamesOf(checked));
    editor.addPenalties(checked, first);
    return editor.finish();
}

} // namespace graft
