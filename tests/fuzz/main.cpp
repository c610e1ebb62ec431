#include "model/io/atomic_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/fuzz_targets.h"

// libFuzzer's entry points. GRAFT_FUZZ_TARGET names the target, and its seeds are written to GRAFT_FUZZ_CORPUS.

namespace {

const graft::test::FuzzTarget* target = nullptr;

} // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    static int count = std::min(*argc, 1);
    // libFuzzer ends the process from wherever it is, so these are never destroyed.
    static const auto* const application = new QCoreApplication(count, *argv);
    static const auto* const helpers = new graft::test::SharedHelpers;
    std::ignore = std::pair(application, helpers);
    for (const graft::test::FuzzTarget& candidate : graft::test::fuzzTargets()) {
        if (qgetenv("GRAFT_FUZZ_TARGET") == candidate.name)
            target = &candidate;
    }
    if (!target)
        qFatal("GRAFT_FUZZ_TARGET names no target.");
    int number = 0;
    for (const QByteArray& seed : target->seeds()) {
        if (const QString corpus = qEnvironmentVariable("GRAFT_FUZZ_CORPUS"); !corpus.isEmpty())
            graft::writeFileAtomically(graft::formatMessage("%1/seed-%2", corpus, ++number), seed);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    graft::test::refusalOf(
        [&] { target->consume({reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)}); });
    return 0;
}
