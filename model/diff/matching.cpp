#include "model/diff/matching.h"

#include <set>

namespace graft {
namespace {

class Matcher {
    static constexpr int none = GraphIndex::none;

public:
    Matcher(const GraphIndex& before, const GraphIndex& after, Fingerprints& fingerprints)
        : a_(before), b_(after), fingerprints_(fingerprints), order_(executionOrder(before).nodes),
          matching_{std::vector(before.nodeCount(), none), std::vector(before.values().size(), none)},
          isNodeTaken_(after.nodeCount()), isValueTaken_(after.values().size()) {}

    Matching run(const std::map<std::string, std::string>& outer) {
        for (size_t number = 0; number < a_.values().size(); ++number) {
            const std::string name(a_.values()[number].name);
            if (!a_.values()[number].isDefined())
                pairValues(static_cast<int>(number), b_.numberOf(outer.contains(name) ? outer.at(name) : name));
        }
        pairInterface(a_.graph().requiredInputs(), b_.graph().requiredInputs());
        pairByKey([](const Node& node) { return std::to_string(static_cast<uint64_t>(node.id)); });
        for (const MatchCriterion likeness : {MatchCriterion::Exact, MatchCriterion::Wiring})
            pairForward(likeness);
        // From the outputs back, and from what the names tell onward in both directions.
        for (const ValueInfo& output : a_.graph().outputs)
            pairProducers(a_.numberOf(output.name),
                          b_.graph().findOutput(output.name) ? b_.numberOf(output.name) : none);
        for (size_t i = 0; i < std::min(a_.graph().outputs.size(), b_.graph().outputs.size()); ++i)
            pairProducers(a_.numberOf(a_.graph().outputs[i].name), b_.numberOf(b_.graph().outputs[i].name));
        spread();
        pairByKey([](const Node& node) {
            return node.is("Constant") ? std::string() : node.opType + '\0' + node.firstOutput();
        });
        pairByKey([](const Node& node) {
            return node.name.empty() || node.is("Constant") ? std::string() : node.opType + '\0' + node.name;
        });
        spread();
        pairForward(MatchCriterion::Weights);
        spread();
        pairByKey([](const Node& node) { return node.is("Constant") ? attributeKeyOf(node) : std::string(); });
        pairWeights();
        return std::move(matching_);
    }

private:
    /// What two nodes must share, besides their operator.
    enum class MatchCriterion { Exact, Wiring, Weights };

    static bool isConstant(const GraphIndex& index, const GraphIndex::Value& value) {
        return value.isStored() || (value.producer != none && index.node(value.producer).is("Constant"));
    }

    bool pairValues(int a, int b) {
        if (a == none || b == none || matching_.values[a] != none || isValueTaken_[b])
            return false;
        matching_.values[a] = b;
        isValueTaken_[b] = true;
        return true;
    }

    bool pairNodes(int a, int b) {
        if (a == none || b == none || matching_.nodes[a] != none || isNodeTaken_[b])
            return false;
        matching_.nodes[a] = b;
        isNodeTaken_[b] = true;
        ++pairs_;
        for (size_t slot = 0; slot < a_.node(a).outputs.size(); ++slot)
            pairValues(a_.numberOf(a_.node(a).output(slot)), b_.numberOf(b_.node(b).output(slot)));
        return true;
    }

    void pairInterface(const std::vector<ValueInfo>& old, const std::vector<ValueInfo>& now) {
        for (const ValueInfo& input : old)
            pairValues(a_.numberOf(input.name),
                       std::ranges::count(now, input.name, &ValueInfo::name) > 0 ? b_.numberOf(input.name) : none);
        for (size_t i = 0; i < std::min(old.size(), now.size()); ++i)
            pairValues(a_.numberOf(old[i].name), b_.numberOf(now[i].name));
    }

