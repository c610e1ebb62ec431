#include "model/layout/diagram.h"

#include "model/annotations/gradient_mark.h"
#include "model/annotations/loss_record.h"
#include "model/annotations/parameters.h"
#include "model/annotations/quantized_weights.h"
#include "model/annotations/trainable.h"
#include "model/base/text.h"
#include "model/graph/traversal.h"
#include "model/layout/block_tree.h"
#include "model/layout/blocks.h"
#include "model/layout/quantization_nodes.h"
#include "model/layout/shape_arithmetic.h"
#include "model/ops/operators.h"

#include <algorithm>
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
    /// `outer` is for the main graph, and gives a subgraph the rows of the weights that it captures. A branch that is
    /// drawn in place also gets its other values from it.
    DiagramBuilder(Diagram& diagram, const GraphIndex& index, const CardFonts& fonts, DiagramBuilder* outer = nullptr)
        : diagram_(diagram), index_(index), graph_(index_.graph()), fonts_(fonts), outer_(outer),
          isBranch_(!diagram.branches.empty()), firstValue_(isBranch_ ? diagram.branches.back().firstValue : 0),
          cardOfValue_(index_.values().size(), none), isCounted_(index_.values().size()) {}

    void build() {
        const ExecutionOrder sorted = executionOrder(index_);
        const std::vector<int>& order = sorted.nodes;
        hidden_ =
            diagram_.options.hideShapeArithmetic ? findShapeArithmetic(index_, order) : std::vector<bool>(order.size());
        findRoles();
        findConstants();
        findAbsorbed(sorted);
        addSources();
        std::vector<int> drawn;
        for (const int position : order) {
            if (!hidden_[position] && !constants_[position] && !absorbed_[position])
                drawn.push_back(position);
        }
        if (drawn.size() == 1 && graph_.id == diagram_.model->graph->id && index_.node(drawn.front()).is("If"))
            addBranches(index_.node(drawn.front()));
        // Numbered beforehand, since along a cycle a card reads from a later one.
        for (size_t i = 0; i < drawn.size(); ++i) {
            for (const std::string& output : index_.node(drawn[i]).outputs) {
                if (const int number = index_.numberOf(output);
                    !output.empty() && index_.value(number).producer == drawn[i])
                    cardOfValue_[number] = static_cast<int>(diagram_.cards.size() + i);
            }
        }
        for (const int position : order) {
            if (absorbed_[position])
                cardOfValue_[index_.numberOf(index_.node(position).outputs.front())] =
                    cardOfValue_[index_.readsOf(position).front().value];
        }
        diagram_.cards.reserve(diagram_.cards.size() + drawn.size() + graph_.outputs.size());
        for (const int position : drawn)
            addNode(position);
        if (!isBranch_)
            addOutputs();
    }

