// Walks the graph once, with the shapes of its values at the old size and at new ones side by side. The rules mend a
// node before it is traced, so those further down see the shapes that they will really get.

#include "model/passes/shapes/shape_following.h"

#include "model/graph/calls.h"
#include "model/graph/inlining.h"
#include "model/graph/prune.h"
#include "model/graph/traversal.h"
#include "model/passes/shapes/baked_numbers.h"
#include "model/passes/shapes/size_rules.h"

#include <ranges>

namespace graft {
namespace {

SizeRule sizeRuleFor(const Node& node) {
    static const SizeRules rules = [] {
        SizeRules all = targetRules();
        all.merge(positionRules());
        return all;
    }();
    const auto rule = node.isStandard() ? rules.find(node.opType) : rules.end();
    return rule == rules.end() ? nullptr : rule->second;
}

/// Drops what only served the old constants. What was unused before stays.
Graph withoutOldTargets(const Graph& before, Graph after, bool isMain) {
    const GraphIndex old(before);
    std::unordered_set<std::string_view> needed;
    for (const ValueInfo& output : before.outputs)
        needed.insert(output.name);
    const auto isKept = [&](const std::string& name) {
        const GraphIndex::Value* value = old.find(name);
        return needed.contains(name) || (value && value->readers.empty());
    };
    std::vector<NodePtr> kept;
    std::unordered_set<std::string> dropped;
    for (const NodePtr& node : std::views::reverse(after.nodes)) {
        if (node->outputs.empty() || std::ranges::any_of(node->outputs, isKept)) {
            forEachRead(*node, [&](std::string_view name) { needed.insert(name); });
            kept.push_back(node);
        } else {
            dropped.insert(node->outputs.begin(), node->outputs.end());
        }
    }
    after.nodes.assign(kept.rbegin(), kept.rend());
    std::erase_if(after.valueInfo, [&](const auto& declared) { return dropped.contains(declared->name); });
    return withoutOrphans(before, std::move(after), isMain);
}

Model withImportsOfFunctions(Model model) {
    for (const Function& function : model.functions)
        std::ranges::copy_if(function.opsets, std::back_inserter(model.opsets),
                             [&](const OpsetImport& opset) { return opsetVersion(model.opsets, opset.domain) == 0; });
    return model;
}

class ShapeFollower {
public:
    ShapeFollower(const Model& model, const InputShapes& shapes, const ProbedInputs& inputs, const PassContext& context)
        : model_(withImportsOfFunctions(model)), job_(context.job()), names_(model),
          probes_(model_, inputs, context.environment().runtime, job_),
          tracker_(probes_, inputs, opsetVersion(model.opsets)), bakedNumbers_(probes_, tracker_), result_{model} {
        if (!findCallFault(model)) {
            for (const Function& function : model_.functions)
                functions_.emplace(function.name, &function);
        }
        for (const auto& [name, shape] : shapes) {
            for (size_t axis = 0; inputs.contains(name) && axis < shape.size(); ++axis)
                inputDimNames_.try_emplace(inputs.at(name)[axis], shape[axis].name);
        }
    }

    FollowedShapes run() {
        try {
            result_.model.graph = followGraph(model_.graph);
        } catch (const CannotFollow& reason) {
            result_.obstacle = problemAt(inHand_, reason.message());
            return result_;
        }
        if (!inlinedCalls_.empty())
            result_.model.opsets = model_.opsets;
        if (mendedCount_ > 0)
            result_.notes << Tr::tr("Changed the constant sizes of %n node(s).", nullptr, mendedCount_);
        noteOn(countedFromEnd_, Tr::tr("Positions near the end of a changed axis now count from its end, in %1."));
        noteOn(keptBlockSize_, Tr::tr("The blocks keep their size, and their number changes, in %1."));
        noteOn(inlinedCalls_, Tr::tr("Inlined the call of a function that held the old sizes, at %1."));
        return result_;
    }

private:
    struct PlacedNode {
        const Graph* graph = nullptr;
        NodePtr node{};
    };

    /// A graph that is being followed.
    struct Level {
        const Graph& original;
        SizeBuilder sizes;
        std::vector<NodePtr> nodes{};
        std::unordered_set<std::string> concatenated{};
    };

    static Problem problemAt(const PlacedNode& place, const QString& message) {
        return Problem{.message = message}.at(*place.graph, *place.node);
    }

    void noteOn(const std::vector<std::string>& nodes, const QString& pattern) {
        if (!nodes.empty())
            result_.notes << formatMessage(pattern, quotedList(nodes, 3));
    }

