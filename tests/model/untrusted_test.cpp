#include "model/base/limits.h"
#include "model/files/model_file.h"
#include "model/io/atomic_file.h"
#include "model/io/npz.h"
#include "model/io/onnx_codec.h"
#include "tests/support/oracle.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QTest>
#include <QtEndian>

namespace graft::test {

/// Files from strangers: where their data may lie, what they may ask for, and what else they may be.
class UntrustedTest : public QObject {
    Q_OBJECT

    /// y = w, whose two floats are in a data file.
    static QByteArray modelReading(const QString& location, const QString& more = {}, const QString& dims = "dims: 2") {
        return bytesOfTextProto(formatMessage(R"(ir_version: 8 opset_import { version: 17 } graph { name: "g"
            initializer { name: "w" data_type: 1 %3 data_location: EXTERNAL external_data { key: "location" value: "%1" } %2 }
            node { op_type: "Identity" input: "w" output: "y" } output { name: "y" type { tensor_type { elem_type: 1 shape { dim { dim_value: 2 } } } } } })",
                                              location, more, dims));
    }

    static QByteArray twoFloats() { return QByteArray::fromStdString(Array::ofFloats({2}, {3, 4}).bytes); }

    static QByteArray wrapped(uint32_t number, const QByteArray& message) {
        WireWriter writer;
        writer.bytes(number, message.toStdString());
        return QByteArray::fromStdString(writer.finish().flattened());
    }

    static QByteArray withGraph(const QByteArray& graph) { return "\x08\x08" + wrapped(7, graph); }

    /// Function k calls function `next(k)`, `calls` times.
    static QByteArray callingModel(int functions, int calls, const std::function<int(int)>& next) {
        QString text = "g (float[1] x) => (float[1] y) { y = local.F0(x) }";
        for (int k = 0; k < functions; ++k) {
            const QString callee = next(k) < functions ? "local.F" + toQString(next(k)) : QString("Relu");
            text += formatMessage(
                R"( <domain: "local", opset_import: ["" : 17, "local" : 1]> F%1 (a) => (b) { t = %2(a) b = %3(t) })", k,
                callee, calls == 2 ? callee : "Neg");
        }
        return bytesOf(modelOf(text, 17, 8, R"(, "local" : 1)"));
    }

