#include "model/lessons/live_numbers.h"

#include "model/base/logging.h"
#include "model/document/document.h"
#include "model/lessons/lesson_goals.h"
#include "model/origin/chain_rule.h"

#include <QRegularExpression>

namespace graft {
namespace {

constexpr int lessonDigits = 3;

const QRegularExpression& placeholderPattern() {
    static const QRegularExpression pattern(QStringLiteral(R"(\{\{(.+?)\}\})"));
    return pattern;
}

QString percentText(double share) {
    return formatMessage(Tr::tr("%1 %"), qRound(100 * share));
}

/// Axes of size 1 get no brackets.
QString bracketed(const Array& array, std::span<const int64_t> dims, int64_t first) {
    constexpr int64_t mostShown = 9;
    if (dims.empty()) {
        const double number = array.numberAt(first);
        return shortNumberText(number, std::abs(number) < 10 ? lessonDigits : lessonDigits + 1);
    }
    if (dims[0] == 1)
        return bracketed(array, dims.subspan(1), first);
    const int64_t stride = elementCount({dims.begin() + 1, dims.end()}).value_or(0);
    QStringList items;
    for (int64_t i = 0; i < std::min(dims[0], mostShown); ++i)
        items << bracketed(array, dims.subspan(1), first + i * stride);
    return u'[' + items.join(", ") + (dims[0] > mostShown ? ", …]" : "]");
}

QString runValueText(const RunValue& value, const Sizes& index) {
    QStringList items;
    for (const RunValue& item : value.items)
        items << runValueText(item, index);
    if (value.kind != RunValue::Kind::Tensor)
        return QLocale().createSeparatedList(items);
    const Sizes& dims = value.array.dims;
    Sizes corner = index;
    corner.resize(dims.size());
    if (index.size() > dims.size() || !std::ranges::equal(corner, dims, std::less()))
        return {};
    return bracketed(value.array, std::span(dims).subspan(index.size()), positionOf(corner, dims));
}

/// "name", "name[0, 2]", or a number for that output.
std::shared_ptr<const RunValue> lookUp(const ReportPtr& report, QString name, Sizes& index, const Job& job) {
    static const QRegularExpression indexed(QStringLiteral(R"(\[([\d, ]+)\]$)"));
    if (!report || !report->canBeProbed())
        return nullptr;
    if (const QRegularExpressionMatch match = indexed.match(name); match.hasMatch()) {
        for (const QString& place : match.captured(1).split(u','))
            index.push_back(place.toLongLong());
        name.truncate(match.capturedStart());
    }
    const Graph& graph = *report->model->graph;
    ItemSet items = itemsNamed(*report->model, {toStdString(name)}, {});
    bool isNumber = false;
    if (const size_t output = name.toULongLong(&isNumber); items.empty() && isNumber && output < graph.outputs.size())
        items = {refToValue(graph, graph.outputs[output].name)};
    if (items.empty())
        return nullptr;
    const auto inMain = std::ranges::find(items, graph.id, &ItemRef::graph);
    const ItemRef& item = inMain == items.end() ? *items.begin() : *inMain;
    return fetchValues(report, item.graph, {item.name}, job).front().value;
}

} // namespace

QString escapedForMarkdown(QString text) {
    static const QRegularExpression special(QStringLiteral(R"((?=[\\`*_\[\]<>#|~&!]))"));
    return text.replace(special, QStringLiteral("\\"));
}

LiveNumbers::LiveNumbers(Document& document, ReportPtr atStart)
    : report_(document.live().report()), atStart_(std::move(atStart)) {
    for (const auto& [key, answer] : {std::pair("answer", &document.answers().shown().answer),
                                      std::pair("what_if", &document.whatIf().shown().answer)}) {
        if (*answer && !(*answer)->classes.empty()) {
            known_[formatMessage("%1:label", key)] = (*answer)->classes.front().label;
            for (const ClassScore& score : (*answer)->classes)
                known_[formatMessage("%1:%2", key, score.index)] = percentText(score.probability);
            known_[formatMessage("%1:probability", key)] = percentText((*answer)->classes.front().probability);
        }
    }
    const auto addMetrics = [this](const char* key, const Metrics& metrics) {
        known_[formatMessage("%1:loss", key)] = shortNumberText(metrics.loss, 2);
        if (metrics.accuracy)
            known_[formatMessage("%1:accuracy", key)] = percentText(*metrics.accuracy);
    };
    if (const std::vector<EpochReport>& epochs = document.training().progress().epochs; !epochs.empty())
        addMetrics("training", epochs.back().training);
    if (const TrainingRun::Outcome* outcome = document.training().outcome(); outcome && outcome->comparison.areHeldOut)
        addMetrics("validation", outcome->comparison.after);
    if (const OriginWatch::Shown* shown = document.origin().shown()) {
        known_["origin:number"] = shortNumberText(shown->derivation.number());
        known_["origin:terms"] = toQString(shown->derivation.termCount);
        known_["origin:field"] = document.origin().field().text;
    }
    for (const Loss& loss : readLossRecord(*document.model()).losses) {
        for (const PenaltyTerm& term : loss.penalties)
            known_[formatMessage(term.norm == PenaltyTerm::Norm::L1 ? "l1:%1" : "l2:%1", term.tensor)] =
                shortNumberText(term.coefficient);
    }
}

QString LiveNumbers::textOf(const QString& placeholder, const Job& job) const {
    if (const auto known = known_.find(placeholder); known != known_.end())
        return known->second;
    const QString kind = placeholder.section(u':', 0, 0);
    const QString rest = placeholder.section(u':', 1);
    if (kind == u"gradient" && report_ && report_->canBeProbed())
        return backpropagate(report_->runContext(), job).edges[toStdString(rest)].gradient;
    const bool hasKind = !rest.isEmpty() && (kind == u"before" || kind == u"shape");
    Sizes index;
    const auto value =
        lookUp(hasKind && kind == u"before" ? atStart_ : report_, hasKind ? rest : placeholder, index, job);
    if (!value)
        return {};
    return hasKind && kind == u"shape" ? shapeText(value->array.dims) : runValueText(*value, index);
}

QString LiveNumbers::fill(const QString& text, const Job& job) const {
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholderPattern().globalMatch(text)) {
        QString number;
        try {
            number = textOf(match.captured(1).trimmed(), job);
        } catch (const Error& error) {
            qCInfo(lcRun, "A lesson's number cannot be had: %s", error.what());
        }
        filled += text.sliced(done, match.capturedStart() - done) +
                  (number.isEmpty() ? QStringLiteral("?") : escapedForMarkdown(number));
        done = match.capturedEnd();
    }
    return filled + text.sliced(done);
}

QString LiveNumbers::blank(QString text) {
    return text.replace(placeholderPattern(), QStringLiteral("…"));
}

} // namespace graft
