#include "widgets/run/run_options.h"

#include "model/document/document.h"
#include "model/io/value_file.h"
#include "widgets/common/document_dialogs.h"
#include "widgets/common/file_prompts.h"
#include "widgets/common/labels.h"
#include "widgets/common/number_field.h"
#include "widgets/common/views.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QListWidget>

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>

namespace graft {
namespace {

/// A form whose acceptance changes the document's setup. `change` may throw an Error, which is then shown.
QDialog* setupDialog(Document& document, const QString& title, QFormLayout* form,
                     const std::function<void(RunSetup&)>& change) {
    auto* dialog = new QDialog(&DocumentDialogs::of(document));
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QLabel* failure = plainLabel({}, Tone::Error);
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(Tr::tr("Run"), QDialogButtonBox::AcceptRole)->setObjectName("accept");
    buttons->addButton(Tr::tr("Cancel"), QDialogButtonBox::RejectRole);
    auto* layout = new QVBoxLayout(dialog);
    layout->addLayout(form);
    layout->addWidget(failure, 1);
    layout->addWidget(buttons);
    dialog->resize(620, 0);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [dialog, failure, change, &document] {
        try {
            RunSetup setup = document.live().setup();
            change(setup);
            document.live().setSetup(std::move(setup));
            dialog->accept();
        } catch (const Error& error) {
            failure->setText(error.message());
        }
    });
    dialog->open();
    return dialog;
}

} // namespace

void askForExpectedOutputs(Document& document) {
    const RunSetup& present = document.live().setup();
    auto* path = new QLineEdit(present.expected);
    path->setObjectName("expectedPath");
    path->setClearButtonEnabled(true);
    path->setPlaceholderText(Tr::tr("Leave empty for no comparison"));
    QPushButton* chooseFile = secondaryButton("chooseExpectedFile", Tr::tr("File…"));
    QPushButton* chooseFolder = secondaryButton("chooseExpectedFolder", Tr::tr("Folder…"));
    auto* relative = new NumberField(Tr::tr("Relative tolerance"), present.tolerance.relative);
    auto* absolute = new NumberField(Tr::tr("Absolute tolerance"), present.tolerance.absolute);
    auto* row = new QHBoxLayout;
    for (QWidget* part : std::initializer_list<QWidget*>{path, chooseFile, chooseFolder})
        row->addWidget(part);
    auto* form = new QFormLayout;
    form->addRow(plainLabel(Tr::tr("Every run is compared with this file: an .npz keyed by output name, one of ONNX's "
                                   "test-data folders, or an .npy, .pb or table for the first output.")));
    form->addRow(Tr::tr("Expected outputs:"), row);
    form->addRow(Tr::tr("Relative tolerance:"), relative);
    form->addRow(Tr::tr("Absolute tolerance:"), absolute);
    QDialog* dialog = setupDialog(document, Tr::tr("Compare with expected outputs"), form, [=](RunSetup& setup) {
        setup.expected = path->text().trimmed();
        setup.tolerance = {relative->number(), absolute->number()};
    });
    const PathHandler setPath = [path](const QString& chosen) { path->setText(chosen); };
    const FilePrompt prompt{dialog->windowTitle(),
                            {Tr::tr("Values (*.npz *.npy *.pb *.csv *.tsv)"), Tr::tr("All files (*)")},
                            document.folder()};
    QObject::connect(chooseFile, &QPushButton::clicked, dialog,
                     [=] { askForFileToOpen(*dialog, prompt, false, setPath); });
    QObject::connect(chooseFolder, &QPushButton::clicked, dialog,
                     [=] { askForFolder(*dialog, prompt.title, prompt.start, setPath); });
}

void askForRuntime(Document& document) {
    const RuntimeOptions& present = document.live().setup().runtime;
    auto* provider = new QComboBox;
    provider->setObjectName("provider");
    provider->addItem(present.provider.empty() ? QStringLiteral("CPU") : toQString(present.provider));
    auto* providerOptions = new QLineEdit;
    providerOptions->setObjectName("providerOptions");
    providerOptions->setPlaceholderText(QStringLiteral("device_id=1; use_tf32=0"));
    QStringList pairs;
    for (const ProviderOption& option : present.providerOptions)
        pairs << toQString(option.key + '=' + option.value);
    providerOptions->setText(pairs.join("; "));
    auto* libraries = new QListWidget;
    libraries->setObjectName("libraries");
    libraries->setAccessibleName(Tr::tr("Custom operators"));
    libraries->setFixedHeight(4 * libraries->fontMetrics().height());
    libraries->setTextElideMode(Qt::ElideMiddle);
    libraries->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const std::string& library : present.libraries)
        libraries->addItem(toQString(library));
    QPushButton* add = secondaryButton("addLibrary", Tr::tr("Add…"));
    QPushButton* clear = secondaryButton("clearLibraries", Tr::tr("Remove all"));
    auto* row = new QHBoxLayout;
    row->addWidget(add);
    row->addWidget(clear);
    row->addStretch();
    auto* form = new QFormLayout;
    form->addRow(Tr::tr("Execution provider:"), provider);
    form->addRow(Tr::tr("Provider options:"), providerOptions);
    form->addRow(Tr::tr("Custom operators:"), libraries);
    form->addRow(QString(), row);
    form->addRow(QString(), plainLabel(Tr::tr("A library runs its own code, so add only one that you trust. It stays "
                                              "loaded until this tab is closed."),
                                       Tone::Faint));
    QDialog* dialog = setupDialog(document, Tr::tr("Runtime"), form, [=](RunSetup& setup) {
        setup.runtime = {provider->currentText().toStdString()};
        for (const QString& pair : providerOptions->text().trimmed().split(u';', Qt::SkipEmptyParts))
            setup.runtime.providerOptions.push_back(parseProviderOption(pair));
        for (int i = 0; i < libraries->count(); ++i)
            setup.runtime.libraries.push_back(libraries->item(i)->text().toStdString());
    });
    QObject::connect(clear, &QPushButton::clicked, libraries, &QListWidget::clear);
    QObject::connect(add, &QPushButton::clicked, dialog, [=, folder = document.folder()] {
        askForFileToOpen(
            *dialog,
            {Tr::tr("Choose a library of custom operators"), {Tr::tr("Libraries (*.so *.so.* *.dylib *.dll)")}, folder},
            true, [libraries](const QString& path) { libraries->addItem(path); });
    });
    document.previewLane().submit(availableProviders,
                                  [choice = QPointer(provider)](const std::vector<std::string>& providers) {
                                      for (const std::string& name : providers) {
                                          if (choice && choice->findText(toQString(name)) < 0)
                                              choice->addItem(toQString(name));
                                      }
                                  });
}

void exportOutputs(Document& document) {
    const std::shared_ptr<const TrialReport> report = document.live().report();
    QStringList filters{Tr::tr("NumPy archive (*.npz)")};
    if (report->model->graph->outputs.size() == 1)
        filters << Tr::tr("NumPy array (*.npy)") << Tr::tr("ONNX value (*.pb)") << Tr::tr("Table (*.csv)");
    askForFileToSave(
        DocumentDialogs::of(document), {Tr::tr("Export the outputs"), filters, document.folder() + "/outputs"},
        [report, &document](const QString& path) {
            document.exportFile({path}, Tr::tr("The outputs were not exported"), [report, path](const Job&) {
                NamedValues outputs;
                for (const std::string& name : outputNames(*report->model->graph))
                    outputs.push_back({name, *report->find(name)});
                writeValues(outputs, path);
                return formatMessage(Tr::tr("Wrote %1."), QFileInfo(path).fileName());
            });
        });
}

} // namespace graft
