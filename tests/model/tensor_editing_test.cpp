#include "model/graph/array_edit.h"
#include "model/inspect/tensor_view.h"
#include "model/io/array_file.h"
#include "model/io/atomic_file.h"
#include "model/io/csv.h"
#include "model/io/load.h"
#include "model/io/npy.h"
#include "model/io/save.h"
#include "model/passes/recipe.h"
#include "tests/support/fixtures.h"
#include "tests/support/oracle.h"
#include "tests/support/suite.h"
#include "tests/support/synthetic.h"

#include <QTest>

namespace graft::test {
namespace {

/// A file as NumPy's format describes it.
QByteArray npyBytes(const char* descriptor, bool isFortran, const char* shape, const QByteArray& data) {
    const QByteArray header = formatMessage("{'descr': '%1', 'fortran_order': %2, 'shape': %3, }\n", descriptor,
                                            isFortran ? "True" : "False", shape)
                                  .toLatin1();
    return QByteArray("\x93NUMPY\x01\x00", 8) + static_cast<char>(header.size()) + '\0' + header + data;
}

std::vector<double> weightOf(const Model& model, const char* name) {
    return model.graph->findInitializer(name)->toArray().numbers();
}

} // namespace

/// Weights: their files, their edits and their views.
class TensorEditingTest : public QObject {
    Q_OBJECT

    AppliedStep replacedFrom(const Model& model, const QString& weight, const QString& name, const QByteArray& bytes,
                             const QString& more = {}) const {
        return applyStep(model,
                         stepOf("set-tensor", formatMessage(R"({"name": "%1", "file": "%2"%3})", weight,
                                                            folder_.write(name, bytes), more)),
                         Verification::On, job());
    }

    Folder folder_;

private slots:
    void npyInEitherByteOrderAndFortranOrder() {
        QCOMPARE(
            decodeNpy(npyBytes(">i2", true, "(2, 3)", QByteArray::fromHex("000100040002000500030106")).toStdString())
                .numbers(),
            std::vector<double>({1, 2, 3, 4, 5, 262}));
        VERIFY_CONTAINS(refusalOf([] { decodeNpy(npyBytes("|O", false, "(1,)", "data").toStdString()); }), "pickled");
        VERIFY_CONTAINS(refusalOf([] { decodeNpy(npyBytes("<f4", false, "(99999999999, 4)", "data").toStdString()); }),
                        "truncated");
    }

    void everyFormatGivesBackWhatWasWritten() {
        for (const Array& array :
             {Array::ofFloats({2, 2}, {0.1F, -1e-30F, 3, 16777216}), Array::ofIntegers({1, 2}, {INT64_MIN, INT64_MAX}),
              Array::ofStrings({1, 2}, {"=1+1", "é,\"x\"\n"}), Array::ofNumbers(DataType::Float16, {1, 1}, {0.3}),
              converted(Array::ofFloats({1, 2}, {1.5, -2}), DataType::Complex64)}) {
            for (const char* name : {"a.npy", "a.npz", "a.pb", "a.csv"}) {
                writeArrays({{"w/x", array}}, folder_.path(name));
                QVERIFY2(decodeArrays(readWholeFile(folder_.path(name)).toStdString(), name, array.type).at(0).array ==
                             array,
                         qPrintable(toQString(typeName(array.type)) + name));
            }
        }
    }

    void numpysOwnArchive() {
        REQUIRE_CORPUS();
        const std::vector<NamedArray> arrays =
            decodeArrays(readWholeFile(corpusFolder() + "/gradients/mlp_digits.npz").toStdString(), "a.npz", {});
        QCOMPARE(std::ranges::find(arrays, "loss", &NamedArray::name)->array.size(), 1U);
    }

    void tablesAsPeopleSaveThem() {
        for (const QByteArray& bytes :
             QByteArrayList{"1.5,2\n-3,4", "a;b\r\n1,5;2\r\n\r\n-3;4\r\n", "\xef\xbb\xbfTitle\n\"1.5\"\t2\n-3\t4\n",
                            ",0,1\n0,1.5,2\n1,-3,4\n", "# saved\n1.5e0  2\n-3 4\n",
                            QByteArray("\xff\xfe"
                                       "1\0.\0"
                                       "5\0,\0"
                                       "2\0\n\0-\0"
                                       "3\0,\0"
                                       "4\0",
                                       22)})
            QVERIFY2(decodeCsv(bytes.toStdString(), DataType::Float32) == Array::ofFloats({2, 2}, {1.5, 2, -3, 4}),
                     bytes);
        VERIFY_CONTAINS(refusalOf([] { decodeCsv("1,2\n3,x\n", DataType::Float32); }), "Line 2, column 2");
    }

