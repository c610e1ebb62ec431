#pragma once

#include "model/base/error.h"
#include "model/graph/model.h"
#include "model/ipc/helper_process.h"

#include <QCommandLineParser>
#include <QJsonObject>

namespace graft::cli {

enum class ExitStatus { Success = 0, Failure = 1, WrongCall = 2 };

/// A wrong call or an unreadable file. Any other Error of a command is a failure.
class CallError : public Error {
public:
    using Error::Error;
};

/// A command's result in both of its forms.
struct Report {
    QJsonObject json{};
    QStringList lines{};
    /// For standard error, in either form.
    QStringList messages{};
    ExitStatus status = ExitStatus::Success;
};

struct Call {
    const QCommandLineParser& arguments;
    const Job& job;

    QString operand(int position) const { return arguments.positionalArguments().at(position); }
    bool allowsOutsideData() const;
    Model openModel(int position = 0) const;
    /// The option's value. Throws if it is empty or a folder, or if its folder does not exist.
    QString pathToWrite(const QString& option) const;
    /// That of -o.
    QString outputPath() const;
};

struct Command {
    struct Operand {
        QString name;
        QString help;
    };

    QString name;
    QString summary;
    std::vector<Operand> operands{};
    QList<QCommandLineOption> options{};
    std::function<Report(const Call&)> run{};
};

Command::Operand modelOperand();
QCommandLineOption outputOption(const QString& help);
QCommandLineOption outsideDataOption();
/// main() acts on it, since the log starts before the arguments are parsed.
QCommandLineOption verboseOption();

Command infoCommand();
Command checkCommand();
Command applyCommand();
Command runCommand();
Command renderCommand();
Command diffCommand();
Command benchCommand();
Command trainCommand();
Command evaluateCommand();
Command explainCommand();
Command passesCommand();

} // namespace graft::cli
