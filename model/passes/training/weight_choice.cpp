#include "model/passes/training/weight_choice.h"

#include "model/annotations/layers.h"
#include "model/annotations/quantized_weights.h"
#include "model/base/error.h"
#include "model/graph/name_pattern.h"
#include "model/layout/scopes.h"
#include "model/ops/operators.h"

namespace graft {
namespace {

Scopes scopesOf(const Graph& graph) {
    std::vector<const Node*> nodes;
    std::ranges::transform(graph.nodes, std::back_inserter(nodes), &NodePtr::get);
    return Scopes(nodes);
}

/// The stack whose layers have the most elements; nothing if that is less than half of all.
std::optional<int> mainStackOf(const Scopes& scopes, const GraphIndex& index, const std::vector<int>& layers) {
    std::map<int, int64_t> elements;
    int64_t total = 0;
    for (const int layer : layers) {
        const Node& node = index.node(layer);
        const int64_t count = initializerBehind(index, node.input(operatorOf(node).weightSlot()))->count();
        total += count;
        for (const int scope : scopes.pathOf(layer)) {
            if (scopes.scope(scope).isStack)
                elements[scope] += count;
        }
    }
    const auto largest = std::ranges::max_element(elements, {}, [](const auto& entry) { return entry.second; });
    return largest != elements.end() && 2 * largest->second >= total ? std::optional(largest->first) : std::nullopt;
}

} // namespace

WeightChoice::WeightChoice(const Model& model) : graph_(model.graph), index_(sharedIndex(graph_)) {
    const std::vector<TiedWeights> ties = findTiedWeights(*index_);
    for (const TensorStatus& status : trainingCandidates(model)) {
        if (status.role != TensorRole::Weight && !status.isTrainable())
            continue;
        Weight& weight = weights_.emplace_back(Weight{status.tensor.get(), usersOf(*index_, status.tensor->name)});
        for (const TiedWeights& tie : ties) {
            if (tie.areAlike() && (tie.table == weight.tensor || tie.copy == weight.tensor))
                weight.tiedTo = tie.table == weight.tensor ? tie.copy : tie.table;
        }
    }
    findBlocks();
}

void WeightChoice::findBlocks() {
    const Scopes scopes = scopesOf(*graph_);
    std::vector<int> layers;
    for (int node = 0; node < index_->nodeCount(); ++node) {
        std::string& name = scopeNames_.emplace_back();
        for (const int scope : scopes.pathOf(node))
            name += scopes.scope(scope).isStack ? std::string() : std::string(scopes.scope(scope).name) + '.';
        if (isWeightedLayer(*index_, index_->node(node)))
            layers.push_back(node);
    }
    const std::optional<int> stack = mainStackOf(scopes, *index_, layers);
    if (!stack) {
        afterBlocks_ = layers.empty() ? 0 : layers.back();
        blockStarts_.assign(layers.begin(), layers.end() - (layers.empty() ? 0 : 1));
        return;
    }
    // Exporters move a block's constants and sizes far ahead, so only the nodes with weights tell where it is.
    std::map<int, int> starts;
    for (const Weight& weight : weights_) {
        for (const int user : weight.users) {
            const std::span<const int> path = scopes.pathOf(user);
            if (const auto found = std::ranges::find(path, *stack); path.end() - found > 1) {
                int& start = starts.try_emplace(found[1], user).first->second;
                start = std::min(start, user);
                afterBlocks_ = std::max(afterBlocks_, user + 1);
            }
        }
    }
    for (const auto& [block, start] : starts)
        blockStarts_.push_back(start);
    std::ranges::sort(blockStarts_);
}

TensorNames WeightChoice::all() const {
    TensorNames names;
    for (const Weight& weight : weights_)
        names.insert(weight.tensor->name);
    return names;
}

std::vector<size_t> WeightChoice::find(const std::string& pattern, const std::vector<Weight>& candidates) const {
    const std::string_view ofOperator = operatorPatternIn(pattern);
    for (const NamePattern::Start start : {NamePattern::Start::AtFirstScope, NamePattern::Start::AtAnyScope}) {
        const NamePattern matcher(ofOperator.empty() ? pattern : ofOperator, start);
        const auto namesNode = [&](int position) {
            const Node& node = index_->node(position);
            return ofOperator.empty() ? matcher.matches(node.label()) || matcher.matches(scopeNames_[position])
                                      : matcher.matches(node.opType);
        };
        std::vector<size_t> found;
        for (size_t i = 0; i < candidates.size(); ++i) {
            if ((ofOperator.empty() && matcher.matches(candidates[i].tensor->name)) ||
                std::ranges::any_of(candidates[i].users, namesNode))
                found.push_back(i);
        }
        if (!found.empty())
            return found;
    }
    return {};
}

std::vector<size_t> WeightChoice::findSome(const std::string& pattern, const std::vector<Weight>& candidates) const {
    if (std::vector<size_t> found = find(pattern, candidates); !found.empty())
        return found;
    std::vector<std::string> known;
    std::ranges::transform(candidates, std::back_inserter(known),
                           [](const Weight& weight) { return weight.tensor->name; });
    throw Error(Tr::tr("No weight or block matches '%1'. %2"), toSingleLine(pattern), nameHint(pattern, known));
}

TensorNames WeightChoice::matching(const std::vector<std::string>& patterns) const {
    TensorNames names;
    for (const std::string& pattern : patterns) {
        if (graph_->findInitializer(pattern)) {
            names.insert(pattern);
            continue;
        }
        for (const size_t found : findSome(pattern, weights_))
            names.insert(weights_[found].tensor->name);
    }
    for (const Weight& weight : weights_) {
        if (weight.tiedTo && names.contains(weight.tensor->name))
            names.insert(weight.tiedTo->name);
    }
    return names;
}

TensorNames WeightChoice::matchingIfAny(const std::string& pattern) const {
    return find(pattern, weights_).empty() ? TensorNames() : matching({pattern});
}

std::vector<int> WeightChoice::layersMatching(const std::vector<std::string>& patterns,
                                              const std::vector<int>& layers) const {
    std::vector<Weight> candidates;
    for (const int layer : layers) {
        const Node& node = index_->node(layer);
        candidates.push_back({initializerBehind(*index_, node.input(operatorOf(node).weightSlot())), {layer}});
    }
    std::set<int> chosen;
    for (const std::string& pattern : patterns) {
        for (const size_t found : findSome(pattern, candidates))
            chosen.insert(layers[found]);
    }
    return {chosen.begin(), chosen.end()};
}

TensorNames WeightChoice::ofLastBlocks(int count) const {
    count = std::min(count, blockCount());
    const int start = count <= 0 ? afterBlocks_ : blockStarts_[blockCount() - count];
    TensorNames names;
    // The copy of an embedding would bring the model's first layer along.
    for (const Weight& weight : weights_) {
        if (!weight.users.empty() && std::ranges::min(weight.users) >= start && !weight.tiedTo)
            names.insert(weight.tensor->name);
    }
    return names;
}

int64_t WeightChoice::parametersOf(const TensorNames& names) const {
    int64_t count = 0;
    for (const Weight& weight : weights_) {
        const bool isCountedAsOther =
            weight.tiedTo && names.contains(weight.tiedTo->name) && weight.tiedTo->name < weight.tensor->name;
        count += names.contains(weight.tensor->name) && !isCountedAsOther ? weight.tensor->count() : 0;
    }
    return count;
}

Model withOnlyTrainable(Model model, const TensorNames& names) {
    TensorNames turned;
    for (const TensorStatus& status : trainingCandidates(model)) {
        if (status.isTrainable() != names.contains(status.tensor->name))
            turned.insert(status.tensor->name);
    }
    Graph graph = *model.graph;
    for (TensorPtr& tensor : graph.initializers) {
        if (turned.contains(tensor->name))
            tensor = share(withTrainableChoice(*tensor, names.contains(tensor->name)));
    }
    model.graph = share(std::move(graph));
    return model;
}

} // namespace graft
