#include "tests/support/fuzz_targets.h"

#include "model/annotations/loss_record.h"
#include "model/annotations/parameters.h"
#include "model/files/model_file.h"
#include "model/graph/traversal.h"
#include "model/io/atomic_file.h"
#include "model/io/csv.h"
#include "model/io/npy.h"
#include "model/io/npz.h"
#include "model/layout/layout_builder.h"
#include "model/lessons/lesson.h"
#include "model/passes/recipe.h"
#include "model/passes/registry.h"
#include "model/recovery/replay.h"
#include "model/runtime/structure_check.h"
#include "model/tokenizer/tokenizer.h"
#include "tests/support/oracle.h"
#include "tests/support/rewriting.h"
#include "tests/support/synthetic.h"
#include "tests/support/tokenizers.h"

#include <QDir>
#include <QJsonDocument>

#include <numeric>

namespace graft::test {
namespace {

const Folder& scratch() {
    static const Folder folder;
    return folder;
}

/// Without the atomic write, which waits for the disk.
QString put(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        throw std::logic_error("The scratch folder is not writable");
    return path;
}

const Model& subject() {
    static const Model model =
        modelOf(R"(g (float[N,2] x, bool c) => (float[N,2] y) <float[2,2] w = {1,2,3,4}, float[2] b = {1,2}> {
        m = MatMul(x, w) t = Add(m, b) u = local.F(t)
        y = If(c) <then_branch = a () => (float[N,2] p) { p = Abs(u) }, else_branch = e () => (float[N,2] q) { q = Neg(t) }> }
        <domain: "local", opset_import: ["" : 17]> F (a) => (r) { h = Tanh(a) r = Add(h, a) })",
                17, 8, R"(, "local" : 1)");
    return model;
}

QByteArrayList modelSeeds() {
    QByteArrayList seeds{bytesOf(subject()), bytesOf(linearModel()),
                         bytesOf(applied(linearModel(), "add-loss", R"({"penalty": {"W": 1}})"))};
    saveModel(layeredModel(2, 64), scratch().path("seed.onnx"), {.externalData = true});
    seeds << readWholeFile(scratch().path("seed.onnx"));
    for (uint64_t seed = 0; seed < 12; ++seed)
        seeds << bytesOf(randomRewritableModel(seed, seed % 2 == 0 ? 13 : 18));
    return seeds;
}

/// One model for each operator of ONNX's test data.
QByteArrayList operatorSeeds() {
    QByteArrayList seeds;
    QString last;
    for (const QFileInfo& test :
         QDir(onnxTestDataFolder() + "/node").entryInfoList({"test_*"}, QDir::Dirs, QDir::Name)) {
        const QString subject = test.fileName().section(u'_', 1, 1);
        if (std::exchange(last, subject) != subject && QFileInfo(test.filePath() + "/model.onnx").size() < 4096)
            seeds << readWholeFile(test.filePath() + "/model.onnx");
    }
    return seeds;
}

void readModel(const QByteArray& bytes) {
    const Model model = loadModel(put(scratch().path("m.onnx"), bytes), {.eagerFileBytes = 0, .lazyTensorBytes = 16});
    checkStructure(model);
    computeModelStats(model);
    countParameters(model);
    forEachTensor(model, [](const Tensor& tensor) { refusalOf([&] { tensor.toArray(); }); });
    const QByteArray written = bytesOf(model);
    if (bytesOf(loadModelFromBytes(written.toStdString(), "written")) != written && !written.contains("location"))
        throw std::logic_error("A model changes on its way through a file");
}

/// The pass follows from the bytes, so that a finding can be repeated.
void passModel(const QByteArray& bytes) {
    const ModelPtr model = share(loadModelFromBytes(bytes.toStdString(), "input"));
    LayoutBuilder(CardFonts{}).make(model, {}, job());
    static const std::vector<Step> steps = [] {
        std::vector<Step> all{stepOf("convert-opset", R"({"opset": 11})"),
                              stepOf("convert-opset", R"({"opset": 21})"),
                              stepOf("convert-precision", R"({"to": "float16"})"),
                              stepOf("prefix-names", R"({"prefix": "p"})"),
                              stepOf("simplify"),
                              stepOf("simplify"),
                              stepOf("add-loss"),
                              stepOf("add-loss")};
        for (const Pass& pass : allPasses()) {
            if (std::ranges::none_of(pass.options, &OptionSpec::isRequired))
                all.push_back({pass.name});
        }
        return all;
    }();
    const Step& step = steps[qChecksum(bytes) % steps.size()];
    ModelPtr result = applyStep(*model, step, Verification::Off, job()).model;
    if (step.pass == u"add-loss")
        refusalOf([&] {
            result = applyStep(*result,
                               {"add-gradients",
                                {{"wrt", toQString(model->graph->inputs.empty() ? "" : model->graph->inputs[0].name)}}},
                               Verification::Off, job())
                         .model;
        });
    saveModel(*result, scratch().path("out.onnx"));
}

