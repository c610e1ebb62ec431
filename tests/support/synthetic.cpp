#include "tests/support/synthetic.h"

#include <random>

namespace graft::test {
namespace {

class Sketch {
public:
    std::string add(const std::string& opType, std::vector<std::string> inputs, const std::string& scope = {},
                    std::vector<Attribute> attributes = {}) {
        const std::string number = std::to_string(graph_.nodes.size());
        graph_.nodes.push_back(share(Node{.opType = opType,
                                          .name = scope.empty() ? scope : scope + opType + '_' + number,
                                          .inputs = std::move(inputs),
                                          .outputs = {'v' + number},
                                          .attributes = std::move(attributes)}));
        return 'v' + number;
    }

    std::string weight(const std::string& name, const Sizes& dims, Blob bytes) {
        graph_.initializers.push_back(
            share(Tensor{name, DataType::Float32, dims, Tensor::Encoding::Raw, std::move(bytes)}));
        return name;
    }

    Model finish(const std::string& result) {
        const Type type = Type::tensorOfSizes(DataType::Float32, {1, 4});
        graph_.nodes.push_back(share(Node{.opType = "Identity", .inputs = {result}, .outputs = {"y"}}));
        graph_.name = "synthetic";
        graph_.inputs = {{"x", type}};
        graph_.outputs = {{"y", type}};
        return {.irVersion = 8, .opsets = {{"", 17}}, .graph = share(std::move(graph_))};
    }

private:
    Graph graph_;
};

} // namespace

Model chainModel(int length) {
    Sketch sketch;
    std::string value = "x";
    for (int i = 0; i < length; ++i)
        value = sketch.add("Relu", {value});
    return sketch.finish(value);
}

Model wideModel(int branches) {
    Sketch sketch;
    std::vector<std::string> ends;
    ends.reserve(branches);
    for (int i = 0; i < branches; ++i)
        ends.push_back(sketch.add("Tanh", {sketch.add(i % 3 == 0 ? "Sigmoid" : "Abs", {"x"})}));
    return sketch.finish(sketch.add("Sum", ends));
}

Model randomModel(int nodes, uint32_t seed) {
    constexpr auto unary = std::to_array<const char*>({"Relu", "Tanh", "Sigmoid", "Softsign", "Neg"});
    constexpr auto binary = std::to_array<const char*>({"Add", "Mul", "Sub", "Max"});
    std::mt19937 random(seed);
    Sketch sketch;
    std::vector<std::string> values{"x"};
    std::vector<std::string> unread;
    const auto pick = [&] {
        if (unread.size() > random() % 4) {
            const auto chosen = unread.begin() + static_cast<ptrdiff_t>(random() % unread.size());
            std::string value = *chosen;
            unread.erase(chosen);
            return value;
        }
        const size_t reach = random() % 100 == 0 ? values.size() : std::min<size_t>(values.size(), 8);
        return values[values.size() - 1 - random() % reach];
    };
    for (int i = 0; i < nodes; ++i) {
        const bool isUnary = random() % 2 == 0;
        const char* opType = isUnary ? unary.at(random() % unary.size()) : binary.at(random() % binary.size());
        values.push_back(isUnary ? sketch.add(opType, {pick()}) : sketch.add(opType, {pick(), pick()}));
        unread.push_back(values.back());
    }
    return sketch.finish(sketch.add("Sum", unread));
}

Model layeredModel(int layers, int64_t width, const std::function<Blob(int)>& weightAt) {
    const Blob shared(Array::ofFloats({4, width}, std::vector<float>(weightAt ? 0 : 4 * width, 0.25F)).bytes);
    Sketch sketch;
    const std::string mask = sketch.add("Sigmoid", {"x"}, "/model/mask/");
    std::string value = sketch.add("Tanh", {"x"}, "/model/embed/");
    for (int layer = 0; layer < layers; ++layer) {
        const std::string scope = "/model/layers." + std::to_string(layer) + '/';
        const std::string weight = sketch.weight("model.layers." + std::to_string(layer) + ".weight", {4, width},
                                                 weightAt ? weightAt(layer) : shared);
        const std::string gate = scope + "gate/";
        const std::string gated = sketch.add(
            "Mul",
            {sketch.add("Softmax", {sketch.add("Add", {value, mask}, gate)}, gate), sketch.add("Tanh", {value}, gate)},
            gate);
        const std::string mixed = sketch.add("Add", {value, gated}, scope);
        const std::string mlp = scope + "mlp/";
        const std::string wide = sketch.add("Relu", {sketch.add("MatMul", {mixed, weight}, mlp)}, mlp);
        const std::string narrow = sketch.add("Gemm", {wide, weight}, mlp, {Attribute::of("transB", int64_t{1})});
        value = sketch.add("Add", {mixed, sketch.add("Tanh", {narrow}, mlp)}, scope);
    }
    return sketch.finish(value);
}

Model withShuffledNodes(Model model, uint32_t seed) {
    Graph graph = *model.graph;
    std::ranges::shuffle(graph.nodes, std::mt19937(seed));
    model.graph = share(std::move(graph));
    return model;
}

} // namespace graft::test