    void narrowTypesRoundOrRefuse() {
        QCOMPARE(converted(Array::ofFloats({3}, {1.06F, 448, -0.002F}), DataType::Float8E4M3FN).bytes, "\x38\x7e\x81");
        QCOMPARE(converted(Array::ofIntegers({3}, {-8, 7, 1}), DataType::Int4).bytes, "\x78\x01");
        for (const auto& [number, type] : {std::pair(8.0F, DataType::Int4), std::pair(-1.0F, DataType::UInt8),
                                           std::pair(0.5F, DataType::Int32), std::pair(1e5F, DataType::Float16)})
            VERIFY_CONTAINS(
                refusalOf([given = number, wanted = type] { converted(Array::ofFloats({1}, {given}), wanted); }),
                "does not fit");
    }

    void aFloat64FileIsConvertedAndAWrongShapeRefused() {
        const QByteArray data = QByteArray::fromStdString(Array::ofNumbers(DataType::Float64, {2}, {0.25, 8}).bytes);
        const AppliedStep step = replacedFrom(linearModel(), "W", "w.npy", npyBytes("<f8", false, "(2, 1)", data));
        QCOMPARE(computed(*step.model, {floats("X", {1, 2}, {4, 1})}, "Y").numberAt(0), 9.5);
        VERIFY_CONTAINS(step.notes.join(u' '), "float64");
        const QString refusal =
            refusalOf([&] { replacedFrom(linearModel(), "W", "w.npy", npyBytes("<f8", false, "(1, 2)", data)); });
        VERIFY_CONTAINS(refusal, "[2, 1]");
        VERIFY_CONTAINS(refusal, "[1, 2]");
    }

    void aRecipeKeepsWhatWasImported() {
        const AppliedStep step = replacedFrom(linearModel(), "W", "gone.csv", "7\n9\n");
        QVERIFY(QFile::remove(folder_.path("gone.csv")));
        const Folder elsewhere;
        writeRecipe({step.step}, elsewhere.path("r.json"));
        QCOMPARE(
            weightOf(
                *applySteps(linearModel(), readRecipe(elsewhere.path("r.json")), Verification::On, job()).back().model,
                "W"),
            std::vector<double>({7, 9}));
    }

    void cellsAndFills() {
        QCOMPARE(weightOf(applied(linearModel(), "set-cell", R"({"name": "W", "index": [1, 0], "value": 4})"), "W"),
                 std::vector<double>({1, 4}));
        QCOMPARE(weightOf(applied(linearModel(), "fill-tensor", R"({"name": "W", "fill": "scale", "value": -3})"), "W"),
                 std::vector<double>({-3, 6}));
        const Model drawn = applied(layeredModel(1, 5000), "fill-tensor",
                                    R"({"name": "model.layers.0.weight", "fill": "normal", "value": 2})");
        const ValueStatistics statistics =
            statisticsOf({share(ElementReader(*drawn.graph->initializers.front()))}, job().task);
        VERIFY_NONE(mismatch({statistics.mean(), statistics.standardDeviation}, {0, 2}, 0.02));
    }

    void anEditedExternalWeightIsSaved() {
        const Folder folder;
        saveModel(layeredModel(2, 1024), folder.path("m.onnx"), {.externalData = true});
        folder.save("m.onnx", applied(loadModel(folder.path("m.onnx")), "set-cell",
                                      R"({"name": "model.layers.1.weight", "index": [0, 1], "value": 9})"));
        const Model model = loadModel(folder.path("m.onnx"));
        QCOMPARE(weightOf(model, "model.layers.1.weight").at(1), 9);
        QCOMPARE(weightOf(model, "model.layers.0.weight").at(1), 0.25);
        QCOMPARE(folder.entries().size(), 2);
    }