    /// An empty key matches nothing.
    void pairByKey(const std::function<std::string(const Node&)>& keyOf) {
        std::unordered_map<std::string, std::vector<int>> free;
        for (int position = b_.nodeCount(); position-- > 0;) {
            if (!isNodeTaken_[position])
                free[keyOf(b_.node(position))].push_back(position);
        }
        free.erase(std::string());
        for (const int position : order_) {
            const auto found = matching_.nodes[position] == none ? free.find(keyOf(a_.node(position))) : free.end();
            if (found != free.end() && !found->second.empty() && pairNodes(position, found->second.back()))
                found->second.pop_back();
        }
    }

    /// With the values in the new graph's numbers. Empty if it says nothing.
    std::string keyOf(const GraphIndex& index, int position, MatchCriterion likeness) {
        const Node& node = index.node(position);
        std::string key = node.domain + '.' + node.opType +
                          (likeness == MatchCriterion::Exact ? attributeKeyOf(node) : std::string());
        bool isAnchored = false;
        for (const GraphIndex::Read& read : index.readsOf(position)) {
            const GraphIndex::Value& value = index.value(read.value);
            const int number = &index == &a_ ? matching_.values[read.value] : read.value;
            if (read.slot == none)
                continue;
            if (!isConstant(index, value)) {
                if (likeness != MatchCriterion::Weights && number == none)
                    return {};
                key += likeness == MatchCriterion::Weights ? std::string(",") : ',' + std::to_string(number);
                isAnchored = isAnchored || likeness != MatchCriterion::Weights;
            } else if (likeness == MatchCriterion::Wiring) {
                key += ",constant";
            } else {
                key += ',' + (value.initializer
                                  ? fingerprints_.of(*value.initializer)
                                  : (value.isStored() ? std::string() : attributeKeyOf(index.node(value.producer))));
                isAnchored = isAnchored || likeness == MatchCriterion::Exact ||
                             (value.initializer && value.initializer->count() > 1);
            }
        }
        return isAnchored ? key : std::string();
    }

    /// For each node, a hash of all that leads to it and follows from it, without any names.
    std::vector<size_t> surroundingsIn(const GraphIndex& index) {
        const std::vector<int> order = executionOrder(index).nodes;
        std::vector<size_t> hashes(order.size());
        for (const int position : order) {
            size_t& hash = hashes[position] =
                std::hash<std::string>()(index.node(position).opType + attributeKeyOf(index.node(position)));
            for (const GraphIndex::Read& read : index.readsOf(position)) {
                const GraphIndex::Value& value = index.value(read.value);
                hash = qHashMulti(hash, value.producer != none
                                            ? hashes[value.producer]
                                            : std::hash<std::string>()(value.initializer
                                                                           ? fingerprints_.of(*value.initializer)
                                                                           : std::to_string(value.input)));
            }
        }
        for (size_t i = 0; i < index.graph().outputs.size(); ++i) {
            if (const int producer = index.find(index.graph().outputs[i].name)->producer; producer != none)
                hashes[producer] += i + 1;
        }
        for (auto position = order.rbegin(); position != order.rend(); ++position) {
            for (const GraphIndex::Read& read : index.readsOf(*position)) {
                if (const int producer = index.value(read.value).producer; producer != none)
                    hashes[producer] += qHashMulti(1, hashes[*position], read.slot);
            }
        }
        return hashes;
    }

    /// Of nodes that do the same with the same inputs: by what follows, or else by the name.
    int closestTwin(int position, const std::deque<int>& twins) {
        if (surroundings_.first.empty())
            surroundings_ = {surroundingsIn(a_), surroundingsIn(b_)};
        int namesake = none;
        for (const int twin : twins) {
            if (!isNodeTaken_[twin] && surroundings_.second[twin] == surroundings_.first[position])
                return twin;
            namesake = b_.node(twin).firstOutput() == a_.node(position).firstOutput() ? twin : namesake;
        }
        return namesake;
    }

