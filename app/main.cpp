#include "app/cli/dispatch.h"
#include "app/launch.h"
#include "app/window/preferences.h"
#include "model/base/language/language.h"
#include "model/base/logging.h"
#include "model/base/platform/desktop.h"
#include "model/base/platform/files.h"
#include "model/base/text.h"

#include <QGuiApplication>

#include <algorithm>

namespace {

/// Keeps Qt's warnings about a missing XDG_RUNTIME_DIR and the offscreen platform off standard error, where they would
/// litter scripts' output.
void silenceHarmlessWarnings() {
    static QtMessageHandler passOn = nullptr;
    passOn = qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
        if (!message.contains(u"XDG_RUNTIME_DIR") && !message.contains(u"propagateSizeHints"))
            passOn(type, context, graft::withoutControls(message));
    });
}

/// Comes before Qt starts, so that the log also tells why it could not.
void startLoggingFor(int argc, char** argv) {
    QStringList arguments;
    for (int i = 1; i < argc; ++i)
        arguments << QString::fromLocal8Bit(argv[i]);
    const QStringList options = arguments.mid(0, arguments.indexOf(u"--"));
    // A screenshot leaves nothing in the user's folders.
    const bool isScreenshot = std::ranges::any_of(
        options, [](const QString& option) { return option.section(u'=', 0, 0) == u"--screenshot"; });
    graft::startLogging({.toFile = !isScreenshot, .toStandardError = options.contains(u"--verbose")});
    qCInfo(graft::lcApp, "Graft %s on Qt %s: onnx-graft %s", GRAFT_VERSION, qVersion(),
           qUtf8Printable(arguments.join(u' ')));
}

int runCommandLine(int argc, char** argv) {
    // Only drawing needs fonts, and it must not need a display.
    const bool draws = std::string_view(argv[1]) == "render";
    if (draws)
        qputenv("QT_QPA_PLATFORM", "offscreen");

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
    graft::platform::prepareForFileLimits();
    graft::platform::useBundledFontsIfNeeded();
    silenceHarmlessWarnings();
    startLoggingFor(argc, argv);
    return argc > 1 && graft::cli::isCommand(argv[1]) ? runCommandLine(argc, argv) : graft::launchWindow(argc, argv);
}
