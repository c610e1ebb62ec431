#include "model/runtime/structure_check.h"

#include "model/annotations/loss_record.h"
#include "model/base/pass_names.h"
#include "model/base/text.h"
#include "model/graph/calls.h"
#include "model/graph/graph_index.h"
#include "model/graph/traversal.h"

#include <set>
#include <unordered_map>
#include <unordered_set>

namespace graft {
namespace {

class StructureChecker {
public:
    Problems run(const Model& model) {
        forEachGraph(model, [&](const GraphSite& site) {
            indexes_[site.graph] =
                site.isMain() ? sharedIndex(model.graph) : std::make_shared<const GraphIndex>(*site.graph);
            const GraphIndex& index = *indexes_[site.graph];
            checkDefinitions(index);
            checkReads(site, index);
            checkOrder(index);
            checkNodeNames(*site.graph);
            checkTensors(*site.graph);
        });
        if (const std::optional<CallFault> fault = findCallFault(model))
            add(fault->message).at(*fault->graph, *fault->node);
        for (const QString& warning : readLossRecord(model).warnings)
            add(warning).severity = Severity::Warning;
        return std::move(problems_);
    }

private:
    Problem& add(QString message) { return problems_.emplace_back(Problem{.message = std::move(message)}); }

    void checkDefinitions(const GraphIndex& index) {
        const Graph& graph = index.graph();
        for (int position = 0; position < index.nodeCount(); ++position) {
            for (const std::string& output : index.node(position).outputs) {
                const GraphIndex::Value* value = output.empty() ? nullptr : index.find(output);
                if (value && (value->producer != position || value->input != GraphIndex::none || value->isStored())) {
                    add(formatMessage(Tr::tr("The value '%1' is defined more than once."), toSingleLine(output)))
                        .at(graph, index.node(position))
                        .at(graph, output);
                }
            }
        }
    }

    void checkReads(const GraphSite& site, const GraphIndex& index) {
        const Graph& graph = index.graph();
        const auto isVisible = [&](const GraphIndex::Value& value) {
            for (const GraphSite* outer = site.parent; outer && !value.isDefined(); outer = outer->parent) {
                const GraphIndex::Value* found = indexes_.at(outer->graph)->find(value.name);
                if (found && found->isDefined())
                    return true;
            }
            return value.isDefined();
        };
        for (int position = 0; position < index.nodeCount(); ++position) {
            for (const GraphIndex::Read& read : index.readsOf(position)) {
                const GraphIndex::Value& value = index.value(read.value);
                if (read.slot != GraphIndex::none && !isVisible(value)) {
                    add(formatMessage(Tr::tr("It reads '%1', which no node, input or initializer provides."),
                                      toSingleLine(value.name)))
                        .at(graph, index.node(position))
                        .at(graph, value.name);
                }
            }
        }
        for (const ValueInfo& output : graph.outputs) {
            if (!isVisible(*index.find(output.name)))
                add(formatMessage(Tr::tr("Nothing computes the output '%1'."), toSingleLine(output.name)))
                    .at(graph, output.name);
        }
    }

    void checkOrder(const GraphIndex& index) {
        const ExecutionOrder order = executionOrder(index);
        for (const int position : std::set(order.cycleNodes.begin(), order.cycleNodes.end()))
            add(Tr::tr("It is part of a cycle: it depends on its own output.")).at(index.graph(), index.node(position));
        if (!order.cycleNodes.empty())
            return;
        for (int position = 0; position < index.nodeCount(); ++position) {
            for (const GraphIndex::Read& read : index.readsOf(position)) {
                const GraphIndex::Value& value = index.value(read.value);
                if (value.producer <= position)
                    continue;
                add(formatMessage(
                        Tr::tr("The nodes are not sorted: this one is listed before the node that computes '%1'."),
                        toSingleLine(value.name)))
                    .at(index.graph(), index.node(position))
                    .at(index.graph(), value.name)
                    .fixPass = pass_names::sortNodes;
                return;
            }
        }
    }

    void checkNodeNames(const Graph& graph) {
        std::unordered_map<std::string_view, int> uses(graph.nodes.size());
        for (const NodePtr& node : graph.nodes) {
            // The runtime turns Constant nodes into initializers before it compares names.
            if (!node->name.empty() && !node->is("Constant") && ++uses[node->name] == 2) {
                add(formatMessage(Tr::tr("Several nodes are named '%1', which ONNX Runtime refuses."),
                                  toSingleLine(node->name)))
                    .at(graph, *node)
                    .fixPass = pass_names::makeNamesUnique;
            }
        }
    }

    /// Empty if the tensor is sound, or if its fault has been reported for another one.
    QString faultOf(const Tensor& tensor) {
        if (!tensor.missingReason.isEmpty())
            return missingReasons_.insert(tensor.missingReason).second ? tensor.missingReason : QString();
        const std::optional<uint64_t> expected = packedSize(tensor.type, elementCount(tensor.dims).value_or(-1));
        if (!tensor.hasPackedData() || bitWidth(tensor.type) == 0 || expected == tensor.data.size())
            return {};
        if (!expected)
            return formatMessage(Tr::tr("The tensor has the invalid shape %1."), shapeText(tensor.dims));
        return formatMessage(Tr::tr("The tensor holds %1 bytes, but %2 takes %3."), tensor.data.size(),
                             typeText(tensor.valueType()), *expected);
    }

    void checkTensors(const Graph& graph) {
        for (const TensorPtr& tensor : graph.initializers) {
            if (const QString fault = faultOf(*tensor); !fault.isEmpty())
                add(fault).at(graph, tensor->name);
        }
        for (const NodePtr& node : graph.nodes) {
            for (const Attribute& attribute : node->attributes) {
                const auto* tensor = std::get_if<TensorPtr>(&attribute.value);
                if (const QString fault = tensor ? faultOf(**tensor) : QString(); !fault.isEmpty())
                    add(fault).at(graph, *node);
            }
        }
    }

    std::unordered_map<const Graph*, std::shared_ptr<const GraphIndex>> indexes_;
    std::set<QString> missingReasons_;
    Problems problems_;
};

} // namespace

Problems checkStructure(const Model& model) {
    return StructureChecker().run(model);
}

} // namespace graft
