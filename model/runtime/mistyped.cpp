#include "model/runtime/mistyped.h"

#include "model/graph/graph_index.h"
#include "model/graph/traversal.h"

namespace graft {
namespace {

/// Undefined if the input takes the tensor as it is, or if nothing tells what it should be.
DataType typeWantedAt(const OperatorSchema& schema, const Node& node, size_t slot, const GraphIndex& index,
                      const TypeTable& types) {
    const OperatorSchema::Port* port = schema.input(slot);
    if (!port)
        return DataType::Undefined;
    const Type own = index.find(node.inputs[slot])->initializer->valueType();
    for (size_t other = 0; other < node.inputs.size() && !port->typeVariable.empty(); ++other) {
        // Computed data has the last word and, among weights, the first one has.
        const GraphIndex::Value* value = index.find(node.inputs[other]);
        if (!value || !schema.input(other) || schema.input(other)->typeVariable != port->typeVariable ||
            (value->isStored() && other >= slot))
            continue;
        if (const Type& type = types.typeOf(index.graph().id, node.inputs[other]);
            type.element != DataType::Undefined && port->allows(type))
            return type.element == own.element ? DataType::Undefined : type.element;
    }
    for (const DataType usual : {own.element, DataType::Int64, DataType::Float32, DataType::Bool, DataType::Int32}) {
        const bool losesFractions = usual == DataType::Int64 && port->allows(Type::tensor(DataType::Float32, {}));
        if (port->allows(Type::tensor(usual, {})) && (usual == own.element || !losesFractions))
            return usual == own.element ? DataType::Undefined : usual;
    }
    return DataType::Undefined;
}

} // namespace

std::vector<MistypedInitializer> findMistypedInitializers(const Model& model, const TypeTable& types,
                                                          const SchemaTable& schemas) {
    std::vector<MistypedInitializer> found;
    forEachGraph(model, [&](const GraphSite& site) {
        const auto index = site.isMain() ? sharedIndex(model.graph) : std::make_shared<const GraphIndex>(*site.graph);
        for (const TensorPtr& tensor : site.graph->initializers) {
            // Inference goes by the declaration where that differs.
            DataType wanted = types.typeOf(site.graph->id, tensor->name).element;
            for (const int reader : index->find(tensor->name)->readers) {
                const Node& node = index->node(reader);
                const OperatorSchema* schema = wanted == tensor->type ? schemas.find(*site.opsets, node) : nullptr;
                const auto slot =
                    static_cast<size_t>(std::ranges::find(node.inputs, tensor->name) - node.inputs.begin());
                if (const DataType type = schema && slot < node.inputs.size()
                                              ? typeWantedAt(*schema, node, slot, *index, types)
                                              : DataType::Undefined;
                    type != DataType::Undefined)
                    wanted = type;
            }
            if (wanted != DataType::Undefined && wanted != tensor->type)
                found.push_back({site.graph->id, tensor->name, wanted});
        }
    });
    return found;
}

} // namespace graft
