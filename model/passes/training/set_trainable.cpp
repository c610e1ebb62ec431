// Overrides Graft's guess of which initializers of the main graph are trainable.

#include "model/annotations/quantized_weights.h"
#include "model/annotations/stored_weights.h"
#include "model/graph/graph_index.h"
#include "model/passes/registry.h"
#include "model/passes/training/weight_choice.h"

namespace graft {
namespace {

TensorNames chosenWeights(const Model& model, const Options& options) {
    const WeightChoice choice(model);
    if (!options.isGiven("tensors") && !options.isGiven("last_blocks"))
        throw Error(Tr::tr("The option '%1' is missing."), "tensors");
    if (options.integer("last_blocks") < 0 || options.integer("last_blocks") > choice.blockCount())
        throw Error(Tr::tr("The model has %n block(s).", nullptr, choice.blockCount()));
    TensorNames chosen = choice.matching(options.names("tensors"));
    if (options.isGiven("last_blocks"))
        chosen.merge(choice.ofLastBlocks(static_cast<int>(options.integer("last_blocks"))));
    return chosen;
}

PassResult setTrainable(const Model& original, const Options& options, PassContext& /*context*/) {
    Model model = withSortedNodes(withConstantWeightsLifted(original));
    const bool trainable = options.flag("trainable");
    const TensorNames chosen = chosenWeights(model, options);
    const std::vector<QuantizedWeight> quantized = findQuantizedWeights(*model.graph);
    if (options.flag("exclusive"))
        model = withOnlyTrainable(model, trainable ? TensorNames() : WeightChoice(model).all());
    Graph graph = *model.graph;
    for (TensorPtr& tensor : graph.initializers) {
        if (!chosen.contains(tensor->name))
            continue;
        const auto isThisOne = [&](const QuantizedWeight& weight) {
            return weight.status.tensor->name == tensor->name;
        };
        if (!isFloat(tensor->type) && std::ranges::none_of(quantized, isThisOne))
            throw Error(Tr::tr("'%1' is of type %2, and only float tensors can be trained."),
                        toSingleLine(tensor->name), typeName(tensor->type));
        tensor = share(withTrainableChoice(*tensor, trainable));
    }
    model.graph = share(std::move(graph));
    const std::vector<std::string> given = options.names("tensors");
    const auto count = static_cast<int>(chosen.size());
    if (chosen == TensorNames(given.begin(), given.end()))
        return {model,
                {},
                formatMessage(trainable ? Tr::tr("Mark %1 as trainable") : Tr::tr("Mark %1 as not trainable"),
                              quotedList(given, 2))};
    return {model,
            {},
            trainable ? Tr::tr("Mark %n tensor(s) as trainable", nullptr, count)
                      : Tr::tr("Mark %n tensor(s) as not trainable", nullptr, count)};
}

} // namespace

Pass setTrainablePass() {
    using Kind = OptionSpec::Kind;
    return {"set-trainable",
            Tr::tr("Set trainable"),
            Tr::tr("Marks initializers as trainable or not, overriding Graft's own choice."),
            Pass::Purpose::Edit,
            {{"tensors", Kind::Names, {}, Tr::tr("Names of initializers or blocks, with wildcards.")},
             {"last_blocks",
              Kind::Integer,
              {},
              Tr::tr("Also the weights of so many blocks at the end, and of all that follows them.")},
             {"trainable", Kind::Flag, true, Tr::tr("Whether they should be trained.")},
             {"exclusive", Kind::Flag, false, Tr::tr("Marks all other weights the other way.")}},
            setTrainable};
}

} // namespace graft
