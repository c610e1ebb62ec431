#include "model/passes/convert/precision.h"

#include "model/annotations/loss_record.h"
#include "model/graph/builder.h"
#include "model/graph/prune.h"
#include "model/graph/stored_values.h"
#include "model/graph/traversal.h"
#include "model/ops/operators.h"
#include "model/passes/trainable_marks.h"

#include <cmath>
#include <cstring>

namespace graft {
namespace {

/// One float value, which nodes may read in its original type, in the target type, or in both. It has a name for each.
struct Versions {
    DataType original = DataType::Undefined;
    /// The type in which it is computed or stored, and from which the other is cast.
    DataType source = DataType::Undefined;
    std::map<DataType, std::string> names{};
    /// For a constant: as it was, so that each version is rounded from it and none is cast.
    TensorPtr exact{};
};

/// The attribute by which an operator of this name would choose the type of its result.
const char* typeAttributeOf(const Node& node) {
    if (node.is("Cast"))
        return "to";
    return node.opType.ends_with("Window") || node.is("MelWeightMatrix") ? "output_datatype" : "dtype";
}

/// Walks each graph in order. A value keeps its name in the type that its producer now gives; a reader that needs the
/// other type gets a Cast with a new name, made at the first such reader. Only a graph's output is treated the other
/// way around, since its name and its type are both fixed.
class PrecisionConverter {
public:
    PrecisionConverter(const Model& model, const TypeTable& types, const SchemaTable& schemas,
                       const PrecisionPlan& plan, const Task& task)
        : model_(model), types_(types), schemas_(schemas), plan_(plan), task_(task), names_(model),
          losses_(readLossRecord(model)), trainable_(trainableTensors(*model.graph)) {
        for (const Function& function : model.functions)
            functions_.emplace(function.domain, function.name, function.overload);
        forEachGraph(model, [this](const GraphSite& site) {
            for (const NodePtr& node : site.graph->nodes) {
                const OperatorSchema* schema = schemas_.find(*site.opsets, *node);
                for (size_t slot = 0; slot < node->inputs.size(); ++slot) {
                    if (!takesTarget(*node, schema, slot))
                        readInOldType_.insert(node->inputs[slot]);
                }
            }
        });
    }

    Model run() {
        Model result = model_;
        result.graph = convert(*model_.graph, {model_.opsets, nullptr});
        for (Function& function : result.functions)
            function.body = convert(*function.body, {function.opsets, nullptr});
        return withExactlyTrainable(std::move(result), trainable_);
    }

private:
    struct Scope {
        const Opsets& opsets;
        const Scope* outer;
        Graph graph{};
        std::unordered_map<std::string, Versions> values{};
        /// The type that each output has to have under its own name.
        std::map<std::string, DataType> outputs{};
    };

    Type retyped(Type type) const {
        if (type.isTensor() && isFloat(type.element))
            type.element = plan_.target;
        for (size_t i = 0; type.kind != Type::Kind::Map && i < type.inner.size(); ++i)
            type.inner[i] = retyped(type.inner[i]);
        return type;
    }

    TensorPtr retyped(const TensorPtr& tensor) const {
        if (!isFloat(tensor->type) || tensor->type == plan_.target)
            return tensor;
        Array elements{plan_.target, tensor->dims};
        forEachStretch(*tensor, task_, [&](const Array& stretch) {
            elements.bytes.reserve(packedSize(plan_.target, tensor->count()).value_or(0));
            elements.bytes += inPrecision(stretch, plan_.target).bytes;
        });
        return share(withElements(*tensor, std::move(elements)));
    }

    /// It passes values on, or holds graphs, and so takes whatever type they get.
    bool isContainer(const Node& node) const {
        return functions_.contains({node.domain, node.opType, node.overload}) || hasSubgraphs(node) ||
               operatorOf(node).has(OperatorFlag::Container);
    }

    bool isConverted(const Node& node, const OperatorSchema* schema) const {
        return isContainer(node) || (schema && node.isStandard() && !plan_.kept.contains(node.id));
    }

    bool takesTarget(const Node& node, const OperatorSchema* schema, size_t slot) const {
        const OperatorSchema::Port* port = schema ? schema->input(slot) : nullptr;
        return isContainer(node) || (isConverted(node, schema) && port && port->allows(Type::tensor(plan_.target, {})));
    }

