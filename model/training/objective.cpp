#include "model/training/objective.h"

#include "model/graph/builder.h"
#include "model/graph/prune.h"
#include "model/losses/class_arithmetic.h"
#include "model/losses/loss_parts.h"
#include "model/passes/convert/convert_opset.h"
#include "model/runtime/run.h"

#include <numeric>

namespace graft {

namespace {

constexpr int64_t minObjectiveOpset = 16;

double sumOf(const Array& array) {
    const std::vector<double> numbers = array.numbers();
    return std::accumulate(numbers.begin(), numbers.end(), 0.0);
}

/// A hand-built sum may hide its division by the number of samples. It cannot hide that from a batch given twice.
void settleKindsByRunning(std::vector<LossPart>& parts, const Model& model, const Dataset& data, PassContext& context) {
    std::vector<std::string> values;
    std::ranges::transform(parts, std::back_inserter(values), &LossPart::value);
    const Sizes once = axisRange(0, std::min<int64_t>(data.rows, 4));
    Sizes twice = once;
    twice.insert(twice.end(), once.begin(), once.end());
    RuntimeOptions options = context.environment().runtime;
    options.purpose = RuntimeOptions::Purpose::Repeat;
    Session session(model, values, options);
    const RunResult single = session.run(data.batch(once, context.job()), context.job());
    const RunResult doubled = session.run(data.batch(twice, context.job()), context.job());
    if (single.failure || doubled.failure)
        return; // the first step will say why

    for (size_t i = 0; i < parts.size(); ++i) {
        const double growth = sumOf(doubled.values[i].value.array) / sumOf(single.values[i].value.array);
        if (std::isfinite(growth) && (parts[i].kind == LossPart::Kind::Sum || parts[i].kind == LossPart::Kind::Mean))
            parts[i].kind = growth > 1.5 ? LossPart::Kind::Sum : LossPart::Kind::Mean;
    }
}

/// Rescales the parts of a loss where they stand, so that all its terms follow, whatever their coefficients.
class ObjectiveBuilder {
    using Value = Builder::Value;
    static constexpr DataType exact = DataType::Float64;

public:
    ObjectiveBuilder(const Model& model, const TypeTable& types, const Dataset& data, int64_t trainingRows)
        : model_(model), types_(types), graph_(*model.graph), names_(model),
          b_(names_, opsetVersion(model.opsets), "training/"), rows_(static_cast<double>(trainingRows)),
          batchSize_(b_.cast(b_.sizeAt(data.rowInput(), 0), DataType::Int64, exact)) {}

    Objective build(const Loss& loss, const std::vector<LossPart>& parts) {
        for (const LossPart& part : parts)
            rescale(part);

        const auto metric = [&](const Value& value) {
            return b_.scaled(totalOf(value), objective_.isPerRow ? 1 / rows_ : 1, exact);
        };
        objective_.value = metric(loss.output);
        std::vector<Value> metrics{objective_.value};
        const auto classifies = [](const DataTerm& term) {
            const bool hasTruths = takesTruths(term.score) && !term.label.empty() && !term.options.shift;
            return term.teacher.isEmpty() && (term.takesClassNumbers() || hasTruths);
        };
        if (const auto term = std::ranges::find_if(loss.dataTerms, classifies); term != loss.dataTerms.end())
            addAccuracy(*term, metrics);
        for (const LossTerm& term : Loss{.output = {}, .penalties = loss.penalties}.terms()) {
            metrics.push_back(metric(term.value));
            objective_.penalties << term.title;
        }
        const ValueInfo output{names_.fresh("metrics"), Type::tensorOfSizes(exact, {std::ssize(metrics)})};
        b_.bind(b_.concat(metrics, 0), output.name);
        std::ranges::move(b_.takeNodes(), std::back_inserter(graph_.nodes));

        if (!weightSums_.empty()) {
            objective_.weighing = modelGiving(weightSums_);
            graph_.inputs.push_back(
                {objective_.meanWeightsInput, Type::tensorOfSizes(exact, {std::ssize(weightSums_)})});
        }
        objective_.model = modelGiving({output});
        return std::move(objective_);
    }

private:
    DataType elementOf(const std::string& value) const { return types_.typeOf(graph_.id, value).element; }

    Value totalOf(const Value& value) {
        return b_.cast(b_.reduce("ReduceSum", b_.reshape(value, {-1}), {}, true), elementOf(value), exact);
    }

    Model modelGiving(std::vector<ValueInfo> outputs) const {
        Graph graph = graph_;
        graph.outputs = std::move(outputs);
        Model model = model_;
        model.graph = share(std::move(graph));
        return withSortedNodes(model);
    }

    /// Lets `edit` change the node that makes the value.
    void editProducer(const std::string& value, const std::function<void(Node&)>& edit) {
        const auto producer = std::ranges::find(graph_.nodes, graph_.findProducer(value));
        Node node = **producer;
        edit(node);
        *producer = share(std::move(node));
    }

