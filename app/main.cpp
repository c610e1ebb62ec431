#include "app/cli/dispatch.h"
#include "app/launch.h"
#include "app/window/translation.h"
#include "model/graph/source_file.h"

#include <QGuiApplication>

namespace {

int runCommandLine(int argc, char** argv) {
    // Only drawing needs fonts, and it must not need a display.
    const bool draws = std::string_view(argv[1]) == "render";
    if (draws)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    graft::silenceHarmlessWarnings();
    const std::unique_ptr<QCoreApplication> application =
        draws ? std::make_unique<QGuiApplication>(argc, argv) : std::make_unique<QCoreApplication>(argc, argv);
    graft::installTranslations();
    return graft::cli::dispatch(QCoreApplication::arguments());
}

} // namespace

int main(int argc, char** argv) {
    QCoreApplication::setOrganizationName("onnx-graft");
    QCoreApplication::setApplicationName("onnx-graft");
    QCoreApplication::setApplicationVersion(GRAFT_VERSION);
    graft::prepareForFileLimits();
    return argc > 1 && graft::cli::isCommand(argv[1]) ? runCommandLine(argc, argv) : graft::launchWindow(argc, argv);
}