    GraphPtr followGraph(const GraphPtr& original) {
        for (const TensorPtr& tensor : original->initializers)
            probes_.store(tensor);
        for (const SparseTensor& tensor : original->sparseInitializers)
            probes_.define(std::string(tensor.name()), tensor.valueType());
        const int mendedBefore = mendedCount_;
        Level level{*original, {names_, opsetVersion(model_.opsets)}};
        followNodes(original->nodes, level);
        catchUp();
        Graph graph = *original;
        graph.nodes = std::move(level.nodes);
        redeclare(graph);
        const bool isMain = original == model_.graph;
        return share(mendedCount_ == mendedBefore ? std::move(graph)
                                                  : withoutOldTargets(*original, std::move(graph), isMain));
    }

    void followNodes(const std::vector<NodePtr>& nodes, Level& level) {
        for (const NodePtr& node : nodes) {
            if (node->is("Concat"))
                level.concatenated.insert(node->inputs.begin(), node->inputs.end());
        }
        for (const NodePtr& node : nodes) {
            job_.task.throwIfCancelled();
            if (const Function* function = functionCalledBy(*node)) {
                followCall(node, *function, level);
                continue;
            }
            const NodePtr followed = hasSubgraphs(*node) ? withSubgraphsFollowed(node) : mended(node, level);
            std::vector<NodePtr> replacement = level.sizes.builder().takeNodes();
            replacement.push_back(followed);
            probes_.add(node, replacement);
            if (hasSubgraphs(*node))
                takeShapesFromSubgraphs(*node);
            level.nodes.insert(level.nodes.end(), replacement.begin(), replacement.end());
            waiting_.push_back({&level.original, node});
        }
    }

    const Function* functionCalledBy(const Node& node) const {
        const auto [first, last] = functions_.equal_range(node.opType);
        const auto found = std::find_if(first, last, [&](const auto& entry) { return entry.second->isCalledBy(node); });
        return found == last ? nullptr : found->second;
    }

    /// A function serves other calls too, so a call whose constants have to change gets a copy of its nodes.
    void followCall(const NodePtr& call, const Function& function, Level& level) {
        const int mendedBefore = mendedCount_;
        const size_t nodesBefore = level.nodes.size();
        const AxisTracker::Seen seen = tracker_.seen();
        followNodes(instantiate(*function.body, *call, function.attributeDefaults, names_).nodes, level);
        if (mendedCount_ != mendedBefore) {
            inlinedCalls_.push_back(call->label());
            return;
        }
        catchUp();
        level.nodes.resize(nodesBefore);
        level.nodes.push_back(call);
        tracker_.restore(seen);
        waiting_.push_back({&level.original, call});
    }

    NodePtr mended(const NodePtr& node, Level& level) {
        const SizeRule rule = sizeRuleFor(*node);
        const auto isStatic = [this](const std::string& input) { return probes_.isStatic(input); };
        const bool isShapeArithmetic =
            (node->is("Gather") || node->is("Concat")) && std::ranges::all_of(node->inputs, isStatic);
        if (!rule || isShapeArithmetic)
            return node;
        catchUp();
        inHand_ = {&level.original, node};
        // Sizes that are computed in floats are out of inference's reach.
        for (size_t slot = 1; slot < node->inputs.size() && !node->is("Concat"); ++slot) {
            if (isInteger(probes_.elementTypeOf(node->inputs[slot])))
                probes_.integersOf(node->inputs[slot]);
        }
        const std::optional<ProbedShape> shape = probes_.shapeOf(node->input(0));
        if (!shape) {
            if (firstLost_.node && probes_.isLost(node->input(0)))
                result_.blindSpot =
                    problemAt(firstLost_, Tr::tr("The shape of its result at another size is not known."));
            return node;
        }
        level.sizes.builder().setPrefix(node->label() + '/');
        SizeSite site{*node, *shape, probes_, tracker_, level.sizes, level.concatenated.contains(node->output(0))};
        rule(site);
        if (site.node.inputs == node->inputs && attributeKeyOf(site.node) == attributeKeyOf(*node))
            return node;
        recordMending(site);
        return share(std::move(site.node));
    }

    void recordMending(const SizeSite& site) {
        ++mendedCount_;
        if (site.countsFromEnd)
            countedFromEnd_.push_back(site.node.label());
        if (site.keepsBlockSize)
            keptBlockSize_.push_back(site.node.label());
        if (site.joinsAxis && !result_.guess)
            result_.guess = problemAt(inHand_, {});
    }

    /// Nodes without a rule wait until one needs their shapes, so that they are inferred together.
    void catchUp() {
        for (const PlacedNode& place : std::exchange(waiting_, {})) {
            inHand_ = place;
            bakedNumbers_.takeIn(*place.node);
            tracker_.takeIn(*place.node);
            const auto isLost = [this](const std::string& output) { return probes_.isLost(output); };
            if (!firstLost_.node && std::ranges::any_of(place.node->outputs, isLost))
                firstLost_ = place;
        }
    }

