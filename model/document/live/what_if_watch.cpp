#include "model/document/live/what_if_watch.h"

#include "model/graph/prune.h"
#include "model/inputs/image_column.h"
#include "model/layout/scopes.h"

#include <QPainter>

#include <cmath>

namespace graft {
namespace {

QString movementText(const std::string& output, const RunValue& before, const RunValue& now) {
    if (before.kind != RunValue::Kind::Tensor || before.array.dims != now.array.dims ||
        before.array.type == DataType::String)
        return differenceBetween(before, now, {0, 0}).text();
    double length = 0;
    double distance = 0;
    for (size_t i = 0; i < before.array.size(); ++i) {
        const double difference = now.array.numberAt(i) - before.array.numberAt(i);
        length += before.array.numberAt(i) * before.array.numberAt(i);
        distance += difference * difference;
    }
    if (before.array.size() == 1 || length == 0)
        return formatMessage(Tr::tr("'%1' goes from %2 to %3."), toSingleLine(output, 40), valueText(before, 4),
                             valueText(now, 4));
    return formatMessage(Tr::tr("'%1' changes by %2 % of its size."), toSingleLine(output, 40),
                         shortNumberText(100 * std::sqrt(distance / length), 3));
}

void compareAnswers(WhatIfWatch::Shown& shown, const AnswerWatch::Shown& sample, const NamedValues& results) {
    constexpr size_t classesShown = 5;
    const TrialReport& report = *sample.report;
    const Reading& reading = sample.answer.value().reading;
    const int64_t position = report.positionOf(sample.sample);
    const bool ranksClasses = reading.view == View::Classes || reading.view == View::NextToken;
    Answer answer = Interpreter(*report.model, report.setup.inputs, *report.trial.feed, results)
                        .answer(reading, position, ranksClasses ? INT32_MAX : classesShown);
    if (ranksClasses && !answer.classes.empty()) {
        const std::vector<ClassScore> before = report.interpreter().answer(reading, position, INT32_MAX).classes;
        const auto formerBest = std::ranges::find(answer.classes, before.front().index, &ClassScore::index);
        if (formerBest - answer.classes.begin() >= static_cast<ptrdiff_t>(classesShown))
            answer.classes[classesShown - 1] = *formerBest;
        answer.classes.resize(std::min(answer.classes.size(), classesShown));
        for (const ClassScore& score : answer.classes)
            shown.probabilitiesBefore.push_back(
                std::ranges::find(before, score.index, &ClassScore::index)->probability);
    }
    shown.answer = std::move(answer);
}

/// The scope that all names share, as in "/layer1/layer1.0".
QString titleOfNodes(const std::vector<NodePtr>& nodes) {
    QStringList shared = layerNameOf(*nodes.front()).split(u'/', Qt::SkipEmptyParts);
    for (const NodePtr& node : nodes) {
        const QStringList parts = layerNameOf(*node).split(u'/', Qt::SkipEmptyParts);
        shared.resize(std::ranges::mismatch(shared, parts).in1 - shared.begin());
    }
    return shared.isEmpty() ? Tr::tr("%n node(s)", nullptr, static_cast<int>(nodes.size()))
                            : toSingleLine(toStdString(shared.join(u'/')));
}

} // namespace

struct WhatIfWatch::Kept {
    std::pair<std::shared_ptr<const TrialReport>, std::vector<SwitchedOff>> subject;
    std::vector<SwitchSite> sites;
    std::optional<Session> session;

