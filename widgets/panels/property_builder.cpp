#include "widgets/panels/property_builder.h"

#include "model/base/pass_names.h"
#include "model/document/steps.h"
#include "model/graph/address.h"
#include "model/runtime/assumed_sizes.h"
#include "model/runtime/workload.h"
#include "widgets/common/labels.h"
#include "widgets/common/option_text.h"

#include <QJsonArray>
#include <QLocale>

namespace graft {
namespace {

/// A Concat may have thousands of inputs, and a mask thousands of readers.
constexpr size_t maxListedProperties = 200;

/// "key = value".
std::pair<QString, QString> splitAssignment(const QString& text) {
    if (!text.contains(u'='))
        throw Error(Tr::tr("Write a name, '=' and a value."));
    return {text.section(u'=', 0, 0).trimmed(), text.section(u'=', 1).trimmed()};
}

} // namespace

PropertyBuilder::PropertyBuilder(const Diagram& diagram, const Analysis& analysis)
    : diagram_(diagram), model_(*diagram.model), index_(diagram.index), graph_(index_.graph()), analysis_(analysis) {}

PropertyBuilder::StepMaker PropertyBuilder::stepsInGraph() const {
    return [model = diagram_.model, graph = graph_.id](const QString& pass, const QJsonObject& options) {
        return stepIn(*model, graph, pass, options);
    };
}

PropertyBuilder::StepMaker PropertyBuilder::stepsOn(const Node& node) const {
    return [model = diagram_.model, item = ItemRef::ofNode(graph_.id, node.id)](
               const QString& pass, const QJsonObject& options) { return stepOn(*model, item, pass, options); };
}

void PropertyBuilder::addText(Properties& properties, const QString& name, const QString& value) {
    if (!value.isEmpty())
        properties.push_back({name, value});
}

void PropertyBuilder::addGroup(Properties& properties, const QString& name, size_t count,
                               const std::function<Property(size_t)>& childAt) {
    if (count == 0)
        return;
    Property group{name};
    for (size_t i = 0; i < std::min(count, maxListedProperties); ++i)
        group.children.push_back(childAt(i));
    if (count > maxListedProperties)
        group.children.push_back({formatMessage(Tr::tr("and %1 more"), count - maxListedProperties)});
    properties.push_back(std::move(group));
}

Property PropertyBuilder::textRow(const QString& name, const std::string& text, const StepMaker& steps,
                                  const QString& pass, const QString& option) {
    return {.name = name,
            .value = text.empty() ? Tr::tr("none") : toSingleLine(text, 400),
            .edit = InlineEdit{toQString(text), [=](const QString& typed) { return steps(pass, {{option, typed}}); }},
            .state = text.empty() ? Property::State::Unset : Property::State::Set};
}

void PropertyBuilder::addMetadata(Properties& properties, const Metadata& metadata, const StepMaker& steps,
                                  const QString& pass) {
    const auto entry = [](const QString& key, const QJsonValue& value) {
        return QJsonObject{{"metadata", QJsonObject{{key, value}}}};
    };
    addGroup(properties, Tr::tr("Metadata"), metadata.size() + 1, [&](size_t i) -> Property {
        if (i == metadata.size()) {
            return {.name = Tr::tr("new entry"),
                    .value = Tr::tr("key = value"),
                    .edit = InlineEdit{{},
                                       [=](const QString& typed) {
                                           return steps(pass, entry(splitAssignment(typed).first,
                                                                    splitAssignment(typed).second));
                                       }},
                    .state = Property::State::Unset};
        }
        const QString key = toQString(metadata[i].key);
        return {.name = toSingleLine(metadata[i].key),
                .value = toSingleLine(metadata[i].value, 400),
                .edit = InlineEdit{toQString(metadata[i].value),
                                   [=](const QString& typed) { return steps(pass, entry(key, typed)); }},
                .actions = {makeAction(Tr::tr("Remove"), PropertyAction::Kind::Apply, steps, pass, entry(key, {}))}};
    });
}

PropertyAction PropertyBuilder::makeAction(const QString& text, PropertyAction::Kind kind, const StepMaker& steps,
                                           const QString& pass, const QJsonObject& options, const QStringList& fixed) {
    return {text, kind, [=] { return steps(pass, options); }, fixed};
}

Type PropertyBuilder::typeOf(const std::string& name) const {
    const GraphIndex::Value* value = index_.find(name);
    if (value && value->initializer)
        return value->initializer->valueType();
    const Type& inferred = analysis_.types.typeOf(graph_.id, name);
    const bool isInput = value && value->input != GraphIndex::none;
    const ValueInfo* declared = isInput ? &graph_.inputs[value->input] : graph_.findOutput(name);
    return declared && (inferred.kind == Type::Kind::Unknown || (isInput && declared->type.hasRank())) ? declared->type
                                                                                                       : inferred;
}

Property PropertyBuilder::valueRow(const QString& port, const std::string& name) const {
    const Type type = typeOf(name);
    return {.name = (port + "  " + (type.hasRank() ? shapeText(type.dims()) : QString())).trimmed(),
            .value = toSingleLine(name),
            .link = refToValue(graph_, name),
            .help = typeText(type)};
}

Property PropertyBuilder::nodeRow(int position) const {
    const Node& node = index_.node(position);
    return {toSingleLine(node.opType), toSingleLine(node.label()), ItemRef::ofNode(graph_.id, node.id)};
}

Property PropertyBuilder::multiplyAddsRow(const Estimate& cost) const {
    const QString sizes = sizesText(*model_.graph, assumeSizes(*model_.graph, {}, analysis_.types));
    return {.name = Tr::tr("Multiply-adds"),
            .value = estimateText(cost, cost.isComplete ? countText(cost.value)
                                                        : compactCount(static_cast<int64_t>(cost.value))),
            .help =
                sizes.isEmpty() ? QString() : formatMessage(Tr::tr("At %1. Set other sizes in the Summary."), sizes)};
}

Description PropertyBuilder::ofModel() const {
    const ModelStats& stats = analysis_.stats;
    const StepMaker steps = stepsInGraph();
    const bool isCounted = !stats.operators.empty() || model_.graph->nodes.empty();
    const OptionSpec version{.name = Tr::tr("Version"), .kind = OptionSpec::Kind::Integer};
    Description description{Tr::tr("Model"), toSingleLine(graph_.name)};
    Properties& properties = description.properties;
    addText(properties, Tr::tr("Parameters"),
            isCounted ? countText(static_cast<double>(analysis_.parameters.total)) : "…");
    addText(properties, Tr::tr("Weights"), isCounted ? byteSizeText(stats.weightBytes) : "…");
    if (isCounted) {
        Property& cost = properties.emplace_back(multiplyAddsRow(analysis_.cost.total));
        cost.help = (omissionsText(analysis_.cost) + u' ' + cost.help).trimmed();
    }
    properties.push_back(textRow(Tr::tr("Graph name"), graph_.name, steps, pass_names::setInfo, "graph_name"));
    properties.push_back(textRow(Tr::tr("Description"), model_.docString, steps, pass_names::setInfo, "doc_string"));
    properties.push_back(textRow(Tr::tr("Producer"), model_.producerName, steps, pass_names::setInfo, "producer_name"));
    properties.push_back(
        textRow(Tr::tr("Producer version"), model_.producerVersion, steps, pass_names::setInfo, "producer_version"));
    properties.push_back({.name = Tr::tr("IR version"),
                          .value = toQString(model_.irVersion),
                          .edit = InlineEdit{toQString(model_.irVersion), [=](const QString& typed) {
                                                 return steps(pass_names::setInfo,
                                                              {{"ir_version", parseOption(version, typed)}});
                                             }}});

    const Opsets& opsets = opsetsAt(model_, graph_.id);
    const auto import = [=](const QString& domain, const QString& typed) {
        return steps(pass_names::setInfo, {{"opsets", QJsonObject{{domain, parseOption(version, typed)}}}});
    };
    addGroup(properties, Tr::tr("Opsets"), opsets.size() + 1, [&](size_t i) -> Property {
        if (i == opsets.size()) {
            return {
                .name = Tr::tr("new import"),
                .value = Tr::tr("domain = version"),
                .edit =
                    InlineEdit{{}, [=](const QString& typed) { return std::apply(import, splitAssignment(typed)); }},
                .state = Property::State::Unset};
        }
        const QString domain = toQString(opsets[i].domain);
        return {.name = toSingleLine(domainName(opsets[i].domain)),
                .value = toQString(opsets[i].version),
                .edit = InlineEdit{toQString(opsets[i].version),
                                   [=](const QString& typed) { return import(domain, typed); }},
                .actions = {{Tr::tr("Remove"), PropertyAction::Kind::Apply, [=] { return import(domain, {}); }}}};
    });
    addMetadata(properties, model_.metadata, steps, pass_names::setInfo);
    addGroup(properties, Tr::tr("Operators"), stats.operators.size(), [&](size_t i) {
        // The domains are listed above, and would leave no room for the name.
        return Property{toSingleLine(stats.operators[i].name).section(u'.', -1),
                        countText(static_cast<double>(stats.operators[i].count))};
    });
    return description;
}

Description PropertyBuilder::ofSeveral(const ItemSet& items) const {
    Description description{Tr::tr("%n item(s) selected", nullptr, static_cast<int>(items.size()))};
    std::vector<int> nodes;
    std::vector<std::string> values;
    for (int position = 0; position < index_.nodeCount(); ++position) {
        if (items.contains(ItemRef::ofNode(graph_.id, index_.node(position).id)))
            nodes.push_back(position);
    }
    for (const ItemRef& item : items) {
        if (item.kind != ItemRef::Kind::Node)
            values.push_back(item.name);
    }
    std::vector<const Node*> selected;
    std::ranges::transform(nodes, std::back_inserter(selected),
                           [this](int position) { return &index_.node(position); });
    const Properties attributes = sharedAttributeRows(selected);
    addGroup(description.properties, Tr::tr("Attributes"), attributes.size(), [&](size_t i) { return attributes[i]; });
    addGroup(description.properties, Tr::tr("Values"), values.size(),
             [&](size_t i) { return valueRow({}, values[i]); });
    addGroup(description.properties, Tr::tr("Nodes"), nodes.size(), [&](size_t i) { return nodeRow(nodes[i]); });
    return description;
}

Description describe(const Diagram& diagram, const Analysis& analysis, const ItemSet& selection) {
    const PropertyBuilder describer(diagram, analysis);
    if (selection.size() > 1)
        return describer.ofSeveral(selection);
    const Graph& graph = diagram.index.graph();
    if (!selection.empty() && selection.begin()->graph == graph.id) {
        const ItemRef& item = *selection.begin();
        if (const NodePtr node = item.kind == ItemRef::Kind::Node ? graph.findNode(item.node) : nullptr)
            return describer.ofNode(*node);
        if (const GraphIndex::Value* value = item.kind == ItemRef::Kind::Node ? nullptr : diagram.index.find(item.name))
            return describer.ofValue(item, *value);
    }
    return describer.ofModel();
}

} // namespace graft
