#include "model/base/random.h"
#include "model/document/live/shown_value.h"
#include "model/origin/chain_rule.h"
#include "model/origin/receptive_field.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

namespace graft::test {

class OriginTest : public QObject {
    Q_OBJECT

    /// A model with seeded random inputs.
    struct Subject {
        explicit Subject(const QString& graph, int opset = 18)
            : model(modelOf(graph, opset)), types(inferTypes(model, job())) {
            for (const ValueInfo& input : model.graph->inputs) {
                const Sizes dims = fixedSizes(input.type).value();
                std::vector<double> numbers(elementCount(dims).value());
                Random random(1, input.name);
                std::ranges::generate(numbers, [&] { return 0.25 + random.uniform(); });
                inputs.push_back(floats(input.name, dims, numbers));
            }
        }

        RunContext context() const { return {model, types, inputs}; }
        Element element(const char* name, const Sizes& index) const {
            return {ItemRef::ofValue(ItemRef::Kind::Value, model.graph->id, name), index};
        }

        Derivation derivationOf(const char* name, const Sizes& index) const {
            TrialReport report;
            report.model = share(model);
            report.analysis = share(Analysis{{}, types});
            report.trial.feed = share(Feed{inputs});
            for (const NamedValue& input : inputs)
                report.summaries[input.name] = {};
            const ValueSource values = [shared = share(report)](GraphId graph, const std::vector<std::string>& names) {
                std::vector<std::shared_ptr<const RunValue>> found;
                std::ranges::transform(fetchValues(shared, graph, names, job()), std::back_inserter(found),
                                       &ShownValue::value);
                return found;
            };
            return derive(context(), values, element(name, index), 0, job());
        }

        /// The positions in x at which a much larger number changes that element of y.
        std::set<int64_t> influencesOn(int64_t position) const {
            Session session(model, {"y"});
            const auto resultOf = [&](const NamedValues& values) {
                return session.run(values, job()).values.at(0).value.array.numberAt(position);
            };
            const double plain = resultOf(inputs);
            const Array& x = inputs.front().value.array;
            std::set<int64_t> found;
            for (int64_t changed = 0; changed < std::ssize(x); ++changed) {
                NamedValues values = inputs;
                std::vector<double> numbers = x.numbers();
                numbers[changed] += 3;
                values.front() = floats("x", x.dims, numbers);
                if (std::abs(resultOf(values) - plain) > 1e-5)
                    found.insert(changed);
            }
            return found;
        }

        Model model;
        TypeTable types;
        NamedValues inputs;
    };

    static std::set<int64_t> positionsOfX(const Derivation& derivation, const Sizes& dims) {
        std::vector<Derivation::Source> sources = derivation.others;
        for (const Derivation::Term& term : derivation.terms)
            sources.insert(sources.end(), term.sources.begin(), term.sources.end());
        std::set<int64_t> positions;
        for (const Derivation::Source& source : sources) {
            if (source.element.value.name == "x")
                positions.insert(positionOf(source.element.index, dims));
        }
        return positions;
    }

private slots:
    void sourcesAreThoseThatChangeTheElement_data() {
        QTest::addColumn<QString>("inputs");
        QTest::addColumn<QString>("node");
        QTest::addColumn<bool>("hasFormula");
        const auto add = [](const char* inputs, const char* node, bool hasFormula = true) {
            QTest::addRow("%s %s", node, inputs) << inputs << node << hasFormula;
        };
        const char* picture = "float[2, 2, 5, 6] x";
        add("float[1, 4, 5, 6] x, float[4, 2, 3, 2] w, float[4] b",
            "Conv <group = 2, pads = [1, 0, 2, 1], strides = [2, 1], dilations = [1, 2]> (x, w, b)");
        add("float[1, 2, 6, 6] x, float[1, 2, 3, 3] w", R"(Conv <auto_pad = "SAME_UPPER", strides = [2, 2]> (x, w))");
        add("float[1, 2, 7] x, float[2, 2, 2] w", R"(Conv <auto_pad = "SAME_LOWER"> (x, w))");
        add("float[1, 4, 3, 3] x, float[4, 2, 3, 3] w",
            "ConvTranspose <group = 2, strides = [2, 2], pads = [1, 0, 0, 1]> (x, w)");
        add("float[2, 1, 3, 4] x, float[3, 4, 2] w", "MatMul (x, w)");
        add("float[4] x, float[2, 4, 3] w", "MatMul (x, w)");
        add("float[3, 4] x, float[4] w", "MatMul (x, w)");
        add("float[4, 3] x, float[2, 4] w, float[2] b",
            "Gemm <transA = 1, transB = 1, alpha = 0.5, beta = 2.0> (x, w, b)");
        add(picture, "MaxPool <kernel_shape = [2, 3], strides = [2, 2], pads = [1, 1, 0, 0], ceil_mode = 1> (x)");
        add(picture, "AveragePool <kernel_shape = [3, 3], pads = [1, 1, 1, 1], count_include_pad = 1> (x)");
        add(picture, "GlobalAveragePool (x)");
        add(picture, "ReduceMean <keepdims = 0> (x, axes)");
        add(picture, "Softmax <axis = 2> (x)");
        add(picture, "LogSoftmax (x)");
        add("float[2, 3, 4] x, float[4] s, float[4] b", "LayerNormalization (x, s, b)");
        add("float[2, 2, 4] x, float[2] s, float[2] b", "InstanceNormalization (x, s, b)");
        add("float[2, 2, 3] x, float[2] s, float[2] b, float[2] m, float[2] v", "BatchNormalization (x, s, b, m, v)");
        add("float[3, 1] x, float[2, 1, 4] w", "Div (x, w)");
        add(picture, "Transpose <perm = [2, 0, 3, 1]> (x)");
        add(picture, "Flatten <axis = 2> (x)");
        add("float[2, 3] x, float[2, 2] w", "Concat <axis = 1> (w, x)");
        add(picture, "Gather <axis = 2> (x, axes)");
        add("float[2, 3] x", R"(Pad <mode = "reflect"> (x, pads))");
        add("float[2, 3] x", "Pad (x, pads)");
        add("float[1, 4, 2, 2] x", "DepthToSpace <blocksize = 2> (x)");
        add("float[1, 1, 3, 3] x", R"(Resize (x, "", scales))");
        add("float[1, 1, 3, 3] x", R"(Resize <mode = "linear"> (x, "", scales))", false);
        add("float[2, 3] x, float[4, 3] w", R"(Einsum <equation = "ij,kj->ki"> (x, w))", false);
    }

