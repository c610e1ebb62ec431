#include "app/cli/output_guard.h"

#include "app/cli/dispatch.h"
#include "model/files/model_file.h"
#include "model/files/output_check.h"
#include "model/io/atomic_file.h"
#include "model/io/paths.h"
#include "model/passes/recipe.h"

#include <QFileInfo>

namespace graft::cli {
namespace {

/// Nothing for an option that names no output.
std::optional<OutputFile::Kind> outputKindOf(const Command& command, const QCommandLineOption& option) {
    if (option.names().contains(u"export-step") || option.names().contains(u"checkpoint"))
        return OutputFile::Kind::Model;
    if (!option.names().contains(u"output"))
        return std::nullopt;
    return command.name == u"apply" || command.name == u"train" ? OutputFile::Kind::EditedModel
                                                                : OutputFile::Kind::Plain;
}

std::vector<OutputFile> outputsOf(const Command& command, const Call& call) {
    std::vector<OutputFile> outputs;
    for (const QCommandLineOption& option : command.options) {
        if (const std::optional<OutputFile::Kind> kind = outputKindOf(command, option);
            kind && call.arguments.isSet(option))
            outputs.push_back({call.pathToWrite(option.names().back()), *kind});
    }
    return outputs;
}

void addRecipe(InputFiles& inputs, const QString& path) {
    inputs.others << path;
    for (const Step& step : readRecipe(path)) {
        inputs.otherModels << filesNamedBy(step, OptionSpec::Kind::ModelFile);
        inputs.others << filesNamedBy(step, OptionSpec::Kind::File);
    }
}

InputFiles inputFilesOf(const Command& command, const Call& call) {
    InputFiles inputs{.model = call.operand(0)};
    for (int position = 1; position < std::ssize(command.operands); ++position) {
        if (command.operands[position].name == u"RECIPE")
            addRecipe(inputs, call.operand(position));
        else
            inputs.otherModels << call.operand(position);
    }
    for (const QCommandLineOption& option : command.options) {
        if (!option.valueName().endsWith(u"FILE") || outputKindOf(command, option))
            continue;
        for (const QString& value : call.arguments.values(option)) {
            // A training may go on writing the checkpoint that it resumes from.
            if (option.names().contains(u"resume") && QFileInfo(value) == QFileInfo(call.arguments.value("checkpoint")))
                continue;
            if (!option.valueName().contains(u'='))
                inputs.others << value;
            // Both the name and the path may hold a '='.
            for (qsizetype mark = 1; option.valueName().contains(u'=') && mark <= value.count(u'='); ++mark)
                inputs.others << value.section(u'=', mark);
        }
    }
    inputs.others.removeAll(QString());
    return inputs;
}

std::unique_ptr<FileLock> lockOrWait(const QString& path, const Task& task) {
    if (std::unique_ptr<FileLock> lock = FileLock::tryToTake(path))
        return lock;
    printMessage(formatMessage(Tr::tr("Another Graft is changing %1. Waiting for it to finish…"), path));
    return FileLock::waitFor(path, task);
}

} // namespace

std::vector<std::unique_ptr<FileLock>> claimOutputs(const Command& command, const Call& call) {
    std::vector<OutputFile> outputs = outputsOf(command, call);
    if (outputs.empty())
        return {};
    try {
        requireSeparateFiles(outputs, inputFilesOf(command, call), call.job);
    } catch (const Error& error) {
        throw CallError(error.message());
    }
    // In one order for everyone, so that no two wait for each other.
    std::ranges::sort(outputs, {}, [](const OutputFile& output) { return linkChain(output.path).back(); });
    std::vector<std::unique_ptr<FileLock>> locks;
    for (const OutputFile& output : outputs) {
        requireWritable(output.path);
        // A training takes long, and leaves the model's size and types as they are.
        if (command.name == u"train" && isTextModelPath(output.path))
            requireTextForm(call.openModel(), output.path, call.job);
        if (output.kind != OutputFile::Kind::Plain)
            locks.push_back(lockOrWait(output.path, call.job.task));
    }
    return locks;
}

} // namespace graft::cli