void readArrays(const QByteArray& bytes) {
    if (!bytes.startsWith("PK")) {
        encodeNpy(decodeNpy(bytes.toStdString()));
        return;
    }
    for (const NamedArray& named : decodeNpz(bytes.toStdString()))
        encodeCsv(named.array);
}

QByteArrayList arraySeeds() {
    QByteArrayList seeds;
    for (const DataType type : {DataType::Float32, DataType::Float16, DataType::Int64, DataType::Bool}) {
        const Array array = floats("a", {2, 2}, {1, 0, 1, 1}, type).value.array;
        seeds << QByteArray::fromStdString(encodeNpy(array))
              << QByteArray::fromStdString(encodeNpz({{"a", array}, {"b", array}}));
    }
    seeds << QByteArray(seeds[0]).replace("False", "True ").replace("<f4", ">f4")
          << QByteArray(seeds[0]).replace("<f4", "|S4");
    return seeds;
}

void readTable(const QByteArray& bytes) {
    refusalOf([&] { decodeCsv(bytes.toStdString(), bytes.size() % 2 == 0 ? DataType::Complex64 : DataType::String); });
    const Table table(bytes.toStdString(), {});
    std::vector<size_t> columns(table.columnCount());
    std::iota(columns.begin(), columns.end(), 0);
    for (const size_t column : columns) {
        table.find(table.titleOf(column));
        table.holdsOnlyTexts(column);
        table.countsRows(column);
    }
    arrayOfColumns(table, columns, table.rowCount(), bytes.size() % 2 == 0 ? DataType::Float32 : DataType::Int64);
}

const QByteArrayList recipeSteps{
    R"("add-loss", "score": "huber", "delta": 2, "penalty": {"w": {"l1": 0.5, "l2": 0.5}, "b": 0.25})",
    R"("set-tensor", "name": "w", "values": [[1, 2], [3, 4.5]])",
    R"("set-shape", "input": "x", "shape": [3, 2])",
    R"("transpose-io", "name": "y", "perm": [1, 0])",
    R"("extract", "inputs": ["m"], "outputs": ["t"])",
    R"("add-node", "op_type": "Relu", "after": "t")",
    R"("connect", "node": "t", "slot": 1, "value": "x")",
    R"("set-attribute", "node": "u", "name": "alpha", "value": 0.5)",
    R"("add-weight", "name": "v", "shape": [2], "fill": "normal")",
    R"("insert-transpose", "node": "m", "perm": [1, 0])",
    R"("rename", "from": "t", "to": "z")",
    R"("convert-opset", "opset": 12)"};

QByteArrayList recipeSeeds() {
    QByteArrayList seeds{
        R"({"format_version": 1, "operations": [{"op_name": "m", "param_target": "outputs", "param_name": "m", "post_process_transpose_perm": [1, 0]}]})"};
    for (const QByteArray& step : recipeSteps)
        seeds << R"({"format_version": 1, "steps": [{"pass": )" + step + "}]}";
    return seeds;
}

void applyRecipe(const QByteArray& bytes) {
    const std::vector<Step> steps = readRecipe(put(scratch().path("r.json"), bytes));
    checkSteps(steps);
    applySteps(subject(), steps, Verification::Off, job());
}

void restoreLog(const QByteArray& bytes) {
    static const auto store = [] {
        auto made = recovery::Store::create(scratch().path("recovery"));
        saveModel(subject(), made->basePath(0));
        saveModel(linearModel(), made->path("side"));
        return made;
    }();
    recovery::restore({store, recovery::parseLog(bytes)}, job());
}

