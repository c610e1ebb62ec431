#include "model/passes/registry.h"
#include "model/passes/trainable_marks.h"
#include "model/verify/runtime_workarounds.h"
#include "tests/support/program.h"
#include "tests/support/rewrite_cases.h"
#include "tests/support/suite.h"

#include <QTest>

namespace graft::test {

/// Each rewrite, with the verdict turned off, against a run of the original.
class RewritePropertiesTest : public QObject {
    Q_OBJECT

    struct InputKind {
        const char* name;
        int64_t batch;
        double spread;
        double offset;
        /// The share of truth values that are true.
        double truth;
        /// An offset of 1000 leaves float32 three digits fewer.
        double minTolerance;

        bool isHard() const { return spread > 1 || offset != 0; }
    };

    static constexpr std::array<InputKind, 5> inputKinds{{{"mild", 2, 1, 0, 0.7, 0},
                                                          {"masked", 3, 1, 0, 0.15, 0},
                                                          {"large", 1, 100, 0, 0.7, 0},
                                                          {"offset", 2, 1, 1000, 0.7, 3e-3},
                                                          {"empty", 0, 1, 0, 0.7, 0}}};

    static NamedValues inputsFor(const Model& model, const InputKind& kind, Random& random) {
        NamedValues inputs;
        for (const ValueInfo& input : model.graph->requiredInputs()) {
            Sizes sizes;
            for (const Dim& dim : input.type.dims())
                sizes.push_back(dim.name == "N" ? kind.batch : dim.size.value_or(3 + kind.batch));
            std::vector<double> numbers(elementCount(sizes).value_or(0));
            for (double& number : numbers)
                number = input.type.element == DataType::Bool ? static_cast<double>(random.uniform() < kind.truth)
                                                              : kind.offset + kind.spread * random.normal();
            inputs.push_back(floats(input.name, sizes, numbers, input.type.element));
        }
        return inputs;
    }

    static QString differenceBetween(const Array& expected, const Array& actual, double tolerance) {
        if (expected.type != actual.type || expected.dims != actual.dims)
            return formatMessage("%1 instead of %2", typeText(Type::tensorOfSizes(actual.type, actual.dims)),
                                 typeText(Type::tensorOfSizes(expected.type, expected.dims)));
        std::vector<double> wanted = expected.numbers();
        std::vector<double> got = actual.numbers();
        for (size_t i = 0; i < wanted.size(); ++i) {
            // Where the original gives NaN, no result is worse.
            if (std::isnan(wanted[i]) || (std::isinf(wanted[i]) && wanted[i] == got[i]))
                wanted[i] = got[i] = 0;
        }
        return mismatch(got, wanted, tolerance);
    }

    /// The runtime refuses repeated ones.
    static Model withoutNodeNames(Model model) {
        Graph graph = *model.graph;
        for (NodePtr& node : graph.nodes) {
            Node nameless = *node;
            nameless.name.clear();
            node = share(std::move(nameless));
        }
        model.graph = share(std::move(graph));
        return model;
    }

    /// Empty where the original does not run, which it must on mild inputs.
    static std::vector<NamedValues> resultsOf(const Model& model, const std::vector<NamedValues>& inputs) {
        Session session(withPreciseKernels(model), outputNames(*model.graph));
        std::vector<NamedValues> results;
        for (const NamedValues& values : inputs) {
            RunResult result = session.run(values, job());
            if (result.failure && results.empty())
                throw Error("it does not run: " + result.failure->message);
            results.push_back(std::move(result.values));
        }
        return results;
    }

