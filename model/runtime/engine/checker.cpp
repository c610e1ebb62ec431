#include "model/base/error.h"
#include "model/base/pass_names.h"
#include "model/ops/operators.h"
#include "model/runtime/engine/contrib_schemas.h"
#include "model/runtime/engine/engine.h"
#include "model/runtime/engine/inference.h"
#include "model/runtime/engine/negative_dims.h"
#include "model/runtime/engine/newer_versions.h"

#include <onnx/checker.h>

#include <set>

namespace graft::engine {
namespace {

using protocol::Finding;

bool holdsGraph(const onnx::NodeProto& node) {
    return std::ranges::any_of(node.attribute(),
                               [](const auto& attribute) { return attribute.has_g() || attribute.graphs_size() > 0; });
}

/// ONNX's checker stops at the first fault, so it is given one part at a time.
class PartChecker {
public:
    explicit PartChecker(const onnx::ModelProto& model) : model_(&model) {
        context_.set_ir_version(static_cast<int>(model.ir_version()));
    }

    std::vector<Finding> run() {
        int number = 0;
        for (const Body& body : bodiesOf(*model_)) {
            OpsetMap opsets = opsetMap(body.function ? body.function->opset_import() : model_->opset_import());
            if (model_->ir_version() < 3)
                opsets.try_emplace("", 1);
            context_.set_opset_imports(std::move(opsets));
            context_.set_is_main_graph(number == 0);
            if (body.graph)
                checkValues(*body.graph, number);
            for (int position = 0; position < body.nodes->size(); ++position)
                checkNode((*body.nodes)[position], {number, position});
            ++number;
        }
        return std::move(findings_);
    }

    /// Whether a part was too new to be checked.
    bool hasExcusedParts() const { return hasExcusedParts_; }

private:
    /// Returns whether the part is sound.
    bool attempt(protocol::Place place, const auto& checkPart, bool isNewer = false) {
        try {
            checkPart();
            return true;
        } catch (const std::exception& error) {
            findings_.push_back({Severity::Error, ProblemSource::Checker, std::move(place), tidyOnnxMessage(error)});
        }
        if (isNewer) {
            excuseAsNewer(findings_.back());
            hasExcusedParts_ = true;
        }
        return false;
    }

    void checkValues(const onnx::GraphProto& graph, int number) {
        for (const Declarations* declarations : {&graph.input(), &graph.output()}) {
            for (const onnx::ValueInfoProto& info : *declarations)
                attempt({number, -1, info.name()}, [&] { onnx::checker::check_value_info(info, context_); });
        }
        for (const onnx::TensorProto& tensor : graph.initializer()) {
            const bool hasNewerType =
                model_->ir_version() > onnx::IR_VERSION && tensor.data_type() > onnx::TensorProto::DataType_MAX;
            attempt({number, -1, tensor.name()}, [&] { onnx::checker::check_tensor(tensor, context_); }, hasNewerType);
        }
        for (const onnx::SparseTensorProto& tensor : graph.sparse_initializer())
            attempt({number, -1, tensor.values().name()},
                    [&] { onnx::checker::check_sparse_tensor(tensor, context_); });
        std::ranges::move(findNegativeDims(graph, number), std::back_inserter(findings_));
    }

    bool callsFunction(const onnx::NodeProto& node) const {
        return std::ranges::any_of(model_->functions(), [&](const onnx::FunctionProto& function) {
            return function.name() == node.op_type() && function.domain() == node.domain();
        });
    }

    void checkNode(const onnx::NodeProto& node, const protocol::Place& place) {
        const auto import = context_.get_opset_imports().find(domainOf(node));
        const int opset = import == context_.get_opset_imports().end() ? 0 : import->second;
        const onnx::OpSchema* schema = onnx::OpSchemaRegistry::Schema(node.op_type(), opset, domainOf(node));
        if (!schema && opset > 0 && !callsFunction(node)) {
            if (const onnx::OpSchema* contrib = contribSchemaOf(node, opset);
                contrib || isContribDomain(node.domain())) {
                checkContribNode(node, contrib, opset, place);
                return;
            }
        }
        if (attempt(place, [&] { requireConnectedInputs(node, schema); }))
            attempt(place, [&] { checkByOnnx(node); }, isNewerThanLibrary(domainOf(node), opset));
    }

    /// `schema` is null for an operator that Graft does not know.
    void checkContribNode(const onnx::NodeProto& node, const onnx::OpSchema* schema, int opset,
                          const protocol::Place& place) {
        const bool isSound = attempt(place, [&] {
            requireConnectedInputs(node, schema);
            if (schema)
                schema->Verify(node);
        });
        if (!isSound)
            return;
        const QString message = domainOf(node).empty()
                                    ? formatMessage(Tr::tr("ONNX has no %1 at opset %2. Only ONNX Runtime defines it."),
                                                    node.op_type(), opset)
                                    : formatMessage(Tr::tr("%1 of the domain '%2' is not a standard ONNX operator."),
                                                    toSingleLine(node.op_type()), node.domain());
        const bool canBeLowered = schema && hasStandardForm(*schema);
        findings_.push_back({Severity::Warning, ProblemSource::Checker, place, message,
                             canBeLowered ? QString(pass_names::lowerContribOps) : QString(), true});
    }

