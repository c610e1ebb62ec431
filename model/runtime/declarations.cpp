#include "model/runtime/declarations.h"

#include "model/graph/traversal.h"
#include "model/io/onnx_codec.h"

namespace graft {
namespace {

class DeclarationRefresher {
public:
    DeclarationRefresher(const Model& model, Refresh refresh, const Job& job)
        : refresh_(refresh), types_(inferAfresh(model, job)) {
        for (const ValueInfo& input : model.graph->inputs) {
            for (const Dim& dim : input.type.dims())
                inputDims_.insert(dim.name);
        }
        inputDims_.erase(std::string());
    }

    GraphPtr operator()(const GraphPtr& original, const GraphSite& site) const {
        // A function's body serves callers of all shapes.
        if (site.function)
            return original;
        Graph graph = *original;
        bool changed = false;
        const auto update = [&](ValueInfo& info) {
            const Type before = std::exchange(info.type, merged(info.type, types_.typeOf(graph.id, info.name)));
            changed = changed || before != info.type;
            return before != info.type;
        };
        std::ranges::for_each(graph.outputs, update);
        if (!site.isMain())
            std::ranges::for_each(graph.inputs, update);
        for (auto& declared : graph.valueInfo) {
            if (ValueInfo copy = *declared; update(copy))
                declared = share(std::move(copy));
        }
        return changed ? share(std::move(graph)) : original;
    }

private:
    bool givesWay(const Dim& declared, const Dim& inferred) const {
        if (inferred.isUnknown())
            return refresh_ == Refresh::All && declared.isNumber();
        return refresh_ != Refresh::Conflicts || declared.isNumber() || inputDims_.contains(declared.name);
    }

    Type merged(Type declared, const Type& inferred) const {
        if (inferred.kind == Type::Kind::Unknown)
            return declared;
        if (declared.kind != inferred.kind || declared.inner.size() != inferred.inner.size())
            return inferred;
        for (size_t i = 0; i < declared.inner.size(); ++i)
            declared.inner[i] = merged(declared.inner[i], inferred.inner[i]);
        if (inferred.element != DataType::Undefined)
            declared.element = inferred.element;
        if (!inferred.shape)
            return declared;
        if (!declared.shape || declared.shape->size() != inferred.shape->size())
            declared.shape = inferred.shape;
        for (size_t axis = 0; axis < declared.shape->size(); ++axis) {
            Dim& dim = (*declared.shape)[axis];
            if (const Dim& found = (*inferred.shape)[axis]; givesWay(dim, found))
                dim = {found.size, found.name, dim.denotation};
        }
        return declared;
    }

    Refresh refresh_;
    TypeTable types_;
    std::set<std::string> inputDims_;
};

} // namespace

TypeTable inferAfresh(const Model& model, const Job& job) {
    return inferTypes(mapGraphs(model,
                                [](const GraphPtr& original, const GraphSite&) {
                                    Graph graph = *original;
                                    graph.valueInfo.clear();
                                    for (ValueInfo& output : graph.outputs)
                                        output = {output.name};
                                    return share(std::move(graph));
                                }),
                      job);
}

Model withRefreshedDeclarations(const Model& model, Refresh refresh, const Job& job) {
    const DeclarationRefresher refresher(model, refresh, job);
    return mapGraphs(model, std::cref(refresher));
}

QString modelText(const Model& model, const Job& job) {
    constexpr int64_t maxPrinted = 64;
    const Model light = mapTensors(model, [](const TensorPtr& tensor) {
        const bool isPrinted = tensor->count() <= maxPrinted && tensor->missingReason.isEmpty();
        return share(isPrinted ? Tensor::fromArray(tensor->name, tensor->toArray())
                               : Tensor{tensor->name, tensor->type, tensor->dims});
    });
    return toQString(job.helpers.runtime.call(protocol::PrintRequest{encodeModel(light).flattened()}, job.task));
}

} // namespace graft
