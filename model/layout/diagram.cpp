#include "model/layout/diagram.h"

#include "model/annotations/gradient_mark.h"
#include "model/annotations/loss_record.h"
#include "model/annotations/trainable.h"
#include "model/base/text.h"
#include "model/graph/traversal.h"
#include "model/layout/blocks.h"
#include "model/layout/shape_arithmetic.h"
#include "model/ops/operators.h"

#include <unordered_map>

namespace graft {
namespace {

/// The short name of the input of a common operator; its position for the others.
QString inputSlotName(const Node& node, int slot) {
    const std::string_view label = operatorOf(node).input(slot).label;
    return label.empty() ? u'#' + toQString(slot) : toQString(label);
}

constexpr int none = GraphIndex::none;
constexpr size_t maxRows = 12;
constexpr int longestName = 32;
constexpr int longestCaption = 64;

/// "…layers.3.mlp.up_proj.weight" is "up_proj.weight": the blocks around the card tell the rest.
QString shortName(std::string_view name) {
    constexpr size_t shortEnough = 20;
    if (name.size() > shortEnough) {
        const size_t last = name.find_last_of("./");
        const size_t before =
            last == std::string_view::npos || last == 0 ? std::string_view::npos : name.find_last_of("./", last - 1);
        name.remove_prefix(before == std::string_view::npos ? 0 : before + 1);
    }
    return toSingleLine(name, longestName);
}

/// In angle brackets, so that the shape 4 never looks like the value 4.
QString shapeInRow(const Sizes& sizes) {
    return u'⟨' + shapeText(sizes) + u'⟩';
}

/// The values of a small tensor that is only a setting, and the shape of any other.
QString tensorDetail(const Tensor& tensor, bool showValues) {
    constexpr int64_t maxValues = 5;
    constexpr int64_t maxFloats = 4;
    if (!showValues || !tensor.isInMemory() || (tensor.dims.size() > 1 && tensor.count() > 1) ||
        tensor.count() > (isInteger(tensor.type) ? maxValues : maxFloats))
        return shapeInRow(tensor.dims);
    const Array array = tensor.toArray();
    const bool isToTheEnd = tensor.type == DataType::Int64 && array.size() == 1 && array.integerAt(0) == INT64_MAX;
    QString values = isToTheEnd ? QStringLiteral("∞") : array.leadingText(maxValues, 4);
    if (values.size() > longestName)
        values = values.left(longestName) + u'…';
    return tensor.dims.empty() ? values : u'[' + values + u']';
}

/// The few attributes without which a card would not say what its node does.
std::optional<CardRow> attributeRow(const Node& node, const Attribute& attribute) {
    const auto* integers = std::get_if<std::vector<int64_t>>(&attribute.value);
    const auto* floats = std::get_if<std::vector<float>>(&attribute.value);
    if (attribute.name == "to" && node.is("Cast") && attribute.reference.empty())
        return CardRow{QStringLiteral("to"),
                       toQString(typeName(static_cast<DataType>(node.attributeOr<int64_t>("to", 0))))};
    if (attribute.name == "perm" && integers)
        return CardRow{QStringLiteral("perm"), attribute.text(6)};
    if (attribute.name == "kernel_shape" && integers && integers->size() < 4 && node.opType.ends_with("Pool"))
        return CardRow{QStringLiteral("kernel"), shapeText(*integers)};
    if (integers && operatorOf(node).has(OperatorFlag::SlidesKernel | OperatorFlag::Upsamples)) {
        const int64_t usual = attribute.name == "pads" ? 0 : 1;
        const bool isSpatial = attribute.name == "strides" || attribute.name == "pads" || attribute.name == "dilations";
        if (isSpatial && std::ranges::count(*integers, usual) < std::ssize(*integers))
            return CardRow{toQString(attribute.name), attribute.text(6)};
    }
    if (attribute.name == "group" && node.attributeOr<int64_t>("group", 1) > 1)
        return CardRow{QStringLiteral("group"), attribute.text()};
    if (floats && node.domain == mlDomain)
        return CardRow{toSingleLine(attribute.name, longestName),
                       Tr::tr("%n value(s)", nullptr, static_cast<int>(floats->size()))};
    return std::nullopt;
}

class DiagramBuilder {
public:
    DiagramBuilder(Diagram& diagram, const CardFonts& fonts)
        : diagram_(diagram), index_(diagram.index), graph_(index_.graph()), fonts_(fonts),
          cardOfValue_(index_.values().size(), none), isCounted_(index_.values().size()) {}