    /// The commonest fault while a graph is being built, which ONNX words obscurely.
    static void requireConnectedInputs(const onnx::NodeProto& node, const onnx::OpSchema* schema) {
        std::vector<std::string> missing;
        for (int slot = 0; schema && slot < std::ssize(schema->inputs()); ++slot) {
            if (schema->inputs()[slot].GetOption() == onnx::OpSchema::Single &&
                (slot >= node.input_size() || node.input(slot).empty()))
                missing.push_back(schema->inputs()[slot].GetName());
        }
        if (!missing.empty())
            throw Error(Tr::tr("Nothing is connected to %1 of this %2 node."), quotedList(missing), node.op_type());
    }

    void checkByOnnx(const onnx::NodeProto& node) const {
        if (!holdsGraph(node)) {
            onnx::checker::check_node(node, context_, {});
            return;
        }
        // Subgraphs have their own turn, and would be faulted here for the outer values that they read.
        onnx::NodeProto hollow = node;
        onnx::GraphProto empty;
        empty.set_name("subgraph");
        for (onnx::AttributeProto& attribute : *hollow.mutable_attribute()) {
            if (attribute.has_g())
                *attribute.mutable_g() = empty;
            std::ranges::fill(*attribute.mutable_graphs(), empty);
        }
        onnx::checker::check_node(hollow, context_, {});
    }

    const onnx::ModelProto* model_;
    onnx::checker::CheckerContext context_;
    std::vector<Finding> findings_;
    bool hasExcusedParts_ = false;
};

/// Moves the runtime's operators out of the standard domain, where ONNX's checker would stop at them.
void moveContribNodes(Nodes& nodes, int opset) {
    for (onnx::NodeProto& node : nodes) {
        if (domainOf(node).empty() && contribSchemaOf(node, opset))
            node.set_domain(std::string(microsoftDomain));
        for (onnx::AttributeProto& attribute : *node.mutable_attribute()) {
            if (attribute.has_g())
                moveContribNodes(*attribute.mutable_g()->mutable_node(), opset);
        }
    }
}

/// A copy without what the check of the parts has accepted and ONNX's check of the whole would not.
onnx::ModelProto withinStandard(onnx::ModelProto model) {
    model.set_ir_version(std::min<int64_t>(model.ir_version(), onnx::IR_VERSION));
    const auto adapt = [](Nodes& nodes, auto& imports) {
        OpsetMap opsets = opsetMap(imports);
        moveContribNodes(nodes, opsets[""]);
        if (const std::string domain(microsoftDomain); !opsets.contains(domain)) {
            onnx::OperatorSetIdProto& added = *imports.Add();
            added.set_domain(domain);
            added.set_version(1);
        }
    };
    adapt(*model.mutable_graph()->mutable_node(), *model.mutable_opset_import());
    for (onnx::FunctionProto& function : *model.mutable_functions())
        adapt(*function.mutable_node(), *function.mutable_opset_import());
    return model;
}

/// `warnings` are those of the parts. After one of them, ONNX's inference would only repeat it as an error.
std::optional<Finding> checkWhole(const onnx::ModelProto& model, const std::vector<Finding>& warnings,
                                  bool departsFromOnnx) {
    const bool infers = warnings.empty() && !departsFromOnnx;
    try {
        if (warnings.empty() && model.ir_version() <= onnx::IR_VERSION)
            onnx::checker::check_model(model, infers);
        else
            onnx::checker::check_model(withinStandard(model), infers);
    } catch (const std::exception& error) {
        return Finding{Severity::Error, ProblemSource::Checker, {}, tidyOnnxMessage(error)};
    }
    return std::nullopt;
}

} // namespace

protocol::CheckReply check(const protocol::CheckRequest& request) {
    using Depth = protocol::CheckRequest::Depth;
    google::protobuf::Arena arena;
    const onnx::ModelProto& model = parseModel(request.model, arena);
    Inferred inferred = inferTypes(model, request.depth);
    protocol::CheckReply reply = std::move(inferred.reply);
    if (request.depth <= Depth::Facts)
        return reply;

    PartChecker parts(model);
    std::vector<Finding> findings = parts.run();
    std::set<std::pair<int, int>> faulted;
    for (const Finding& finding : findings) {
        if (!finding.isNonstandard)
            faulted.emplace(finding.place.graph, finding.place.node);
    }
    for (Finding& finding : reply.findings) {
        if (finding.place.node < 0 || !faulted.contains({finding.place.graph, finding.place.node}))
            findings.push_back(std::move(finding));
    }
    if (request.depth == Depth::Whole && !parts.hasExcusedParts() &&
        std::ranges::count(findings, Severity::Error, &Finding::severity) == 0) {
        if (std::optional<Finding> fault = checkWhole(model, findings, inferred.departsFromOnnx))
            findings.push_back(std::move(*fault));
    }
    reply.findings = std::move(findings);
    return reply;
}

} // namespace graft::engine
