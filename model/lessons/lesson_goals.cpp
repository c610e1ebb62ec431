#include "model/lessons/lesson_goals.h"

#include "model/base/logging.h"
#include "model/document/document.h"
#include "model/graph/address.h"
#include "model/graph/stored_values.h"
#include "model/graph/traversal.h"
#include "model/passes/json_values.h"

namespace graft {
namespace {

QString unless(bool isReached, const QString& shortfall) {
    return isReached ? QString() : shortfall;
}

QString listOfNumbers(const std::vector<double>& numbers) {
    QStringList texts;
    for (const double number : numbers)
        texts << shortNumberText(number);
    return texts.join(", ");
}

NodePtr selectedNode(Document& document) {
    const ItemRef* item = document.selection().single();
    const Graph* graph = item ? findGraph(*document.model(), item->graph) : nullptr;
    return graph ? graph->findNode(item->node) : nullptr;
}

struct GoalJudge {
    Document& document;
    const ModelPtr& atStart;
    const Model& model = *document.model();

    /// For goals that only the task's own words describe well.
    static QString notYet() { return Tr::tr("That is not yet what the step asks for."); }

    QString operator()(const goal::Selected& goal) const {
        const ItemRef* item = document.selection().single();
        const NodePtr node = selectedNode(document);
        if (goal.name.empty())
            return unless(document.selection().items().empty(), selectionText(document));
        const bool isItsNode = node && (node->name == goal.name || node->firstOutput() == goal.name);
        const bool isItsValue = item && item->name == goal.name;
        if (goal.isNode ? isItsNode : isItsValue)
            return {};
        if (isItsNode || isItsValue)
            return goal.isNode ? Tr::tr("That is the value. Click the node that gives it.")
                               : Tr::tr("That is the node. Click the edge that leaves it.");
        return selectionText(document);
    }

    static bool hasAttribute(const Node& node, const std::string& name, const QJsonValue& wanted) {
        const Attribute* attribute = node.attribute(name);
        try {
            return attribute && attributeFromJson(name, attribute->kind, wanted).value == attribute->value;
        } catch (const Error& error) {
            qCDebug(lcModel, "A lesson's goal does not fit the attribute: %s", error.what());
            return false;
        }
    }

    static QString shortfallOfNode(const Node& node, const goal::HasNode& goal) {
        for (size_t slot = 0; slot < goal.inputs.size(); ++slot) {
            if (!goal.inputs[slot].empty() && goal.inputs[slot] != node.input(slot))
                return formatMessage(Tr::tr("Input %1 of %2 should be '%3'."), slot + 1, goal.opType,
                                     goal.inputs[slot]);
        }
        for (const QString& name : goal.attributes.keys()) {
            if (!hasAttribute(node, name.toStdString(), goal.attributes[name]))
                return formatMessage(Tr::tr("%1 of %2 should be %3."), name, goal.opType,
                                     jsonText(goal.attributes[name]));
        }
        return {};
    }

    QString operator()(const goal::HasNode& goal) const {
        QString shortfall = formatMessage(Tr::tr("There is no %1 node yet."), goal.opType);
        forEachNode(model, [&](const Node& node) {
            if (node.opType == goal.opType && !shortfall.isEmpty())
                shortfall = shortfallOfNode(node, goal);
        });
        return shortfall;
    }

    std::vector<double> firstNumbersOf(const std::string& name, size_t count) const {
        const std::shared_ptr<const TrialReport>& report = document.live().report();
        const RunValue* value = report ? report->find(name) : nullptr;
        const TensorPtr stored = value ? nullptr : storedTensor({model.graph.get()}, name);
        const Array copy = stored && stored->isInMemory() ? stored->toArray(count) : Array();
        const Array& array = value ? value->array : copy;
        std::vector<double> numbers;
        while (numbers.size() < std::min(count, array.size()))
            numbers.push_back(array.numberAt(numbers.size()));
        return numbers;
    }

