#include "model/diff/model_diff.h"

#include "model/diff/matching.h"
#include "model/diff/quantization_folding.h"
#include "model/graph/model_stats.h"
#include "model/graph/names.h"
#include "model/graph/stored_values.h"
#include "model/graph/traversal.h"

namespace graft {
namespace {

using EntryKind = DiffEntry::Kind;
using EntrySubject = DiffEntry::Subject;

QString becomes(const QString& what, const QString& old, const QString& now) {
    return formatMessage(Tr::tr("%1: %2 → %3"), what, old, now);
}

QString weightChange(const Tensor& old, const Tensor& now, const Task& task) {
    if (old.valueType() != now.valueType())
        return becomes(Tr::tr("type"), typeText(old.valueType()), typeText(now.valueType()));
    if (!old.missingReason.isEmpty() || !now.missingReason.isEmpty())
        return old.missingReason + now.missingReason;
    constexpr int64_t stretch = 1 << 20;
    const ElementReader a(old);
    const ElementReader b(now);
    int64_t changed = 0;
    double largest = 0;
    for (int64_t first = 0; first < old.count(); first += stretch) {
        task.throwIfCancelled();
        const Difference part =
            differenceBetween({.array = a.read(first, stretch)}, {.array = b.read(first, stretch)}, {0, 0});
        changed += part.mismatches;
        largest = std::max(largest, part.largest);
    }
    return formatMessage(Tr::tr("%1 of %2 elements differ, by up to %3"), changed, old.count(),
                         QString::number(largest, 'g', 3));
}

/// Either attribute may be null.
QString attributeChange(const QString& name, const Attribute* old, const Attribute* now, const Task& task) {
    const auto* oldTensor = old ? std::get_if<TensorPtr>(&old->value) : nullptr;
    const auto* newTensor = now ? std::get_if<TensorPtr>(&now->value) : nullptr;
    // The text of a large tensor leaves out elements, so it may be the same for both.
    if (oldTensor && newTensor && old->text() == now->text())
        return name + ": " + weightChange(**oldTensor, **newTensor, task);
    const auto textOf = [](const Attribute* attribute) { return attribute ? attribute->text() : Tr::tr("not set"); };
    return becomes(name, textOf(old), textOf(now));
}

class GraphDiffer {
    static constexpr int none = GraphIndex::none;

public:
    GraphDiffer(const Graph& before, const Graph& after, std::map<std::string, std::string> outer,
                Fingerprints& fingerprints, const Task& task)
        : a_(before), b_(after), fingerprints_(fingerprints), task_(task),
          matching_(matchGraphs(a_, b_, outer, fingerprints)), names_(std::move(outer)) {
        for (size_t number = 0; number < matching_.values.size(); ++number) {
            if (matching_.values[number] != none)
                names_[std::string(a_.values()[number].name)] = b_.value(matching_.values[number]).name;
        }
    }

    /// The names of a subgraph's or a function's inputs and outputs are its own business.
    std::vector<DiffEntry> run(bool isMain) {
        compareInterface(EntrySubject::Input, a_.graph().requiredInputs(), b_.graph().requiredInputs(), isMain);
        compareInterface(EntrySubject::Output, a_.graph().outputs, b_.graph().outputs, isMain);
        compareWeights();
        std::vector<int> origins(b_.nodeCount(), none);
        for (int position = 0; position < a_.nodeCount(); ++position) {
            if (matching_.nodes[position] == none)
                addNodeEntry(EntryKind::Removed, a_.node(position), {});
            else
                origins[matching_.nodes[position]] = position;
        }
        for (int position = 0; position < b_.nodeCount(); ++position) {
            if (origins[position] == none)
                addNodeEntry(EntryKind::Added, b_.node(position), {});
            else
                compareNodes(a_.node(origins[position]), b_.node(position));
        }
        return std::move(entries_);
    }

    GraphPtr both(NamePool& pool) {
        Graph graph = b_.graph();
        const NameMap map = [&](const std::string& name) {
            const auto [entry, isNew] = names_.try_emplace(name, name);
            entry->second = isNew ? pool.fresh(name) : entry->second;
            return std::optional(entry->second);
        };
        Graph removed;
        for (int position = 0; position < a_.nodeCount(); ++position) {
            if (matching_.nodes[position] == none)
                removed.nodes.push_back(a_.graph().nodes[position]);
        }
        std::ranges::copy_if(a_.graph().initializers, std::back_inserter(removed.initializers),
                             [&](const TensorPtr& tensor) { return !isMatched(tensor->name); });
        std::ranges::copy_if(a_.graph().requiredInputs(), std::back_inserter(removed.inputs),
                             [&](const ValueInfo& input) { return !isMatched(input.name); });
        const GraphPtr renamed = mapValueNames(share(std::move(removed)), map);
        graph.nodes.insert(graph.nodes.end(), renamed->nodes.begin(), renamed->nodes.end());
        graph.initializers.insert(graph.initializers.end(), renamed->initializers.begin(), renamed->initializers.end());
        graph.inputs.insert(graph.inputs.end(), renamed->inputs.begin(), renamed->inputs.end());
        return share(std::move(graph));
    }

