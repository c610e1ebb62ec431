#include "model/annotations/loss_record.h"
#include "model/io/load.h"
#include "model/training/term_gradients.h"
#include "tests/support/fixtures.h"
#include "tests/support/oracle.h"
#include "tests/support/suite.h"

#include <QTest>

namespace graft::test {

/// The differences from the labels are −1.5, −2.5 and −3.5, and W is [1, −2].
class LossEditingTest : public QObject {
    Q_OBJECT

    static Model threeTerms() {
        return applied(linearModel(), "add-loss", R"({"penalty": {"W": {"l1": 0.5, "l2": 0.25}}})");
    }

    static NamedValues inputsOf(const Model& model) {
        NamedValues inputs = linearInputs();
        inputs.push_back(floats("weight", {3}, {1, 2, 3}));
        std::erase_if(inputs, [&](const NamedValue& input) { return !model.graph->findInput(input.name); });
        return inputs;
    }

    /// Also checks the model, its record, and that the terms add up.
    static QString faultOf(const Model& model, double expected) {
        const LossRecord record = readLossRecord(model);
        if (!record.find("loss"))
            return "The record is gone. " + record.warnings.join(u' ');
        double sum = 0;
        for (const LossTerm& term : record.find("loss")->terms())
            sum += computed(model, inputsOf(model), term.value).numberAt(0);
        return fullCheckOf(model) +
               mismatch({computed(model, inputsOf(model), "loss").numberAt(0), sum}, {expected, expected});
    }

    static Model handBuilt() {
        return modelOf("g (float[N,2] X, float[N,1] label) => (float[N,1] Y, float loss) <float[2,1] W = {1,-2}, "
                       "float[1] B = {0.5}> {"
                       "p = MatMul(X, W) Y = Add(p, B) d = Sub(Y, label) loss = ReduceL1<keepdims = 0>(d) }");
    }

private slots:
    void edits_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<double>("loss");
        const auto row = [](const char* options, double loss) { QTest::newRow(options) << QString(options) << loss; };
        row(R"({"term": 0, "scale": 2})", 41.5 + 2.75);
        row(R"({"term": "l2", "scale": 0})", 2.75);
        row(R"({"term": -1, "coefficient": 1})", 20.75 + 1.5 + 5);
        row(R"({"term": 1, "l2": 2})", 20.75 + 10 + 1.25);
        row(R"~({"term": 1, "formula": "relu(-w)"})~", 20.75 + 1 + 1.25);
        row(R"({"term": 0, "score": "huber", "delta": 2})", 9.125 + 2.75);
        row(R"({"term": 0, "weight_name": "weight", "reduction": "mean"})", 8.583333 + 2.75);
        row(R"~({"term": 0, "formula": "abs(y)"})~", 13.5 + 2.75);
        row(R"({"term": 0, "remove": true})", 2.75);
        row(R"({"term": 1, "remove": true})", 22);
        row(R"({"term": 2, "remove": true})", 22.25);
    }
    void edits() {
        QFETCH(const QString, options);
        QFETCH(const double, loss);
        const Model model = applied(threeTerms(), "edit-loss", options);
        VERIFY_NONE(faultOf(model, loss));
        QCOMPARE(applied(model, "remove-unused").graph->nodes.size(), model.graph->nodes.size());
    }

    void removingEveryTermLeavesTheModel() {
        for (const char* options : {R"({"term": 0, "remove": true})", R"({"term": -1, "remove": true})"}) {
            Model model = threeTerms();
            for (int terms = 3; terms > 0; --terms)
                model = applied(model, "edit-loss", options);
            VERIFY_NONE(differenceOf(linearModel(), model));
        }
    }

    void aScoreKeepsItsOtherOptions() {
        const Model huber = applied(linearModel(), "add-loss", R"({"score": "huber", "delta": 2, "scale": 3})");
        VERIFY_NONE(faultOf(applied(huber, "edit-loss", R"({"reduction": "mean"})"), 9.125));
    }

    void aPenaltyOnRowsFollowsTheReduction() {
        const Model model = applied(linearModel(), "add-loss", R"({"penalty": {"Y": {"l1": 2}}})");
        VERIFY_NONE(faultOf(applied(model, "edit-loss", R"({"term": 0, "reduction": "mean"})"), (20.75 + 27) / 3));
        VERIFY_NONE(faultOf(applied(model, "edit-loss", R"({"term": 0, "remove": true})"), 27));
    }

