#include "tests/support/rewriting.h"

#include "model/base/random.h"
#include "model/graph/builder.h"
#include "tests/support/oracle.h"

namespace graft::test {

AppliedStep verified(const Model& model, const QString& pass, const QString& options) {
    AppliedStep step = applyStep(model, stepOf(pass, options), Verification::On, job());
    if (step.verdict.kind != Verdict::Kind::Same && step.verdict.kind != Verdict::Kind::Approximate)
        throw Error(pass + ": " + step.verdict.text + step.notes.join(u' '));
    if (const QString fault = fullCheckOf(*step.model); !fault.isEmpty())
        throw Error(pass + ": " + fault);
    return step;
}

QString operatorsOf(const Model& model) {
    QStringList names;
    for (const NodePtr& node : model.graph->nodes)
        names << toQString(node->opType);
    return names.join(u' ');
}

Model randomRewritableModel(uint64_t seed, int opset) {
    using Value = Builder::Value;
    constexpr DataType real = DataType::Float32;
    Model model = modelOf("g (float[N,2,4] x) => () {}", opset);
    NamePool names(model);
    Builder b(names, opset, {});
    Random random(seed, "graph");
    const auto weight = [&](const Sizes& sizes, double offset = 0) {
        std::vector<double> numbers(elementCount(sizes).value_or(0));
        std::ranges::generate(numbers, [&] { return offset + random.uniform() - 0.5; });
        return b.constant(Array::ofNumbers(real, sizes, numbers));
    };
    const auto conv = [&](const Value& x, int64_t pad) {
        return b.op("Conv", {x, weight({2, 2, 3})}, {Attribute::of("pads", Sizes{pad, pad})});
    };
    const auto padded = [&](const Value& x) { return b.op("Pad", {x, b.integers({0, 0, 1, 0, 0, 1})}); };
    // Each gives the shape of x back.
    const std::vector<std::function<Value(const Value&, const Value&)>> makers{
        [&](auto& x, auto&) { return b.op("Identity", {x}); },
        [&](auto& x, auto&) { return b.op("Tanh", {x}); },
        [&](auto& x, auto& y) { return b.add(x, y); },
        [&](auto& x, auto& y) { return b.sub(x, y); },
        [&](auto& x, auto&) { return conv(x, 1); },
        [&](auto& x, auto&) { return conv(padded(x), 0); },
        [&](auto& x, auto&) { return b.op("MaxPool", {padded(x)}, {Attribute::of("kernel_shape", Sizes{3})}); },
        [&](auto& x, auto&) {
            return b.op("BatchNormalization", {x, weight({2}), weight({2}), weight({2}), weight({2}, 1)});
        },
        [&](auto& x, auto&) { return b.mul(weight({2, 1}), x); },
        [&](auto& x, auto&) { return b.add(x, b.op("Exp", {weight({4})})); },
        [&](auto& x, auto&) { return b.mul(x, b.scalar(1, real)); },
        [&](auto& x, auto&) { return b.cast(b.cast(x, real, DataType::Float64), DataType::Float64, real); },
        [&](auto& x, auto&) { return b.transpose(b.transpose(b.transpose(x, {1, 2, 0}), {0, 2, 1}), {1, 0, 2}); },
        [&](auto& x, auto& y) { return b.op("Reshape", {b.transpose(x, {0, 2, 1}), b.op("Shape", {y})}); },
        [&](auto& x, auto&) {
            return b.reshape(b.add(b.op("MatMul", {b.flatten(x, 1), weight({8, 8})}), weight({8})), {0, 2, 4});
        },
        [&](auto& x, auto& y) { return b.slice(b.slice(b.concat({x, y}, 2), 2, 1, 7), 2, 2, 99); },
        [&](auto& x, auto& y) { return b.op("Expand", {b.reduce("ReduceL2", x, {1}, true), b.op("Shape", {y})}); },
        [&](auto& x, auto&) { return b.op("Softmax", {x}, {Attribute::of("axis", int64_t{1})}); },
        [&](auto& x, auto&) { return b.div(x, b.cast(b.sizeAt(x, 0), DataType::Int64, real)); },
    };
    std::vector<Value> values{"x"};
    const auto recent = [&] {
        return values[values.size() - 1 -
                      static_cast<size_t>(
                          random.below(std::min<int64_t>(std::ssize(values), random.below(3) == 0 ? 6 : 1)))];
    };
    for (int count = 0; count < 16; ++count) {
        const Value x = recent();
        const Value y = recent();
        values.push_back(makers[static_cast<size_t>(random.below(std::ssize(makers)))](x, y));
    }
    Graph graph = *model.graph;
    graph.nodes = b.takeNodes();
    for (const Value& output : {values.back(), values[values.size() / 2]})
        graph.outputs.push_back({output, graph.inputs[0].type});
    model.graph = share(std::move(graph));
    return model;
}

} // namespace graft::test
