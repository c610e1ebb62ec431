#include "model/files/output_check.h"

#include "model/base/logging.h"
#include "model/files/model_file.h"
#include "model/io/external_data.h"
#include "model/io/paths.h"

#include <QDir>
#include <QImageReader>

namespace graft {
namespace {

bool namesAnyOf(const QString& path, const QStringList& files) {
    return std::ranges::any_of(files, [&](const QString& file) { return isSameFile(path, file); });
}

/// A file that is no model has none; whoever reads it says what is wrong with it.
QStringList dataFilesOfModelAt(const QString& path, const Job& job) {
    try {
        return QFileInfo(path).isFile() ? dataFilesOf(openModel(path, job), path) : QStringList();
    } catch (const Error& error) {
        qCInfo(lcFiles, "Looking for data files of %s found no model: %s", qUtf8Printable(path), error.what());
        return {};
    }
}

/// The pictures and tensors in a folder and in its subfolders, which hold classes or sets of test data.
QStringList samplesIn(const QString& path) {
    QStringList patterns{"*.pb"};
    for (const QByteArray& suffix : QImageReader::supportedImageFormats())
        patterns << "*." + QString::fromLatin1(suffix);
    QFileInfoList folders = QDir(path).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
    folders << QFileInfo(path);
    QStringList samples;
    for (const QFileInfo& folder : std::as_const(folders)) {
        for (const QFileInfo& file : QDir(folder.filePath()).entryInfoList(patterns, QDir::Files, QDir::NoSort))
            samples << file.filePath();
    }
    return samples;
}

bool isReadThrough(const QString& path, const QStringList& inputs) {
    return std::ranges::any_of(inputs, [&](const QString& input) {
        return QFileInfo(input).isDir() ? QFileInfo::exists(path) && namesAnyOf(path, samplesIn(input))
                                        : isSameFile(path, input);
    });
}

/// The output itself first.
QStringList filesWrittenFor(const OutputFile& output, const Job& job) {
    if (output.kind == OutputFile::Kind::Plain || isTextModelPath(output.path))
        return {output.path};
    return QStringList{output.path, linkChain(output.path).back() + ".data"} + dataFilesOfModelAt(output.path, job);
}

void requireNoInput(const OutputFile& output, const QStringList& written, const InputFiles& inputs, const Job& job) {
    if (output.kind == OutputFile::Kind::EditedModel && isSameFile(output.path, inputs.model))
        return;
    QStringList models = inputs.otherModels + QStringList(inputs.model);
    models.removeAll(QString());
    for (const QString& path : written) {
        if (isReadThrough(path, models + inputs.others))
            throw Error(Tr::tr("Cannot write %1: it is one of the files being read. Choose another name."), path);
    }
    // Only a file that may hold weights is worth reading the models for.
    if (!QFileInfo(output.path).isFile() || QImageReader::imageFormat(output.path) == "png")
        return;
    // The output's own data file may be one of theirs, since a save only adds to that.
    for (const QString& model : std::as_const(models)) {
        if (namesAnyOf(output.path, dataFilesOfModelAt(model, job)))
            throw Error(Tr::tr("Cannot write %1: it holds the weights of %2. Choose another name."), output.path,
                        model);
    }
}

} // namespace

void InputFiles::add(const InputSettings& settings) {
    if (!settings.data.path.isEmpty())
        others << settings.data.path;
    for (const auto& [input, source] : settings.sources)
        others << source.paths;
}

void requireSeparateFiles(const std::vector<OutputFile>& outputs, const InputFiles& inputs, const Job& job) {
    for (const OutputFile& output : outputs) {
        const bool isOnlyReplacingItself = outputs.size() == 1 && output.kind == OutputFile::Kind::EditedModel &&
                                           isSameFile(output.path, inputs.model);
        if (isOnlyReplacingItself)
            return;
        const QStringList written = filesWrittenFor(output, job);
        requireNoInput(output, written, inputs, job);
        for (const OutputFile& other : outputs) {
            if (&other != &output && namesAnyOf(other.path, written))
                throw Error(Tr::tr("Cannot write %1: another result goes to the same file. Choose another name."),
                            other.path);
        }
    }
}

} // namespace graft
