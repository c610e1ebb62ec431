#pragma once

#include "widgets/panels/properties.h"

namespace graft {

/// Puts the inspector's rows together. Each of its `of…` methods has a file of its own.
class PropertyBuilder {
public:
    PropertyBuilder(const Diagram& diagram, const Analysis& analysis);

    Description ofModel() const;
    Description ofNode(const Node& node) const;
    Description ofValue(const ItemRef& item, const GraphIndex::Value& value) const;
    Description ofSeveral(const ItemSet& items) const;

private:
    using Properties = std::vector<Property>;
    /// Gives a step of the pass with these options, and with the graph, or the graph and the node.
    using StepMaker = std::function<Step(const QString& pass, const QJsonObject& options)>;

    StepMaker stepsInGraph() const;
    StepMaker stepsOn(const Node& node) const;
    /// The inferred type, or the declared one until inference has finished.
    Type typeOf(const std::string& name) const;
    Property valueRow(const QString& port, const std::string& name) const;
    Property nodeRow(int position) const;
    Property multiplyAddsRow(const Estimate& cost) const;
    Property inputRow(const Node& node, size_t slot, const QString& port, bool isRequired) const;
    Property outputRow(const Node& node, size_t slot, const OperatorSchema* schema) const;
    Property attributeRow(const Node& node, const Attribute* attribute, const OperatorSchema::AttributeSpec* spec,
                          const StepMaker& steps) const;
    /// Those that all the nodes have, or may have.
    Properties sharedAttributeRows(const std::vector<const Node*>& nodes) const;
    /// What a new input or weight in that slot should be.
    DataType typeForSlot(const Node& node, size_t slot) const;
    Properties attributeRows(const Node& node, const OperatorSchema* schema) const;
    void addStoredRows(Properties& properties, const ItemRef& item, const Tensor& tensor) const;

    static void addText(Properties& properties, const QString& name, const QString& value);
    static void addGroup(Properties& properties, const QString& name, size_t count,
                         const std::function<Property(size_t)>& childAt);
    /// A row whose text is the option of a pass.
    static Property textRow(const QString& name, const std::string& text, const StepMaker& steps, const QString& pass,
                            const QString& option);
    static void addMetadata(Properties& properties, const Metadata& metadata, const StepMaker& steps,
                            const QString& pass);
    static PropertyAction makeAction(const QString& text, PropertyAction::Kind kind, const StepMaker& steps,
                                     const QString& pass, const QJsonObject& options, const QStringList& fixed = {});

    const Diagram& diagram_;
    const Model& model_;
    const GraphIndex& index_;
    const Graph& graph_;
    const Analysis& analysis_;
};

} // namespace graft
