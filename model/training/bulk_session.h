#pragma once

#include "model/runtime/run.h"

namespace graft {

/// Runs a model on many batches. If that will take a while, it turns the runtime's optimizer on, provided that the
/// first batch gives the same results with it.
class BulkSession {
public:
    BulkSession(Model model, std::vector<std::string> wanted, RuntimeOptions options, int64_t batches);

    RunResult run(const NamedValues& inputs, const Job& job);

private:
    void tryOptimizer(const NamedValues& inputs, const RunResult& plain, const Job& job);

    Model model_;
    std::vector<std::string> wanted_;
    RuntimeOptions options_;
    int64_t batches_;
    Session session_;
    bool hasRun_ = false;
};

} // namespace graft
