#include "model/base/pass_names.h"
#include "model/document/steps.h"
#include "model/graph/address.h"
#include "model/graph/array_edit.h"
#include "model/passes/json_values.h"
#include "widgets/canvas/ports.h"
#include "widgets/common/labels.h"
#include "widgets/common/number_field.h"
#include "widgets/common/option_text.h"
#include "widgets/panels/property_builder.h"

namespace graft {
namespace {

using AttributeKind = Attribute::Kind;

bool namesAType(const std::string& attribute) {
    return attribute == "to" || attribute.ends_with("dtype") || attribute == "output_datatype";
}

/// ONNX's schemas give the words that a string attribute takes only in prose.
QStringList suggestionsFor(const Node& node, const std::string& attribute) {
    static const std::map<std::string, QStringList> words{
        {"auto_pad", {"NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"}},
        {"direction", {"forward", "reverse", "bidirectional"}},
        {"approximate", {"none", "tanh"}},
        {"nearest_mode", {"round_prefer_floor", "round_prefer_ceil", "floor", "ceil"}},
        {"coordinate_transformation_mode",
         {"half_pixel", "half_pixel_symmetric", "pytorch_half_pixel", "align_corners", "asymmetric",
          "tf_crop_and_resize"}},
        {"post_transform", {"NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"}},
        {"Resize.mode", {"nearest", "linear", "cubic"}},
        {"Pad.mode", {"constant", "reflect", "edge", "wrap"}},
        {"DepthToSpace.mode", {"DCR", "CRD"}},
        {"BitShift.direction", {"LEFT", "RIGHT"}}};
    for (const std::string& key : {node.opType + '.' + attribute, attribute}) {
        if (const auto found = words.find(key); found != words.end())
            return found->second;
    }
    return namesAType(attribute) ? elementTypeNames() : QStringList();
}

/// Nothing for a value that one line cannot hold.
std::optional<QString> editableText(const Attribute& attribute) {
    constexpr size_t maxItems = 1000;
    const auto itemText = []<class Item>(const Item& item) {
        if constexpr (std::is_same_v<Item, float>)
            return exactTextAt(Array::ofFloats({1}, {item}), 0);
        else
            return toQString(item);
    };
    if (!attribute.reference.empty())
        return u'@' + toQString(attribute.reference);
    if (const auto* number = std::get_if<int64_t>(&attribute.value); number && namesAType(attribute.name))
        return toQString(typeName(static_cast<DataType>(*number)));
    if (const auto* tensor = std::get_if<TensorPtr>(&attribute.value))
        return (*tensor)->count() == 1 && (*tensor)->isInMemory() && (*tensor)->toArray().size() == 1
                   ? std::optional(exactTextAt((*tensor)->toArray(), 0))
                   : std::nullopt;
    return std::visit(
        [&]<class Value>(const Value& value) -> std::optional<QString> {
            if constexpr (std::is_same_v<Value, std::vector<float>> || std::is_same_v<Value, std::vector<int64_t>> ||
                          std::is_same_v<Value, std::vector<std::string>>) {
                QStringList items;
                for (size_t i = 0; i < std::min(value.size(), maxItems); ++i)
                    items << itemText(value[i]);
                return value.size() <= maxItems ? std::optional(items.join(", ")) : std::nullopt;
            } else if constexpr (std::is_arithmetic_v<Value> || std::is_same_v<Value, std::string>) {
                return itemText(value);
            } else {
                return std::is_same_v<Value, std::monostate> ? std::optional(QString()) : std::nullopt;
            }
        },
        attribute.value);
}

QJsonValue parseAttribute(const std::string& name, AttributeKind kind, const TensorPtr& tensor, const QString& text) {
    const auto as = [&](OptionSpec::Kind option, const QString& part) {
        return parseOption({toQString(name), option}, part);
    };
    if (text.trimmed().isEmpty())
        return {};
    if (text.startsWith(u'@'))
        return QJsonObject{{"reference", text.sliced(1)}};
    QJsonArray numbers;
    switch (kind) {
    case AttributeKind::Int:
        return namesAType(name) && dataTypeNamed(text.trimmed().toStdString()) ? text.trimmed()
                                                                               : as(OptionSpec::Kind::Integer, text);
    case AttributeKind::Float:
        return as(OptionSpec::Kind::Number, text);
    case AttributeKind::Ints:
        return as(OptionSpec::Kind::Integers, text);
    case AttributeKind::Strings:
        return as(OptionSpec::Kind::Names, text);
    case AttributeKind::Floats:
    case AttributeKind::Tensor:
        for (const QString& item : listItems(text))
            numbers << as(OptionSpec::Kind::Number, item);
        if (kind == AttributeKind::Floats)
            return numbers;
        return QJsonObject{
            {"type", toQString(typeName(tensor ? tensor->type : DataType::Float32))},
            {"values", tensor && tensor->dims.empty() && numbers.size() == 1 ? numbers.first() : QJsonValue(numbers)}};
    default:
        return text;
    }
}

} // namespace

Property PropertyBuilder::attributeRow(const Node& node, const Attribute* attribute,
                                       const OperatorSchema::AttributeSpec* spec, const StepMaker& steps) const {
    const std::string name = attribute ? attribute->name : spec->name;
    const AttributeKind kind = spec ? spec->kind : attribute->kind;
    const std::optional<QString> text = attribute ? editableText(*attribute) : QString();
    Property row{.name = toSingleLine(name), .help = spec ? toQString(spec->doc).simplified().left(500) : QString()};
    if (attribute) {
        row.value = text && kind != AttributeKind::Tensor ? toSingleLine(text->toStdString()) : attribute->text(24);
        for (const GraphPtr& inner : attribute->graphs())
            row.actions.push_back(
                {Tr::tr("Open the subgraph"), PropertyAction::Kind::OpenGraph, {}, {}, {.graph = inner->id}});
        if (constantTensor(node))
            row.actions.push_back({Tr::tr("View the values…"),
                                   PropertyAction::Kind::ViewTensor,
                                   {},
                                   {},
                                   refToValue(graph_, node.output(0))});
        row.actions.push_back(makeAction(Tr::tr("Unset"), PropertyAction::Kind::Apply, steps, pass_names::setAttribute,
                                         {{"name", toQString(name)}}));
    } else {
        row.state = spec->isRequired ? Property::State::Missing : Property::State::Unset;
        row.value = spec->isRequired
                        ? Tr::tr("required")
                        : (spec->fallback.isEmpty() ? Tr::tr("not set")
                                                    : formatMessage(Tr::tr("%1 (default)"), spec->fallback));
        if (kind == AttributeKind::Graph)
            row.actions.push_back(makeAction(Tr::tr("Add an empty subgraph"), PropertyAction::Kind::Apply, steps,
                                             pass_names::setAttribute,
                                             {{"name", toQString(name)}, {"value", QJsonObject()}}));
    }
    if (text && kind != AttributeKind::Graph && kind <= AttributeKind::Strings) {
        const TensorPtr tensor = node.attributeOr<TensorPtr>(name, nullptr);
        row.edit = {*text,
                    [=](const QString& typed) {
                        return steps(pass_names::setAttribute,
                                     {{"name", toQString(name)}, {"value", parseAttribute(name, kind, tensor, typed)}});
                    },
                    suggestionsFor(node, name)};
    }
    return row;
}

PropertyBuilder::Properties PropertyBuilder::attributeRows(const Node& node, const OperatorSchema* schema) const {
    Properties rows;
    for (const Attribute& attribute : node.attributes)
        rows.push_back(
            attributeRow(node, &attribute, schema ? schema->attribute(attribute.name) : nullptr, stepsOn(node)));
    // A Constant's attributes exclude each other.
    for (size_t i = 0; schema && i < schema->attributes.size() && !constantTensor(node); ++i) {
        if (!node.attribute(schema->attributes[i].name))
            rows.push_back(attributeRow(node, nullptr, &schema->attributes[i], stepsOn(node)));
    }
    if (!schema) {
        rows.push_back({.name = Tr::tr("new attribute"),
                        .actions = {makeAction(Tr::tr("Add an attribute…"), PropertyAction::Kind::OpenDialog,
                                               stepsOn(node), pass_names::setAttribute, {})},
                        .state = Property::State::Unset});
    }
    return rows;
}

PropertyBuilder::Properties PropertyBuilder::sharedAttributeRows(const std::vector<const Node*>& nodes) const {
    const Opsets& opsets = opsetsAt(model_, graph_.id);
    const OperatorSchema* schema = nodes.empty() ? nullptr : analysis_.schemas.find(opsets, *nodes.front());
    const StepMaker steps = [inGraph = stepsInGraph(), keys = keysOf(index_, nodes)](const QString& pass,
                                                                                     QJsonObject options) {
        options["node"] = oneOrAll(keys);
        return inGraph(pass, options);
    };
    Properties rows;
    for (size_t i = 0; schema && i < schema->attributes.size(); ++i) {
        const OperatorSchema::AttributeSpec& spec = schema->attributes[i];
        const auto takesIt = [&](const Node* node) {
            const OperatorSchema* its = analysis_.schemas.find(opsets, *node);
            return its && its->attribute(spec.name) && its->attribute(spec.name)->kind == spec.kind;
        };
        if (spec.kind == AttributeKind::Graph || spec.kind == AttributeKind::Tensor ||
            !std::ranges::all_of(nodes, takesIt))
            continue;
        const auto textIn = [&](const Node* node) {
            return node->attribute(spec.name) ? editableText(*node->attribute(spec.name)) : QString();
        };
        const Node& shown = **std::ranges::max_element(
            nodes, {}, [&](const Node* node) { return node->attribute(spec.name) != nullptr; });
        Property& row = rows.emplace_back(attributeRow(shown, shown.attribute(spec.name), &spec, steps));
        if (std::ranges::count(nodes, textIn(&shown), textIn) < std::ssize(nodes)) {
            row.value = Tr::tr("several values");
            row.state = Property::State::Unset;
            if (row.edit)
                row.edit->text.clear();
        }
    }
    return rows;
}

DataType PropertyBuilder::typeForSlot(const Node& node, size_t slot) const {
    const Type present = node.input(slot).empty() ? Type() : typeOf(node.input(slot));
    const OperatorSchema* schema = analysis_.schemas.find(opsetsAt(model_, graph_.id), node);
    const OperatorSchema::Port* port = schema ? schema->input(slot) : nullptr;
    std::vector<DataType> candidates;
    for (size_t other = 0; port && !port->typeVariable.empty() && other < node.inputs.size(); ++other) {
        if (other != slot && schema->input(other) && schema->input(other)->typeVariable == port->typeVariable)
            candidates.push_back(typeOf(node.input(other)).element);
    }
    candidates.push_back(present.element);
    if (const DataType first = typeOf(node.input(0)).element; isFloat(first))
        candidates.push_back(first);
    candidates.insert(candidates.end(), {DataType::Float32, DataType::Int64, DataType::Int32, DataType::Bool,
                                         DataType::UInt8, DataType::Int8, DataType::String});
    const auto fitting = std::ranges::find_if(candidates, [&](DataType type) {
        return type != DataType::Undefined && (!port || port->allows(Type::tensor(type, std::nullopt)));
    });
    return fitting == candidates.end() ? DataType::Float32 : *fitting;
}

Property PropertyBuilder::inputRow(const Node& node, size_t slot, const QString& port, bool isRequired) const {
    const std::string& value = node.input(slot);
    const StepMaker steps = stepsOn(node);
    const auto place = static_cast<int>(slot);
    Property row = value.empty() ? Property{.name = port,
                                            .value = Tr::tr("not connected"),
                                            .state = isRequired ? Property::State::Missing : Property::State::Unset}
                                 : valueRow(port, value);
    const QString type = toQString(typeName(typeForSlot(node, slot)));
    for (const auto& [text, pass] : {std::pair(Tr::tr("New input…"), pass_names::addInput),
                                     std::pair(Tr::tr("New weight…"), pass_names::addWeight)}) {
        row.actions.push_back(
            {text,
             PropertyAction::Kind::OpenDialog,
             [=, passName = pass, model = diagram_.model] {
                 return steps(passName,
                              {{"name", unusedName(*model, QString(port).remove(u' ').remove(u'#').toStdString())},
                               {"type", type},
                               {"shape", QJsonArray{1}},
                               {"slot", place}});
             },
             {"slot"}});
    }
    row.actions.push_back(makeAction(Tr::tr("Connect to…"), PropertyAction::Kind::OpenDialog, steps,
                                     pass_names::connect, {{"slot", place}, {"value", toQString(value)}}, {"slot"}));
    if (!value.empty()) {
        row.actions.push_back(makeAction(
            Tr::tr("Transpose before…"), PropertyAction::Kind::OpenDialog, steps, pass_names::insertTranspose,
            {{"side", "before"}, {"slot", place}, {"perm", usualPermutation(typeOf(value))}}, {"side", "slot"}));
        row.actions.push_back(makeAction(Tr::tr("Disconnect"), PropertyAction::Kind::Apply, steps, pass_names::connect,
                                         {{"slot", place}}));
    }
    return row;
}

Property PropertyBuilder::outputRow(const Node& node, size_t slot, const OperatorSchema* schema) const {
    const std::string& value = node.outputs[slot];
    const QString port =
        schema ? toQString(schema->outputs[std::min(slot, schema->outputs.size() - 1)].name) : u'#' + toQString(slot);
    if (value.empty())
        return {.name = port, .value = Tr::tr("omitted"), .state = Property::State::Unset};
    Property row = valueRow(port, value);
    if (!graph_.findOutput(value))
        row.actions.push_back(makeAction(Tr::tr("Make it an output"), PropertyAction::Kind::Apply, stepsInGraph(),
                                         pass_names::addOutput, {{"value", toQString(value)}}));
    row.actions.push_back(makeAction(Tr::tr("Rename…"), PropertyAction::Kind::OpenDialog, stepsInGraph(),
                                     pass_names::rename, {{"from", toQString(value)}, {"to", toQString(value)}},
                                     {"from"}));
    row.actions.push_back(makeAction(
        Tr::tr("Transpose after…"), PropertyAction::Kind::OpenDialog, stepsOn(node), pass_names::insertTranspose,
        {{"slot", static_cast<int>(slot)}, {"perm", usualPermutation(typeOf(value))}}, {"side", "slot"}));
    return row;
}

Description PropertyBuilder::ofNode(const Node& node) const {
    const Opsets& opsets = opsetsAt(model_, graph_.id);
    const OperatorSchema* schema = analysis_.schemas.find(opsets, node);
    const StepMaker steps = stepsOn(node);
    Description description{toSingleLine(node.opType), toSingleLine(node.name)};
    Properties& properties = description.properties;

    const std::vector<InputPort> ports = inputPortsOf(node, schema);
    addGroup(properties, Tr::tr("Inputs"), ports.size(),
             [&](size_t i) { return inputRow(node, i, ports[i].name, ports[i].isRequired); });
    const bool takesMoreOutputs = !schema || node.outputs.size() < schema->outputs.size() ||
                                  schema->outputs.back().arity == OperatorSchema::Port::Arity::Variadic;
    addGroup(properties, Tr::tr("Outputs"), node.outputs.size(), [&](size_t i) {
        Property row = outputRow(node, i, schema);
        if (i + 1 == node.outputs.size() && takesMoreOutputs)
            row.actions.push_back(makeAction(Tr::tr("Add another output"), PropertyAction::Kind::Apply, steps,
                                             pass_names::setNode, {{"outputs", static_cast<int>(i) + 2}}));
        if (i + 1 == node.outputs.size() && i > 0)
            row.actions.push_back(makeAction(Tr::tr("Remove this output"), PropertyAction::Kind::Apply, steps,
                                             pass_names::setNode, {{"outputs", static_cast<int>(i)}}));
        return row;
    });
    const Properties attributes = attributeRows(node, schema);
    addGroup(properties, Tr::tr("Attributes"), attributes.size(), [&](size_t i) { return attributes[i]; });

    QStringList operators;
    for (const OperatorSchema* other : analysis_.schemas.all(opsets))
        operators << toQString(other->domain.empty() ? other->name : other->domain + '.' + other->name);
    const QString operatorName = toQString(node.isStandard() ? node.opType : node.domain + '.' + node.opType);
    const auto changeOperator = [=](const QString& typed) {
        return steps(pass_names::changeOp, {{"op_type", typed.section(u'.', -1).trimmed()},
                                            {"domain", typed.section(u'.', 0, -2).trimmed()}});
    };
    Properties facts{{.name = Tr::tr("Operator"),
                      .value = toSingleLine(operatorName.toStdString()),
                      .edit = InlineEdit{operatorName, changeOperator, operators}},
                     textRow(Tr::tr("Name"), node.name, steps, pass_names::setNode, "name"),
                     textRow(Tr::tr("Description"), node.docString, steps, pass_names::setNode, "doc_string")};
    const auto parameters = static_cast<double>(analysis_.parameters.of(node.id));
    addText(facts, Tr::tr("Parameters"), parameters > 0 ? countText(parameters) : QString());
    if (const Estimate cost = analysis_.cost.of(node.id); cost != Estimate())
        facts.push_back(multiplyAddsRow(cost));
    addGroup(properties, Tr::tr("Node"), facts.size(), [&](size_t i) { return facts[i]; });
    addMetadata(properties, node.metadata, steps, pass_names::setNode);
    return description;
}

} // namespace graft
