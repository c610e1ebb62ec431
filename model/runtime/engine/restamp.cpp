#include "model/runtime/engine/restamp.h"

#include "model/base/error.h"
#include "model/runtime/engine/protos.h"

#include <onnx/defs/schema.h>

namespace graft::engine {
namespace {

/// Every runtime that Graft builds with reads these.
constexpr int safeIrVersion = 8;
constexpr int safeOpset = 17;

std::string probeModel(int64_t irVersion, int64_t opset) {
    onnx::ModelProto model;
    model.set_ir_version(irVersion);
    model.add_opset_import()->set_version(opset);
    onnx::GraphProto& graph = *model.mutable_graph();
    onnx::NodeProto& node = *graph.add_node();
    node.set_op_type("Neg");
    node.add_input("x");
    node.add_output("y");
    graph.add_input()->set_name("x");
    graph.add_output()->set_name("y");
    *graph.mutable_input(0)->mutable_type() = tensorTypeProto(onnx::TensorProto::FLOAT, {});
    return model.SerializeAsString();
}

int standardOpset(const onnx::ModelProto& model) {
    return opsetMap(model.opset_import())[""];
}

void requireUnchangedOperators(const onnx::ModelProto& model, int from, int to) {
    for (const Body& body : bodiesOf(model)) {
        for (const onnx::NodeProto& node : *body.nodes) {
            const onnx::OpSchema* schema =
                domainOf(node).empty() ? onnx::OpSchemaRegistry::Schema(node.op_type(), from) : nullptr;
            if (schema && schema->since_version() > to) {
                throw Error(Tr::tr("It supports opsets up to %1, but the model needs %2 as defined in opset %3."), to,
                            node.op_type(), schema->since_version());
            }
        }
    }
}

void lowerStandardOpset(google::protobuf::RepeatedPtrField<onnx::OperatorSetIdProto>& imports, int64_t version) {
    for (onnx::OperatorSetIdProto& opset : imports) {
        if (opset.domain().empty() || opset.domain() == "ai.onnx")
            opset.set_version(std::min(opset.version(), version));
    }
}

} // namespace

std::optional<Restamped> restampForRuntime(const std::string& bytes,
                                           const std::function<bool(const std::string&)>& loads) {
    onnx::ModelProto model = parseModel(bytes);
    const int newestKnown = onnx::OpSchemaRegistry::DomainToVersionRange::Instance().Map().at("").second;
    const int declared = standardOpset(model);
    if (declared > newestKnown)
        return std::nullopt; // nobody here can tell what has changed

    int64_t irVersion = std::min<int64_t>(model.ir_version(), onnx::IR_VERSION);
    while (irVersion > safeIrVersion && !loads(probeModel(irVersion, safeOpset)))
        --irVersion;
    int opset = declared;
    while (opset > safeOpset && !loads(probeModel(safeIrVersion, opset)))
        --opset;
    if (irVersion == model.ir_version() && opset == declared)
        return std::nullopt;

    requireUnchangedOperators(model, declared, opset);
    const QString note =
        opset == declared
            ? formatMessage(
                  Tr::tr("ONNX Runtime supports IR versions up to %1, so it ran a copy marked with that version."),
                  irVersion)
            : formatMessage(Tr::tr("ONNX Runtime supports opsets up to %1, so it ran a copy marked with that opset. "
                                   "None of the model's operators changed between %1 and %2."),
                            opset, declared);
    model.set_ir_version(irVersion);
    lowerStandardOpset(*model.mutable_opset_import(), opset);
    for (onnx::FunctionProto& function : *model.mutable_functions())
        lowerStandardOpset(*function.mutable_opset_import(), opset);
    return Restamped{model.SerializeAsString(), note};
}

} // namespace graft::engine
