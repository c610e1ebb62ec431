#include "model/base/error.h"
#include "model/runtime/engine/engine.h"
#include "model/runtime/engine/inference.h"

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
                attempt({number, position}, [&] { checkNode((*body.nodes)[position]); });
            ++number;
        }
        return std::move(findings_);
    }

private:
    void attempt(protocol::Place place, const auto& checkPart) {
        try {
            checkPart();
        } catch (const std::exception& error) {
            findings_.push_back({Severity::Error, ProblemSource::Checker, std::move(place), tidyOnnxMessage(error)});
        }
    }

    void checkValues(const onnx::GraphProto& graph, int number) {
        for (const Declarations* declarations : {&graph.input(), &graph.output()}) {
            for (const onnx::ValueInfoProto& info : *declarations)
                attempt({number, -1, info.name()}, [&] { onnx::checker::check_value_info(info, context_); });
        }
        for (const onnx::TensorProto& tensor : graph.initializer())
            attempt({number, -1, tensor.name()}, [&] { onnx::checker::check_tensor(tensor, context_); });
        for (const onnx::SparseTensorProto& tensor : graph.sparse_initializer())
            attempt({number, -1, tensor.values().name()},
                    [&] { onnx::checker::check_sparse_tensor(tensor, context_); });
    }

    /// The commonest fault while a graph is being built, which ONNX words obscurely.
    void requireConnectedInputs(const onnx::NodeProto& node) const {
        const auto opset = context_.get_opset_imports().find(domainOf(node));
        const onnx::OpSchema* schema =
            opset == context_.get_opset_imports().end()
                ? nullptr
                : onnx::OpSchemaRegistry::Schema(node.op_type(), opset->second, domainOf(node));
        std::vector<std::string> missing;
        for (int slot = 0; schema && slot < std::ssize(schema->inputs()); ++slot) {
            if (schema->inputs()[slot].GetOption() == onnx::OpSchema::Single &&
                (slot >= node.input_size() || node.input(slot).empty()))
                missing.push_back(schema->inputs()[slot].GetName());
        }
        if (!missing.empty())
            throw Error(Tr::tr("Nothing is connected to %1 of this %2 node."), quotedList(missing), node.op_type());
    }

    void checkNode(const onnx::NodeProto& node) const {
        requireConnectedInputs(node);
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
};

} // namespace

protocol::CheckReply check(const protocol::CheckRequest& request) {
    using Depth = protocol::CheckRequest::Depth;
    google::protobuf::Arena arena;
    const onnx::ModelProto& model = parseModel(request.model, arena);
    Inferred inferred = inferTypes(model, request.depth);
    protocol::CheckReply reply = std::move(inferred.reply);
    if (request.depth <= Depth::Facts)
        return reply;

    std::vector<Finding> findings = PartChecker(model).run();
    std::set<std::pair<int, int>> faulted;
    for (const Finding& finding : findings)
        faulted.emplace(finding.place.graph, finding.place.node);
    for (Finding& finding : reply.findings) {
        if (finding.place.node < 0 || !faulted.contains({finding.place.graph, finding.place.node}))
            findings.push_back(std::move(finding));
    }
    if (findings.empty() && request.depth == Depth::Whole) {
        try {
            onnx::checker::check_model(model, !inferred.departsFromOnnx);
        } catch (const std::exception& error) {
            findings.push_back({Severity::Error, ProblemSource::Checker, {}, tidyOnnxMessage(error)});
        }
    }
    reply.findings = std::move(findings);
    return reply;
}

} // namespace graft::engine
