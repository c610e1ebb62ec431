#include "model/lessons/lesson_goals.h"

#include "model/base/logging.h"
#include "model/document/document.h"
#include "model/graph/address.h"
#include "model/graph/stored_values.h"
#include "model/graph/traversal.h"
#include "model/passes/json_values.h"

namespace graft {
namespace {

struct GoalJudge {
    Document& document;
    const Model& model = *document.model();

    bool operator()(const goal::Selected& goal) const {
        const ItemRef* item = document.selection().single();
        if (!item || goal.name.empty())
            return goal.name.empty() && document.selection().items().empty();
        const Graph* graph = findGraph(model, item->graph);
        const NodePtr node = graph ? graph->findNode(item->node) : nullptr;
        return goal.isNode ? node && (node->name == goal.name || node->firstOutput() == goal.name)
                           : item->name == goal.name;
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

    bool operator()(const goal::HasNode& goal) const {
        bool found = false;
        forEachNode(model, [&](const Node& node) {
            bool fits = node.opType == goal.opType;
            for (size_t slot = 0; slot < goal.inputs.size(); ++slot)
                fits = fits && (goal.inputs[slot].empty() || goal.inputs[slot] == node.input(slot));
            for (const QString& name : goal.attributes.keys())
                fits = fits && hasAttribute(node, name.toStdString(), goal.attributes[name]);
            found = found || fits;
        });
        return found;
    }

    Array elementsOf(const std::string& name, size_t count) const {
        const std::shared_ptr<const TrialReport>& report = document.live().report();
        if (const RunValue* value = report ? report->find(name) : nullptr; value && value->array.size() >= count) {
            std::vector<double> numbers(count);
            for (size_t i = 0; i < count; ++i)
                numbers[i] = value->array.numberAt(i);
            return Array::ofNumbers(DataType::Float64, {static_cast<int64_t>(count)}, numbers);
        }
        const TensorPtr stored = storedTensor({model.graph.get()}, name);
        return stored && stored->isInMemory() ? stored->toArray(count) : Array();
    }

    bool operator()(const goal::HasValue& goal) const {
        const std::vector<ValueInfo>& outputs = model.graph->outputs;
        if (!document.live().currentAnalysis() || (goal.output && *goal.output >= outputs.size()))
            return false;
        const std::string& name = goal.output ? outputs[*goal.output].name : goal.name;
        const Type& type = document.live().types().typeOf(model.graph->id, name);
        const auto fits = [](const Dim& wanted, const Dim& dim) {
            return !wanted.isNumber() || wanted.size == dim.size;
        };
        if (type.kind == Type::Kind::Unknown || (goal.type && *goal.type != type.element) ||
            (goal.shape && !(type.hasRank() && std::ranges::equal(*goal.shape, type.dims(), fits))))
            return false;
        const Array elements = elementsOf(name, goal.numbers.size());
        for (size_t i = 0; i < goal.numbers.size(); ++i) {
            if (i >= elements.size() ||
                !(std::abs(elements.numberAt(i) - goal.numbers[i]) <= 1e-4 * (1 + std::abs(goal.numbers[i]))))
                return false;
        }
        return true;
    }

    bool operator()(const goal::Validity& goal) const {
        return document.live().currentAnalysis() &&
               (countOf(document.live().problems(), Severity::Error) == 0) == goal.isValid;
    }

    bool operator()(const goal::Applied& goal) const {
        return (std::ranges::count(document.recipe(), goal.pass, &Step::pass) > 0) == goal.isInHistory;
    }

    bool operator()(const goal::Viewing& goal) const { return pathOf(model, document.shownGraph()) == goal.path; }

    bool operator()(const goal::Pinned& goal) const {
        return std::ranges::any_of(document.watch().pinned(),
                                   [&](const ShownValue& pin) { return pin.item.name == goal.name; });
    }

    bool operator()(const goal::Stepping& /*goal*/) const { return document.watch().isStepping(); }

    bool operator()(const goal::Penalized& goal) const {
        return std::ranges::any_of(readLossRecord(model).losses, [&](const Loss& loss) {
            return std::ranges::any_of(loss.penalties, [&](const PenaltyTerm& term) {
                return term.tensor == goal.tensor && (term.norm == PenaltyTerm::Norm::L1) == goal.isL1;
            });
        });
    }

    bool operator()(const goal::HasOpset& goal) const { return opsetVersion(model.opsets) == goal.version; }
};

} // namespace

bool isReached(const Goal& goal, Document& document) {
    return std::visit(GoalJudge{document}, goal);
}

} // namespace graft
