#include "model/graph/array_edit.h"
#include "model/io/load.h"
#include "model/io/save.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/synthetic.h"

#include <QFile>
#include <QJsonArray>
#include <QTest>

#include <random>

namespace graft::test {

/// Single elements of weights, and what the numbers given for a quantized weight mean.
class CellEditsTest : public QObject {
    Q_OBJECT

    static Model withCellSet(const Model& model, const QString& name, const QJsonArray& index, double value) {
        return *applyStep(model, {"set-cell", {{"name", name}, {"index", index}, {"value", value}}}, Verification::Off,
                          job())
                    .model;
    }

    static std::vector<double> elementsOf(const Model& model, const std::string& name) {
        return model.graph->findInitializer(name)->toArray().numbers();
    }

private slots:
    void everyVersionKeepsItsOwnElements_data() {
        QTest::addColumn<int>("number");
        for (const DataType type : {DataType::Float32, DataType::Int8, DataType::Int4, DataType::UInt2})
            QTest::newRow(typeName(type).c_str()) << static_cast<int>(type);
    }

    void everyVersionKeepsItsOwnElements() {
        QFETCH(const int, number);
        constexpr int count = 20'001;
        const Folder folder;
        Model start = linearModel();
        Graph graph = *start.graph;
        graph.initializers.push_back(share(Tensor::fromArray("t", zeros(static_cast<DataType>(number), {count}))));
        start.graph = share(std::move(graph));
        std::vector<Model> versions{loadModel(folder.save("m.onnx", start), {.eagerFileBytes = 0})};
        std::vector<std::vector<double>> expected{std::vector<double>(count)};
        std::mt19937 random(2);
        for (int step = 1; step <= 30; ++step) {
            const auto index = static_cast<int>(step % 2 == 0 ? random() % 5 : count - 1 - random() % 5);
            expected.push_back(expected.back());
            expected.back()[index] = static_cast<double>(random() % 4);
            versions.push_back(withCellSet(versions.back(), "t", {index}, expected.back()[index]));
            if (step % 10 == 0) {
                saveModel(versions.back(), folder.path("m.onnx"), {.isCopy = false});
                QCOMPARE(elementsOf(loadModel(folder.path("m.onnx")), "t"), expected.back());
            }
        }
        for (size_t i = 0; i < versions.size(); ++i)
            QCOMPARE(elementsOf(versions[i], "t"), expected[i]);
    }

    void anEditedWeightNeedsItsOldFileOnlyUntilItIsSaved() {
        const Folder folder;
        const QString path = folder.save("m.onnx", layeredModel(1, 1024));
        const Model edited = withCellSet(loadModel(path, {.eagerFileBytes = 0}), "model.layers.0.weight", {0, 1}, 9);
        saveModel(edited, folder.path("new.onnx"), {.isCopy = false});
        QVERIFY(QFile::resize(path, 0));
        QCOMPARE(elementsOf(edited, "model.layers.0.weight").at(1), 9);
    }

    void aLongLineOfPatchesIsReadAndFreed() {
        Blob blob(std::string(2000, '.'));
        for (uint64_t i = 0; i < 300'000; ++i)
            blob = blob.patched(i % 3, std::to_string(i % 10));
        QCOMPARE(blob.read(4), "789.");
    }

    void wholeNumbersAreRealNumbersToo() {
        const Folder folder;
        const Model model = modelOf("g () => (float[4] y) <uint8[4] q = {1,2,3,4}, float s = {0.1}, uint8 z = {128}> "
                                    "{ y = DequantizeLinear(q, s, z) }");
        const auto stored = [&](const char* pass, const QString& options) {
            return elementsOf(applied(model, pass, R"({"name": "q", )" + options + u'}'), "q");
        };
        using Numbers = std::vector<double>;
        QCOMPARE(stored("set-tensor", R"("values": [1.0, 0, 0, 2])"), Numbers({138, 128, 128, 148}));
        QCOMPARE(stored("set-tensor", formatMessage(R"("file": "%1")", folder.write("q.csv", "1,0,0,2\n"))),
                 Numbers({138, 128, 128, 148}));
        QCOMPARE(stored("set-cell", R"("index": [0], "value": 1)"), Numbers({138, 2, 3, 4}));
        QCOMPARE(stored("set-tensor", R"("values": [1, 0, 0, 2], "dequantized": false)"), Numbers({1, 0, 0, 2}));
        // As the history of a table of stored numbers has it.
        QCOMPARE(stored("set-cell", R"("index": [0], "value": "7")"), Numbers({7, 2, 3, 4}));
    }
};

const bool cellEditsSuite = registerSuite<CellEditsTest>("cell_edits");

} // namespace graft::test

#include "cell_edits_test.moc"
