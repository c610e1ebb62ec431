#pragma once

#include <QObject>

#include <functional>
#include <memory>

namespace graft::test {

using SuiteFactory = std::function<std::unique_ptr<QObject>()>;

bool registerSuite(const char* name, SuiteFactory make);

/// The name is that of the file, without "_test.cpp".
template <class Suite>
bool registerSuite(const char* name) {
    return registerSuite(name, [] { return std::make_unique<Suite>(); });
}

/// Runs the suite that the first argument names, with Qt Test's own arguments after it; or all of them.
int runSuites(QStringList arguments);

} // namespace graft::test
