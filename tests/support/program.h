#pragma once

#include "tests/support/fixtures.h"

#include <QJsonValue>

namespace graft::test {

struct Outcome {
    /// -1 after a crash.
    int status;
    QString out;
    QString err;
    QJsonValue json;
};

/// What the system gives a process. 0 is no limit; the sanitizers cannot work under one on memory.
struct Surroundings {
    uint64_t memoryBytes = 0;
    uint64_t fileBytes = 0;
    QString language = "en";
};

QString graftProgram();
/// Runs the real program in the folder, without a display, for at most two minutes.
Outcome runGraft(const QStringList& arguments, const Folder& folder, const Surroundings& surroundings = {});
/// The runtime helpers that the process has started.
std::vector<pid_t> helperIds(int64_t parent);
/// GRAFT_SOAK asks for the long versions of the random tests.
bool isSoakTest();
/// What this process has taken from the heap, and not given back.
double allocatedMegabytes();
/// The numbers of a JSON list.
std::vector<double> numbersOf(const QJsonValue& list);

} // namespace graft::test
