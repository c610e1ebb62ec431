#include "model/annotations/loss_record.h"
#include "model/annotations/trainable.h"
#include "model/io/load.h"
#include "model/losses/loss_curve.h"
#include "model/losses/loss_formulas.h"
#include "model/losses/loss_suggestion.h"
#include "tests/support/fixtures.h"
#include "tests/support/oracle.h"
#include "tests/support/suite.h"

#include <QTest>

namespace graft::test {

class LossScoresTest : public QObject {
    Q_OBJECT

    static Model passingOn(const QString& type = "float", int opset = 17, const QString& shape = "N,3") {
        return modelOf(formatMessage("g (%1[%2] x) => (%1[%2] out) { out = Identity(x) }", type, shape), opset);
    }

    /// One row has large logits.
    static NamedValues inputsFor(const Model& model) {
        const DataType type = model.graph->inputs.front().type.element;
        NamedValues inputs{floats("x", {3, 3}, {1, -2, 0.5, 100, 0, -100, -0.25, 3, 2}, type)};
        if (const ValueInfo* label = model.graph->findInput("label"); label && label->type.element == DataType::Int64)
            inputs.push_back(integers("label", {3}, {2, 1, 0}));
        else if (label)
            inputs.push_back(floats("label", {3, 3}, {1, 0, 0.5, 0, 0, 1, 0.25, 1, 0}, type));
        return inputs;
    }

    static Model withFormula(const Model& model, const QString& formula) {
        return *applyStep(model, {"add-loss", {{"formula", formula}}}, Verification::On, job()).model;
    }

    static double lossOf(const Model& model, const NamedValues& inputs) {
        return computed(model, inputs, "loss").numberAt(0);
    }

    static LossSuggestion suggestionFor(const Model& model) {
        const TypeTable types = inferTypes(model, job());
        return suggestLoss(model, types, findLossTarget(model, types, model.graph->outputs.front().name), false);
    }

private slots:
    /// The numbers are PyTorch's, in float64.
    void valuesAndGradients_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<double>("loss");
        QTest::addColumn<std::vector<double>>("gradient");
        const auto row = [](const char* name, const QString& options, double loss,
                            const std::vector<double>& gradient) {
            QTest::newRow(name) << options << loss << gradient;
        };
        row("class weights", R"~({"score": "cross_entropy", "class_weights": [0.5, 2, 3]})~", 37.2380723,
            {0.3293176, 0.01639576, -0.3457133, 0.3636364, -0.3636364, 0, -0.08840319, 0.06462791, 0.02377528});
        row("smoothing",
            R"~({"score": "cross_entropy", "class_weights": [0.5, 2, 3], "label_smoothing": 0.25, "ignore_index": 0})~",
            43.9566567, {0.3186973, -0.01705144, -0.3016459, 0.3833333, -0.3333333, -0.05, 0, 0, 0});
        row("pos_weight", R"~({"score": "bce_logits", "pos_weight": [0.5, 2, 3]})~", 44.9926844,
            {-0.01494119, 0.01324477, -0.02834237, 0.1111111, 0.05555556, -0.3333333, 0.02867728, -0.01053908,
             0.09786634});
        row("focal", R"~({"score": "focal"})~", 34.5998395,
            {0.1746921, 0.00869741, -0.1833896, 0.3333333, -0.3333333, 0, -0.3689274, 0.2697075, 0.09921986});
        row("dice", R"~({"score": "dice"})~", 0.415621786,
            {-0.02018488, 0.006840077, -0.004408196, 0, 0.006802721, 0, 0.003465673, -0.004359991, 0.005348777});
        row("cosine", R"~({"score": "cosine"})~", 0.810219788,
            {-0.09913906, -0.06196191, -0.04956953, -0.001178511, 0, -0.001178511, -0.02739901, -0.02911144,
             0.04024229});
        row("kl", R"~({"score": "kl", "temperature": 2})~", 77.3790972,
            {0.05352585, -0.09521183, 0.04168598, 0.4839543, -0.1827124, -0.3012418, -0.12696, 0.07902742, 0.04793255});
        row("formula", R"~({"formula": "max(0.9 * (label - y), -0.1 * (label - y))"})~", 34.5166667,
            {-0.1333333, -0.3, -0.1333333, 0.03333333, -0.1333333, -0.3, -0.3, 0.03333333, 0.03333333});
    }
    void valuesAndGradients() {
        QFETCH(const QString, options);
        QFETCH(const double, loss);
        QFETCH(const std::vector<double>, gradient);
        for (const auto& [type, opset] :
             {std::pair("float", 7), std::pair("double", 9), std::pair("float16", 13), std::pair("float", 21)}) {
            const Model model =
                applied(applied(passingOn(type, opset), "add-loss", options), "add-gradients", R"({"wrt": ["x"]})");
            VERIFY_NONE(fullCheckOf(model) + mismatch({lossOf(model, inputsFor(model))}, {loss}));
            VERIFY_NONE(
                mismatch(computed(model, inputsFor(model), "x_grad").numbers(), gradient, opset == 13 ? 1e-3 : 1e-5));
            QCOMPARE(readLossRecord(model).warnings, QStringList());
        }
    }

