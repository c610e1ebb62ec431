#include "model/layout/side_work.h"

#include <algorithm>

namespace graft {
namespace {

/// A result is of the highest kind among its operands.
enum class Carried : uint8_t { Constants, Masks, Weights, Tokens, Data };

Carried carriedByTerminal(const Diagram& diagram, const Card& card) {
    if (card.family != Family::Input)
        return Carried::Data;
    const std::string& name = card.item.name;
    if (name.find("mask") != std::string::npos || name.find("position") != std::string::npos ||
        name.find("length") != std::string::npos)
        return Carried::Masks;
    const GraphIndex::Value* value = diagram.index.find(name);
    if (!value || value->input == GraphIndex::none)
        return Carried::Data;
    const DataType type = diagram.index.graph().inputs[value->input].type.element;
    return type == DataType::Int64 || type == DataType::Int32 ? Carried::Tokens : Carried::Data;
}

bool readsWeight(const Diagram& diagram, const Card& card) {
    return std::ranges::any_of(card.rows, [&](const CardRow& row) {
        if (!row.item || row.item->kind != ItemRef::Kind::Initializer)
            return false;
        const GraphIndex::Value* value = diagram.index.find(row.item->name);
        const Tensor* tensor = value ? value->initializer : nullptr;
        return !tensor || (tensor->count() > 1 && tensor->type != DataType::Int64 && tensor->type != DataType::Bool);
    });
}

Carried carriedByNode(const Diagram& diagram, int card, Carried operands) {
    const Node& node = *diagram.contents[card].node;
    const Family family = diagram.cards[card].family;
    if (family == Family::Loss || family == Family::Penalty || family == Family::Gradient)
        return Carried::Data;
    if (node.is("Shape") || node.is("Size"))
        return Carried::Masks;
    if (operands == Carried::Data || family == Family::Layer || family == Family::Custom)
        return Carried::Data;
    if (readsWeight(diagram, diagram.cards[card]))
        return operands == Carried::Constants || operands == Carried::Weights ? Carried::Weights : Carried::Data;
    if (operands != Carried::Tokens)
        return operands;
    if (node.is("Equal"))
        return Carried::Masks;
    return family == Family::Shape && !node.is("Cast") ? Carried::Tokens : Carried::Data;
}

} // namespace

std::vector<Work> classifyWork(const Diagram& diagram) {
    std::vector<Carried> carried(diagram.cards.size(), Carried::Data);
    std::vector<Work> work(diagram.cards.size(), Work::Data);
    auto link = diagram.links.begin();
    for (int card = 0; card < std::ssize(diagram.cards); ++card) {
        Carried operands = Carried::Constants;
        bool readsMasks = false;
        for (; link != diagram.links.end() && link->to == card; ++link) {
            operands = std::max(operands, carried[link->from]);
            readsMasks = readsMasks || carried[link->from] == Carried::Masks;
        }
        if (!diagram.contents[card].node) {
            carried[card] = carriedByTerminal(diagram, diagram.cards[card]);
            continue;
        }
        // Positions that are looked up in a table become data.
        carried[card] =
            carriedByNode(diagram, card, readsMasks && operands == Carried::Weights ? Carried::Data : operands);
        if (carried[card] != Carried::Data)
            work[card] =
                carried[card] == Carried::Weights || carried[card] == Carried::Constants ? Work::Weights : Work::Masks;
    }
    // What leads straight to an output is the model's real work.
    std::vector<bool> isResult(work.size());
    for (auto back = diagram.links.rbegin(); back != diagram.links.rend(); ++back) {
        if (work[back->from] != Work::Data && (isResult[back->to] || !diagram.contents[back->to].node)) {
            isResult[back->from] = true;
            work[back->from] = Work::Data;
        } else if (!isResult[back->from] && carried[back->from] == Carried::Constants &&
                   work[back->to] == Work::Masks) {
            work[back->from] = Work::Masks;
        }
    }
    return work;
}

} // namespace graft
