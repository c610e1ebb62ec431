#include "app/window/deploy_actions.h"

#include "app/window/action_set.h"
#include "app/window/docks.h"
#include "app/window/graph_page.h"
#include "model/base/pass_names.h"
#include "model/document/document.h"
#include "model/files/model_file.h"
#include "model/passes/edit/add_preprocessing.h"
#include "widgets/common/document_dialogs.h"
#include "widgets/common/file_prompts.h"
#include "widgets/deploy/benchmark_panel.h"
#include "widgets/deploy/quantize_dialog.h"
#include "widgets/dialogs/diff_dialog.h"
#include "widgets/dialogs/pass_dialog.h"
#include "widgets/run/inputs_dialog.h"

#include <QFileInfo>

namespace graft {
namespace {

DiffDialog& openComparison(GraphPage& page) {
    DiffDialog& dialog = page.dialogs().showWindow<DiffDialog>();
    QObject::connect(&dialog, &DiffDialog::inputsRequested, &page,
                     [&] { page.dialogs().openOver<InputsDialog>(dialog, InputsDialog::Purpose::Running); });
    return dialog;
}

void openOptimizedGraph(GraphPage& page, const std::function<void(const QString&)>& openFile) {
    Document& document = page.document();
    const QString suggested =
        document.folder() + u'/' + QFileInfo(document.displayName()).completeBaseName() + "_optimized.onnx";
    askForFileToSave(
        page.dialogs(),
        {Tr::tr("Write the optimized graph, and open it"),
         {formatMessage(Tr::tr("ONNX models (%1)"), "*.onnx")},
         suggested},
        [&document, openFile](const QString& path) {
            document.exportFile(
                {path}, Tr::tr("The optimized graph was not written"),
                [model = document.model(), runtime = document.benchmarks().runtime(), path](const Job& job) {
                    writeModel(optimizedModel(*model, runtime, job), path, {}, job);
                    return formatMessage(Tr::tr("Wrote %1. It may run only on a processor like this one."),
                                         QFileInfo(path).fileName());
                });
            if (document.isBusy())
                document.whenIdle([openFile, path] { openFile(path); });
        });
}

} // namespace

void addDeployActions(ActionSet& actions, Docks& docks, const std::function<void(const QString& path)>& openFile) {
    actions.addForPage({"benchmark", Tr::tr("&Benchmark"), "gauge", {Qt::CTRL | Qt::SHIFT | Qt::Key_B}},
                       [&docks](GraphPage&) { docks.showBenchmarkPanel().measure(); });
    actions.addForPage({"layerErrors", Tr::tr("&Error by layer…")},
                       [](GraphPage& page) { openComparison(page).showLayerErrors(); });
    actions.addForPage({"compareVersions", Tr::tr("Compare &versions…"), nullptr, {Qt::CTRL | Qt::SHIFT | Qt::Key_D}},
                       openComparison);
    actions.addForPage(
        {"openOptimized", Tr::tr("Open the &optimized graph…")},
        [openFile](GraphPage& page) { openOptimizedGraph(page, openFile); }, &GraphPage::isIdle);
    actions.addForPage(
        {"quantize", Tr::tr("&Quantize…"), "quantize"},
        [&docks](GraphPage& page) {
            QObject::connect(&page.dialogs().showWindow<QuantizeDialog>(), &QDialog::accepted, &docks,
                             [&docks] { docks.showBenchmarkPanel().measureLastStep(); });
        },
        &GraphPage::isIdle);
    actions.addForPage(
        {"addPreprocessing", Tr::tr("Add &preprocessing…")},
        [](GraphPage& page) {
            page.dialogs().open<PassDialog>(
                proposedPreprocessing(*page.document().model(), page.document().live().setup().inputs), QStringList());
        },
        &GraphPage::isIdle);
    actions.addForPage(
        {"addTopK", Tr::tr("Add the &top classes…")},
        [](GraphPage& page) { page.dialogs().open<PassDialog>(Step{pass_names::addTopK}, QStringList()); },
        &GraphPage::isIdle);
}

} // namespace graft
