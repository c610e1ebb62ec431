// Renames a value, with its uses in subgraphs and in the loss record. If a subgraph has a value of its own with the new
// name, that one is renamed too, so that it does not hide the outer one. Functions have names of their own.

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
    // A name that nodes read but nothing defines may be renamed too, which connects those nodes to another value.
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
    for (const GraphId home : homesOf(model, namedGraph(model, options), options.text("from"))) {
        PassResult next = renameIn(result.model, home, options.text("from"), options.text("to"), context);
        next.notes = result.notes + next.notes;
        result = std::move(next);
    }
    return result;
}

} // namespace

Pass renamePass() {
    using Kind = OptionSpec::Kind;
    return {"rename",
            Tr::tr("Rename"),
            Tr::tr("Renames a value everywhere."),
            Pass::Purpose::Edit,
            {graphOption(), requiredOption("from", Kind::Value, Tr::tr("Value"), Tr::tr("Its current name.")),
             requiredOption("to", Kind::Text, Tr::tr("New name"), Tr::tr("No other value may have it."))
                 .naming(OptionSpec::Target::NewName)},
            renameEverywhere};
}

} // namespace graft
