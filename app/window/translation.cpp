#include "app/window/translation.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

namespace graft {

void installTranslations() {
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(QLocale(), "graft", "_", ":/translations") || translator->load(":/translations/graft_en"))
        QCoreApplication::installTranslator(translator);
}

} // namespace graft
