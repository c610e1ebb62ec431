#include "model/gradients/obstacles.h"
#include "model/annotations/loss_record.h"
#include "model/annotations/trainable.h"
#include "model/gradients/backward.h"
#include "model/gradients/lowering.h"
#include "model/graph/traversal.h"

namespace graft {
namespace {

/// Predicts whether preparedForBackward() will replace the node. The live check cannot afford to run those rewrites.
bool canBeExpanded(const Node& node, const Model& model, const SchemaTable& schemas) {
    static const std::set<std::string_view> lifted{"LinearClassifier", "LinearRegressor", "Normalizer", "Scaler"};
    static const std::set<std::string_view> converted{"DFT", "STFT", "Scatter", "Upsample"};
    switch (loweringFor(node, model)) {
    case Lowering::InlineFunction:
        return true;
    case Lowering::LiftMlOperator:
        return lifted.contains(node.opType);
    case Lowering::ExpandOperator: {
        // A few operators have no definition in ONNX, but a formula of Graft's or a successor in a newer opset.
        const OperatorSchema* schema = schemas.find(model.opsets, node);
        return converted.contains(node.opType) || (schema && schema->hasBody);
    }
    case Lowering::None:
        break;
    }
    return false;
}

Problem gradientWarning(const QString& message) {
    return {Severity::Warning, ProblemSource::Structure, message};
}

} // namespace

Problems findGradientObstacles(const Model& model, const TypeTable& types, const SchemaTable& schemas) {
    std::vector<std::string> losses;
    std::ranges::transform(readLossRecord(model).losses, std::back_inserter(losses), &Loss::output);
    if (losses.empty())
        return {};
    const Graph& graph = *model.graph;
    const GraphIndex index(graph);
    const TensorNames trainable = trainableTensors(graph);
    const GradientPath path(index, types, losses, {trainable.begin(), trainable.end()});
    // For each value: a node without a rule that its gradient would have to pass.
    std::unordered_map<std::string_view, const Node*> blockers;
    Problems problems;
    for (const Node* node : path.nodes()) {
        const Node* blocker = nullptr;
        for (const std::string& output : node->outputs) {
            if (const auto later = blockers.find(output); later != blockers.end())
                blocker = later->second;
        }
        if (!gradientRuleFor(*node) && !canBeExpanded(*node, model, schemas)) {
            blocker = node;
            problems.push_back(
                gradientWarning(formatMessage(Tr::tr("Graft has no gradient for %1."), toSingleLine(node->opType)))
                    .at(graph, *node));
        }
        if (blocker)
            forEachRead(*node, [&](std::string_view read) { blockers[read] = blocker; });
    }
    for (const std::string& name : trainable) {
        if (const auto blocked = blockers.find(name); blocked != blockers.end())
            problems.push_back(gradientWarning(formatMessage(Tr::tr("The %1 node '%2' blocks its gradient."),
                                                             toSingleLine(blocked->second->opType),
                                                             toSingleLine(blocked->second->label())))
                                   .at(graph, name));
        else if (!path.isReached(name))
            problems.push_back(gradientWarning(Tr::tr("The loss does not depend on this weight.")).at(graph, name));
    }
    return problems;
}

} // namespace graft