private:
    void addBranches(const Node& node) {
        auto firstValue = static_cast<int>(index_.values().size());
        for (const char* name : {"then_branch", "else_branch"}) {
            const auto attribute = std::ranges::find(node.attributes, name, &Attribute::name);
            if (attribute == node.attributes.end())
                continue;
            for (const GraphPtr& body : attribute->graphs()) {
                const auto index = std::make_shared<const GraphIndex>(*body);
                diagram_.branches.push_back({name, index, firstValue, static_cast<int>(diagram_.cards.size())});
                DiagramBuilder branch(diagram_, *index, fonts_, this);
                branch.build();
                diagram_.branches.back().endCard = static_cast<int>(diagram_.cards.size());
                for (const ValueInfo& output : body->outputs) {
                    if (const int number = index->numberOf(output.name); branch.cardOfValue_[number] != none)
                        branchResults_.push_back(branch.linkFor({number, none}));
                }
                firstValue += static_cast<int>(index->values().size());
            }
        }
    }

    /// The number in `outer_` of a value that comes from there, or `none`.
    int capturedNumber(int number) const {
        const GraphIndex::Value& value = index_.value(number);
        const int captured = outer_ && !value.isDefined() ? outer_->index_.numberOf(value.name) : none;
        return isBranch_ || (captured != none && !value.isOutput && outer_->index_.value(captured).isStored())
                   ? captured
                   : none;
    }

    bool isAbsorbed(int number) const {
        const int producer = index_.value(number).producer;
        return producer != none && absorbed_[producer];
    }

    /// To the card that is added next.
    Link linkFor(const GraphIndex::Read& read) const {
        const int captured = capturedNumber(read.value);
        return {cardOfValue_[read.value], static_cast<int>(diagram_.cards.size()),
                captured == none ? firstValue_ + read.value : captured, read.slot, isAbsorbed(read.value)};
    }

    void findAbsorbed(const ExecutionOrder& order) {
        std::vector<bool> isRow = hidden_;
        for (size_t position = 0; position < isRow.size(); ++position)
            isRow[position] = isRow[position] || constants_[position];
        absorbed_ = diagram_.options.showEveryNode || !order.cycleNodes.empty()
                        ? std::vector<bool>(isRow.size())
                        : findQuantizationNodes(index_, order.nodes, isRow);
    }

    /// Gives the next card the quantization nodes that lead to the value. Returns the value that they start from.
    int absorb(int number, Diagram::Contents& contents) {
        const auto card = static_cast<int>(diagram_.cards.size());
        while (isAbsorbed(number)) {
            const int producer = index_.value(number).producer;
            const auto reads = index_.readsOf(producer);
            contents.nodeCount += isCounted_[number] ? 0 : 1;
            isCounted_[number] = true;
            diagram_.absorbed.emplace_back(ItemRef::ofNode(graph_.id, index_.node(producer).id), card);
            for (const GraphIndex::Read& read : reads.subspan(1)) {
                const GraphIndex::Value& scale = index_.value(read.value);
                diagram_.absorbed.emplace_back(scale.producer == none
                                                   ? ItemRef::ofValue(ItemRef::Kind::Initializer, graph_.id, scale.name)
                                                   : ItemRef::ofNode(graph_.id, index_.node(scale.producer).id),
                                               card);
            }
            number = reads.front().value;
        }
        return number;
    }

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
        if (diagram_.options.showEveryNode)
            return;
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
            if (const int captured = capturedNumber(static_cast<int>(number)); captured != none) {
                cardOfValue_[number] = outer_->cardOfValue_[captured];
                continue;
            }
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
        if (const int captured = capturedNumber(read.value); captured != none)
            return capturedRow(node, read, captured, contents);
        const GraphIndex::Value& value = index_.value(read.value);
        const bool isFirstUse = !isCounted_[read.value];
        isCounted_[read.value] = true;
        if (value.producer == none) {
            const bool isTrainable = diagram_.trainable.contains(value.name);
            if (isFirstUse && value.initializer)
                contents.bytes += value.initializer->data.size();
            return {shortName(value.name),
                    value.initializer ? tensorDetail(*value.initializer, !isTrainable)
                                      : shapeInRow(value.sparseInitializer->dims),
                    ItemRef::ofValue(ItemRef::Kind::Initializer, graph_.id, value.name), GraphId::None, isTrainable};
        }
        const TensorPtr& constant = constants_[value.producer];
        contents.nodeCount += isFirstUse ? 1 : 0;
        contents.bytes += isFirstUse && constant ? constant->data.size() : 0;
        return {read.slot == none ? shortName(value.name) : inputSlotName(node, read.slot),
                constant ? constantDetail(*constant) : Tr::tr("computed"),
                ItemRef::ofNode(graph_.id, index_.node(value.producer).id)};
    }

    CardRow capturedRow(const Node& node, const GraphIndex::Read& read, int captured, Diagram::Contents& contents) {
        const bool isShared = outer_->isCounted_[captured] && !isCounted_[read.value];
        isCounted_[read.value] = true;
        if (!isShared)
            return outer_->rowFor(node, {captured, read.slot}, contents);
        outer_->isCounted_[captured] = false;
        Diagram::Contents countedAlready;
        return outer_->rowFor(node, {captured, read.slot}, countedAlready);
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

        Card card{Card::Kind::Node, isBranch_ ? familyOf(node) : diagram_.familyOfNode(position),
                  ItemRef::ofNode(graph_.id, node.id), titleOf(node)};
        Diagram::Contents contents{&node, 1};
        if (isBranch_)
            contents.branchParameters = outer_->parameters_.of(node.id);
        else
            contents.parameters = parameters_.of(node.id);
        addBodyRows(node, card);
        const bool showsBranches = !isBranch_ && !diagram_.branches.empty();
        for (const GraphIndex::Read& read : index_.readsOf(position)) {
            if (showsBranches && read.slot == none)
                continue;
            const int source = absorb(read.value, contents);
            if (cardOfValue_[read.value] != none)
                diagram_.links.push_back(linkFor(read));
            else
                card.rows.push_back(rowFor(node, {source, read.slot}, contents));
        }
        for (Link& result : branchResults_) {
            result.to = static_cast<int>(diagram_.cards.size());
            diagram_.links.push_back(result);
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
            Diagram::Contents contents;
            absorb(number, contents);
            diagram_.links.push_back(linkFor({number, 0}));
            add(terminal(Family::Output, ItemRef::ofValue(ItemRef::Kind::Output, graph_.id, output.name),
                         captionOf(output.type)),
                contents);
        }
    }

    Diagram& diagram_;
    const GraphIndex& index_;
    const Graph& graph_;
    const CardFonts& fonts_;
    DiagramBuilder* outer_;
    bool isBranch_;
    int firstValue_;
    std::vector<Link> branchResults_;
    /// A branch counts none of its own: the If holds those of the branch that runs.
    const Parameters parameters_ = isBranch_ ? Parameters() : countParameters(*diagram_.model);

    std::vector<int> cardOfValue_;
    std::vector<bool> isCounted_;
    std::map<std::tuple<std::string, DataType, Sizes>, QString> constantDetails_;
    std::unordered_map<std::string_view, QString> titles_;
    /// By the node's position.
    std::vector<bool> hidden_;
    std::vector<bool> absorbed_;
    std::vector<TensorPtr> constants_;
};

