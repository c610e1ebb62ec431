#include "model/document/live/card_values.h"

#include "model/answers/answer_file.h"
#include "model/graph/traversal.h"
#include "model/origin/chain_rule.h"

namespace graft {
namespace {

/// Inputs and outputs are shown as a person knows them.
std::optional<Thumbnail> inHumanTerms(const AnswerWatch::Shown& shown, const ItemRef& value) {
    const std::string& name = value.name;
    constexpr size_t maxLines = 3;
    constexpr QSize largest(160, 160);
    const auto small = [&](const QImage& picture) {
        return Thumbnail{
            {picture.scaled(picture.size().boundedTo(largest), Qt::KeepAspectRatio, Qt::SmoothTransformation)}};
    };
    const SampleColumn* media =
        shown.report->trial.feed->samples ? shown.report->trial.feed->samples->media() : nullptr;
    if (media && media->outline().input == name && !shown.picture.isNull())
        return small(shown.picture);
    if (!shown.answer || shown.answer->reading.output != name || value.kind != ItemRef::Kind::Output)
        return std::nullopt;
    if (!shown.answer->picture.isNull())
        return small(pictureWithBoxes(*shown.answer));
    Thumbnail thumbnail;
    for (const ClassScore& score :
         std::span(shown.answer->classes).first(std::min(maxLines, shown.answer->classes.size())))
        thumbnail.lines << formatMessage("%1 %  %2", qRound(100 * score.probability),
                                         toSingleLine(toStdString(score.label)));
    return thumbnail.lines.isEmpty() ? std::nullopt : std::optional(thumbnail);
}

/// The values inside a model for pictures or texts are large, so only the shown sample is run.
NamedValues inputsOfOneSample(const Feed& feed, const Graph& graph, int64_t position) {
    NamedValues inputs = feed.values;
    for (auto& [name, value] : inputs) {
        const Shape& declared = graph.findInput(name)->type.dims();
        if (!declared.empty() && !declared[0].isNumber() && !value.array.dims.empty() &&
            value.array.dims[0] == std::ssize(feed.sampleNumbers))
            value.array = takeRows(value.array, {&position, 1});
    }
    return inputs;
}

Thumbnail thumbnailOfValue(const RunValue& value, int64_t position, int64_t batch) {
    if (value.kind == RunValue::Kind::Tensor)
        return thumbnailOf(value.array, position, batch);
    // A value in a loop has been computed many times, and one in a branch perhaps never.
    return value.items.empty() ? Thumbnail{.lines = {"–"}} : thumbnailOfValue(value.items.back(), position, batch);
}

std::map<ItemRef, Thumbnail> fetchThumbnails(const AnswerWatch::Shown& shown, const std::vector<ItemRef>& values,
                                             const Job& job) {
    const TrialReport& report = *shown.report;
    const Feed& feed = *report.trial.feed;
    const int64_t position = report.positionOf(shown.sample);
    const bool isFixed = feed.samples && feed.samples->isBatchFixed;
    const int64_t batch = isFixed ? feed.samples->batchSize : report.interpreter().sampleCount();
    std::map<ItemRef, Thumbnail> thumbnails;
    std::map<GraphId, std::vector<std::string>> inner;
    for (const ItemRef& value : values) {
        const RunValue* known = value.graph == report.model->graph->id ? report.find(value.name) : nullptr;
        thumbnails[value] = {};
        if (known)
            thumbnails[value] = inHumanTerms(shown, value).value_or(thumbnailOfValue(*known, position, batch));
        else if (const Graph* graph = findGraph(*report.model, value.graph); graph && graph->findProducer(value.name))
            inner[value.graph].push_back(value.name);
    }
    const bool runsOne = feed.samples && feed.samples->media() && !isFixed;
    const NamedValues own =
        runsOne && !inner.empty() ? inputsOfOneSample(feed, *report.model->graph, position) : NamedValues();
    for (const auto& [graph, names] : inner) {
        const RunResult result =
            probeValues({*report.model, report.analysis->types, runsOne ? own : feed.values, report.setup.runtime},
                        graph, names, job);
        for (const ItemRef& item : values) {
            if (const RunValue* value = item.graph == graph ? findValue(result.values, item.name) : nullptr)
                thumbnails[item] = thumbnailOfValue(*value, runsOne ? 0 : position, runsOne ? 1 : batch);
        }
    }
    return thumbnails;
}

/// One backward pass gives them all.
std::map<ItemRef, Thumbnail> fetchChainRule(const AnswerWatch::Shown& shown, std::vector<ItemRef> values,
                                            const Job& job) {
    const TrialReport& report = *shown.report;
    std::map<ItemRef, Thumbnail> thumbnails;
    const Backpropagation pass = backpropagate(report.runContext(), job);
    for (const auto& [name, edge] : pass.edges) {
        const QStringList own{formatMessage(Tr::tr("Value: %1"), edge.value),
                              formatMessage(Tr::tr("Gradient: %1"), edge.gradient)};
        const GraphId graph = report.model->graph->id;
        thumbnails[ItemRef::ofValue(ItemRef::Kind::Output, graph, name)] = {.lines = own};
        thumbnails[ItemRef::ofValue(ItemRef::Kind::Value, graph, name)] = {
            .lines = edge.chainRule.isEmpty() ? own : edge.chainRule,
            .valueText = edge.value,
            .gradientText = edge.gradient};
    }
    // What does not lead to the loss has only a value.
    std::erase_if(values, [&](const ItemRef& value) { return thumbnails.contains(value); });
    thumbnails.merge(fetchThumbnails(shown, values, job));
    return thumbnails;
}

} // namespace

CardValues::CardValues(AnswerWatch& answers, GraphView& view) : answers_(&answers) {
    connect(&answers, &AnswerWatch::changed, this, &CardValues::startAnew);
    connect(&view, &GraphView::emphasisChanged, this, [this, &view] {
        const bool showsGradients = view.coloring() == Coloring::Backpropagation;
        if (std::exchange(showsGradients_, showsGradients) != showsGradients) {
            current_.clear();
            startAnew();
        }
    });
}

void CardValues::startAnew() {
    ++generation_;
    outdated_ = std::exchange(current_, {});
    if (!answers_->shown().report)
        outdated_.clear();
    fetchMissing();
    emit changed();
}

void CardValues::setMaps(Thumbnails maps) {
    maps_ = std::move(maps);
    emit changed();
}

CardValues::Thumbnails CardValues::all() const {
    Thumbnails all = showsGradients_ ? Thumbnails() : maps_;
    all.insert(current_.begin(), current_.end());
    return all;
}

void CardValues::want(std::vector<ItemRef> values) {
    constexpr size_t maxKept = 1000;
    wanted_ = std::move(values);
    if (current_.size() > maxKept && !showsGradients_)
        std::erase_if(current_, [this](const auto& entry) { return std::ranges::count(wanted_, entry.first) == 0; });
    fetchMissing();
}

const Thumbnail* CardValues::find(const ItemRef& value) const {
    for (const Thumbnails* thumbnails : {showsGradients_ ? &current_ : &maps_, &current_, &outdated_}) {
        if (const auto found = thumbnails->find(value); found != thumbnails->end())
            return &found->second;
    }
    return nullptr;
}

void CardValues::fetchMissing() {
    constexpr size_t maxAtOnce = 48;
    // A fetch is left to finish, since scrolling would otherwise cancel one after another.
    if (lane_.isBusy() || !answers_->shown().report)
        return;
    std::vector<ItemRef> missing;
    std::ranges::copy_if(wanted_, std::back_inserter(missing),
                         [this](const ItemRef& value) { return !current_.contains(value); });
    missing.resize(std::min(missing.size(), maxAtOnce));
    if (missing.empty())
        return;
    const auto take = [this, generation = generation_](Thumbnails thumbnails) {
        if (generation == generation_)
            current_.merge(thumbnails);
        fetchMissing();
        emit changed();
    };
    lane_.submit(
        [shown = answers_->shown(), missing, showsGradients = showsGradients_](const Job& job) {
            return showsGradients ? fetchChainRule(shown, missing, job) : fetchThumbnails(shown, missing, job);
        },
        take,
        [take, missing](const QString& message) {
            Thumbnails failed;
            for (const ItemRef& value : missing)
                failed[value] = {.lines = {message}};
            take(failed);
        });
}

} // namespace graft
