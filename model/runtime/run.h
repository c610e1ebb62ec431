#pragma once

#include "model/graph/model.h"
#include "model/ipc/helper_process.h"
#include "model/runtime/problem.h"
#include "model/runtime/protocol.h"

#include <QStringList>

namespace graft {

struct RunResult {
    /// CutShort says nothing about the model: time or memory ran out, or the helper died.
    enum class Ending { Done, CannotLoad, CannotRun, CutShort };

    /// Empty for a run that only measures.
    NamedValues values;
    /// For a run that measures: one for each wanted value.
    std::map<std::string, ValueStatistics> measures;
    /// For a run that is profiled.
    std::vector<protocol::NodeTime> times;
    /// Why there are no values. It is a warning: a model can be valid and yet beyond this runtime or these inputs.
    std::optional<Problem> failure;
    QStringList notes;
    double milliseconds = 0;
    Ending ending = Ending::Done;
    /// For a benchmark: the time of each repeat.
    std::vector<double> repeatMilliseconds{};
};

/// A model that ONNX Runtime is to compute some values of, outputs or not. The helper keeps the newest one loaded, so
/// running it again costs only the run.
class Session {
public:
    /// Without any wanted values, a run only loads the model.
    Session(Model model, const std::vector<std::string>& wanted, RuntimeOptions options = {});

    /// The helper also keeps the inputs, for as long as the caller says that they are unchanged.
    enum class Inputs { New, AsLastTime };
    RunResult run(const NamedValues& inputs, const Job& job, Inputs novelty = Inputs::New, int repeats = 1);

private:
    protocol::RunReply exchange(const NamedValues& inputs, const Job& job, Inputs novelty, int repeats);

    Model model_;
    std::vector<std::string> wanted_;
    RuntimeOptions options_;
    /// The model as the helper has it.
    Model prepared_;
    std::set<std::shared_ptr<const SourceFile>> weightFiles_;
    /// 0 until it has been sent.
    uint64_t key_ = 0;
};

RunResult runModel(const Model& model, const NamedValues& inputs, const std::vector<std::string>& wanted,
                   const Job& job, const RuntimeOptions& options = {});

std::vector<std::string> outputNames(const Graph& graph);

/// From "key=value". Throws an Error for any other text.
ProviderOption parseProviderOption(const QString& text);

/// The execution providers that the runtime has, the CPU's first.
std::vector<std::string> availableProviders(const Job& job);

/// The node whose time the profiler has noted under that name; None for one that the runtime has made itself.
NodeId nodeOfProfiledName(std::string_view name);

/// As the command line spells them, in the order of the enum.
const QStringList& optimizationNames();

} // namespace graft