    void pairForward(MatchCriterion loosest) {
        std::map<MatchCriterion, std::unordered_map<std::string, std::deque<int>>> free;
        for (const MatchCriterion likeness : std::set{MatchCriterion::Exact, loosest}) {
            for (int position = 0; position < b_.nodeCount(); ++position) {
                if (!isNodeTaken_[position])
                    free[likeness][keyOf(b_, position, likeness)].push_back(position);
            }
            free[likeness].erase(std::string());
        }
        for (const int position : order_) {
            for (auto& [likeness, byKey] : free) {
                const auto found =
                    matching_.nodes[position] == none ? byKey.find(keyOf(a_, position, likeness)) : byKey.end();
                if (found == byKey.end())
                    continue;
                std::deque<int>& candidates = found->second;
                if (candidates.size() > 1)
                    pairNodes(position, closestTwin(position, candidates));
                for (; !candidates.empty() && matching_.nodes[position] == none; candidates.pop_front())
                    pairNodes(position, candidates.front());
            }
        }
    }

    void pairProducers(int a, int b) {
        if (a == none || b == none)
            return;
        const GraphIndex::Value& old = a_.value(a);
        const GraphIndex::Value& now = b_.value(b);
        if (old.isStored() && now.isStored() && !b_.find(old.name))
            pairValues(a, b);
        else if (old.producer != none && now.producer != none &&
                 a_.node(old.producer).opType == b_.node(now.producer).opType)
            pairNodes(old.producer, now.producer);
    }

    void spread() {
        constexpr int maxRounds = 16;
        for (int round = 0, before = -1; round < maxRounds && std::exchange(before, pairs_) != pairs_; ++round) {
            for (auto position = order_.rbegin(); position != order_.rend(); ++position) {
                const int twin = matching_.nodes[*position];
                for (size_t slot = 0; twin != none && slot < a_.node(*position).inputs.size(); ++slot)
                    pairProducers(a_.numberOf(a_.node(*position).input(slot)), b_.numberOf(b_.node(twin).input(slot)));
            }
            pairForward(MatchCriterion::Wiring);
        }
    }

    void pairWeights() {
        std::unordered_multimap<std::string, int> free;
        for (size_t number = 0; number < a_.values().size(); ++number) {
            if (const GraphIndex::Value* now = b_.find(a_.values()[number].name);
                now && now->isStored() && a_.values()[number].isStored())
                pairValues(static_cast<int>(number), b_.numberOf(now->name));
        }
        for (const TensorPtr& tensor : b_.graph().initializers) {
            if (!isValueTaken_[b_.numberOf(tensor->name)])
                free.emplace(fingerprints_.of(*tensor), b_.numberOf(tensor->name));
        }
        for (const TensorPtr& tensor : a_.graph().initializers) {
            const int number = a_.numberOf(tensor->name);
            if (const auto found = matching_.values[number] == none ? free.find(fingerprints_.of(*tensor)) : free.end();
                found != free.end() && pairValues(number, found->second))
                free.erase(found);
        }
    }

    const GraphIndex& a_;
    const GraphIndex& b_;
    Fingerprints& fingerprints_;
    std::vector<int> order_;
    Matching matching_;
    std::vector<bool> isNodeTaken_;
    std::vector<bool> isValueTaken_;
    std::pair<std::vector<size_t>, std::vector<size_t>> surroundings_;
    int pairs_ = 0;
};

} // namespace

const std::string& Fingerprints::of(const Tensor& tensor) {
    task_->throwIfCancelled();
    std::string& known = known_[&tensor];
    if (known.empty())
        known = tensor.fingerprint();
    return known;
}

Matching matchGraphs(const GraphIndex& before, const GraphIndex& after, const std::map<std::string, std::string>& outer,
                     Fingerprints& fingerprints) {
    return Matcher(before, after, fingerprints).run(outer);
}

} // namespace graft
