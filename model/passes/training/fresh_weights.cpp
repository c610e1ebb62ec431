#include "model/passes/training/fresh_weights.h"

#include "model/annotations/trainable.h"
#include "model/base/random.h"

#include <algorithm>

namespace graft {

Array uniformWeights(const std::string& name, DataType type, const Sizes& dims, double bound, uint64_t seed) {
    std::vector<double> numbers(elementCount(dims).value_or(0));
    Random random(seed, name);
    std::ranges::generate(numbers, [&] { return bound * (2 * random.uniform() - 1); });
    return Array::ofNumbers(type, dims, numbers);
}

void addTrainableWeight(Graph& graph, const Model& model, const std::string& name, Array elements) {
    graph.initializers.push_back(share(withTrainableChoice(Tensor::fromArray(name, std::move(elements)), true)));
    if (model.listsInitializersAsInputs())
        graph.inputs.push_back({name, graph.initializers.back()->valueType()});
}

} // namespace graft