    std::map<std::string, std::string> interface;

private:
    bool isMatched(const std::string& old) const { return a_.find(old) && matching_.values[a_.numberOf(old)] != none; }
    std::string counterpart(const std::string& old) const {
        return names_.contains(old) ? names_.at(old) : std::string();
    }

    void addNodeEntry(EntryKind kind, const Node& node, QStringList details) {
        entries_.push_back({kind, EntrySubject::Node, node.label(), node.opType, std::move(details),
                            ItemRef::ofNode(b_.graph().id, node.id)});
    }

    void compareInterface(EntrySubject subject, const std::vector<ValueInfo>& old, const std::vector<ValueInfo>& now,
                          bool isMain) {
        const auto refTo = [&](const std::string& name) {
            return ItemRef::ofValue(subject == EntrySubject::Input ? ItemRef::Kind::Input : ItemRef::Kind::Output,
                                    b_.graph().id, name);
        };
        std::set<std::string> found;
        for (size_t i = 0; i < old.size(); ++i) {
            const ValueInfo& was = old[i];
            auto is = isMain ? std::ranges::find(now, was.name, &ValueInfo::name)
                             : now.begin() + static_cast<ptrdiff_t>(std::min(i, now.size()));
            if (is == now.end() && isMain)
                is = std::ranges::find(now, counterpart(was.name), &ValueInfo::name);
            if (is == now.end()) {
                entries_.push_back({EntryKind::Removed, subject, was.name, {}, {typeText(was.type)}});
                continue;
            }
            found.insert(interface[was.name] = is->name);
            QStringList details;
            if (isMain && was.name != is->name)
                details << becomes(Tr::tr("name"), toSingleLine(was.name), toSingleLine(is->name));
            if (typeText(was.type) != typeText(is->type))
                details << becomes(Tr::tr("type"), typeText(was.type), typeText(is->type));
            if (old.size() == now.size() && is != now.begin() + static_cast<ptrdiff_t>(i))
                details << becomes(Tr::tr("position"), toQString(i), toQString(is - now.begin()));
            if (isMatched(was.name) && counterpart(was.name) != is->name)
                details << Tr::tr("comes from another node");
            if (!details.isEmpty())
                entries_.push_back({EntryKind::Changed, subject, is->name, {}, details, refTo(is->name)});
        }
        for (const ValueInfo& is : now) {
            if (!found.contains(is.name))
                entries_.push_back({EntryKind::Added, subject, is.name, {}, {typeText(is.type)}, refTo(is.name)});
        }
    }

    static std::vector<std::pair<std::string, TensorPtr>> weightsOf(const Graph& graph) {
        std::vector<std::pair<std::string, TensorPtr>> weights;
        weights.reserve(graph.initializers.size() + graph.sparseInitializers.size());
        for (const TensorPtr& tensor : graph.initializers)
            weights.emplace_back(tensor->name, tensor);
        for (const SparseTensor& tensor : graph.sparseInitializers)
            weights.emplace_back(tensor.name(), tensor.values);
        return weights;
    }

    void compareWeights() {
        const auto refTo = [&](const std::string& name) {
            return ItemRef::ofValue(ItemRef::Kind::Initializer, b_.graph().id, name);
        };
        const auto listed = weightsOf(b_.graph());
        std::map<std::string, TensorPtr> left(listed.begin(), listed.end());
        for (const auto& [name, old] : weightsOf(a_.graph())) {
            const auto now = left.extract(counterpart(name));
            if (!now || !old || !now.mapped()) {
                entries_.push_back({EntryKind::Removed,
                                    EntrySubject::Weight,
                                    name,
                                    {},
                                    {old ? typeText(old->valueType()) : QString()}});
            } else if (!fingerprints_.areEqual(*old, *now.mapped())) {
                entries_.push_back({EntryKind::Changed,
                                    EntrySubject::Weight,
                                    now.key(),
                                    {},
                                    {weightChange(*old, *now.mapped(), task_)},
                                    refTo(now.key())});
            } else if (name != now.key()) {
                entries_.push_back({EntryKind::Renamed,
                                    EntrySubject::Weight,
                                    now.key(),
                                    {},
                                    {formatMessage(Tr::tr("was '%1'"), toSingleLine(name))},
                                    refTo(now.key())});
            }
        }
        for (const auto& [name, now] : left)
            entries_.push_back({EntryKind::Added,
                                EntrySubject::Weight,
                                name,
                                {},
                                {now ? typeText(now->valueType()) : QString()},
                                refTo(name)});
    }