    void build() {
        const std::vector<int> order = executionOrder(index_).nodes;
        hidden_ = diagram_.hidesShapeArithmetic ? findShapeArithmetic(index_, order) : std::vector<bool>(order.size());
        findRoles();
        findConstants();
        addSources();
        std::vector<int> drawn;
        for (const int position : order) {
            if (!hidden_[position] && !constants_[position])
                drawn.push_back(position);
        }
        // Numbered beforehand, since along a cycle a card reads from a later one.
        for (size_t i = 0; i < drawn.size(); ++i) {
            for (const std::string& output : index_.node(drawn[i]).outputs) {
                if (const int number = index_.numberOf(output);
                    !output.empty() && index_.value(number).producer == drawn[i])
                    cardOfValue_[number] = static_cast<int>(diagram_.cards.size() + i);
            }
        }
        diagram_.cards.reserve(diagram_.cards.size() + drawn.size() + graph_.outputs.size());
        for (const int position : drawn)
            addNode(position);
        addOutputs();
    }

private:
    void findRoles() {
        if (graph_.id != diagram_.model->graph->id)
            return;
        for (const Loss& loss : readLossRecord(*diagram_.model).losses) {
            for (const std::string& member : loss.lossNodes)
                diagram_.roles[index_.find(member)->producer] = Family::Loss;
            for (const std::string& member : loss.penaltyNodes)
                diagram_.roles[index_.find(member)->producer] = Family::Penalty;
        }
    }

    /// Those that become rows: a Constant that is read, and is not an output.
    void findConstants() {
        constants_.resize(index_.nodeCount());
        for (const GraphIndex::Value& value : index_.values()) {
            if (value.producer != none && !value.isOutput && !value.readers.empty())
                constants_[value.producer] = constantTensor(index_.node(value.producer));
        }
    }

    void add(Card card, const Diagram::Contents& contents = {}) {
        card.size = measureCard(card, fonts_);
        widenForOutputs(card, contents.node ? contents.node->outputs.size() : 0);
        diagram_.cards.push_back(std::move(card));
        diagram_.contents.push_back(contents);
    }

    static Card terminal(Family family, ItemRef item, const QString& caption) {
        Card card{Card::Kind::Terminal, family, std::move(item)};
        card.title = toSingleLine(card.item.name, longestName);
        if (!caption.isEmpty())
            card.rows.push_back({caption.size() > longestCaption ? caption.left(longestCaption) + u'…' : caption});
        return card;
    }

    static QString captionOf(const Type& type) { return type.kind == Type::Kind::Unknown ? QString() : typeText(type); }

    void addSources() {
        using Kind = ItemRef::Kind;
        for (size_t number = 0; number < index_.values().size(); ++number) {
            const GraphIndex::Value& value = index_.values()[number];
            if (value.producer != none || (value.isStored() && !value.isOutput && !value.readers.empty()))
                continue;
            cardOfValue_[number] = static_cast<int>(diagram_.cards.size());
            if (value.isStored()) {
                const Type type =
                    value.initializer ? value.initializer->valueType() : value.sparseInitializer->valueType();
                add(terminal(Family::Data, ItemRef::ofValue(Kind::Initializer, graph_.id, value.name), typeText(type)));
            } else if (value.input != none) {
                add(terminal(Family::Input, ItemRef::ofValue(Kind::Input, graph_.id, value.name),
                             captionOf(graph_.inputs[value.input].type)));
            } else {
                const bool isMain = graph_.id == diagram_.model->graph->id;
                add(terminal(Family::Shape, ItemRef::ofValue(Kind::Value, graph_.id, value.name),
                             isMain ? Tr::tr("not defined") : Tr::tr("from outside")));
            }
        }
    }

    /// An export has thousands of constants, and only a few different ones.
    QString constantDetail(const Tensor& tensor) {
        constexpr uint64_t maxBytes = 64;
        if (tensor.encoding != Tensor::Encoding::Raw || tensor.data.size() > maxBytes || !tensor.isInMemory())
            return tensorDetail(tensor, true);
        QString& detail = constantDetails_[{tensor.data.read(), tensor.type, tensor.dims}];
        if (detail.isNull())
            detail = tensorDetail(tensor, true);
        return detail;
    }

    QString titleOf(const Node& node) {
        QString& title = titles_[node.opType];
        if (title.isNull())
            title = toSingleLine(node.opType, longestName);
        return title;
    }

    /// The row for a value that has no card.
    CardRow rowFor(const Node& node, const GraphIndex::Read& read, Diagram::Contents& contents) {
        const GraphIndex::Value& value = index_.value(read.value);
        const bool isFirstUse = !isCounted_[read.value];
        isCounted_[read.value] = true;
        if (value.producer == none) {
            const bool isTrainable = diagram_.trainable.contains(value.name);
            if (isFirstUse && value.initializer) {
                contents.parameters += value.initializer->count();
                contents.bytes += value.initializer->data.size();
            }
            return {shortName(value.name),
                    value.initializer ? tensorDetail(*value.initializer, !isTrainable)
                                      : shapeInRow(value.sparseInitializer->dims),
                    ItemRef::ofValue(ItemRef::Kind::Initializer, graph_.id, value.name), GraphId::None, isTrainable};
        }
        const TensorPtr& constant = constants_[value.producer];
        contents.nodeCount += isFirstUse ? 1 : 0;
        return {read.slot == none ? shortName(value.name) : inputSlotName(node, read.slot),
                constant ? constantDetail(*constant) : Tr::tr("computed"),
                ItemRef::ofNode(graph_.id, index_.node(value.producer).id)};
    }