    static void requireSameResults(const RewriteCase& family, const Model& before, const Model& after, Random& random) {
        std::vector<InputKind> kinds;
        std::vector<NamedValues> inputs;
        for (const InputKind& kind : inputKinds) {
            if (kind.isHard() && !family.toleratesHardInputs)
                continue;
            kinds.push_back(kind);
            inputs.push_back(inputsFor(before, kind, random));
        }
        const std::vector<NamedValues> expected = resultsOf(withoutNodeNames(before), inputs);
        Session session(withPreciseKernels(after), outputNames(*before.graph));
        for (size_t i = 0; i < kinds.size(); ++i) {
            const RunResult actual = expected[i].empty() ? RunResult() : session.run(inputs[i], job());
            if (actual.failure)
                throw Error("the result fails on %1 inputs: %2", kinds[i].name, actual.failure->message);
            for (const NamedValue& output : expected[i]) {
                const QString fault =
                    differenceBetween(output.value.array, findValue(actual.values, output.name)->array,
                                      std::max(family.tolerance, kinds[i].minTolerance));
                if (!fault.isEmpty())
                    throw Error("on %1 inputs, in %2, %3", kinds[i].name, output.name, fault);
            }
        }
    }

    static void requireSameWeights(const Model& before, const Model& after) {
        const TensorNames old = trainableTensors(*before.graph);
        const TensorNames now = trainableTensors(*after.graph);
        for (const TensorPtr& tensor : after.graph->initializers) {
            const bool isNew = !before.graph->findInitializer(tensor->name);
            if (isNew ? old.empty() && now.contains(tensor->name)
                      : old.contains(tensor->name) != now.contains(tensor->name))
                throw Error("%1 is trained otherwise", tensor->name);
        }
    }

    /// Nothing if the pass refuses, as only convert-opset may.
    std::optional<Model> rewritten(const Model& model, Step step) const {
        if (step.pass == "replace-op")
            step.options["file"] = absoluteValue_;
        try {
            return *applyStep(model, step, Verification::Off, job()).model;
        } catch (const Error& error) {
            if (!error.message().contains("cannot be converted to opset"))
                throw;
            return std::nullopt;
        }
    }

    Folder folder_;
    QString absoluteValue_;

private slots:
    void initTestCase() {
        absoluteValue_ =
            folder_.save("abs.onnx", modelOf("g (float[] y) => (float[] x) { a = Neg(y) x = Max(a, y) }", 13));
    }

    void everyRewriteHasACase() {
        const std::vector<RewriteCase> cases = rewriteCases();
        for (const Pass& pass : allPasses())
            QVERIFY2(pass.purpose != Pass::Purpose::Rewrite ||
                         std::ranges::count(cases, pass.name, &RewriteCase::pass) > 0,
                     qPrintable(pass.name));
    }

    void resultsStay_data() {
        QTest::addColumn<int>("number");
        for (int number = 0; const RewriteCase& family : rewriteCases()) {
            QTest::addRow("%s %d", qPrintable(family.pass), number) << number;
            ++number;
        }
    }
    void resultsStay() {
        QFETCH(const int, number);
        const RewriteCase family = rewriteCases().at(number);
        const int wanted = isSoakTest() ? 40 : 4;
        int changed = 0;
        for (int seed = 0; seed < 5 * wanted && changed < wanted; ++seed) {
            Random random(seed, family.graph.toStdString());
            std::pair<Model, Step> drawn = drawnFrom(family, random);
            const bool isFrozen = seed % 2 == 0;
            const Model model = isFrozen ? withExactlyTrainable(drawn.first, {}) : drawn.first;
            const QString fault = refusalOf([&] {
                const std::optional<Model> result = rewritten(model, drawn.second);
                if (!result || (result->graph == model.graph && result->docString == model.docString &&
                                opsetVersion(result->opsets) == opsetVersion(model.opsets)))
                    return;
                ++changed;
                requireSameResults(family, model, *result, random);
                if (family.pass != "lift-ml-ops" && family.pass != "dequantize")
                    requireSameWeights(model, *result);
            });
            QVERIFY2(fault.isEmpty(),
                     qPrintable(formatMessage("Opset %1, %2 %3: %4", opsetVersion(model.opsets), model.docString,
                                              drawn.second.options["opset"].toInt(), fault)));
        }
        QVERIFY2(changed > 0, qPrintable("Never changed: " + family.graph));
    }
};

const bool rewritePropertiesSuite = registerSuite<RewritePropertiesTest>("rewrite_properties");

} // namespace graft::test

#include "rewrite_properties_test.moc"
