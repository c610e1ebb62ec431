#include "model/runtime/engine/inference.h"

#include "model/base/error.h"
#include "model/base/logging.h"
#include "model/base/pass_names.h"
#include "model/runtime/engine/contrib_schemas.h"
#include "model/runtime/engine/contrib_shapes.h"
#include "model/runtime/engine/declared_types.h"
#include "model/runtime/engine/element_rules.h"
#include "model/runtime/engine/ml_shapes.h"
#include "model/runtime/engine/newer_versions.h"
#include "model/runtime/engine/shape_rules.h"
#include "model/runtime/engine/window_shapes.h"

#include <onnx/defs/schema.h>

#include <set>

namespace graft::engine {
namespace {

/// Calls nest through functions and multiply, so both their depth and their total work are bounded.
constexpr size_t deepestCall = 64;
constexpr size_t maxNodesInCalls = 2'000'000;

/// The values of one graph, or of one call of a function.
struct Scope {
    const Scope* outer = nullptr;
    const OpsetMap* opsets = nullptr;
    const AttributeBindings* bindings = nullptr;
    /// The graph's number in the protocol, or -1 for the body of an operator's schema.
    int number = -1;
    std::unordered_map<std::string_view, Fact> facts{};
    std::unordered_map<std::string_view, const onnx::TypeProto*> declared{};
    std::set<std::string_view> inputsAndOutputs{};

    const Fact* find(std::string_view name) const {
        for (const Scope* scope = this; scope; scope = scope->outer) {
            if (const auto found = scope->facts.find(name); found != scope->facts.end())
                return &found->second;
        }
        return nullptr;
    }

    void declare(const Declarations& declarations) {
        for (const onnx::ValueInfoProto& info : declarations) {
            if (info.has_type())
                declared[info.name()] = &info.type();
        }
    }
};

class ModelInference {
public:
    ModelInference(const onnx::ModelProto& model, bool isStrict)
        : model_(&model), opsets_(opsetMap(model.opset_import())), symbols_(isStrict) {
        for (const Body& body : bodiesOf(model))
            numbers_.emplace(body.nodes, static_cast<int>(numbers_.size()));
        for (const onnx::FunctionProto& function : model.functions())
            functions_[{function.domain(), function.name(), function.overload()}] = &function;
        recorded_.resize(numbers_.size());
    }

    Inferred run() {
        inferGraph(model_->graph(), {.opsets = &opsets_}, nullptr);
        // Published last, when all that could be learnt about the symbols is known.
        std::unordered_map<std::string, uint32_t> typeNumbers;
        for (const auto& facts : recorded_) {
            auto& values = reply_.valuesByGraph.emplace_back();
            for (const auto& [name, fact] : facts) {
                const auto [found, isNew] = typeNumbers.try_emplace(fact.type.SerializeAsString(), reply_.types.size());
                if (isNew)
                    reply_.types.push_back(publicType(fact.type, symbols_));
                values.push_back({std::string(name), found->second, publicElements(fact)});
            }
        }
        return {std::move(reply_), departsFromOnnx_};
    }

private:
    std::optional<Shape> publicElements(const Fact& fact) {
        if (!symbols_.isStrict() || !fact.elements)
            return std::nullopt;
        Shape elements;
        for (const Expression& element : *fact.elements)
            elements.push_back(
                element.isNumber()
                    ? Dim::of(element.number())
                    : Dim::named(symbols_.involvesUnknown(element) ? std::string() : symbols_.text(element)));
        return elements;
    }

    int numberOf(const Nodes& nodes) const {
        const auto found = numbers_.find(&nodes);
        return found == numbers_.end() ? -1 : found->second;
    }

    void report(protocol::Finding finding) {
        const protocol::Place& place = finding.place;
        if (place.graph >= 0 && reported_.emplace(place.graph, place.node, place.value).second)
            reply_.findings.push_back(std::move(finding));
    }

    static protocol::Finding errorAt(protocol::Place place, QString message) {
        return {Severity::Error, ProblemSource::Inference, std::move(place), std::move(message)};
    }

