#include "model/passes/apply.h"

#include "model/annotations/data_record.h"
#include "model/annotations/loss_record.h"
#include "model/base/logging.h"
#include "model/files/model_file.h"
#include "model/graph/graph_index.h"
#include "model/graph/traversal.h"
#include "model/io/atomic_file.h"
#include "model/passes/registry.h"
#include "model/passes/targets.h"
#include "model/verify/runtime_workarounds.h"

#include <algorithm>
#include <unordered_set>

namespace graft {
namespace {

std::vector<std::pair<GraphId, NodePtr>> nodesOnlyIn(const Model& model, const Model& other) {
    // Most edits leave all but a few nodes of the main graph where they were, and those need no second look.
    const std::vector<NodePtr>& ours = model.graph->nodes;
    const std::vector<NodePtr>& theirs = other.graph->nodes;
    const ptrdiff_t head = std::ranges::mismatch(ours, theirs).in1 - ours.begin();
    const ptrdiff_t tail =
        std::mismatch(ours.rbegin(), ours.rend() - head, theirs.rbegin(), theirs.rend() - head).first - ours.rbegin();
    const auto middleOf = [&](const Model& whole) {
        const std::vector<NodePtr>& all = whole.graph->nodes;
        return Model{.graph = share(Graph{.id = whole.graph->id, .nodes = {all.begin() + head, all.end() - tail}}),
                     .functions = whole.functions};
    };

    std::unordered_set<NodeId> shared;
    forEachNode(middleOf(other), [&](const Node& node) { shared.insert(node.id); });
    std::vector<std::pair<GraphId, NodePtr>> nodes;
    forEachGraph(middleOf(model), [&](const GraphSite& site) {
        for (const NodePtr& node : site.graph->nodes) {
            if (!shared.contains(node->id))
                nodes.emplace_back(site.graph->id, node);
        }
    });
    return nodes;
}

/// A renamed tensor is the same one: it keeps its position among as many.
std::vector<TensorPtr> initializersOnlyIn(const Graph& graph, const Graph& other) {
    if (graph.initializers.size() == other.initializers.size())
        return {};
    std::unordered_set<std::string_view> shared;
    for (const TensorPtr& tensor : other.initializers)
        shared.insert(tensor->name);
    std::vector<TensorPtr> tensors;
    std::ranges::copy_if(graph.initializers, std::back_inserter(tensors),
                         [&](const TensorPtr& tensor) { return !shared.contains(tensor->name); });
    return tensors;
}

/// An input is new if only new nodes read it. One that nothing reads is new if its name is.
std::vector<ValueInfo> addedInputsOf(const Graph& before, const GraphIndex& after,
                                     const std::unordered_set<NodeId>& addedNodes) {
    const std::vector<ValueInfo> inputs = after.graph().requiredInputs();
    if (inputs.size() == before.requiredInputs().size())
        return {};
    const auto isAddedNode = [&](int position) { return addedNodes.contains(after.node(position).id); };
    std::vector<ValueInfo> added;
    for (const ValueInfo& input : inputs) {
        const std::span<const int> readers = after.find(input.name)->readers;
        const bool isNew = readers.empty() ? !before.findInput(input.name) : std::ranges::all_of(readers, isAddedNode);
        if (isNew)
            added.push_back(input);
    }
    return added;
}

std::vector<ValueInfo> addedOutputsOf(const Graph& before, const GraphIndex& after,
                                      const std::unordered_set<NodeId>& addedNodes) {
    const bool hasMoreOutputs = after.graph().outputs.size() > before.outputs.size();
    std::vector<ValueInfo> added;
    for (const ValueInfo& output : after.graph().outputs) {
        const bool hasNewName = !before.findOutput(output.name);
        // With as many outputs as before, a new name alone is a rename, and a new producer alone is a rewrite.
        const bool exposesOldValue = addedNodes.empty() && hasMoreOutputs && hasNewName;
        const Node* producer = after.producerOf(output.name);
        const bool givesNewValue = producer && addedNodes.contains(producer->id) && (hasNewName || hasMoreOutputs);
        if (exposesOldValue || givesNewValue)
            added.push_back(output);
    }
    return added;
}

Step withFilesAttached(Step step, const Pass& pass, const Job& job, const LoadOptions& loading) {
    const Options options(pass.options, step.options);
    for (const OptionSpec& spec : pass.options) {
        if (!spec.namesAFile() || !options.isGiven(spec.name))
            continue;
        if (const auto kept = step.attachments.find(spec.name); kept != step.attachments.end()) {
            // It may come from a recovery log, which can say anything.
            if ((kept->second.model != nullptr) != (spec.kind == OptionSpec::Kind::ModelFile))
                throw Error(Tr::tr("The file is damaged."));
            continue;
        }
        const QString path = options.value(spec.name).toString();
        step.attachments[spec.name] = spec.kind == OptionSpec::Kind::File
                                          ? Attachment{Blob(readFileBytes(path))}
                                          : Attachment{.model = share(openModel(path, job, loading))};
    }
    return step;
}

std::optional<double> givenTolerance(const Pass& pass, const Options& options) {
    const QString name = toleranceOption().name;
    if (pass.purpose != Pass::Purpose::Rewrite || !options.isGiven(name))
        return std::nullopt;
    if (options.number(name) < 0)
        throw Error(Tr::tr("The option '%1' takes %2, not %3."), name, Tr::tr("a number of 0 or more"),
                    jsonText(options.value(name)));
    return options.number(name);
}

bool sharesAllGraphs(const Model& a, const Model& b) {
    return a.graph == b.graph && std::ranges::equal(a.functions, b.functions, {}, &Function::body, &Function::body);
}

PassResult runOnce(const Model& model, const Pass& pass, const Options& options, PassContext& context) {
    const QString limit = limitOption().name;
    if (options.declares(limit) && options.isGiven(limit))
        context.limitTo(options.names(limit));
    return pass.apply(model, options, context);
}

/// Once, or once for each name of a repeated option.
PassResult runPass(const Model& model, const Pass& pass, const Step& step, PassContext& context) {
    const std::vector<QJsonObject> runs = withPatternsResolved(model, pass, step.options);
    PassResult whole = runOnce(model, pass, {pass.options, runs.front(), step.attachments}, context);
    for (size_t run = 1; run < runs.size(); ++run) {
        context.job().task.reportProgress(static_cast<double>(run) / static_cast<double>(runs.size()));
        const Model before = reconcileLossRecord(model, std::move(whole.model));
        PassContext later = context.on(before);
        PassResult next = runOnce(before, pass, {pass.options, runs[run], step.attachments}, later);
        whole.model = std::move(next.model);
        whole.notes += next.notes;
    }
    if (runs.size() > 1) {
        whole.notes.removeDuplicates();
        whole.title =
            formatMessage(Tr::tr("%1, and %2 more"), whole.title.isEmpty() ? pass.title : whole.title, runs.size() - 1);
    }
    return whole;
}

} // namespace

Change changeBetween(const Model& before, const Model& after) {
    Change change;
    change.changesModel = !sharesAllGraphs(before, after);
    change.addedNodes = nodesOnlyIn(after, before);
    for (auto& [graph, node] : nodesOnlyIn(before, after))
        change.removedNodes.push_back(std::move(node));
    change.addedInitializers = initializersOnlyIn(*after.graph, *before.graph);
    change.removedInitializers = initializersOnlyIn(*before.graph, *after.graph);

    // Names cannot tell what is new, since a new input or output may have taken the name of an old value.
    std::unordered_set<NodeId> addedNodes;
    for (const auto& [graph, node] : change.addedNodes)
        addedNodes.insert(node->id);
    const auto index = sharedIndex(after.graph);
    change.addedInputs = addedInputsOf(*before.graph, *index, addedNodes);
    change.addedOutputs = addedOutputsOf(*before.graph, *index, addedNodes);
    return change;
}

AppliedStep applyStep(const Model& model, const Step& step, Verification verification, const Job& job,
                      const PassEnvironment& environment) {
    const Pass& pass = passNamed(step.pass);
    Step complete = withFilesAttached(step, pass, job, {.allowsOutsideData = environment.allowsOutsideData});
    const Options options(pass.options, step.options, complete.attachments);
    const std::optional<double> tolerance = givenTolerance(pass, options);
    if (!options.flag(verifyOption().name))
        verification = Verification::Off;
    PassContext context(model, job, verification, environment);
    PassResult result = runPass(model, pass, complete, context);
    job.task.throwIfCancelled();
    for (const QString& name : result.measuredOptions.keys())
        complete.options[name] = result.measuredOptions[name];

    AppliedStep applied{complete,
                        result.title.isEmpty() ? pass.title : result.title,
                        share(reconcileDataRecord(model, reconcileLossRecord(model, std::move(result.model)))),
                        std::move(result.notes),
                        {},
                        {}};
    applied.change = changeBetween(model, *applied.model);
    qCInfo(lcPasses, "Computed %s %s", qUtf8Printable(step.pass), qUtf8Printable(jsonText(step.options)));
    if (pass.purpose != Pass::Purpose::Rewrite)
        return applied;
    if (verification == Verification::Off)
        applied.verdict = {Verdict::Kind::NotChecked, Tr::tr("Not checked, since verification is turned off.")};
    else if (!applied.change.changesModel)
        applied.verdict = {Verdict::Kind::Same, Tr::tr("The model is unchanged.")};
    else if (result.objection)
        applied.verdict = *result.objection;
    else
        applied.verdict =
            compareByRunning(withReplacedProductsUnrounded(model, *applied.model), context.infer(), *applied.model, job,
                             {.inputs = environment.inputs,
                              .runtime = environment.runtime,
                              .tolerance = tolerance ? tolerance : result.tolerance,
                              .isLossy = result.tolerance.has_value()});
    if (applied.verdict.kind == Verdict::Kind::Same && hasRoundedProducts(model) && !hasRoundedProducts(*applied.model))
        applied.verdict.text += u' ' + Tr::tr("This leaves out that ONNX Runtime rounds the input of the old 4-bit "
                                              "products. The new ones are more precise, so their results differ.");
    if (verification == Verification::On)
        qCInfo(lcPasses, "Result of %s: %s", qUtf8Printable(step.pass), qUtf8Printable(applied.verdict.text));
    return applied;
}

AppliedStep acceptedAnyway(AppliedStep applied) {
    if (applied.verdict.kind != Verdict::Kind::Different)
        return applied;
    applied.step.options[verifyOption().name] = false;
    applied.title = formatMessage(Tr::tr("%1 (changes the results)"), applied.title);
    applied.notes << formatMessage(Tr::tr("The step was applied although it changes the model's results. %1"),
                                   applied.verdict.text);
    return applied;
}

std::vector<AppliedStep> applySteps(const Model& model, const std::vector<Step>& steps, Verification verification,
                                    const Job& job, PassEnvironment environment) {
    std::vector<AppliedStep> applied;
    for (const Step& step : steps) {
        try {
            AppliedStep next =
                applyStep(applied.empty() ? model : *applied.back().model, step, verification, job, environment);
            environment.analysis.reset();
            if (next.verdict.kind == Verdict::Kind::Different)
                throw Error(Tr::tr("The step changes the model's results. %1 To accept that, give the step a "
                                   "\"tolerance\", or \"verify\": false."),
                            next.verdict.text);
            applied.push_back(std::move(next));
        } catch (const Error& error) {
            throw Error(Tr::tr("Step %1 (%2): %3"), applied.size() + 1, step.pass, error.message());
        }
        job.task.reportProgress(static_cast<double>(applied.size()) / static_cast<double>(steps.size()));
    }
    return applied;
}

} // namespace graft
