#include "model/inputs/feed.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/training.h"

#include <QTest>

namespace graft::test {

/// A model remembers its classes, its columns and its split, and no sample gets another's.
class DataRecordTest : public QObject {
    Q_OBJECT

    static Model withLoss(const Model& model) { return applied(model, "add-loss", R"({"score": "cross_entropy"})"); }

    static Model classifier() {
        return modelOf(
            "g (float[N,2] x) => (float[N,3] y) <float[2,3] W = {1,0,0,0,1,0}> { h = MatMul(x, W) y = Softmax(h) }");
    }

    /// As scikit-learn exports it.
    static Model linearClassifier(const QString& classes) {
        return modelOf(formatMessage(R"(g (float[N,2] x) => (best, float[N,3] y) { best, y = ai.onnx.ml.LinearClassifier
            <%1, coefficients = [1.0,0.0,0.0,1.0,0.0,0.0], intercepts = [0.0,0.0,0.0], post_transform = "SOFTMAX">(x) })",
                                     classes),
                       17, 8, R"(, "ai.onnx.ml" : 1)");
    }

    QString table(const QByteArray& text) { return folder_.write(formatMessage("rows%1.csv", ++tables_), text); }

    std::vector<double> fed(const Model& model, const QByteArray& text, const std::string& input) {
        return findValue(feedFor(model, inferTypes(model, job()), {.data = {table(text)}}, job()).values, input)
            ->array.numbers();
    }

    Model trainedOnPets() {
        return train(withLoss(classifier()), standingStill(table("size,age,pet\n1,2,cat\n3,4,dog\n5,6,fish\n"))).model;
    }

    /// Each row's loss is a power of 2, so a sum tells which rows it is of.
    struct Split {
        Model model;
        int64_t heldOut;
        QStringList notes;
    };

    Split split(const Model& model, const std::vector<int>& rows, std::optional<double> share, uint64_t seed,
                int expectedCount) {
        QByteArray text = "x,label\n";
        for (const int row : rows)
            text += QByteArray::number(1 << row) + ",0\n";
        TrainSettings settings = standingStill(table(text));
        settings.validation = share;
        settings.inputs.seed = seed;
        const Trained trained = train(model, settings);
        const std::optional<Metrics>& validation = trained.epochs.at(0).validation;
        return {trained.model, validation ? std::llround(validation->loss * expectedCount) : 0, trained.notes};
    }

    Folder folder_;
    int tables_ = 0;