QByteArrayList logSeeds() {
    using namespace recovery;
    const FileStamps files{{"m.onnx", 10, 20}};
    QByteArray log;
    for (const QJsonObject& line :
         {openingLine(files, false), stepLine(0, {stepOf("rename", R"({"from": "t", "to": "z"})")}),
          anchorLine({files, 1, true}), anchorLine({files, 1}),
          stepLine(1, {stepOf("paste", R"({"file": "a.onnx"})"), {{"file", {"side", true}}}}), indexLine(1)})
        log += QJsonDocument(line).toJson(QJsonDocument::Compact) + '\n';
    return {log};
}

/// What follows the first 0 is the text to encode.
void useTokenizer(const QByteArray& bytes) {
    const QByteArrayList parts = bytes.split('\0');
    const Tokenizer tokenizer(QJsonDocument::fromJson(parts.first()).object());
    const QString text = QString::fromUtf8(parts.value(1)) + "A ﬁne [MASK] <m> café 中😀\n";
    for (const QStringList& texts : {QStringList{text}, QStringList{text, text}}) {
        const TokenIds ids = tokenizer.encode(texts, 40).ids;
        tokenizer.decode(ids);
        for (const TokenId id : ids)
            tokenizer.textOf(id);
    }
}

QByteArrayList tokenizerSeeds() {
    const QByteArray otherParts = R"({"normalizer": {"type": "Sequence", "normalizers": [{"type": "Nmt"},
        {"type": "Precompiled", "precompiled_charsmap": "DAAAAEEAAAAAAAAAQQEAAGEA"}, {"type": "Strip", "strip_left": true}]},
        "pre_tokenizer": {"type": "Split", "pattern": {"Regex": "\\s+"}, "behavior": "MergedWithNext"},
        "truncation": {"max_length": 3, "direction": "Left"}, "model": {"unk_token": "a", "vocab": {"a": 0}}})";
    return {wordPieceTokenizer(), byteLevelTokenizer(), byteFallbackTokenizer(), unigramTokenizer(), otherParts};
}

/// A formula is refused, or it gives a model without errors.
void useFormula(const QByteArray& bytes) {
    static const Model model = applied(linearModel(), "add-loss");
    static const PassEnvironment known{share(analyze(model, job()))};
    const QString text = QString::fromUtf8(bytes);
    const bool isPenalty = text.startsWith(u' ');
    const QJsonObject options =
        isPenalty ? QJsonObject{{"formula", text}} : QJsonObject{{"formula", text}, {"term", 0}};
    const ModelPtr built =
        applyStep(model, {isPenalty ? "add-penalty" : "edit-loss", options}, Verification::Off, job(), known).model;
    if (const QString faults = errorsOf(*built) + readLossRecord(*built).warnings.join(u' '); !faults.isEmpty())
        throw std::logic_error(faults.toStdString());
}

QByteArrayList formulaSeeds() {
    return {"max(0.9 * (label - y), -0.1 * (label - y))", "where(y <= 1e-3, 'X'^2, -sum(X, 1))",
            "-pick(log_softmax(X * y), label) / mean(softplus(B))", " sum(abs(W)) + clip(Y, 0, 1)"};
}

QByteArrayList lessonSeeds() {
    QByteArrayList seeds;
    for (const QFileInfo& file : QDir(GRAFT_SOURCE_DIR "/resources/lessons").entryInfoList({"*.lesson.json"}))
        seeds << readWholeFile(file.filePath());
    return seeds;
}

} // namespace

const std::vector<FuzzTarget>& fuzzTargets() {
    static const std::vector<FuzzTarget> targets{
        {"onnx", readModel, [] { return modelSeeds() + operatorSeeds(); }},
        {"passes", passModel, [] { return modelSeeds() + operatorSeeds(); }},
        {"arrays", readArrays, arraySeeds},
        {"tables", readTable,
         [] {
             return QByteArrayList{"a,b\n1,2\n3,4\n", "\xef\xbb\xbfTitle\r\n\r\n;\"x\";y\r\n0;1,0;2\r\n1;3,0;4\r\n",
                                   "1\t2\n\n3\t4", QByteArray("\xff\xfe\x31\0,\0\x32\0", 8)};
         }},
        {"recipes", applyRecipe, recipeSeeds},
        {"recovery", restoreLog, logSeeds},
        {"tokenizers", useTokenizer, tokenizerSeeds},
        {"formulas", useFormula, formulaSeeds},
        {"lessons", [](const QByteArray& bytes) { readLesson(put(scratch().path("l.lesson.json"), bytes)); },
         lessonSeeds}};
    return targets;
}

} // namespace graft::test
