#include "model/passes/targets.h"

#include "model/graph/address.h"
#include "model/graph/graph_index.h"
#include "model/graph/name_pattern.h"
#include "model/graph/traversal.h"

#include <QJsonArray>

namespace graft {
namespace {

using Target = OptionSpec::Target;

QStringList namesIn(const QJsonValue& value) {
    return value.isString() ? QStringList(value.toString()) : value.toVariant().toStringList();
}

class PatternResolver {
public:
    /// A pass without the option "graph" reaches all graphs.
    PatternResolver(const Model& model, const Pass& pass, const QJsonObject& options) {
        if (std::ranges::count(pass.options, QStringLiteral("graph"), &OptionSpec::name) > 0)
            graphs_ = {findGraph(model, graphAt(model, namesIn(options["graph"])))};
        else if (pass.purpose == Pass::Purpose::Rewrite)
            forEachGraph(model, [this](const GraphSite& site) { graphs_.push_back(site.graph); });
        else
            graphs_ = {model.graph.get()};
    }

    static bool looksLikePattern(const QString& text) {
        return text.contains(u'*') || text.contains(u'?') || text.startsWith(u"op:");
    }

    QStringList resolve(Target target, const QString& text) const {
        const std::string pattern = toStdString(text);
        if (target == Target::NewName || !looksLikePattern(text) ||
            std::ranges::any_of(graphs_, [&](const Graph* graph) {
                return GraphIndex(*graph).find(pattern) || std::ranges::count(graph->nodes, pattern, &Node::name) > 0;
            }))
            return {text};
        QStringList names;
        for (const Graph* graph : graphs_)
            addMatches(*graph, target, pattern, names);
        names.removeDuplicates();
        if (names.isEmpty())
            throw Error(target == Target::Node ? Tr::tr("The pattern '%1' matches no node.")
                                               : Tr::tr("The pattern '%1' matches no value that this option can take."),
                        text);
        return names;
    }

private:
    static void addMatches(const Graph& graph, Target target, std::string_view text, QStringList& names) {
        const GraphIndex index(graph);
        const std::string_view opType = operatorPatternIn(text);
        const NamePattern pattern(opType.empty() ? text : opType, NamePattern::Start::AtFirstScope);
        // A block's constants would otherwise be edited along with its layers.
        const auto isNamed = [&](const Node& node) {
            return opType.empty()
                       ? !node.is("Constant") && (pattern.matches(node.name) || pattern.matches(node.firstOutput()))
                       : pattern.matches(node.opType);
        };
        for (size_t position = 0; target == Target::Node && position < graph.nodes.size(); ++position) {
            if (const Node& node = *graph.nodes[position]; isNamed(node))
                names << (node.firstOutput().empty() ? keyOf(graph, node) : toQString(node.firstOutput()));
        }
        for (const GraphIndex::Value& value : index.values()) {
            const bool isComputed = value.producer != GraphIndex::none;
            const bool isOwnName = opType.empty() && pattern.matches(value.name) &&
                                   !(isComputed && index.node(value.producer).is("Constant"));
            const auto isReadByNamed = [&] {
                return std::ranges::any_of(value.readers, [&](int reader) { return isNamed(index.node(reader)); });
            };
            const bool isMatch =
                (target == Target::Weight && value.initializer &&
                 (isOwnName || (isFloat(value.initializer->type) && isReadByNamed()))) ||
                (target == Target::Input && (value.input != GraphIndex::none || value.isStored()) && isOwnName) ||
                (((target == Target::Value && value.isDefined()) || (target == Target::Output && value.isOutput)) &&
                 (isOwnName || (isComputed && isNamed(index.node(value.producer)))));
            if (isMatch)
                names << toQString(value.name);
        }
    }

    std::vector<const Graph*> graphs_;
};

} // namespace

std::vector<QJsonObject> withPatternsResolved(const Model& model, const Pass& pass, const QJsonObject& options) {
    std::vector<QJsonObject> runs{options};
    for (const OptionSpec& spec : pass.options) {
        const QJsonValue given = options[spec.name];
        const bool isPenalties = spec.kind == OptionSpec::Kind::Penalties;
        const QStringList texts = isPenalties ? given.toObject().keys() : namesIn(given);
        const bool isList = spec.kind == OptionSpec::Kind::Names;
        const bool needsWork =
            std::ranges::any_of(texts, PatternResolver::looksLikePattern) || (given.isArray() && !isList);
        if ((spec.effectiveTarget() == Target::None && !isPenalties) || !needsWork)
            continue;
        const PatternResolver resolver(model, pass, options);
        QStringList names;
        QJsonObject penalties;
        for (const QString& text : texts) {
            for (const QString& name : resolver.resolve(isPenalties ? Target::Weight : spec.effectiveTarget(), text)) {
                names << name;
                if (isPenalties && (name == text || !texts.contains(name)))
                    penalties[name] = given[text];
            }
        }
        names.removeDuplicates();
        if (!isList && !isPenalties && (names.isEmpty() || (names.size() > 1 && (!spec.isRepeated || runs.size() > 1))))
            throw Error(Tr::tr("The option '%1' takes one name, and %2 stands for %3."), spec.name, jsonText(given),
                        names.size());
        if (!isList && !isPenalties && names.size() > 1)
            runs.resize(names.size(), runs.front());
        for (qsizetype run = 0; run < std::ssize(runs); ++run) {
            const QJsonValue several = isPenalties ? QJsonValue(penalties) : QJsonArray::fromStringList(names);
            runs[run][spec.name] = isList || isPenalties ? several : names[std::min(run, names.size() - 1)];
        }
    }
    return runs;
}

QJsonObject mapTargets(const Pass& pass, QJsonObject options,
                       const std::function<QString(Target, const QString&)>& map) {
    for (const OptionSpec& spec : pass.options) {
        const QJsonValue given = options.value(spec.name);
        if (spec.kind == OptionSpec::Kind::Penalties && given.isObject()) {
            QJsonObject penalties;
            for (const QString& name : given.toObject().keys())
                penalties[map(Target::Weight, name)] = given[name];
            options[spec.name] = penalties;
        } else if (spec.effectiveTarget() != Target::None && (given.isString() || given.isArray())) {
            QStringList names = namesIn(given);
            for (QString& name : names)
                name = name.isEmpty() ? name : map(spec.effectiveTarget(), name);
            options[spec.name] = given.isString() ? QJsonValue(names.first()) : QJsonArray::fromStringList(names);
        }
    }
    return options;
}

} // namespace graft
