// Keeps the part of the main graph between some values. What branches read comes along, and so does an original input
// that the part turns out to need.

#include "model/graph/prune.h"
#include "model/passes/graph_editor.h"
#include "model/passes/registry.h"
#include "model/runtime/run.h"

namespace graft {
namespace {

ValueInfo boundaryOf(GraphEditor& editor, const std::string& name) {
    editor.requireVisible(name);
    const Graph& before = editor.index().graph();
    if (const ValueInfo* declared = before.findInput(name) ? before.findInput(name) : before.findOutput(name))
        return *declared;
    const Type type = editor.typeOf(name);
    const bool isKnown = type.kind != Type::Kind::Unknown && (!type.isTensor() || type.hasRank());
    return {name, isKnown ? type : editor.context().typeByRunning(name)};
}

PassResult extract(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, model.graph->id, context);
    Graph& graph = editor.graph;
    const std::vector<std::string> inputs = options.names("inputs");
    graph.inputs.clear();
    graph.outputs.clear();
    for (const std::string& name : inputs) {
        if (graph.findInput(name))
            continue;
        graph.inputs.push_back(boundaryOf(editor, name));
        if (graph.findProducer(name))
            editor.detach(name);
        std::erase_if(graph.initializers, [&](const TensorPtr& tensor) { return tensor->name == name; });
    }
    for (const std::string& name : options.isGiven("outputs") ? options.names("outputs") : outputNames(*model.graph)) {
        if (!graph.findOutput(name))
            graph.outputs.push_back(boundaryOf(editor, name));
    }
    if (graph.outputs.empty())
        throw Error(Tr::tr("The part needs at least one output."));
    std::erase_if(graph.valueInfo, [&](const auto& declared) {
        return graph.findInput(declared->name) || graph.findOutput(declared->name);
    });
    editor.model().training.clear();

    PassResult result = editor.finish({}, GraphEditor::Declarations::Stay);
    result.model = removeUnused(result.model).model;
    Graph part = *result.model.graph;
    const GraphIndex index(*result.model.graph);
    for (const ValueInfo& input : model.graph->inputs) {
        if (!index.find(input.name) || part.findInput(input.name))
            continue;
        part.inputs.push_back(input);
        if (options.isGiven("inputs") && !part.findInitializer(input.name))
            result.notes << formatMessage(Tr::tr("The part also needs the input '%1'."), toSingleLine(input.name));
    }
    result.model.graph = share(std::move(part));
    return result;
}

} // namespace

Pass extractPass() {
    using Kind = OptionSpec::Kind;
    return {"extract",
            Tr::tr("Extract a part"),
            Tr::tr("Keeps the part of the model between some values."),
            Pass::Purpose::Edit,
            {optionalOption("inputs", Kind::Names, Tr::tr("Inputs"),
                            Tr::tr("The values where the part starts; by default, the model's inputs."))
                 .naming(OptionSpec::Target::Value),
             optionalOption("outputs", Kind::Names, Tr::tr("Outputs"),
                            Tr::tr("The values where the part ends; by default, the model's outputs."))
                 .naming(OptionSpec::Target::Value)},
            extract};
}

} // namespace graft
