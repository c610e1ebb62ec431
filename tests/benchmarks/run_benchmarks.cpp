#include "model/inputs/feed.h"
#include "model/io/load.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/measure.h"
#include "tests/benchmarks/stage.h"

#include <QDir>
#include <QFile>
#include <QTest>
#include <QThread>
#include <onnxruntime_cxx_api.h>

#include <random>

namespace graft::bench {
namespace {

/// A plain session in this process, with the optimizer off as in Graft.
double secondsInTheRuntime(const QString& path, const TrialReport& trial, int rounds) {
    const Ort::Env environment(ORT_LOGGING_LEVEL_FATAL);
    Ort::SessionOptions options;
    options.SetGraphOptimizationLevel(ORT_DISABLE_ALL);
    Ort::Session session(environment, qPrintable(path), options);
    Ort::IoBinding binding(session);
    for (const auto& [name, value] : trial.trial.feed->values) {
        Ort::Value tensor =
            Ort::Value::CreateTensor(Ort::AllocatorWithDefaultOptions(), value.array.dims.data(),
                                     value.array.dims.size(), static_cast<ONNXTensorElementDataType>(value.array.type));
        std::memcpy(tensor.GetTensorMutableRawData(), value.array.bytes.data(), value.array.bytes.size());
        binding.BindInput(name.c_str(), tensor);
    }
    for (const ValueInfo& output : trial.model->graph->outputs)
        binding.BindOutput(output.name.c_str(), Ort::MemoryInfo::CreateCpu(OrtArenaAllocator, OrtMemTypeDefault));
    std::vector<double> times(rounds);
    std::ranges::generate(times, [&] { return secondsOf([&] { session.Run(Ort::RunOptions(), binding); }); });
    return median(times);
}

bool isSomeHelperRunning() {
    const QString children = formatMessage("/proc/%1/task", QCoreApplication::applicationPid());
    for (const QString& thread : QDir(children).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        QFile list(formatMessage("%1/%2/children", children, thread));
        for (const QByteArray& child : list.open(QIODevice::ReadOnly) ? list.readAll().split(' ') : QByteArrayList()) {
            if (QFile state("/proc/" + child + "/stat");
                !child.isEmpty() && state.open(QIODevice::ReadOnly) && state.readAll().contains(") R "))
                return true;
        }
    }
    return false;
}

} // namespace

void benchmarkRepeatedRuns() {
    constexpr int rounds = 21;
    for (const char* name : {"mlp_digits", "bert_2l", "shufflenet_batch1", "gpt2_12l"}) {
        const Stage stage(test::corpusModel(name));
        LiveCheck& live = stage.document().live();
        std::vector<double> times;
        std::vector<double> millisecondsInside;
        QElapsedTimer timer;
        // The panel is connected first, so it has been filled by then.
        QObject::connect(&live, &LiveCheck::changed, &live, [&] {
            if (live.hasSettled())
                times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e9);
        });
        for (int round = 0; round < rounds; ++round) {
            QTest::qWait(20);
            timer.start();
            live.run();
            Stage::await([&] { return live.hasSettled(); });
            millisecondsInside.push_back(live.report()->trial.result.milliseconds);
        }
        const double own = secondsInTheRuntime(test::corpusModel(name), *live.report(), rounds);
        report(formatMessage("A repeated run of `%1`, to the filled panel", name),
               QString::asprintf("%.1f ms, of which %.1f ms in the runtime; ONNX Runtime alone %.1f ms",
                                 median(times) * 1000, median(millisecondsInside), own * 1000));
    }
}

void benchmarkTables() {
    const test::SharedHelpers helpers;
    const test::Folder folder;
    std::mt19937 engine(1); // NOLINT(cert-msc32-c,cert-msc51-cpp): the same table each time
    QByteArray text;
    for (int cell = 0; cell < 20'000'000; ++cell)
        text += QByteArray::number(std::normal_distribution()(engine), 'g', 7) + (cell % 20 == 19 ? '\n' : ',');
    const Model model = test::modelOf("g (float[N,20] x) => (float[N,20] y) { y = Neg(x) }");
    const TypeTable types = inferTypes(model, test::job());
    for (const bool hasCommas : {false, true}) {
        if (hasCommas)
            text.replace(',', ';').replace('.', ',').replace("\n", "\r\n");
        std::vector<double> times;
        for (const char* name : {"a.csv", "b.csv", "c.csv"}) {
            const InputSettings settings{.data = {folder.write(name, text)}};
            times.push_back(secondsOf([&] { feedFor(model, types, settings, test::job()); }));
        }
        report(formatMessage("A table of 1,000,000 × 20 (%1), %2, to the input", byteSizeText(text.size()),
                             hasCommas ? "with decimal commas and CRLF" : "plain"),
               millisecondsText(times));
    }
}

void benchmarkCancelling() {
    const test::SharedHelpers helpers;
    const test::Folder folder;
    Stage stage(
        folder.save("m.onnx", test::applied(test::endlessModel(), "set-tensor", R"({"name": "go", "values": 0})")));
    LiveCheck& live = stage.document().live();
    stage.document().apply(test::stepOf("set-tensor", R"({"name": "go", "values": 1})"));
    Stage::await([&] { return live.runState() == LiveCheck::RunState::Running; });
    std::vector<double> frames;
    std::vector<double> stops;
    for (int round = 0; round < 5; ++round) {
        for (int frame = 0; frame < 50; ++frame) {
            QThread::msleep(10);
            frames.push_back(secondsOf([&] {
                stage.canvas().zoomBy(frame % 2 ? 1.1 : 1 / 1.1);
                QCoreApplication::processEvents();
            }));
        }
        if (!isSomeHelperRunning())
            qFatal("The endless run has ended.");
        stops.push_back(secondsOf([&] {
            live.cancelRun();
            while (isSomeHelperRunning())
                QCoreApplication::processEvents();
        }));
        live.run();
    }
    report("A frame during a run that never ends", millisecondsText(frames));
    report("Cancel, until no helper computes", millisecondsText(stops));
}

} // namespace graft::bench
