// Overrides Graft's guess of which initializers of the main graph are trainable.

#include "model/annotations/quantized_weights.h"
#include "model/annotations/stored_weights.h"
#include "model/annotations/trainable.h"
#include "model/passes/registry.h"

#include <algorithm>

namespace graft {
namespace {

PassResult setTrainable(const Model& original, const Options& options, PassContext& /*context*/) {
    const Model model = withConstantWeightsLifted(original);
    const bool trainable = options.flag("trainable");
    const std::vector<std::string> chosen = options.names("tensors");
    const std::vector<QuantizedWeight> quantized = findQuantizedWeights(*model.graph);
    Graph graph = *model.graph;
    std::vector<std::string> known;
    known.reserve(graph.initializers.size());
    for (const TensorPtr& tensor : graph.initializers)
        known.push_back(tensor->name);
    for (const std::string& name : chosen) {
        const auto found = std::ranges::find(graph.initializers, name, &Tensor::name);
        if (found == graph.initializers.end())
            throw Error(Tr::tr("The model has no initializer named '%1'. %2"), toSingleLine(name),
                        nameHint(name, known));
        if (!isFloat((*found)->type) && std::ranges::none_of(quantized, [&](const QuantizedWeight& weight) {
                return weight.status.tensor->name == name;
            }))
            throw Error(Tr::tr("'%1' is of type %2, and only float tensors can be trained."), toSingleLine(name),
                        typeName((*found)->type));
        *found = share(withTrainableChoice(**found, trainable));
    }
    PassResult result{model};
    result.model.graph = share(std::move(graph));
    result.title = formatMessage(trainable ? Tr::tr("Mark %1 as trainable") : Tr::tr("Mark %1 as not trainable"),
                                 quotedList(chosen, 2));
    return result;
}

} // namespace

Pass setTrainablePass() {
    return {"set-trainable",
            Tr::tr("Set trainable"),
            Tr::tr("Marks initializers as trainable or not, overriding Graft's own choice."),
            Pass::Purpose::Edit,
            {{.name = "tensors",
              .kind = OptionSpec::Kind::Names,
              .help = Tr::tr("The initializers' names."),
              .isRequired = true},
             {"trainable", OptionSpec::Kind::Flag, true, Tr::tr("Whether they should be trained.")}},
            setTrainable};
}

} // namespace graft
