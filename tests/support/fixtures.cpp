#include "tests/support/fixtures.h"

#include "model/files/model_file.h"
#include "model/graph/traversal.h"
#include "model/io/atomic_file.h"
#include "model/io/save.h"

#include <QDir>
#include <QJsonDocument>

#include <cmath>

namespace graft::test {
namespace {

Helpers* currentHelpers = nullptr;

} // namespace

SharedHelpers::SharedHelpers() {
    currentHelpers = &helpers_;
}

SharedHelpers::~SharedHelpers() {
    currentHelpers = nullptr;
}

Job job() {
    static const Task task;
    return {*currentHelpers, task};
}

Model modelOf(const QString& graph, int opset, int irVersion, const QString& moreHeader) {
    const QString header =
        formatMessage(R"(<ir_version: %1, opset_import: ["" : %2%3]>)", irVersion, opset, moreHeader);
    return parseModelText((header + graph).toStdString(), "fixture", job());
}

Model linearModel() {
    return modelOf("linear (float[N,2] X) => (float[N,1] Y) <float[2,1] W = {1,-2}, float[1] B = {0.5}> { XW = "
                   "MatMul(X, W) Y = Add(XW, B) }");
}

Model endlessModel() {
    return modelOf(R"(g (float[1] x) => (float[1] y) <bool go = {1}> {
        y = Loop("", go, x) <body = b (int64 i, bool c, float[1] s) => (bool d, float[1] t) { d = Identity(c) t = Neg(s) }> })");
}

NamedValues linearInputs() {
    return {floats("X", {3, 2}, {1, 2, 3, 4, 5, 6}), floats("label", {3, 1}, {-1, -2, -3})};
}

std::vector<double> convTransposeResult() {
    const std::vector<double> channel{0,  1,  3, 3,  2,  3,  8,  15, 12, 7,  9,  21, 36,
                                      27, 15, 9, 20, 33, 24, 13, 6,  13, 21, 15, 8};
    std::vector<double> both = channel;
    both.insert(both.end(), channel.begin(), channel.end());
    return both;
}

Step stepOf(const QString& pass, const QString& options) {
    const QJsonDocument json = QJsonDocument::fromJson(options.toUtf8());
    if (!json.isObject())
        throw std::logic_error("The test's options are no JSON object: " + options.toStdString());
    return {pass, json.object()};
}

Model applied(const Model& model, const QString& pass, const QString& options) {
    return *applySteps(model, {stepOf(pass, options)}, Verification::On, job()).back().model;
}

NamedValue floats(std::string name, Sizes dims, const std::vector<double>& numbers, DataType type) {
    return {std::move(name), {.array = Array::ofNumbers(type, std::move(dims), numbers)}};
}

NamedValue integers(std::string name, Sizes dims, const std::vector<int64_t>& numbers) {
    return {std::move(name), {.array = Array::ofIntegers(std::move(dims), numbers)}};
}

Array computed(const Model& model, const NamedValues& inputs, const std::string& value) {
    const RunResult result = runModel(model, inputs, {value}, job());
    if (result.failure)
        throw Error(result.failure->message);
    return findValue(result.values, value)->array;
}

QString refusalOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

QString mismatch(const std::vector<double>& actual, const std::vector<double>& expected, double tolerance) {
    if (actual.size() != expected.size())
        return formatMessage("%1 numbers instead of %2", actual.size(), expected.size());
    double scale = 1;
    for (const double number : expected)
        scale = std::max(scale, std::abs(number));
    for (size_t i = 0; i < actual.size(); ++i) {
        if (!(std::abs(actual[i] - expected[i]) <= tolerance * scale))
            return formatMessage("number %1 is %2 instead of %3", i, QString::number(actual[i], 'g', 15),
                                 QString::number(expected[i], 'g', 15));
    }
    return {};
}

QString errorsOf(const Model& model) {
    QStringList errors;
    for (const Problem& problem : analyze(model, job()).problems) {
        if (problem.severity == Severity::Error)
            errors << problem.placeText() + ": " + problem.message;
    }
    return errors.join(u'\n');
}

int countNodes(const Model& model, std::string_view opType) {
    int count = 0;
    forEachNode(model, [&](const Node& node) { count += node.opType == opType ? 1 : 0; });
    return count;
}

QString corpusFolder() {
    return qEnvironmentVariable("GRAFT_CORPUS");
}

QString corpusModel(const QString& name) {
    return corpusFolder() + "/models/" + name + ".onnx";
}

QStringList corpusModelNames() {
    QStringList names;
    for (const QFileInfo& file : QDir(corpusFolder() + "/models").entryInfoList({"*.onnx"}))
        names << file.completeBaseName();
    return names;
}

QString onnxTestDataFolder() {
    return QFileInfo(GRAFT_ONNX_TEST_DATA).isDir() ? GRAFT_ONNX_TEST_DATA : "";
}

QString Folder::write(const QString& name, const QByteArray& bytes) const {
    QFileInfo(path(name)).dir().mkpath(".");
    writeFileAtomically(path(name), bytes);
    return path(name);
}

QString Folder::save(const QString& name, const Model& model) const {
    saveModel(model, path(name));
    return path(name);
}

QStringList Folder::entries() const {
    return QDir(folder_.path()).entryList(QDir::Files | QDir::Hidden);
}

} // namespace graft::test
