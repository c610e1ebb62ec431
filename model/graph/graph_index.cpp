#include "model/graph/graph_index.h"

#include "model/graph/traversal.h"

#include <algorithm>
#include <array>
#include <bit>
#include <mutex>
#include <numeric>

namespace graft {

GraphIndex::GraphIndex(const Graph& graph) : graph_(&graph) {
    const size_t expected = graph.nodes.size() + graph.initializers.size() + graph.inputs.size() + 8;
    values_.reserve(expected);
    table_.assign(std::bit_ceil(2 * expected), none);
    for (size_t i = 0; i < graph.inputs.size(); ++i)
        values_[intern(graph.inputs[i].name)].input = static_cast<int>(i);
    for (const TensorPtr& tensor : graph.initializers)
        values_[intern(tensor->name)].initializer = tensor.get();
    for (const SparseTensor& tensor : graph.sparseInitializers)
        values_[intern(tensor.name())].sparseInitializer = &tensor;

    firstRead_.reserve(graph.nodes.size() + 1);
    for (int position = 0; position < nodeCount(); ++position) {
        const Node& current = node(position);
        firstRead_.push_back(reads_.size());
        const auto read = [&](std::string_view name, int slot) { reads_.push_back({intern(name), slot}); };
        for (size_t slot = 0; slot < current.inputs.size(); ++slot) {
            if (!current.inputs[slot].empty())
                read(current.inputs[slot], static_cast<int>(slot));
        }
        for (const std::string_view captured : capturedValues(current))
            read(captured, none);
        for (const std::string& output : current.outputs) {
            if (output.empty())
                continue;
            Value& made = values_[intern(output)];
            if (made.producer == none)
                made.producer = position;
        }
    }
    firstRead_.push_back(reads_.size());
    for (const ValueInfo& output : graph.outputs)
        values_[intern(output.name)].isOutput = true;
    listReaders();
}

void GraphIndex::listReaders() {
    std::vector<size_t> next(values_.size() + 1);
    for (const Read& read : reads_)
        ++next[read.value + 1];
    std::partial_sum(next.begin(), next.end(), next.begin());
    readers_.resize(reads_.size());
    for (size_t number = 0; number < values_.size(); ++number)
        values_[number].readers = std::span(readers_).subspan(next[number], next[number + 1] - next[number]);
    for (int position = 0; position < nodeCount(); ++position) {
        for (const Read& read : readsOf(position))
            readers_[next[read.value]++] = position;
    }
}

std::shared_ptr<const GraphIndex> sharedIndex(const GraphPtr& graph) {
    constexpr size_t minNodesWorthKeeping = 256;
    struct Entry {
        std::weak_ptr<const Graph> graph;
        std::shared_ptr<const GraphIndex> index;
    };
    static std::mutex mutex;
    static std::array<Entry, 3> recent;
    if (graph->nodes.size() < minNodesWorthKeeping)
        return std::make_shared<const GraphIndex>(*graph);
    const std::scoped_lock lock(mutex);
    auto* found = std::ranges::find(recent, graph, [](const Entry& entry) { return entry.graph.lock(); });
    if (found == recent.end())
        *--found = {graph, std::make_shared<const GraphIndex>(*graph)};
    std::rotate(recent.begin(), found, found + 1);
    return recent.front().index;
}

size_t GraphIndex::slotOf(std::string_view name) const {
    const size_t mask = table_.size() - 1;
    size_t slot = std::hash<std::string_view>()(name) & mask;
    while (table_[slot] != none && value(table_[slot]).name != name)
        slot = (slot + 1) & mask;
    return slot;
}

int GraphIndex::intern(std::string_view name) {
    if (4 * values_.size() >= 3 * table_.size()) {
        table_.assign(2 * table_.size(), none);
        for (size_t i = 0; i < values_.size(); ++i)
            table_[slotOf(values_[i].name)] = static_cast<int>(i);
    }
    int& number = table_[slotOf(name)];
    if (number == none) {
        number = static_cast<int>(values_.size());
        values_.push_back({name});
    }
    return number;
}

int GraphIndex::numberOf(std::string_view name) const {
    return table_[slotOf(name)];
}

const GraphIndex::Value* GraphIndex::find(std::string_view name) const {
    const int number = numberOf(name);
    return number == none ? nullptr : &value(number);
}

const Node* GraphIndex::producerOf(std::string_view name) const {
    const Value* found = find(name);
    return found && found->producer != none ? &node(found->producer) : nullptr;
}

std::span<const GraphIndex::Read> GraphIndex::readsOf(int position) const {
    return std::span(reads_).subspan(firstRead_[position], firstRead_[position + 1] - firstRead_[position]);
}

std::vector<bool> GraphIndex::ancestorsOf(const std::vector<std::string_view>& names) const {
    std::vector<bool> needed(graph_->nodes.size());
    std::vector<int> pending;
    const auto need = [&](const Value* wanted) {
        if (wanted && wanted->producer != none && !needed[wanted->producer]) {
            needed[wanted->producer] = true;
            pending.push_back(wanted->producer);
        }
    };
    for (const std::string_view name : names)
        need(find(name));
    while (!pending.empty()) {
        const int position = pending.back();
        pending.pop_back();
        for (const Read& read : readsOf(position))
            need(&value(read.value));
    }
    return needed;
}

ExecutionOrder executionOrder(const GraphIndex& index) {
    enum class State : uint8_t { New, Open, Done };
    struct Visit {
        int node;
        size_t nextRead;
    };
    ExecutionOrder order;
    std::vector<State> states(index.nodeCount(), State::New);
    std::vector<Visit> stack;
    for (int start = 0; start < index.nodeCount(); ++start) {
        if (states[start] != State::New)
            continue;
        states[start] = State::Open;
        stack.push_back({start, 0});
        while (!stack.empty()) {
            Visit& visit = stack.back();
            const auto reads = index.readsOf(visit.node);
            if (visit.nextRead == reads.size()) {
                states[visit.node] = State::Done;
                order.nodes.push_back(visit.node);
                stack.pop_back();
                continue;
            }
            const int producer = index.value(reads[visit.nextRead++].value).producer;
            if (producer == GraphIndex::none || states[producer] == State::Done)
                continue;
            if (states[producer] == State::New) {
                states[producer] = State::Open;
                stack.push_back({producer, 0});
            } else if (order.cycleNodes.empty() || order.cycleNodes.back() != producer) {
                order.cycleNodes.push_back(producer);
            }
        }
    }
    return order;
}

Model withSortedNodes(const Model& model) {
    return mapGraphs(model, [](const GraphPtr& graph, const GraphSite&) {
        const std::vector<int> order = executionOrder(*sharedIndex(graph)).nodes;
        if (std::ranges::is_sorted(order))
            return graph;
        Graph sorted = *graph;
        for (size_t i = 0; i < order.size(); ++i)
            sorted.nodes[i] = graph->nodes[order[i]];
        return share(std::move(sorted));
    });
}

} // namespace graft
