#include "model/layout/sections.h"

#include "model/base/text.h"
#include "model/layout/block_tree.h"

#include <QStringList>
#include <algorithm>
#include <map>
#include <numeric>

namespace graft {
namespace {

/// Where each stretch of at most `capacity` cards ends. A row with more stands alone.
std::vector<size_t> packRows(const std::vector<int>& cardsInRow, int capacity) {
    std::vector<size_t> ends;
    int packed = 0;
    for (size_t row = 0; row < cardsInRow.size(); ++row) {
        if (packed > 0 && packed + cardsInRow[row] > capacity) {
            ends.push_back(row);
            packed = 0;
        }
        packed += cardsInRow[row];
    }
    ends.push_back(cardsInRow.size());
    return ends;
}

std::vector<size_t> packRowsEvenly(const std::vector<int>& cardsInRow, size_t maxStretches) {
    int low = 1;
    int high = std::reduce(cardsInRow.begin(), cardsInRow.end());
    while (low < high) {
        const int capacity = std::midpoint(low, high);
        if (packRows(cardsInRow, capacity).size() <= maxStretches)
            high = capacity;
        else
            low = capacity + 1;
    }
    return packRows(cardsInRow, high);
}

/// Names the members that say the most: those with the most weights, and then the largest.
QString sectionTitle(const Diagram& diagram, const std::vector<Member>& members,
                     const std::function<QString(int)>& nameOfCard) {
    constexpr size_t maxCandidates = 12;
    constexpr size_t fewMembers = 4;
    constexpr qsizetype longestTitle = 30;
    const auto importance = [&](size_t position) {
        const Member& member = members[position];
        if (!member.isBlock)
            return std::tuple(diagram.contents[member.index].usedParameters(),
                              diagram.cards[member.index].family == Family::Shape ? 0 : 1, ~position);
        const Block& block = diagram.blocks[member.index];
        return std::tuple(block.parameters, block.kind == Block::Kind::Arithmetic ? 1 : block.cardCount, ~position);
    };
    std::vector<size_t> positions(members.size());
    std::iota(positions.begin(), positions.end(), 0);
    const auto last = positions.begin() + static_cast<ptrdiff_t>(std::min(positions.size(), maxCandidates));
    std::ranges::partial_sort(positions, last, std::greater(), importance);
    std::map<size_t, QString> chosen;
    QStringList names;
    bool hasMajor = false;
    for (auto position = positions.begin(); position != last; ++position) {
        const Member& member = members[*position];
        const QString name = member.isBlock ? diagram.blocks[member.index].title : nameOfCard(member.index);
        const bool isMinor = member.isBlock ? diagram.blocks[member.index].kind == Block::Kind::Arithmetic
                                            : diagram.contents[member.index].usedParameters() <= 1;
        if (names.contains(name) || (isMinor && hasMajor && members.size() > fewMembers))
            continue;
        hasMajor = hasMajor || !isMinor;
        if (!names.isEmpty() && names.join(u", ").size() + name.size() > longestTitle)
            break;
        names << name;
        chosen[*position] = name;
    }
    names.clear();
    for (const auto& [position, name] : chosen)
        names << name;
    const auto isAlike = [&](const Member& member) {
        return !member.isBlock && nameOfCard(member.index) == names.front();
    };
    if (std::ranges::all_of(members, isAlike))
        return names.front() + QStringLiteral(" ×") + toQString(members.size());
    if (chosen.size() < members.size())
        names << QStringLiteral("…");
    return names.join(u", ");
}

/// Takes a row's few largest blocks out of it, and also the rest if that is a single member.
std::vector<Member> takeMainMembers(const Diagram& diagram, std::vector<Member>& row) {
    constexpr ptrdiff_t maxBlocks = 3;
    std::ranges::stable_sort(row, std::greater(), [&](const Member& member) { return cardCountOf(diagram, member); });
    const ptrdiff_t blocks = std::min(std::ranges::count_if(row, &Member::isBlock), maxBlocks);
    const auto rest = std::ssize(row) - blocks == 1 ? row.end() : row.begin() + blocks;
    std::vector<Member> taken(row.begin(), rest);
    row.erase(row.begin(), rest);
    return taken;
}

} // namespace

void divideIntoSections(Diagram& diagram, int block, const std::function<QString(int)>& nameOfCard) {
    const std::vector<Member> members = diagram.blocks[block].members;
    const std::vector<int> ranks =
        assignRanks(static_cast<int>(members.size()), edgesBetweenMembers(diagram, block)).ranks;
    std::vector<Member> kept;
    std::vector<Member> outputs;
    std::vector<std::vector<Member>> rows(members.size());
    int largest = 0;
    for (size_t position = 0; position < members.size(); ++position) {
        const Member& member = members[position];
        if (!isTerminal(diagram, member)) {
            rows[ranks[position]].push_back(member);
            largest = std::max(largest, cardCountOf(diagram, member));
        } else {
            (diagram.cards[firstCardOf(diagram, member)].family == Family::Output ? outputs : kept).push_back(member);
        }
    }
    std::erase_if(rows, [](const std::vector<Member>& row) { return row.empty(); });
    // A member that holds most of the block needs the room for its own inside.
    const size_t maxRows = 2 * largest > diagram.blocks[block].cardCount ? 3 : (block == 0 ? 6 : 4);
    if (rows.empty())
        return;
    std::vector<int> cardsInRow(rows.size());
    for (size_t row = 0; row < rows.size(); ++row) {
        for (const Member& member : rows[row])
            cardsInRow[row] += cardCountOf(diagram, member);
    }
    size_t first = 0;
    int sections = 0;
    for (const size_t end : packRowsEvenly(cardsInRow, maxRows)) {
        std::vector<Member> stretch;
        for (size_t row = first; row < end; ++row)
            stretch.insert(stretch.end(), rows[row].begin(), rows[row].end());
        // Of a single row, only what makes it wide is gathered.
        if (end - std::exchange(first, end) == 1) {
            const std::vector<Member> apart = takeMainMembers(diagram, stretch);
            kept.insert(kept.end(), apart.begin(), apart.end());
        }
        if (stretch.empty())
            continue;
        kept.push_back(addBlockAround(diagram, {.key = diagram.blocks[block].key + "/~" + std::to_string(sections++),
                                                .title = sectionTitle(diagram, stretch, nameOfCard),
                                                .parent = block,
                                                .members = stretch,
                                                .kind = Block::Kind::Section}));
    }
    kept.insert(kept.end(), outputs.begin(), outputs.end());
    diagram.blocks[block].members = std::move(kept);
}

} // namespace graft
