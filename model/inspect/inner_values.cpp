#include "model/inspect/inner_values.h"

#include "model/graph/array_edit.h"
#include "model/graph/builder.h"
#include "model/graph/stored_values.h"
#include "model/graph/traversal.h"

namespace graft {
namespace {

/// One vector for each element type of the tap, by its name in some graph.
using Streams = std::vector<std::string>;

class StreamLayer {
public:
    StreamLayer(Model& model, GraphId target, std::vector<std::string> names, std::vector<DataType> types)
        : model_(model), pool_(model), target_(target), names_(std::move(names)), types_(std::move(types)) {}

    /// Empty if the target is not reached from the graph, which is then left as it is.
    Streams tap(Graph& graph, int64_t opset) {
        Builder builder(pool_, opset, "probe/");
        std::vector<Streams> parts;
        if (graph.id == target_)
            parts.push_back(startStreams(builder));
        for (NodePtr& node : graph.nodes) {
            Node copy = *node;
            Streams streams = hasSubgraphs(copy) ? tapSubgraphs(copy, builder) : tapCall(copy);
            if (streams.empty())
                continue;
            node = share(std::move(copy));
            parts.push_back(std::move(streams));
        }
        Streams joined;
        for (size_t i = 0; !parts.empty() && i < types_.size(); ++i) {
            std::vector<std::string> pieces;
            pieces.reserve(parts.size());
            for (const Streams& part : parts)
                pieces.push_back(part[i]);
            joined.push_back(builder.concat(pieces, 0));
        }
        append(graph, builder);
        return joined;
    }

private:
    static void append(Graph& graph, Builder& builder) {
        std::ranges::move(builder.takeNodes(), std::back_inserter(graph.nodes));
    }

    static std::string flat(Builder& builder, const std::string& value) {
        return builder.op("Reshape", {value, builder.integers({-1})});
    }

    ValueInfo declared(const std::string& name, size_t stream) const {
        return {name, Type::tensor(types_[stream], Shape(1))};
    }

    Streams startStreams(Builder& builder) const {
        Streams streams;
        for (const std::string& name : names_) {
            const std::string sizes = builder.op("Shape", {name});
            streams.push_back(flat(builder, name));
            streams.push_back(builder.concat({builder.op("Shape", {sizes}), sizes}, 0));
        }
        return streams;
    }

    Streams newOutputs(Node& node, size_t position) {
        Streams streams(types_.size());
        std::ranges::generate(streams, [this] { return pool_.fresh("probe/stream"); });
        node.outputs.resize(std::max(node.outputs.size(), position));
        node.outputs.insert(node.outputs.begin() + static_cast<ptrdiff_t>(position), streams.begin(), streams.end());
        return streams;
    }

    Streams tapCall(Node& node) {
        const auto function =
            std::ranges::find_if(model_.functions, [&](const Function& other) { return other.isCalledBy(node); });
        if (function == model_.functions.end())
            return {};
        const GraphId id = function->body->id;
        if (firstStreamOf_.try_emplace(id).second) {
            Graph body = *function->body;
            const Streams streams = tap(body, opsetVersion(function->opsets));
            if (!streams.empty())
                firstStreamOf_[id] = body.outputs.size();
            for (const std::string& stream : streams)
                body.outputs.push_back({stream});
            function->body = share(std::move(body));
        }
        const std::optional<size_t> first = firstStreamOf_[id];
        return first ? newOutputs(node, *first) : Streams();
    }

    Streams tapSubgraphs(Node& node, Builder& outer) {
        std::vector<std::tuple<Attribute*, Graph, Streams>> bodies;
        bool isReached = false;
        for (Attribute& attribute : node.attributes) {
            if (const GraphPtr* body = std::get_if<GraphPtr>(&attribute.value)) {
                auto& [owner, graph, streams] = bodies.emplace_back(&attribute, **body, Streams());
                streams = tap(graph, outer.opset());
                isReached = isReached || !streams.empty();
            }
        }
        if (!isReached)
            return {};
        if (!node.is("If") && !node.is("Loop") && !(node.is("Scan") && outer.opset() > 8))
            throw Error(Tr::tr("Graft cannot look at values inside a %1 node."), toSingleLine(node.opType));
        const size_t position =
            node.is("Loop") ? std::max<size_t>(node.inputs.size(), 2) - 2 : std::get<1>(bodies[0]).outputs.size();
        for (auto& [attribute, graph, streams] : bodies) {
            if (node.is("Loop"))
                carryThroughLoop(node, graph, streams, position, outer.opset());
            else
                giveOut(graph, streams, outer.opset());
            attribute->value = share(std::move(graph));
        }
        Streams streams = newOutputs(node, position);
        if (node.is("Scan")) {
            for (Attribute& attribute : node.attributes) {
                if (auto* list = std::get_if<std::vector<int64_t>>(&attribute.value);
                    list && attribute.name.starts_with("scan_output_"))
                    list->resize(list->size() + streams.size());
            }
            for (std::string& stream : streams)
                stream = flat(outer, stream);
        }
        return streams;
    }