    /// The runtime ignores the declared shape of an inner value, but not its declared element type.
    void reportStaleDeclaration(const Scope& scope, int node, const std::string& name, const onnx::TypeProto& found) {
        const onnx::TypeProto& declared = *scope.declared.at(name);
        protocol::Finding finding =
            errorAt({scope.number, node, name}, formatMessage(Tr::tr("'%1' is declared as %2, but is inferred as %3."),
                                                              toSingleLine(name), describe(declared), describe(found)));
        finding.fixPass = pass_names::refreshShapes;
        if (differsOnlyInShape(found, declared) && (departsFromOnnx_ || !scope.inputsAndOutputs.contains(name))) {
            finding.severity = Severity::Warning;
            // What ONNX's own inference would have written is standard, though a run gives another size.
            finding.isNonstandard = !departsFromOnnx_;
        }
        report(std::move(finding));
    }

    void reportFailure(const Scope& scope, int position, const NodeFacts& facts, const std::exception& error) {
        protocol::Finding finding = errorAt({scope.number, position}, withInputTypes(tidyOnnxMessage(error), facts));
        // A later version of an operator often takes more types.
        if (isNewerThanLibrary(domainOf(facts.node), facts.opset) && finding.message.contains(u"unsupported type"))
            excuseAsNewer(finding);
        report(std::move(finding));
    }

    QString describe(const onnx::TypeProto& type) { return typeText(publicType(type, symbols_)); }

    /// A function that is called several times shows the types of its first call.
    void record(Scope& scope) {
        if (scope.number >= 0 && recorded_[scope.number].empty())
            recorded_[scope.number] = std::move(scope.facts);
    }

    void defineInitializers(const onnx::GraphProto& graph, Scope& scope) {
        for (const onnx::TensorProto& tensor : graph.initializer()) {
            Fact fact = Fact::ofTensor(tensor);
            const auto declared = scope.declared.find(tensor.name());
            const bool conflicts = declared != scope.declared.end() && !areCompatible(fact.type, *declared->second);
            if (conflicts && differsOnlyInShape(fact.type, *declared->second) &&
                !scope.inputsAndOutputs.contains(tensor.name())) {
                reportStaleDeclaration(scope, -1, tensor.name(), fact.type);
            } else if (conflicts) {
                report(errorAt({scope.number, -1, tensor.name()},
                               formatMessage(Tr::tr("The initializer '%1' holds %2, but is declared as %3."),
                                             toSingleLine(tensor.name()), describe(fact.type),
                                             describe(*declared->second))));
                fact = {*declared->second};
                nameUnknownDims(fact.type, symbols_);
            }
            scope.facts[tensor.name()] = std::move(fact);
        }
        for (const onnx::SparseTensorProto& tensor : graph.sparse_initializer())
            scope.facts[tensor.values().name()] = {tensorTypeProto(tensor.values().data_type(), tensor.dims())};
    }

    std::vector<onnx::TypeProto> inferGraph(const onnx::GraphProto& graph, Scope scope,
                                            const std::vector<const onnx::TypeProto*>* given,
                                            bool carriesInputs = false) {
        scope.number = numberOf(graph.node());
        scope.facts.reserve(graph.node_size() + graph.initializer_size());
        scope.declare(graph.value_info());
        scope.declare(graph.output());
        scope.declare(graph.input());
        for (const Declarations* declarations : {&graph.input(), &graph.output()}) {
            for (const onnx::ValueInfoProto& info : *declarations)
                scope.inputsAndOutputs.insert(info.name());
        }
        for (int i = 0; i < graph.input_size(); ++i) {
            const onnx::TypeProto* type = given && i < std::ssize(*given) ? (*given)[i] : nullptr;
            const std::string& name = graph.input(i).name();
            define(scope, name, {type ? *type : onnx::TypeProto()}, -1);
            if (carriesInputs || symbols_.isStrict())
                forgetInsideContainers(scope.facts[name].type, carriesInputs ? Forget::Shapes : Forget::Names);
        }
        defineInitializers(graph, scope);
        inferNodes(graph.node(), scope);
        std::vector<onnx::TypeProto> outputs;
        for (const onnx::ValueInfoProto& output : graph.output()) {
            const Fact* fact = scope.find(output.name());
            outputs.push_back(fact ? fact->type : output.type());
        }
        record(scope);
        return outputs;
    }

    void define(Scope& scope, const std::string& name, Fact fact, int node) {
        if (const auto declared = scope.declared.find(name); declared != scope.declared.end()) {
            if (areCompatible(fact.type, *declared->second))
                adoptDeclared(fact.type, *declared->second, symbols_);
            else
                reportStaleDeclaration(scope, node, name, fact.type);
        }
        nameUnknownDims(fact.type, symbols_);
        scope.facts[name] = std::move(fact);
    }