    Session& sessionFor(const std::shared_ptr<const TrialReport>& report, const std::vector<SwitchedOff>& switches,
                        const Job& job) {
        if (session && subject == std::pair(report, switches))
            return *session;
        session.reset();
        if (subject.first != report ||
            !std::ranges::equal(subject.second, switches, {}, &SwitchedOff::nodes, &SwitchedOff::nodes)) {
            subject = {};
            sites.clear();
            for (const SwitchedOff& off : switches)
                sites.push_back(findSwitchSite(report->runContext(), off, job));
        }
        subject = {report, switches};
        Model model = *report->model;
        for (size_t i = 0; i < switches.size(); ++i)
            model = withSwitchedOff(std::move(model), switches[i], sites[i]);
        return session.emplace(removeUnused(model).model, outputNames(*model.graph), report->setup.runtime);
    }
};

std::optional<SwitchedOff> switchFor(const Model& model, const std::set<ItemRef>& selected) {
    std::set<NodeId> ids;
    for (const ItemRef& item : selected) {
        const NodePtr producer = item.kind == ItemRef::Kind::Node ? nullptr : model.graph->findProducer(item.name);
        if (item.graph == model.graph->id)
            ids.insert(producer ? producer->id : item.node);
    }
    std::vector<NodePtr> nodes;
    std::ranges::copy_if(model.graph->nodes, std::back_inserter(nodes),
                         [&](const NodePtr& node) { return ids.contains(node->id); });
    ids.erase(NodeId::None);
    return nodes.empty() ? std::nullopt : std::optional(SwitchedOff{titleOfNodes(nodes), ids});
}

WhatIfWatch::WhatIfWatch(AnswerWatch& answers) : answers_(&answers), kept_(std::make_shared<Kept>()) {
    connect(&answers, &AnswerWatch::changed, this, [this] {
        const AnswerWatch::Shown& sample = answers_->shown();
        const bool wasOn = isOn();
        if (std::exchange(sampleTitle_, sample.title) != sample.title || sample.picture.size() != paint_.size())
            paint_ = {};
        std::erase_if(switches_, [&](const SwitchedOff& off) {
            return sample.report && std::ranges::none_of(sample.report->model->graph->nodes, [&](const NodePtr& node) {
                       return off.nodes.contains(node->id);
                   });
        });
        if (wasOn)
            update();
    });
}

void WhatIfWatch::switchOff(const SwitchedOff& off) {
    if (const auto same = std::ranges::find(switches_, off.nodes, &SwitchedOff::nodes); same != switches_.end())
        *same = off;
    else
        switches_.push_back(off);
    update();
}

void WhatIfWatch::switchOn(size_t position) {
    switches_.erase(switches_.begin() + static_cast<ptrdiff_t>(position));
    shown_.sites.clear();
    update();
}

void WhatIfWatch::paintStroke(QLineF stroke) {
    constexpr double brushShare = 0.14;
    const QSize size = answers_->shown().picture.size();
    if (size.isEmpty())
        return;
    if (paint_.isNull()) {
        paint_ = QImage(size, QImage::Format_ARGB32);
        paint_.fill(Qt::transparent);
    }
    QPainter painter(&paint_);
    painter.setPen(
        QPen(brush_, std::max(brushShare * std::min(size.width(), size.height()), 1.0), Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(stroke);
    // A line without length draws nothing.
    painter.drawPoint(stroke.p2());
    painter.end();
    update();
}

void WhatIfWatch::reset() {
    switches_.clear();
    paint_ = {};
    update();
}

void WhatIfWatch::update() {
    const AnswerWatch::Shown& sample = answers_->shown();
    // A run is left to finish, since each move of the brush would otherwise cancel one.
    isOutdated_ = isOn() && sample.report && lane_.isBusy();
    if (!isOn() || !sample.report) {
        lane_.cancel();
        shown_ = {};
        failure_ = isOn() ? tr("Run the model first.") : QString();
    } else if (!isOutdated_) {
        const auto take = [this](Shown shown, const QString& failure) {
            shown_ = std::move(shown);
            failure_ = failure;
            if (isOutdated_)
                update();
            else
                emit changed();
        };
        lane_.submit(
            [kept = kept_, sample, switches = switches_, paint = paint_](const Job& job) {
                const TrialReport& report = *sample.report;
                const Feed& feed = *report.trial.feed;
                NamedValues inputs = feed.values;
                if (const auto* pictures = paint.isNull() ? nullptr : feed.samples->find<ImageColumn>())
                    pictures->paintOver(
                        std::ranges::find(inputs, pictures->outline().input, &NamedValue::name)->value.array,
                        report.positionOf(sample.sample), paint);
                const RunResult result = kept->sessionFor(sample.report, switches, job).run(inputs, job);
                if (result.failure)
                    throw Error(result.failure->message);
                Shown shown{kept->sites};
                if (sample.answer)
                    compareAnswers(shown, sample, result.values);
                if (shown.probabilitiesBefore.empty() && !result.values.empty()) {
                    const std::string& output =
                        sample.answer ? sample.answer->reading.output : result.values.front().name;
                    shown.changeText = movementText(output, *report.find(output), *findValue(result.values, output));
                }
                return shown;
            },
            [take](Shown shown) { take(std::move(shown), {}); }, [take](const QString& message) { take({}, message); });
    }
    emit changed();
}

} // namespace graft
