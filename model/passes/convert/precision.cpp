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

/// One value under the names that it has in each type.
struct Versions {
    DataType original = DataType::Undefined;
    /// The type in which it is computed or stored, and from which the others are cast.
    DataType source = DataType::Undefined;
    std::map<DataType, std::string> names{};
    /// For a constant: as it was, so that each version is rounded from it and none is cast.
    TensorPtr exact{};
};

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

    static void note(Scope& scope, const std::string& name, DataType original, DataType now, TensorPtr exact = {}) {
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

    /// The value's name in the target type or in its original one.
    std::string versionOf(Scope& scope, const std::string& name, bool wantsTarget) {
        for (const Scope* outer = scope.outer; outer && !scope.values.contains(name); outer = outer->outer) {
            if (outer->values.contains(name))
                scope.values[name] = outer->values.at(name);
        }
        const auto found = scope.values.find(name);
        if (found == scope.values.end())
            return name;
        Versions& versions = found->second;
        const DataType type = wantsTarget ? plan_.target : versions.original;
        const auto [entry, isNew] = versions.names.try_emplace(type);
        if (!isNew)
            return entry->second;
        entry->second = names_.fresh(name + '_' + typeName(type));
        if (versions.exact)
            scope.graph.nodes.push_back(
                constantNode(entry->second, *(wantsTarget ? retyped(versions.exact) : versions.exact)));
        else
            addCast(scope, versions.names[versions.source], entry->second, type);
        return entry->second;
    }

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
            note(scope, tensor->name, tensor->type, stays ? tensor->type : plan_.target, mayChange ? nullptr : tensor);
            tensor = stays ? tensor : retyped(tensor);
        }
        for (ValueInfo& input : graph.inputs) {
            if (const auto weight = scope.values.find(input.name); weight != scope.values.end()) {
                input.type.element = weight->second.source;
                continue;
            }
            const DataType before = types_.typeOf(graph.id, input.name).element;
            input.type = keepsInterface ? input.type : retyped(input.type);
            note(scope, input.name, input.type.kind == Type::Kind::Map ? DataType::Undefined : before,
                 keepsInterface ? before : plan_.target);
        }
    }

    GraphPtr convert(const Graph& original, Scope scope) {
        const bool isMain = original.id == model_.graph->id;
        const bool keepsInterface = isMain && plan_.keepsInterface;
        Graph& graph = scope.graph = original;
        graph.nodes.clear();
        convertInputsAndInitializers(scope, isMain);
        for (const SparseTensor& tensor : graph.sparseInitializers)
            note(scope, std::string(tensor.name()), tensor.valueType().element, tensor.valueType().element);
        for (ValueInfo& output : graph.outputs) {
            const bool stays = keepsInterface || (isMain && losses_.find(output.name));
            const Type& before = types_.typeOf(original.id, output.name);
            if (stays && !before.isTensor() && retyped(before) != before)
                throw Error(Tr::tr("The output '%1' is a %2, which no Cast can keep as it is. Set keep_io to false."),
                            toSingleLine(output.name), typeNameText(before));
            output.type = stays ? output.type : retyped(output.type);
            scope.outputs[output.name] = stays ? before.element : plan_.target;
        }
        for (const NodePtr& node : original.nodes)
            convertNode(*node, scope);
        for (auto& declared : graph.valueInfo) {
            ValueInfo info = *declared;
            info.type = retyped(info.type);
            if (const auto found = scope.values.find(info.name); found != scope.values.end()) {
                for (const auto& [type, name] : found->second.names)
                    info.type.element = name == info.name ? type : info.type.element;
            }
            declared = share(std::move(info));
        }
        return share(withoutOrphans(original, std::move(graph), isMain && model_.listsInitializersAsInputs()));
    }

    /// Sets the attributes that say what type the node gives. False if it has none that can be set.
    bool retypeAttributes(Node& node, const OperatorSchema* schema) const {
        if (const TensorPtr tensor = constantTensor(node); tensor && isFloat(tensor->type))
            node.attributes = {Attribute::of("value", tensor)};
        if (node.is("ConstantOfShape") && !node.attribute("value"))
            node.setAttribute("value", share(Tensor::fromArray({}, Array::ofFloats({1}, {0}))));
        const char* field =
            node.is("Cast")
                ? "to"
                : (node.opType.ends_with("Window") || node.is("MelWeightMatrix") ? "output_datatype" : "dtype");
        const bool followsInput = !node.attribute(field) && (node.opType.ends_with("Like") || node.is("Bernoulli"));
        if (schema && schema->attribute(field) && !node.hasReferences() &&
            (followsInput || isFloat(static_cast<DataType>(node.attributeOr<int64_t>(field, 1)))) &&
            !node.is("Multinomial")) {
            if (!followsInput)
                node.setAttribute(field, static_cast<int64_t>(plan_.target));
            return true;
        }
        bool hasTensor = false;
        for (Attribute& attribute : node.attributes) {
            if (auto* tensor = std::get_if<TensorPtr>(&attribute.value)) {
                *tensor = retyped(*tensor);
                hasTensor = true;
            }
        }
        return hasTensor;
    }

    void convertNode(const Node& original, Scope& scope) {
        const OperatorSchema* schema = schemas_.find(scope.opsets, original);
        const Type wanted = Type::tensor(plan_.target, {});
        const bool passesOn = isContainer(original);
        const bool converts = isConverted(original, schema);
        Node node = original;
        std::set<std::string> convertedVariables;
        for (size_t slot = 0; slot < node.inputs.size(); ++slot) {
            const OperatorSchema::Port* port = schema ? schema->input(slot) : nullptr;
            const bool wantsTarget = takesTarget(original, schema, slot);
            node.inputs[slot] = versionOf(scope, original.inputs[slot], wantsTarget);
            if (wantsTarget && port && scope.values.contains(original.inputs[slot]))
                convertedVariables.insert(port->typeVariable);
        }
        const bool canGiveTarget = passesOn || (converts && schema->outputs.front().allows(wanted));
        const bool saysType = canGiveTarget && retypeAttributes(node, schema);
        // ONNX Runtime refuses a Cast from float16 to float16 between nodes that it computes in float32.
        if (node.is("Cast") && saysType && !convertedVariables.empty()) {
            node.opType = "Identity";
            node.attributes.clear();
        }
        node = *mapSubgraphs(share(node), [&](const GraphPtr& inner, const Attribute&) {
            return convert(*inner, {scope.opsets, &scope});
        });
        std::vector<std::string> miscast;
        for (size_t slot = 0; slot < node.outputs.size(); ++slot) {
            const std::string name = node.outputs[slot];
            const Type& before = types_.typeOf(scope.graph.id, name);
            if (!converts && !name.empty() && before.kind == Type::Kind::Unknown && !scope.outputs.contains(name))
                throw Error(Tr::tr("The type of '%1' is not known, so it cannot be converted. Declare it first."),
                            toSingleLine(name));
            if (!before.isTensor() || !isFloat(before.element))
                continue;
            const bool isTied =
                converts && !passesOn &&
                convertedVariables.contains(schema->outputs[std::min(slot, schema->outputs.size() - 1)].typeVariable);
            const DataType now = passesOn || saysType || isTied ? plan_.target : before.element;
            note(scope, name, before.element, now, constantTensor(original));
            if (const auto output = scope.outputs.find(name); output != scope.outputs.end() && output->second != now) {
                scope.values[name].names = {{now, node.outputs[slot] = names_.fresh(name + '_' + typeName(now))},
                                            {output->second, name}};
                miscast.push_back(name);
            }
        }
        scope.graph.nodes.push_back(share(std::move(node)));
        for (const std::string& name : miscast)
            addCast(scope, scope.values[name].names[scope.values[name].source], name, scope.outputs[name]);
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
