// Lets a run of element-wise nodes work in the layout on the other side of its Transposes, if that leaves fewer of
// them. Converters from TensorFlow put such Transposes around every convolution.

#include "model/graph/builder.h"
#include "model/graph/stored_values.h"
#include "model/graph/traversal.h"
#include "model/ops/operators.h"
#include "model/passes/registry.h"
#include "model/passes/trainable_marks.h"

namespace graft {
namespace {

class TransposeMover {
public:
    TransposeMover(const GraphPtr& graph, const TypeTable& types, Builder builder, const PassContext& context)
        : original_(graph), index_(*graph), types_(types), b_(std::move(builder)), context_(context),
          isVisited_(graph->nodes.size()) {}

    /// Returns the number of runs that it has turned.
    int move() {
        int moved = 0;
        for (int position = 0; position < index_.nodeCount(); ++position) {
            const Sizes perm = permutationOf(&index_.node(position));
            for (const int reader :
                 perm.empty() ? std::span<const int>() : index_.find(index_.node(position).output(0))->readers) {
                const std::set<int> run = runAround(reader, perm.size());
                if (!run.empty() && gainOf(run, perm) > 0) {
                    turn(run, perm);
                    ++moved;
                }
            }
        }
        return moved;
    }

    GraphPtr result() const {
        Graph graph = *original_;
        graph.nodes.clear();
        for (int position = 0; position < index_.nodeCount(); ++position) {
            if (const auto replaced = replacements_.find(position); replaced != replacements_.end())
                graph.nodes.insert(graph.nodes.end(), replaced->second.begin(), replaced->second.end());
            else
                graph.nodes.push_back(original_->nodes[position]);
        }
        const GraphIndex index(graph);
        std::vector<NodePtr> kept;
        std::ranges::copy_if(graph.nodes, std::back_inserter(kept), [&](const NodePtr& node) {
            const GraphIndex::Value* value = index.find(node->firstOutput());
            return !node->is("Transpose") || value->isOutput || !value->readers.empty();
        });
        graph.nodes = std::move(kept);
        std::erase_if(graph.valueInfo, [this](const auto& declared) { return turned_.contains(declared->name); });
        return share(std::move(graph));
    }

private:
    const Type& typeOf(std::string_view value) const { return types_.typeOf(original_->id, value); }
    TensorPtr storedOf(const std::string& value) const { return storedTensor({original_.get()}, value); }

    /// Empty for any node but a Transpose that may be changed.
    Sizes permutationOf(const Node* node) const {
        const Sizes perm =
            node && node->is("Transpose") && context_.isChosen(*node) ? node->attributeOr("perm", Sizes()) : Sizes();
        return std::ranges::is_permutation(perm, axisRange(0, std::ssize(perm))) ? perm : Sizes();
    }

    bool canTurn(int position, size_t rank) const {
        const Node& node = index_.node(position);
        return node.isStandard() && operatorOf(node).has(OperatorFlag::Elementwise) && node.outputs.size() == 1 &&
               context_.isChosen(node) && !node.attribute("broadcast") &&
               typeOf(node.output(0)).dims().size() == rank &&
               std::ranges::all_of(node.inputs, [&](const std::string& input) {
                   return input.empty() || storedOf(input) ||
                          (typeOf(input).hasRank() &&
                           (typeOf(input).dims().empty() || typeOf(input).dims().size() == rank));
               });
    }

    /// The element-wise nodes that hang together with that one, unless they have been looked at.
    std::set<int> runAround(int start, size_t rank) {
        std::set<int> run;
        for (std::vector pending{start}; !pending.empty();) {
            const int position = pending.back();
            pending.pop_back();
            if (position < 0 || isVisited_[position] || !canTurn(position, rank))
                continue;
            isVisited_[position] = true;
            run.insert(position);
            for (const GraphIndex::Read& read : index_.readsOf(position))
                pending.push_back(index_.value(read.value).producer);
            std::ranges::copy(index_.find(index_.node(position).output(0))->readers, std::back_inserter(pending));
        }
        return run;
    }

    bool undoes(int reader, const Sizes& perm) const {
        return permutationOf(&index_.node(reader)) == inversePermutation(perm) && !replacements_.contains(reader);
    }

    /// Whether something beyond the run and its Transposes needs the value as it is.
    bool isNeededUnturned(const GraphIndex::Value& value, const std::set<int>& run, const Sizes& perm) const {
        return value.isOutput || std::ranges::any_of(value.readers, [&](int reader) {
                   return !run.contains(reader) && !undoes(reader, perm);
               });
    }

