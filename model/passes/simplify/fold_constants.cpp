// Computes nodes whose inputs are all constants, in the runtime; what only moves elements is done here. Leaves alone
// random operators, quantization, what would make the model larger than allowed, and what would change how a weight
// is trained.

#include "model/graph/array_edit.h"
#include "model/graph/builder.h"
#include "model/graph/stored_values.h"
#include "model/graph/traversal.h"
#include "model/ops/operators.h"
#include "model/passes/simplify/weight_rules.h"

namespace graft {
namespace {

const Type& inferredType(const Sweep& sweep, const std::string& value) {
    // What follows from constants is the same in every call of a function.
    return sweep.state().facts.typeOf(sweep.graphId(), value);
}

std::optional<uint64_t> bytesOfOutputs(const Sweep& sweep, const Node& node) {
    uint64_t bytes = 0;
    for (const std::string& output : node.outputs) {
        const Type& type = inferredType(sweep, output);
        const std::optional<Sizes> sizes = fixedSizes(type);
        if (const Array* result = sweep.state().constants.resultOf(sweep.graphId(), output))
            bytes += result->bytes.size() + result->strings.size();
        else if (sizes)
            bytes += std::min<uint64_t>(packedSize(type.element == DataType::String ? DataType::Int64 : type.element,
                                                   elementCount(*sizes).value_or(-1))
                                            .value_or(INT64_MAX),
                                        INT64_MAX / 64);
        else if (!output.empty())
            return std::nullopt;
    }
    return bytes;
}

bool isWithinLimit(Sweep& sweep, const Node& node, uint64_t bytes) {
    uint64_t allowed = sweep.state().maxGrowth;
    for (const std::string& input : std::set(node.inputs.begin(), node.inputs.end())) {
        const Type type = sweep.storedOf(input) ? sweep.typeOf(input) : inferredType(sweep, input);
        if (const std::optional<Sizes> sizes = fixedSizes(type);
            sizes && sweep.usesOf(input) == std::ranges::count(node.inputs, input))
            allowed += packedSize(type.element, elementCount(*sizes).value_or(0)).value_or(0);
    }
    if (bytes > allowed)
        sweep.leaveAlone(formatMessage(Tr::tr("Its folded result would take %1, which is more than max_growth allows."),
                                       byteSizeText(bytes)));
    return bytes <= allowed;
}

std::optional<Tensor> moved(const Sweep& sweep, const Node& node, const TensorPtr& input) {
    const std::optional<Sizes> sizes = fixedSizes(inferredType(sweep, node.output(0)));
    if (!input || !sizes || elementCount(*sizes) != input->count() || bitWidth(input->type) < 8)
        return std::nullopt;
    if (node.is("Reshape") || node.is("Unsqueeze") || node.is("Squeeze") || node.is("Flatten") || node.is("Identity")) {
        Tensor tensor = *input;
        tensor.dims = *sizes;
        return tensor;
    }
    const Sizes axes = axisRange(0, std::ssize(input->dims));
    const Sizes perm = node.attributeOr<Sizes>("perm", {axes.rbegin(), axes.rend()});
    if (node.is("Transpose") && std::ranges::is_permutation(perm, axes))
        return withElements(*input, transposed(readWholeArray(*input), perm));
    return std::nullopt;
}

bool storeResults(Sweep& sweep, const Node& node) {
    std::vector<Tensor> tensors;
    for (const std::string& output : node.outputs) {
        const Array* result = sweep.state().constants.resultOf(sweep.graphId(), output);
        if (!result && !output.empty())
            return false;
        tensors.push_back(Tensor::fromArray({}, result ? *result : Array()));
    }
    for (const std::string& output : node.outputs)
        sweep.state().constants.forget(sweep.graphId(), output);
    sweep.store(std::move(tensors));
    return true;
}

/// An opset without DequantizeLinear spells it as a Cast and a Mul.
bool concernsQuantization(const Sweep& sweep, const Node& node) {
    const Type from = sweep.typeOf(node.input(0));
    const bool widensLevels = (node.is("Cast") || node.is("CastLike")) && from.element != DataType::Bool &&
                              bitWidth(from.element) > 0 && bitWidth(from.element) <= 8 && !from.dims().empty() &&
                              isFloat(inferredType(sweep, node.output(0)).element);
    return widensLevels || node.is("DequantizeLinear") || node.is("QuantizeLinear");
}

void foldConstantNode(Sweep& sweep, const Node& node) {
    ConstantBatch& batch = sweep.state().constants;
    if (node.inputs.empty() || sweep.state().facts.isEmpty() || hasSubgraphs(node) || isRandom(node) ||
        batch.isAwaited(sweep.graphId(), node.output(0)))
        return;
    std::vector<TensorPtr> inputs;
    for (const std::string& input : node.inputs) {
        if (!inputs.emplace_back(sweep.storedOf(input)) && !input.empty() && !batch.isAwaited(sweep.graphId(), input))
            return;
    }
    if (concernsQuantization(sweep, node)) {
        sweep.leaveAlone(Tr::tr("Folding it would undo the quantization."));
        return;
    }
    const bool readsWeight =
        std::ranges::any_of(node.inputs, [&](const std::string& input) { return sweep.isTrainable(input); });
    if (readsWeight && !canFoldTrainable(sweep, node)) {
        sweep.leaveAlone(Tr::tr("That would change which weights are trained."));
        return;
    }
    if (batch.hasFailed(sweep.graphId(), node.output(0))) {
        sweep.leaveAlone(Tr::tr("ONNX Runtime cannot compute it as a tensor."));
        return;
    }
    // Only these give a size that no inference can tell, and none that is out of proportion.
    const std::optional<uint64_t> bytes = bytesOfOutputs(sweep, node);
    if (bytes ? !isWithinLimit(sweep, node, *bytes) : !node.is("NonZero") && !node.is("Unique") && !node.is("Compress"))
        return;
    if (readsWeight)
        sweep.state().trainable.insert(node.outputs.begin(), node.outputs.end());
    if (storeResults(sweep, node))
        return;
    if (std::optional<Tensor> tensor =
            sweep.state().context.environment().onlyCounts ? std::nullopt : moved(sweep, node, inputs[0]))
        sweep.store({std::move(*tensor)});
    else
        batch.request(sweep.graphId(), sweep.opsets(), node, inputs);
}

} // namespace

Rule foldConstantsRule() {
    return {"fold-constants",
            Tr::tr("Fold constants"),
            Tr::tr("Precomputes values that depend only on constants, unless that makes the model much larger."),
            Pass::Group::Fold,
            {},
            foldConstantNode};
}

} // namespace graft
