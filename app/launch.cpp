#include "app/launch.h"

#include "app/cli/dispatch.h"
#include "app/cli/input_options.h"
#include "app/window/main_window.h"
#include "app/window/screenshot.h"
#include "model/base/language/language.h"
#include "model/base/platform/desktop.h"
#include "model/files/output_check.h"
#include "model/io/atomic_file.h"
#include "model/lessons/lesson.h"
#include "model/runtime/runtime_library.h"
#include "widgets/common/icons.h"

#include <QApplication>
#include <QFileInfo>
#include <QRegularExpression>

namespace graft {
namespace {

constexpr int wrongCall = static_cast<int>(cli::ExitStatus::WrongCall);

void declareOptions(QCommandLineParser& parser) {
    parser.setApplicationDescription(
        Tr::tr("Graft, an editor for ONNX models. Without a command, it opens its window."));
    parser.addPositionalArgument("FILE", Tr::tr("Models and lessons to open."), "[FILE...]");
    parser.addOptions({{"expand-all", Tr::tr("Unfolds every block.")},
                       {"screenshot", Tr::tr("Saves the window once the graph is painted, then quits."), "OUT.png"},
                       {"settle", Tr::tr("Makes --screenshot wait for the shapes, the check and the run too.")},
                       {"theme", Tr::tr("The theme for this run: light or dark."), "THEME"},
                       cli::outsideDataOption(),
                       cli::verboseOption(),
                       cli::runtimeLibraryOption(),
                       {"json", Tr::tr("Makes --screenshot report as one JSON object.")},
                       {"version", Tr::tr("Shows the version.")},
                       {{"h", "help"}, Tr::tr("Shows this help.")}});
}

/// Empty if nothing is wrong.
QString whatIsWrong(const QCommandLineParser& parser, bool isWellFormed, bool canShowWindow) {
    const QString first = parser.positionalArguments().value(0);
    if (!first.isEmpty() && !first.contains(u'.') && !first.contains(u'/') && !QFileInfo::exists(first)) {
        QStringList names;
        for (const cli::Command& command : cli::allCommands())
            names << command.name;
        return formatMessage(
            Tr::tr("'%1' is neither a file nor a command. %2"), first,
            nameHint(first, names, formatMessage(Tr::tr("The commands are: %1."), names.join(QStringLiteral(", ")))));
    }
    if (!isWellFormed)
        return parser.errorText();
    if (parser.isSet("theme") && !themeNamed(parser.value("theme")))
        return formatMessage(Tr::tr("--theme takes light or dark, not '%1'."), parser.value("theme"));
    if (!canShowWindow && !parser.isSet("screenshot"))
        return Tr::tr("No display is available for the window. See --help for the commands that work without one.");
    return {};
}

/// Empty if the screenshot can be written, and would replace nothing that is opened.
QString screenshotFault(const QCommandLineParser& parser) {
    try {
        InputFiles inputs{.otherModels = parser.positionalArguments()};
        for (const QString& path : parser.positionalArguments()) {
            if (isLessonPath(path)) {
                const Lesson lesson = readLesson(path);
                inputs.otherModels << lesson.modelPath;
                inputs.add(lesson.inputs);
            }
        }
        Helpers helpers;
        const Task task;
        requireSeparateFiles({{parser.value("screenshot")}}, inputs, {helpers, task});
        requireWritable(parser.value("screenshot"));
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

[[noreturn]] void quitAfterScreenshot(const QString& path, const QString& failure, bool printsJson) {
    if (!failure.isEmpty())
        cli::printMessage("onnx-graft: " + failure);
    if (printsJson)
        cli::printJson(failure.isEmpty() ? QJsonObject{{"output", path}} : QJsonObject{{"error", failure}});
    // Nothing is unsaved, and the helpers end with their pipes. Freeing a large model first would only take time.
    std::_Exit(failure.isEmpty() ? 0 : wrongCall);
}

} // namespace

int launchWindow(int argc, char** argv) {
    const bool canShowWindow = platform::hasDisplay();
    if (!canShowWindow)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    platform::avoidStartingASessionBus();
    const QApplication application(argc, argv);
    // A screenshot neither depends on the user's settings nor changes them.
    const auto isGiven = [](const char* option) {
        return !QApplication::arguments().filter(QRegularExpression(formatMessage("^--%1(=|$)", option))).isEmpty();
    };
    Preferences preferences(isGiven("screenshot") ? Preferences::Storage::None : Preferences::Storage::User);
    useLanguage(isGiven("json") ? "en" : preferences.language());

    QCommandLineParser parser;
    declareOptions(parser);
    const bool isWellFormed = parser.parse(QApplication::arguments());
    if (isWellFormed && (parser.isSet("help") || parser.isSet("version"))) {
        cli::printResult(parser.isSet("help") ? parser.helpText() + u'\n' + cli::commandOverview()
                                              : "onnx-graft " + QApplication::applicationVersion());
        return 0;
    }
    if (const QString fault = whatIsWrong(parser, isWellFormed, canShowWindow); !fault.isEmpty()) {
        cli::printMessage("onnx-graft: " + fault);
        return wrongCall;
    }

    try {
        chooseRuntimeLibrary(parser.isSet("runtime") ? findRuntimeLibrary(parser.value("runtime"))
                                                     : preferences.runtimeLibrary());
    } catch (const Error& error) {
        cli::printMessage("onnx-graft: " + error.message());
        return wrongCall;
    }
    if (const QString fault = parser.isSet("screenshot") ? screenshotFault(parser) : QString(); !fault.isEmpty())
        quitAfterScreenshot({}, fault, parser.isSet("json"));

    applyTheme(themeNamed(parser.value("theme")).value_or(preferences.theme()));
    QApplication::setWindowIcon(applicationIcon());
    QApplication::setDesktopFileName("onnx-graft");
    std::vector<std::unique_ptr<Document>> documents;
    QStringList lessons;
    for (const QString& path : parser.positionalArguments()) {
        if (isLessonPath(path))
            lessons << path;
        else
            documents.push_back(startOpening({path, parser.isSet("allow-outside-data")}, parser.isSet("expand-all")));
    }

    MainWindow window(preferences);
    for (std::unique_ptr<Document>& document : documents)
        window.adopt(std::move(document));
    for (const QString& path : lessons)
        window.open(path);
    if (const QString path = parser.value("screenshot"); parser.isSet("screenshot")) {
        takeScreenshot(window, path, parser.isSet("settle") ? ScreenshotMoment::Settled : ScreenshotMoment::Painted,
                       [path, printsJson = parser.isSet("json")](const QString& failure) {
                           quitAfterScreenshot(path, failure, printsJson);
                       });
    }
    window.show();
    window.offerRecovery();
    return QApplication::exec();
}

} // namespace graft
