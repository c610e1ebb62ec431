#include "widgets/train/train_exports.h"

#include "model/document/document.h"
#include "model/files/model_file.h"
#include "model/training/finished_model.h"
#include "widgets/common/document_dialogs.h"
#include "widgets/common/file_prompts.h"

#include <QDir>

namespace graft {
namespace {

void askForModelPath(Document& document, const QString& title, const char* suffix, const PathHandler& chosen) {
    const QString name = QFileInfo(document.displayName()).completeBaseName() + suffix;
    askForFileToSave(DocumentDialogs::of(document),
                     {title, {Tr::tr("ONNX models (*.onnx)")}, QDir(document.folder()).filePath(name)}, chosen);
}

void writeExport(Document& document, const QString& path, const std::function<PassResult(const Job&)>& make) {
    document.exportFile(
        {path, OutputFile::Kind::Model}, Tr::tr("The model was not exported"), [make, path](const Job& job) {
            const PassResult made = make(job);
            const QStringList notes = made.notes + writeModel(made.model, path, {}, job);
            return (QStringList(formatMessage(Tr::tr("Wrote %1."), QFileInfo(path).fileName())) + notes).join(u' ');
        });
}

void exportFromTrainer(Document& document, const QString& title, const char* suffix,
                       const std::function<Model(Trainer&, const Job&)>& make) {
    askForModelPath(document, title, suffix, [&document, make](const QString& path) {
        document.training().extract(make, [&document, path](const Model& model) {
            writeExport(document, path, [model](const Job&) { return PassResult{model}; });
        });
    });
}

} // namespace

void exportTrainedModel(Document& document) {
    askForModelPath(document, Tr::tr("Export a model"), "-tuned.onnx", [&document](const QString& path) {
        document.training().keep([&document, path] {
            const TrainingRun& run = document.training();
            writeExport(document, path,
                        [model = document.model(), loss = run.progress().lossName, inputs = run.settings().inputs](
                            const Job& job) { return finishedModel(*model, loss, inputs, job); });
        });
    });
}

void exportTrainingStep(Document& document) {
    exportFromTrainer(document, Tr::tr("Export a model"), "-step.onnx", &Trainer::exportableStep);
}

void exportCheckpoint(Document& document) {
    exportFromTrainer(document, Tr::tr("Save a checkpoint"), "-checkpoint.onnx", &Trainer::checkpoint);
}

} // namespace graft
