#include "model/layout/repeats.h"

#include "model/base/text.h"
#include "model/layout/block_tree.h"

#include <QHashFunctions>

#include <algorithm>
#include <map>
#include <numeric>
#include <unordered_map>

namespace graft {
namespace {

constexpr size_t fewestRepeats = 3;
constexpr int smallestRepeat = 6;

/// A stretch in which each member looks like the one a period later.
struct Run {
    size_t first;
    size_t length;
    size_t period;

    size_t count() const { return length / period; }
};

/// Whatever occurs once in each layer recurs at the layer's length, so the commonest distances are worth a try.
std::vector<size_t> likelyPeriods(const std::vector<size_t>& tokens) {
    constexpr size_t maxPeriods = 24;
    std::unordered_map<size_t, size_t> lastSeen;
    std::unordered_map<size_t, size_t> covered;
    for (size_t position = 0; position < tokens.size(); ++position) {
        const auto [last, isNew] = lastSeen.try_emplace(tokens[position], position);
        if (const size_t distance = position - std::exchange(last->second, position); distance > 1)
            covered[distance] += distance;
    }
    std::vector<std::pair<size_t, size_t>> ranked;
    for (const auto& [period, cover] : covered) {
        if (cover >= (fewestRepeats - 1) * period)
            ranked.emplace_back(cover, period);
    }
    std::ranges::sort(ranked, std::greater());
    std::vector<size_t> periods;
    for (size_t i = 0; i < std::min(ranked.size(), maxPeriods); ++i)
        periods.push_back(ranked[i].second);
    return periods;
}

/// The longest that do not overlap, from first to last.
std::vector<Run> findRuns(const std::vector<size_t>& tokens, const std::vector<int>& cardsBefore) {
    std::vector<Run> runs;
    for (const size_t period : likelyPeriods(tokens)) {
        for (size_t first = 0, end = 0; end + period <= tokens.size(); ++end) {
            if (end + period < tokens.size() && tokens[end] == tokens[end + period])
                continue;
            const Run run{first, end - first + period, period};
            if (run.count() >= fewestRepeats && cardsBefore[first + period] - cardsBefore[first] >= smallestRepeat)
                runs.push_back(run);
            first = end + 1;
        }
    }
    std::ranges::sort(runs, {}, [](const Run& run) { return std::tuple(~run.length, run.period, run.first); });
    std::map<size_t, Run> chosen;
    for (const Run& run : runs) {
        const auto next = chosen.lower_bound(run.first + run.length);
        if (next == chosen.begin() || std::prev(next)->first + std::prev(next)->second.length <= run.first)
            chosen.emplace(run.first, run);
    }
    runs.clear();
    for (const auto& [first, run] : chosen)
        runs.push_back(run);
    return runs;
}

/// For each member, how many earlier ones are read by it or after it.
std::vector<int> aliveBefore(const Diagram& diagram, int block) {
    std::vector<int> lastReader(diagram.blocks[block].members.size());
    for (const RankEdge& edge : edgesBetweenMembers(diagram, block))
        lastReader[edge.from] = std::max(lastReader[edge.from], edge.to);
    std::vector<int> alive(lastReader.size() + 1);
    for (size_t member = 0; member < lastReader.size(); ++member) {
        if (lastReader[member] > 0) {
            ++alive[member + 1];
            --alive[lastReader[member] + 1];
        }
    }
    std::partial_sum(alive.begin(), alive.end(), alive.begin());
    return alive;
}

/// Exporters prepare all weights first. Each such card moves to its first reader, and so into that reader's layer.
void moveWeightsToReaders(Diagram& diagram, int block, const std::vector<Work>& work) {
    std::vector<Member>& members = diagram.blocks[block].members;
    const auto isWeight = [&](const Member& member) { return !member.isBlock && work[member.index] == Work::Weights; };
    if (std::ranges::none_of(members, isWeight))
        return;
    std::vector<RankEdge> edges = edgesBetweenMembers(diagram, block);
    std::ranges::sort(edges, std::greater(), &RankEdge::from);
    std::vector<int> order(members.size());
    std::iota(order.begin(), order.end(), 0);
    std::vector<int> places = order;
    for (const RankEdge& edge : edges) {
        if (int& place = places[edge.from]; isWeight(members[edge.from]))
            place = place == edge.from ? places[edge.to] : std::min(place, places[edge.to]);
    }
    std::ranges::stable_sort(order, {}, [&](int member) { return places[member]; });
    std::vector<Member> moved;
    moved.reserve(members.size());
    for (const int member : order)
        moved.push_back(members[member]);
    members = std::move(moved);
}

} // namespace

void stackRepeats(Diagram& diagram, int block, const std::vector<size_t>& looks, const std::vector<Work>& work) {
    moveWeightsToReaders(diagram, block, work);
    const std::vector<Member> members = diagram.blocks[block].members;
    std::vector<size_t> tokens;
    std::vector<int> cardsBefore{0};
    for (const Member& member : members) {
        if (isTerminal(diagram, member))
            tokens.push_back(tokens.size());
        else
            tokens.push_back(member.isBlock ? diagram.blocks[member.index].layerSignature : looks[member.index]);
        cardsBefore.push_back(cardsBefore.back() + cardCountOf(diagram, member));
    }
    const std::vector<Run> runs = findRuns(tokens, cardsBefore);
    if (runs.empty())
        return;
    const std::vector<int> alive = aliveBefore(diagram, block);
    std::vector<Member> kept;
    auto next = members.begin();
    int numbered = 0;
    for (const Run& run : runs) {
        const auto period = static_cast<ptrdiff_t>(run.period);
        // A layer starts where the fewest values are passed on.
        const auto second = alive.begin() + static_cast<ptrdiff_t>(run.first) + period;
        const auto offset =
            std::min_element(second, second + static_cast<ptrdiff_t>(run.length % run.period) + 1) - second;
        const auto start = static_cast<ptrdiff_t>(run.first) + offset;
        kept.insert(kept.end(), next, members.begin() + start);
        next = members.begin() + start;
        const size_t signature = qHashRange(tokens.begin() + start, tokens.begin() + start + period);
        const std::string key = diagram.blocks[block].key + "/@";
        Block stack{.key = key + std::to_string(numbered) + '*',
                    .title = formatMessage(Tr::tr("blocks %1–%2"), numbered, numbered + run.count() - 1),
                    .parent = block,
                    .isStack = true};
        for (size_t repeat = 0; repeat < run.count(); ++repeat, ++numbered, next += period)
            stack.members.push_back(addBlockAround(diagram, {.key = key + std::to_string(numbered),
                                                             .title = formatMessage(Tr::tr("block %1"), numbered),
                                                             .members = {next, next + period},
                                                             .signature = signature,
                                                             .layerSignature = signature}));
        kept.push_back(addBlockAround(diagram, std::move(stack)));
    }
    kept.insert(kept.end(), next, members.end());
    diagram.blocks[block].members = std::move(kept);
}

} // namespace graft
