#include "model/training/bulk_session.h"

#include "model/base/logging.h"
#include "model/verify/comparison.h"

namespace graft {

BulkSession::BulkSession(Model model, std::vector<std::string> wanted, RuntimeOptions options, int64_t batches)
    : model_(std::move(model)), wanted_(std::move(wanted)), options_(std::move(options)), batches_(batches),
      session_(model_, wanted_, options_) {}

RunResult BulkSession::run(const NamedValues& inputs, const Job& job) {
    constexpr int64_t minBatches = 16;
    constexpr double minMilliseconds = 3000;
    RunResult result = session_.run(inputs, job);
    const bool isLong = batches_ >= minBatches && result.milliseconds * static_cast<double>(batches_) > minMilliseconds;
    if (!std::exchange(hasRun_, true) && isLong && !result.failure && options_.optimization == Optimization::Off)
        tryOptimizer(inputs, result, job);
    return result;
}

void BulkSession::tryOptimizer(const NamedValues& inputs, const RunResult& plain, const Job& job) {
    constexpr Tolerance rounding{.relative = 1e-4, .absolute = 1e-4};
    RuntimeOptions options = options_;
    options.optimization = Optimization::All;
    Session optimized(model_, wanted_, options);
    const RunResult result = optimized.run(inputs, job);
    const auto agree = [&](const NamedValue& a, const NamedValue& b) {
        return differenceBetween(a.value, b.value, rounding).matches();
    };
    if (!result.failure && std::ranges::equal(plain.values, result.values, agree))
        session_ = std::move(optimized);
    else
        qCInfo(lcRun, "The optimizer stays off, since it changes the results");
}

} // namespace graft