    /// Records that `name`, which had the `original` type, is `now` computed or stored in that one.
    static void define(Scope& scope, const std::string& name, DataType original, DataType now, TensorPtr exact = {}) {
        if (isFloat(original))
            scope.values[name] = {original, now, {{now, name}}, std::move(exact)};
    }

    void addCast(Scope& scope, const std::string& from, const std::string& to, DataType type) {
        scope.graph.nodes.push_back(share(Node{.opType = "Cast",
                                               .name = names_.fresh(to + "/Cast"),
                                               .inputs = {from},
                                               .outputs = {to},
                                               .attributes = {Attribute::of("to", static_cast<int64_t>(type))}}));
    }

    /// Null if the value is no float. An outer graph's value is copied into this scope, since a Cast that is added here
    /// cannot be seen outside.
    static Versions* versionsOf(Scope& scope, const std::string& name) {
        for (const Scope* owner = &scope; owner; owner = owner->outer) {
            if (const auto found = owner->values.find(name); found != owner->values.end())
                return &scope.values.try_emplace(name, found->second).first->second;
        }
        return nullptr;
    }

    /// The value's name in the target type or in its original one. Adds that version if it does not exist yet.
    std::string versionOf(Scope& scope, const std::string& name, bool wantsTarget) {
        Versions* versions = versionsOf(scope, name);
        if (!versions)
            return name;
        const DataType type = wantsTarget ? plan_.target : versions->original;
        if (const auto existing = versions->names.find(type); existing != versions->names.end())
            return existing->second;

        std::string added = nameInType(name, type);
        if (versions->exact)
            scope.graph.nodes.push_back(
                constantNode(added, *(wantsTarget ? retyped(versions->exact) : versions->exact)));
        else
            addCast(scope, versions->names.at(versions->source), added, type);
        versions->names[type] = added;
        return added;
    }

    std::string nameInType(const std::string& name, DataType type) { return names_.fresh(name + '_' + typeName(type)); }

    /// An initializer that some node reads in its old type stays in that type, so that it is still one tensor with
    /// its name and its marks.
    void convertInputsAndInitializers(Scope& scope, bool isMain) {
        const bool keepsInterface = isMain && plan_.keepsInterface;
        const bool listsWeights = isMain && model_.listsInitializersAsInputs();
        Graph& graph = scope.graph;
        std::unordered_set<std::string_view> ports;
        for (size_t i = 0; !listsWeights && i < graph.inputs.size(); ++i)
            ports.insert(graph.inputs[i].name);
        for (const ValueInfo& output : graph.outputs)
            ports.insert(output.name);
        for (TensorPtr& tensor : graph.initializers) {
            const bool isPort = ports.contains(tensor->name);
            const bool stays = isPort ? keepsInterface : readInOldType_.contains(tensor->name);
            const bool mayChange = isPort || (isMain && trainable_.contains(tensor->name));
            define(scope, tensor->name, tensor->type, stays ? tensor->type : plan_.target,
                   mayChange ? nullptr : tensor);
            tensor = stays ? tensor : retyped(tensor);
        }
        for (ValueInfo& input : graph.inputs) {
            if (const auto weight = scope.values.find(input.name); weight != scope.values.end()) {
                input.type.element = weight->second.source;
                continue;
            }
            const DataType before = types_.typeOf(graph.id, input.name).element;
            input.type = keepsInterface ? input.type : retyped(input.type);
            define(scope, input.name, input.type.kind == Type::Kind::Map ? DataType::Undefined : before,
                   keepsInterface ? before : plan_.target);
        }
    }

    /// Decides the type of each output. The value of a loss keeps its own, as the interface does if that is asked for.
    void convertOutputs(Scope& scope, bool isMain) const {
        for (ValueInfo& output : scope.graph.outputs) {
            const bool stays = isMain && (plan_.keepsInterface || losses_.find(output.name));
            const Type& before = types_.typeOf(scope.graph.id, output.name);
            if (stays && !before.isTensor() && retyped(before) != before)
                throw Error(Tr::tr("The output '%1' is a %2, which a Cast cannot convert back. Set keep_io to false."),
                            toSingleLine(output.name), typeNameText(before));
            output.type = stays ? output.type : retyped(output.type);
            scope.outputs[output.name] = stays ? before.element : plan_.target;
        }
    }

