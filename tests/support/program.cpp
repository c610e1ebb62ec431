#include "tests/support/program.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <malloc.h>
#include <sys/resource.h>

namespace graft::test {

QString graftProgram() {
    return QCoreApplication::applicationDirPath() + "/onnx-graft";
}

std::vector<pid_t> helperIds(int64_t parent) {
    std::vector<pid_t> helpers;
    for (const QString& name : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        QFile status("/proc/" + name + "/stat");
        const QByteArrayList fields = status.open(QIODevice::ReadOnly) ? status.readAll().split(' ') : QByteArrayList();
        if (fields.value(1).startsWith("(onnx-graft-run") && fields.value(3).toLongLong() == parent)
            helpers.push_back(name.toInt());
    }
    return helpers;
}

bool isSoakTest() {
    return qEnvironmentVariableIsSet("GRAFT_SOAK");
}

double allocatedMegabytes() {
    const struct mallinfo2 heap = ::mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

Outcome runGraft(const QStringList& arguments, const Folder& folder, const Surroundings& surroundings) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    environment.insert("LANGUAGE", surroundings.language);
    environment.insert("XDG_CONFIG_HOME", folder.path("no-settings"));
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder.path());
    process.setChildProcessModifier([caps = surroundings] {
        const rlimit memory{caps.memoryBytes, caps.memoryBytes};
        const rlimit file{caps.fileBytes, caps.fileBytes};
        if (caps.memoryBytes > 0 && GRAFT_IS_SANITIZED == 0)
            ::setrlimit(RLIMIT_DATA, &memory);
        if (caps.fileBytes > 0)
            ::setrlimit(RLIMIT_FSIZE, &file);
    });
    process.start(graftProgram(), arguments);
    if (!process.waitForFinished(120'000))
        return {-1, {}, "It did not end.", {}};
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