private slots:
    void dataOutsideNeedsLeave_data() {
        QTest::addColumn<QString>("location");
        for (const char* location : {"../secret.bin", "sub/../../secret.bin", "/", "link.bin", "linked/secret.bin"})
            QTest::newRow(location) << location;
    }

    void dataOutsideNeedsLeave() {
        QFETCH(QString, location);
        const Folder folder;
        const QString secret = folder.write("secret.bin", twoFloats());
        QVERIFY(QDir(folder.path()).mkpath("m/sub") && QFile::link(secret, folder.path("m/link.bin")) &&
                QFile::link(folder.path(), folder.path("m/linked")));
        folder.write("m/m.onnx", modelReading(location == u"/" ? secret : location));
        folder.write("r.json", R"({"steps": []})");
        const Outcome refused = runGraft({"run", "m/m.onnx"}, folder);
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.err, "secret.bin is outside");
        QCOMPARE(
            numbersOf(
                runGraft({"run", "m/m.onnx", "--allow-outside-data", "--json"}, folder).json["outputs"][0]["values"]),
            std::vector<double>({3, 4}));

        // The copy has its data beside it, and nothing outside is written or removed.
        QVERIFY(QDir(folder.path()).mkpath("copy/deep"));
        QCOMPARE(
            runGraft({"apply", "m/m.onnx", "r.json", "-o", "copy/deep/m.onnx", "--allow-outside-data"}, folder).status,
            0);
        QCOMPARE(computed(loadModel(folder.path("copy/deep/m.onnx")), {}, "y").numberAt(1), 4);
        QVERIFY(QDir(folder.path("copy")).entryList(QDir::Files).isEmpty());
        QCOMPARE(readWholeFile(secret), twoFloats());
    }

    void aModelCannotPlantOrRemoveFiles() {
        const Folder from;
        const Folder home;
        from.write(".profile", twoFloats());
        home.save("m.onnx", loadModel(from.write("m.onnx", modelReading(".profile"))));
        QVERIFY(!QFileInfo::exists(home.path(".profile")));
        home.write("thesis.tex", twoFloats());
        home.write("m.onnx", modelReading("thesis.tex"));
        home.save("m.onnx", linearModel());
        QVERIFY(QFileInfo::exists(home.path("thesis.tex")));
    }

    void anAttributeCannotSmuggleAFileToTheRuntime() {
        const Model model = loadModelFromBytes(
            bytesOfTextProto(R"(ir_version: 8 opset_import { version: 17 } graph { name: "g" output { name: "y" }
            node { op_type: "Constant" output: "y" attribute { name: "value" type: TENSOR i: 1
            t { data_type: 1 dims: 2 data_location: EXTERNAL external_data { key: "location" value: "secret.bin" } } } } })")
                .toStdString(),
            "m");
        VERIFY_CONTAINS(refusalOf([&] { computed(model, {}, "y"); }), "cannot check");
    }

    void aCacheSnapshotOpensButIsNotWritten() {
        const Folder folder;
        QVERIFY(QDir(folder.path()).mkpath("models--a--b/blobs") &&
                QDir(folder.path()).mkpath("models--a--b/snapshots/1/onnx"));
        const QByteArray bytes = modelReading("model.onnx_data");
        folder.write("models--a--b/blobs/aa", bytes);
        folder.write("models--a--b/blobs/bb", twoFloats());
        const QString path = folder.path("models--a--b/snapshots/1/onnx/model.onnx");
        QVERIFY(QFile::link("../../../blobs/aa", path) && QFile::link("../../../blobs/bb", path + "_data"));
        QCOMPARE(computed(loadModel(path), {}, "y").numberAt(0), 3);
        VERIFY_CONTAINS(refusalOf([&] { saveModel(linearModel(), path); }), "Hugging Face");
        QCOMPARE(readWholeFile(path), bytes);
    }

    void placesAreCheckedAgainstTheFile() {
        const Folder folder;
        folder.write("d.bin", twoFloats());
        const auto errors = [&](const QString& key, const QString& value, const QString& dims = "dims: 2") {
            return errorsOf(loadModel(folder.write(
                "m.onnx",
                modelReading("d.bin", formatMessage(R"(external_data { key: "%1" value: "%2" })", key, value), dims))));
        };
        VERIFY_NONE(errors("offset", "0"));
        VERIFY_CONTAINS(errors("offset", "18446744073709551612"), "only 8 bytes");
        VERIFY_CONTAINS(errors("length", "18446744073709551615"), "only 8 bytes");
        VERIFY_CONTAINS(errors("offset", "-4"), "'-4'");
        VERIFY_CONTAINS(errors("length", "4"), "holds 4 bytes");
        VERIFY_CONTAINS(errors("length", "8", "dims: 4611686018427387904 dims: 8"), "invalid shape");
    }

    void pastALimit_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QByteArray& bytes, const char* command, const char* cause) {
            QTest::newRow(name) << bytes << command << cause;
        };
        row("nodes", withGraph(wrapped(1, {}).repeated(limits::nodes + 1)), "info", "limit of 1000000 nodes");
        QByteArray unsorted;
        for (uint32_t number = 30'000; number > 100; --number)
            unsorted += wrapped(number, {});
        row("fields out of order", withGraph(unsorted), "info", "protobuf messages");
        QByteArray nested;
        for (int level = 0; level < 2000; ++level)
            nested = wrapped(1, wrapped(5, wrapped(6, nested)));
        row("subgraphs", withGraph(nested), "info", "too deeply");
        row("name", withGraph(wrapped(1, wrapped(2, QByteArray(limits::nameBytes + 1, 'n')))), "info",
            "limit of 65536 bytes");
        row("rank", withGraph(wrapped(5, QByteArray("\x08\x01").repeated(limits::rank + 1))), "info", "dimensions");
        row("cycle", bytesOf(modelOf("g (float[1] x) => (float[1] y) { a = Add(x, y) y = Neg(a) }")), "check", "cycle");
        for (const char* command : {"check", "run"}) {
            const auto named = [&](const char* name) { return QByteArray(name) + ", " + command; };
            row(named("recursion"), callingModel(3, 1, [](int k) { return (k + 1) % 3; }), command, "recursive");
            row(named("deep calls"), callingModel(200, 1, [](int k) { return k + 1; }), command, "more than 64 deep");
            row(named("doubling calls"), callingModel(50, 2, [](int k) { return k + 1; }), command,
                "more than 2000000 nodes");
        }
        row("generated input",
            bytesOf(modelOf("g (float[100000,100000] x) => (float[100000,100000] y) { y = Neg(x) }")), "run", "'x'");
    }

    void pastALimit() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, command);
        QFETCH(const QString, cause);
        const Folder folder;
        folder.write("m.onnx", bytes);
        const Outcome outcome = runGraft({command, "m.onnx"}, folder, {.memoryBytes = 2ULL << 30});
        QVERIFY(outcome.status == 1 || outcome.status == 2);
        VERIFY_CONTAINS(outcome.out + outcome.err, cause);
    }

    void aHugeConstantIsNeitherFoldedNorFatal() {
        const Folder folder;
        folder.save("m.onnx", modelOf("g () => (float y) <int64[2] s = {1000000, 1000000}> { c = ConstantOfShape(s) y "
                                      "= ReduceSum<keepdims = 0>(c) }"));
        folder.write("r.json", R"({"steps": [{"pass": "simplify"}]})");
        QCOMPARE(runGraft({"apply", "m.onnx", "r.json", "-o", "o.onnx"}, folder, {.memoryBytes = 2ULL << 30}).status,
                 0);
        QCOMPARE(countNodes(loadModel(folder.path("o.onnx")), "ConstantOfShape"), 1);
    }

    void anArchiveIsMeasuredBeforeItIsUnpacked() {
        const Array one = Array::ofFloats({1}, {1});
        QByteArray bytes = QByteArray::fromStdString(encodeNpz({{"a", one}, {"b", one}, {"c", one}}));
        constexpr int sizeInDirectoryEntry = 24;
        for (qsizetype at = 0; (at = bytes.indexOf("PK\x01\x02", at + 1)) > 0;)
            qToLittleEndian<uint32_t>(0xf0000000, bytes.data() + at + sizeInDirectoryEntry);
        VERIFY_CONTAINS(refusalOf([&] { decodeNpz(bytes.toStdString()); }), "unpacks to more than");
    }

    void nearMisses() {
        using namespace std::string_literals;
        const Folder folder;
        for (const auto& [bytes, kind] : std::vector<std::pair<std::string, const char*>>{
                 {"version https://git-lfs.github.com/spec/v1\noid sha256:00\n", "Git LFS"},
                 {"\n<!DOCTYPE html><title>404</title>", "HTML"},
                 {"<HTML><body>Forbidden", "HTML"},
                 {"PK\x03\x04\0\0archive/data.pkl"s, "PyTorch"},
                 {"\x80\x02\x8a\x0al\xfc\x9c", "PyTorch"},
                 {"\x40\0\0\0\0\0\0\0{\"w\":{\"dtype\""s, "safetensors"},
                 {"\x1c\0\0\0TFL3\x14\0"s, "TFLite"},
                 {"\x14\0\0\0ORTM\0\0"s, ".ort"},
                 {encodeTensor(Tensor::fromArray("t", Array::ofFloats({2, 1}, {1, 2}))).flattened(), "single tensor"},
                 {encodeTensor(Tensor::fromArray("", Array::ofFloats({}, {1}))).flattened(), "single tensor"}}) {
            for (const char* name : {"m.onnx", "m.json"})
                VERIFY_CONTAINS(
                    refusalOf([&] { openModel(folder.write(name, QByteArray::fromStdString(bytes)), job()); }), kind);
        }
    }

    void textFormsOpenAndSave() {
        const Folder folder;
        const Model model = modelOf("g (float[1] x) => (float[1] y) <float[1] w = {0.123456791}, double[1] d = "
                                    "{0.1234567890123456}> { y = Mul(x, w) }");
        for (const auto& [name, mark] : {std::pair("m.onnxtxt", "y = Mul"), std::pair("m.json", R"("op_type": "Mul")"),
                                         std::pair("m.textproto", R"(op_type: "Mul")")}) {
            writeModel(model, folder.path(name), {}, job());
            VERIFY_CONTAINS(readWholeFile(folder.path(name)), mark);
            VERIFY_NONE(differenceOf(model, openModel(folder.path(name), job())));
        }
        VERIFY_CONTAINS(
            refusalOf([&] { openModel(folder.write("bad.textproto", "ir_version: 8\n\ngraph { nmae: 1 }"), job()); }),
            "3:");
        VERIFY_CONTAINS(
            refusalOf([&] {
                openModel(folder.write("deep.pbtxt", "graph {" + QByteArray("node { attribute { g {").repeated(9999)),
                          job());
            }),
            "deep");
    }

    void aFormThatWouldChangeTheModelIsRefused() {
        const Folder folder;
        const Model model = loadModelFromBytes(
            bytesOfTextProto(
                R"(ir_version: 8 graph { name: "g" initializer { name: "z" data_type: 14 dims: 1 raw_data: "12345678" } })")
                .toStdString(),
            "m");
        VERIFY_CONTAINS(refusalOf([&] { writeModel(model, folder.path("m.onnxtxt"), {}, job()); }), "save it as .onnx");
        QVERIFY(folder.entries().isEmpty());
    }

    void namesThatAreNoUtf8CanBeEditedAndTrained() {
        const Folder folder;
        // The two weights differ only in a byte that cannot be shown.
        QByteArray bytes = bytesOf(modelOf("g (float[N,1] x) => (float[N,1] yQ1) <float[1,1] wQ1 = {2}, float[1] wQ2 = "
                                           "{3}> { m = MatMul(x, wQ1) yQ1 = Add(m, wQ2) }"));
        folder.write("m.onnx", bytes.replace("Q1", "\xc3\xff").replace("Q2", "\xc3\xfe"));
        folder.write("d.csv", "x,label\n1,0\n");
        folder.write("r.json", "{\"steps\": [{\"pass\": \"add-loss\"}]}");
        QCOMPARE(runGraft({"apply", "m.onnx", "r.json", "-o", "l.onnx"}, folder).err, "");
        QCOMPARE(
            runGraft({"train", "l.onnx", "--data", "d.csv", "--epochs", "1", "--learning-rate", "0.01", "-o", "t.onnx"},
                     folder)
                .status,
            0);
        const Model renamed =
            *applyStep(loadModel(folder.path("t.onnx")),
                       {"rename", {{"from", toQString(std::string_view("w\xc3\xfe"))}, {"to", "bias"}}},
                       Verification::Off, job())
                 .model;
        // 3 - 0.01 * 2 * (2 + 3)
        QCOMPARE(static_cast<float>(renamed.graph->findInitializer("bias")->toArray().numbers().at(0)), 2.9F);
        QVERIFY(renamed.graph->findInitializer("w\xc3\xff"));
    }

    void oddNamesAndPathsStayText() {
        const Folder folder;
        const QString path = QString::fromUtf8("模型 é/мой $HOME.onnx");
        QVERIFY(QDir(folder.path()).mkpath(QFileInfo(path).path()));
        const QString name = QString("'=1+<b>") + u'"' + R"(\\\033[2J\377/../x)" + u'\'';
        const QByteArray bytes = bytesOfTextProto(formatMessage(
            R"(ir_version: 8 opset_import { version: 17 } graph { name: "g" input { name: "x" %2 } output { name: %1 %2 }
            node { name: %1 op_type: "Neg" input: "x" output: %1 } })",
            name, "type { tensor_type { elem_type: 1 shape {} } }"));
        folder.write(path, bytes);
        for (const char* command : {"info", "run"}) {
            QCOMPARE(runGraft({command, path, "--json"}, folder).json["outputs"][0]["name"].toString(),
                     QString::fromUtf8("=1+<b>\"\\\033[2J\U0010feff/../x"));
            const Outcome plain = runGraft({command, path}, folder);
            QVERIFY(plain.status == 0 && !plain.out.contains(u'\033'));
        }
        folder.write("r.json", R"({"steps": []})");
        QCOMPARE(runGraft({"apply", path, "r.json", "-o", path}, folder).status, 0);
        QCOMPARE(readWholeFile(folder.path(path)), bytes);
    }
};

const bool untrustedSuite = registerSuite<UntrustedTest>("untrusted");

} // namespace graft::test

#include "untrusted_test.moc"
