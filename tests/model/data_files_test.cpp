#include "model/files/model_file.h"
#include "model/graph/traversal.h"
#include "model/io/atomic_file.h"
#include "model/io/file_lock.h"
#include "tests/support/oracle.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/synthetic.h"

#include <QDir>
#include <QProcess>
#include <QTest>

#include <filesystem>
#include <random>

namespace graft::test {

/// A save only adds to a data file, and only a compaction takes from one.
class DataFilesTest : public QObject {
    Q_OBJECT

    static constexpr int64_t width = 1024;
    static constexpr qint64 weightBytes = width * 4 * 4;
    using Numbers = std::vector<double>;

    /// Weight k holds numbers[k] everywhere.
    static Model modelHolding(const Numbers& numbers) {
        return layeredModel(static_cast<int>(numbers.size()), width, [&](int layer) {
            return Blob(Array::ofNumbers(DataType::Float32, {4 * width}, Numbers(4 * width, numbers[layer])).bytes);
        });
    }

    /// NaN for a weight that is a mixture.
    static Numbers numbersIn(const Model& model) {
        Numbers numbers;
        for (const TensorPtr& tensor : model.graph->initializers) {
            const auto [least, greatest] = std::ranges::minmax(tensor->toArray().numbers());
            numbers.push_back(least == greatest ? least : NAN);
        }
        return numbers;
    }
    static Numbers numbersIn(const QString& path) { return numbersIn(loadModel(path)); }

    static QString scalingOptions(int layer, int factor) {
        return formatMessage(R"("name": "model.layers.%1.weight", "fill": "scale", "value": %2)", layer, factor);
    }
    static Model scaled(const Model& model, int layer, int factor) {
        return applied(model, "fill-tensor", u'{' + scalingOptions(layer, factor) + u'}');
    }
    static QString scalingRecipe(const Folder& folder, int layer, int factor) {
        return folder.write(
            formatMessage("scale-%1.json", layer),
            formatMessage(R"({"steps": [{"pass": "fill-tensor", %1}]})", scalingOptions(layer, factor)).toUtf8());
    }

    static QString start(const Folder& folder, const Numbers& numbers = {1, 2, 3}) {
        saveModel(modelHolding(numbers), folder.path("m.onnx"), {.externalData = true});
        return folder.path("m.onnx");
    }

    /// The model of start(), whose tensors have other external entries.
    static QString startWith(const Folder& folder, const std::function<void(Metadata&)>& change) {
        const QString path = start(folder);
        return folder.write("m.onnx", bytesOf(mapTensors(loadModel(path), [&](const TensorPtr& tensor) {
                                Tensor copy = *tensor;
                                change(copy.externalEntries);
                                return share(std::move(copy));
                            })));
    }

    static QString startNamed(const Folder& folder, const QString& location) {
        QString path = startWith(folder, [&](Metadata& entries) { entries.front().value = location.toStdString(); });
        QFile::rename(path + ".data", folder.path(location));
        return path;
    }

    static qint64 sizeOf(const QString& path) { return QFileInfo(path).size(); }

private slots:
    void everyEarlierCopyStillLoads() {
        const Folder folder;
        const QString path = start(folder);
        const Model otherTab = loadModel(path);
        std::vector<std::pair<QByteArray, Numbers>> commits;
        std::mt19937 random(1);
        Numbers expected{1, 2, 3};
        Model model = loadModel(path);
        for (int round = 0; round < 12; ++round) {
            commits.emplace_back(readWholeFile(path), expected);
            const QByteArray before = readWholeFile(path + ".data");
            const auto layer = static_cast<int>(random() % 3);
            const bool edits = random() % 3 != 0;
            model = random() % 2 == 0 ? loadModel(path) : model;
            model = edits ? scaled(model, layer, 2) : model;
            expected[layer] *= edits ? 2 : 1;
            saveModel(model, path, {.isCopy = random() % 2 == 0});
            QCOMPARE(folder.entries(), QStringList({"m.onnx", "m.onnx.data"}));
            QCOMPARE(sizeOf(path + ".data"), before.size() + (edits ? weightBytes : 0));
            QVERIFY(readWholeFile(path + ".data").startsWith(before));
            QCOMPARE(numbersIn(path), expected);
        }
        for (const auto& [bytes, numbers] : commits)
            QCOMPARE(numbersIn(folder.write("old.bak", bytes)), numbers);
        QCOMPARE(numbersIn(otherTab), Numbers({1, 2, 3}));
        const NamedValues inputs{floats("x", {1, 4}, {1, 2, 3, 4})};
        QCOMPARE(computed(otherTab, inputs, "y"), computed(modelHolding({1, 2, 3}), inputs, "y"));
    }