    void aSureAnswerHasAFiniteFocalGradient() {
        const Model model = applied(applied(passingOn(), "add-loss", R"({"score": "focal", "gamma": 0.5})"),
                                    "add-gradients", R"({"wrt": ["x"]})");
        VERIFY_NONE(mismatch(
            computed(model, {floats("x", {1, 3}, {200, 0, 0}), integers("label", {1}, {0})}, "x_grad").numbers(),
            {0, 0, 0}));
    }

    void eachScoresFormulaGivesThatScore() {
        for (const ScoreInfo& info : allScores()) {
            if (info.score == Score::Formula || info.score == Score::Log)
                continue;
            const Model builtIn =
                applied(passingOn(), "add-loss", formatMessage(R"({"score": "%1", "reduction": "mean"})", info.name));
            const Model typed = withFormula(passingOn(), formulaOfScore(info.score, {}, false));
            VERIFY_NONE(mismatch({lossOf(typed, inputsFor(typed))}, {lossOf(builtIn, inputsFor(builtIn))}));
        }
    }

    void formulas_data() {
        QTest::addColumn<QString>("formula");
        QTest::addColumn<double>("expected");
        const auto row = [](const char* formula, double expected) {
            QTest::newRow(formula) << QString(formula) << expected;
        };
        // Y is −2.5, −4.5 and −6.5, and the labels are −1, −2 and −3.
        row("-y^2", -(6.25 + 20.25 + 42.25) / 3);
        row("2^-1 * y − 2**3**0", -2.25 - 2);
        row("(y < -3) + (label >= -2) + (label == -1) + (y != y)", (2 + 2 + 1) / 3.0);
        row("where(label > -2, 1, y)", (1 - 4.5 - 6.5) / 3);
        row("sum(X) * y", (-2.5 * 3 - 4.5 * 7 - 6.5 * 11) / 3);
        row("X * y", (-2.5 * 3 - 4.5 * 7 - 6.5 * 11) / 3);
        row("max(X) + mean('X', -1) + sum(W^2) + 0 * y", 4 + 3.5 + 5);
        row("clip(y, -5, -3)", (-3 - 4.5 - 5) / 3);
    }
    void formulas() {
        QFETCH(const QString, formula);
        QFETCH(const double, expected);
        const Model model = withFormula(linearModel(), formula);
        NamedValues inputs = linearInputs();
        std::erase_if(inputs, [&](const NamedValue& input) { return !model.graph->findInput(input.name); });
        VERIFY_NONE(fullCheckOf(model) + mismatch({lossOf(model, inputs)}, {expected}));
    }

