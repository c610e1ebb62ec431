#include "model/runtime/run.h"

#include "model/base/logging.h"
#include "model/graph/traversal.h"
#include "model/runtime/packed_constants.h"
#include "model/runtime/run_failure.h"
#include "model/runtime/skeleton.h"
#include "model/runtime/softcap.h"

#include <atomic>
#include <charconv>

#include <unordered_set>

namespace graft {
namespace {

/// Adds the wanted values as outputs, and names nodes after their ids, so that a failure or a time can be traced to
/// them. An ordinary run keeps the names that there are, since the runtime refuses repeated ones.
Model preparedForRun(const Model& model, const std::vector<std::string>& wanted, bool renamesAll) {
    const auto isRenamed = [renamesAll](const NodePtr& node) { return renamesAll || node->name.empty(); };
    Model prepared = mapGraphs(model, [&](const GraphPtr& original, const GraphSite&) {
        if (std::ranges::none_of(original->nodes, isRenamed))
            return original;
        Graph graph = *original;
        for (NodePtr& node : graph.nodes) {
            if (isRenamed(node)) {
                Node named = *node;
                named.name = node->opType + '#' + std::to_string(static_cast<uint64_t>(node->id));
                node = share(std::move(named));
            }
        }
        return share(std::move(graph));
    });
    Graph graph = *prepared.graph;
    const std::vector<std::string> outputs = outputNames(graph);
    const std::unordered_set<std::string_view> exposed(outputs.begin(), outputs.end());
    for (const std::string& name : wanted) {
        if (!exposed.contains(name))
            graph.outputs.push_back({name});
    }
    prepared.graph = share(std::move(graph));
    return prepared;
}

RunResult::Ending endingOfFailed(const protocol::RunReply& reply) {
    for (const std::string_view words : {"Failed to allocate memory", "bad_alloc", "Cannot allocate memory"}) {
        if (reply.failure.find(words) != std::string::npos)
            return RunResult::Ending::CutShort;
    }
    return reply.outcome == protocol::RunReply::Outcome::CannotLoad ? RunResult::Ending::CannotLoad
                                                                    : RunResult::Ending::CannotRun;
}

} // namespace

Session::Session(Model model, const std::vector<std::string>& wanted, RuntimeOptions options)
    : model_(std::move(model)), options_(std::move(options)) {
    std::unordered_set<std::string_view> seen;
    std::ranges::copy_if(wanted, std::back_inserter(wanted_),
                         [&](const std::string& name) { return seen.insert(name).second; });
    prepared_ = preparedForRun(model_, wanted_, options_.purpose == RuntimeOptions::Purpose::Profile);
}

protocol::RunReply Session::exchange(const NamedValues& inputs, const Job& job, Inputs novelty, int repeats) {
    if (key_ != 0) {
        protocol::RunReply reply = job.helpers.runtime.call(
            protocol::BorrowingRunRequest{key_, std::nullopt, novelty == Inputs::New ? &inputs : nullptr, repeats},
            job.task);
        if (reply.outcome != protocol::RunReply::Outcome::Forgotten)
            return reply;
    }
    static std::atomic<uint64_t> lastKey = 0;
    key_ = ++lastKey;
    RunnableSkeleton skeleton = skeletonForRunning(withPackedConstants(withSoftcapBeforeMask(prepared_)), job.task);
    int64_t nodes = 0;
    forEachNode(model_, [&](const Node&) { ++nodes; });
    uint64_t weightBytes = 0;
    weightFiles_.clear();
    forEachTensor(model_, [&](const Tensor& tensor) {
        weightBytes += tensor.data.size();
        if (tensor.data.isOnDisk())
            weightFiles_.insert(tensor.data.place().file);
    });
    protocol::SessionSetup setup{
        std::move(skeleton.bytes), std::move(skeleton.dataFolder), wanted_, options_, nodes, weightBytes};
    return job.helpers.runtime.call(protocol::BorrowingRunRequest{key_, std::move(setup), &inputs, repeats}, job.task);
}

RunResult Session::run(const NamedValues& inputs, const Job& job, Inputs novelty, int repeats) {
    RunResult result;
    try {
        if (wanted_.empty() && model_.graph->outputs.empty())
            throw Error(Tr::tr("The model has no outputs yet, so there is nothing to run."));
        protocol::RunReply reply = exchange(inputs, job, novelty, repeats);
        result.notes = {reply.notes.begin(), reply.notes.end()};
        result.milliseconds = reply.runMilliseconds;
        if (reply.outcome != protocol::RunReply::Outcome::Done) {
            result.failure = failureOf(model_, prepared_, reply);
            result.ending = endingOfFailed(reply);
            return result;
        }
        // The helper reads the weights by their path, so a change during the run would go unnoticed.
        for (const auto& file : weightFiles_)
            file->throwIfChanged();
        for (size_t i = 0; i < reply.outputs.size(); ++i)
            result.values.push_back({wanted_.at(i), std::move(reply.outputs[i])});
        for (size_t i = 0; i < reply.measures.size(); ++i)
            result.measures[wanted_.at(i)] = std::move(reply.measures[i]);
        result.times = std::move(reply.times);
        result.repeatMilliseconds = std::move(reply.repeatMilliseconds);
    } catch (const Error& error) {
        qCWarning(lcRun, "A run failed: %s", error.what());
        result.failure = Problem{Severity::Warning, ProblemSource::Runtime, error.message()};
        result.ending =
            dynamic_cast<const HelperError*>(&error) ? RunResult::Ending::CutShort : RunResult::Ending::CannotLoad;
    }
    return result;
}

RunResult runModel(const Model& model, const NamedValues& inputs, const std::vector<std::string>& wanted,
                   const Job& job, const RuntimeOptions& options) {
    return Session(model, wanted, options).run(inputs, job);
}

std::vector<std::string> outputNames(const Graph& graph) {
    std::vector<std::string> names;
    names.reserve(graph.outputs.size());
    for (const ValueInfo& output : graph.outputs)
        names.push_back(output.name);
    return names;
}

ProviderOption parseProviderOption(const QString& text) {
    const qsizetype equals = text.indexOf(u'=');
    if (equals < 1)
        throw Error(Tr::tr("A provider's option is written as KEY=VALUE, not '%1'."), text);
    return {toStdString(text.first(equals).trimmed()), toStdString(text.sliced(equals + 1).trimmed())};
}

std::vector<std::string> availableProviders(const Job& job) {
    return job.helpers.runtime.call(protocol::ProvidersRequest{}, job.task);
}

const QStringList& optimizationNames() {
    static const QStringList names{"off", "basic", "extended", "all"};
    return names;
}

NodeId nodeOfProfiledName(std::string_view name) {
    uint64_t id = 0;
    if (const size_t mark = name.rfind('#'); mark != name.npos)
        std::from_chars(name.data() + mark + 1, name.data() + name.size(), id);
    return static_cast<NodeId>(id);
}

} // namespace graft