    void compareAttribute(const Node& node, const Attribute* old, const Attribute* now, QStringList& details) {
        const QString name = toSingleLine(old ? old->name : now->name);
        const std::vector<GraphPtr> graphs = old && now ? old->graphs() : std::vector<GraphPtr>();
        if (!old || !now || graphs.size() != now->graphs().size() ||
            attributeKeyOf({.attributes = {*old}}) != attributeKeyOf({.attributes = {*now}})) {
            details << attributeChange(name, old, now, task_);
            return;
        }
        for (size_t i = 0; i < graphs.size(); ++i) {
            for (DiffEntry& inner :
                 GraphDiffer(*graphs[i], *now->graphs()[i], names_, fingerprints_, task_).run(false)) {
                inner.item = ItemRef::ofNode(b_.graph().id, node.id);
                inner.details.prepend(formatMessage(Tr::tr("in %1 of '%2'"), name, toSingleLine(node.label())));
                entries_.push_back(std::move(inner));
            }
        }
    }

    /// A node does not change when its constant moves into an initializer, or is merged with an equal one.
    bool areEqualConstants(const std::string& old, const std::string& now) {
        const auto fingerprintIn = [this](const GraphIndex& index, const std::string& name) {
            const TensorPtr constant = index.producerOf(name) ? constantTensor(*index.producerOf(name)) : nullptr;
            const Tensor* stored = index.find(name) ? index.find(name)->initializer : nullptr;
            return stored ? fingerprints_.of(*stored) : (constant ? constant->fingerprint() : std::string());
        };
        const std::string fingerprint = fingerprintIn(a_, old);
        return !fingerprint.empty() && fingerprint == fingerprintIn(b_, now) &&
               (!isMatched(old) || !b_.find(now)->isStored());
    }

    void compareNodes(const Node& old, const Node& now) {
        QStringList details;
        if (old.opType != now.opType || canonicalDomain(old.domain) != canonicalDomain(now.domain))
            details << becomes(Tr::tr("operator"), toSingleLine(old.opType), toSingleLine(now.opType));
        for (size_t slot = 0; slot < std::max(old.inputs.size(), now.inputs.size()); ++slot) {
            const auto shown = [slot](const Node& node) {
                return node.input(slot).empty() ? Tr::tr("none") : u'\'' + toSingleLine(node.input(slot)) + u'\'';
            };
            const bool isSame = old.input(slot).empty()
                                    ? now.input(slot).empty()
                                    : !now.input(slot).empty() && counterpart(old.input(slot)) == now.input(slot);
            if (!isSame && !areEqualConstants(old.input(slot), now.input(slot)))
                details << (old.input(slot) == now.input(slot)
                                ? formatMessage(Tr::tr("input %1 comes from another node"), slot)
                                : becomes(formatMessage(Tr::tr("input %1"), slot), shown(old), shown(now)));
        }
        if (old.outputs.size() != now.outputs.size())
            details << becomes(Tr::tr("outputs"), toQString(old.outputs.size()), toQString(now.outputs.size()));
        for (const Attribute& attribute : old.attributes)
            compareAttribute(now, &attribute, now.attribute(attribute.name), details);
        for (const Attribute& attribute : now.attributes) {
            if (!old.attribute(attribute.name))
                compareAttribute(now, nullptr, &attribute, details);
        }
        if (!details.isEmpty())
            addNodeEntry(EntryKind::Changed, now, details);
        else if (old.label() != now.label())
            addNodeEntry(EntryKind::Renamed, now, {formatMessage(Tr::tr("was '%1'"), toSingleLine(old.label()))});
    }

