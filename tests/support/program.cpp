#include "tests/support/program.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace graft::test {

Outcome runGraft(const QStringList& arguments, const Folder& folder) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder.path());
    process.start(QCoreApplication::applicationDirPath() + "/onnx-graft", arguments);
    process.waitForFinished(120'000);
    const QByteArray out = process.readAllStandardOutput();
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, out, process.readAllStandardError(),
            QJsonDocument::fromJson(out).object()};
}

std::vector<double> numbersOf(const QJsonValue& list) {
    std::vector<double> numbers;
    for (const auto& number : list.toArray())
        numbers.push_back(number.toDouble(NAN));
    return numbers;
}

} // namespace graft::test