    void inferNodes(const Nodes& nodes, Scope& scope) {
        for (int position = 0; position < nodes.size(); ++position) {
            const onnx::NodeProto& node = nodes[position];
            const auto opset = scope.opsets->find(domainOf(node));
            NodeFacts facts(node, opset == scope.opsets->end() ? 0 : opset->second, scope.bindings, symbols_);
            bool knowsInputs = true;
            for (const std::string& input : node.input()) {
                facts.inputs.push_back(input.empty() ? nullptr : scope.find(input));
                knowsInputs = knowsInputs && (input.empty() || facts.getInputType(facts.inputs.size() - 1));
            }
            facts.inferSubgraph = [&](const onnx::GraphProto& graph, const std::vector<const onnx::TypeProto*>& given) {
                std::vector<onnx::TypeProto> types =
                    inferGraph(graph, {&scope, scope.opsets, scope.bindings}, &given, node.op_type() == "Loop");
                if (std::ranges::count(types, onnx::TypeProto::VALUE_NOT_SET, &onnx::TypeProto::value_case) > 0)
                    throw Undecidable();
                return types;
            };
            try {
                inferNode(facts, scope, knowsInputs);
            } catch (const std::runtime_error& error) {
                // With an input of unknown type, the fault lies further up, or nowhere.
                if (knowsInputs)
                    reportFailure(scope, position, facts, error);
                facts.outputs.assign(facts.outputs.size(), Fact());
            } catch (const std::exception& error) {
                // Undecidable, or an index out of range in a node that the checker refuses: what is known stands.
                qCDebug(lcModel, "Cannot infer a node's outputs: %s", error.what());
            }
            forgetWhatIterationsChange(facts);
            for (int i = 0; i < node.output_size(); ++i) {
                if (!node.output(i).empty())
                    define(scope, node.output(i), std::move(facts.outputs[i]), position);
            }
        }
    }

    /// A body is inferred once, but each of its runs may give other sizes.
    void forgetWhatIterationsChange(NodeFacts& facts) const {
        const bool isLoop = facts.node.op_type() == "Loop";
        if (!isLoop && facts.node.op_type() != "SequenceMap")
            return;
        for (Fact& output : facts.outputs) {
            forgetInsideContainers(output.type, isLoop ? Forget::Shapes : Forget::Names);
            if (!symbols_.isStrict() || !output.type.tensor_type().has_shape())
                continue;
            // Without any iteration, a run has 0 for every size that is no number.
            for (auto& dim : *output.type.mutable_tensor_type()->mutable_shape()->mutable_dim()) {
                if (dim.has_dim_param())
                    dim.clear_dim_param();
            }
        }
    }

    QString withInputTypes(QString message, const NodeFacts& facts) {
        QStringList types;
        for (size_t i = 0; i < std::min<size_t>(facts.inputs.size(), 8); ++i) {
            if (facts.inputs[i])
                types << describe(facts.inputs[i]->type);
        }
        if (!message.endsWith(u'.'))
            message += u'.';
        return types.isEmpty() ? message
                               : formatMessage(Tr::tr("%1 Inputs: %2."), message, types.join(QStringLiteral(", ")));
    }

