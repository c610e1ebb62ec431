#include "app/window/settings_dialog.h"

#include "app/window/preferences.h"
#include "model/base/language/language.h"
#include "widgets/common/enum_choice.h"
#include "widgets/common/labels.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>

namespace graft {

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
    rows->addRow(buttons);
    dialog->resize(440, dialog->heightForWidth(440));
    dialog->open();
}

} // namespace graft
