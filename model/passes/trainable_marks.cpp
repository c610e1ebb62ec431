#include "model/passes/trainable_marks.h"

#include <unordered_set>

namespace graft {

Model withExactlyTrainable(Model model, const TensorNames& trainable) {
    const TensorNames present = trainableTensors(*model.graph);
    const auto hasTurned = [&](const TensorPtr& tensor) {
        return isFloat(tensor->type) && present.contains(tensor->name) != trainable.contains(tensor->name);
    };
    if (std::ranges::none_of(model.graph->initializers, hasTurned))
        return model;
    Graph graph = *model.graph;
    for (TensorPtr& tensor : graph.initializers) {
        if (hasTurned(tensor))
            tensor = share(withTrainableChoice(*tensor, trainable.contains(tensor->name)));
    }
    model.graph = share(std::move(graph));
    return model;
}

Model withTrainableAsBefore(const Model& before, Model after) {
    if (before.graph == after.graph || before.graph->initializers.empty())
        return after;
    std::unordered_set<std::string_view> old;
    for (const TensorPtr& tensor : before.graph->initializers)
        old.insert(tensor->name);
    TensorNames trainable = trainableTensors(*after.graph);
    std::erase_if(trainable, [&](const std::string& name) { return old.contains(name); });
    trainable.merge(trainableTensors(*before.graph));
    return withExactlyTrainable(std::move(after), trainable);
}

bool hasFrozenMark(const Tensor& tensor) {
    static const KeyValue mark = withTrainableChoice({}, false).metadata.front();
    const std::string* choice = findEntry(tensor.metadata, mark.key);
    return choice && *choice == mark.value;
}

} // namespace graft
