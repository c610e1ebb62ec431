#include "model/training/feature_cache.h"

#include "model/annotations/training_mode.h"
#include "model/base/logging.h"
#include "model/graph/array_edit.h"
#include "model/inputs/text_column.h"

#include <QDir>

namespace graft {
namespace {

RuntimeOptions forRepeating(RuntimeOptions options) {
    options.purpose = RuntimeOptions::Purpose::Repeat;
    return options;
}

void requireTransfer(bool isDone, const QFile& file) {
    if (!isDone)
        throw Error(Tr::tr("Cannot write to the temporary folder %1: %2."), QDir::tempPath(), file.errorString());
}

} // namespace

FeatureCache::FeatureCache(std::shared_ptr<const FrozenBody> parts, std::shared_ptr<const Dataset> data,
                           const RuntimeOptions& runtime, int64_t batchSize)
    : parts_(std::move(parts)), data_(std::move(data)),
      session_(parts_->body, outputNames(*parts_->body.graph), forRepeating(runtime), data_->rows / batchSize),
      file_(std::make_unique<QTemporaryFile>()), offsets_(data_->rows) {
    requireTransfer(file_->open(), *file_);
}

void FeatureCache::fill(SampleNumbers rows, int64_t batchSize, const Job& job) {
    Sizes missing;
    std::ranges::copy_if(rows, std::back_inserter(missing), [this](int64_t row) { return !offsets_[row]; });
    while (data_->fixedBatch && std::ssize(missing) % batchSize != 0)
        missing.push_back(missing.back());
    SampleNumbers rest = missing;
    BatchNotes repeated;
    data_->forEachBatch(missing, batchSize, job, repeated, [&](NamedValues inputs) {
        const RunResult result = session_.run(inputsFor(parts_->body, std::move(inputs)), job);
        if (result.failure)
            throw Error(result.failure->textWithPlace());
        const SampleNumbers batch = rest.first(std::min<size_t>(batchSize, rest.size()));
        store(result.values, batch);
        rest = rest.subspan(batch.size());
        return true;
    });
}

std::pair<int64_t, int64_t> FeatureCache::tokensOf(int64_t row, int64_t width) const {
    const int64_t length = data_->lengths[row];
    return {length, data_->stream->samples().find<TextColumn>()->startIn(width, length)};
}

void FeatureCache::store(const NamedValues& features, SampleNumbers rows) {
    for (size_t i = 0; i < features.size(); ++i) {
        const Array& array = features[i].value.array;
        const Sizes dims(array.dims.begin() + (parts_->features[i].hasTokens ? 2 : 1), array.dims.end());
        if (i == layouts_.size())
            layouts_.push_back({array.type, dims, packedSize(array.type, elementCount(dims).value_or(0)).value_or(0)});
        if (dims != layouts_[i].dims || array.dims[0] != std::ssize(rows))
            throw Error(Tr::tr("The shape of '%1' changes from batch to batch."), toSingleLine(features[i].name));
    }
    requireTransfer(file_->seek(file_->size()), *file_);
    for (int64_t position = 0; position < std::ssize(rows); ++position) {
        storedRows_ += std::exchange(offsets_[rows[position]], file_->pos()) ? 0 : 1;
        for (size_t i = 0; i < features.size(); ++i) {
            const Array& array = features[i].value.array;
            const int64_t width = parts_->features[i].hasTokens ? array.dims[1] : 1;
            const auto [length, start] =
                parts_->features[i].hasTokens ? tokensOf(rows[position], width) : std::pair<int64_t, int64_t>(1, 0);
            const qint64 size = length * static_cast<qint64>(layouts_[i].bytes);
            requireTransfer(file_->write(array.bytes.data() + (position * width + start) * layouts_[i].bytes, size) ==
                                size,
                            *file_);
        }
    }
    requireTransfer(file_->flush(), *file_);
}

NamedValues FeatureCache::read(SampleNumbers rows) const {
    int64_t longest = 0;
    for (const int64_t row : data_->lengths.empty() ? SampleNumbers() : rows)
        longest = std::max(longest, data_->lengths[row]);
    NamedValues features;
    for (size_t i = 0; i < layouts_.size(); ++i) {
        Sizes dims = parts_->features[i].hasTokens ? Sizes{std::ssize(rows), longest} : Sizes{std::ssize(rows)};
        dims.insert(dims.end(), layouts_[i].dims.begin(), layouts_[i].dims.end());
        features.push_back({parts_->features[i].name, {.array = zeros(layouts_[i].type, dims)}});
    }
    for (int64_t position = 0; position < std::ssize(rows); ++position) {
        requireTransfer(file_->seek(offsets_[rows[position]].value_or(-1)), *file_);
        for (size_t i = 0; i < features.size(); ++i) {
            const int64_t width = parts_->features[i].hasTokens ? longest : 1;
            const auto [length, start] =
                parts_->features[i].hasTokens ? tokensOf(rows[position], width) : std::pair<int64_t, int64_t>(1, 0);
            const qint64 size = length * static_cast<qint64>(layouts_[i].bytes);
            requireTransfer(
                file_->read(features[i].value.array.bytes.data() + (position * width + start) * layouts_[i].bytes,
                            size) == size,
                *file_);
        }
    }
    return features;
}

uint64_t FeatureCache::expectedBytes() const {
    return static_cast<uint64_t>(file_->size() / std::max<int64_t>(storedRows_, 1) * data_->rows);
}

NamedValues inputsFor(const Model& model, NamedValues values) {
    std::erase_if(values, [&](const NamedValue& value) { return !model.graph->findInput(value.name); });
    return values;
}

bool givesSameMetrics(FeatureCache& cache, const FrozenBody& parts, const Model& objective, const Dataset& data,
                      const NamedValues& extraInputs, const RuntimeOptions& runtime, const Job& job) {
    const bool takesOneText =
        data.stream && data.stream->samples().media()->outline().padding == SampleColumn::PaddingEffect::Counts;
    const int64_t batch = data.fixedBatch.value_or(takesOneText ? 1 : 3);
    if (data.rows < 2 * batch)
        return false;
    Sizes spread;
    Sizes everyOther;
    for (int64_t i = 0; i < 2 * batch; ++i) {
        spread.push_back(i * data.rows / (2 * batch));
        if (i % 2 == 0)
            everyOther.push_back(spread.back());
    }
    NamedValues inputs = data.batch(everyOther, job);
    inputs.insert(inputs.end(), extraInputs.begin(), extraInputs.end());
    const auto lossOf = [&](const Model& model) {
        const RunResult result =
            runModel(inInferenceMode(model), inputsFor(model, inputs), outputNames(*model.graph), job, runtime);
        return result.failure ? NAN : result.values.front().value.array.numberAt(0);
    };
    const double expected = lossOf(objective);
    if (std::isnan(expected))
        return false;

    cache.fill(spread, batch, job);
    std::ranges::move(cache.read(everyOther), std::back_inserter(inputs));
    const double actual = lossOf(parts.rest);
    qCInfo(lcRun, "The loss is %g, and %g with cached features", expected, actual);
    return std::abs(actual - expected) <= (parts.dependsOnBatch ? 0.05 : 1e-4) * std::abs(expected) + 1e-6;
}

} // namespace graft
