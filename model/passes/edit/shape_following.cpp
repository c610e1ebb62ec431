#include "model/passes/edit/shape_following.h"

#include "model/graph/address.h"
#include "model/graph/builder.h"
#include "model/graph/stored_values.h"
#include "model/graph/traversal.h"
#include "model/passes/edit/reshape_targets.h"
#include "model/runtime/declarations.h"

namespace graft {

Model withInputShapes(Model model, const InputShapes& shapes) {
    Graph graph = *model.graph;
    for (ValueInfo& input : graph.inputs) {
        if (const auto shape = shapes.find(input.name); shape != shapes.end())
            input.type.shape = shape->second;
    }
    model.graph = share(std::move(graph));
    return model;
}

namespace {

/// Numbers in place of all dimensions, before and after the change. A dimension that becomes dynamic grows by a prime
/// of its own, by which it can be told from the others wherever it turns up.
struct Probe {
    InputShapes before;
    InputShapes after;
    std::vector<ChangedDim> changes;
    /// For each change: an input and an axis that have it.
    std::vector<std::pair<std::string, int64_t>> sources;
    bool isDynamic = false;

    Probe(const Model& model, const InputShapes& shapes) {
        constexpr auto primes = std::to_array<int64_t>({7, 11, 13, 17, 19, 23, 29, 31});
        std::map<std::string, int64_t> standIns;
        std::map<std::string, int64_t> factors;
        for (const ValueInfo& input : model.graph->requiredInputs()) {
            const auto wanted = shapes.find(input.name);
            for (size_t axis = 0; axis < input.type.dims().size(); ++axis) {
                const Dim& old = input.type.dims()[axis];
                const int64_t size =
                    old.isNumber()
                        ? old.number()
                        : standIns.try_emplace(old.name, axis == 0 ? 2 : 32 * std::ssize(standIns) + 32).first->second;
                const Dim& now = wanted == shapes.end() || !old.isNumber() ? old : wanted->second[axis];
                int64_t grown = now.isNumber() ? now.number() : size;
                if (old.isNumber() && !now.isNumber()) {
                    const std::string key = now.name.empty() ? std::to_string(axis) : now.name;
                    grown *= factors.try_emplace(key, primes.at(factors.size() % primes.size())).first->second;
                    isDynamic = true;
                }
                before[input.name].push_back(Dim::of(size));
                after[input.name].push_back(Dim::of(grown));
                if (size != grown && size > 0 && std::ranges::none_of(changes, [&](const ChangedDim& known) {
                        return known.before == size && known.after == grown;
                    })) {
                    changes.push_back({size, grown});
                    sources.emplace_back(input.name, axis);
                }
            }
        }
    }
};

/// One entry of a new shape: a number, or a multiple of some value's dimension.
struct ShapeEntry {
    int64_t factor = 0;
    std::string value{};
    int64_t axis = 0;
};

/// A node's new sizes change those further down, so the graph is swept again and again, each time with fresh
/// inference, and each sweep mends the nodes that nothing mended in it leads to.
class ShapeFollower {
public:
    ShapeFollower(const Model& model, const Probe& probe, const Job& job)
        : model_(model), probe_(probe), job_(job), names_(model),
          before_(inferAfresh(withInputShapes(model, probe.before), job)) {}

    Model run(QStringList& notes) {
        for (size_t count = SIZE_MAX; std::exchange(count, mended_.size()) != mended_.size();) {
            after_ = inferAfresh(withInputShapes(model_, probe_.after), job_);
            unsettled_.clear();
            model_.graph = sweep(model_.graph, {});
        }
        if (!mended_.empty())
            notes << Tr::tr("Changed the constant sizes of %n node(s).", nullptr, static_cast<int>(mended_.size()));
        return model_;
    }

    /// The values that held the old sizes.
    const std::set<std::string>& replaced() const { return replaced_; }

private:
    struct Site {
        const Node& node;
        const std::vector<const Graph*>& scopes;
    };

    GraphPtr sweep(const GraphPtr& original, std::vector<const Graph*> scopes) {
        scopes.insert(scopes.begin(), original.get());
        const size_t mendedBefore = mended_.size();
        Graph graph = *original;
        graph.nodes.clear();
        for (NodePtr node : original->nodes) {
            bool waits = false;
            forEachRead(*node, [&](std::string_view name) { waits = waits || unsettled_.contains(std::string(name)); });
            const size_t count = mended_.size();
            if (!waits && hasSubgraphs(*node))
                node =
                    mapSubgraphs(node, [&](const GraphPtr& inner, const Attribute&) { return sweep(inner, scopes); });
            else if (!waits && !mended_.contains(node->id))
                node = mend(node, scopes, graph);
            if (waits || mended_.size() > count)
                unsettled_.insert(node->outputs.begin(), node->outputs.end());
            graph.nodes.push_back(std::move(node));
        }
        return mended_.size() == mendedBefore ? original : share(std::move(graph));
    }

