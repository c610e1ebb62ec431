#include "app/cli/dispatch.h"

#include "app/cli/output_guard.h"
#include "app/cli/text_table.h"
#include "model/base/logging.h"
#include "model/base/platform/process.h"
#include "model/runtime/runtime_library.h"

#include <QJsonDocument>

#include <cstdio>

namespace graft::cli {
namespace {

void printLine(const QString& text, FILE* stream) {
    const QByteArray bytes = withoutControls(text).toUtf8() + '\n';
    std::fwrite(bytes.constData(), 1, static_cast<size_t>(bytes.size()), stream);
    std::fflush(stream);
}

/// Shows a percentage on a terminal, and wipes it when done.
class ProgressLine {
public:
    ProgressLine() = default;
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() {
        if (percent_ >= 0)
            std::fputs("\r     \r", stderr);
    }

    void show(double fraction) {
        const int percent = static_cast<int>(fraction * 100);
        if (isTerminal_ && std::exchange(percent_, percent) != percent)
            std::fprintf(stderr, "\r%3d %%", percent);
    }

private:
    bool isTerminal_ = platform::isStandardErrorATerminal();
    int percent_ = -1;
};

QString usageOf(const Command& command) {
    QStringList words{"onnx-graft", command.name};
    for (const Command::Operand& operand : command.operands)
        words << operand.name;
    return formatMessage(Tr::tr("Usage: %1 [options]"), words.join(u' '));
}

Report runChecked(const Command& command, const QCommandLineParser& parser) {
    const auto given = static_cast<size_t>(parser.positionalArguments().size());
    if (given < command.operands.size())
        throw CallError(Tr::tr("%1 is missing. %2"), command.operands[given].name, usageOf(command));
    if (given > command.operands.size()) {
        throw CallError(Tr::tr("Unexpected argument '%1'. %2"),
                        parser.positionalArguments().at(static_cast<qsizetype>(command.operands.size())),
                        usageOf(command));
    }
    try {
        if (parser.optionNames().contains("runtime"))
            chooseRuntimeLibrary(findRuntimeLibrary(parser.value("runtime")));
    } catch (const Error& error) {
        throw CallError(error.message());
    }
    ProgressLine progress;
    Helpers helpers;
    const Task task([&progress](double fraction) { progress.show(fraction); });
    const Job job{helpers, task};
    const Call call{parser, job};
    const std::vector<std::unique_ptr<FileLock>> locks = claimOutputs(command, call);
    return command.run(call);
}

Report failureReport(const QString& message, ExitStatus status) {
    qCWarning(lcApp, "The command failed: %s", qUtf8Printable(message));
    return {.json = {{"error", message}}, .messages = {"onnx-graft: " + message}, .status = status};
}

Report reportOf(const Command& command, const QCommandLineParser& parser) {
    try {
        return runChecked(command, parser);
    } catch (const CallError& error) {
        return failureReport(error.message(), ExitStatus::WrongCall);
    } catch (const std::bad_alloc&) {
        return failureReport(Tr::tr("There is not enough memory."), ExitStatus::Failure);
    } catch (const std::exception& error) {
        return failureReport(toQString(error.what()), ExitStatus::Failure);
    }
}

} // namespace

std::vector<Command> allCommands() {
    return {infoCommand(),  checkCommand(), applyCommand(),    runCommand(),     renderCommand(), diffCommand(),
            benchCommand(), trainCommand(), evaluateCommand(), explainCommand(), passesCommand()};
}

bool isCommand(std::string_view word) {
    return std::ranges::any_of(allCommands(),
                               [word](const Command& command) { return command.name == toQString(word); });
}

int dispatch(const QStringList& arguments) {
    const std::vector<Command> commands = allCommands();
    const Command& command = *std::ranges::find(commands, arguments.at(1), &Command::name);

    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOptions(command.options);
    if (!command.operands.empty())
        parser.addOption(outsideDataOption());
    parser.addOption({"json", Tr::tr("Prints the result as one JSON object.")});
    parser.addOption(verboseOption());
    parser.addOption({{"h", "help"}, Tr::tr("Shows this help.")});
    for (const Command::Operand& operand : command.operands)
        parser.addPositionalArgument(operand.name, operand.help);

    const bool isWellFormed = parser.parse(arguments.mid(1));
    if (parser.isSet("help")) {
        // Qt's own first line lacks the command's name.
        printResult(usageOf(command) + u'\n' + parser.helpText().section(u'\n', 1).trimmed());
        return 0;
    }
    const Report report = isWellFormed
                              ? reportOf(command, parser)
                              : failureReport(parser.errorText() + u' ' + usageOf(command), ExitStatus::WrongCall);
    for (const QString& message : report.messages)
        printMessage(message);
    if (parser.isSet("json"))
        printJson(report.json);
    else if (!report.lines.isEmpty())
        printResult(report.lines.join(u'\n'));
    return static_cast<int>(report.status);
}

QString commandOverview() {
    TextTable table;
    for (const Command& command : allCommands())
        table.push_back({command.name, command.summary});
    return section(Tr::tr("Commands, each with its own --help:"), table).join(u'\n');
}

void printResult(const QString& text) {
    printLine(text, stdout);
}

void printJson(const QJsonObject& json) {
    // Qt escapes only what JSON demands. A script must still get the very names, so the rest is escaped too.
    QString text;
    for (const QChar letter : QString::fromUtf8(QJsonDocument(json).toJson().trimmed())) {
        if (isControl(letter) && letter != u'\n')
            text += QString::asprintf("\\u%04x", static_cast<unsigned>(letter.unicode()));
        else
            text += letter;
    }
    printResult(text);
}

void printMessage(const QString& text) {
    printLine(text, stderr);
}

} // namespace graft::cli
