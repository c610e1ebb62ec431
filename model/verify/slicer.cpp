#include "model/verify/slicer.h"

#include "model/graph/prune.h"
#include "model/graph/traversal.h"
#include "model/ops/operators.h"
#include "model/verify/runtime_workarounds.h"

namespace graft {

Slicer::Slicer(const Model& model, const TypeTable& types)
    : model_(&model), types_(&types), index_(*model.graph), names_(model), order_(executionOrder(index_).nodes),
      turns_(order_.size()), origins_(index_.values().size(), Origin::Constants), isPortable_(index_.values().size()) {
    constexpr int64_t maxPortableConstant = 4096;
    for (const TensorPtr& tensor : model.graph->initializers)
        initializers_[tensor->name] = tensor;
    for (const GraphIndex::Value& value : index_.values()) {
        if (value.input != GraphIndex::none && !value.isStored())
            origins_[numberOf(value)] = Origin::Data;
    }
    for (int turn = 0; turn < std::ssize(order_); ++turn) {
        turns_[order_[turn]] = turn;
        const Node& node = index_.node(order_[turn]);
        Origin origin = isRandom(node) || hasSubgraphs(node) ? Origin::Data : Origin::Constants;
        for (const GraphIndex::Read& read : index_.readsOf(order_[turn]))
            origin = std::max(origin, origins_[read.value]);
        if (node.is("Shape") || node.is("Size"))
            origin = std::min(origin, Origin::Sizes);
        for (const std::string& output : node.outputs) {
            if (output.empty())
                continue;
            const Type& type = typeOf(output);
            const std::optional<Sizes> sizes = fixedSizes(type);
            const bool isSmallFloats = !node.is("Constant") && isFloat(type.element) && sizes &&
                                       elementCount(*sizes).value_or(INT64_MAX) <= maxPortableConstant;
            const int number = index_.numberOf(output);
            origins_[number] = origin;
            isPortable_[number] = givesTensor(node, output) && (origin != Origin::Constants || isSmallFloats);
        }
    }
}

bool Slicer::givesTensor(const Node& node, const std::string& output) const {
    if (const Type& type = typeOf(output); type.kind != Type::Kind::Unknown)
        return type.isTensor();
    const bool mayGiveContainer = hasSubgraphs(node) || node.is("Identity") || node.opType == "ZipMap" ||
                                  node.opType.find("Sequence") != std::string::npos ||
                                  node.opType.starts_with("Optional");
    return !mayGiveContainer;
}

int Slicer::turnOf(const GraphIndex::Value& value) const {
    return value.producer == GraphIndex::none ? -1 : turns_[value.producer];
}

bool Slicer::isSizeArithmetic(const GraphIndex::Value& value) const {
    return origins_[numberOf(value)] == Origin::Sizes && !isFloat(typeOf(value.name).element);
}

void Slicer::addSource(Graph& graph, const GraphIndex::Value& value) const {
    if (value.input != GraphIndex::none)
        graph.inputs.push_back(model_->graph->inputs[value.input]);
    if (value.initializer)
        graph.initializers.push_back(initializers_.at(value.name));
    if (value.sparseInitializer)
        graph.sparseInitializers.push_back(*value.sparseInitializer);
}

Slice Slicer::slice(const std::vector<std::string>& wanted, const GivenType& givenType) {
    // It keeps the graph's id, so that the types of its values can be looked up.
    Graph graph{.id = model_->graph->id, .name = "slice"};
    std::set<int> turns;
    std::vector<int> pending;
    std::unordered_set<std::string_view> reached;
    std::unordered_set<std::string_view> fed;
    const auto compute = [&](const GraphIndex::Value& value) {
        if (value.producer == GraphIndex::none) {
            if (reached.insert(value.name).second)
                addSource(graph, value);
        } else if (turns.insert(turnOf(value)).second) {
            pending.push_back(value.producer);
        }
    };
    for (const std::string& name : wanted)
        compute(*index_.find(name));
    while (!pending.empty()) {
        const int position = pending.back();
        pending.pop_back();
        for (const GraphIndex::Read& read : index_.readsOf(position)) {
            const GraphIndex::Value& value = index_.value(read.value);
            const std::string name(value.name);
            const std::optional<DataType> type = value.producer == GraphIndex::none ? std::nullopt : givenType(name);
            if (!type)
                compute(value);
            else if (fed.insert(value.name).second)
                graph.inputs.push_back({name, Type::tensor(*type, std::nullopt)});
        }
    }

    std::unordered_map<std::string, std::string> renamed;
    for (const int turn : turns) {
        Node node = index_.node(order_[turn]);
        node.name.clear(); // the runtime refuses repeated ones
        for (std::string& output : node.outputs) {
            // The runtime may have no inference for an operator of another domain.
            const DataType declared = node.isStandard() ? DataType::Undefined : typeOf(output).element;
            const bool isTensor = typeOf(output).isTensor();
            if (fed.contains(output)) {
                const std::string fresh = names_.fresh(output + "/computed");
                renamed[std::exchange(output, fresh)] = fresh;
            }
            if (isTensor && declared != DataType::Undefined)
                graph.valueInfo.push_back(share(ValueInfo{output, Type::tensor(declared, std::nullopt)}));
        }
        graph.nodes.push_back(share(std::move(node)));
    }

    Slice slice{{.irVersion = model_->irVersion, .opsets = model_->opsets, .functions = model_->functions}, {}};
    for (const std::string& name : wanted) {
        slice.results.push_back(renamed.contains(name) ? renamed.at(name) : name);
        const Tensor* stored = index_.find(name)->initializer;
        graph.outputs.push_back({slice.results.back(), stored ? stored->valueType() : Type()});
    }
    slice.model.graph = share(std::move(graph));
    slice.model.functions = calledFunctions(slice.model);
    slice.model = withPreciseKernels(slice.model);
    return slice;
}

std::unordered_map<std::string, int> Slicer::lastReads(const std::unordered_map<std::string, int>& due,
                                                       const ValueTest& isGiven) const {
    std::vector<int> runsUntil(order_.size(), -1);
    for (const auto& [name, turn] : due) {
        if (const int producer = index_.find(name)->producer; producer != GraphIndex::none)
            runsUntil[producer] = std::max(runsUntil[producer], turn);
    }
    std::unordered_map<std::string, int> reads;
    for (auto position = order_.rbegin(); position != order_.rend(); ++position) {
        if (runsUntil[*position] < 0)
            continue;
        for (const GraphIndex::Read& read : index_.readsOf(*position)) {
            const GraphIndex::Value& value = index_.value(read.value);
            if (value.producer == GraphIndex::none)
                continue;
            int& until = isGiven(value) ? reads[std::string(value.name)] : runsUntil[value.producer];
            until = std::max(until, runsUntil[*position]);
        }
    }
    return reads;
}

} // namespace graft
