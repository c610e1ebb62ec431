#include "model/training/data_split.h"

#include "model/annotations/loss_record.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <unordered_set>

namespace graft {

namespace {

/// A tenth of the data is then known again 999 times in 1,000.
constexpr size_t sketchSize = 64;

/// Stored splits depend on these numbers, so they come from a hash that will never change.
uint64_t leadingBits(QCryptographicHash& hash) {
    const auto bits = qFromLittleEndian<uint64_t>(hash.resultView().data());
    hash.reset();
    return bits;
}

/// Of each row's features. Its label may be spelled otherwise for another loss.
std::vector<uint64_t> rowFingerprints(const Dataset& data, const Model& model, const Job& job, QStringList& notes) {
    const std::set<std::string> labels = lossInputsOf(model);
    std::vector<uint64_t> fingerprints(data.rows);
    QCryptographicHash hash(QCryptographicHash::Md5);
    const auto add = [&](int64_t row, QByteArrayView bytes) {
        hash.addData(bytes);
        fingerprints[row] += leadingBits(hash); // a sum, so that the order of the inputs does not count
    };
    for (const auto& [name, column] : data.samples) {
        const qsizetype width = std::ssize(column.array.bytes) / data.rows;
        const int64_t words = std::ssize(column.array.strings) / data.rows;
        for (int64_t row = 0; row < data.rows && !labels.contains(name); ++row) {
            for (int64_t word = 0; word < words; ++word)
                hash.addData(column.array.strings[row * words + word]);
            add(row, {column.array.bytes.data() + row * width, width});
        }
    }
    if (!data.stream)
        return fingerprints;
    // One at a time, so that no padding counts. This also finds an unreadable file before the training starts.
    BatchNotes batchNotes;
    int64_t row = 0;
    data.forEachBatch(consecutive(0, data.rows), 1, job, batchNotes, [&](const NamedValues& values) {
        for (const std::string& name : data.streamed)
            add(row, findValue(values, name)->array.bytes);
        job.task.reportProgress(static_cast<double>(++row) / static_cast<double>(data.rows));
        return true;
    });
    notes += batchNotes.all();
    return fingerprints;
}

/// From 0 to 1, as if drawn from the seed. Rows that are alike differ by how many came before.
std::vector<double> ranksOf(const std::vector<uint64_t>& fingerprints, uint32_t seed) {
    std::unordered_map<uint64_t, uint64_t> occurrences;
    QCryptographicHash hash(QCryptographicHash::Md5);
    std::vector<double> ranks;
    ranks.reserve(fingerprints.size());
    for (const uint64_t fingerprint : fingerprints) {
        const std::array key{quint64_le(seed), quint64_le(fingerprint), quint64_le(occurrences[fingerprint]++)};
        hash.addData(QByteArrayView(reinterpret_cast<const char*>(key.data()), sizeof key));
        ranks.push_back(std::ldexp(static_cast<double>(leadingBits(hash) >> 11), -53));
    }
    return ranks;
}

std::vector<uint32_t> sketchOf(const std::unordered_set<uint32_t>& fingerprints) {
    std::vector<uint32_t> sketch(std::min(sketchSize, fingerprints.size()));
    std::ranges::partial_sort_copy(fingerprints, sketch);
    return sketch;
}

double thresholdFor(std::vector<double> ranks, double share) {
    if (share == 0)
        return 1;
    const int64_t heldOut = std::max<int64_t>(std::llround(share * static_cast<double>(ranks.size())), 1);
    std::ranges::nth_element(ranks, ranks.end() - heldOut);
    return *(ranks.end() - heldOut);
}

} // namespace

SplitRows splitRows(const Dataset& data, const Model& model, std::vector<DataSplit> earlier,
                    std::optional<double> share, uint64_t seed, const Job& job) {
    SplitRows result;
    const std::vector<uint64_t> fingerprints = rowFingerprints(data, model, job, result.notes);
    const std::unordered_set<uint32_t> present(fingerprints.begin(), fingerprints.end());
    const auto sharedRows = [&](const DataSplit& split) {
        return std::ranges::count_if(split.sketch, [&](uint32_t fingerprint) { return present.contains(fingerprint); });
    };
    const auto closest = std::ranges::max_element(earlier, {}, sharedRows);
    const bool isKnown = closest != earlier.end() && sharedRows(*closest) > 0;

    DataSplit split = isKnown ? *closest : DataSplit{sketchOf(present), static_cast<uint32_t>(seed)};
    const bool usesAllRows = share == 0.0 || (isKnown ? split.threshold >= 1 : !share);
    const std::vector<double> ranks = usesAllRows ? std::vector<double>(data.rows) : ranksOf(fingerprints, split.seed);
    if (!isKnown || usesAllRows) {
        split.share = usesAllRows ? 0 : *share;
        split.threshold = thresholdFor(ranks, split.share);
    }

    for (int64_t row = 0; row < data.rows; ++row)
        (ranks[row] < split.threshold ? result.training : result.validation).push_back(row);
    if (isKnown && !result.validation.empty())
        result.notes << Tr::tr("The model was trained on this data before, so the same %n row(s) are held out.",
                               nullptr, static_cast<int>(result.validation.size()));
    else if (isKnown && share > 0.0)
        result.notes << Tr::tr("The model was trained on all of these rows before, so none is left for validation.");

    if (isKnown)
        earlier.erase(closest);
    earlier.push_back(std::move(split));
    result.splits = std::move(earlier);
    return result;
}

} // namespace graft
