// Takes a layer out of a stack: what followed it reads what it has read. Its cache goes too, and the later caches move
// up.

#include "model/base/pass_names.h"
#include "model/graph/prune.h"
#include "model/passes/graph_editor.h"
#include "model/passes/registry.h"
#include "model/runtime/kv_cache.h"

#include <QRegularExpression>

namespace graft {
namespace {

bool mayHaveSameShape(const Type& a, const Type& b) {
    const auto agree = [](const Dim& x, const Dim& y) {
        return x.isNumber() == y.isNumber() && x.number() == y.number();
    };
    const bool lastAgrees =
        !a.dims().empty() && a.dims().size() == b.dims().size() && agree(a.dims().back(), b.dims().back());
    return a.element == b.element &&
           (!a.hasRank() || !b.hasRank() ||
            (lastAgrees && std::ranges::equal(a.dims(), b.dims(), [&](const Dim& x, const Dim& y) {
                 return !x.isNumber() || !y.isNumber() || agree(x, y);
             })));
}

/// The values that carry the model's state into some nodes and out of them, in the order in which they are computed.
class LayerBoundary {
public:
    LayerBoundary(const GraphEditor& editor, const std::set<NodeId>& layer, const KvCache& cache) {
        const GraphIndex& index = editor.index();
        const auto isInside = [&](int position) { return position >= 0 && layer.contains(index.node(position).id); };
        // Masks, positions and sizes follow from the inputs too, but from no float input and through no weight.
        std::set<std::string_view> state;
        for (const ValueInfo& input : index.graph().requiredInputs()) {
            if (isFloat(input.type.element) && !cache.values.contains(input.name) &&
                input.name.find("mask") == std::string::npos)
                state.insert(index.find(input.name)->name);
        }
        for (const int position : executionOrder(index).nodes) {
            const Node& node = index.node(position);
            const bool readsState = std::ranges::any_of(index.readsOf(position), [&](const GraphIndex::Read& read) {
                return state.contains(index.value(read.value).name);
            });
            const Tensor* table = node.opType.starts_with("Gather") && index.find(node.input(0))
                                      ? index.find(node.input(0))->initializer
                                      : nullptr;
            const bool startsState = (table && table->dims.size() == 2) || node.opType == "EmbedLayerNormalization" ||
                                     node.opType == "GatherBlockQuantized";
            for (const std::string& output : node.outputs) {
                if ((readsState || startsState) && !output.empty() && !node.is("Shape") && !node.is("Size"))
                    state.insert(output);
            }
        }
        std::vector<const GraphIndex::Value*> ordered;
        std::ranges::transform(index.values(), std::back_inserter(ordered),
                               [](const GraphIndex::Value& value) { return &value; });
        std::ranges::stable_sort(ordered, {}, &GraphIndex::Value::producer);
        for (const GraphIndex::Value* value : ordered) {
            const std::string name(value->name);
            const bool isRead = std::ranges::any_of(
                value->readers, [&](int reader) { return isInside(reader) && !index.node(reader).is("Shape"); });
            const bool leaves = value->isOutput || std::ranges::any_of(value->readers, [&](int reader) {
                                    return !isInside(reader) && !index.node(reader).is("Shape");
                                });
            if (cache.values.contains(name) && (isInside(value->producer) || (value->producer < 0 && isRead)))
                caches.push_back(name);
            else if (state.contains(name) && isInside(value->producer) && leaves)
                leaving.push_back(name);
            else if (state.contains(name) && !isInside(value->producer) && isRead)
                entering.push_back(name);
        }
        std::erase_if(entering, [&](const std::string& name) {
            return std::ranges::none_of(leaving, [&](const std::string& result) {
                return mayHaveSameShape(editor.typeOf(name), editor.typeOf(result));
            });
        });
        // A decoder also reads the encoder's result, which the later layers read as well.
        if (entering.size() > leaving.size())
            std::erase_if(entering, [&](const std::string& name) {
                return std::ranges::any_of(index.find(name)->readers, [&](int reader) {
                    return !isInside(reader) && !index.node(reader).is("Shape");
                });
            });
    }

