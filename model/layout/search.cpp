#include "model/layout/search.h"

#include "model/graph/traversal.h"

#include <QRegularExpression>

#include <algorithm>

namespace graft {
namespace {

class Matcher {
public:
    explicit Matcher(const QString& query) : whole_(query.trimmed()) {
        // "[1, 3, 64]" and "axis = 1" are each one word.
        static const QRegularExpression spacedSign(QStringLiteral(R"(\s*([,=×])\s*)"));
        words_ = QString(whole_).replace(spacedSign, QStringLiteral("\\1")).split(u' ', Qt::SkipEmptyParts);
    }

    bool isEmpty() const { return words_.isEmpty(); }
    bool isExactly(std::string_view name) const { return toQString(name).compare(whole_, Qt::CaseInsensitive) == 0; }

    bool matches(const QString& description) const {
        return std::ranges::all_of(
            words_, [&](const QString& word) { return description.contains(word, Qt::CaseInsensitive); });
    }

    /// In each of the ways that people write a shape.
    const QString& describe(const Type& type) {
        QString& text = descriptions_[&type];
        if (text.isEmpty())
            text = spell(type);
        return text;
    }

    static QString spell(const Type& type) {
        QString shape = type.hasRank() ? shapeText(type.dims()).remove(u' ') : QString();
        const QString text = u'\n' + typeText(type).remove(u' ') + u'\n' + shape;
        return text + u'\n' + shape.replace(u'×', u'x');
    }

private:
    QString whole_;
    QStringList words_;
    std::unordered_map<const Type*, QString> descriptions_;
};

} // namespace

std::vector<ItemRef> searchModel(const Model& model, const TypeTable& types, const QString& query, const Task& task) {
    Matcher matcher(query);
    std::vector<ItemRef> exact;
    std::vector<ItemRef> partial;
    if (matcher.isEmpty())
        return exact;
    forEachGraph(model, [&](const GraphSite& site) {
        const Graph& graph = *site.graph;
        const auto tryValue = [&](ItemRef::Kind kind, const std::string& name, const Type& type) {
            if (matcher.matches(toQString(name) + Matcher::spell(type)))
                (matcher.isExactly(name) ? exact : partial).push_back(ItemRef::ofValue(kind, graph.id, name));
        };
        for (const ValueInfo& input : graph.requiredInputs())
            tryValue(ItemRef::Kind::Input, input.name, input.type);
        for (const ValueInfo& output : graph.outputs)
            tryValue(ItemRef::Kind::Output, output.name, output.type);
        for (const NodePtr& node : graph.nodes) {
            task.throwIfCancelled();
            QString description = toQString(node->opType) + u'\n' + toQString(node->name);
            for (const std::string& output : node->outputs)
                description += u'\n' + toQString(output) + matcher.describe(types.typeOf(graph.id, output));
            for (const Attribute& attribute : node->attributes) {
                if (attribute.kind != Attribute::Kind::Tensor)
                    description +=
                        u'\n' + toQString(attribute.name) + u'=' + attribute.text().remove(u' ').remove(u'"');
            }
            if (matcher.matches(description)) {
                const bool isExact = matcher.isExactly(node->opType) || matcher.isExactly(node->name) ||
                                     matcher.isExactly(node->firstOutput());
                (isExact ? exact : partial).push_back(ItemRef::ofNode(graph.id, node->id));
            }
        }
        for (const TensorPtr& tensor : graph.initializers)
            tryValue(ItemRef::Kind::Initializer, tensor->name, tensor->valueType());
    });
    exact.insert(exact.end(), partial.begin(), partial.end());
    return exact;
}

} // namespace graft