    GraphIndex a_;
    GraphIndex b_;
    Fingerprints& fingerprints_;
    const Task& task_;
    Matching matching_;
    /// The new names of the values that can be seen here, by their old ones.
    std::map<std::string, std::string> names_;
    std::vector<DiffEntry> entries_;
};

void compareOpsets(const Opsets& before, const Opsets& after, std::vector<DiffEntry>& entries) {
    std::set<std::string_view> domains;
    for (const Opsets* opsets : {&before, &after}) {
        for (const OpsetImport& opset : *opsets)
            domains.insert(canonicalDomain(opset.domain));
    }
    for (const std::string_view domain : domains) {
        const int64_t old = opsetVersion(before, domain);
        const int64_t now = opsetVersion(after, domain);
        if (old != now)
            entries.push_back({old == 0 ? EntryKind::Added : (now == 0 ? EntryKind::Removed : EntryKind::Changed),
                               EntrySubject::Opset,
                               std::string(domainName(domain)),
                               {},
                               {old == 0 || now == 0 ? toQString(old + now)
                                                     : becomes(Tr::tr("version"), toQString(old), toQString(now))}});
    }
}

void compareFunctions(const Model& before, const Model& after, Fingerprints& fingerprints, const Task& task,
                      std::vector<DiffEntry>& entries) {
    const auto counterpart = [](const Model& model, const Function& function) {
        return std::ranges::find_if(model.functions, [&](const Function& other) {
            return other.isCalledBy(
                {.opType = function.name, .domain = function.domain, .overload = function.overload});
        });
    };
    for (const Function& old : before.functions) {
        const auto now = counterpart(after, old);
        if (now == after.functions.end()) {
            entries.push_back({EntryKind::Removed, EntrySubject::Function, old.name});
            continue;
        }
        if (attributeKeyOf({.attributes = old.attributeDefaults}) !=
            attributeKeyOf({.attributes = now->attributeDefaults}))
            entries.push_back(
                {EntryKind::Changed, EntrySubject::Function, old.name, {}, {Tr::tr("the defaults of its attributes")}});
        for (DiffEntry& inner : GraphDiffer(*old.body, *now->body, {}, fingerprints, task).run(false)) {
            inner.item.reset();
            inner.details.prepend(formatMessage(Tr::tr("in the function %1"), toSingleLine(old.name)));
            entries.push_back(std::move(inner));
        }
    }
    for (const Function& now : after.functions) {
        if (counterpart(before, now) == before.functions.end())
            entries.push_back({EntryKind::Added, EntrySubject::Function, now.name});
    }
}

} // namespace

int ModelDiff::countOf(DiffEntry::Kind kind) const {
    return static_cast<int>(std::ranges::count(entries, kind, &DiffEntry::kind));
}

QString ModelDiff::summary() const {
    const QString renamed = countOf(EntryKind::Renamed) == 0
                                ? QString()
                                : u' ' + formatMessage(Tr::tr("Renamed: %1."), countOf(EntryKind::Renamed));
    return (isIdentical() ? Tr::tr("The models have the same structure and weights.")
                          : formatMessage(Tr::tr("%1 added, %2 removed, %3 changed."), countOf(EntryKind::Added),
                                          countOf(EntryKind::Removed), countOf(EntryKind::Changed))) +
           renamed;
}

ModelDiff diffModels(const Model& before, const Model& after, const Task& task) {
    Fingerprints fingerprints(task);
    // Hundreds of added nodes would hide what else has changed.
    const bool folds = quantizesValues(before) != quantizesValues(after);
    const FoldedQuantization old = folds ? foldQuantization(before) : FoldedQuantization{before};
    const FoldedQuantization now = folds ? foldQuantization(after) : FoldedQuantization{after};
    GraphDiffer differ(*old.model.graph, *now.model.graph, {}, fingerprints, task);
    ModelDiff diff{differ.run(true), {}, differ.interface};
    if (const int added = now.foldedNodes - old.foldedNodes; added != 0)
        diff.entries.insert(diff.entries.begin(),
                            {added > 0 ? EntryKind::Added : EntryKind::Removed,
                             EntrySubject::Quantization,
                             "QDQ",
                             {},
                             {Tr::tr("%n node(s) that round and restore values", nullptr, std::abs(added))}});
    compareOpsets(before.opsets, after.opsets, diff.entries);
    compareFunctions(before, after, fingerprints, task, diff.entries);
    std::ranges::stable_sort(diff.entries, {}, &DiffEntry::kind);
    const auto nodesOf = [](const Model& model) {
        int64_t count = 0;
        forEachNode(model, [&](const Node&) { ++count; });
        return count;
    };
    diff.sizeText = formatMessage(Tr::tr("Nodes: %1 → %2. Weights: %3 → %4."), nodesOf(before), nodesOf(after),
                                  byteSizeText(weightBytes(before)), byteSizeText(weightBytes(after)));
    NamePool pool(after);
    Model both = after;
    both.graph = differ.both(pool);
    diff.both = share(std::move(both));
    return diff;
}

QString kindKey(DiffEntry::Kind kind) {
    return QStringList{"added", "removed", "changed", "renamed"}.at(static_cast<int>(kind));
}

QString subjectKey(DiffEntry::Subject subject) {
    return QStringList{"node", "weight", "input", "output", "opset", "function", "quantization"}.at(
        static_cast<int>(subject));
}

QString subjectTitle(const DiffEntry& entry) {
    return QStringList{toSingleLine(entry.opType), Tr::tr("Weight"), Tr::tr("Input"),
                       Tr::tr("Output"),           Tr::tr("Opset"),  Tr::tr("Function"),
                       Tr::tr("Quantization")}
        .at(static_cast<int>(entry.subject));
}

} // namespace graft
