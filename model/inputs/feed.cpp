#include "model/inputs/feed.h"

#include "model/inputs/class_labels.h"
#include "model/inputs/generator.h"
#include "model/inputs/given_inputs.h"
#include "model/io/value_file.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

#include <future>

namespace graft {
namespace {

int64_t longestOf(const std::vector<ColumnPtr>& columns) {
    int64_t longest = 0;
    for (const ColumnPtr& column : columns)
        longest = std::max(longest, column->outline().size);
    return longest;
}

/// An array beside pictures, such as their labels, has to keep in step with them.
void takeValuesWithRows(GivenInputs& given, const Graph& graph) {
    const auto media = std::ranges::find_if(given.columns, &SampleColumn::isMedia);
    if (media == given.columns.end() || (*media)->outline().size == 1)
        return;
    const int64_t size = (*media)->outline().size;
    for (NamedValue& named : std::exchange(given.shared.values, {})) {
        Array& array = named.value.array;
        const Shape& shape = graph.findInput(named.name)->type.dims();
        if (!shape.empty() && !shape[0].isNumber() && !array.dims.empty() && array.dims[0] == size &&
            bitWidth(array.type) % 8 == 0)
            given.columns.push_back(std::make_shared<StoredColumn>(named.name, std::move(array), std::nullopt,
                                                                   given.shared.origins.at(named.name)));
        else
            given.shared.values.push_back(std::move(named));
    }
}

/// The first axis of an array for a sequence model may be time, which its name then tells.
void splitLongArrays(GivenInputs& given, const Graph& graph) {
    constexpr int64_t mostRowsAtOnce = 64;
    constexpr int64_t mostElementsAtOnce = 1'000'000;
    const auto firstDimOf = [&](const NamedValue& named) {
        const Shape& shape = graph.findInput(named.name)->type.dims();
        return shape.empty() ? Dim() : shape.front();
    };
    const auto isLong = [&](const NamedValue& named) {
        const Array& array = named.value.array;
        const Dim first = firstDimOf(named);
        if (array.dims.size() < 2 || bitWidth(array.type) % 8 != 0 ||
            toQString(first.name)
                .contains(QRegularExpression("seq|time|len|frame", QRegularExpression::CaseInsensitiveOption)))
            return false;
        return first.isNumber() ? array.dims[0] > first.number()
                                : array.dims[0] > mostRowsAtOnce || std::ssize(array) > mostElementsAtOnce;
    };
    const auto leading = std::ranges::find_if(given.shared.values, isLong);
    if (!given.columns.empty() || leading == given.shared.values.end())
        return;
    const int64_t rows = leading->value.array.dims[0];
    for (NamedValue& named : std::exchange(given.shared.values, {})) {
        const Dim first = firstDimOf(named);
        if (Array& array = named.value.array; !array.dims.empty() && array.dims[0] == rows && first.number() != rows)
            given.columns.push_back(std::make_shared<StoredColumn>(named.name, std::move(array),
                                                                   first.isNumber() ? first.size : std::nullopt,
                                                                   given.shared.origins.at(named.name)));
        else
            given.shared.values.push_back(std::move(named));
    }
}

/// A single picture goes with every batch. Without a table, each input may have its own number of files.
void shareOddColumns(GivenInputs& given, const Task& task) {
    const int64_t longest = longestOf(given.columns);
    const auto isOdd = [longest](const ColumnPtr& column) { return column->outline().size != longest; };
    const auto uneven = std::ranges::find_if(
        given.columns, [&](const ColumnPtr& column) { return isOdd(column) && column->outline().size > 1; });
    const bool isUneven = uneven != given.columns.end();
    if (isUneven && given.shared.table) {
        const SampleColumn::Outline& full = (*std::ranges::find_if_not(given.columns, isOdd))->outline();
        throw Error(Tr::tr("'%1' has %2 rows, and '%3' has %4."), toSingleLine((*uneven)->outline().input),
                    (*uneven)->outline().size, toSingleLine(full.input), full.size);
    }
    std::erase_if(given.columns, [&](const ColumnPtr& column) {
        if (!isUneven && !isOdd(column))
            return false;
        given.shared.notes << column->outline().description;
        std::ranges::move(column->read(consecutive(0, column->outline().size), given.shared.notes, task),
                          std::back_inserter(given.shared.values));
        return true;
    });
    given.shared.notes.removeAll(QString());
}

SampleSet sampleSetOf(std::vector<ColumnPtr> columns) {
    SampleSet set{{}, longestOf(columns), INT64_MAX};
    for (const ColumnPtr& column : columns) {
        const SampleColumn::Outline& outline = column->outline();
        if (!set.isBatchFixed)
            set.batchSize = outline.isBatchFixed ? outline.batchSize : std::min(set.batchSize, outline.batchSize);
        set.isBatchFixed = set.isBatchFixed || outline.isBatchFixed;
    }
    set.columns = std::move(columns);
    return set;
}

/// The note on a size that the user has set, and that the data overrules.
QStringList notesOnSizes(const Feed& feed, const Graph& graph, const InputSettings& settings) {
    QStringList notes;
    for (const auto& [name, origin] : feed.origins) {
        const Shape& shape = graph.findInput(name)->type.dims();
        const Sizes& sizes = findValue(feed.values, name)->array.dims;
        for (size_t axis = 0; axis < std::min(shape.size(), sizes.size()); ++axis) {
            if (const auto set = settings.dims.find(shape[axis].name);
                set != settings.dims.end() && set->second != sizes[axis])
                notes << formatMessage(Tr::tr("'%1' is %2, as in the data, instead of %3."), toSingleLine(set->first),
                                       sizes[axis], set->second);
        }
    }
    return notes;
}

} // namespace

FeedSource::FeedSource(Model model, const TypeTable& types, InputSettings settings, const Job& job)
    : model_(std::move(model)), types_(&types), settings_(std::move(settings)) {
    GivenInputs given = openGivenInputs(model_, types, settings_, job);
    takeValuesWithRows(given, *model_.graph);
    if (settings_.splitsArrays)
        splitLongArrays(given, *model_.graph);
    shareOddColumns(given, job.task);
    shared_ = std::move(given.shared);
    if (!given.columns.empty())
        shared_.samples = share(sampleSetOf(std::move(given.columns)));
}

Sizes FeedSource::batchAround(int64_t sample) const {
    if (!samples())
        return {};
    const int64_t first =
        std::clamp<int64_t>(sample, 0, samples()->size - 1) / samples()->batchSize * samples()->batchSize;
    return consecutive(first, std::min(samples()->batchSize, samples()->size - first));
}

Feed FeedSource::decode(SampleNumbers numbers, const Task& task) const {
    Feed feed = shared_;
    if (!samples())
        return feed;
    feed.sampleNumbers.assign(numbers.begin(), numbers.end());
    Sizes filled = feed.sampleNumbers;
    if (samples()->isBatchFixed && std::ssize(filled) < samples()->batchSize) {
        filled.resize(samples()->batchSize, filled.back());
        feed.notes << formatMessage(
            Tr::tr("The model takes %1 samples at a time, so the last one is repeated to fill its batch."),
            filled.size());
    }
    for (const ColumnPtr& column : samples()->columns)
        std::ranges::move(column->read(filled, feed.notes, task), std::back_inserter(feed.values));
    return feed;
}

Feed FeedSource::complete(Feed feed, const Job& job) const {
    generateInputs(feed, model_, *types_, settings_, job);
    requireLabelsInRange(feed.values, model_, *types_);
    const std::vector<ValueInfo>& inputs = model_.graph->inputs;
    std::ranges::sort(feed.values, {},
                      [&](const NamedValue& named) { return std::ranges::find(inputs, named.name, &ValueInfo::name); });
    feed.notes += notesOnSizes(feed, *model_.graph, settings_);
    feed.notes.removeDuplicates();
    return feed;
}

int64_t FeedSource::visitSpread(int64_t mostSamples, const Job& job,
                                const std::function<void(Feed, double)>& visit) const {
    if (!samples()) {
        Feed only = batch({}, job);
        const auto given = std::ranges::find_if(only.values, [&](const NamedValue& named) {
            return only.origins.contains(named.name) && named.value.array.dims.size() > 1;
        });
        const int64_t rows = given == only.values.end() ? 1 : given->value.array.dims[0];
        visit(std::move(only), 1);
        return rows;
    }
    const Sizes numbers = spreadSamples(samples()->size, mostSamples);
    forEachBatch(numbers, samples()->batchSize, job, [&](Feed feed) {
        const double share = static_cast<double>(feed.sampleNumbers.size()) / static_cast<double>(numbers.size());
        visit(std::move(feed), share);
        return true;
    });
    return std::ssize(numbers);
}

void FeedSource::forEachBatch(SampleNumbers numbers, int64_t batchSize, const Job& job,
                              const std::function<bool(Feed)>& visit) const {
    const auto startOn = [&](int64_t first) {
        const SampleNumbers part = numbers.subspan(first, std::min(batchSize, std::ssize(numbers) - first));
        return std::async(std::launch::async, [this, part, &job] { return decode(part, job.task); });
    };
    std::future<Feed> next = numbers.empty() ? std::future<Feed>() : startOn(0);
    for (int64_t following = batchSize; next.valid(); following += batchSize) {
        Feed decoded = next.get();
        if (following < std::ssize(numbers))
            next = startOn(following);
        if (!visit(complete(std::move(decoded), job)))
            return;
    }
}

Feed feedFor(const Model& model, const TypeTable& types, const InputSettings& settings, const Job& job) {
    const FeedSource source(model, types, settings, job);
    return source.batch(source.batchAround(settings.sample), job);
}

QStringList descriptionsOf(const Feed& feed) {
    QStringList descriptions;
    for (const ColumnPtr& column : feed.samples ? feed.samples->columns : std::vector<ColumnPtr>()) {
        if (column->isMedia())
            descriptions << column->outline().description;
    }
    return descriptions;
}

void BatchNotes::add(const QStringList& notes) {
    constexpr qsizetype maxListed = 20;
    for (const QString& note : notes) {
        if (!seen_.contains(note) && listed_.size() < maxListed)
            listed_ << note;
        seen_.insert(note);
    }
}

QStringList BatchNotes::all() const {
    const auto more = static_cast<int>(seen_.size() - listed_.size());
    return more == 0 ? listed_
                     : listed_ + QStringList(Tr::tr("There are %n more note(s) like the last one.", nullptr, more));
}

std::vector<GeneratedGroup> generatedGroupsOf(const Feed& feed) {
    std::vector<GeneratedGroup> groups;
    for (const NamedValue& input : feed.values) {
        const Provenance& provenance = feed.provenance.at(input.name);
        if (provenance.kind == Provenance::Kind::Given)
            continue;
        const auto group = std::ranges::find(groups, provenance, &GeneratedGroup::provenance);
        if (group == groups.end())
            groups.push_back({provenance, {input.name}});
        else
            group->inputs.push_back(input.name);
    }
    std::ranges::stable_sort(groups, std::greater(), [](const GeneratedGroup& group) { return group.provenance.kind; });
    return groups;
}

QString madeUpInputsWarning(const Feed& feed) {
    std::vector<std::string> madeUp;
    for (const auto& [provenance, inputs] : generatedGroupsOf(feed)) {
        if (provenance.kind != Provenance::Kind::Derived)
            madeUp.insert(madeUp.end(), inputs.begin(), inputs.end());
    }
    if (madeUp.empty() || feed.origins.empty())
        return {};
    return formatMessage(Tr::tr("The results depend on made-up values for %1."), quotedList(madeUp, 3));
}

std::vector<std::string> dimensionNames(const Graph& graph) {
    std::vector<std::string> names;
    for (const ValueInfo& input : graph.inputs) {
        for (const Dim& dim : input.type.dims()) {
            if (!dim.name.empty() && std::ranges::count(names, dim.name) == 0)
                names.push_back(dim.name);
        }
    }
    return names;
}

QString stampOfFiles(const InputSettings& settings) {
    QStringList paths;
    if (const QString& data = settings.data.path; !data.isEmpty())
        paths = QStringList(data) + (QFileInfo(data).isDir() ? testDataFiles(data, "input") : QStringList());
    // A folder's own time changes when it gets or loses a file.
    for (const QFileInfo& folder :
         paths.isEmpty() ? QFileInfoList() : QDir(paths.first()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        paths << folder.filePath();
    paths << settings.tokenizer << settings.labels;
    for (const auto& [name, files] : settings.triedFiles)
        paths += files;
    for (const auto& [name, source] : settings.sources)
        paths += source.paths;
    QString stamp;
    for (const QString& path : paths)
        stamp += formatMessage("%1 %2 ", QFileInfo(path).size(), QFileInfo(path).lastModified().toMSecsSinceEpoch());
    return stamp;
}

} // namespace graft
