#include "widgets/panels/properties.h"

#include "model/graph/census.h"
#include "model/graph/error.h"

#include <QLocale>

namespace graft {
namespace {

/// A Concat may have thousands of inputs, and a mask thousands of readers.
constexpr size_t mostListedProperties = 200;

QString countText(int64_t count) {
    return QLocale().toString(static_cast<qlonglong>(count));
}

void addText(std::vector<Property>& properties, const QString& name, const QString& value) {
    if (!value.isEmpty())
        properties.push_back({name, value});
}

void addGroup(std::vector<Property>& properties, const QString& name, size_t count,
              const std::function<Property(size_t)>& childAt) {
    if (count == 0)
        return;
    Property group{name};
    for (size_t i = 0; i < std::min(count, mostListedProperties); ++i)
        group.children.push_back(childAt(i));
    if (count > mostListedProperties)
        group.children.push_back({fillIn(Tr::tr("and %1 more"), count - mostListedProperties)});
    properties.push_back(std::move(group));
}

void addMetadata(std::vector<Property>& properties, const Metadata& metadata) {
    addGroup(properties, Tr::tr("Metadata"), metadata.size(),
             [&](size_t i) { return Property{oneLine(metadata[i].key), oneLine(metadata[i].value, 400)}; });
}

QString leadingValues(const Tensor& tensor) {
    constexpr size_t shown = 24;
    try {
        return tensor.toArray(shown + 1).leadingText(shown);
    } catch (const Error& error) {
        return error.message();
    }
}

class Describer {
public:
    Describer(const Diagram& diagram, const TypeTable& types)
        : diagram_(diagram), index_(diagram.index), graph_(index_.graph()), types_(types) {}

    Description ofModel(const Census& census) const {
        const Model& model = *diagram_.model;
        Description description{Tr::tr("Model"), oneLine(model.graph->name)};
        std::vector<Property>& properties = description.properties;
        addText(properties, Tr::tr("Producer"), oneLine(model.producerName + ' ' + model.producerVersion).trimmed());
        addText(properties, Tr::tr("IR version"), toText(model.irVersion));
        const bool isCounted = !census.operators.empty();
        addText(properties, Tr::tr("Parameters"), isCounted ? countText(census.parameters) : "…");
        addText(properties, Tr::tr("Weights"), isCounted ? byteSizeText(census.weightBytes) : "…");
        addText(properties, Tr::tr("Description"), oneLine(model.docString, 400));
        addGroup(properties, Tr::tr("Opsets"), model.opsets.size(), [&](size_t i) {
            return Property{oneLine(domainName(model.opsets[i].domain)), toText(model.opsets[i].version)};
        });
        const std::vector<OperatorCount>& operators = census.operators;
        addGroup(properties, Tr::tr("Operators"), operators.size(),
                 [&](size_t i) { return Property{oneLine(operators[i].name), countText(operators[i].count)}; });
        addMetadata(properties, model.metadata);
        return description;
    }

    Description ofNode(const Node& node) const {
        Description description{oneLine(node.opType), oneLine(node.name)};
        std::vector<Property>& properties = description.properties;
        addText(properties, Tr::tr("Domain"), oneLine(node.domain));
        addText(properties, Tr::tr("Description"), oneLine(node.docString, 400));
        addGroup(properties, Tr::tr("Attributes"), node.attributes.size(),
                 [&](size_t i) { return Property{oneLine(node.attributes[i].name), node.attributes[i].text(24)}; });
        addGroup(properties, Tr::tr("Inputs"), node.inputs.size(), [&](size_t i) { return valueRow(node.inputs[i]); });
        addGroup(properties, Tr::tr("Outputs"), node.outputs.size(),
                 [&](size_t i) { return valueRow(node.outputs[i]); });
        addMetadata(properties, node.metadata);
        return description;
    }

    Description ofValue(const ItemRef& item, const GraphIndex::Value& value) const {
        const QStringList kinds{{}, Tr::tr("Input"), Tr::tr("Output"), Tr::tr("Initializer"), Tr::tr("Value")};
        Description description{kinds[static_cast<int>(item.kind)], oneLine(item.name)};
        std::vector<Property>& properties = description.properties;
        const Type type = typeOf(item.name);
        addText(properties, Tr::tr("Type"), typeNameText(type));
        addText(properties, Tr::tr("Shape"), type.hasRank() ? shapeText(type.dims()) : QString());
        if (const ValueInfo* declared = graph_.findOutput(item.name);
            declared && typeText(declared->type) != typeText(type))
            addText(properties, Tr::tr("Declared as"), typeText(declared->type));
        if (const Tensor* tensor = value.initializer) {
            addText(properties, Tr::tr("Elements"), countText(tensor->count()));
            addText(properties, Tr::tr("Trainable"),
                    diagram_.trainable.contains(item.name) ? Tr::tr("yes") : Tr::tr("no"));
            if (const std::string* file = findEntry(tensor->externalEntries, "location"); file && tensor->isExternal)
                addText(properties, Tr::tr("Data file"), oneLine(*file));
            addText(properties, Tr::tr("Values"), leadingValues(*tensor));
        }
        addGroup(properties, Tr::tr("Made by"), value.producer == GraphIndex::none ? 0 : 1,
                 [&](size_t) { return nodeRow(value.producer); });
        addGroup(properties, Tr::tr("Used by"), value.readers.size(),
                 [&](size_t i) { return nodeRow(value.readers[i]); });
        return description;
    }

    Description ofSeveral(const ItemSet& items) const {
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
        addGroup(description.properties, Tr::tr("Values"), values.size(),
                 [&](size_t i) { return valueRow(values[i]); });
        addGroup(description.properties, Tr::tr("Nodes"), nodes.size(), [&](size_t i) { return nodeRow(nodes[i]); });
        return description;
    }

private:
    /// The declared type stands in until inference has answered.
    Type typeOf(const std::string& name) const {
        const GraphIndex::Value* value = index_.find(name);
        if (value && value->initializer)
            return value->initializer->valueType();
        const Type& inferred = types_.typeOf(graph_.id, name);
        const ValueInfo* declared =
            value && value->input != GraphIndex::none ? &graph_.inputs[value->input] : graph_.findOutput(name);
        return inferred.kind == Type::Kind::Unknown && declared ? declared->type : inferred;
    }

    Property valueRow(const std::string& name) const {
        if (name.empty())
            return {Tr::tr("left out")};
        return {oneLine(name), typeText(typeOf(name)), refToValue(graph_, name)};
    }

    Property nodeRow(int position) const {
        const Node& node = index_.node(position);
        return {oneLine(node.opType), oneLine(node.label()), ItemRef::ofNode(graph_.id, node.id)};
    }

    const Diagram& diagram_;
    const GraphIndex& index_;
    const Graph& graph_;
    const TypeTable& types_;
};

} // namespace

Description describe(const Diagram& diagram, const Analysis& analysis, const ItemSet& selection) {
    const Describer describer(diagram, analysis.types);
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
    return describer.ofModel(analysis.census);
}

} // namespace graft
