#include "model/base/random.h"
#include "model/passes/training/fresh_weights.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/training.h"

#include <QTest>

namespace graft::test {

/// A step in the training's own kernels must equal one made of standard operators, whose rules are compared with finite
/// differences elsewhere.
class TrainingKernelsTest : public QObject {
    Q_OBJECT

    using Shapes = std::map<std::string, Sizes>;

    /// The nodes make y from x and the weights. Returns what differs.
    static QString compareStep(const QString& nodes, const Sizes& input, const Shapes& weights, uint64_t seed) {
        Model model = modelOf(
            formatMessage("g (float[N%1] x) => (float loss) { %2 t = Sin(y) loss = ReduceMean<keepdims = 0>(t) }",
                          QString(",?").repeated(std::ssize(input) - 1), nodes));
        Graph graph = *model.graph;
        graph.inputs[0].type = Type::tensorOfSizes(DataType::Float32, input);
        for (const auto& [name, dims] : weights)
            addTrainableWeight(graph, model, name, uniformWeights(name, DataType::Float32, dims, 0.3, seed));
        model.graph = share(std::move(graph));
        const NamedValues data{{"x", {.array = uniformWeights("x", DataType::Float32, input, 1, seed)}}};
        Trainer trainer(model, {.learningRate = 1, .epochs = 1}, job(), Dataset{data, {}, input[0], input[0], {}});
        if (std::ranges::none_of(trainer.setup().step.model.graph->nodes,
                                 [](const NodePtr& node) { return node->domain == "graft.training"; }))
            return "No kernel is used: " + nodes;
        trainer.advance(1, job());
        const Model after = trainer.checkpoint(job());
        const Model standard = applied(model, "add-gradients");
        for (const auto& [name, dims] : weights) {
            std::vector<double> expected = computed(standard, data, name + "_grad").numbers();
            std::vector<double> moved = model.graph->findInitializer(name)->toArray().numbers();
            std::ranges::transform(moved, after.graph->findInitializer(name)->toArray().numbers(), moved.begin(),
                                   std::minus());
            if (const QString fault = mismatch(moved, expected, 3e-7); !fault.isEmpty())
                return formatMessage("%1 of %2: %3", name, nodes, fault);
        }
        return {};
    }

private slots:
    void convolutionsAndPooling() {
        Random random(1, "windows");
        const auto upTo = [&](int64_t most) { return 1 + static_cast<int64_t>(random.below(most)); };
        for (uint64_t seed = 0; seed < 12; ++seed) {
            const int64_t channels = std::array{3, 12, 40, 70}[seed % 4];
            const QString window =
                formatMessage("strides = [%1,%2], dilations = [%3,%4], pads = [%5,%6,%7,%8]", upTo(3), upTo(2), upTo(2),
                              upTo(2), upTo(3) - 1, upTo(2) - 1, upTo(2) - 1, upTo(3) - 1);
            const QString nodes = formatMessage("a = Conv(x, first) r = Relu(a) p = MaxPool<kernel_shape = [3,2], "
                                                "strides = [%1,1], pads = [1,0,1,1]>(r) y = Conv<%2>(p, w, c)",
                                                upTo(2), window);
            VERIFY_NONE(compareStep(nodes, {upTo(3), 2, 10 + upTo(5), 6 + upTo(5)},
                                    {{"first", {channels, 2, 1, 1}},
                                     {"w", {channels + 1, channels, upTo(3), upTo(3)}},
                                     {"c", {channels + 1}}},
                                    seed));
        }
    }

    void largeMatrices() {
        for (const int64_t rows : {1, 7, 610}) {
            const Shapes weights{{"first", {3, 258}}, {"w", {258, 301}}, {"turned", {260, 301}}, {"c", {260}}};
            VERIFY_NONE(compareStep(
                "a = MatMul(x, first) h = MatMul(a, w) f = Flatten<axis = 2>(h) y = Gemm<transB = 1>(f, turned, c)",
                {2, rows, 3}, weights, rows));
        }
    }

    void rowsThatAreGatheredTwice() {
        for (const int axis : {0, 1, 2})
            VERIFY_NONE(compareStep(formatMessage("i = Constant<value_ints = [1, -1, 1]>() g = Gather<axis = %1>(w, i) "
                                                  "s = ReduceSum(x) y = Mul(g, s)",
                                                  axis),
                                    {1, 2}, {{"w", {3, 4, 5}}}, axis));
    }
};

const bool trainingKernelsSuite = registerSuite<TrainingKernelsTest>("training_kernels");

} // namespace graft::test

#include "training_kernels_test.moc"
