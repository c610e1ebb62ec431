#include "model/io/load.h"
#include "model/verify/trial.h"
#include "tests/support/fixtures.h"
#include "tests/support/oracle.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QTest>

#include <csignal>

namespace graft::test {

/// Problems, inferred shapes and generated inputs.
class CheckingTest : public QObject {
    Q_OBJECT

    static Problem onlyProblemOf(const Model& model) {
        const Problems problems = analyze(model, job()).problems;
        return problems.size() == 1 ? problems.front()
                                    : Problem{.message = formatMessage("%1 problems", problems.size())};
    }

    static std::vector<std::string> valuesOf(const Model& model) {
        std::vector<std::string> names;
        for (const NodePtr& node : model.graph->nodes)
            std::ranges::copy_if(node->outputs, std::back_inserter(names),
                                 [](const std::string& name) { return !name.empty(); });
        return names;
    }

    /// Evaluates a sum of products, such as "2*batch*seq + 1"; -1 for anything else.
    static int64_t sizeOf(const Dim& dim, const InputSettings& settings) {
        if (dim.name.empty())
            return dim.number();
        int64_t sum = 0;
        for (const QString& term :
             toQString(dim.name).remove(u' ').replace("-", "+-1*").split(u'+', Qt::SkipEmptyParts)) {
            int64_t product = 1;
            for (const QString& factor : term.split(u'*')) {
                const auto named = settings.dims.find(factor.toStdString());
                if (named == settings.dims.end() && factor.toLongLong() == 0)
                    return -1;
                product *= named == settings.dims.end() ? factor.toLongLong() : named->second;
            }
            sum += product;
        }
        return sum;
    }

private slots:
    void severalProblemsAtOnce() {
        const Model model = modelOf(R"(g (float[2,3] x, int64[2,3] k) => (float[2,3] a, float[2,3] b, float[2,3] c) {
            [mixed] a = Add(x, k)  [skew] b = MatMul(x, x)  [odd] c = Relu<depth = 1>(x) })");
        std::set<std::string> nodes;
        for (const Problem& problem : analyze(model, job()).problems) {
            QVERIFY(problem.item.has_value());
            nodes.insert(problem.node);
        }
        QCOMPARE(nodes, std::set<std::string>({"mixed", "skew", "odd"}));
    }

    void unsortedNodesOfferAStableSort() {
        const Model model = modelOf("g (float[2] x) => (float[2] y, float[2] z) { z = Abs(x) y = Neg(t) t = Relu(x) }");
        QCOMPARE(onlyProblemOf(model).fixPass, "sort-nodes");
        const Model sorted = applied(model, "sort-nodes");
        QCOMPARE(valuesOf(sorted), std::vector<std::string>({"z", "t", "y"}));
        VERIFY_NONE(fullCheckOf(sorted));
    }

    void repeatedNodeNamesHaveAFix() {
        const Model model = modelOf("g (float[2] x) => (float[2] y) { [n] t = Relu(x) [n] y = Neg(t) }");
        QVERIFY(model.graph->nodes[0]->id != model.graph->nodes[1]->id);
        QCOMPARE(onlyProblemOf(model).fixPass, "make-names-unique");
        VERIFY_NONE(mismatch(computed(applied(model, "make-names-unique"), {floats("x", {2}, {1, -1})}, "y").numbers(),
                             {-1, 0}));
        QVERIFY(analyze(modelOf("g (float[2] x) => (float[2] y) { t = Relu(x) y = Neg(t) }"), job()).problems.empty());
    }

    void anEmptySlotStaysEmpty() {
        const Model model = applied(
            applied(modelOf("g (float[2] x) => (float[2] y) <float top = {1}> { y = Clip(x, , top) }"), "add-loss"),
            "remove-unused");
        QCOMPARE(model.graph->nodes.front()->inputs, std::vector<std::string>({"x", "", "top"}));
        VERIFY_NONE(mismatch(computed(model, {floats("x", {2}, {-5, 5}), floats("label", {2}, {0, 0})}, "y").numbers(),
                             {-5, 1}));
    }

    void shapesBeforeAnUnknownOperator() {
        const Model model = modelOf("g (float[N,2] x) => (float[N,2] y) { t = Transpose(x) y = acme.Magic(t) }", 17, 8,
                                    R"(, "acme" : 1)");
        const Analysis analysis = analyze(model, job());
        QCOMPARE(countOf(analysis.problems, Severity::Error), 0);
        QCOMPARE(typeText(analysis.types.typeOf(model.graph->id, "t")), "float32[2, N]");
        VERIFY_CONTAINS(runTrial(model, analysis.types, {}, job()).result.failure.value_or(Problem()).message, "Magic");
    }

    void faultsOfHalfBuiltNodesAreWordedPlainly() {
        VERIFY_CONTAINS(errorsOf(modelOf("g (float[2] x) => (float[2] y) { y = Add(\"\", x) }")),
                        "Nothing is connected to 'A'");
        VERIFY_CONTAINS(
            errorsOf(modelOf(
                "g (float[1,1,4] x) => (float[1,1,4] y) { y = MaxPool<kernel_shape = [1], strides = [0]>(x) }")),
            "positive");
    }

