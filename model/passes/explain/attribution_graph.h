#pragma once

#include "model/gradients/backward.h"
#include "model/passes/explain/explained_parts.h"
#include "model/passes/pass.h"

namespace graft {

enum class ExplainMethod { GradCam, Saliency, Integrated, Occlusion };
/// As the command line and recipes spell them, in the order of the enum.
const QStringList& explainMethodNames();
QString explainMethodTitle(ExplainMethod method);

struct AttributionRecipe {
    ExplainMethod method = ExplainMethod::Saliency;
    /// For Grad-CAM: the value to look at; empty for the last suitable one.
    std::string at{};
    /// Otherwise it is always each sample's top class.
    bool takesClass = true;
    GradientOperators operators = GradientOperators::Standard;
};

/// A model with the nodes that attribute each sample's score. Its outputs are still the original ones.
struct AttributionGraph {
    Model model;
    /// A new input: each sample's class, or −1 for its top one.
    std::string classInput{};
    /// For integrated gradients, a new input: how far each sample is on its way from 0.
    std::string shareInput{};
    /// All scores, as [samples, classes], and for each sample the class that is explained.
    std::string scores{};
    std::string classes{};
    /// For integrated gradients, it is what has to be integrated. Occlusion has none.
    std::string attribution{};
    /// What Grad-CAM looks at.
    std::string at{};
    QStringList notes{};
};

/// Throws an Error if the model does not allow the method.
AttributionGraph buildAttributionGraph(const Model& original, const ExplainedParts& parts,
                                       const AttributionRecipe& recipe, PassContext& outer);

} // namespace graft
