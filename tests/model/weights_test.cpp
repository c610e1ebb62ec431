#include "model/graph/traversal.h"
#include "model/io/atomic_file.h"
#include "model/io/load.h"
#include "model/io/save.h"
#include "tests/support/fixtures.h"
#include "tests/support/oracle.h"
#include "tests/support/suite.h"

#include <QFileInfo>
#include <QTest>

#include <numeric>

namespace graft::test {

/// External data, and weights that stay on disk.
class WeightsTest : public QObject {
    Q_OBJECT

    static constexpr int64_t count = 4096;
    static constexpr LoadOptions lazily{0, 1024};

    /// y = Σ(x·w) + Σ inner, where `inner` lives in a branch. `spare` is unused. Tensor k holds k everywhere.
    static QString writeExternal(const Folder& folder, const QString& location = "m.bin") {
        QByteArray data;
        for (const float number : {1.0F, 2.0F, 3.0F})
            data += QByteArray::fromStdString(Array::ofFloats({count}, std::vector<float>(count, number)).bytes);
        folder.write("m.bin", data);
        const auto tensor = [&](const char* name, int place) {
            return formatMessage(
                R"(initializer { name: "%1" data_type: 1 dims: %2 data_location: EXTERNAL external_data { key: "location" value: "%3" }
                external_data { key: "offset" value: "%4" } external_data { key: "length" value: "%5" } })",
                name, count, location, place * count * 4, count * 4);
        };
        const QString scalar = "type { tensor_type { elem_type: 1 shape { dim { dim_value: 1 } } } }";
        return folder.write("m.onnx", bytesOfTextProto(formatMessage(
                                          R"(ir_version: 8 opset_import { version: 17 } graph { name: "g" %1 %3
            input { name: "x" %4 } input { name: "c" type { tensor_type { elem_type: 9 shape {} } } } output { name: "y" %4 }
            node { op_type: "Mul" input: "x" input: "w" output: "xw" } node { op_type: "ReduceSum" input: "xw" output: "s" }
            node { op_type: "If" input: "c" output: "b"
              attribute { name: "then_branch" type: GRAPH g { name: "t" %2 node { op_type: "ReduceSum" input: "inner" output: "p" } output { name: "p" %4 } } }
              attribute { name: "else_branch" type: GRAPH g { name: "e" node { op_type: "Neg" input: "x" output: "q" } output { name: "q" %4 } } } }
            node { op_type: "Add" input: "s" input: "b" output: "y" } })",
                                          tensor("w", 0), tensor("inner", 1), tensor("spare", 2), scalar)));
    }

    static QString resultFault(const Model& model) {
        return mismatch(computed(model, {floats("x", {1}, {10}), floats("c", {}, {1}, DataType::Bool)}, "y").numbers(),
                        {12.0 * count});
    }

    static qint64 dataBytes(const Folder& folder) {
        qint64 bytes = 0;
        for (const QString& name : folder.entries())
            bytes += name.endsWith(".onnx") ? 0 : QFileInfo(folder.path(name)).size();
        return bytes;
    }

private slots:
    void savingInPlaceKeepsSizeAndContent() {
        const Folder folder;
        const QString path = writeExternal(folder);
        const QByteArray original = readWholeFile(path);
        const Model model = loadModel(path, lazily);
        for (int round = 0; round < 3; ++round) {
            saveModel(round == 1 ? loadModel(path, lazily) : model, path);
            QCOMPARE(folder.entries().size(), 2);
            QCOMPARE(dataBytes(folder), 3 * count * 4);
            VERIFY_NONE(differenceOf(original, readWholeFile(path)));
            VERIFY_NONE(resultFault(loadModel(path)));
        }
    }

    void dataComesAlongAtEveryDepth() {
        const Folder target;
        {
            const Folder source;
            target.save("other.onnx", loadModel(writeExternal(source), lazily));
        }
        const Model model = loadModel(target.path("other.onnx"), lazily);
        VERIFY_NONE(errorsOf(model) + resultFault(model));
        QCOMPARE(dataBytes(target), 3 * count * 4);
    }

    void undoWorksAcrossSaves_data() {
        QTest::addColumn<bool>("isEmbedded");
        QTest::newRow("external") << false;
        QTest::newRow("embedded") << true;
    }

    void undoWorksAcrossSaves() {
        QFETCH(const bool, isEmbedded);
        const Folder folder;
        const QString path = writeExternal(folder);
        if (isEmbedded) {
            saveModel(mapTensors(loadModel(path),
                                 [](const TensorPtr& tensor) {
                                     Tensor copy = *tensor;
                                     copy.embed();
                                     return share(copy);
                                 }),
                      path);
        }
        const Model original = loadModel(path, lazily);
        QVERIFY(original.graph->findInitializer("spare")->data.isOnDisk());
        saveModel(applied(original, "remove-unused"), path);
        QVERIFY(!loadModel(path).graph->findInitializer("spare"));

        const Model penalized = applied(original, "add-loss", R"({"penalty": {"spare": 1}})");
        const NamedValues inputs{floats("x", {1}, {0}), floats("c", {}, {0}, DataType::Bool),
                                 floats("label", {1}, {0})};
        QCOMPARE(computed(penalized, inputs, "loss").numberAt(0), 9.0 * count);
        saveModel(original, path);
        QCOMPARE(loadModel(path).graph->findInitializer("spare")->toArray().numberAt(count - 1), 3);
        VERIFY_NONE(resultFault(loadModel(path)));
        QVERIFY(dataBytes(folder) <= 3 * count * 4);
    }

    void aModelPastTheLimitGetsADataFile() {
        const Folder folder;
        Model model = modelOf("g (float[1] x) => (float[1] y) { xw = Mul(x, w) y = ReduceSum(xw) }");
        Graph graph = *model.graph;
        graph.initializers.push_back(
            share(Tensor::fromArray("w", Array::ofFloats({count}, std::vector<float>(count, 2)))));
        model.graph = share(graph);
        QVERIFY(!saveModel(model, folder.path("m.onnx"), {.largestModelBytes = 1000}).isEmpty());
        QVERIFY(QFileInfo(folder.path("m.onnx")).size() < 1000);
        QCOMPARE(computed(loadModel(folder.path("m.onnx")), {floats("x", {1}, {1})}, "y").numberAt(0), 2.0 * count);
    }

    void aMissingDataFileIsNamed() {
        const Folder folder;
        const QString path = writeExternal(folder);
        QVERIFY(QFile::remove(folder.path("m.bin")));
        VERIFY_CONTAINS(errorsOf(loadModel(path)), "m.bin");
    }

    void dataOutsideTheFolderIsNotRead() {
        const Folder folder;
        const Model model = loadModel(writeExternal(folder, folder.path("m.bin")));
        VERIFY_CONTAINS(errorsOf(model), "m.bin");
        QVERIFY(!refusalOf([&] { model.graph->findInitializer("w")->toArray(); }).isEmpty());
    }

    void aFileChangedUnderneathIsNeverMixedIn() {
        const Folder folder;
        const Model model = loadModel(writeExternal(folder), lazily);
        QVERIFY(QFile::resize(folder.path("m.bin"), 10));
        VERIFY_CONTAINS(refusalOf([&] { folder.save("copy.onnx", model); }), "m.bin");
        QCOMPARE(folder.entries(), QStringList({"m.bin", "m.onnx"}));
    }
};

const bool weightsSuite = registerSuite<WeightsTest>("weights");

} // namespace graft::test

#include "weights_test.moc"
