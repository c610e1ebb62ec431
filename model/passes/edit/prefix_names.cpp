// Puts a prefix before the name of every value of the main graph and its subgraphs, and updates the loss record.

#include "model/annotations/loss_record.h"
#include "model/graph/traversal.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

PassResult prefixNames(const Model& model, const Options& options, PassContext& /*context*/) {
    const std::string prefix = options.text("prefix");
    if (prefix.empty())
        return {model};
    const NameMap prefixed = [&](const std::string& name) { return std::optional(prefix + name); };
    std::vector<Loss> losses = readLossRecord(model).losses;
    for (Loss& loss : losses)
        loss.mapNames(prefixed);
    Model result = model;
    result.graph = mapValueNames(model.graph, prefixed);
    result.training = mapValueNames(model.training, prefixed);
    return {losses.empty() ? result : withLossRecord(result, losses),
            {},
            formatMessage(Tr::tr("Prefix names with %1"), toSingleLine(prefix, 40))};
}

} // namespace

Pass prefixNamesPass() {
    return {
        "prefix-names",
        Tr::tr("Prefix names"),
        Tr::tr("Puts a prefix before the name of every value."),
        Pass::Purpose::Edit,
        {requiredOption("prefix", OptionSpec::Kind::Text, Tr::tr("Prefix"), Tr::tr("Inputs and outputs get it too."))},
        prefixNames};
}

} // namespace graft
