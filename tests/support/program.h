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

/// Runs the real program in the folder, without a display.
Outcome runGraft(const QStringList& arguments, const Folder& folder);
/// The numbers of a JSON list.
std::vector<double> numbersOf(const QJsonValue& list);

} // namespace graft::test
