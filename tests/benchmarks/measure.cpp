#include "tests/benchmarks/measure.h"

#include "tests/support/program.h"

#include <QCoreApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QProcess>

#include <cstdio>
#include <map>

namespace graft::bench {
namespace {

/// Notes the high-water marks of the process and of its children, in kB.
void notePeaks(qint64 root, std::map<qint64, double>& peaks) {
    for (const QString& name : QDir("/proc").entryList(QDir::Dirs, QDir::Unsorted)) {
        QFile file("/proc/" + name + "/status");
        if (name.toLongLong() < root || !file.open(QIODevice::ReadOnly))
            continue;
        const QString status = file.readAll();
        const auto field = [&](const char* key) {
            return status.section(key, 1).section(u'\n', 0, 0).remove("kB").trimmed();
        };
        // A child that has not yet become a helper still shares its parent's memory.
        const bool isHelper = field("PPid:").toLongLong() == root && field("Name:").startsWith("onnx-graft-");
        if (name.toLongLong() == root || isHelper)
            peaks[name.toLongLong()] = std::max(peaks[name.toLongLong()], field("VmHWM:").toDouble());
    }
}

QString printedByPython(const QString& script, const QStringList& arguments) {
    QProcess python;
    python.start("python3", QStringList(GRAFT_SOURCE_DIR "/tests/benchmarks/" + script) + arguments);
    python.waitForFinished(-1);
    return python.readAllStandardOutput().trimmed();
}

/// Returns its megabytes, which it looks at so often; −1 for never.
double runToEnd(const QString& program, const QStringList& arguments, int watchMilliseconds,
                const QString& output = QProcess::nullDevice()) {
    QProcess process;
    process.setStandardOutputFile(output);
    process.start(program, arguments);
    // For diff, 1 means that the models differ.
    const int highestGoodStatus = arguments.value(0) == "diff" ? 1 : 0;
    std::map<qint64, double> peaks;
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(watchMilliseconds))
        notePeaks(process.processId(), peaks);
    if (process.error() == QProcess::FailedToStart || process.exitStatus() != QProcess::NormalExit ||
        process.exitCode() > highestGoodStatus)
        qFatal("%s %s failed: %s", qPrintable(program), qPrintable(arguments.join(u' ')),
               process.readAllStandardError().constData());
    double kilobytes = 0;
    for (const auto& [id, peak] : peaks)
        kilobytes += peak;
    return kilobytes * 1024 / 1e6;
}

} // namespace

Cost costOf(const QString& program, const QStringList& arguments, int runs, const std::function<void()>& beforeEach) {
    const auto prepare = [&] {
        if (beforeEach)
            beforeEach();
    };
    Cost cost;
    if (program == test::graftProgram()) {
        prepare();
        cost.megabytes = runToEnd(program, arguments, 1);
    }
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        prepare();
        times.push_back(secondsOf([&] { runToEnd(program, arguments, -1); }));
    }
    cost.seconds = median(times);
    return cost;
}

Cost costOfOneRun(const QStringList& arguments, const QString& outputFile) {
    Cost cost;
    cost.seconds = secondsOf([&] { cost.megabytes = runToEnd(test::graftProgram(), arguments, 50, outputFile); });
    return cost;
}

double residentMegabytes() {
    QFile file("/proc/self/status");
    return file.open(QIODevice::ReadOnly)
               ? QString(file.readAll()).section("VmRSS:", 1).section("kB", 0, 0).toDouble() * 1024 / 1e6
               : 0;
}

double secondsOf(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

double median(std::vector<double> numbers) {
    std::ranges::sort(numbers);
    return numbers.at(numbers.size() / 2);
}

QString millisecondsText(const std::vector<double>& seconds) {
    return QString::asprintf("median %.1f ms, worst %.1f ms", median(seconds) * 1000, std::ranges::max(seconds) * 1000);
}

void report(const QString& measure, const QString& result) {
    std::printf("| %s | %s |\n", qPrintable(measure), qPrintable(result));
    std::fflush(stdout);
}

double numberFromPython(const QString& script, const QStringList& arguments) {
    return printedByPython(script, arguments).toDouble();
}

Cost costFromPython(const QString& script, const QStringList& arguments) {
    const QStringList numbers = printedByPython(script, arguments).split(u' ');
    return {numbers.value(0).toDouble(), numbers.value(1).toDouble() / 1e6};
}

} // namespace graft::bench
