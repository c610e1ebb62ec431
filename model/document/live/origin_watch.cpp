#include "model/document/live/origin_watch.h"

#include "model/answers/colors.h"
#include "model/inputs/image_column.h"

namespace graft {
namespace {

QImage planeAround(const Array& array, const Sizes& index) {
    constexpr int64_t longestSide = 512;
    const size_t rank = array.dims.size();
    const int64_t width = rank > 0 ? array.dims[rank - 1] : 1;
    const int64_t height = rank > 1 ? array.dims[rank - 2] : 1;
    const int64_t first = positionOf(index, array.dims) / (width * height) * width * height;
    const QSize size(static_cast<int>(std::min(width, longestSide)), static_cast<int>(std::min(height, longestSide)));
    std::vector<float> numbers;
    for (int64_t y = 0; y < size.height(); ++y) {
        for (int64_t x = 0; x < size.width(); ++x)
            numbers.push_back(static_cast<float>(
                array.numberAt(first + y * height / size.height() * width + x * width / size.width())));
    }
    return ColorScale(numbers).paint(numbers, size);
}

OriginWatch::Field fieldOf(const TrialReport& report, const Element& element, const Job& job) {
    constexpr qsizetype maxListed = 3;
    const Feed& feed = *report.trial.feed;
    const SampleColumn* media = feed.samples ? feed.samples->media() : nullptr;
    OriginWatch::Field field;
    QStringList parts;
    for (const auto& [input, region] : receptiveFieldOf(report.runContext(), element, job)) {
        const Sizes& dims = findValue(feed.values, input)->array.dims;
        const bool isOneSample =
            media && media->outline().input == input && !dims.empty() && region.first[0] == region.last[0];
        const int64_t position = isOneSample ? region.first[0] : 0;
        const auto span = [&](size_t axis) { return static_cast<int>(region.last[axis] - region.first[axis] + 1); };
        if (const QImage picture =
                isOneSample && dims.size() > 2 ? report.interpreter().inputPicture(position) : QImage();
            !picture.isNull()) {
            const size_t columns = dims.size() - (hasChannelsLast(dims, feed.samples.get()) ? 2 : 1);
            const QRect pixels(static_cast<int>(region.first[columns]), static_cast<int>(region.first[columns - 1]),
                               span(columns), span(columns - 1));
            return {pixels == picture.rect() ? Tr::tr("Its receptive field is the whole picture.")
                                             : formatMessage(Tr::tr("Its receptive field is %1 × %2 pixels."),
                                                             pixels.width(), pixels.height()),
                    picture, pixels};
        }
        const QStringList tokens =
            isOneSample && dims.size() == 2 ? report.interpreter().inputTokens(position) : QStringList();
        if (!tokens.isEmpty())
            parts.prepend(formatMessage(
                Tr::tr("the text “%1”"),
                toSingleLine(toStdString(tokens.mid(region.first[1], span(1)).join(QString()).trimmed()), 120)));
        else
            parts << toSingleLine(input, 40) + (dims.empty() ? QString() : region.text());
    }
    if (parts.size() > maxListed)
        parts = parts.first(maxListed) << QStringLiteral("…");
    field.text = parts.isEmpty() ? Tr::tr("No input can change it.")
                                 : formatMessage(Tr::tr("Its receptive field: %1."), parts.join(", "));
    return field;
}

} // namespace

struct OriginWatch::Kept {
    std::tuple<ReportPtr, GraphId, std::vector<std::string>> subject;
    std::vector<std::shared_ptr<const RunValue>> values;

    const std::vector<std::shared_ptr<const RunValue>>& fetch(const ReportPtr& report, GraphId graph,
                                                              const std::vector<std::string>& names, const Job& job) {
        if (subject == std::tie(report, graph, names))
            return values;
        const std::vector<ShownValue> fetched = fetchValues(report, graph, names, job);
        if (!fetched.back().value)
            throw Error(fetched.back().remark);
        values.clear();
        std::ranges::transform(fetched, std::back_inserter(values), &ShownValue::value);
        subject = {report, graph, names};
        return values;
    }
};

OriginWatch::OriginWatch(AnswerWatch& answers) : answers_(&answers), kept_(std::make_shared<Kept>()) {
    connect(&answers, &AnswerWatch::changed, this, [this] {
        if (!trail_.empty())
            update();
    });
}

void OriginWatch::pick(const ItemRef& value, const Sizes& index) {
    trail_ = {{ItemRef::ofValue(ItemRef::Kind::Value, value.graph, value.name), index}};
    update();
    emit picked();
}

void OriginWatch::follow(Element source) {
    trail_.push_back(std::move(source));
    update();
}

void OriginWatch::goBack() {
    if (trail_.size() > 1)
        trail_.pop_back();
    update();
}

void OriginWatch::moveTo(const Sizes& index) {
    if (!trail_.empty())
        trail_.back().index = index;
    update();
}

void OriginWatch::turnOff() {
    trail_.clear();
    kept_ = std::make_shared<Kept>();
    update();
}

void OriginWatch::update() {
    const AnswerWatch::Shown& sample = answers_->shown();
    lane_.cancel();
    failure_.clear();
    const auto fail = [this](const QString& message) {
        shown_.reset();
        field_ = {};
        failure_ = message;
        emit changed();
    };
    if (trail_.empty() || !sample.report) {
        fail(trail_.empty() ? QString() : tr("Run the model first."));
        return;
    }
    lane_.submit(
        [kept = kept_, report = sample.report, position = sample.report->positionOf(sample.sample),
         element = trail_.back()](const Job& job) {
            const ValueSource values = [&](GraphId graph, const std::vector<std::string>& names) {
                return kept->fetch(report, graph, names, job);
            };
            Derivation derivation = derive(report->runContext(), values, element, position, job);
            const QImage plane = planeAround(*derivation.value, derivation.element.index);
            return Shown{std::move(derivation), plane};
        },
        [this](Shown shown) {
            trail_.back() = shown.derivation.element;
            shown_ = std::move(shown);
            findField();
            emit changed();
        },
        fail);
    emit changed();
}

void OriginWatch::findField() {
    const ReportPtr& report = answers_->shown().report;
    const auto take = [this](Field field) {
        field_ = std::move(field);
        emit changed();
    };
    if (trail_.back().value.graph != report->model->graph->id) {
        field_ = {};
        return;
    }
    lane_.submit([report, element = trail_.back()](const Job& job) { return fieldOf(*report, element, job); }, take,
                 [take](const QString& message) { take({message}); });
}

} // namespace graft
