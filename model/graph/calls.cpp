#include "model/graph/calls.h"

#include "model/base/error.h"
#include "model/base/limits.h"
#include "model/base/text.h"

#include <algorithm>
#include <map>

namespace graft {
namespace {

class CallWalker {
public:
    explicit CallWalker(const Model& model) {
        for (const Function& function : model.functions)
            functions_.emplace(Key(function.domain, function.name, function.overload), Callee{&function});
    }

    std::optional<CallFault> run(const Model& model) {
        measure(*model.graph, 0);
        for (auto& [key, callee] : functions_)
            enter(callee, 0);
        return fault_;
    }

    uint64_t countInlined(const Graph& graph) {
        const Extent extent = measure(graph, 0);
        if (fault_)
            throw Error(fault_->message);
        return extent.nodes - extent.calls;
    }

private:
    using Key = std::tuple<std::string_view, std::string_view, std::string_view>;
    struct Extent {
        uint64_t nodes = 0;
        int depth = 0;
        /// Those among the nodes.
        uint64_t calls = 0;
    };
    struct Callee {
        const Function* function;
        bool isEntered = false;
        std::optional<Extent> extent{};
    };

    Extent enter(Callee& callee, int depth) {
        if (!callee.extent) {
            callee.isEntered = true;
            callee.extent = measure(*callee.function->body, depth + 1);
        }
        return {callee.extent->nodes, callee.extent->depth + 1, callee.extent->calls + 1};
    }

    Extent measure(const Graph& graph, int depth) {
        Extent whole;
        const auto add = [&](const Extent& part) {
            whole = {whole.nodes + part.nodes, std::max(whole.depth, part.depth), whole.calls + part.calls};
        };
        for (const NodePtr& node : graph.nodes) {
            const auto report = [&](const QString& message) {
                fault_ = fault_.value_or(CallFault{message, &graph, node.get()});
            };
            ++whole.nodes;
            for (const Attribute& attribute : node->attributes) {
                for (const GraphPtr& subgraph : attribute.graphs())
                    add(measure(*subgraph, depth));
            }
            const auto found = functions_.find({node->domain, node->opType, node->overload});
            if (found == functions_.end())
                continue;
            if (found->second.isEntered && !found->second.extent) {
                report(formatMessage(Tr::tr("The function '%1' is recursive, which ONNX forbids."),
                                     toSingleLine(node->opType)));
            } else if (depth < limits::callDepth) {
                add(enter(found->second, depth));
            }
            if (depth + std::max(whole.depth, 1) > limits::callDepth)
                report(formatMessage(Tr::tr("Functions call each other more than %1 deep."), limits::callDepth));
            if (whole.nodes > limits::expandedNodes)
                report(formatMessage(Tr::tr("With its functions expanded, the model has more than %1 nodes."),
                                     limits::expandedNodes));
            if (fault_)
                return {};
        }
        return whole;
    }

    std::map<Key, Callee> functions_;
    std::optional<CallFault> fault_;
};

} // namespace

std::optional<CallFault> findCallFault(const Model& model) {
    return model.functions.empty() ? std::nullopt : CallWalker(model).run(model);
}

uint64_t inlinedNodeCount(const Model& model) {
    return CallWalker(model).countInlined(*model.graph);
}

} // namespace graft