    /// The Transposes that would go, less those that would come.
    int gainOf(const std::set<int>& run, const Sizes& perm) const {
        int gain = 0;
        std::set<int> counted;
        for (const int position : run) {
            for (const GraphIndex::Read& read : index_.readsOf(position)) {
                const GraphIndex::Value& input = index_.value(read.value);
                if (run.contains(input.producer) || storedOf(std::string(input.name)) ||
                    typeOf(input.name).dims().empty() || !counted.insert(read.value).second)
                    continue;
                const auto isInRun = [&](int reader) { return run.contains(reader); };
                if (permutationOf(index_.producerOf(input.name)) != perm)
                    --gain;
                else if (!input.isOutput && std::ranges::all_of(input.readers, isInRun))
                    ++gain;
            }
            const GraphIndex::Value& output = *index_.find(index_.node(position).output(0));
            gain += static_cast<int>(
                std::ranges::count_if(output.readers, [&](int reader) { return undoes(reader, perm); }));
            gain -= isNeededUnturned(output, run, perm) ? 1 : 0;
        }
        return gain;
    }

    std::string turnedInput(const std::string& input, const Sizes& perm) {
        const TensorPtr stored = input.empty() ? nullptr : storedOf(input);
        if (input.empty() || (stored ? stored->count() == 1 : typeOf(input).dims().empty()))
            return input;
        if (const Node* source = index_.producerOf(input); permutationOf(source) == perm)
            return source->input(0);
        if (!stored)
            return b_.transpose(input, inversePermutation(perm));
        Sizes dims = stored->dims;
        dims.insert(dims.begin(), perm.size() - dims.size(), 1);
        if (std::ranges::count(dims, 1) + 1 < std::ssize(dims))
            return b_.transpose(b_.reshape(input, dims), inversePermutation(perm));
        // With one long axis, no element moves.
        Sizes turned(dims.size());
        for (size_t axis = 0; axis < dims.size(); ++axis)
            turned[perm[axis]] = dims[axis];
        return b_.reshape(input, turned);
    }

    void turn(const std::set<int>& run, const Sizes& perm) {
        std::map<std::string, std::string> names;
        for (const int position : run) {
            Node node = index_.node(position);
            for (std::string& input : node.inputs) {
                if (!names.contains(input))
                    names[input] = turnedInput(input, perm);
                input = names[input];
            }
            const GraphIndex::Value& output = *index_.find(node.output(0));
            const std::string former(output.name);
            std::vector<int> undoing;
            std::ranges::copy_if(output.readers, std::back_inserter(undoing),
                                 [&](int reader) { return undoes(reader, perm); });
            const bool isNeeded = isNeededUnturned(output, run, perm);
            // The turned value is what those Transposes gave.
            const std::string turned = names[former] =
                undoing.empty() ? b_.freshName(former) : index_.node(undoing.front()).output(0);
            node.outputs = {turned};
            b_.append(std::move(node));
            if (isNeeded)
                b_.append({.opType = "Transpose",
                           .inputs = {turned},
                           .outputs = {former},
                           .attributes = {Attribute::of("perm", perm)}});
            else
                turned_.insert(former);
            replacements_[position] = b_.takeNodes();
            for (const int reader : undoing) {
                if (index_.node(reader).output(0) != turned)
                    b_.append({.opType = "Identity", .inputs = {turned}, .outputs = index_.node(reader).outputs});
                replacements_[reader] = b_.takeNodes();
            }
        }
    }

    GraphPtr original_;
    GraphIndex index_;
    const TypeTable& types_;
    Builder b_;
    const PassContext& context_;
    std::vector<bool> isVisited_;
    /// By the positions of the nodes that they take the place of.
    std::map<int, std::vector<NodePtr>> replacements_;
    /// The values that are gone.
    std::set<std::string> turned_;
};

PassResult moveTransposes(const Model& original, const Options& /*options*/, PassContext& context) {
    bool hasTransposes = false;
    forEachNode(original, [&](const Node& node) { hasTransposes = hasTransposes || node.is("Transpose"); });
    if (!hasTransposes)
        return {original};
    NamePool names(original);
    PassResult result;
    result.model = mapGraphs(withSortedNodes(original), [&](const GraphPtr& graph, const GraphSite& site) {
        if (site.function || opsetVersion(*site.opsets) < Builder::oldestOpset)
            return graph;
        TransposeMover mover(graph, context.infer(), {names, opsetVersion(*site.opsets), "transposed/"}, context);
        const int moved = mover.move();
        result.matches += moved;
        return moved == 0 ? graph : mover.result();
    });
    if (result.matches == 0)
        return {original};
    result.model = withTrainableAsBefore(original, std::move(result.model));
    result.notes << Tr::tr("Moved Transposes through %n run(s) of element-wise nodes.", nullptr, result.matches);
    return result;
}

} // namespace

Pass moveTransposesPass() {
    return {"move-transposes",
            Tr::tr("Move Transposes"),
            Tr::tr("Moves Transposes through element-wise nodes, where they then cancel."),
            Pass::Purpose::Rewrite,
            {limitOption()},
            moveTransposes,
            Pass::Group::Fuse};
}

} // namespace graft
