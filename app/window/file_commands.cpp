#include "app/window/file_commands.h"

#include "model/document/document.h"
#include "model/passes/recipe.h"
#include "widgets/canvas/picture_export.h"
#include "widgets/dialogs/file_prompts.h"

#include <QDir>
#include <QFileInfo>

namespace graft {
namespace {

QString besideModel(const Document& document, const char* suffix) {
    return QDir(document.folder()).filePath(QFileInfo(document.path()).completeBaseName() + suffix);
}

QString savedNotice(const QString& path) {
    return fillIn(Tr::tr("Saved %1."), QFileInfo(path).fileName());
}

} // namespace

void saveDocument(QWidget& window, Document& document, const std::function<void()>& then) {
    const auto save = [&document, then] { document.save(document.path(), {}, then); };
    if (!document.canSaveInPlace()) {
        saveDocumentAs(window, document, {}, then);
    } else if (document.isChangedOnDisk()) {
        confirm(window, Tr::tr("The file has changed"),
                fillIn(Tr::tr("Another program has changed %1 since it was opened. Saving replaces that version; Save "
                              "As keeps both."),
                       document.displayName()),
                Tr::tr("Replace it"), save);
    } else {
        save();
    }
}

void saveDocumentAs(QWidget& window, Document& document, const SaveOptions& options,
                    const std::function<void()>& then) {
    QStringList filters{Tr::tr("ONNX models (*.onnx)")};
    if (!options.externalData)
        filters << Tr::tr("ONNX text (*.onnxtxt)") << Tr::tr("ONNX as JSON (*.json)")
                << Tr::tr("ONNX as textproto (*.textproto)");
    askWhereToSave(window, {Tr::tr("Save the model as"), filters, besideModel(document, ".onnx")},
                   [&document, options, then](const QString& path) { document.save(path, options, then); });
}

void saveRecipeOf(QWidget& window, Document& document) {
    askWhereToSave(
        window,
        {Tr::tr("Save the history as a recipe"), {Tr::tr("Recipes (*.json)")}, besideModel(document, ".recipe.json")},
        [&document](const QString& path) {
            document.perform(Tr::tr("Saving…"), Tr::tr("The recipe was not saved"),
                             [steps = document.recipe(), path](const Job&) {
                                 writeRecipe(steps, path);
                                 return savedNotice(path);
                             });
        });
}

void applyRecipeTo(QWidget& window, Document& document) {
    askWhatToOpen(window,
                  {Tr::tr("Apply a recipe or a parameter replacement file"),
                   {Tr::tr("Recipes (*.json)"), Tr::tr("All files (*)")},
                   document.folder()},
                  false, [&document](const QString& path) { document.applyRecipe(path); });
}

void exportPictureOf(QWidget& window, Document& document) {
    const QStringList filters{Tr::tr("SVG pictures (*.svg)"), Tr::tr("PNG pictures (*.png)"),
                              Tr::tr("PDF documents (*.pdf)"), Tr::tr("Graphviz source (*.dot)")};
    askWhereToSave(window, {Tr::tr("Export the picture"), filters, besideModel(document, ".svg")},
                   [&document](const QString& path) {
                       document.perform(Tr::tr("Exporting…"), Tr::tr("The picture was not exported"),
                                        [picture = document.view().picture(),
                                         analysis = document.live().latestAnalysis(), path](const Job&) {
                                            const QString note = exportPicture(*picture, analysis->types, path);
                                            return (savedNotice(path) + u' ' + note).trimmed();
                                        });
                   });
}

} // namespace graft