const Diagram::Branch* branchOfValue(const Diagram& diagram, int value) {
    const Diagram::Branch* found = nullptr;
    for (const Diagram::Branch& branch : diagram.branches)
        found = value >= branch.firstValue ? &branch : found;
    return found;
}

} // namespace

std::string_view Diagram::valueName(int value) const {
    const Branch* branch = branchOfValue(*this, value);
    return branch ? branch->index->value(value - branch->firstValue).name : index.value(value).name;
}

GraphId Diagram::graphOfValue(int value) const {
    const Branch* branch = branchOfValue(*this, value);
    return (branch ? *branch->index : index).graph().id;
}

int Diagram::frameAround(int block) const {
    int around = blocks[block].parent;
    while (around > 0 && blocks[around].kind == Block::Kind::Section)
        around = blocks[around].parent;
    return around;
}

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
    for (const auto& [item, card] : absorbed) {
        if (sought.contains(item))
            found.push_back(card);
    }
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

std::shared_ptr<const Diagram> buildDiagram(const ModelPtr& model, GraphId id, const DiagramOptions& options,
                                            const CardFonts& fonts) {
    const Graph* inner = id == GraphId::None || id == model->graph->id ? nullptr : findGraph(*model, id);
    auto diagram = std::make_shared<Diagram>(model, inner ? std::make_shared<const GraphIndex>(*inner)
                                                          : sharedIndex(model->graph));

    diagram->trainable = trainedTensors(diagram->index.graph());
    diagram->options = options;
    if (inner && inner->nodes.size() > smallGraphCards) {
        const std::shared_ptr<const GraphIndex> mainIndex = sharedIndex(model->graph);
        DiagramBuilder outer(*diagram, *mainIndex, fonts);
        DiagramBuilder(*diagram, diagram->index, fonts, &outer).build();
    } else {
        DiagramBuilder(*diagram, diagram->index, fonts).build();
    }
    groupIntoBlocks(*diagram);
    return diagram;
}

} // namespace graft
