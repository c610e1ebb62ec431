#include "model/inspect/profile.h"

#include "model/graph/graph_index.h"
#include "model/graph/names.h"
#include "model/graph/stored_values.h"
#include "model/graph/traversal.h"
#include "model/io/load.h"
#include "model/ops/operators.h"

#include <QTemporaryDir>

namespace graft {
namespace {

/// Finds the nodes of the main graph that each node of the optimized graph stands for.
class FusionTracer {
public:
    FusionTracer(const Graph& original, const Graph& optimized)
        : index_(original), optimized_(optimized), isTaken_(original.nodes.size()) {
        for (int position = 0; position < index_.nodeCount(); ++position)
            positions_[index_.node(position).id] = position;
        for (const NodePtr& kernel : optimized.nodes) {
            if (const int anchor = anchorOf(*kernel); anchor != GraphIndex::none)
                take(groups_[kernel->name], anchor);
        }
        // A layer takes in what follows it. A fused formula bears the name of its last node.
        for (const NodePtr& kernel : optimized.nodes)
            extendForward(groups_[kernel->name], *kernel);
        for (auto& [name, group] : groups_)
            extendBackward(group);
    }

    /// The one that does the work comes first.
    std::vector<const Node*> nodesOf(const std::string& kernel) const {
        std::vector<const Node*> nodes;
        if (const auto group = groups_.find(kernel); group != groups_.end())
            std::ranges::transform(group->second, std::back_inserter(nodes),
                                   [this](int position) { return &index_.node(position); });
        std::ranges::stable_partition(nodes,
                                      [](const Node* node) { return operatorOf(*node).has(OperatorFlag::Product); });
        return nodes;
    }

    /// The one whose value the kernel gives; null for a kernel of the runtime's own.
    const Node* lastNodeOf(const std::string& kernel) const {
        const auto group = groups_.find(kernel);
        return group == groups_.end() || group->second.empty() ? nullptr
                                                               : &index_.node(std::ranges::max(group->second));
    }

private:
    void take(std::vector<int>& group, int position) {
        group.push_back(position);
        isTaken_[position] = true;
    }

    int producerOf(std::string_view value) const {
        return index_.find(value) ? index_.find(value)->producer : GraphIndex::none;
    }

    int anchorOf(const Node& kernel) const {
        if (kernel.opType.starts_with("Reorder"))
            return GraphIndex::none;
        if (const auto named = positions_.find(nodeOfProfiledName(kernel.name)); named != positions_.end())
            return named->second;
        // A kernel for the blocked layout is named after the value that it gives.
        const std::string value = kernel.name.substr(0, kernel.name.rfind("_nchwc"));
        return producerOf(index_.find(value) ? value : kernel.firstOutput());
    }

    void extendForward(std::vector<int>& group, const Node& kernel) {
        while (!group.empty() && !optimized_.find(index_.node(group.back()).firstOutput())) {
            const std::span<const int> readers = index_.find(index_.node(group.back()).firstOutput())->readers;
            if (readers.size() != 1 || isTaken_[readers.front()])
                return;
            const Node& next = index_.node(readers.front());
            const bool leadsToResult = index_.find(kernel.firstOutput()) != nullptr;
            if (!leadsToResult && !operatorOf(next).has(OperatorFlag::Elementwise) && !next.is("BatchNormalization"))
                return;
            // Of two convolutions that are added, only one takes in the sum, as its fourth input.
            if (!leadsToResult && kernel.opType == "Conv" && (next.is("Add") || next.is("Sum")) &&
                kernel.input(3).empty())
                return;
            take(group, readers.front());
        }
    }

    void extendBackward(std::vector<int>& group) {
        for (size_t next = 0; next < group.size(); ++next) {
            for (const GraphIndex::Read& read : index_.readsOf(group[next])) {
                const GraphIndex::Value& value = index_.value(read.value);
                if (value.producer == GraphIndex::none || isTaken_[value.producer] || optimized_.find(value.name))
                    continue;
                const Node& node = index_.node(value.producer);
                if (!node.is("Constant") && familyOf(node) != Family::Quantization)
                    take(group, value.producer);
            }
        }
    }

    GraphIndex index_;
    GraphIndex optimized_;
    std::unordered_map<NodeId, int> positions_;
    std::vector<bool> isTaken_;
    /// By the kernels' names.
    std::map<std::string, std::vector<int>> groups_;
};

class ProfileWriter {
public:
    ProfileWriter(const Model& model, const std::optional<Model>& optimized) : main_(model.graph->id) {
        forEachGraph(model, [this](const GraphSite& site) {
            for (const NodePtr& node : site.graph->nodes)
                nodes_[node->id] = {site.graph->id, node.get()};
        });
        if (optimized)
            tracer_.emplace(*model.graph, *optimized->graph);
    }

