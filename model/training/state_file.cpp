#include "model/training/state_file.h"

#include "model/graph/array_edit.h"
#include "model/graph/stored_values.h"
#include "model/io/load.h"
#include "model/passes/training/fresh_weights.h"

namespace graft {
namespace {

/// Glorot's uniform distribution for matrices and kernels, 1 for the gain of a normalization, and 0 for the rest.
Array freshWeights(const Tensor& tensor, const GraphIndex& index, uint64_t seed) {
    if (tensor.dims.size() >= 2 && tensor.count() > 0) {
        const int64_t area = tensor.count() / tensor.dims[0] / tensor.dims[1];
        const double bound = std::sqrt(6 / static_cast<double>((tensor.dims[0] + tensor.dims[1]) * area));
        return uniformWeights(tensor.name, tensor.type, tensor.dims, bound, seed);
    }
    const bool isGain = std::ranges::any_of(index.find(tensor.name)->readers, [&](int reader) {
        const Node& node = index.node(reader);
        return (node.opType.ends_with("Normalization") && node.input(1) == tensor.name) ||
               (node.is("Mul") && node.input(0) != node.input(1));
    });
    return Array::ofNumbers(tensor.type, tensor.dims, std::vector<double>(tensor.count(), isGain ? 1 : 0));
}

} // namespace

uint64_t byteCountOf(const protocol::StateTensor& state) {
    return packedSize(state.type, elementCount(state.dims).value_or(0)).value_or(0);
}

SavedState initialState(const StepModel& step, const TrainedSet& trained, const TrainSettings& settings,
                        const Task& task) {
    const auto index = sharedIndex(trained.model.graph);
    SavedState saved;
    for (size_t i = 0; i < step.tensors.size(); ++i) {
        task.throwIfCancelled();
        const Tensor& tensor = *step.tensors[i];
        const bool isFresh = settings.reinitializes && i < step.weightCount;
        if (!isFresh && tensor.hasPackedData() && tensor.type == step.state[i].type &&
            tensor.data.size() == byteCountOf(step.state[i])) {
            tensor.data.forEachChunk([&](std::string_view chunk) { saved.file.append(chunk); });
            continue;
        }
        const Array start = isFresh ? freshWeights(tensor, *index, settings.inputs.seed) : readWholeArray(tensor);
        saved.file.append(start.type == step.state[i].type ? start.bytes : converted(start, step.state[i].type).bytes);
    }
    return saved;
}

std::vector<TensorPtr> stateTensorsIn(const SavedState& saved, const StepModel& step) {
    const LoadOptions asInModelFiles;
    uint64_t total = 0;
    for (const protocol::StateTensor& state : step.state)
        total += byteCountOf(state);
    std::vector<TensorPtr> tensors;
    uint64_t offset = 0;
    for (const protocol::StateTensor& state : step.state) {
        const Blob bytes = saved.file.bytesAt(offset, byteCountOf(state));
        const bool staysInFile =
            total > asInModelFiles.eagerFileBytes && bytes.size() >= asInModelFiles.lazyTensorBytes;
        tensors.push_back(
            share(withPackedElements({state.name, state.type, state.dims}, staysInFile ? bytes : Blob(bytes.read()))));
        offset += bytes.size();
    }
    return tensors;
}

std::vector<TensorPtr> modelTensorsIn(const SavedState& saved, const StepModel& step, const TrainedSet& trained) {
    std::vector<TensorPtr> tensors = stateTensorsIn(saved, step);
    for (size_t i = 0; i < tensors.size(); ++i) {
        const Tensor& own = *step.tensors[i];
        const auto quantized = std::ranges::find(
            trained.quantized, own.name, [](const QuantizedWeight& weight) { return weight.status.tensor->name; });
        if (quantized != trained.quantized.end())
            tensors[i] = share(Tensor::fromArray(own.name, quantized->levelsOf(tensors[i]->toArray())));
        else if (own.type != tensors[i]->type)
            tensors[i] = share(
                Tensor::fromArray(own.name, Array::ofNumbers(own.type, own.dims, tensors[i]->toArray().numbers())));
    }
    for (const TrainedSet::TiedCopy& tie : trained.tiedCopies) {
        const Array table = (*std::ranges::find(tensors, tie.table, &Tensor::name))->toArray();
        tensors.push_back(share(Tensor::fromArray(tie.copy, tie.isTransposed ? transposed(table, {1, 0}) : table)));
    }
    return tensors;
}

} // namespace graft
