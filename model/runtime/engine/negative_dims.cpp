#include "model/runtime/engine/negative_dims.h"

#include "model/base/pass_names.h"
#include "model/base/text.h"

#include <algorithm>
#include <set>

namespace graft::engine {
namespace {

bool hasNegativeDim(const onnx::TypeProto& type) {
    if (type.has_sequence_type())
        return hasNegativeDim(type.sequence_type().elem_type());
    if (type.has_optional_type())
        return hasNegativeDim(type.optional_type().elem_type());
    return std::ranges::any_of(type.tensor_type().shape().dim(), [](const auto& dim) { return dim.dim_value() < 0; });
}

/// The nodes are sorted, so a value's producer comes before its readers.
std::unordered_map<std::string_view, int> firstNodesOfValues(const onnx::GraphProto& graph) {
    std::unordered_map<std::string_view, int> positions;
    for (int position = 0; position < graph.node_size(); ++position) {
        for (const auto* names : {&graph.node(position).input(), &graph.node(position).output()}) {
            for (const std::string& name : *names)
                positions.try_emplace(name, position);
        }
    }
    return positions;
}

} // namespace

std::vector<protocol::Finding> findNegativeDims(const onnx::GraphProto& graph, int number) {
    std::vector<protocol::Finding> findings;
    std::set<std::string_view> reported;
    for (const Declarations* declarations : {&graph.input(), &graph.value_info(), &graph.output()}) {
        for (const onnx::ValueInfoProto& info : *declarations) {
            if (!hasNegativeDim(info.type()) || !reported.insert(info.name()).second)
                continue;
            findings.push_back(
                {Severity::Warning,
                 ProblemSource::Checker,
                 {number, -1, info.name()},
                 formatMessage(Tr::tr("'%1' is declared with a negative dimension. ONNX Runtime reads it "
                                      "as unknown, but other tools compute with it."),
                               toSingleLine(info.name())),
                 pass_names::refreshShapes,
                 true});
        }
    }
    if (findings.empty())
        return findings;
    const auto positions = firstNodesOfValues(graph);
    for (protocol::Finding& finding : findings) {
        if (const auto found = positions.find(finding.place.value); found != positions.end())
            finding.place.node = found->second;
    }
    return findings;
}

} // namespace graft::engine
