#include "app/window/settings_dialog.h"

#include "app/window/preferences.h"
#include "model/base/language/language.h"
#include "model/runtime/runtime_library.h"
#include "widgets/common/enum_choice.h"
#include "widgets/common/file_prompts.h"
#include "widgets/common/labels.h"
#include "widgets/common/views.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace graft {

namespace {

void addRuntimeRows(QDialog& dialog, QFormLayout& rows, Preferences& preferences) {
    auto* path = new QLineEdit(preferences.runtimeLibrary());
    path->setObjectName("runtimeLibrary");
    path->setAccessibleName("ONNX Runtime");
    path->setPlaceholderText(Tr::tr("The one that comes with Graft"));
    path->setClearButtonEnabled(true);
    QPushButton* choose = secondaryButton("chooseRuntime", Tr::tr("Folder…"));
    const QString help = Tr::tr("Choose the Python environment that you deploy with, or a libonnxruntime.so. It "
                                "applies to the models that you open from now on.");
    QLabel* note = plainLabel(help, Tone::Faint);
    note->setObjectName("runtimeNote");
    const auto store = [path, note, help, &preferences] {
        try {
            const QString typed = typedPath(path->text());
            path->setText(typed.isEmpty() ? typed : findRuntimeLibrary(typed));
            preferences.setRuntimeLibrary(path->text());
            chooseRuntimeLibrary(path->text());
            setTone(*note, Tone::Faint);
            note->setText(help);
        } catch (const Error& error) {
            setTone(*note, Tone::Error);
            note->setText(withBreakPoints(error.message()));
        }
    };
    QObject::connect(path, &QLineEdit::editingFinished, path, store);
    QObject::connect(choose, &QPushButton::clicked, path, [&dialog, path, store] {
        askForFolder(dialog, Tr::tr("Choose a Python environment"), {}, [path, store](const QString& folder) {
            path->setText(folder);
            store();
        });
    });
    auto* row = new QHBoxLayout;
    row->addWidget(path, 1);
    row->addWidget(choose);
    rows.addRow(Tr::tr("ONNX Runtime:"), row);
    rows.addRow(note);
}

} // namespace

void showSettings(QWidget& window, Preferences& preferences) {
    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Settings"));

    auto* theme = new QComboBox;
    theme->setObjectName("theme");
    addChoices<ThemeChoice>(*theme, {{ThemeChoice::System, Tr::tr("System default")},
                                     {ThemeChoice::Light, Tr::tr("Light")},
                                     {ThemeChoice::Dark, Tr::tr("Dark")}});
    setCurrentChoice(*theme, preferences.theme());
    QObject::connect(theme, &QComboBox::activated, dialog, [&preferences, theme] {
        preferences.setTheme(currentChoice<ThemeChoice>(*theme));
        applyTheme(currentChoice<ThemeChoice>(*theme));
    });

    auto* language = new QComboBox;
    language->setObjectName("language");
    language->addItem(Tr::tr("System default"), QString());
    for (const Language& known : allLanguages())
        language->addItem(known.name, known.code);
    language->setCurrentIndex(std::max(0, language->findData(preferences.language())));
    QObject::connect(language, &QComboBox::activated, dialog,
                     [&preferences, language] { preferences.setLanguage(language->currentData().toString()); });

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* rows = new QFormLayout(dialog);
    rows->setContentsMargins(20, 18, 20, 14);
    rows->setVerticalSpacing(10);
    rows->addRow(Tr::tr("&Theme:"), theme);
    rows->addRow(Tr::tr("&Language:"), language);
    rows->addRow(plainLabel(
        Tr::tr("A new language takes effect after a restart. The translations were made by a language model."),
        Tone::Faint));
    addRuntimeRows(*dialog, *rows, preferences);
    // Enter ends the typing of a path, and must not close the dialog over its message.
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    rows->addRow(buttons);
    dialog->resize(520, dialog->heightForWidth(520));
    dialog->open();
}

} // namespace graft
