#include "model/base/language/language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

#include <algorithm>
#include <clocale>

namespace graft {
namespace {

constexpr const char* inheritedVariable = "GRAFT_HELPER_LANGUAGE";

/// In some files lupdate loses track of the namespace, and files a string of graft::Tr under "Tr".
class CatalogTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* comment, int count) const override {
        const QString text = QTranslator::translate(context, source, comment, count);
        return text.isNull() && qstrcmp(context, "graft::Tr") == 0
                   ? QTranslator::translate("Tr", source, comment, count)
                   : text;
    }
};

QString systemLanguage() {
    for (const QString& wanted : QLocale::system().uiLanguages()) {
        for (const Language& language : allLanguages()) {
            if (QLocale(language.code).language() == QLocale(wanted).language())
                return language.code;
        }
    }
    return allLanguages().front().code;
}

} // namespace

const std::vector<Language>& allLanguages() {
    static const std::vector<Language> languages{
        {"en", "English"}, {"de", "Deutsch"}, {"fr", "Français"}, {"ja", "日本語"}, {"zh_CN", "简体中文"}};
    return languages;
}

void useLanguage(const QString& code) {
    // The application object has taken the user's locale, in which the C library may read "0.5" as 0.
    std::setlocale(LC_NUMERIC, "C");
    const bool isKnown = std::ranges::count(allLanguages(), code, &Language::code) > 0;
    const QString chosen = isKnown ? code : systemLanguage();
    qputenv(inheritedVariable, chosen.toLatin1());
    // Han characters take their Chinese or Japanese forms from it.
    if (isKnown && chosen != u"en" && QLocale().language() != QLocale(chosen).language())
        QLocale::setDefault(QLocale(chosen));
    for (const char* catalog : {"qtbase_", "graft_"}) {
        auto* translator = new CatalogTranslator(QCoreApplication::instance());
        if (translator->load(":/translations/" + (catalog + chosen)))
            QCoreApplication::installTranslator(translator);
    }
}

QString inheritedLanguage() {
    return qEnvironmentVariable(inheritedVariable, "en");
}

} // namespace graft