    QString operator()(const goal::HasValue& goal) const {
        const std::vector<ValueInfo>& outputs = model.graph->outputs;
        if (!document.live().currentAnalysis() || (goal.output && *goal.output >= outputs.size()))
            return notYet();
        const std::string& name = goal.output ? outputs[*goal.output].name : goal.name;
        const Type& type = document.live().types().typeOf(model.graph->id, name);
        if (type.kind == Type::Kind::Unknown)
            return formatMessage(Tr::tr("The model has no value '%1' yet."), name);
        const auto fits = [](const Dim& wanted, const Dim& dim) {
            return !wanted.isNumber() || wanted.size == dim.size;
        };
        if ((goal.type && *goal.type != type.element) ||
            (goal.shape && !(type.hasRank() && std::ranges::equal(*goal.shape, type.dims(), fits))))
            return formatMessage(
                Tr::tr("'%1' is %2, and should be %3."), name, typeText(type),
                typeText(Type::tensor(goal.type.value_or(type.element), goal.shape ? goal.shape : type.shape)));
        const std::vector<double> numbers = firstNumbersOf(name, goal.numbers.size());
        const auto isClose = [](double number, double wanted) {
            return std::abs(number - wanted) <= 1e-4 * (1 + std::abs(wanted));
        };
        if (std::ranges::equal(numbers, goal.numbers, isClose))
            return {};
        return numbers.empty() ? Tr::tr("The model did not run.")
                               : formatMessage(Tr::tr("'%1' has %2, where the step expects %3."), name,
                                               listOfNumbers(numbers), listOfNumbers(goal.numbers));
    }

    QString operator()(const goal::Validity& goal) const {
        const bool isValid = countOf(document.live().problems(), Severity::Error) == 0;
        return unless(document.live().currentAnalysis() && isValid == goal.isValid,
                      isValid ? notYet() : Tr::tr("The model has an error, which the Run panel names."));
    }

    QString operator()(const goal::Applied& goal) const {
        return unless((std::ranges::count(document.recipe(), goal.pass, &Step::pass) > 0) == goal.isInHistory,
                      notYet());
    }

    QString operator()(const goal::JustApplied& goal) const {
        const std::vector<Step> steps = document.recipe();
        return unless(document.model() != atStart && !steps.empty() && steps.back().pass == goal.pass, notYet());
    }

    QString operator()(const goal::Viewing& goal) const {
        const QStringList path = pathOf(model, document.shownGraph());
        return unless(path == goal.path,
                      path.isEmpty()
                          ? notYet()
                          : formatMessage(Tr::tr("This is '%1'. Press Main graph above it to go back."), path.last()));
    }

    QString operator()(const goal::Pinned& goal) const {
        const std::vector<ShownValue>& pins = document.watch().pinned();
        return unless(std::ranges::any_of(pins, [&](const ShownValue& pin) { return pin.item.name == goal.name; }),
                      pins.empty() ? notYet()
                                   : formatMessage(Tr::tr("You have pinned '%1', and not '%2'."), pins.back().item.name,
                                                   goal.name));
    }

    QString operator()(const goal::Stepping& /*goal*/) const { return unless(document.watch().isStepping(), notYet()); }

    QString operator()(const goal::Penalized& goal) const {
        const char* norm = goal.isL1 ? "L1" : "L2";
        QString shortfall = formatMessage(Tr::tr("'%1' has no %2 penalty yet."), goal.tensor, norm);
        for (const Loss& loss : readLossRecord(model).losses) {
            for (const PenaltyTerm& term : loss.penalties) {
                if (term.tensor != goal.tensor || (term.norm == PenaltyTerm::Norm::L1) != goal.isL1)
                    continue;
                const double wanted = goal.coefficient.value_or(term.coefficient);
                if (std::abs(term.coefficient - wanted) <= 1e-5 * std::abs(wanted))
                    return {};
                shortfall = formatMessage(Tr::tr("The %1 coefficient is %2, and should be %3."), norm,
                                          shortNumberText(term.coefficient), shortNumberText(wanted));
            }
        }
        return shortfall;
    }

    QString operator()(const goal::HasOpset& goal) const {
        return unless(
            opsetVersion(model.opsets) == goal.version,
            formatMessage(Tr::tr("The opset is %1, and should be %2."), opsetVersion(model.opsets), goal.version));
    }