    /// Frees the value's name, and returns the one that its producer now gives it.
    Value detach(const std::string& value) {
        Value moved = b_.freshName("batch");
        editProducer(value, [&](Node& node) { std::ranges::replace(node.outputs, value, moved); });
        return moved;
    }

    /// What the weights of a batch add up to on average. A batch's own sum may be 0, and would bias the gradient.
    Value expectedWeightSum(const Value& weightSum, DataType type) {
        if (weightSums_.empty())
            objective_.meanWeightsInput = names_.fresh("mean_weights");
        const Value mean = b_.gather(objective_.meanWeightsInput, b_.integer(std::ssize(weightSums_)));
        weightSums_.push_back({b_.op("Identity", {weightSum})});
        return b_.cast(b_.mul(mean, batchSize_), exact, type);
    }

    /// ONNX's own losses divide by the class weights of the labels that count.
    void spellOutMean(const Node& loss) {
        const std::string& value = loss.output(0);
        const DataType type = elementOf(value);
        const Value label = b_.cast(loss.input(1), elementOf(loss.input(1)), DataType::Int64);
        const Value ignored = b_.integer(loss.attributeOr<int64_t>("ignore_index", INT64_MIN));
        const Value isCounted = b_.op("Not", {b_.op("Equal", {label, ignored})});
        Value shares = b_.cast(isCounted, DataType::Bool, type);
        if (!loss.input(2).empty())
            shares = b_.mul(shares, b_.gather(loss.input(2), b_.op("Where", {isCounted, label, b_.integer(0)})));
        const Value divisor = expectedWeightSum(b_.reduce("ReduceSum", shares, {}, false), type);
        editProducer(value, [](Node& node) { node.setAttribute("reduction", std::string("sum")); });
        b_.bind(b_.div(detach(value), divisor), value);
    }

    void rescale(const LossPart& part) {
        const NodePtr producer = graph_.findProducer(part.value);
        if (!producer)
            return;
        if (part.kind == LossPart::Kind::Sum) {
            objective_.isPerRow = true;
            const Value factor = b_.cast(b_.div(b_.scalar(rows_, exact), batchSize_), exact, elementOf(part.value));
            b_.bind(b_.mul(detach(part.value), factor), part.value);
        } else if (part.kind == LossPart::Kind::WeightedMean) {
            const Value expected = expectedWeightSum(part.weightSum, elementOf(part.value));
            const Value divisor = b_.op("Expand", {expected, b_.op("Shape", {producer->input(1)})});
            editProducer(part.value, [&](Node& node) { node.inputs[1] = divisor; });
        } else if (part.kind == LossPart::Kind::Other) {
            objective_.notes << formatMessage(
                Tr::tr("'%1' is not a sum over the samples, so the objective depends on the batch size."),
                toSingleLine(part.value));
        } else if (producer->opType.ends_with("Loss") && producer->isStandard()) {
            spellOutMean(*producer);
        }
    }

    /// For one row: the labels that are guessed right, and those that count.
    void addAccuracy(const DataTerm& term, std::vector<Value>& metrics) {
        const Type& type = types_.typeOf(graph_.id, term.scored);
        const auto above = [&](const Value& x, double bound) {
            return b_.cast(b_.op("Greater", {x, b_.scalar(bound, type.element)}), DataType::Bool, DataType::Int64);
        };
        const auto perRow = [&](const Value& counts) {
            return b_.div(b_.reduce("ReduceSum", counts, {}, true), batchSize_);
        };
        const bool isLog = term.score == Score::Log;
        const bool isBinary =
            takesTruths(term.score) || (isLog && (type.dims().size() < 2 || type.dims()[1].number() == 1));
        const Value guess = isBinary ? above(term.scored, isLog ? 0.5 : 0)
                                     : b_.op("ArgMax", {term.scored}, {Attribute::of("axis", isLog ? 1 : term.axis)});
        const Value& label = term.label.empty() ? term.labelValue : term.label;
        const ClassLabels truth = classLabelsOf(
            b_, takesTruths(term.score) ? above(label, 0.5) : b_.cast(label, elementOf(label), DataType::Int64),
            term.mask, term.options, exact);
        const Value isRight = b_.op("Equal", {b_.reshape(guess, {-1}), b_.reshape(truth.classes, {-1})});
        const Value counted = b_.reshape(truth.counted, {-1});
        metrics.push_back(perRow(b_.mul(b_.cast(isRight, DataType::Bool, exact), counted)));
        metrics.push_back(perRow(counted));
        objective_.hasAccuracy = true;
    }

