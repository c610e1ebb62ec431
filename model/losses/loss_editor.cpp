#include "model/losses/loss_editor.h"

#include "model/annotations/class_scores.h"
#include "model/graph/prune.h"
#include "model/losses/score_input.h"

namespace graft {
namespace {

/// With the names that its values have now.
QString presentText(const QString& text, const QStringList& ownWords, const BoundFormula& formula) {
    return renamedInFormula(text, ownWords, [&](const std::string& name) {
        return std::optional(formula.values.at(toQString(name)).value);
    });
}

Dim sampleDimOf(const Type& type) {
    return type.dims().empty() ? Dim::of(1) : type.dims().front();
}

} // namespace

LossEditor::LossEditor(const Model& original, QStringList& notes)
    : original_(original), model_(original), names_(original), notes_(&notes) {
    model_.opsets = withBuildableOpset(original.opsets, *original.graph, original.irVersion);
    if (opsetVersion(model_.opsets) != opsetVersion(original.opsets))
        notes << formatMessage(Tr::tr("The model now imports opset %1, which the loss needs."),
                               opsetVersion(model_.opsets));
    LossRecord record = readLossRecord(original);
    losses_ = std::move(record.losses);
    notes << record.warnings;
}

void LossEditor::follow(CheckedTerm& term) {
    mentions_.insert(mentions_.end(),
                     {&term.target.value, &term.labelSource.value, &term.settings.output, &term.settings.mask});
    if (term.formula) {
        for (auto& [name, operand] : term.formula->values)
            mentions_.push_back(&operand.value);
    }
}

void LossEditor::follow(std::vector<CheckedPenalty>& penalties) {
    for (CheckedPenalty& penalty : penalties) {
        mentions_.push_back(&penalty.tensor.value);
        if (!penalty.formula)
            continue;
        for (auto& [name, operand] : penalty.formula->values)
            mentions_.push_back(&operand.value);
    }
}

void LossEditor::claim(const std::vector<std::string>& wanted) {
    for (const std::string& name : wanted)
        names_.reserve(name);
    for (const std::string& name : wanted) {
        if (name.empty() || !usesValueName(model_, name))
            continue;
        const std::string moved = names_.fresh(name);
        rename(name, moved);
        *notes_ << formatMessage(Tr::tr("The model already had a value named '%1'; that one is now '%2'."),
                                 toSingleLine(name), toSingleLine(moved));
    }
}

void LossEditor::beginNew(const std::string& name, DataType type) {
    losses_.insert(losses_.begin(), {name});
    type_ = type;
    editGraph([&](Graph& graph) { graph.outputs.insert(graph.outputs.begin(), {name}); });
}

void LossEditor::beginExtending(const std::string& name, DataType type) {
    if (std::ranges::count(losses_, name, &Loss::output) == 0)
        losses_.push_back({name, name});
    beginChanging(name, type);
    isChanging_ = false;
    total_ = names_.fresh(name + "/subtotal");
    rename(name, total_);
    loss().output = name;
    editGraph([&](Graph& graph) { std::ranges::find(graph.outputs, total_, &ValueInfo::name)->name = name; });
}

void LossEditor::beginChanging(const std::string& name, DataType type) {
    const auto found = std::ranges::find(losses_, name, &Loss::output);
    std::rotate(losses_.begin(), found, found + 1);
    type_ = type;
    isChanging_ = true;
}

/// A teacher gives what the student gives, which is turned into what the score takes.
FormulaOperand LossEditor::labelFor(const CheckedTerm& term, Builder& builder) {
    const LossSettings& settings = term.settings;
    const FormulaOperand& source = term.labelSource;
    const Type wanted = labelTypeFor(settings, term.target.type);
    if (source.value.empty())
        return {settings.addsLabelInput() ? settings.labelName : std::string(), wanted, true};
    const bool takesClasses = wanted.element == DataType::Int64;
    if (settings.teacher.isEmpty()) {
        if (!takesClasses)
            return source;
        const Builder::Value classes = builder.cast(source.value, source.type.element, DataType::Int64);
        return {source.type.dims().size() < wanted.dims().size() ? builder.unsqueeze(classes, {1}) : classes, wanted,
                true};
    }
    const DataType real = lossElementType(source.type.element);
    const auto asReal = [&] { return builder.cast(source.value, source.type.element, real); };
    if (settings.score == Score::Log && (source.type.dims().size() < 2 || source.type.dims()[1].number() == 1))
        return {builder.cast(builder.op("Greater", {builder.flatten(asReal(), 1), builder.scalar(0.5, real)}),
                             DataType::Bool, DataType::Int64),
                wanted, true};
    if (takesClasses)
        return {builder.op("ArgMax", {asReal()},
                           {Attribute::of("axis", settings.axis.value_or(1)),
                            Attribute::of("keepdims", int64_t{settings.score == Score::Log})}),
                wanted, true};
    if (takesTruths(settings.score) && !scaleOfScores(*model_.graph, source.value).holdsProbabilities())
        return {builder.op("Sigmoid", {asReal()}), Type::tensor(real, wanted.dims()), true};
    if (settings.score != Score::Kl)
        return source;
    QStringList unsaid;
    return {inputForScore(*model_.graph, {source.value, source.type}, settings.score, builder, names_, unsaid).value,
            source.type, true};
}

DataTerm LossEditor::build(const CheckedTerm& term) {
    const LossSettings& settings = term.settings;
    const Type& type = term.target.type;
    Builder builder(names_, opsetVersion(model_.opsets), loss().output + '/');
    const DataType real = lossElementType(type.element);
    const LossTarget scored =
        inputForScore(*model_.graph, {term.target.value, type}, settings.score, builder, names_, *notes_);
    const TermOperands operands{
        {scored.value, type, term.target.hasRows}, labelFor(term, builder), term.formula ? &*term.formula : nullptr};
    const Builder::Value unscaled = buildDataTerm(builder, settings, operands);
    DataTerm built{builder.cast(builder.scaled(unscaled, settings.scale, real), real, type_),
                   settings.score,
                   settings.effectiveReduction(),
                   scored.value,
                   settings.addsLabelInput() ? settings.labelName : std::string(),
                   settings.weightName,
                   settings.axis.value_or(0),
                   settings.scale,
                   takesClassNumbers(settings.score, settings.options),
                   false,
                   settings.options,
                   scored.value == term.target.value ? std::string() : term.target.value,
                   term.labelSource.value,
                   settings.mask,
                   settings.teacher};
    if (term.formula)
        built.options.formula = presentText(settings.options.formula, dataFormulaWords, *term.formula);
    append(builder, loss().lossNodes);
    declareInputs(settings, type);
    const Dim rows = built.reduction == Reduction::None ? sampleDimOf(operands.label.type) : Dim::of(1);
    if (model_.graph->findOutput(loss().output)->type.dims().size() <= 2)
        declareOutput(Type::tensor(type_, Shape{rows, Dim::of(1)}));
    return built;
}

void LossEditor::declareInputs(const LossSettings& settings, const Type& scored) {
    const Type labelType = labelTypeFor(settings, scored);
    std::vector<ValueInfo> inputs;
    if (settings.addsLabelInput())
        inputs.push_back({settings.labelName, labelType});
    if (!settings.weightName.empty())
        inputs.push_back({settings.weightName, Type::tensor(scored.element, Shape{sampleDimOf(labelType)})});
    editGraph([&](Graph& graph) {
        for (const ValueInfo& input : inputs) {
            // Before any inputs that only list initializers, so that feeding by position keeps working.
            const std::vector<ValueInfo> required = graph.requiredInputs();
            if (const auto old = std::ranges::find(graph.inputs, input.name, &ValueInfo::name);
                old != graph.inputs.end())
                *old = input;
            else
                graph.inputs.insert(required.empty()
                                        ? graph.inputs.begin()
                                        : std::ranges::find(graph.inputs, required.back().name, &ValueInfo::name) + 1,
                                    input);
        }
    });
}

SampleReduction LossEditor::sampleReduction(const FormulaOperand& penalized, const DataTerm& like) const {
    const ValueInfo* label = model_.graph->findInput(like.label);
    const ValueInfo* weights = penalized.hasRows ? model_.graph->findInput(like.weight) : nullptr;
    const bool labelHasRows = label && !label->type.dims().empty();
    SampleReduction samples{like.reduction, labelHasRows ? like.label : penalized.value};
    if (!labelHasRows && !penalized.hasRows && like.score != Score::Value && !like.scored.empty())
        samples.rows = like.scored;
    if (weights) {
        samples.weights = weights->name;
        samples.weightType = weights->type.element;
    }
    return samples;
}

std::vector<PenaltyTerm> LossEditor::build(const CheckedPenalty& checked, const DataTerm& like) {
    using Norm = PenaltyTerm::Norm;
    const Penalty& penalty = checked.penalty;
    const DataType real = lossElementType(type_);
    Builder builder(names_, opsetVersion(model_.opsets), loss().output + "/penalty/");
    std::vector<PenaltyTerm> terms;
    const auto addTerm = [&](Norm norm, double coefficient, const FormulaOperand& elements, bool isPerSample) {
        const Builder::Value sum = sumOverSamples(builder, elements.value, real,
                                                  isPerSample ? sampleReduction(elements, like) : SampleReduction());
        terms.push_back({builder.cast(builder.scaled(sum, coefficient, real), real, type_), checked.tensor.value, norm,
                         coefficient});
    };
    FormulaOperand w = checked.tensor;
    if (!w.value.empty())
        w = {builder.cast(w.value, w.type.element, real), Type::tensor(real, w.type.shape), w.hasRows};
    if (penalty.l1 != 0)
        addTerm(Norm::L1, penalty.l1, {builder.op("Abs", {w.value}), w.type, w.hasRows}, checked.isPerSample);
    if (penalty.l2 != 0)
        addTerm(Norm::L2, penalty.l2, {builder.mul(w.value, w.value), w.type, w.hasRows}, checked.isPerSample);
    if (checked.formula) {
        const bool hasTensor = !w.value.empty();
        const FormulaOperand result =
            buildFormula(builder, *checked.formula, hasTensor ? FormulaOperands{{"w", w}} : FormulaOperands(), 0, real);
        if (hasTensor ? !checked.formula->tree.mentions(u"w") : checked.formula->values.empty())
            throw FormulaError({0, penalty.formula.size()},
                               hasTensor ? formatMessage(Tr::tr("It does not use w, which stands for '%1'."),
                                                         toSingleLine(checked.tensor.value))
                                         : Tr::tr("It uses no value of the model."));
        addTerm(Norm::Formula, penalty.scale, result, result.hasRows || checked.isPerSample);
        terms.back().formula =
            presentText(penalty.formula, hasTensor ? penaltyFormulaWords : QStringList(), *checked.formula);
    }
    append(builder, loss().penaltyNodes);
    return terms;
}

void LossEditor::add(const DataTerm& term) {
    Builder builder(names_, opsetVersion(model_.opsets), loss().output + '/');
    total_ = total_.empty() ? term.value : builder.add(total_, term.value);
    append(builder, loss().lossNodes);
    loss().dataTerms.push_back(term);
}

void LossEditor::add(const PenaltyTerm& term) {
    Builder builder(names_, opsetVersion(model_.opsets), loss().output + "/penalty/");
    total_ = builder.add(total_, term.value);
    append(builder, loss().penaltyNodes);
    loss().penalties.push_back(term);
}

void LossEditor::adopt(const std::vector<std::string>& nodes) {
    loss().lossNodes.insert(loss().lossNodes.end(), nodes.begin(), nodes.end());
}

void LossEditor::replace(const std::string& term, const std::string& made) {
    detach(term);
    rename(made, term);
}

void LossEditor::redirect(const std::string& term, const std::string& made) {
    const std::vector<bool> feedsMade = GraphIndex(*model_.graph).ancestorsOf({made});
    editGraph([&](Graph& graph) {
        for (size_t position = 0; position < graph.nodes.size(); ++position) {
            Node node = *graph.nodes[position];
            if (feedsMade[position] || std::ranges::count(node.inputs, term) == 0 ||
                std::ranges::count(membersWith(node.firstOutput()), node.firstOutput()) == 0)
                continue;
            std::ranges::replace(node.inputs, term, made);
            graph.nodes[position] = share(std::move(node));
        }
    });
}

void LossEditor::setFactor(const std::string& term, double factor) {
    const auto index = sharedIndex(model_.graph);
    if (const Node* constant = factorNodeOf(*index, term)) {
        Node node = *constant;
        node.attributes = {Attribute::of(
            "value", share(Tensor::fromArray({}, Array::ofNumbers(constantTensor(*constant)->type, {}, {factor}))))};
        editGraph([&](Graph& graph) { *std::ranges::find(graph.nodes, node.id, &Node::id) = share(node); });
        return;
    }
    std::vector<std::string>& members = membersWith(term);
    Builder builder(names_, opsetVersion(model_.opsets),
                    loss().output + (&members == &loss().penaltyNodes ? "/penalty/" : "/"));
    const Builder::Value unscaled = detach(term);
    builder.bind(builder.mul(unscaled, builder.scalar(factor, type_)), term);
    append(builder, members);
}

void LossEditor::remove(const std::string& term) {
    const auto index = sharedIndex(model_.graph);
    const std::vector<bool> feedsLoss = index->ancestorsOf({loss().output});
    std::vector<int> readers;
    std::ranges::copy_if(index->find(term)->readers, std::back_inserter(readers),
                         [&](int reader) { return feedsLoss[reader]; });
    if (readers.size() != 1 || !index->node(readers.front()).is("Add"))
        throw Error(Tr::tr("The loss has been edited so that '%1' is no longer simply added to it."),
                    toSingleLine(term));
    const Node sum = index->node(readers.front()); // a copy, since the graph changes
    replace(sum.output(0), sum.input(sum.input(0) == term ? 1 : 0));
}

void LossEditor::declareOutput(const Type& type) {
    editGraph([&](Graph& graph) { std::ranges::find(graph.outputs, loss().output, &ValueInfo::name)->type = type; });
}

Model LossEditor::finish() {
    if (!isChanging_) {
        rename(std::string(total_), std::string(loss().output));
        return withLossRecord(std::move(model_), losses_);
    }
    // The sums may have another shape now.
    editGraph([&](Graph& graph) {
        std::erase_if(graph.valueInfo, [&](const auto& declared) {
            return std::ranges::count(membersWith(declared->name), declared->name) > 0;
        });
    });
    model_ = withSortedNodes(withoutNewlyUnused(original_, model_));
    const GraphIndex index(*model_.graph);
    const std::vector<bool> feedsLoss = index.ancestorsOf({loss().output});
    for (std::vector<std::string>* members : {&loss().lossNodes, &loss().penaltyNodes})
        std::erase_if(*members, [&](const std::string& name) {
            return !index.producerOf(name) || !feedsLoss[index.find(name)->producer];
        });
    if (loss().dataTerms.empty() && loss().penalties.empty())
        losses_.erase(losses_.begin());
    return withLossRecord(std::move(model_), losses_);
}

void LossEditor::rename(const std::string& from, const std::string& to) {
    model_ = renameValue(model_, from, to);
    for (Loss& known : losses_)
        known.rename(from, to);
    for (std::string* mention : mentions_) {
        if (*mention == from)
            *mention = to;
    }
}

void LossEditor::editGraph(const std::function<void(Graph&)>& edit) {
    Graph graph = *model_.graph;
    edit(graph);
    model_.graph = share(std::move(graph));
}

std::string LossEditor::detach(const std::string& value) {
    std::string moved = names_.fresh(loss().output + "/unscaled");
    std::ranges::replace(membersWith(value), value, moved);
    editGraph([&](Graph& graph) {
        NodePtr& producer = *std::ranges::find(graph.nodes, graph.findProducer(value));
        Node node = *producer;
        std::ranges::replace(node.outputs, value, moved);
        producer = share(std::move(node));
    });
    return moved;
}

void LossEditor::append(Builder& builder, std::vector<std::string>& members) {
    editGraph([&](Graph& graph) {
        for (NodePtr& node : builder.takeNodes()) {
            members.push_back(node->firstOutput());
            graph.nodes.push_back(std::move(node));
        }
    });
}

std::vector<std::string>& LossEditor::membersWith(const std::string& value) {
    return std::ranges::count(loss().penaltyNodes, value) > 0 ? loss().penaltyNodes : loss().lossNodes;
}

} // namespace graft
