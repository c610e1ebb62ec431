#include "model/runtime/kv_cache.h"

#include "model/base/text.h"
#include "model/ops/operators.h"

#include <QRegularExpression>

namespace graft {
namespace {

/// The part of a cache's name that an input and its output share; nothing for another value.
std::optional<QString> cacheKeyOf(const ValueInfo& value) {
    static const QRegularExpression prefix(
        QStringLiteral(R"(^(past|present)(_key_values?)?(?=$|[._](\d|key|value|self|cross)))"));
    const QRegularExpressionMatch match = prefix.match(toQString(value.name));
    if (!match.hasMatch() || (value.type.hasRank() && value.type.dims().size() < 3))
        return std::nullopt;
    return toQString(value.name).sliced(match.capturedEnd());
}

/// An attention gives its grown caches right after its result, in the order in which it takes them.
void addCachesOf(const Node& node, const Graph& graph, KvCache& cache) {
    const OperatorInfo& info = operatorOf(node);
    size_t output = 0;
    for (size_t slot = 0; slot < node.inputs.size(); ++slot) {
        if (info.input(slot).meaning != InputRole::Cache)
            continue;
        const std::string& past = node.input(slot);
        const std::string& present = node.output(++output);
        if (!graph.findInput(past))
            continue;
        const std::string& kept = graph.findOutput(present) ? present : past;
        cache.values.insert({past, kept});
        cache.kept.insert(kept);
    }
}

} // namespace

KvCache findKvCache(const Graph& graph) {
    KvCache cache;
    for (const NodePtr& node : graph.nodes)
        addCachesOf(*node, graph, cache);
    std::set<QString> replaced;
    for (const std::vector<ValueInfo>* values : {&graph.outputs, &graph.inputs}) {
        for (const ValueInfo& value : *values) {
            const std::optional<QString> key = cacheKeyOf(value);
            const bool isFirst = key && replaced.insert(*key).second;
            if (key && cache.values.insert(value.name).second && isFirst)
                cache.kept.insert(value.name);
        }
    }
    return cache;
}

} // namespace graft