private slots:
    void classesAndColumnsAreMatchedByName() {
        const Model model = trainedOnPets();
        const QByteArray other = "pet,id,AGE,size\nfish,7,6,5\ndog,8,4,3\n";
        QCOMPARE(fed(model, other, "label"), std::vector<double>({2, 1}));
        QCOMPARE(fed(model, other, "x"), std::vector<double>({5, 6, 3, 4}));
        VERIFY_CONTAINS(refusalOf([&] { fed(model, "size,age,pet\n1,2,bird\n", "x"); }),
                        "'bird' is none of the classes");
        VERIFY_CONTAINS(refusalOf([&] { fed(model, "height,age,pet\n1,2,cat\n", "x"); }), "'size'");
        QCOMPARE(fed(model, "1,2,dog\n3,4,dog\n", "x"), std::vector<double>({1, 2, 3, 4}));
    }

    void passesKeepTheRecordTrue() {
        Model model = applied(trainedOnPets(), "remove-loss");
        for (const auto& [pass, options] :
             {std::pair("rename", R"({"from": "x", "to": "features"})"),
              std::pair("rename", R"({"from": "h", "to": "logits"})"), std::pair("prefix-names", R"({"prefix": "a/"})"),
              std::pair("simplify", "{}"), std::pair("convert-opset", R"({"opset": 11})")})
            model = applied(model, pass, options);
        const std::string input = model.graph->inputs.at(0).name;
        QCOMPARE(fed(model, "age,size\n2,1\n", input), std::vector<double>({1, 2}));
        QCOMPARE(fed(applied(model, "add-loss", R"({"score": "log"})"), "age,pet,size\n2,fish,1\n", "label"),
                 std::vector<double>{2});

        const Model cut = applied(trainedOnPets(), "extract", R"({"inputs": ["h"], "outputs": ["y"]})");
        QVERIFY(readDataRecord(cut).inputs.empty());
    }

    void aLiftedClassifierKeepsItsClasses() {
        const auto labels = [&](const QString& classes, const QByteArray& text) {
            const Model lifted = applied(linearClassifier(classes), "lift-ml-ops");
            return fed(applied(lifted, "add-loss", R"({"score": "log", "output": "y", "keep_outputs": false})"), text,
                       "label");
        };
        QCOMPARE(labels(R"(classlabels_strings = ["c", "a", "b"])", "p,q,target\n1,2,a\n3,4,b\n"),
                 std::vector<double>({1, 2}));
        QCOMPARE(labels("classlabels_ints = [1, 2, 5]", "p,q,target\n1,2,1\n3,4,2\n"), std::vector<double>({0, 1}));
        QCOMPARE(labels("classlabels_ints = [1, 2, 5]", "p,q,target\n1,2,0\n3,4,2\n"), std::vector<double>({0, 2}));
        VERIFY_CONTAINS(refusalOf([&] { labels("classlabels_ints = [0, 1, 2]", "p,q,target\n1,2,b\n3,4,c\n"); }),
                        "only by number");
    }

    void anIdIsNoFeature() {
        const std::vector<double> features{1.5, 2.5, 3.5, 4.5, 5.5, 6.5};
        for (const char* text :
             {"Id,a,b\n17,1.5,2.5\n4,3.5,4.5\n9,5.5,6.5\n", "a,PassengerId,b\n1.5,1,2.5\n3.5,2,4.5\n5.5,3,6.5\n",
              "id,a,b,kind\n17,1.5,2.5,0\n4,3.5,4.5,1\n9,5.5,6.5,1\n"})
            QCOMPARE(fed(classifier(), text, "x"), features);
        VERIFY_CONTAINS(refusalOf([&] { fed(classifier(), "plant,a,b\n17,1.5,2.5\n4,3.5,4.5\n9,5.5,6.5\n", "x"); }),
                        "Ignore one");
        VERIFY_CONTAINS(refusalOf([&] { fed(withLoss(classifier()), "class,a,b\n0,1,2\n1,2,1\n", "x"); }),
                        "may be the label");
        VERIFY_CONTAINS(
            refusalOf([&] { train(withLoss(classifier()), standingStill(table("Id,a,b\n5,1,2\n6,2,1\n"))); }),
            "no values for the input 'label'");
    }

    void rowsThatWereTrainedOnNeverValidate() {
        const Model model =
            applied(modelOf("g (double[N,1] x) => (double[N,1] y) <double[1] w = {1}> { y = Mul(x, w) }"), "add-loss",
                    R"({"score": "l1"})");
        std::vector<int> rows(20);
        std::iota(rows.begin(), rows.end(), 0);
        const Split first = split(model, rows, 0.25, 0, 5);
        QCOMPARE(std::popcount(static_cast<uint64_t>(first.heldOut)), 5);
        QVERIFY(split(model, rows, 0.25, 1, 5).heldOut != first.heldOut);

        std::ranges::reverse(rows);
        for (const std::optional<double> share : {std::optional(0.5), std::optional(0.1), std::optional<double>()})
            QCOMPARE(split(first.model, rows, share, 1, 5).heldOut, first.heldOut);
        const int leftOut = std::countr_zero(static_cast<uint64_t>(first.heldOut));
        std::erase(rows, leftOut);
        QCOMPARE(split(first.model, rows, 0.5, 2, 4).heldOut, first.heldOut - (1 << leftOut));

        // Other data gets a split of its own, and the first is not forgotten.
        const Split other = split(first.model, {21, 22, 23, 24}, 0.5, 0, 2);
        QCOMPARE(std::popcount(static_cast<uint64_t>(other.heldOut)), 2);
        QCOMPARE(split(other.model, rows, 0.5, 2, 4).heldOut, first.heldOut - (1 << leftOut));

        const Split afterAll = split(split(first.model, rows, 0, 0, 0).model, rows, 0.25, 0, 0);
        VERIFY_CONTAINS(afterAll.notes.join(u' '), "none is left for validation");
    }

    void aNewerRecordIsKeptAndNotGuessedAt() {
        Model model = withLoss(classifier());
        setEntry(model.metadata, "graft.data", R"({"version": 2})");
        model = applied(model, "rename", R"({"from": "h", "to": "logits"})");
        VERIFY_CONTAINS(refusalOf([&] { fed(model, "a,b,target\n1,2,cat\n", "x"); }), "newer version");
    }
};

const bool dataRecordSuite = registerSuite<DataRecordTest>("data_record");

} // namespace graft::test

#include "data_record_test.moc"
