#pragma once

#include "model/passes/apply.h"
#include "model/runtime/run.h"

#include <QTemporaryDir>

namespace graft::test {

/// Keeps the helper programs behind job() alive.
class SharedHelpers {
public:
    SharedHelpers();
    SharedHelpers(const SharedHelpers&) = delete;
    SharedHelpers& operator=(const SharedHelpers&) = delete;
    ~SharedHelpers();

private:
    Helpers helpers_;
};

Job job();

/// A graph in ONNX's text syntax, with a header for the opset.
Model modelOf(const QString& graph, int opset = 17, int irVersion = 8, const QString& moreHeader = {});
/// Y = X·W + B of docs/losses.md.
Model linearModel();
NamedValues linearInputs();
/// A Loop that goes on for as long as its weight "go" is true.
Model endlessModel();
/// A ConvTranspose of 0…8 as 3 × 3 with two kernels of ones, worked by hand.
std::vector<double> convTransposeResult();

/// `options` is a JSON object.
Step stepOf(const QString& pass, const QString& options = "{}");
Model applied(const Model& model, const QString& pass, const QString& options = "{}");

NamedValue floats(std::string name, Sizes dims, const std::vector<double>& numbers, DataType type = DataType::Float32);
NamedValue integers(std::string name, Sizes dims, const std::vector<int64_t>& numbers);
/// Runs the model in ONNX Runtime. Throws if it does not run.
Array computed(const Model& model, const NamedValues& inputs, const std::string& value);

/// The message of the Error that `action` throws; empty if it throws none.
QString refusalOf(const std::function<void()>& action);
/// Empty if each number is within `tolerance` of the expected one, relative to the largest of those and 1.
QString mismatch(const std::vector<double>& actual, const std::vector<double>& expected, double tolerance = 1e-5);
/// One line for each error.
QString errorsOf(const Model& model);
int countNodes(const Model& model, std::string_view opType);

/// Empty unless GRAFT_CORPUS names the folder of real models.
QString corpusFolder();
QString corpusModel(const QString& name);
QStringList corpusModelNames();
/// Empty if it is not installed.
QString onnxTestDataFolder();

/// A temporary folder.
class Folder {
public:
    QString path(const QString& name = {}) const { return folder_.filePath(name); }
    /// These return the new file's path.
    QString write(const QString& name, const QByteArray& bytes) const;
    QString save(const QString& name, const Model& model) const;
    QStringList entries() const;

private:
    QTemporaryDir folder_;
};

} // namespace graft::test

#define REQUIRE_CORPUS()                                                                                               \
    if (graft::test::corpusFolder().isEmpty())                                                                         \
    QSKIP("GRAFT_CORPUS is not set")

/// For the functions above that return what is wrong.
#define VERIFY_NONE(faults)                                                                                            \
    do {                                                                                                               \
        const QString& found = (faults);                                                                               \
        QVERIFY2(found.isEmpty(), qPrintable(found));                                                                  \
    } while (false)

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString& whole = (text);                                                                                 \
        QVERIFY2(whole.contains(part), qPrintable("Got: " + whole));                                                   \
    } while (false)