    void aQuantizedWeightTakesRealNumbers() {
        const Model model = modelOf("g (float[1] x) => (float[2,2] y) <uint8[2,2] q = {0,0,0,0}, float[2] s = {0.5, "
                                    "0.1}, uint8[2] z = {10, 128}> "
                                    "{ w = DequantizeLinear<axis = 0>(q, s, z) y = Mul(x, w) }");
        const auto dequantized = [](const Model& edited) {
            return computed(edited, {floats("x", {1}, {1})}, "y").numbers();
        };
        const AppliedStep step =
            applyStep(model, stepOf("set-tensor", R"({"name": "q", "values": [[1.2, -2], [0.33, -1]]})"),
                      Verification::On, job());
        QCOMPARE(weightOf(*step.model, "q"), std::vector<double>({12, 6, 131, 118}));
        VERIFY_NONE(mismatch(dequantized(*step.model), {1, -2, 0.3, -1}));
        VERIFY_CONTAINS(step.notes.join(u' '), "error is 0.2");
        VERIFY_CONTAINS(replacedFrom(model, "q", "q.csv", "0.5,1\n50,1\n").notes.join(u' '), "clipped");
        VERIFY_NONE(
            mismatch(dequantized(*replacedFrom(model, "q", "q.csv", "0.5,1\n50,1\n", R"(, "refit": true)").model),
                     {0.5, 1, 50, 1}, 0.005));
    }

    void aQuantizedBiasFollowsARefit() {
        const Model model =
            modelOf("g (float[1,1] x) => (float[1,1] y) <int8[1,1] q = {100}, float s = {0.01}, int32[1] b = {5000}, "
                    "float[1] bs = {0.001}> "
                    "{ w = DequantizeLinear(q, s) c = DequantizeLinear<axis = 0>(b, bs) y = Gemm(x, w, c) }");
        const Model refitted = *replacedFrom(model, "q", "q.csv", "12.7", R"(, "refit": true)").model;
        QCOMPARE(weightOf(refitted, "b"), std::vector<double>{500});
        VERIFY_NONE(mismatch(computed(refitted, {floats("x", {1, 1}, {1})}, "y").numbers(), {17.7}));
    }

    void aDynamicallyQuantizedWeightTakesRealNumbers() {
        const Model model = modelOf("g (float[1,2] x) => (float[1,2] y) <int8[2,2] q = {0,0,0,0}, float[2] s = {0.5, "
                                    "0.25}, int8[2] z = {0, 0}> "
                                    "{ a, as, az = DynamicQuantizeLinear(x) both = Mul(as, s) m = MatMulInteger(a, q, "
                                    "az, z) f = Cast<to = 1>(m) y = Mul(f, both) }");
        VERIFY_NONE(mismatch(computed(applied(model, "set-tensor", R"({"name": "q", "values": [1.5, 2, 3, 4]})"),
                                      {floats("x", {1, 2}, {1, 1})}, "y")
                                 .numbers(),
                             {4.5, 6}));
    }

    void statisticsSlicesAndKernels() {
        const TensorView view{share(
            ElementReader(Tensor::fromArray("k", Array::ofFloats({2, 1, 2, 2}, {0, 1, 2, NAN, 4, 0, HUGE_VALF, 7}))))};
        const ValueStatistics statistics = statisticsOf(view, job().task);
        QCOMPARE(Sizes({statistics.zeros, statistics.nans, statistics.infinities}), Sizes({2, 1, 1}));
        VERIFY_NONE(mismatch({statistics.min, statistics.max, statistics.mean()}, {0, 7, 14.0 / 6}));
        QCOMPARE(sampleSlice(view, TensorSlice::of(view.dims(), 3, 0, {0, 0, 0, 0}), job().task).cells,
                 std::vector<double>({0, 4, 1, 0}));
        QCOMPARE(tileKernels(view, {0, 0, 0, 0}).cells.at(9), 4);
    }

    void aSparseTensorIsShownDense() {
        const SparseTensor sparse{share(Tensor::fromArray("s", Array::ofFloats({2}, {5, 6}))),
                                  share(Tensor::fromArray({}, Array::ofIntegers({2, 2}, {0, 1, 1, 2}))),
                                  {2, 3},
                                  {}};
        const Graph graph{.sparseInitializers = {sparse}};
        QCOMPARE(viewableTensor({&graph}, "s")->toArray().numbers(), std::vector<double>({0, 5, 0, 0, 0, 6}));
    }
};

const bool tensorEditingSuite = registerSuite<TensorEditingTest>("tensor_editing");

} // namespace graft::test

#include "tensor_editing_test.moc"