    void addBodyRows(const Node& node, Card& card) const {
        const auto addBody = [&](const QString& label, const Graph& body) {
            card.rows.push_back(
                {label, Tr::tr("%n node(s) ›", nullptr, static_cast<int>(body.nodes.size())), {}, body.id});
        };
        for (const Attribute& attribute : node.attributes) {
            for (const GraphPtr& body : attribute.graphs())
                addBody(toSingleLine(attribute.name, longestName), *body);
        }
        for (const Function& function : diagram_.model->functions) {
            if (function.isCalledBy(node))
                addBody(Tr::tr("function"), *function.body);
        }
    }

    void addNode(int position) {
        const Node& node = index_.node(position);

        Card card{Card::Kind::Node, diagram_.familyOfNode(position), ItemRef::ofNode(graph_.id, node.id),
                  titleOf(node)};
        Diagram::Contents contents{&node, 1};
        addBodyRows(node, card);
        for (const GraphIndex::Read& read : index_.readsOf(position)) {
            if (cardOfValue_[read.value] != none)
                diagram_.links.push_back(
                    {cardOfValue_[read.value], static_cast<int>(diagram_.cards.size()), read.value, read.slot});
            else
                card.rows.push_back(rowFor(node, read, contents));
        }
        for (const Attribute& attribute : node.attributes) {
            if (std::optional<CardRow> row = attributeRow(node, attribute))
                card.rows.push_back(std::move(*row));
        }
        if (const TensorPtr constant = constantTensor(node))
            card.rows.push_back({QStringLiteral("value"), tensorDetail(*constant, true)});
        if (const size_t count = card.rows.size(); count > maxRows) {
            card.rows.resize(maxRows - 1);
            card.rows.push_back({formatMessage(Tr::tr("and %1 more"), count - card.rows.size())});
        }
        add(std::move(card), contents);
    }

    void addOutputs() {
        for (const ValueInfo& output : graph_.outputs) {
            const int number = index_.numberOf(output.name);
            diagram_.links.push_back({cardOfValue_[number], static_cast<int>(diagram_.cards.size()), number, 0});
            add(terminal(Family::Output, ItemRef::ofValue(ItemRef::Kind::Output, graph_.id, output.name),
                         captionOf(output.type)));
        }
    }

    Diagram& diagram_;
    const GraphIndex& index_;
    const Graph& graph_;
    const CardFonts& fonts_;

    std::vector<int> cardOfValue_;
    std::vector<bool> isCounted_;
    std::map<std::tuple<std::string, DataType, Sizes>, QString> constantDetails_;
    std::unordered_map<std::string_view, QString> titles_;
    /// By the node's position.
    std::vector<bool> hidden_;
    std::vector<TensorPtr> constants_;
};

} // namespace

Family Diagram::familyOfNode(int position) const {
    if (findEntry(index.node(position).metadata, gradientOfKey))
        return Family::Gradient;
    const auto role = roles.find(position);
    return role == roles.end() ? familyOf(index.node(position)) : role->second;
}

std::vector<int> Diagram::cardsShowing(const std::set<ItemRef>& items) const {
    std::vector<int> found;
    if (items.empty())
        return found;
    std::set<ItemRef> sought = items;
    for (const ItemRef& item : items) {
        const GraphIndex::Value* value =
            item.graph == index.graph().id && item.kind != ItemRef::Kind::Node ? index.find(item.name) : nullptr;
        if (value && item.kind == ItemRef::Kind::Value && value->producer != none)
            sought.insert(ItemRef::ofNode(item.graph, index.node(value->producer).id));
        else if (value && item.kind != ItemRef::Kind::Output)
            sought.insert(refToValue(index.graph(), item.name));
    }
    const auto inRow = [&](const CardRow& row) { return row.item && sought.contains(*row.item); };
    for (size_t i = 0; i < cards.size(); ++i) {
        if (sought.contains(cards[i].item) || std::ranges::any_of(cards[i].rows, inRow))
            found.push_back(static_cast<int>(i));
    }
    return found;
}

std::shared_ptr<const Diagram> buildDiagram(const ModelPtr& model, GraphId id, bool hideShapeArithmetic,
                                            const CardFonts& fonts) {
    const Graph* inner = id == GraphId::None || id == model->graph->id ? nullptr : findGraph(*model, id);
    auto diagram = std::make_shared<Diagram>(model, inner ? std::make_shared<const GraphIndex>(*inner)
                                                          : sharedIndex(model->graph));

    diagram->trainable = trainableTensors(diagram->index.graph());
    diagram->hidesShapeArithmetic = hideShapeArithmetic;
    DiagramBuilder(*diagram, fonts).build();
    groupIntoBlocks(*diagram);
    return diagram;
}

} // namespace graft