    /// A declaration gets the type of the version that has kept the declared name.
    void convertDeclarations(Scope& scope) const {
        for (auto& declared : scope.graph.valueInfo) {
            ValueInfo info = *declared;
            info.type = retyped(info.type);
            if (const auto found = scope.values.find(info.name); found != scope.values.end()) {
                for (const auto& [type, name] : found->second.names) {
                    if (name == info.name)
                        info.type.element = type;
                }
            }
            declared = share(std::move(info));
        }
    }

    GraphPtr convert(const Graph& original, Scope scope) {
        const bool isMain = original.id == model_.graph->id;
        Graph& graph = scope.graph = original;
        graph.nodes.clear();
        convertInputsAndInitializers(scope, isMain);
        for (const SparseTensor& tensor : graph.sparseInitializers)
            define(scope, std::string(tensor.name()), tensor.valueType().element, tensor.valueType().element);
        convertOutputs(scope, isMain);
        for (const NodePtr& node : original.nodes)
            convertNode(*node, scope);
        convertDeclarations(scope);
        return share(withoutOrphans(original, std::move(graph), isMain && model_.listsInitializersAsInputs()));
    }

    /// For an operator such as Cast or RandomNormal. Says whether the node now gives the target type.
    bool retypeByTypeAttribute(Node& node, const OperatorSchema* schema) const {
        const char* field = typeAttributeOf(node);
        // Multinomial's type is that of the indices that it draws.
        if (!schema || !schema->attribute(field) || node.hasReferences() || node.is("Multinomial"))
            return false;
        const bool followsInput = !node.attribute(field) && (node.opType.ends_with("Like") || node.is("Bernoulli"));
        if (followsInput)
            return true;
        const auto type = node.attributeOr<int64_t>(field, static_cast<int64_t>(DataType::Float32));
        if (!isFloat(static_cast<DataType>(type)))
            return false;
        node.setAttribute(field, static_cast<int64_t>(plan_.target));
        return true;
    }

    /// Sets the attributes that say what type the node gives. False if it has none that can be set.
    bool retypeAttributes(Node& node, const OperatorSchema* schema) const {
        // Only a tensor can have another type than float32, so the short forms of these two are spelled out.
        if (const TensorPtr tensor = constantTensor(node); tensor && isFloat(tensor->type))
            node.attributes = {Attribute::of("value", tensor)};
        if (node.is("ConstantOfShape") && !node.attribute("value"))
            node.setAttribute("value", share(Tensor::fromArray({}, Array::ofFloats({1}, {0}))));
        if (retypeByTypeAttribute(node, schema))
            return true;
        bool hasTensor = false;
        for (Attribute& attribute : node.attributes) {
            if (auto* tensor = std::get_if<TensorPtr>(&attribute.value)) {
                *tensor = retyped(*tensor);
                hasTensor = true;
            }
        }
        return hasTensor;
    }

    /// Has the node read each input in the type that it needs. Returns the schema's type variables that now stand for
    /// the target type: an output with the same variable follows them.
    std::set<std::string> renameInputs(Node& node, const OperatorSchema* schema, Scope& scope) {
        std::set<std::string> convertedVariables;
        for (size_t slot = 0; slot < node.inputs.size(); ++slot) {
            const std::string name = node.inputs[slot];
            const bool wantsTarget = takesTarget(node, schema, slot);
            node.inputs[slot] = versionOf(scope, name, wantsTarget);
            const OperatorSchema::Port* port = schema ? schema->input(slot) : nullptr;
            if (wantsTarget && port && scope.values.contains(name))
                convertedVariables.insert(port->typeVariable);
        }
        return convertedVariables;
    }