    NodePtr mend(const NodePtr& node, const std::vector<const Graph*>& scopes, Graph& graph) {
        const size_t slot = node->is("Resize") ? 3 : (node->is("Slice") ? 2 : 1);
        if (!node->is("Reshape") && !node->is("Expand") && !node->is("Resize") && !node->is("Slice"))
            return node;
        const std::optional<Sizes> old = fixedSizes(before_.typeOf(graph.id, node->input(0)));
        const std::optional<Sizes> now = fixedSizes(after_.typeOf(graph.id, node->input(0)));
        const std::optional<Sizes> result = fixedSizes(before_.typeOf(graph.id, node->output(0)));
        if (!old || !now || !result || *old == *now || old->size() != now->size())
            return node;
        const std::optional<Sizes> constant = integersOf({*node, scopes}, slot);
        std::vector<ShapeEntry> entries;
        if (node->is("Reshape"))
            entries = reshapeEntries({*node, scopes}, constant, *old, *now, *result);
        else if (constant)
            entries = followedEntries({*node, scopes}, *constant, *old, *now);
        if (entries.empty())
            return node;

        Builder builder(names_, opsetVersion(model_.opsets), node->label() + '/');
        Node copy = *node;
        copy.inputs[slot] = build(builder, entries);
        std::ranges::move(builder.takeNodes(), std::back_inserter(graph.nodes));
        if (node->is("Reshape"))
            std::erase_if(copy.attributes, [](const Attribute& attribute) { return attribute.name == "allowzero"; });
        replaced_.insert(node->inputs[slot]);
        mended_.insert(node->id);
        return share(std::move(copy));
    }

    static std::optional<Sizes> integersOf(const Site& site, size_t slot) {
        constexpr int mostCopies = 8;
        std::string name = site.node.input(slot);
        for (int step = 0; step < mostCopies; ++step) {
            const NodePtr copy = site.scopes.front()->findProducer(name);
            if (!copy || !copy->is("Identity"))
                break;
            name = copy->input(0);
        }
        const TensorPtr tensor = storedTensor(site.scopes, name);
        if (!tensor || !isInteger(tensor->type) || tensor->dims.size() != 1)
            return std::nullopt;
        const Array array = tensor->toArray();
        Sizes sizes;
        for (size_t i = 0; i < array.size(); ++i)
            sizes.push_back(array.integerAt(i));
        return sizes;
    }

    /// Empty if the Reshape gives the right shape as it is, or if that cannot be told.
    std::vector<ShapeEntry> reshapeEntries(const Site& site, const std::optional<Sizes>& constant, const Sizes& old,
                                           const Sizes& now, const Sizes& result) const {
        const std::optional<Sizes> target = reshapeTarget(old, now, result, probe_.changes);
        const std::optional<Sizes> given = fixedSizes(after_.typeOf(site.scopes.front()->id, site.node.output(0)));
        // A computed shape that has moved with the input is taken to be right.
        if (!target || given == target ||
            (!constant && given && *given != result && elementCount(*given) == elementCount(now)))
            return {};
        const auto copies = [&](size_t axis) {
            return axis < now.size() && now[axis] == (*target)[axis] && old[axis] == result[axis];
        };
        std::vector<ShapeEntry> entries;
        std::vector<size_t> open;
        for (size_t axis = 0; axis < target->size(); ++axis) {
            const bool varies = probe_.isDynamic && (*target)[axis] != result[axis];
            const int64_t written = constant && axis < constant->size() ? (*constant)[axis] : result[axis];
            // What was left to the runtime may vary with a dimension that was dynamic all along.
            const bool wasOpen = written <= 0 || (!constant && hasOtherDynamicDims());
            entries.push_back({(varies || wasOpen) && copies(axis) ? 0 : (*target)[axis]});
            if ((varies || wasOpen) && !copies(axis))
                open.push_back(axis);
        }
        std::optional<size_t> inferred;
        for (const size_t axis : open) {
            const std::optional<ShapeEntry> traced =
                traceSize(site.node.input(0), old, now, result[axis], (*target)[axis]);
            if (traced && (inferred || axis != open.back()))
                entries[axis] = *traced;
            else if (!inferred)
                entries[*(inferred = axis)] = {-1};
        }
        return entries;
    }

    bool hasOtherDynamicDims() const {
        return std::ranges::any_of(model_.graph->inputs,
                                   [](const ValueInfo& input) { return !fixedSizes(input.type); });
    }

