#include "model/layout/terminal_groups.h"

#include "model/base/text.h"
#include "model/layout/block_tree.h"

#include <algorithm>
#include <map>

namespace graft {
namespace {

/// With '*' for the first number, or empty if there is none.
std::string patternOf(std::string name) {
    const size_t first = name.find_first_of("0123456789");
    if (first == std::string::npos)
        return {};
    return name.replace(first, std::min(name.find_first_not_of("0123456789", first), name.size()) - first, "*");
}

using Pattern = std::pair<Family, std::string>;

/// Puts a block around the graph's members that share a pattern, wherever `isEnough` holds for their number.
template <class PatternOf, class IsEnough>
void gather(Diagram& diagram, PatternOf patternOfMember, IsEnough isEnough) {
    const std::vector<Member> members = diagram.blocks.front().members;
    std::map<Pattern, std::vector<size_t>> groups;
    for (size_t position = 0; position < members.size(); ++position) {
        if (!isTerminal(diagram, members[position]))
            continue;
        if (Pattern pattern = patternOfMember(members[position]); !pattern.second.empty())
            groups[std::move(pattern)].push_back(position);
    }
    std::vector<std::optional<Member>> kept(members.begin(), members.end());
    for (const auto& [pattern, positions] : groups) {
        if (!isEnough(pattern.second, positions.size()))
            continue;
        const bool areOutputs = pattern.first == Family::Output;
        Block block{.key = std::to_string(static_cast<int>(pattern.first)) + ':' + pattern.second,
                    .title = toSingleLine(pattern.second, 48),
                    .parent = 0,
                    .kind = Block::Kind::Terminals};
        for (const size_t position : positions) {
            block.members.push_back(members[position]);
            kept[position].reset();
        }
        // Before all readers, or after all producers.
        kept[areOutputs ? positions.back() : positions.front()] = addBlockAround(diagram, std::move(block));
        diagram.blocks.back().title += QStringLiteral(" ×") + toQString(diagram.blocks.back().cardCount);
    }
    diagram.blocks.front().members.clear();
    for (const std::optional<Member>& member : kept) {
        if (member)
            diagram.blocks.front().members.push_back(*member);
    }
}

} // namespace

void groupTerminals(Diagram& diagram) {
    constexpr size_t fewestInGroup = 4;
    const auto patternOfCard = [&](const Member& member) {
        const Card& card = diagram.cards[member.index];
        return Pattern(card.family, patternOf(card.item.name));
    };
    // A number between dots counts layers, even if there are only two.
    gather(diagram, patternOfCard, [](const std::string& pattern, size_t count) {
        return count >= (pattern.find(".*.") == std::string::npos ? fewestInGroup : 2);
    });
    // Beside many other inputs, even keys and values share a card, or they would not fit across the screen.
    const bool isCrowded = std::ranges::count_if(diagram.blocks.front().members, [&](const Member& member) {
                               return diagram.cards[firstCardOf(diagram, member)].family == Family::Input;
                           }) > 4;
    const auto prefixOfGroup = [&](const Member& member) {
        Pattern pattern = member.isBlock ? patternOfCard(diagram.blocks[member.index].members.front()) : Pattern();
        const size_t star = pattern.second.find('*');
        pattern.second.resize(star == std::string::npos || star + 1 == pattern.second.size() ? 0 : star + 1);
        return pattern;
    };
    gather(diagram, prefixOfGroup,
           [&](const std::string& /*pattern*/, size_t count) { return count > (isCrowded ? 1 : 2); });
}

} // namespace graft