    void sourcesAreThoseThatChangeTheElement() {
        QFETCH(const QString, inputs);
        QFETCH(const QString, node);
        QFETCH(const bool, hasFormula);
        const Subject subject(QString("g (%1) => (y) <int64[2] axes = {-1, 1}, int64[4] pads = {1, 2, 0, 1}, "
                                      "float[4] scales = {1, 1, 2, 2}> { y = %2 }")
                                  .arg(inputs, node));
        const Array y = computed(subject.model, subject.inputs, "y");
        const Sizes& dims = subject.inputs.front().value.array.dims;
        for (const int64_t position : {int64_t{0}, std::ssize(y) * 3 / 7, std::ssize(y) - 1}) {
            const Derivation derivation = subject.derivationOf("y", indexAt(position, y.dims));
            const std::set<int64_t> influences = subject.influencesOn(position);
            QCOMPARE(derivation.number(), y.numberAt(position));
            QCOMPARE(positionsOfX(derivation, dims), influences);
            QCOMPARE(derivation.amountTitle == "Slope", !hasFormula);
            const auto field = receptiveFieldOf(subject.context(), derivation.element, job());
            std::set<int64_t> inField;
            if (field.contains("x"))
                field.at("x").forEach([&](const Sizes& index) { inField.insert(positionOf(index, dims)); });
            QVERIFY(std::ranges::includes(inField, influences));
        }
    }

    void aProductIsWrittenOut() {
        Subject subject(
            "g (float[1, 2] x) => (y) <float[2, 2] W = {1, 0, -3, 1}, float[2] b = {0.5, 0}> { y = Gemm (x, W, b) }");
        subject.inputs = {floats("x", {1, 2}, {4, 2})};
        QCOMPARE(subject.derivationOf("y", {0, 0}).sentences,
                 QStringList({"4 × 1 + 2 × (−3) = −2", "With the bias: −2 + 0.5 = −1.5"}));
        // An index that does not fit stands for the largest element.
        QCOMPARE(subject.derivationOf("y", {0, 2}).element.index, Sizes({0, 1}));
        QCOMPARE(subject.derivationOf("W", {1, 0}).sentences, QStringList("It is stored in the model."));
        VERIFY_CONTAINS(refusalOf([&] { subject.derivationOf("gone", {}); }), "no longer");
    }

    void theFieldGrowsLayerByLayer() {
        const Subject subject(
            R"(g (float[2, 1, 20, 20] x, float[2, 1, 3, 3] v, float[1, 2, 3, 3] w) => (y) <int64[3] rows = {2, 1, -1}> {
            a = Conv <pads = [1, 1, 1, 1]> (x, v)
            b = Relu (a)
            c = MaxPool <kernel_shape = [2, 2], strides = [2, 2]> (b)
            d = Conv (c, w)
            y = Reshape (d, rows)
        })");
        // Row 2 of d reads the rows 2 to 4 of c, 4 to 9 of a, and 3 to 10 of x. Column 0 reads up to column 6.
        QCOMPARE(receptiveFieldOf(subject.context(), subject.element("y", {1, 0, 16}), job()).at("x").text(),
                 "[1, 0, 3…10, 0…6]");
    }

    void eachReaderHandsOnItsOwnShare() {
        Subject subject("g (float x) => (float loss) { square = Mul (x, x)  loss = Sub (square, x) }");
        subject.inputs = {floats("x", {}, {3})};
        const Backpropagation pass = backpropagate(subject.context(), job());
        QCOMPARE(pass.edges.at("x").gradient, "5");
        QCOMPARE(pass.edges.at("square").chainRule, QStringList({"x: 1 × 3 = 3", "x: 1 × 3 = 3"}));
        QCOMPARE(pass.edges.at("loss").chainRule, QStringList({"square: 1 × 1 = 1", "x: 1 × −1 = −1"}));
    }
};

const bool originSuite = registerSuite<OriginTest>("origin");

} // namespace graft::test

#include "origin_test.moc"