    void defineInputsOf(const Graph& body, const Node& owner) {
        const auto scanAxes = owner.attributeOr<Sizes>("scan_input_axes", {});
        const int64_t states = std::ssize(body.inputs) - owner.attributeOr<int64_t>("num_scan_inputs", 0);
        for (int64_t slot = 0; slot < std::ssize(body.inputs); ++slot) {
            const std::string& name = body.inputs[slot].name;
            if (owner.is("Scan") && slot >= states)
                probes_.defineLike(name, owner.input(slot),
                                   slot - states < std::ssize(scanAxes) ? scanAxes[slot - states] : 0);
            else if (owner.is("Scan") || (owner.is("Loop") && slot >= 2))
                probes_.defineLike(name, owner.input(slot));
            else
                probes_.define(name, body.inputs[slot].type);
        }
    }

    NodePtr withSubgraphsFollowed(const NodePtr& owner) {
        catchUp();
        const AxisTracker::Seen seen = tracker_.seen();
        return mapSubgraphs(owner, [&](const GraphPtr& inner, const Attribute& attribute) {
            defineInputsOf(*inner, *owner);
            GraphPtr followed = followGraph(inner);
            // The other branch may use the same names.
            for (size_t slot = 0; slot < inner->outputs.size(); ++slot)
                probes_.defineLike(resultKey(*owner, attribute.name, slot), inner->outputs[slot].name);
            tracker_.restore(seen);
            return followed;
        });
    }

    static std::string resultKey(const Node& owner, const std::string& subgraph, size_t slot) {
        return owner.firstOutput() + '\0' + subgraph + std::to_string(slot);
    }

    /// Inference does not know which branch is taken, or whether a Loop keeps the shapes that it carries.
    void takeShapesFromSubgraphs(const Node& owner) {
        const std::optional<Array> condition = owner.is("If") ? probes_.constantOf(owner.input(0)) : std::nullopt;
        for (size_t slot = 0; slot < owner.outputs.size(); ++slot) {
            const std::string& output = owner.outputs[slot];
            if (probes_.shapeOf(output) || output.empty())
                continue;
            if (condition && condition->size() == 1)
                probes_.defineLike(output,
                                   resultKey(owner, condition->numberAt(0) != 0 ? "then_branch" : "else_branch", slot));
            else if (owner.is("Loop") &&
                     probes_.shapeOf(resultKey(owner, "body", slot + 1)) == probes_.shapeOf(owner.input(slot + 2)))
                probes_.defineLike(output, owner.input(slot + 2));
        }
    }

    /// Inference will refine these, where it reaches.
    void redeclare(Graph& graph) {
        const auto update = [this](ValueInfo& info) {
            const ProbedShape shape = probes_.shapeOf(info.name).value_or(ProbedShape());
            if (shape.size() != info.type.dims().size() || countChanged(shape) == 0)
                return false;
            for (size_t axis = 0; axis < shape.size(); ++axis) {
                Dim& dim = (*info.type.shape)[axis];
                if (shape[axis].hasChanged() && shape[axis].isDynamic())
                    dim = {std::nullopt, inputDimNames_[shape[axis]], dim.denotation};
                else if (shape[axis].hasChanged())
                    dim = {shape[axis].fixed(), {}, dim.denotation};
            }
            return true;
        };
        std::ranges::for_each(graph.inputs, update);
        std::ranges::for_each(graph.outputs, update);
        for (auto& declared : graph.valueInfo) {
            if (ValueInfo copy = *declared; update(copy))
                declared = share(std::move(copy));
        }
    }

    const Model model_;
    const Job& job_;
    NamePool names_;
    SizeProbes probes_;
    AxisTracker tracker_;
    BakedNumberFinder bakedNumbers_;
    std::multimap<std::string_view, const Function*> functions_;
    std::map<ProbedSize, std::string> inputDimNames_;
    std::vector<PlacedNode> waiting_;
    PlacedNode inHand_;
    PlacedNode firstLost_;
    int mendedCount_ = 0;
    std::vector<std::string> countedFromEnd_;
    std::vector<std::string> keptBlockSize_;
    std::vector<std::string> inlinedCalls_;
    FollowedShapes result_;
};

} // namespace

FollowedShapes followShapes(const Model& model, const InputShapes& shapes, OtherSize otherSize,
                            const PassContext& context) {
    const ProbedInputs inputs = probedInputs(*model.graph, shapes, otherSize);
    const bool changesNumbers =
        std::ranges::any_of(inputs, [](const auto& input) { return countChanged(input.second) > 0; });
    FollowedShapes followed =
        changesNumbers ? ShapeFollower(withSortedNodes(model), shapes, inputs, context).run() : FollowedShapes{model};
    followed.model = withInputShapes(std::move(followed.model), shapes);
    return followed;
}

} // namespace graft
