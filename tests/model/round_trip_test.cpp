#include "model/io/atomic_file.h"
#include "model/io/load.h"
#include "model/io/save.h"
#include "tests/support/fixtures.h"
#include "tests/support/oracle.h"
#include "tests/support/suite.h"
#include "tests/support/synthetic.h"

#include <QDirIterator>
#include <QTest>

namespace graft::test {

class RoundTripTest : public QObject {
    Q_OBJECT

    /// Both with the file in memory and with every tensor left on disk.
    QString faultOf(const QString& path) const {
        QString fault;
        for (const LoadOptions& options : {LoadOptions(), LoadOptions{0, 1}})
            fault +=
                differenceOf(readWholeFile(path), readWholeFile(folder_.save("copy.onnx", loadModel(path, options))));
        return fault.isEmpty() ? fault : path + ": " + fault;
    }

    Folder folder_;

private slots:
    void onnxTestData() {
        if (onnxTestDataFolder().isEmpty())
            QSKIP("libonnx-testdata is not installed");
        int count = 0;
        for (QDirIterator files(onnxTestDataFolder(), {"*.onnx"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext(); ++count)
            VERIFY_NONE(faultOf(files.next()));
        QVERIFY(count > 1000);
    }

    void realExports() {
        REQUIRE_CORPUS();
        QVERIFY(!corpusModelNames().isEmpty());
        for (const QString& name : corpusModelNames())
            VERIFY_NONE(faultOf(corpusModel(name)));
    }

    void everyField() {
        QByteArray bytes = bytesOfTextProto(R"(
            ir_version: 10 producer_name: "p" producer_version: "" domain: "d" model_version: 0 doc_string: "model doc"
            opset_import { domain: "" version: 17 } opset_import { version: 17 } opset_import { domain: "local" version: 1 }
            metadata_props { key: "k" value: "1" } metadata_props { key: "k" value: "" }
            graph { name: "g" doc_string: "graph doc" metadata_props { key: "a" value: "b" }
              node { op_type: "F" domain: "local" overload: "o" name: "" input: "x" input: "" output: "y" doc_string: "\377"
                attribute { name: "i" type: INT i: 0 doc_string: "zero" } attribute { name: "none" type: INTS }
                attribute { name: "nan" type: FLOAT f: nan } attribute { name: "untyped" floats: 1 floats: -0.0 }
                attribute { name: "tp" type: TYPE_PROTO tp { tensor_type { elem_type: 1 } } }
                attribute { name: "sparse" type: SPARSE_TENSOR sparse_tensor { dims: 2 } } }
              initializer { name: "halves" data_type: 10 dims: 2 int32_data: 15360 int32_data: 0 doc_string: "t" data_location: DEFAULT }
              initializer { name: "words" data_type: 8 dims: 2 string_data: "" string_data: "b" }
              initializer { name: "empty" data_type: 1 dims: 0 raw_data: "" }
              initializer { name: "future" data_type: 99 raw_data: "xyz" segment { begin: 0 end: 1 } }
              sparse_initializer { dims: 4 values { name: "s" data_type: 1 dims: 1 float_data: 2 } indices { data_type: 7 dims: 1 int64_data: 3 } }
              input { name: "x" doc_string: "in" type { denotation: "IMAGE" tensor_type { elem_type: 1 shape { dim {} dim { dim_value: 0 denotation: "C" } dim { dim_param: "" } } } } }
              output { name: "y" type { optional_type { elem_type { sequence_type { elem_type { map_type { key_type: 7 } } } } } } }
              value_info { name: "gone" }
              quantization_annotation { tensor_name: "y" quant_parameter_tensor_names { key: "SCALE_TENSOR" value: "s" } } }
            training_info { algorithm { name: "step" } update_binding { key: "halves" value: "new" } }
            functions { name: "F" domain: "local" overload: "o" input: "a" output: "b" attribute: "i" doc_string: "f"
              attribute_proto { name: "d" type: FLOAT f: 2 } value_info { name: "b" } opset_import { version: 17 }
              node { op_type: "Elu" input: "a" output: "b" attribute { name: "alpha" ref_attr_name: "d" type: FLOAT } } })");
        // Field 999 as a number and field 1000 as bytes, which no version of ONNX has.
        bytes += QByteArray::fromHex("b83e2a"
                                     "c23e026869");
        VERIFY_NONE(faultOf(folder_.write("every.onnx", bytes)));
    }

    void aChainOfFiftyThousand() {
        const QString path = folder_.save("chain.onnx", withShuffledNodes(chainModel(50'000), 1));
        VERIFY_NONE(faultOf(path));
        const Model sorted = *applyStep(loadModel(path), stepOf("sort-nodes"), Verification::Off, job()).model;
        VERIFY_NONE(errorsOf(sorted));
        QCOMPARE(applied(sorted, "remove-unused").graph->nodes.size(), 50'001U);
    }

    void badFiles_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << QByteArray() << "empty";
        QTest::newRow("truncated") << bytesOf(chainModel(20)).left(100) << "truncated";
        QTest::newRow("text") << QByteArray("Dear reader, this is no model.\n") << "not an ONNX";
        QTest::newRow("no graph") << bytesOfTextProto("ir_version: 8") << "graph";
    }

    void badFiles() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        const QString message = refusalOf([&] { loadModel(folder_.write("bad.onnx", bytes)); });
        VERIFY_CONTAINS(message, cause);
        VERIFY_CONTAINS(message, "bad.onnx");
    }

    void missingFile() {
        VERIFY_CONTAINS(refusalOf([&] { loadModel(folder_.path("absent.onnx")); }), "absent.onnx");
    }

    void aFailedSaveChangesNothing() {
        const Folder folder;
        const QString path = folder.save("m.onnx", chainModel(2));
        const QByteArray before = readWholeFile(path);
        Task task;
        task.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, saveModel(layeredModel(3, 4096), path, {.externalData = true}, task));
        QCOMPARE(readWholeFile(path), before);
        QCOMPARE(folder.entries(), QStringList("m.onnx"));
    }
};

const bool roundTripSuite = registerSuite<RoundTripTest>("round_trip");

} // namespace graft::test

#include "round_trip_test.moc"