    void aCycleIsAProblem() {
        VERIFY_CONTAINS(errorsOf(modelOf("g (float[2] x) => (float[2] y) { t = Add(x, y) y = Neg(t) }")), "cycle");
    }

    void aMistypedBiasIsPointedAt() {
        REQUIRE_CORPUS();
        const Problems problems = analyze(loadModel(corpusModel("conv_transpose_bad_bias")), job()).problems;
        QVERIFY(std::ranges::count(problems, "B", &Problem::value) > 0);
    }

    void noFalseAlarmsOnOnnxTestData() {
        if (onnxTestDataFolder().isEmpty())
            QSKIP("libonnx-testdata is not installed");
        QStringList disagreements;
        for (QDirIterator files(onnxTestDataFolder(), {"*.onnx"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const Model model = loadModel(files.next());
            const QString ours = errorsOf(model);
            if (const QString theirs = fullCheckOf(model); ours.isEmpty() != theirs.isEmpty())
                disagreements << files.filePath() + ": " + ours + theirs;
        }
        VERIFY_NONE(disagreements.join(u'\n'));
    }

    void shapesAgreeWithARealRun_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("allowsExpressions");
        QTest::newRow("bert") << "bert_2l" << false;
        QTest::newRow("shufflenet") << "shufflenet_batch1" << false;
        QTest::newRow("gpt2") << "gpt2_12l" << true;
        QTest::newRow("llama") << "llama_32l" << true;
    }

    void shapesAgreeWithARealRun() {
        REQUIRE_CORPUS();
        QFETCH(const QString, name);
        QFETCH(const bool, allowsExpressions);
        const Model model = loadModel(corpusModel(name));
        const TypeTable types = inferTypes(model, job());
        const InputSettings settings{.dims = {{"batch", 3}, {"seq", 7}}};
        const Trial trial = runTrial(model, types, settings, job(), valuesOf(model));
        QVERIFY(trial.result.values.size() >= model.graph->nodes.size());
        for (const NamedValue& real : trial.result.values) {
            const Type& type = types.typeOf(model.graph->id, real.name);
            Sizes sizes;
            for (const Dim& dim : type.dims()) {
                QVERIFY2(allowsExpressions || !isFloat(type.element) || dim.isNumber() ||
                             settings.dims.contains(dim.name),
                         real.name.c_str());
                sizes.push_back(sizeOf(dim, settings));
            }
            QVERIFY2(type.hasRank() && sizes == real.value.array.dims && type.element == real.value.array.type,
                     qPrintable(formatMessage("%1 is %2, inferred as %3", real.name, shapeText(real.value.array.dims),
                                              typeText(type))));
        }
    }

    void generatedInputsAreValid() {
        const Model model = applied(
            modelOf(
                R"(g (int64[N,S] ids, int64[N,S] attention_mask) => (float[N,S,2] y) <float[3,2] table = {1,2,3,4,5,6}> {
            e = Gather(table, ids) m = Cast<to = 1>(attention_mask) last = Constant<value_ints = [2]>() u = Unsqueeze(m, last) y = Mul(e, u) })"),
            "add-loss", R"({"score": "cross_entropy"})");
        const TypeTable types = inferTypes(model, job());
        const Trial trial = runTrial(model, types, {.dims = {{"N", 20}}}, job());
        const auto distinct = [&](const char* input) {
            const std::vector<double> numbers = findValue(trial.feed->values, input)->array.numbers();
            return std::set(numbers.begin(), numbers.end());
        };
        QVERIFY(!trial.result.failure);
        QCOMPARE(distinct("ids"), std::set<double>({0, 1, 2}));
        QCOMPARE(distinct("attention_mask"), std::set<double>({1}));
        QCOMPARE(distinct("label"), std::set<double>({0, 1}));
        QVERIFY(feedFor(model, types, {.dims = {{"N", 20}}}, job()).values.front().value.array ==
                trial.feed->values.front().value.array);
        QVERIFY(feedFor(model, types, {.seed = 1, .dims = {{"N", 20}}}, job()).values.front().value.array !=
                trial.feed->values.front().value.array);
    }

    void aNewerOpsetRunsAsAnOlderOneAndSaysSo() {
        const RunResult result = runModel(modelOf("g (float[1] x) => (float[1] y) { y = Neg(x) }", 27, 13),
                                          {floats("x", {1}, {2})}, {"y"}, job());
        QCOMPARE(result.values.at(0).value.array.numberAt(0), -2);
        VERIFY_CONTAINS(result.notes.join(u' '), "27");
    }

    void aDeadHelperIsReplaced() {
        const Model model = linearModel();
        const int64_t first = job().helpers.runtime.processId();
        QCOMPARE(kill(static_cast<pid_t>(first), SIGKILL), 0);
        QTRY_COMPARE(job().helpers.runtime.processId(), 0);
        VERIFY_NONE(errorsOf(model));
        QVERIFY(job().helpers.runtime.processId() != 0);
    }
};

const bool checkingSuite = registerSuite<CheckingTest>("checking");

} // namespace graft::test

#include "checking_test.moc"