    void add(const protocol::NodeTime& time) {
        std::vector<const Node*> group = tracer_ ? tracer_->nodesOf(time.name) : std::vector<const Node*>();
        GraphId graph = main_;
        if (const auto named = nodes_.find(nodeOfProfiledName(time.name)); group.empty() && named != nodes_.end())
            std::tie(graph, group.emplace_back()) = named->second;
        if (!group.empty())
            profile_.milliseconds[group.front()->id] += time.milliseconds;
        if (time.opType == "If" || time.opType == "Loop" || time.opType == "Scan")
            return;
        const auto [entry, isNew] =
            kernels_.try_emplace(time.name, Profile::Kernel{time.name, time.opType, time.opType});
        Profile::Kernel& kernel = entry->second;
        kernel.milliseconds += time.milliseconds;
        if (isNew && !group.empty()) {
            kernel.name = group.front()->label();
            kernel.opType = group.front()->opType;
            kernel.item = ItemRef::ofNode(graph, group.front()->id);
            std::transform(group.begin() + 1, group.end(), std::back_inserter(kernel.fused), std::mem_fn(&Node::label));
        }
        Profile::OperatorTime& total =
            operators_.try_emplace(kernel.opType, Profile::OperatorTime{kernel.opType}).first->second;
        total.milliseconds += time.milliseconds;
        ++total.calls;
    }

    Profile finish() {
        for (auto& [name, kernel] : kernels_)
            profile_.kernels.push_back(std::move(kernel));
        for (auto& [opType, total] : operators_)
            profile_.operators.push_back(std::move(total));
        std::ranges::stable_sort(profile_.kernels, std::greater(), &Profile::Kernel::milliseconds);
        std::ranges::stable_sort(profile_.operators, std::greater(), &Profile::OperatorTime::milliseconds);
        return std::move(profile_);
    }

private:
    GraphId main_;
    std::unordered_map<NodeId, std::pair<GraphId, const Node*>> nodes_;
    std::optional<FusionTracer> tracer_;
    std::map<std::string, Profile::Kernel> kernels_;
    std::map<std::string, Profile::OperatorTime> operators_;
    Profile profile_;
};

} // namespace

Profile profileNodes(const RunContext& subject, const Job& job) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("optimized.onnx");
    RuntimeOptions options = subject.options;
    options.purpose = RuntimeOptions::Purpose::Profile;
    // A provider that compiles the graph cannot write it.
    if (options.optimization != Optimization::Off && options.isOnCpu())
        options.optimizedPath = path.toStdString();
    const RunResult result = runModel(subject.model, subject.inputs, outputNames(*subject.model.graph), job, options);
    if (result.failure)
        throw Error(explained(*result.failure, subject, job).textWithPlace());
    ProfileWriter writer(subject.model,
                         options.optimizedPath.empty() ? std::nullopt : modelWithoutReadingWeights(path));
    for (const protocol::NodeTime& time : result.times)
        writer.add(time);
    return writer.finish();
}

Model optimizedModel(const Model& model, RuntimeOptions options, const Job& job) {
    const QTemporaryDir folder;
    options.optimizedPath = folder.filePath("optimized.onnx").toStdString();
    if (const RunResult result = runModel(model, {}, {}, job, options); result.failure)
        throw Error(result.failure->textWithPlace());
    // The runtime may leave a weight where it has found it. The data file stays open after its folder is gone.
    return withWeightsEmbedded(loadModel(toQString(options.optimizedPath), {.allowsOutsideData = true}));
}

Model withBlockedValuesNamed(Model optimized, const Model& original, const TypeTable& types) {
    constexpr const char* blockedDomain = "com.microsoft.nchwc";
    const FusionTracer tracer(*original.graph, *optimized.graph);
    const GraphIndex index(*optimized.graph);
    NamePool names(optimized);
    Graph graph = *optimized.graph;
    graph.nodes.clear();
    for (const NodePtr& kernel : optimized.graph->nodes) {
        const Node* last = kernel->domain == blockedDomain ? tracer.lastNodeOf(kernel->name) : nullptr;
        const std::string value = last ? last->firstOutput() : std::string();
        const Shape& shape = types.typeOf(original.graph->id, value).dims();
        // ReorderInput takes only multiples of four channels.
        if (shape.size() != 4 || !shape[1].isNumber() || shape[1].number() % 4 != 0 || index.find(value)) {
            graph.nodes.push_back(kernel);
            continue;
        }
        Node blocked = *kernel;
        blocked.outputs[0] = names.fresh(value + "_blocked");
        graph.nodes.push_back(share(blocked));
        graph.nodes.push_back(share(Node{.opType = "ReorderOutput",
                                         .domain = blockedDomain,
                                         .inputs = {blocked.output(0)},
                                         .outputs = {value},
                                         .attributes = {Attribute::of("channels", shape[1].number())}}));
        graph.nodes.push_back(share(Node{
            .opType = "ReorderInput", .domain = blockedDomain, .inputs = {value}, .outputs = {kernel->output(0)}}));
    }
    optimized.graph = share(std::move(graph));
    return optimized;
}

} // namespace graft
