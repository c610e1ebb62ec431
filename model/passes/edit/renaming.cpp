// Renames values, with their uses in branches and in the loss record. A branch's own value that has the new name is
// moved out of the way, so that it captures nothing. Functions have names of their own.

#include "model/annotations/loss_record.h"
#include "model/graph/address.h"
#include "model/graph/traversal.h"
#include "model/passes/graph_editor.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

bool definesValue(const Graph& graph, std::string_view name) {
    bool found = false;
    forEachDefinition(graph, [&](std::string_view other) { found = found || other == name; });
    return found;
}

/// The named graph or the nearest around it that defines the value; failing that, all subgraphs that do.
std::vector<GraphId> homesOf(const Model& model, GraphId named, const std::string& value) {
    for (const Graph* scope : scopesOf(model, named)) {
        if (definesValue(*scope, value))
            return {scope->id};
    }
    std::vector<GraphId> homes;
    forEachGraph(model, [&](const GraphSite& site) {
        if (named == model.graph->id && !site.function && definesValue(*site.graph, value))
            homes.push_back(site.graph->id);
    });
    return homes.empty() ? std::vector{named} : homes;
}

PassResult renameIn(const Model& model, GraphId home, const std::string& from, const std::string& to,
                    PassContext& context) {
    GraphEditor editor(model, home, context);
    // A name that is only read may be renamed too: that is how a loose wire is mended.
    const bool isLoose = !editor.isVisible(from) && editor.index().find(from);
    if (!isLoose)
        editor.requireVisible(from);
    if (from == to)
        return {model};
    if (to.empty() || (editor.isVisible(to) && !isLoose))
        editor.requireFreeName(to);
    if (subgraphsDefine(editor.graph, to)) {
        const std::string moved = editor.freshName(to);
        for (NodePtr& node : editor.graph.nodes)
            node = mapSubgraphs(node, [&](const GraphPtr& inner, const Attribute&) {
                return mapValueNames(inner, renaming(to, moved));
            });
        editor.notes << formatMessage(Tr::tr("A subgraph had a value of its own named '%1'; that one is now '%2'."),
                                      toSingleLine(to), toSingleLine(moved));
    }
    editor.rename(from, to);
    if (editor.isMain())
        editor.model().training = mapValueNames(model.training, renaming(from, to));
    const bool joinsWires = isLoose || editor.index().find(to);
    return editor.finish(formatMessage(Tr::tr("Rename %1 to %2"), toSingleLine(from, 40), toSingleLine(to, 40)),
                         joinsWires ? GraphEditor::Declarations::Follow : GraphEditor::Declarations::Stay);
}

PassResult renameEverywhere(const Model& model, const Options& options, PassContext& context) {
    PassResult result{model};
    for (const GraphId home :
         homesOf(model, graphAt(model, options.value("graph").toVariant().toStringList()), options.text("from"))) {
        PassResult next = renameIn(result.model, home, options.text("from"), options.text("to"), context);
        next.notes = result.notes + next.notes;
        result = std::move(next);
    }
    return result;
}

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

std::vector<Pass> renamingPasses() {
    using Kind = OptionSpec::Kind;
    return {{"rename",
             Tr::tr("Rename"),
             Tr::tr("Renames a value wherever it is seen."),
             Pass::Purpose::Edit,
             {graphOption(), requiredOption("from", Kind::Value, Tr::tr("Value"), Tr::tr("Its present name.")),
              requiredOption("to", Kind::Text, Tr::tr("New name"), Tr::tr("No other value may have it."))},
             renameEverywhere},
            {"prefix-names",
             Tr::tr("Prefix names"),
             Tr::tr("Puts a prefix before the name of every value."),
             Pass::Purpose::Edit,
             {requiredOption("prefix", Kind::Text, Tr::tr("Prefix"), Tr::tr("Inputs and outputs get it too."))},
             prefixNames}};
}

} // namespace graft
