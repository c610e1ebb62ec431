#include "model/gradients/obstacles.h"
#include "model/annotations/loss_record.h"
#include "model/annotations/quantized_weights.h"
#include "model/base/pass_names.h"
#include "model/gradients/backward.h"
#include "model/gradients/lowering.h"
#include "model/graph/traversal.h"
#include "model/ops/operators.h"

namespace graft {
namespace {

/// Predicts whether preparedForBackward() will replace the node. The live check cannot afford to run those rewrites.
bool canBeExpanded(const Node& node, const Model& model, const SchemaTable& schemas) {
    static const std::set<std::string_view> lifted{"LinearClassifier", "LinearRegressor", "Normalizer", "Scaler"};
    static const std::set<std::string_view> converted{"STFT", "Scatter", "Upsample"};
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
    // ONNX Runtime's own operators become standard ones, but those that take integers keep doing so.
    const OperatorInfo& info = operatorOf(node);
    return node.domain == "com.microsoft" &&
           (info.hasTrainableInputs() || info.has(OperatorFlag::Elementwise) || node.opType == "MatMulNBits" ||
            node.opType.ends_with("Attention") || node.opType.ends_with("Embedding"));
}

Problem gradientWarning(const QString& message) {
    return {Severity::Warning, ProblemSource::Structure, message};
}

} // namespace

BlockCause causeOfBlock(const Node& node) {
    const OperatorInfo& info = operatorOf(node);
    if (info.has(OperatorFlag::Quantized | OperatorFlag::Unscaled) || node.opType == "QuantizeLinear")
        return {Tr::tr("The model computes with integers here. The pass dequantize turns that into floats."),
                pass_names::dequantize};
    if (node.opType.starts_with("TreeEnsemble"))
        return {Tr::tr("Decision trees are piecewise constant, so they have no gradient.")};
    if (node.is("ArgMax") || node.is("ArgMin"))
        return {Tr::tr("It picks an index, which has no gradient. Put the loss on the scores before it.")};
    if (node.is("Cast") || node.is("Greater") || node.is("GreaterOrEqual") || node.is("Less") ||
        node.is("LessOrEqual") || node.is("Equal"))
        return {Tr::tr("It gives integers or truth values, which have no gradient.")};
    return {formatMessage(Tr::tr("Graft has no gradient for %1."), toSingleLine(node.opType))};
}

const Node* whereGradientIsLost(const GraphIndex& index, const TypeTable& types, const GradientPath& path,
                                const std::string& loss) {
    const std::vector<bool> feedsLoss = index.ancestorsOf({loss});
    const auto isActive = [&](const std::string& name) { return path.isActive(name); };
    const auto isCutOff = [&](const std::string& name) { return path.isActive(name) && !path.isReached(name); };
    for (int position = index.nodeCount() - 1; position >= 0; --position) {
        const Node& node = index.node(position);
        const bool readsOnlySizes = node.is("Shape") || node.is("Size") || node.is("CastLike");
        if (feedsLoss[position] && !readsOnlySizes && std::ranges::any_of(node.inputs, isCutOff) &&
            !isActive(node.firstOutput()) && !isFloat(types.typeOf(index.graph().id, node.firstOutput()).element)) {
            const Node* before = index.producerOf(node.input(0));
            return before && before->is("QuantizeLinear") ? before : &node;
        }
    }
    return nullptr;
}

Problems findGradientObstacles(const Model& model, const TypeTable& types, const SchemaTable& schemas) {
    std::vector<std::string> losses;
    std::ranges::transform(readLossRecord(model).losses, std::back_inserter(losses), &Loss::output);
    if (losses.empty())
        return {};
    const Graph& graph = *model.graph;
    const GraphIndex index(graph);
    const TensorNames trainable = trainedTensors(graph);
    const GradientPath path(index, types, losses, {trainable.begin(), trainable.end()});
    Problems problems;
    std::unordered_set<const Node*> blocking;
    const auto report = [&](const Node& cause, const Node& place) {
        const BlockCause block = causeOfBlock(cause);
        problems.push_back(gradientWarning(block.text).at(graph, place));
        problems.back().fixPass = block.fixPass;
    };
    path.forEachNode(types, [&](const Node& node, const Node& holder) {
        if (!gradientRuleFor(node) && !canBeExpanded(node, model, schemas) && blocking.insert(&holder).second)
            report(node, holder);
    });
    // For each value: a node without a rule that its gradient would have to pass.
    std::unordered_map<std::string_view, const Node*> blockers;
    for (const Node* node : path.nodes()) {
        const Node* blocker = blocking.contains(node) ? node : nullptr;
        for (const std::string& output : node->outputs) {
            if (const auto later = blockers.find(output); !blocker && later != blockers.end())
                blocker = later->second;
        }
        if (blocker)
            forEachRead(*node, [&](std::string_view read) { blockers[read] = blocker; });
    }
    const bool reachesAll =
        std::ranges::all_of(trainable, [&](const std::string& name) { return path.isReached(name); });
    const Node* lostAt = reachesAll ? nullptr : whereGradientIsLost(index, types, path, losses.front());
    if (lostAt)
        report(*lostAt, *lostAt);
    for (const std::string& name : trainable) {
        if (const auto blocked = blockers.find(name); blocked != blockers.end())
            problems.push_back(gradientWarning(formatMessage(Tr::tr("The %1 node '%2' blocks its gradient."),
                                                             toSingleLine(blocked->second->opType),
                                                             toSingleLine(blocked->second->label())))
                                   .at(graph, name));
        else if (!path.isReached(name))
            problems.push_back(gradientWarning(lostAt ? Tr::tr("No gradient reaches this weight.")
                                                      : Tr::tr("The loss does not depend on this weight."))
                                   .at(graph, name));
    }
    return problems;
}

} // namespace graft