    QString operator()(const goal::Overlaid& goal) const {
        const Coloring shown = document.view().coloring();
        return unless(shown == goal.coloring,
                      shown == Coloring::Family ? notYet() : Tr::tr("That is another overlay."));
    }

    QString operator()(const goal::AtSample& goal) const {
        const int64_t sample = document.answers().shown().sample;
        return unless(sample == goal.sample, formatMessage(Tr::tr("This is sample %1, and the step asks for %2."),
                                                           sample + 1, goal.sample + 1));
    }

    QString operator()(const goal::Explained& goal) const {
        const ExplainWatch::Shown* shown = document.explanations().shown();
        if (!shown)
            return notYet();
        return unless(shown->explanation.explainedClass == goal.explainedClass,
                      formatMessage(Tr::tr("This explains '%1'. The step asks for another class."), shown->look.label));
    }

    QString operator()(const goal::Traced& goal) const {
        const OriginWatch::Shown* shown = document.origin().shown();
        if (!shown)
            return notYet();
        const std::string& name = shown->derivation.element.value.name;
        return unless(name == goal.name,
                      formatMessage(Tr::tr("This is a number of '%1', and the step asks for '%2'."), name, goal.name));
    }

    QString operator()(const goal::Silenced& goal) const {
        const NodePtr node = model.graph->findProducer(goal.name);
        const std::vector<SwitchedOff>& switches = document.whatIf().switches();
        const auto off = std::ranges::find_if(
            switches, [&](const SwitchedOff& any) { return node && any.nodes.contains(node->id); });
        if (off == switches.end())
            return switches.empty() ? notYet()
                                    : formatMessage(Tr::tr("You have switched off '%1', and not '%2'."),
                                                    switches.back().title, goal.name);
        return unless(!goal.part || off->part == goal.part,
                      formatMessage(Tr::tr("Now choose number %1 beside it, under What if."), goal.part.value_or(0)));
    }

    QString operator()(const goal::Painted& goal) const {
        return unless(document.whatIf().paint().isNull() != goal.isPainted,
                      goal.isPainted ? notYet() : Tr::tr("The picture is still painted over. Close What if first."));
    }

    QString operator()(const goal::Weakened& goal) const {
        const WhatIfWatch::Shown& shown = document.whatIf().shown();
        for (size_t i = 0; shown.answer && i < std::min(shown.answer->classes.size(), shown.probabilitiesBefore.size());
             ++i) {
            if (const ClassScore& score = shown.answer->classes[i]; score.index == goal.weakenedClass)
                return unless(score.probability < 0.8 * shown.probabilitiesBefore[i],
                              formatMessage(Tr::tr("The model still sees '%1'."), score.label));
        }
        return notYet();
    }
};

} // namespace

QString shortfallOf(const Goal& goal, Document& document, const ModelPtr& atStart) {
    return std::visit(GoalJudge{document, atStart}, goal);
}

ItemSet itemsNamed(const Model& model, const std::vector<std::string>& values, const std::vector<std::string>& nodes) {
    ItemSet items;
    forEachGraph(model, [&](const GraphSite& site) {
        forEachDefinition(*site.graph, [&](std::string_view name) {
            if (std::ranges::count(values, name) > 0)
                items.insert(refToValue(*site.graph, name));
        });
        for (const NodePtr& node : site.graph->nodes) {
            if (std::ranges::count(nodes, node->name) + std::ranges::count(nodes, node->firstOutput()) > 0)
                items.insert(ItemRef::ofNode(site.graph->id, node->id));
        }
    });
    return items;
}

QString selectionText(Document& document) {
    const ItemRef* item = document.selection().single();
    if (const NodePtr node = selectedNode(document))
        return formatMessage(Tr::tr("You have selected %1. Look for what is lit."), toSingleLine(node->opType));
    return item ? formatMessage(Tr::tr("You have selected '%1'. Look for what is lit."), toSingleLine(item->name))
                : Tr::tr("Look for what is lit.");
}

} // namespace graft