    /// A branch without the target gives empty streams.
    void giveOut(Graph& body, const Streams& streams, int64_t opset) {
        Builder builder(pool_, opset, "probe/");
        for (size_t i = 0; i < types_.size(); ++i)
            body.outputs.push_back(declared(streams.empty() ? builder.constant(zeros(types_[i], {0})) : streams[i], i));
        append(body, builder);
    }

    /// Unlike a Loop's scan outputs, its carried values may grow.
    void carryThroughLoop(Node& loop, Graph& body, const Streams& streams, size_t carried, int64_t opset) {
        if (body.outputs.size() <= carried)
            throw Error(Tr::tr("The body of '%1' has too few outputs."), toSingleLine(loop.label()));
        Builder builder(pool_, opset, "probe/");
        loop.inputs.resize(carried + 2);
        for (size_t i = 0; i < types_.size(); ++i) {
            body.inputs.push_back(declared(pool_.fresh("probe/so_far"), i));
            body.outputs.insert(body.outputs.begin() + static_cast<ptrdiff_t>(1 + carried + i),
                                declared(builder.concat({body.inputs.back().name, streams[i]}, 0), i));
            loop.inputs.push_back(pool_.fresh("probe/start"));
            starts_[loop.inputs.back()] = types_[i];
        }
        append(body, builder);
    }

public:
    /// Defines the empty streams that Loops start from, each in its Loop's graph.
    Model withStartsDefined(const Model& model) const {
        return mapGraphs(model, [this](const GraphPtr& original, const GraphSite&) {
            Graph graph = *original;
            for (const NodePtr& node : original->nodes) {
                for (const std::string& input : node->inputs) {
                    if (const auto start = starts_.find(input); start != starts_.end())
                        graph.nodes.insert(
                            graph.nodes.begin(),
                            share(Node{.opType = "Constant",
                                       .outputs = {input},
                                       .attributes = {Attribute::of(
                                           "value", share(Tensor::fromArray({}, zeros(start->second, {0}))))}}));
                }
            }
            return share(std::move(graph));
        });
    }

private:
    Model& model_;
    NamePool pool_;
    GraphId target_;
    std::vector<std::string> names_;
    std::vector<DataType> types_;
    /// By a function's body: the position of its streams among its outputs, if it has any.
    std::map<GraphId, std::optional<size_t>> firstStreamOf_;
    std::map<std::string, DataType> starts_;
};

RunValue unpackStream(const Array& elements, const Array& shapes) {
    RunValue times{RunValue::Kind::Sequence};
    const size_t width = bitWidth(elements.type) / 8;
    for (size_t at = 0, first = 0; at < shapes.size();) {
        Array array{elements.type, Sizes(shapes.integerAt(at++))};
        for (int64_t& size : array.dims)
            size = shapes.integerAt(at++);
        const auto count = static_cast<size_t>(elementCount(array.dims).value_or(0));
        array.bytes = elements.bytes.substr(first * width, count * width);
        for (size_t i = 0; width == 0 && i < count; ++i)
            array.strings.push_back(elements.strings.at(first + i));
        first += count;
        times.items.push_back({.array = std::move(array)});
    }
    if (times.items.size() > 1)
        return times;
    return times.items.empty() ? RunValue{RunValue::Kind::Nothing} : std::move(times.items.front());
}

} // namespace

InnerValues::InnerValues(const Model& model, const TypeTable& types, GraphId graph,
                         const std::vector<std::string>& names)
    : model_(model) {
    std::vector<DataType> streamTypes;
    for (const std::string& name : names) {
        const Type& type = types.typeOf(graph, name);
        if (!type.isTensor() || (bitWidth(type.element) < 8 && type.element != DataType::String))
            continue;
        names_.push_back(name);
        streamTypes.insert(streamTypes.end(), {type.element, DataType::Int64});
    }
    if (names_.empty())
        throw Error(Tr::tr("Inside a subgraph or a function, Graft can only show tensors whose type is known."));
    StreamLayer layer(model_, graph, names_, std::move(streamTypes));
    Graph main = *model.graph;
    carriers_ = layer.tap(main, opsetVersion(model.opsets));
    if (carriers_.empty())
        throw Error(Tr::tr("Nothing calls this function."));
    model_.graph = share(std::move(main));
    model_ = layer.withStartsDefined(model_);
}

NamedValues InnerValues::unpack(const NamedValues& carried) const {
    NamedValues values;
    for (size_t i = 0; i < names_.size(); ++i)
        values.push_back({names_[i], unpackStream(carried.at(2 * i).value.array, carried.at(2 * i + 1).value.array)});
    return values;
}

} // namespace graft