    void inferNode(NodeFacts& facts, const Scope& scope, bool knowsInputs) {
        const onnx::NodeProto& node = facts.node;
        const onnx::OpSchema* schema = onnx::OpSchemaRegistry::Schema(node.op_type(), facts.opset, domainOf(node));
        const bool isContrib = !schema;
        if (isContrib) {
            if (const auto local = functions_.find({node.domain(), node.op_type(), node.overload()});
                local != functions_.end()) {
                inferCall(*local->second, opsetMap(local->second->opset_import()), {}, facts);
                return;
            }
            schema = contribSchemaOf(node, facts.opset);
        }
        if (!schema)
            return;
        // ONNX's inference functions rely on the checker: they read required inputs without looking.
        const auto isMissing = [&](int i) {
            return node.input(i).empty() &&
                   schema->inputs()[std::min<size_t>(i, schema->inputs().size() - 1)].GetOption() !=
                       onnx::OpSchema::Optional;
        };
        if (node.input_size() < schema->min_input() || node.input_size() > schema->max_input() ||
            node.output_size() < schema->min_output() || node.output_size() > schema->max_output())
            return;
        for (int i = 0; i < node.input_size(); ++i) {
            if (isMissing(i))
                return;
        }
        // ONNX's inference divides by these without looking, and lets any word pass for a padding.
        for (const onnx::AttributeProto& attribute : node.attribute()) {
            if ((attribute.name() == "strides" || attribute.name() == "dilations") &&
                std::ranges::any_of(attribute.ints(), [](int64_t step) { return step < 1; }))
                throw Error(Tr::tr("The attribute '%1' must be positive."), attribute.name());
            if (attribute.name() == "auto_pad" &&
                !QStringList{"", "NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"}.contains(toQString(attribute.s())))
                throw Error(Tr::tr("The attribute 'auto_pad' must be NOTSET, SAME_UPPER, SAME_LOWER or VALID."));
        }
        if (!knowsInputs) {
            inferWithoutInputs(facts, *schema);
            return;
        }
        if (isContrib) {
            inferContribNode(facts, *schema);
            return;
        }
        if (schema->has_type_and_shape_inference_function())
            schema->GetTypeAndShapeInferenceFunction()(facts);
        else if (const onnx::FunctionProto* body = schema->HasFunction() ? schema->GetFunction() : nullptr)
            inferCall(*body, *scope.opsets, defaultsOf(*schema), facts);
        schema->CheckInputOutputType(facts);
        if (domainOf(node).empty()) {
            departsFromOnnx_ = recountPoolingWindows(facts) || departsFromOnnx_;
            completeShapes(facts);
            computeElements(facts);
        } else if (domainOf(node) == mlDomain) {
            departsFromOnnx_ =
                departsFromOnnx_ || (extractsFromVector(facts) && scope.declared.contains(node.output(0)));
            completeMlShapes(facts);
        }
    }

    /// Past an operator that nobody knows, element types still follow from the other inputs and from attributes.
    static void inferWithoutInputs(NodeFacts& facts, const onnx::OpSchema& schema) {
        for (const onnx::AttributeProto& attribute : facts.node.attribute()) {
            if (attribute.has_g())
                facts.inferSubgraph(attribute.g(), {});
        }
        if (facts.node.op_type() == "Cast" && facts.getAttribute("to"))
            facts.outputs[0].type.mutable_tensor_type()->set_elem_type(
                static_cast<int32_t>(facts.integerAttribute("to", 0)));
        schema.CheckInputOutputType(facts);
    }

    static AttributeBindings defaultsOf(const onnx::OpSchema& schema) {
        AttributeBindings defaults;
        for (const auto& [name, attribute] : schema.attributes()) {
            if (attribute.default_value.has_type())
                defaults[name] = &attribute.default_value;
        }
        return defaults;
    }

    void inferCall(const onnx::FunctionProto& function, const OpsetMap& opsets, AttributeBindings bindings,
                   NodeFacts& call) {
        nodesInCalls_ += function.node_size();
        if (calls_.size() == deepestCall || nodesInCalls_ > maxNodesInCalls || !calls_.insert(&function).second)
            return;
        for (const onnx::AttributeProto& attribute : function.attribute_proto())
            bindings[attribute.name()] = &attribute;
        for (const onnx::AttributeProto& attribute : call.node.attribute()) {
            if (const onnx::AttributeProto* given = call.getAttribute(attribute.name()))
                bindings[attribute.name()] = given;
        }
        Scope scope{nullptr, &opsets, &bindings, numberOf(function.node())};
        for (int i = 0; i < std::min<int>(function.input_size(), call.node.input_size()); ++i) {
            if (call.inputs[i])
                scope.facts[function.input(i)] = *call.inputs[i];
        }
        inferNodes(function.node(), scope);
        for (int i = 0; i < std::min<int>(function.output_size(), call.node.output_size()); ++i) {
            if (const Fact* result = scope.find(function.output(i)))
                call.outputs[i] = *result;
        }
        record(scope);
        calls_.erase(&function);
    }

    const onnx::ModelProto* model_;
    OpsetMap opsets_;
    Symbols symbols_;
    std::unordered_map<const Nodes*, int> numbers_;
    std::map<std::tuple<std::string_view, std::string_view, std::string_view>, const onnx::FunctionProto*> functions_;
    std::set<const onnx::FunctionProto*> calls_;
    size_t nodesInCalls_ = 0;
    std::vector<std::unordered_map<std::string_view, Fact>> recorded_;
    std::set<std::tuple<int, int, std::string>> reported_;
    protocol::CheckReply reply_;
    bool departsFromOnnx_ = false;
};

} // namespace

Inferred inferTypes(const onnx::ModelProto& model, protocol::CheckRequest::Depth depth) {
    return ModelInference(model, depth == protocol::CheckRequest::Depth::Facts).run();
}

} // namespace graft::engine
