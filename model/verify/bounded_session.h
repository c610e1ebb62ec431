#pragma once

#include "model/runtime/run.h"

#include <QTemporaryFile>

namespace graft {

/// Finds a value by its name; null if there is none.
using ValueLookup = std::function<const RunValue*(const std::string&)>;
ValueLookup lookupIn(const NamedValues& values);

uint64_t weightBytesOf(const Model& model);
uint64_t bytesOf(const RunValue& value);
bool hasOperator(const Model& model, std::initializer_list<std::string_view> opTypes);

/// How long loading and running the model may take before it is stopped as endless.
std::chrono::milliseconds timeLimitFor(const Model& model);

/// A session whose runs have a time limit. If the model's random nodes have seeds, every run draws the same numbers.
class BoundedSession {
public:
    /// For one run, the runtime spends no memory on speed.
    enum class Runs { Several, One };

    /// Computes the model's outputs, unless other values are wanted.
    BoundedSession(const Model& model, RuntimeOptions options, const std::vector<std::string>& wanted = {},
                   Runs runs = Runs::Several);

    void setTimeLimit(std::chrono::milliseconds limit) { timeLimit_ = limit; }

    /// Looks up each input that the model declares, and converts floats to the declared type.
    RunResult run(const ValueLookup& inputs, const Job& job);

private:
    Model withNewWeightsOnDisk(const Model& model);

    /// Weights that a pass has made. The helper maps them from here, since sending would copy them several times.
    QTemporaryFile weightFile_;
    GraphPtr graph_;
    bool hasLoop_;
    std::chrono::milliseconds timeLimit_;
    Session session_;
};

} // namespace graft