    void penaltiesTakeFormulas() {
        const Model model = applied(linearModel(), "add-loss", R"({"reduction": "mean", "penalty": {"W": "w^4"}})");
        VERIFY_NONE(faultOf(model, 20.75 / 3 + 17));
        VERIFY_NONE(faultOf(applied(model, "add-penalty", R"~({"formula": "abs(Y) * sum(B)", "scale": 2})~"),
                            20.75 / 3 + 17 + 4.5));
    }

    void gradientsAreBuiltAnew() {
        const Model model =
            applied(applied(threeTerms(), "add-gradients"), "edit-loss", R"({"term": 0, "score": "l1"})");
        VERIFY_NONE(fullCheckOf(model) + mismatch(computed(model, inputsOf(model), "B_grad").numbers(), {-3}));
        const Model penalized = applied(model, "add-penalty", R"({"penalty": {"B": 1}})");
        VERIFY_NONE(mismatch(computed(penalized, inputsOf(penalized), "B_grad").numbers(), {-2}));
    }

    void aHandBuiltLossBecomesATerm() {
        const Model declared = applied(handBuilt(), "add-loss", R"({"score": "value", "output": "loss"})");
        VERIFY_NONE(faultOf(declared, 7.5));
        QCOMPARE(readLossRecord(declared).losses.at(0).dataTerms.at(0).reduction, Reduction::Sum);
        const Model bare = applied(declared, "remove-loss");
        QCOMPARE(bare.graph->inputs.size() + bare.graph->outputs.size() + bare.graph->nodes.size(), 4U);

        const Model extended = applied(handBuilt(), "add-penalty", R"({"penalty": {"W": 1}})");
        VERIFY_NONE(faultOf(applied(extended, "edit-loss", R"({"term": 0, "scale": 2})"), 20));
        VERIFY_NONE(faultOf(applied(extended, "edit-loss", R"({"term": 0, "remove": true})"), 5));
        const Model restored = applied(extended, "edit-loss", R"({"term": 1, "remove": true})");
        VERIFY_NONE(fullCheckOf(restored) + mismatch(computed(restored, inputsOf(restored), "loss").numbers(), {7.5}));
    }

    void refusals() {
        const auto refusalFor = [](const char* options) {
            return refusalOf([&] { applied(threeTerms(), "edit-loss", options); });
        };
        VERIFY_CONTAINS(refusalFor(R"({"term": 3, "scale": 1})"), "1: 0.5 × L1 of W");
        VERIFY_CONTAINS(refusalFor(R"({"term": "W", "scale": 1})"), "exactly one");
        VERIFY_CONTAINS(refusalFor(R"({"term": 1, "delta": 1})"), "'delta' does not apply");
        VERIFY_CONTAINS(refusalFor(R"({"term": 0, "scale": -1})"), "negative");
        VERIFY_CONTAINS(refusalFor(R"({"term": 0, "formula": "y * loss"})"), "computed from the term itself");
    }

    void optionsOfTheFirstRecordVersionAreRecovered() {
        for (const int opset : {7, 17}) {
            for (const char* options : {R"({"score": "huber", "delta": 0.3})", R"({"score": "log", "eps": 0.01})",
                                        R"({"score": "elastic", "l1_weight": 1, "l2_weight": 0.1, "scale": 2})"}) {
                Model model =
                    applied(modelOf("g (float[N,2] x) => (float[N,2] y) { y = Relu(x) }", opset), "add-loss", options);
                std::vector<Loss> losses = readLossRecord(model).losses;
                const ScoreOptions given = std::exchange(losses.at(0).dataTerms.at(0).options, {});
                model = withLossRecord(model, losses);
                setEntry(model.metadata, "graft.losses",
                         toStdString(toQString(*findEntry(model.metadata, "graft.losses"))
                                         .replace(R"("version":2)", R"("version":1)")));
                QVERIFY2(readLossRecord(model).losses.at(0).dataTerms.at(0).options == given, options);
            }
        }
    }

    void theLengthsOfTheTermsGradients() {
        const Model model = threeTerms();
        const std::vector<double> lengths = gradientLengthsOfTerms({model, inferTypes(model, job()), inputsOf(model)},
                                                                   readLossRecord(model).losses.at(0), job());
        VERIFY_NONE(mismatch(lengths, {std::hypot(53, 68, 15), 0.5 * std::sqrt(2), 0.5 * std::sqrt(5)}));
    }
};

const bool lossEditingSuite = registerSuite<LossEditingTest>("loss_editing");

} // namespace graft::test

#include "loss_editing_test.moc"