    void faultyFormulas_data() {
        QTest::addColumn<QString>("formula");
        QTest::addColumn<QString>("message");
        const auto row = [](const QString& formula, const char* message) {
            QTest::newRow(qPrintable(formula.left(20))) << formula << QString(message);
        };
        row("y - lable", "character 5: The model has no value named 'lable'. Did you mean 'label'?");
        row("2.weight * 2.e1", "no value named '2.weight'");
        row("y + sqr(y)", "character 5: There is no function 'sqr'");
        row("(y - label", "character 1: This parenthesis is not closed");
        row("y label", "character 3: An operator");
        row("y *", "character 4: A number");
        row("y $ 2", "character 3: '$'");
        row("X + W", "character 3: The shapes N×2 and 2×1 do not fit");
        row("sum(y, 0)", "character 8: This would mix the samples");
        row("sum(W)", "a number for each sample");
        row("where(y, 1)", "takes 3");
        row("1e99 * y", "too large");
        row(QString(60, u'(') + u'y' + QString(60, u')'), "nested at most");
        row(QString("y+").repeated(1000) + u'y', "at most 2000 characters");
    }
    void faultyFormulas() {
        QFETCH(const QString, formula);
        QFETCH(const QString, message);
        VERIFY_CONTAINS(refusalOf([&] { withFormula(linearModel(), formula); }), message);
    }

    void aFormulaFollowsARename() {
        const Model model = *applyStep(withFormula(linearModel(), "sum(X) * y"),
                                       {"rename", {{"from", "X"}, {"to", "/in/it's"}}}, Verification::On, job())
                                 .model;
        QCOMPARE(readLossRecord(model).losses.at(0).dataTerms.at(0).options.formula, "sum('/in/it''s') * y");
    }

    /// Each token gives the logit 1 to itself and 0 to the two others.
    void theNextTokenLossLeavesOutPadding() {
        const Model model = modelOf(
            "g (int64[N,T] input_ids, int64[N,T] attention_mask) => (float[N,T,3] out) <float[3,3] E = "
            "{1,0,0,0,1,0,0,0,1}, int64[1] last = {2}> {"
            "e = Gather(E, input_ids) m = Cast<to = 1>(attention_mask) u = Unsqueeze(m, last) out = Mul(e, u) }");
        const Model scored =
            applied(model, "add-loss", R"({"score": "cross_entropy", "shift": true, "label_from": "input_ids"})");
        QCOMPARE(scored.graph->inputs.size(), 2U);
        const NamedValues inputs{integers("input_ids", {2, 3}, {0, 0, 1, 2, 2, 0}),
                                 integers("attention_mask", {2, 3}, {1, 1, 1, 1, 1, 0})};
        VERIFY_NONE(fullCheckOf(scored) + mismatch({lossOf(scored, inputs)}, {std::log(std::exp(1) + 2) - 2.0 / 3}));
        const auto asFormula = [&](const QString& formula) {
            return *applyStep(scored, {"edit-loss", {{"formula", formula}}}, Verification::On, job()).model;
        };
        VERIFY_NONE(mismatch({lossOf(asFormula(formulaOfScore(Score::CrossEntropy, {}, false)), inputs)},
                             {lossOf(scored, inputs)}));
        VERIFY_CONTAINS(refusalOf([&] { asFormula("mean(pick(y, label))"); }), "for each of the labels");
    }