    std::optional<ShapeEntry> traceSize(const std::string& data, const Sizes& old, const Sizes& now, int64_t was,
                                        int64_t size) const {
        for (size_t axis = 0; axis < now.size(); ++axis) {
            if (now[axis] == size && old[axis] == was)
                return ShapeEntry{1, data, static_cast<int64_t>(axis)};
        }
        for (size_t i = 0; i < probe_.changes.size(); ++i) {
            const ChangedDim& change = probe_.changes[i];
            if (was % change.before == 0 && size == was / change.before * change.after)
                return ShapeEntry{was / change.before, probe_.sources[i].first, probe_.sources[i].second};
        }
        return std::nullopt;
    }

    /// For Expand, Resize and Slice: an entry that equals the old size of a changed axis meant the whole axis.
    std::vector<ShapeEntry> followedEntries(const Site& site, const Sizes& constant, const Sizes& old,
                                            const Sizes& now) const {
        const Node& node = site.node;
        Sizes axes = node.is("Slice") ? integersOf(site, 3).value_or(Sizes()) : node.attributeOr<Sizes>("axes", {});
        for (size_t i = axes.size(); i < constant.size(); ++i)
            axes.push_back(static_cast<int64_t>(i) - (node.is("Expand") ? std::ssize(constant) : 0));
        std::vector<ShapeEntry> entries;
        bool changes = false;
        for (size_t i = 0; i < constant.size(); ++i) {
            const int64_t axis = axes[i] < 0 ? axes[i] + std::ssize(old) : axes[i];
            ShapeEntry& entry = entries.emplace_back(ShapeEntry{constant[i]});
            if (axis < 0 || axis >= std::ssize(old) || old[axis] == now[axis] || constant[i] % old[axis] != 0 ||
                constant[i] <= 0)
                continue;
            const int64_t times = constant[i] / old[axis];
            if (node.is("Resize"))
                entry = probe_.isDynamic ? ShapeEntry{times, node.input(0), axis} : ShapeEntry{times * now[axis]};
            else if (times == 1)
                entry.factor = node.is("Expand") ? 1 : INT32_MAX;
            changes = changes || entry.factor != constant[i] || !entry.value.empty();
        }
        return changes ? entries : std::vector<ShapeEntry>();
    }

    static Builder::Value build(Builder& builder, const std::vector<ShapeEntry>& entries) {
        if (std::ranges::all_of(entries, [](const ShapeEntry& entry) { return entry.value.empty(); })) {
            Sizes numbers;
            std::ranges::transform(entries, std::back_inserter(numbers), &ShapeEntry::factor);
            return builder.integers(numbers);
        }
        std::vector<Builder::Value> parts;
        for (const ShapeEntry& entry : entries) {
            if (entry.value.empty()) {
                parts.push_back(builder.integers({entry.factor}));
                continue;
            }
            const Builder::Value shape = builder.op("Shape", {entry.value});
            const Builder::Value size = builder.op("Gather", {shape, builder.integers({entry.axis})});
            parts.push_back(entry.factor == 1 ? size : builder.mul(size, builder.integers({entry.factor})));
        }
        return builder.concat(std::move(parts), 0);
    }

    Model model_;
    const Probe& probe_;
    const Job& job_;
    NamePool names_;
    TypeTable before_;
    TypeTable after_;
    std::unordered_set<std::string> unsettled_;
    std::unordered_set<NodeId> mended_;
    std::set<std::string> replaced_;
};

/// Drops those of the constants that nothing reads any more.
Model withoutOrphans(const Model& model, const std::set<std::string>& candidates) {
    return mapGraphs(model, [&](const GraphPtr& original, const GraphSite& site) {
        const GraphIndex index(*original);
        const auto isOrphan = [&](const std::string& name) {
            const GraphIndex::Value* value = candidates.contains(name) && !site.function ? index.find(name) : nullptr;
            return value && value->readers.empty() && !value->isOutput &&
                   (value->input == GraphIndex::none || (value->isStored() && site.isMain()));
        };
        Graph graph = *original;
        size_t dropped = std::erase_if(
            graph.nodes, [&](const NodePtr& node) { return node->is("Constant") && isOrphan(node->output(0)); });
        dropped += std::erase_if(graph.initializers, [&](const TensorPtr& tensor) { return isOrphan(tensor->name); });
        std::erase_if(graph.inputs, [&](const ValueInfo& input) { return isOrphan(input.name); });
        std::erase_if(graph.valueInfo, [&](const auto& declared) { return isOrphan(declared->name); });
        return dropped == 0 ? original : share(std::move(graph));
    });
}

} // namespace

Model withShapesFollowed(const Model& model, const InputShapes& shapes, const Job& job, QStringList& notes) {
    const Probe probe(model, shapes);
    if (probe.changes.empty())
        return withInputShapes(model, shapes);
    ShapeFollower follower(withSortedNodes(model), probe, job);
    const Model followed = follower.run(notes);
    return withInputShapes(withoutOrphans(followed, follower.replaced()), shapes);
}

} // namespace graft