    void anotherReaderGoesOnDuringAnAppend() {
        const Folder folder;
        const QString path = start(folder);
        const Model reader = loadModel(path);
        int reads = 0;
        const Task task([&](double) { reads += numbersIn(reader) == Numbers({1, 2, 3}) ? 1 : -1000; });
        saveModel(scaled(reader, 0, 5), path, {}, task);
        QVERIFY(reads > 0);
    }

    void aLongerExportIntoTheSameFileIsNoAppend() {
        const Folder folder;
        const QString path = start(folder);
        const Model model = loadModel(path);
        QFile data(path + ".data");
        QVERIFY(data.open(QIODevice::WriteOnly) && data.write(QByteArray(4 * weightBytes, 'x')) > 0);
        data.close();
        VERIFY_CONTAINS(refusalOf([&] { numbersIn(model); }), "Another program changed");
        VERIFY_CONTAINS(refusalOf([&] { saveModel(model, path); }), "Another program changed");
    }

    void aCancelledSaveTakesItsBytesBack() {
        const Folder folder;
        const QString path = start(folder);
        const Model model = loadModel(path);
        Task task([&](double) { task.cancel(); });
        QVERIFY_THROWS_EXCEPTION(Cancelled, saveModel(scaled(scaled(model, 0, 5), 1, 5), path, {}, task));
        QCOMPARE(sizeOf(path + ".data"), 3 * weightBytes);
        QCOMPARE(numbersIn(model), Numbers({1, 2, 3}));
    }

    void aHardLinkStaysAsItIs() {
        const Folder folder;
        const QString path = start(folder);
        std::filesystem::create_hard_link((path + ".data").toStdString(), folder.path("kept").toStdString());
        const QByteArray before = readWholeFile(folder.path("kept"));
        saveModel(scaled(loadModel(path), 1, 5), path);
        QCOMPARE(readWholeFile(folder.path("kept")), before);
        QVERIFY(readWholeFile(path + ".data").startsWith(before));
        QCOMPARE(numbersIn(path), Numbers({1, 10, 3}));
    }

    void theExportersNameStaysInPlaceButNotInACopy() {
        const Folder folder;
        const QString path = startNamed(folder, "m.onnx_data");
        saveModel(scaled(loadModel(path), 1, 5), path);
        QCOMPARE(folder.entries(), QStringList({"m.onnx", "m.onnx_data"}));
        const Folder out;
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(numbersIn(out.save("a.onnx", loadModel(path))), Numbers({1, 10, 3}));
            QCOMPARE(out.entries(), QStringList({"a.onnx", "a.onnx.data"}));
            QCOMPARE(sizeOf(out.path("a.onnx.data")), 3 * weightBytes);
        }
    }

    void anUnrelatedFileOfThatNameIsLeftAlone() {
        const Folder folder;
        folder.write("m.onnx.data", "mine");
        QCOMPARE(numbersIn(start(folder)), Numbers({1, 2, 3}));
        QCOMPARE(readWholeFile(folder.path("m.onnx.data")), "mine");
    }

    void aFileThatIsNoDataIsNeverWritten() {
        const Folder folder;
        const QString path = startNamed(folder, "thesis.tex");
        const QByteArray before = readWholeFile(folder.path("thesis.tex"));
        saveModel(scaled(loadModel(path), 1, 5), path, {.compacts = true});
        QCOMPARE(readWholeFile(folder.path("thesis.tex")), before);
        QCOMPARE(numbersIn(path), Numbers({1, 10, 3}));
    }

    void aFileThatIsReadToItsEndDoesNotGrow() {
        const Folder folder;
        const QString path = startWith(folder, [](Metadata& entries) { entries.pop_back(); });
        saveModel(scaled(loadModel(path), 1, 5), path);
        QCOMPARE(sizeOf(path + ".data"), 3 * weightBytes);
        QCOMPARE(numbersIn(path), Numbers({1, 10, 3}));
    }

    void newBytesNeverFillATensorThatIsCutOff() {
        const Folder folder;
        const QString path = start(folder);
        QVERIFY(QFile::resize(path + ".data", 2 * weightBytes));
        saveModel(scaled(loadModel(path), 0, 5), path);
        const Model saved = loadModel(path);
        VERIFY_CONTAINS(saved.graph->initializers.back()->missingReason, "truncated");
    }

    void anExportIsACopy() {
        const Folder folder;
        const Model model = loadModel(folder.save("m.onnx", modelHolding({1, 2})), {.eagerFileBytes = 0});
        writeModel(model, folder.path("export.onnx"), {}, job());
        QVERIFY(QFile::resize(folder.path("export.onnx"), 10));
        QCOMPARE(numbersIn(model), Numbers({1, 2}));
    }

