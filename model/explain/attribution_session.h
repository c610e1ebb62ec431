#pragma once

#include "model/passes/explain/attribution_graph.h"
#include "model/runtime/run.h"

namespace graft {

/// The inputs of a run, of which one sample is to be explained.
struct SampleInputs {
    NamedValues values{};
    /// The inputs that have a row for each sample.
    std::vector<std::string> rowInputs{};
    /// If the model takes only so many rows at a time.
    std::optional<int64_t> fixedBatch{};

    /// The sample at that position alone.
    static SampleInputs of(const Model& model, const NamedValues& batch, const std::string& leadingInput,
                           int64_t position);
    const Array& operator[](const std::string& input) const { return findValue(values, input)->array; }
    /// With so many copies of the sample.
    NamedValues repeated(int64_t count) const;
    /// So many copies make a run that is quick and small.
    int64_t rowsAtOnce() const;
};

class ClassOutOfRange : public Error {
public:
    using Error::Error;
};

/// Runs an AttributionGraph. The helper keeps it loaded, so only the first run waits for that.
class AttributionSession {
public:
    struct Rows {
        /// For each row: its class, its score for that, and its attribution if the graph has one.
        Sizes classes{};
        std::vector<double> scores{};
        std::vector<std::vector<double>> attributions{};
        /// Of one row's attribution.
        Sizes dims{};
    };

    AttributionSession(AttributionGraph graph, RuntimeOptions runtime);

    const AttributionGraph& graph() const { return graph_; }
    /// `shares` has one for each row. A class of −1 is each row's top one. May throw ClassOutOfRange.
    Rows run(NamedValues inputs, int64_t chosenClass, const std::vector<double>& shares, const Job& job);

private:
    AttributionGraph graph_;
    Session session_;
};

} // namespace graft
