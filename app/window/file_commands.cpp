#include "app/window/file_commands.h"

#include "model/document/document.h"
#include "model/io/compaction.h"
#include "model/passes/recipe.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/graph_export.h"
#include "widgets/common/document_dialogs.h"
#include "widgets/common/file_prompts.h"

#include <QDir>
#include <QFileInfo>

namespace graft {
namespace {

QString besideModel(const Document& document, const char* suffix) {
    return QDir(document.folder()).filePath(QFileInfo(document.path()).completeBaseName() + suffix);
}

QString savedNotice(const QString& path) {
    return formatMessage(Tr::tr("Saved %1."), QFileInfo(path).fileName());
}

void saveInPlace(Document& document, const SaveOptions& options, const std::function<void()>& then) {
    // Behind another save, the file on disk says nothing yet.
    if (document.isSaving() || !document.isChangedOnDisk()) {
        document.save({}, options, then);
        return;
    }
    confirm(
        DocumentDialogs::of(document), Tr::tr("The file has changed"),
        formatMessage(Tr::tr("Another program has changed %1 since it was opened. Saving replaces that version; Save "
                             "As keeps both."),
                      document.displayName()),
        Tr::tr("Replace it"), [&document, options, then] {
            document.allowReplacingFile();
            document.save({}, options, then);
        });
}

QString compactionQuestion(const Document& document, const Compaction& preview) {
    QStringList paragraphs{
        formatMessage(Tr::tr("This saves %1, and removes from %2 the %3 of weights that it no longer uses."),
                      document.displayName(), preview.locations().join(", "), byteSizeText(preview.unusedBytes())),
        Tr::tr("Older copies of the model that share the data file, such as backups and versions in git, lose their "
               "weights: they fail to load, or load wrong numbers. To keep a copy, first open it and use Save As.")};
    if (!preview.otherReaders.isEmpty())
        paragraphs << formatMessage(Tr::tr("In this folder, that applies to %1."), preview.otherReaders.join(", "));
    return paragraphs.join("\n\n");
}

} // namespace

void saveDocument(Document& document, const std::function<void()>& then) {
    if (document.canSaveInPlace())
        saveInPlace(document, {}, then);
    else
        saveDocumentAs(document, {}, then);
}

void compactDataOf(Document& document) {
    document.previewLane().submit(
        [model = document.model(), path = document.path()](const Job& job) {
            return previewCompaction(*model, path, job.task);
        },
        [&document](const Compaction& preview) {
            if (preview.unusedBytes() == 0) {
                emit document.noticed(Tr::tr("The data file holds nothing that this model does not use."));
                return;
            }
            confirm(DocumentDialogs::of(document), Tr::tr("Compact the data file"),
                    compactionQuestion(document, preview), Tr::tr("Save and compact"),
                    [&document] { saveInPlace(document, {.compacts = true}, {}); });
        },
        [&document](const QString& message) { emit document.failed(Tr::tr("Compact the data file"), message); });
}

void saveDocumentAs(Document& document, const SaveOptions& options, const std::function<void()>& then) {
    QStringList filters{Tr::tr("ONNX models (*.onnx)")};
    if (!options.externalData)
        filters << Tr::tr("ONNX text (*.onnxtxt)") << Tr::tr("ONNX as JSON (*.json)")
                << Tr::tr("ONNX as textproto (*.textproto)");
    askForFileToSave(DocumentDialogs::of(document),
                     {Tr::tr("Save the model as"), filters, besideModel(document, ".onnx")},
                     [&document, options, then](const QString& path) { document.save(path, options, then); });
}

void saveRecipeOf(Document& document) {
    askForFileToSave(
        DocumentDialogs::of(document),
        {Tr::tr("Save the history as a recipe"), {Tr::tr("Recipes (*.json)")}, besideModel(document, ".recipe.json")},
        [&document](const QString& path) {
            document.exportFile({path}, Tr::tr("The recipe was not saved"),
                                [steps = document.recipe(), path](const Job&) {
                                    writeRecipe(steps, path);
                                    return savedNotice(path);
                                });
        });
}

void applyRecipeTo(Document& document) {
    askForFileToOpen(DocumentDialogs::of(document),
                     {Tr::tr("Apply a recipe or a parameter replacement file"),
                      {Tr::tr("Recipes (*.json)"), Tr::tr("All files (*)")},
                      document.folder()},
                     false, [&document](const QString& path) { document.applyRecipe(path); });
}

void exportGraphImageOf(Document& document) {
    const QStringList filters{Tr::tr("SVG images (*.svg)"), Tr::tr("PNG images (*.png)"),
                              Tr::tr("PDF documents (*.pdf)"), Tr::tr("Graphviz source (*.dot)")};
    askForFileToSave(
        DocumentDialogs::of(document), {Tr::tr("Export the image"), filters, besideModel(document, ".svg")},
        [&document](const QString& path) {
            document.exportFile({path}, Tr::tr("The image was not exported"),
                                [graphLayout = document.view().graphLayout(),
                                 analysis = document.live().latestAnalysis(), path](const Job&) {
                                    const QString note = exportGraphImage(*graphLayout, analysis->types, path);
                                    return (savedNotice(path) + u' ' + note).trimmed();
                                });
        });
}

void exportSlideOf(const Canvas& canvas) {
    Document& document = canvas.document();
    const Slide slide{canvas.graphLayout(), document.live().latestAnalysis(), canvas.camera().visible(), canvas.marks(),
                      document.cardValues().all()};
    const QStringList filters{Tr::tr("PNG images (*.png)"), Tr::tr("SVG images (*.svg)"),
                              Tr::tr("PDF documents (*.pdf)")};
    askForFileToSave(DocumentDialogs::of(document),
                     {Tr::tr("Export the view as a slide"), filters, besideModel(document, ".png")},
                     [&document, slide](const QString& path) {
                         document.exportFile({path}, Tr::tr("The image was not exported"), [slide, path](const Job&) {
                             const QString note = exportSlide(slide, path);
                             return (savedNotice(path) + u' ' + note).trimmed();
                         });
                     });
}

} // namespace graft