    void compactingSaysWhatItRemoves() {
        const Folder folder;
        const QString path = start(folder);
        QVERIFY(QFile::copy(path, folder.path("m.bak")));
        const Model otherTab = loadModel(path);
        const QString recipe = scalingRecipe(folder, 1, 2);
        QCOMPARE(runGraft({"apply", path, recipe, "-o", path}, folder).status, 0);
        const Outcome outcome = runGraft({"apply", path, recipe, "-o", path, "--compact"}, folder);
        QCOMPARE(outcome.status, 0);
        VERIFY_CONTAINS(outcome.err, "Removed 32.8 kB from m.onnx.data");
        VERIFY_CONTAINS(outcome.err, "m.bak");
        QCOMPARE(folder.entries(), QStringList({"m.bak", "m.onnx", "m.onnx.data", "scale-1.json"}));
        QCOMPARE(sizeOf(path + ".data"), 3 * weightBytes);
        QCOMPARE(numbersIn(path), Numbers({1, 8, 3}));
        saveModel(otherTab, path);
        QCOMPARE(numbersIn(path), Numbers({1, 2, 3}));
    }

    void aCopyDoesNotCompactTheOriginalsFile() {
        const Folder folder;
        const QString path = start(folder);
        const QString copy = folder.path("copy.onnx");
        QVERIFY(QFile::copy(path, copy));
        VERIFY_CONTAINS(refusalOf([&] { saveModel(scaled(loadModel(copy), 0, 5), copy, {.compacts = true}); }),
                        "weights of m.onnx");
        QCOMPARE(numbersIn(path), Numbers({1, 2, 3}));
    }

    void aKilledCompactionIsFinishedByTheNext() {
        const Folder folder;
        const QString path = startNamed(folder, "m.onnx.data.packed1.data");
        folder.write("m.onnx.data", "the bytes before the compaction");
        saveModel(loadModel(path), path, {.compacts = true});
        QCOMPARE(folder.entries(), QStringList({"m.onnx", "m.onnx.data"}));
        QCOMPARE(numbersIn(path), Numbers({1, 2, 3}));
    }

    void callsAtOnceLoseNoEdit() {
        const Folder folder;
        const QString path = start(folder, {1, 1, 1, 1});
        std::array<QProcess, 4> calls;
        {
            const std::unique_ptr<FileLock> held = FileLock::tryToTake(path);
            for (int layer = 0; layer < 4; ++layer) {
                calls[layer].setReadChannel(QProcess::StandardError);
                calls[layer].start(graftProgram(),
                                   QStringList{"apply", path, scalingRecipe(folder, layer, layer + 2), "-o", path} +
                                       (layer % 2 == 0 ? QStringList("--compact") : QStringList()));
            }
            for (QProcess& call : calls)
                QVERIFY(call.waitForReadyRead());
            QCOMPARE(numbersIn(path), Numbers({1, 1, 1, 1}));
        }
        for (QProcess& call : calls)
            QVERIFY2(call.waitForFinished() && call.exitCode() == 0, call.readAll());
        QCOMPARE(numbersIn(path), Numbers({2, 3, 4, 5}));
    }

    void theSharedStoreOfACacheOpensButIsNotWritten() {
        const Folder cache;
        const QString path = start(cache);
        const QString snapshot = cache.path("models--a--b/snapshots/1/m.onnx");
        for (const char* name : {"blobs/aa", "blobs/bb", "models--a--b/blobs", "models--a--b/snapshots/1"})
            QVERIFY(QDir(cache.path()).mkpath(name));
        for (const auto& [ending, hash] : {std::pair("", "aa"), std::pair(".data", "bb")}) {
            QVERIFY(QFile::rename(path + ending, cache.path(formatMessage("blobs/%1/%1f", hash))));
            QVERIFY(QFile::link(formatMessage("../../blobs/%1/%1f", hash), cache.path("models--a--b/blobs/") + hash));
            QVERIFY(QFile::link(QString("../../blobs/") + hash, snapshot + ending));
        }
        const Folder work;
        QVERIFY(QFile::link(snapshot, work.path("mine.onnx")));
        for (const QString& name : {snapshot, work.path("mine.onnx")}) {
            QCOMPARE(numbersIn(name), Numbers({1, 2, 3}));
            VERIFY_CONTAINS(refusalOf([&] { saveModel(linearModel(), name); }), "Hugging Face");
        }
        VERIFY_CONTAINS(refusalOf([&] { saveModel(linearModel(), cache.path("blobs/bb/bbf")); }), "Hugging Face");
        QCOMPARE(numbersIn(work.save("copy.onnx", loadModel(snapshot))), Numbers({1, 2, 3}));
    }
};

const bool dataFilesSuite = registerSuite<DataFilesTest>("data_files");

} // namespace graft::test

#include "data_files_test.moc"
