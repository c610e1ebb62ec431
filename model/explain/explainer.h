#pragma once

#include "model/explain/attribution_session.h"
#include "model/explain/explanation.h"
#include "model/inputs/feed.h"

namespace graft {

struct ExplainRequest {
    /// Absent for one that suits the model.
    std::optional<ExplainMethod> method{};
    /// Absent for the sample's top one.
    std::optional<int64_t> explainedClass{};
    /// For Grad-CAM; empty for the last value with a height and a width.
    std::string at{};

    bool operator==(const ExplainRequest&) const = default;
};

/// Explains one model's answers. It keeps what it has built for the last method, so the next explanation costs only its
/// runs.
class Explainer {
public:
    /// `output` may be empty. Throws an Error if the model has nothing to explain.
    Explainer(Model model, const std::string& output, const PassEnvironment& environment, const Job& job);

    const ExplainedParts& parts() const { return parts_; }
    /// Of the sample at that position of the feed's batch. An Error for a method that the model does not allow names
    /// one that would work.
    Explanation explain(const Feed& feed, int64_t position, const ExplainRequest& request, const Job& job);

private:
    /// The best first.
    std::vector<ExplainMethod> suitedMethods() const;
    AttributionGraph build(ExplainMethod method, const std::string& at, const Job& job) const;
    /// The first of the suited ones that can be built, with its graph.
    std::pair<ExplainMethod, AttributionGraph> buildSuited(const Job& job) const;
    void prepare(const ExplainRequest& request, const Job& job);

    Model model_;
    PassEnvironment environment_;
    ExplainedParts parts_;
    /// Without its class.
    ExplainRequest prepared_;
    ExplainMethod method_ = ExplainMethod::Saliency;
    std::unique_ptr<AttributionSession> session_;
};

} // namespace graft
