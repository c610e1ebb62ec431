// Folds each adapter into its layer's matrix: W becomes W + scale · A B. A quantized matrix becomes a float one, since
// rounding it again would lose most of what the adapter has learned.

#include "model/annotations/layers.h"
#include "model/base/pass_names.h"
#include "model/graph/array_edit.h"
#include "model/graph/names.h"
#include "model/graph/prune.h"
#include "model/graph/stored_values.h"
#include "model/passes/apply.h"
#include "model/passes/registry.h"
#include "model/passes/trainable_marks.h"
#include "model/passes/training/adapter.h"

#include <QJsonArray>

namespace graft {
namespace {

/// The elements of a float initializer, or of its transpose. Nothing for any other value.
std::optional<Array> matrixAt(const GraphIndex& index, const std::string& value) {
    const Node* producer = index.producerOf(value);
    const bool isTransposed =
        producer && producer->is("Transpose") && producer->attributeOr<Sizes>("perm", {1, 0}) == Sizes{1, 0};
    const bool isCopy = producer && producer->is("Identity");
    const Tensor* tensor = index.find(isTransposed || isCopy ? producer->input(0) : value)->initializer;
    if (!tensor || !isFloat(tensor->type) || tensor->dims.size() != 2)
        return std::nullopt;
    return isTransposed ? transposed(readWholeArray(*tensor), {1, 0}) : readWholeArray(*tensor);
}

/// matrix + scale · left × right.
Array withProductAdded(const Array& matrix, const Array& left, const Array& right, double scale) {
    std::vector<double> sum = matrix.numbers();
    const std::vector<double> a = left.numbers();
    const std::vector<double> b = right.numbers();
    const int64_t rank = left.dims[1];
    const int64_t columns = right.dims[1];
    for (int64_t row = 0; row < left.dims[0]; ++row) {
        for (int64_t inner = 0; inner < rank; ++inner) {
            const double factor = scale * a[row * rank + inner];
            for (int64_t column = 0; column < columns; ++column)
                sum[row * columns + column] += factor * b[inner * columns + column];
        }
    }
    return Array::ofNumbers(matrix.type, matrix.dims, sum);
}

std::optional<Array> mergedMatrixOf(const GraphIndex& index, const Adapter& adapter) {
    const std::optional<Array> matrix = matrixAt(index, adapter.layer->input(1));
    const std::optional<Array> down = matrixAt(index, adapter.down);
    const std::optional<Array> up = matrixAt(index, adapter.up);
    const double scale = adapter.scale / adapter.layer->attributeOr<float>("alpha", 1);
    if (!matrix || !down || !up || !std::isfinite(scale))
        return std::nullopt;
    return adapter.layer->attributeOr<int64_t>("transB", 0) == 0
               ? withProductAdded(*matrix, *down, *up, scale)
               : withProductAdded(*matrix, transposed(*up, {1, 0}), transposed(*down, {1, 0}), scale);
}

PassResult withAdaptedLayersInFloat(const Model& model, PassContext& context) {
    const GraphIndex index(*model.graph);
    QJsonArray quantized;
    for (const Adapter& adapter : findAdapters(index, context.infer())) {
        if (isFloat(initializerBehind(index, adapter.layer->input(1))->type))
            continue;
        const Node* dequantize = index.producerOf(adapter.layer->input(1));
        quantized << toQString((dequantize ? dequantize : adapter.layer)->firstOutput());
    }
    if (quantized.isEmpty())
        return {model};
    return {
        *applyStep(model, {pass_names::dequantize, {{limitOption().name, quantized}}}, Verification::Off, context.job())
             .model,
        {Tr::tr("%n quantized weight(s) became floats, since rounding them again would lose the adapters.", nullptr,
                static_cast<int>(quantized.size()))}};
}

/// Returns the number of adapters that it has merged. One that lies around another is found in the next round.
int mergeAdapters(Model& model, PassContext& outer, SkippedNodes& skipped) {
    const Model before = model;
    PassContext context = outer.on(before);
    const GraphIndex index(*before.graph);
    NamePool names(before);
    Graph graph = *before.graph;
    const auto edit = [&](const Node& node, const std::function<void(Node&)>& change) {
        NodePtr& place = *std::ranges::find(graph.nodes, node.id, &Node::id);
        Node changed = *place;
        change(changed);
        place = share(std::move(changed));
    };
    int count = 0;
    for (const Adapter& adapter : findAdapters(index, context.infer())) {
        context.job().task.throwIfCancelled();
        std::optional<Array> merged = mergedMatrixOf(index, adapter);
        if (!merged) {
            skipped.add(*adapter.layer, Tr::tr("Its matrices are not plain initializers."));
            continue;
        }
        const GraphIndex::Value& old = *index.find(adapter.layer->input(1));
        if (old.initializer && old.readers.size() == 1 && !old.isOutput) {
            *std::ranges::find(graph.initializers, old.name, &Tensor::name) =
                share(withElements(*old.initializer, std::move(*merged)));
        } else {
            Tensor own = withElements(*initializerBehind(index, old.name), std::move(*merged));
            own.name = names.fresh(own.name + "_merged");
            edit(*adapter.layer, [&](Node& layer) { layer.inputs[1] = own.name; });
            if (before.listsInitializersAsInputs())
                graph.inputs.push_back({own.name, own.valueType()});
            graph.initializers.push_back(share(std::move(own)));
        }
        std::erase_if(graph.nodes, [&](const NodePtr& node) { return node->id == adapter.sum->id; });
        std::erase_if(graph.valueInfo, [&](const auto& declared) { return declared->name == adapter.base; });
        edit(*index.producerOf(adapter.base), [&](Node& node) { node.outputs[0] = adapter.sum->output(0); });
        ++count;
    }
    if (count > 0) {
        model.graph = share(std::move(graph));
        model = withoutNewlyUnused(before, model);
    }
    return count;
}

PassResult mergeLora(const Model& model, const Options& /*options*/, PassContext& context) {
    PassResult result = withAdaptedLayersInFloat(model, context);
    SkippedNodes skipped;
    for (int merged = 1; merged > 0; result.matches += merged) {
        skipped = {};
        merged = mergeAdapters(result.model, context, skipped);
    }
    if (result.matches == 0)
        return {model, skipped.notes().isEmpty() ? QStringList(Tr::tr("The model has no adapters.")) : skipped.notes()};
    result.notes.prepend(Tr::tr("Merged %n adapter(s).", nullptr, result.matches));
    result.notes += skipped.notes();
    result.model = withTrainableAsBefore(model, std::move(result.model));
    return result;
}

} // namespace

Pass mergeLoraPass() {
    return {"merge-lora",
            Tr::tr("Merge adapters"),
            Tr::tr("Folds low-rank adapters (LoRA) into the weights of their layers."),
            Pass::Purpose::Rewrite,
            {},
            mergeLora,
            Pass::Group::Training};
}

} // namespace graft
