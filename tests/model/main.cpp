#include "tests/support/suite.h"

#include <QCoreApplication>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    // The programs that this one starts must not write to the user's log.
    const QTemporaryDir dataHome;
    qputenv("XDG_DATA_HOME", dataHome.path().toLocal8Bit());
    const QCoreApplication application(argc, argv);
    return graft::test::runSuites(QCoreApplication::arguments());
}