    /// A graph's output must have its own name and its planned type. Where the node gives it in another type, the
    /// node's result gets a new name, and a Cast after the node takes over the old one.
    void addWithOutputCasts(Node node, Scope& scope) {
        std::vector<std::string> castOutputs;
        for (std::string& name : node.outputs) {
            const auto output = scope.outputs.find(name);
            const auto value = scope.values.find(name);
            if (output == scope.outputs.end() || value == scope.values.end() || value->second.source == output->second)
                continue;
            Versions& versions = value->second;
            castOutputs.push_back(name);
            name = nameInType(name, versions.source);
            versions.names = {{versions.source, name}, {output->second, output->first}};
        }
        scope.graph.nodes.push_back(share(std::move(node)));
        for (const std::string& name : castOutputs) {
            const Versions& versions = scope.values.at(name);
            addCast(scope, versions.names.at(versions.source), name, scope.outputs.at(name));
        }
    }

    void convertNode(const Node& original, Scope& scope) {
        const OperatorSchema* schema = schemas_.find(scope.opsets, original);
        const bool passesOn = isContainer(original);
        const bool converts = isConverted(original, schema);
        Node node = original;
        const std::set<std::string> convertedVariables = renameInputs(node, schema, scope);
        const bool canGiveTarget =
            passesOn || (converts && schema->outputs.front().allows(Type::tensor(plan_.target, {})));
        const bool saysType = canGiveTarget && retypeAttributes(node, schema);
        // ONNX Runtime refuses a Cast from float16 to float16 between nodes that it computes in float32.
        if (node.is("Cast") && saysType && !convertedVariables.empty()) {
            node.opType = "Identity";
            node.attributes.clear();
        }
        node = *mapSubgraphs(share(node), [&](const GraphPtr& inner, const Attribute&) {
            return convert(*inner, {scope.opsets, &scope});
        });
        for (size_t slot = 0; slot < node.outputs.size(); ++slot) {
            const std::string& name = node.outputs[slot];
            const Type& before = types_.typeOf(scope.graph.id, name);
            if (!converts && !name.empty() && before.kind == Type::Kind::Unknown && !scope.outputs.contains(name))
                throw Error(Tr::tr("The type of '%1' is not known, so it cannot be converted. Declare it first."),
                            toSingleLine(name));
            if (!before.isTensor() || !isFloat(before.element))
                continue;
            const bool followsInputs =
                converts && !passesOn &&
                convertedVariables.contains(schema->outputs[std::min(slot, schema->outputs.size() - 1)].typeVariable);
            const DataType now = passesOn || saysType || followsInputs ? plan_.target : before.element;
            define(scope, name, before.element, now, constantTensor(original));
        }
        addWithOutputCasts(std::move(node), scope);
    }

    const Model& model_;
    const TypeTable& types_;
    const SchemaTable& schemas_;
    const PrecisionPlan& plan_;
    const Task& task_;
    NamePool names_;
    LossRecord losses_;
    TensorNames trainable_;
    /// By domain, name and overload.
    std::set<std::tuple<std::string_view, std::string_view, std::string_view>> functions_;
    std::unordered_set<std::string_view> readInOldType_;
};

} // namespace

Array inPrecision(const Array& array, DataType target) {
    const double greatest = target == DataType::Float16
                                ? maxFloat16
                                : (target == DataType::Float32 ? std::numeric_limits<float>::max() : HUGE_VAL);
    const double least = target == DataType::Float16 && array.size() == 1 ? 0x1p-24 : 0;
    const size_t width = bitWidth(target) / 8;
    Array result{target, array.dims, std::string(array.size() * width, '\0')};
    for (size_t i = 0; i * width < result.bytes.size(); ++i) {
        const double number = array.numberAt(i);
        const uint64_t bits =
            encodeNumber(target, std::isfinite(number) && number != 0
                                     ? std::copysign(std::clamp(std::abs(number), least, greatest), number)
                                     : number);
        std::memcpy(&result.bytes[i * width], &bits, width);
    }
    return result;
}

void forEachStretch(const Tensor& tensor, const Task& task, const std::function<void(const Array&)>& visit) {
    constexpr int64_t length = 1 << 20;
    const ElementReader reader(tensor);
    for (int64_t first = 0; first < tensor.count(); first += length) {
        task.throwIfCancelled();
        visit(reader.read(first, length));
    }
}

Model withPrecision(const Model& model, const TypeTable& types, const SchemaTable& schemas, const PrecisionPlan& plan,
                    const Task& task) {
    return PrecisionConverter(model, types, schemas, plan, task).run();
}

} // namespace graft
