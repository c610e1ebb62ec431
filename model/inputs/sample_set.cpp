#include "model/inputs/sample_set.h"

#include "model/base/random.h"
#include "model/inputs/text_column.h"

#include <QDir>

#include <numeric>

namespace graft {

SampleColumn::Survey SampleColumn::survey(int64_t sample, QStringList& notes, const Task& task) const {
    return {QByteArray::fromStdString(read({&sample, 1}, notes, task).front().value.array.bytes)};
}

StoredColumn::StoredColumn(std::string input, Array rows, std::optional<int64_t> fixedBatch, QString origin,
                           std::function<Array(Array)> shape)
    : rows_(std::move(rows)), shape_(std::move(shape)) {
    // A table up to this size is one batch, so that the panel shows the loss of all its rows.
    constexpr int64_t maxCellsAtOnce = 1'000'000;
    constexpr int64_t rowsOfLargeTable = 256;
    const int64_t count = rows_.dims.at(0);
    const int64_t suitable = std::ssize(rows_) <= maxCellsAtOnce
                                 ? count
                                 : std::clamp<int64_t>(maxCellsAtOnce * count / std::ssize(rows_), 1, rowsOfLargeTable);
    outline_ = {std::move(input), count, fixedBatch.value_or(suitable), fixedBatch.has_value(), std::move(origin)};
}

NamedValues StoredColumn::read(SampleNumbers samples, QStringList& /*notes*/, const Task& /*task*/) const {
    NamedValues values;
    values.push_back({outline_.input, {.array = shape_(takeRows(rows_, samples))}});
    return values;
}

const SampleColumn* SampleSet::media() const {
    const auto found = std::ranges::find_if(columns, &SampleColumn::isMedia);
    return found == columns.end() ? nullptr : found->get();
}

QString SampleSet::titleOf(int64_t sample) const {
    const SampleColumn* column = media();
    if (!column)
        return formatMessage(Tr::tr("Row %1"), sample + 1);
    const QString& source = column->outline().sources.at(sample);
    if (column == find<TextColumn>())
        return toSingleLine(toStdString(source.simplified()));
    const QFileInfo file(source);
    return size == 1 ? file.fileName() : file.absoluteDir().dirName() + u'/' + file.fileName();
}

Sizes spreadSamples(int64_t size, int64_t count) {
    Random random(0, "spread");
    Sizes numbers;
    // One from each of `count` equal stretches, since data is often sorted by class.
    for (int64_t stretch = 0, taken = std::min(size, count); stretch < taken; ++stretch) {
        const int64_t first = stretch * size / taken;
        numbers.push_back(first + static_cast<int64_t>(random.below((stretch + 1) * size / taken - first)));
    }
    return numbers;
}

Sizes consecutive(int64_t first, int64_t count) {
    Sizes numbers(count);
    std::iota(numbers.begin(), numbers.end(), first);
    return numbers;
}

int64_t batchSizeFor(int64_t elementsPerSample) {
    // Four pictures of 224 × 224. Larger batches are no faster on a CPU.
    constexpr int64_t elements = 650'000;
    constexpr int64_t largest = 64;
    return std::clamp<int64_t>(elements / std::max<int64_t>(elementsPerSample, 1), 1, largest);
}

} // namespace graft
