#include "app/cli/dispatch.h"
#include "app/launch.h"
#include "app/window/preferences.h"
#include "model/base/language/language.h"
#include "model/base/source_file.h"

#include <QFileInfo>
#include <QGuiApplication>

namespace {

/// The archive brings a font for a system that has none set up. This must be known before Qt starts.
void useBundledFontsIfNeeded() {
    const QString bundled = QFileInfo("/proc/self/exe").canonicalPath() + "/../share/onnx-graft/fonts/fonts.conf";
    if (!qEnvironmentVariableIsSet("FONTCONFIG_FILE") && !QFileInfo::exists("/etc/fonts/fonts.conf") &&
        QFileInfo::exists(bundled))
        qputenv("FONTCONFIG_FILE", QFile::encodeName(bundled));
}

int runCommandLine(int argc, char** argv) {
    // Only drawing needs fonts, and it must not need a display.
    const bool draws = std::string_view(argv[1]) == "render";
    if (draws)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    graft::silenceHarmlessWarnings();
    const std::unique_ptr<QCoreApplication> application =
        draws ? std::make_unique<QGuiApplication>(argc, argv) : std::make_unique<QCoreApplication>(argc, argv);
    // Scripts get the same JSON and the same files in every locale. Only what is said to a person is translated.
    const bool isForScripts = draws || QCoreApplication::arguments().contains(u"--json") ||
                              QCoreApplication::arguments().contains(u"--markdown");
    graft::useLanguage(isForScripts ? "en" : graft::Preferences(graft::Preferences::Storage::User).language());
    QLocale::setDefault(QLocale::c());
    return graft::cli::dispatch(QCoreApplication::arguments());
}

} // namespace

int main(int argc, char** argv) {
    QCoreApplication::setOrganizationName("onnx-graft");
    QCoreApplication::setApplicationName("onnx-graft");
    QCoreApplication::setApplicationVersion(GRAFT_VERSION);
    graft::prepareForFileLimits();
    useBundledFontsIfNeeded();
    return argc > 1 && graft::cli::isCommand(argv[1]) ? runCommandLine(argc, argv) : graft::launchWindow(argc, argv);
}
