#include "model/passes/training/differentiate.h"

#include "model/base/logging.h"
#include "model/gradients/backward.h"
#include "model/gradients/obstacles.h"
#include "model/graph/traversal.h"
#include "model/ops/operators.h"
#include "model/passes/training/backward_preparation.h"
#include "model/runtime/training_kernels.h"

namespace graft {
namespace {

/// Moves the builder's nodes into the graph, each marked with the forward value whose node it differentiates.
void takeBackwardNodes(Builder& builder, const std::string& forward, Graph& graph) {
    for (const NodePtr& node : builder.takeNodes()) {
        Node marked = *node;
        marked.metadata.push_back({std::string(gradientOfKey), forward});
        graph.nodes.push_back(share(std::move(marked)));
    }
}

void requireFloatValue(const GraphIndex& index, const TypeTable& types, const std::string& name) {
    std::vector<std::string> known;
    if (!index.find(name) || !index.find(name)->isDefined()) {
        forEachDefinition(index.graph(), [&](std::string_view defined) { known.emplace_back(defined); });
        throw Error(Tr::tr("The model has no value '%1'. %2"), toSingleLine(name), nameHint(name, known));
    }
    // A type that inference does not reach is found by a run, later.
    const Type& type = types.typeOf(index.graph().id, name);
    if (type.kind != Type::Kind::Unknown && !(type.isTensor() && isFloat(type.element)))
        throw Error(Tr::tr("'%1' is %2, and only floats have gradients."), toSingleLine(name), typeNameText(type));
}

/// The variables that the node depends on.
std::vector<std::string> variablesBefore(const Node& node, const GraphIndex& index,
                                         const std::vector<std::string>& variables) {
    const std::vector<bool> isAncestor = index.ancestorsOf({node.firstOutput()});
    std::vector<std::string> found;
    std::ranges::copy_if(variables, std::back_inserter(found), [&](const std::string& name) {
        return std::ranges::any_of(index.find(name)->readers, [&](int reader) { return isAncestor[reader]; });
    });
    return found;
}

/// Throws an Error that names the node, and says how to go on.
void passBackThrough(const Node& node, Backward& backward, const GraphIndex& index,
                     const std::vector<std::string>& variables) {
    const auto onPath = [&](const QString& reason) {
        return formatMessage(Tr::tr("The %1 node '%2' is on the path to the loss. %3"), toSingleLine(node.opType),
                             toSingleLine(node.label()), reason);
    };
    QString reason;
    try {
        backward.differentiate(node);
        return;
    } catch (const MissingGradient& gap) {
        throw NoGradient(onPath(formatMessage(
                             Tr::tr("%1 To do without the gradients of %2, freeze them, or leave them out of 'wrt'."),
                             gap.message(), quotedList(variablesBefore(node, index, variables), 3))),
                         formatMessage(Tr::tr("No gradient passes the %1 node '%2'. %3"), toSingleLine(node.opType),
                                       toSingleLine(node.label()), gap.message()));
    } catch (const Error& error) {
        reason = error.message();
    } catch (const std::logic_error& error) {
        qCWarning(lcPasses, "A gradient rule failed: %s", error.what());
        // Rules count on a valid node, and index its lists and shapes with at().
        reason = Tr::tr("Its inputs and attributes do not fit together. Check the model, and fix its problems first.");
    }
    throw Error(onPath(reason));
}

/// A few variables without a gradient are worth a note. If none has one, the request itself is a mistake.
void reportUnreached(const std::vector<std::string>& unreached, size_t variableCount, const Node* lostAt,
                     QStringList& notes) {
    if (unreached.empty())
        return;
    const bool isFatal = unreached.size() == variableCount;
    const QString message =
        lostAt
            ? formatMessage(Tr::tr("No gradient reaches %1, because of the %2 node '%3'. %4"), quotedList(unreached),
                            toSingleLine(lostAt->opType), toSingleLine(lostAt->label()), causeOfBlock(*lostAt).text)
            : formatMessage(
                  isFatal
                      ? Tr::tr("The loss does not depend on %1, or is piecewise constant in it.")
                      : Tr::tr(
                            "The loss does not depend on %1, or is piecewise constant in it, so that gradient is 0."),
                  quotedList(unreached));
    if (isFatal)
        throw Error(message);
    notes << message;
}

/// The backward nodes of each forward node share a name scope, so that the canvas can fold them into one block.
std::string backwardPrefixOf(const Node& node) {
    return "gradients/" + node.label().substr(node.label().starts_with('/') ? 1 : 0) + '/';
}

} // namespace

Differentiated differentiate(const Model& original, const std::string& loss, const std::vector<std::string>& variables,
                             PassContext& context, GradientOperators operators) {
    const GraphIndex given(*original.graph);
    requireFloatValue(given, context.infer(), loss);
    for (const std::string& name : variables)
        requireFloatValue(given, context.infer(), name);
    const PassResult prepared = preparedForBackward(original, loss, variables, context);
    const Model& forward = prepared.model;
    Differentiated result{forward, {}, prepared.notes};

    const GraphIndex index(*forward.graph);
    ForwardTypes types(forward, index, variables, context.environment().inputs, context.environment().runtime,
                       context.job());
    const GradientPath path(index, types.table(), {loss}, variables);
    NamePool names(forward);
    Builder builder(names, opsetVersion(forward.opsets), "gradients/");
    Backward backward(index, types, path, builder);
    backward.allow(operators);
    Graph graph = *forward.graph;
    // The gradient of a sum by each of its terms is 1.
    backward.accumulate(loss, builder.filled(backward.shapeOf(loss), 1, backward.typeOf(loss)));
    for (const Node* node : path.nodes()) {
        context.job().task.throwIfCancelled();
        if (!backward.reaches(*node))
            continue;
        builder.setPrefix(backwardPrefixOf(*node));
        passBackThrough(*node, backward, index, variables);
        takeBackwardNodes(builder, node->firstOutput(), graph);
    }
    builder.setPrefix("gradients/");
    std::vector<std::string> unreached;
    for (const std::string& name : variables) {
        if (!backward.hasGradient(name))
            unreached.push_back(name);
        result.gradients.push_back(backward.gradientOf(name));
    }
    takeBackwardNodes(builder, {}, graph);
    std::ranges::copy(backward.forwardNodes(), graph.nodes.begin());
    reportUnreached(unreached, variables.size(), whereGradientIsLost(index, types.table(), path, loss), result.notes);
    result.model.graph = share(std::move(graph));
    for (const std::string_view domain : {microsoftDomain, std::string_view(training_kernels::domain)}) {
        if (operators == GradientOperators::ForTraining && opsetVersion(result.model.opsets, domain) == 0)
            result.model.opsets.push_back({std::string(domain), 1});
    }
    return result;
}

} // namespace graft