    void aTeacherGivesTheLabelAndStaysFrozen() {
        const Folder folder;
        const QString teacher = folder.save(
            "teacher.onnx",
            modelOf("g (float[B,2] in) => (float[B,1] Y) <float[2,1] W = {3, 1}> { Y = MatMul(in, W) }", 20, 9));
        const Model model = applied(linearModel(), "add-loss", formatMessage(R"({"teacher": "%1"})", teacher));
        // The teacher gives 5, 13 and 21.
        VERIFY_NONE(fullCheckOf(model) +
                    mismatch({lossOf(model, {linearInputs().front()})}, {7.5 * 7.5 + 17.5 * 17.5 + 27.5 * 27.5}));
        QCOMPARE(trainableTensors(*model.graph), TensorNames({"W", "B"}));
        QCOMPARE(opsetVersion(model.opsets), opsetVersion(linearModel().opsets));
        for (const Model& bare : {applied(model, "remove-loss"), applied(model, "edit-loss", R"({"remove": true})")})
            QCOMPARE(bare.graph->initializers.size() + bare.graph->nodes.size(), 2 + linearModel().graph->nodes.size());

        const auto refusalFor = [&](const char* graph) {
            return refusalOf([&] {
                applied(linearModel(), "add-loss",
                        formatMessage(R"({"teacher": "%1"})", folder.save("other.onnx", modelOf(graph))));
            });
        };
        VERIFY_CONTAINS(refusalFor("g (float[B,2] in) => (float[B,2] o) { o = Relu(in) }"),
                        "float32[B, 2], and 'Y' is float32[N, 1]");
        VERIFY_CONTAINS(refusalFor("g (float[B,1] in) => (float[B,1] o) { o = Relu(in) }"),
                        "float32[B, 1], and this model's 'X' is float32[N, 2]");
    }

    void optionsThatDoNotFitAreRefused() {
        const auto refusalFor = [](const char* options) {
            return refusalOf([&] { applied(passingOn(), "add-loss", options); });
        };
        VERIFY_CONTAINS(refusalFor(R"({"score": "focal", "class_weights": [1, 2]})"), "3 classes");
        VERIFY_CONTAINS(refusalFor(R"({"score": "dice", "gamma": 1})"), "belongs to 'focal'");
        VERIFY_CONTAINS(refusalFor(R"({"score": "cross_entropy", "shift": true})"), "axis of positions");
        VERIFY_CONTAINS(refusalFor(R"({"score": "cross_entropy", "label_from": "x"})"), "like int64[N]");
        VERIFY_CONTAINS(refusalFor(R"({"score": "kl", "temperature": 0})"), "above zero");
    }

    void suggestionsGoByTheGraph() {
        QCOMPARE(
            suggestionFor(
                modelOf("g (float[N,2] x) => (float[N,1] logits) <float[2,1] w = {1,2}> { logits = MatMul(x, w) }"))
                .score,
            Score::SquaredError);
        QCOMPARE(suggestionFor(modelOf("g (float[N,1] x) => (float[N,2] price) <float[1,1] v = {1}, float[1,2] w = "
                                       "{1,2}> { h = MatMul(x, v) r = Relu(h) price = MatMul(r, w) }"))
                     .score,
                 Score::CrossEntropy);
        QCOMPARE(suggestionFor(modelOf("g (float[N,3] x) => (float[N,3] o) { o = Sigmoid(x) }")).score,
                 Score::BceLogits);
        QCOMPARE(suggestionFor(modelOf("g (float[N,3] x) => (float[N,3] o) { o = LpNormalization(x) }")).score,
                 Score::Cosine);
        QCOMPARE(
            suggestionFor(
                modelOf("g (float[N,3,8,8] x) => (float[N,1,8,8] o) <float[1,3,1,1] k = {1,2,3}> { o = Conv(x, k) }"))
                .score,
            Score::Dice);
        REQUIRE_CORPUS();
        for (const char* name : {"gpt2_past", "genai_int4", "decoder_merged"})
            QCOMPARE(suggestionFor(loadModel(corpusFolder() + "/producers/" + name + ".onnx")).nextTokenOf,
                     "input_ids");
    }

    void theCurveIsTheLossItself() {
        const LossCurve curve = lossCurveOf({.score = Score::Focal}, job());
        std::vector<double> expected;
        std::ranges::transform(curve.predictions, std::back_inserter(expected),
                               [](double p) { return -(1 - p) * (1 - p) * std::log(p); });
        QVERIFY(!expected.empty());
        VERIFY_NONE(mismatch(curve.losses, expected));
        QVERIFY(lossCurveOf({.score = Score::Formula, .options = {.formula = "y * W"}}, job()).losses.empty());
    }
};

const bool lossScoresSuite = registerSuite<LossScoresTest>("loss_scores");

} // namespace graft::test

#include "loss_scores_test.moc"
