#include "model/training/data_split.h"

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

SplitRows splitRows(const std::vector<uint64_t>& fingerprints, std::vector<DataSplit> earlier,
                    const TrainSettings& settings) {
    const int64_t rows = std::ssize(fingerprints);
    const double share = settings.validationShareFor(rows);
    SplitRows result;
    const std::unordered_set<uint32_t> present(fingerprints.begin(), fingerprints.end());
    const auto sharedRows = [&](const DataSplit& split) {
        return std::ranges::count_if(split.sketch, [&](uint32_t fingerprint) { return present.contains(fingerprint); });
    };
    const auto closest = std::ranges::max_element(earlier, {}, sharedRows);
    const bool isKnown = closest != earlier.end() && sharedRows(*closest) > 0;

    DataSplit split = isKnown ? *closest : DataSplit{sketchOf(present), static_cast<uint32_t>(settings.inputs.seed)};
    const bool usesAllRows = settings.validation == 0.0 || !settings.validationData.isEmpty() ||
                             (isKnown ? split.threshold >= 1 : share == 0);
    const std::vector<double> ranks = usesAllRows ? std::vector<double>(rows) : ranksOf(fingerprints, split.seed);
    if (!isKnown || usesAllRows) {
        split.share = usesAllRows ? 0 : share;
        split.threshold = thresholdFor(ranks, split.share);
    }

    for (int64_t row = 0; row < rows; ++row)
        (ranks[row] < split.threshold ? result.training : result.validation).push_back(row);
    if (isKnown && !result.validation.empty())
        result.notes << Tr::tr("The model was trained on this data before, so the same %n row(s) are held out.",
                               nullptr, static_cast<int>(result.validation.size()));
    else if (isKnown && settings.validation > 0.0)
        result.notes << Tr::tr("The model was trained on all of these rows before, so none is left for validation.");

    if (isKnown)
        earlier.erase(closest);
    earlier.push_back(std::move(split));
    result.splits = std::move(earlier);
    return result;
}

} // namespace graft