    const Model& model_;
    const TypeTable& types_;
    Graph graph_;
    NamePool names_;
    Builder b_;
    double rows_;
    Value batchSize_;
    std::vector<ValueInfo> weightSums_;
    Objective objective_;
};

/// With only the nodes and inputs that its outputs need. If those read nothing but labels, it takes any number of rows.
Model prunedForWeighing(const Model& weighing, bool& takesAnyBatch) {
    Model model = removeUnused(weighing).model;
    const GraphIndex index(*model.graph);
    Graph graph = *model.graph;
    takesAnyBatch = graph.initializers.empty() &&
                    std::ranges::none_of(graph.nodes, [](const NodePtr& node) { return node->is("Reshape"); });
    std::erase_if(graph.inputs, [&](const ValueInfo& input) { return index.find(input.name)->readers.empty(); });
    for (ValueInfo& input : graph.inputs) {
        if (takesAnyBatch && !input.type.dims().empty())
            (*input.type.shape)[0] = {};
    }
    graph.valueInfo.clear();
    Model pruned = model;
    pruned.graph = share(std::move(graph));
    return pruned;
}

} // namespace

QString Metrics::text() const {
    const QString number = QString::number(loss, 'g', 5);
    const QString lossText = formatMessage(isPerRow ? Tr::tr("loss %1 per row") : Tr::tr("loss %1"), number);
    return accuracy ? formatMessage(Tr::tr("%1, accuracy %2 %"), lossText, QString::number(100 * *accuracy, 'f', 1))
                    : lossText;
}

Metrics Objective::metricsOf(const std::vector<double>& sums, int64_t rows) const {
    std::vector<double> means = sums;
    for (double& mean : means)
        mean /= static_cast<double>(rows);
    return {means.at(0),
            hasAccuracy && means.at(2) > 0 ? std::optional(means.at(1) / means.at(2)) : std::nullopt,
            {means.end() - penalties.size(), means.end()},
            isPerRow};
}

NamedValues Objective::meanWeightsOf(const Dataset& data, std::span<const int64_t> rows, const RuntimeOptions& runtime,
                                     const Job& job) const {
    if (meanWeightsInput.empty() || rows.empty())
        return {};
    bool takesAnyBatch = false;
    const Model pruned = prunedForWeighing(weighing, takesAnyBatch);
    Dataset needed{{}, {}, data.rows, data.fixedBatch, {}};
    const auto isRead = [&](const NamedValue& input) { return pruned.graph->findInput(input.name) != nullptr; };
    std::ranges::copy_if(data.samples, std::back_inserter(needed.samples), isRead);
    std::ranges::copy_if(data.shared, std::back_inserter(needed.shared), isRead);
    std::ranges::copy_if(data.streamed, std::back_inserter(needed.streamed),
                         [&](const std::string& name) { return pruned.graph->findInput(name) != nullptr; });
    needed.stream = needed.streamed.empty() ? nullptr : data.stream;
    RuntimeOptions options = runtime;
    options.purpose = RuntimeOptions::Purpose::Repeat;
    Session session(pruned, outputNames(*pruned.graph), options);

    const size_t batch = takesAnyBatch && !needed.stream ? 65'536 : data.fixedBatch.value_or(8);
    if (!takesAnyBatch && data.fixedBatch)
        rows = rows.first(rows.size() - rows.size() % batch);
    std::vector<double> means(pruned.graph->outputs.size());
    for (size_t first = 0; first < rows.size(); first += batch) {
        const RunResult result =
            session.run(needed.batch(rows.subspan(first, std::min(batch, rows.size() - first)), job), job);
        if (result.failure)
            throw Error(result.failure->textWithPlace());
        for (size_t i = 0; i < means.size(); ++i)
            means[i] += sumOf(result.values[i].value.array) / static_cast<double>(rows.size());
    }
    return {{meanWeightsInput, {.array = Array::ofNumbers(DataType::Float64, {std::ssize(means)}, means)}}};
}

Loss lossToMinimize(const Model& model, const TypeTable& types, const std::string& name) {
    const LossRecord record = readLossRecord(model);
    if (const Loss* named = record.find(name))
        return *named;
    if (record.losses.size() == 1 && !model.graph->findOutput(name))
        return record.losses.front();
    if (!model.graph->findOutput(name) || !isFloat(types.typeOf(model.graph->id, name).element))
        throw Error(Tr::tr("The model has no loss '%1'. Add one first."), toSingleLine(name));
    return {name, name};
}

Objective buildObjective(const Model& original, const Loss& loss, const Dataset& data, int64_t trainingRows,
                         PassContext& context) {
    const bool isTooOld = opsetVersion(original.opsets) < minObjectiveOpset;
    const Model model =
        withLossRecord(isTooOld ? convertOpset(original, minObjectiveOpset, context).model : original, {});
    PassContext stage = context.on(model);
    std::vector<LossPart> parts = partsOfLoss(*model.graph, stage.infer(), loss.output);
    const bool isHandBuilt =
        !loss.base.empty() || std::ranges::count(loss.dataTerms, Score::Value, &DataTerm::score) > 0;
    if (isHandBuilt && !data.fixedBatch && !parts.empty())
        settleKindsByRunning(parts, model, data, stage);
    return ObjectiveBuilder(model, stage.infer(), data, trainingRows).build(loss, parts);
}

} // namespace graft
