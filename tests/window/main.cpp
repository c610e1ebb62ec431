#include "model/base/language/language.h"
#include "tests/support/suite.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    // The tests need no display, and must not touch the user's settings.
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("XDG_CONFIG_HOME", home.path().toLocal8Bit());
    qputenv("XDG_DATA_HOME", home.path().toLocal8Bit());
    qputenv("XDG_RUNTIME_DIR", home.path().toLocal8Bit());
    QCoreApplication::setOrganizationName("onnx-graft-tests");
    QLocale::setDefault(QLocale::c());
    const QApplication application(argc, argv);
    graft::useLanguage("en");
    graft::applyTheme(graft::ThemeChoice::Light);
    return graft::test::runSuites(QApplication::arguments());
}
