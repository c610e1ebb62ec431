#include "tests/model/gradient_case.h"

#include "model/graph/builder.h"

namespace graft::test {

GradientCase::GradientCase(std::string opType, uint64_t seed, DataType type)
    : random_(seed, opType), type_(type), isExact_(type == DataType::Float64), node_{.opType = std::move(opType)} {}

int64_t GradientCase::between(int64_t min, int64_t max) {
    return min + static_cast<int64_t>(random_.below(max - min + 1));
}

Sizes GradientCase::list(int64_t count, int64_t min, int64_t max) {
    Sizes numbers(count);
    std::ranges::generate(numbers, [&] { return between(min, max); });
    return numbers;
}

Sizes GradientCase::shape(int64_t minRank, int64_t maxRank) {
    return list(between(minRank, maxRank), 1, 4);
}

Sizes GradientCase::anyShape(int64_t minRank, int64_t maxRank) {
    Sizes sizes = shape(minRank, maxRank);
    // Before opset 14 no Reshape can give an empty tensor any shape.
    if (opset_ >= 14 && !sizes.empty() && chance(0.08))
        sizes[between(0, std::ssize(sizes) - 1)] = 0;
    return sizes;
}

Sizes GradientCase::narrowed(Sizes sizes) {
    if (chance())
        sizes.erase(sizes.begin(), sizes.begin() + between(0, std::ssize(sizes)));
    for (int64_t& size : sizes)
        size = chance(0.3) ? 1 : size;
    return sizes;
}

Sizes GradientCase::permutation(int64_t count) {
    Sizes order = axisRange(0, count);
    for (int64_t i = count - 1; i > 0; --i)
        std::swap(order[i], order[between(0, i)]);
    return order;
}

int64_t GradientCase::spelled(int64_t axis, int64_t rank) {
    return opset_ >= 11 && chance() ? axis - rank : axis;
}

Sizes GradientCase::spelled(Sizes axes, int64_t rank) {
    for (int64_t& axis : axes)
        axis = spelled(axis, rank);
    return axes;
}

Sizes GradientCase::someAxes(int64_t rank) {
    Sizes axes = permutation(rank);
    axes.resize(between(1, rank));
    return axes;
}

void GradientCase::chooseOpset(int64_t min, int64_t max) {
    opset_ = between(min, max);
}

Shape GradientCase::declared(const Sizes& sizes) {
    const bool isFixed = chance(0.4);
    Shape shape;
    shape.reserve(sizes.size());
    for (const int64_t size : sizes) {
        const Dim shared = Dim::named("size" + std::to_string(size));
        const Dim own = Dim::named("own" + std::to_string(inputs_.size()) + '_' + std::to_string(shape.size()));
        shape.push_back(isFixed ? Dim::of(size) : oneOf<Dim>({Dim::of(size), shared, own, Dim()}));
    }
    return shape;
}

GradientCase::Value GradientCase::add(Array array, bool isInput) {
    const Value name = 'v' + std::to_string(graph_.inputs.size() + graph_.initializers.size());
    if (!isInput) {
        graph_.initializers.push_back(share(Tensor::fromArray(name, std::move(array))));
        return name;
    }
    graph_.inputs.push_back({name, Type::tensorOfSizes(array.type, array.dims)});
    inputs_.push_back({name, {.array = std::move(array)}});
    return name;
}

GradientCase::Value GradientCase::variable(const Sizes& sizes, double min, double max) {
    // Steps that float16 holds exactly, and that differ as far as possible, so that ties are rare.
    constexpr double stepsInOne = 256;
    constexpr int attempts = 8;
    std::vector<double> numbers(elementCount(sizes).value_or(0));
    for (double& number : numbers) {
        int64_t step = 0;
        for (int attempt = 0; attempt < attempts; ++attempt) {
            step = between(std::llround(min * stepsInOne), std::llround(max * stepsInOne));
            if (usedSteps_.insert(step).second)
                break;
        }
        number = static_cast<double>(step) / stepsInOne;
    }
    const bool isInput = chance(0.75);
    Value name = add(Array::ofNumbers(type_, sizes, numbers), isInput);
    if (isInput)
        graph_.inputs.back().type.shape = declared(sizes);
    variables_.push_back(name);
    if (chance(0.7))
        return name;
    // A computed value, which a runtime may keep more exactly than its type can.
    const Value factor = add(Array::ofNumbers(type_, {}, {1023.0 / 1024}), false);
    graph_.nodes.push_back(share(Node{.opType = "Mul", .inputs = {name, factor}, .outputs = {name + "_scaled"}}));
    return name + "_scaled";
}

GradientCase::Value GradientCase::given(Array array) {
    return add(std::move(array), chance(0.2));
}

GradientCase::Value GradientCase::indices(const Sizes& sizes, int64_t length) {
    const Sizes numbers = list(elementCount(sizes).value_or(0), opset_ >= 11 ? -length : 0, length - 1);
    const DataType type = chance(0.3) ? DataType::Int32 : DataType::Int64;
    return given(Array::ofNumbers(type, sizes, {numbers.begin(), numbers.end()}));
}

GradientCase::Value GradientCase::truths(const Sizes& sizes) {
    const Sizes numbers = list(elementCount(sizes).value_or(0), 0, 1);
    return given(Array::ofNumbers(DataType::Bool, sizes, {numbers.begin(), numbers.end()}));
}

GradientCase::Value GradientCase::integersSince(int64_t since, const char* attribute, const Sizes& numbers) {
    if (opset_ >= since)
        return integers(numbers);
    set(attribute, numbers);
    return {};
}

bool GradientCase::maybeSet(const char* attribute, Attribute::Value value, int64_t since) {
    const bool sets = opset_ >= since && chance();
    if (sets)
        set(attribute, std::move(value));
    return sets;
}

void GradientCase::finish(std::vector<Value> inputs, size_t outputs) {
    while (inputs.back().empty())
        inputs.pop_back();
    node_.inputs = std::move(inputs);
    node_.outputs.resize(outputs);
    for (size_t slot = 0; slot < outputs; ++slot)
        node_.outputs[slot] = 'y' + std::to_string(slot);
}

Model GradientCase::model(bool weightsAreInputs) const {
    Graph graph = graph_;
    graph.nodes.push_back(share(node_));
    graph.outputs.resize(std::min(node_.outputs.size(), usedOutputs_));
    for (size_t slot = 0; slot < graph.outputs.size(); ++slot)
        graph.outputs[slot].name = node_.outputs[slot];
    std::erase_if(graph.initializers, [&](const TensorPtr& tensor) {
        const bool moves = weightsAreInputs && std::ranges::count(variables_, tensor->name) > 0;
        if (moves)
            graph.inputs.push_back({tensor->name, tensor->valueType()});
        return moves;
    });
    Opsets opsets{{"", opset_}};
    if (!node_.isStandard())
        opsets.push_back({node_.domain, 1});
    return {.irVersion = 10, .opsets = std::move(opsets), .graph = share(std::move(graph))};
}

NamedValues GradientCase::inputs(bool weightsAreInputs) const {
    NamedValues values = inputs_;
    for (const std::string& name : variables_) {
        if (const TensorPtr weight = graph_.findInitializer(name); weight && weightsAreInputs)
            values.push_back({name, {.array = weight->toArray()}});
    }
    return values;
}

} // namespace graft::test
