#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/fixtures.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QTemporaryDir>

/// Runs the benchmarks that the arguments name, or all. docs/performance.md describes them.
int main(int argc, char** argv) {
    using namespace graft::bench;
    // The programs that this one starts must not write to the user's log.
    const QTemporaryDir dataHome;
    qputenv("XDG_DATA_HOME", dataHome.path().toLocal8Bit());
    const QApplication application(argc, argv);
    graft::applyTheme(graft::ThemeChoice::Light);
    if (graft::test::corpusFolder().isEmpty())
        qFatal("Set GRAFT_CORPUS to the folder of real models.");
    const std::vector<std::pair<QString, void (*)()>> all{
        {"open", benchmarkOpening},           {"scale", benchmarkScaling},
        {"frames", benchmarkFrames},          {"edits", benchmarkEdits},
        {"hand", benchmarkHandEdits},         {"tensor", benchmarkTensorWindow},
        {"runs", benchmarkRepeatedRuns},      {"tables", benchmarkTables},
        {"cancel", benchmarkCancelling},      {"simplify", benchmarkSimplifying},
        {"gradients", benchmarkGradients},    {"train", benchmarkTrainingSteps},
        {"heads", benchmarkNewHeads},         {"train-memory", benchmarkTrainingMemory},
        {"weights", benchmarkWeights},        {"cells", benchmarkCellEdits},
        {"shapes", benchmarkSettingShapes},   {"growth", benchmarkRewriteGrowth},
        {"verdicts", benchmarkVerdicts},      {"dot", benchmarkAgainstDot},
        {"exports", benchmarkExports},        {"samples", benchmarkSamples},
        {"evaluate", benchmarkEvaluating},    {"slider", benchmarkLossSlider},
        {"lstm", benchmarkRecurrentTraining}, {"explain", benchmarkExplaining},
        {"playground", benchmarkPlayground},  {"deploy", benchmarkDeployment}};
    const QStringList wanted = QApplication::arguments().mid(1);
    for (const QString& name : wanted) {
        if (std::ranges::count(all, name, &decltype(all)::value_type::first) == 0)
            qFatal("There is no benchmark '%s'.", qPrintable(name));
    }
    report("Measure", "Result");
    report("---", "---");
    for (const auto& [name, run] : all) {
        if (wanted.isEmpty() || wanted.contains(name))
            run();
    }
    return 0;
}
