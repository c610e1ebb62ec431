#include "tests/support/suite.h"

#include "tests/support/fixtures.h"

#include <QTest>

#include <map>

namespace graft::test {
namespace {

std::map<QString, SuiteFactory>& suites() {
    static std::map<QString, SuiteFactory> all;
    return all;
}

} // namespace

bool registerSuite(const char* name, SuiteFactory make) {
    return suites().emplace(name, std::move(make)).second;
}

int runSuites(QStringList arguments) {
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !suites().contains(wanted))
        qFatal("There is no suite '%s'.", qPrintable(wanted));
    const SharedHelpers helpers;
    int failures = 0;
    for (const auto& [name, make] : suites()) {
        try {
            if (wanted.isEmpty() || wanted == name)
                failures += QTest::qExec(make().get(), arguments);
        } catch (const std::exception& error) {
            qCritical("Uncaught: %s", error.what());
            ++failures;
        }
    }
    return failures == 0 ? 0 : 1;
}

} // namespace graft::test