    std::vector<std::string> entering;
    std::vector<std::string> leaving;
    std::vector<std::string> caches;
};

/// "present.3.key" with another number; nothing for a name without one.
std::optional<std::pair<int, std::string>> renumbered(const std::string& name, int change) {
    static const QRegularExpression number(QStringLiteral(R"(\d+)"));
    const QRegularExpressionMatch match = number.match(toQString(name));
    if (!match.hasMatch())
        return std::nullopt;
    const int own = match.captured().toInt();
    return std::pair(own, toStdString(toQString(name).replace(match.capturedStart(), match.capturedLength(),
                                                              toQString(own + change))));
}

/// A generation loop feeds the caches by their numbers, and expects no gap.
Model withCachesRenumbered(Model model, const KvCache& cache, const std::set<int>& removed) {
    model.graph = mapValueNames(model.graph, [&](const std::string& name) -> std::optional<std::string> {
        const auto own = cache.values.contains(name) ? renumbered(name, 0) : std::nullopt;
        if (!own)
            return std::nullopt;
        return renumbered(name, -static_cast<int>(std::distance(removed.begin(), removed.lower_bound(own->first))))
            .value()
            .second;
    });
    return model;
}

PassResult removeLayer(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, model.graph->id, context);
    std::set<NodeId> layer;
    for (const NodePtr& node : editor.nodes(options.names("nodes")))
        layer.insert(node->id);
    const KvCache cache = findKvCache(*model.graph);
    const LayerBoundary boundary(editor, layer, cache);
    if (boundary.leaving.empty() || boundary.entering.size() != boundary.leaving.size())
        throw Error(Tr::tr("A layer can be removed if it gives as many values as it takes, in the same shapes. These "
                           "nodes give %1, and take %2 of such a shape."),
                    boundary.leaving.size(), boundary.entering.size());
    std::set<int> numbers;
    for (const std::string& name : boundary.caches) {
        if (const auto own = renumbered(name, 0))
            numbers.insert(own->first);
    }
    // From the last, so that one that is both taken and given keeps its meaning.
    for (size_t i = boundary.leaving.size(); i-- > 0;) {
        editor.redirect(boundary.leaving[i], boundary.entering[i]);
        if (editor.graph.findOutput(boundary.leaving[i])) {
            editor.detach(boundary.leaving[i]);
            editor.bindOutput(boundary.leaving[i], boundary.entering[i]);
        }
    }
    for (const std::string& name : boundary.caches) {
        std::erase_if(editor.graph.outputs, [&](const ValueInfo& output) { return output.name == name; });
        // The model may take the length of the past from this cache, and any other has the same.
        const auto own = renumbered(name, 0);
        for (const int other :
             {numbers.empty() ? 0 : *numbers.rbegin() + 1, numbers.empty() ? 0 : *numbers.begin() - 1}) {
            if (const std::string standIn = own ? renumbered(name, other - own->first).value().second : name;
                standIn != name && editor.graph.findInput(standIn))
                editor.redirect(name, standIn);
        }
    }
    PassResult result = editor.finish(Tr::tr("Remove a layer"), GraphEditor::Declarations::Stay);
    result.model = withCachesRenumbered(withoutNewlyUnused(model, result.model), cache, numbers);
    result.notes << Tr::tr("Removed %n node(s).", nullptr,
                           static_cast<int>(model.graph->nodes.size() - result.model.graph->nodes.size()));
    if (!boundary.caches.empty())
        result.notes << formatMessage(Tr::tr("Removed %1, and renumbered the later caches. A configuration file that "
                                             "counts the layers needs the same change."),
                                      quotedList(boundary.caches, 4));
    return result;
}

} // namespace

Pass removeLayerPass() {
    OptionSpec nodes = nodesOption();
    nodes.isRequired = true;
    return {pass_names::removeLayer,
            Tr::tr("Remove a layer"),
            Tr::tr("Takes a layer out of a stack, along with its weights and its cache."),
            Pass::Purpose::Edit,
            {nodes},
            removeLayer};
}

} // namespace graft
