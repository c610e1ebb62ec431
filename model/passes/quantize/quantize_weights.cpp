// Stores the weights of Conv, ConvTranspose, Gemm, MatMul and Gather as int8, symmetrically, with a scale for each
// output channel or table row. The model still computes in floats. Leaves alone small, overridable and non-finite ones.

#include "model/graph/builder.h"
#include "model/graph/stored_values.h"
#include "model/graph/traversal.h"
#include "model/passes/quantize/channel_levels.h"
#include "model/passes/registry.h"
#include "model/passes/trainable_marks.h"

namespace graft {
namespace {

class WeightQuantizer {
public:
    WeightQuantizer(const Model& model, const Options& options, PassContext& context)
        : model_(model), context_(context), names_(model), minCount_(options.integer("min_elements")) {}

    PassResult run() {
        PassResult result{
            mapGraphs(model_, [this](const GraphPtr& graph, const GraphSite& site) { return quantize(graph, site); })};
        // A scale is no weight.
        result.model = withExactlyTrainable(std::move(result.model), trainableTensors(*model_.graph));
        result.matches = count_;
        result.notes << (count_ == 0
                             ? Tr::tr("No weight was quantized.")
                             : formatMessage(
                                   Tr::tr("Quantized %n weight(s), which saves %1. The largest error is %2, in '%3'.",
                                          nullptr, count_),
                                   byteSizeText(saved_), QString::number(largestError_, 'g', 2), toSingleLine(worst_)));
        for (const auto& [reason, names] : skipped_)
            result.notes << formatMessage(Tr::tr("Skipped %1. %2"), quotedList(names, 2), reason);
        return result;
    }

private:
    GraphPtr quantize(const GraphPtr& original, const GraphSite& site) {
        std::map<std::string, int64_t> axes;
        forEachNode(*original, [&](const Node& node) {
            for (size_t slot = 0; slot < node.inputs.size() && context_.isChosen(node); ++slot) {
                if (const std::optional<int64_t> axis = scaleAxisOf(node, slot))
                    axes.try_emplace(node.input(slot), *axis);
            }
        });
        // An exporter may have left the weight's Transpose to the runtime.
        for (const NodePtr& node : original->nodes) {
            if (const Sizes perm = node->attributeOr<Sizes>("perm", {});
                node->is("Transpose") && axes.contains(node->output(0)) && perm.size() == 2)
                axes.try_emplace(node->input(0), perm[axes[node->output(0)] == 0 ? 0 : 1]);
        }
        Graph graph = *original;
        Builder builder(names_, opsetVersion(*site.opsets), {});
        const auto isReplaced = [&](const Tensor& tensor) {
            const auto axis = axes.find(tensor.name);
            const int64_t rank = std::ssize(tensor.dims);
            return axis != axes.end() && isFloat(tensor.type) && rank >= 2 && std::abs(axis->second) < rank &&
                   replace(tensor, (axis->second + rank) % rank, graph, builder);
        };
        for (const TensorPtr& tensor : std::exchange(graph.initializers, {})) {
            if (!isReplaced(*tensor))
                graph.initializers.push_back(tensor);
        }
        for (const NodePtr& node : std::exchange(graph.nodes, {})) {
            // A function cannot have the initializers that would take the constant's place.
            const TensorPtr constant = site.function ? nullptr : constantTensor(*node);
            Tensor named = constant ? *constant : Tensor();
            named.name = node->firstOutput();
            if (!constant || !isReplaced(named))
                graph.nodes.push_back(node);
        }
        std::vector<NodePtr> decoders = builder.takeNodes();
        graph.nodes.insert(graph.nodes.begin(), decoders.begin(), decoders.end());
        return decoders.empty() ? original : share(std::move(graph));
    }

    bool skip(const Tensor& tensor, const QString& reason) {
        skipped_[reason].push_back(tensor.name);
        return false;
    }

    bool replace(const Tensor& tensor, int64_t axis, Graph& graph, Builder& b) {
        context_.job().task.throwIfCancelled();
        if (tensor.count() < std::max<int64_t>(minCount_, 1))
            return skip(tensor, Tr::tr("It has fewer elements than min_elements."));
        if (graph.findInput(tensor.name) || b.opset() < Builder::oldestOpset)
            return skip(
                tensor,
                Tr::tr("It is listed as an input, or the opset is below 7. Run simplify or convert-opset first."));
        if (context_.environment().onlyCounts) {
            ++count_;
            return false;
        }
        std::optional<ChannelLevels> rounded = quantizeByChannel(readWholeArray(tensor), axis, INT8_MAX);
        if (!rounded)
            return skip(tensor, Tr::tr("It holds NaN or infinity."));
        if (rounded->largestError >= largestError_) {
            largestError_ = rounded->largestError;
            worst_ = tensor.name;
        }
        const bool hasOperator = b.opset() >= 13 && tensor.type == DataType::Float32;
        Sizes scaleSizes(hasOperator ? 1 : tensor.dims.size() - axis, 1);
        scaleSizes[0] = tensor.dims[axis];
        const auto add = [&](const char* suffix, Tensor part) {
            part.name = names_.fresh(tensor.name + suffix);
            if (model_.listsInitializersAsInputs() && graph.id == model_.graph->id)
                graph.inputs.push_back({part.name, part.valueType()});
            return graph.initializers.emplace_back(share(std::move(part)))->name;
        };
        const std::string levels = add("_quantized", withElements(tensor, std::move(rounded->levels)));
        const std::string scale =
            add("_scale", Tensor::fromArray({}, Array::ofNumbers(tensor.type, scaleSizes, rounded->scales)));
        b.setPrefix(tensor.name + '_');
        b.bind(hasOperator ? b.op("DequantizeLinear", {levels, scale}, {Attribute::of("axis", axis)})
                           : b.mul(b.cast(levels, DataType::Int8, tensor.type), scale),
               tensor.name);
        saved_ += packedSize(tensor.type, tensor.count()).value_or(0) - tensor.count();
        ++count_;
        return true;
    }

    const Model& model_;
    PassContext& context_;
    NamePool names_;
    int64_t minCount_;
    int count_ = 0;
    uint64_t saved_ = 0;
    double largestError_ = 0;
    std::string worst_;
    std::map<QString, std::vector<std::string>> skipped_;
};

} // namespace

Pass quantizeWeightsPass() {
    return {"quantize-weights",
            Tr::tr("Quantize weights to int8"),
            Tr::tr("Stores the weights of layers and embeddings in 8 bits, with a scale for each channel."),
            Pass::Purpose::Rewrite,
            {optionalOption("min_elements", OptionSpec::Kind::Integer, Tr::tr("Minimum elements"),
                            Tr::tr("Smaller weights stay as they are."), 64),
             optionalOption("tolerance", OptionSpec::Kind::Number, Tr::tr("Tolerance"),
                            Tr::tr("The relative error to accept."), 0.1),
             limitOption()},
            [](const Model& model, const Options& options, PassContext& context) {
                PassResult result = WeightQuantizer(model, options, context).run();
                result.tolerance = options.number("tolerance");
                return result;
            },
            Pass::Group::Convert};
}

} // namespace graft
