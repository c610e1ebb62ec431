#include "app/cli/command.h"

#include "model/files/model_file.h"

#include <QDir>
#include <QFileInfo>

namespace graft::cli {

bool Call::allowsOutsideData() const {
    return arguments.isSet(outsideDataOption());
}

Model Call::openModel(int position) const {
    try {
        return graft::openModel(operand(position), job, {.allowsOutsideData = allowsOutsideData()});
    } catch (const Error& error) {
        throw CallError(error.message());
    }
}

QString Call::outputPath() const {
    if (!arguments.isSet("output"))
        throw CallError(Tr::tr("Name the file to write with -o."));
    return pathToWrite("output");
}

QString Call::pathToWrite(const QString& option) const {
    QString path = arguments.value(option);
    if (path.isEmpty())
        throw CallError(Tr::tr("--%1 takes the name of a file to write."), option);
    const QFileInfo file(path);
    if (file.isDir())
        throw CallError(Tr::tr("Cannot write %1: it is a folder."), path);
    if (!file.dir().exists())
        throw CallError(Tr::tr("Cannot write %1: the folder %2 does not exist."), path, file.path());
    return path;
}

Command::Operand modelOperand() {
    return {"MODEL", Tr::tr("An ONNX model.")};
}

QCommandLineOption outsideDataOption() {
    return {"allow-outside-data",
            Tr::tr("Reads data files outside the model's folder. Only for models that you trust.")};
}

QCommandLineOption verboseOption() {
    return {"verbose", Tr::tr("Also prints the log to standard error.")};
}

QCommandLineOption outputOption(const QString& help) {
    return {{"o", "output"}, help, "OUT"};
}

} // namespace graft::cli
