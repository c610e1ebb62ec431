#pragma once

#include <QByteArrayList>

#include <functional>

namespace graft::test {

/// A parser to throw any bytes at. It may refuse them with an Error; anything else that it throws is a finding.
struct FuzzTarget {
    const char* name;
    std::function<void(const QByteArray&)> consume;
    /// Inputs that it takes.
    std::function<QByteArrayList()> seeds;
};

/// They need SharedHelpers.
const std::vector<FuzzTarget>& fuzzTargets();

} // namespace graft::test
