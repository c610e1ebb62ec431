// Applies a step that edits one block to every block like it, such as each layer of a transformer.

#include "model/base/pass_names.h"
#include "model/graph/address.h"
#include "model/layout/diagram.h"
#include "model/passes/apply.h"
#include "model/passes/registry.h"
#include "model/passes/targets.h"

#include <QRegularExpression>

namespace graft {
namespace {

using Target = OptionSpec::Target;
using BlockNodes = std::vector<const Node*>;

/// Finds the names in other blocks that correspond to those in one.
class BlockTwins {
public:
    explicit BlockTwins(const Model& model)
        : diagram_(buildDiagram(share(model), model.graph->id, {.showEveryNode = true}, {})), index_(diagram_->index) {}

    /// The node that the name belongs to. A weight belongs to its reader, if it has only one.
    const Node* ownerOf(Target target, const QString& name) const {
        if (target == Target::Node)
            return nodeWithKey(index_.graph(), name).get();
        const GraphIndex::Value* value = index_.find(toStdString(name));
        if (value && value->isStored() && value->readers.size() == 1)
            return &index_.node(value->readers.front());
        return value && value->producer != GraphIndex::none ? &index_.node(value->producer) : nullptr;
    }

    /// The outermost repeated block around the node comes first, and then the others like it.
    std::vector<BlockNodes> blocksLike(const Node& node) const {
        const auto card = std::ranges::find(diagram_->contents, node.id, [](const Diagram::Contents& any) {
            return any.node ? any.node->id : NodeId::None;
        });
        std::vector<int> twins;
        for (int block = card == diagram_->contents.end() ? 0
                                                          : diagram_->blockOfCard[card - diagram_->contents.begin()];
             block > 0; block = diagram_->blocks[block].parent) {
            if (std::vector<int> found = twinsOf(block); found.size() > 1)
                twins = std::move(found);
        }
        if (twins.empty())
            return numberedScopesLike(node);
        std::vector<BlockNodes> blocks(twins.size());
        for (size_t i = 0; i < twins.size(); ++i)
            collect(twins[i], blocks[i]);
        return blocks;
    }

    /// Nothing if the other block has no such node. What lies outside the block stays, except for what it reads.
    std::optional<QString> counterpart(Target target, const QString& name, const BlockNodes& own,
                                       const BlockNodes& other) const {
        const std::string value = toStdString(name);
        const Node* owner = ownerOf(target, name);
        if (std::ranges::count(own, owner) == 0) {
            const auto reader = std::ranges::find_if(
                own, [&](const Node* node) { return std::ranges::count(node->inputs, value) > 0; });
            if (target == Target::Node || reader == own.end())
                return name;
            owner = *reader;
        }
        const Node* twin = twinOf(*owner, own, other);
        if (!twin)
            return std::nullopt;
        if (target == Target::Node)
            return keyOf(index_.graph(), *twin);
        const auto output = std::ranges::find(owner->outputs, value);
        return toQString(output != owner->outputs.end()
                             ? twin->output(output - owner->outputs.begin())
                             : twin->input(std::ranges::find(owner->inputs, value) - owner->inputs.begin()));
    }

private:
    std::vector<int> twinsOf(int own) const {
        const Block& block = diagram_->blocks[own];
        const auto isModule = [](const Block& any) { return any.kind == Block::Kind::Module && !any.isStack; };
        std::vector<int> twins{own};
        for (int other = 1; isModule(block) && other < std::ssize(diagram_->blocks); ++other) {
            const Block& candidate = diagram_->blocks[other];
            const bool isAlike = candidate.signature == block.signature ||
                                 (block.parameters > 0 && candidate.layerSignature == block.layerSignature);
            if (other != own && isModule(candidate) && isAlike && candidate.parent != own && block.parent != other)
                twins.push_back(other);
        }
        return twins;
    }

    /// For layers of so few nodes that they are not drawn as blocks, such as "/layer.0/" and "/layer.1/".
    std::vector<BlockNodes> numberedScopesLike(const Node& node) const {
        static const QRegularExpression numbered(QStringLiteral(R"(^(\D*)(\d+)[./_])"));
        const QRegularExpressionMatch own = numbered.match(toQString(node.label()));
        std::map<int, BlockNodes> scopes;
        for (const NodePtr& other : index_.graph().nodes) {
            if (const auto match = numbered.match(toQString(other->label()));
                own.hasMatch() && match.hasMatch() && match.captured(1) == own.captured(1))
                scopes[match.captured(2) == own.captured(2) ? -1 : match.captured(2).toInt()].push_back(other.get());
        }
        std::vector<BlockNodes> blocks;
        blocks.reserve(scopes.size());
        for (auto& [number, nodes] : scopes)
            blocks.push_back(std::move(nodes));
        return blocks.size() > 1 ? blocks : std::vector<BlockNodes>();
    }

    void collect(int block, BlockNodes& nodes) const {
        for (const Member& member : diagram_->blocks[block].members) {
            if (member.isBlock)
                collect(member.index, nodes);
            else if (const Node* node = diagram_->contents[member.index].node)
                nodes.push_back(node);
        }
    }

    /// By its place among the nodes of its operator or, where an exporter has put more into one block, by its name.
    static const Node* twinOf(const Node& node, BlockNodes own, BlockNodes other) {
        static const QRegularExpression layerNumber(QStringLiteral(R"(\d+(?=[./]))"));
        for (BlockNodes* nodes : {&own, &other})
            std::erase_if(*nodes, [&](const Node* any) { return any->opType != node.opType; });
        if (own.size() == other.size())
            return other[std::ranges::find(own, &node) - own.begin()];
        const auto plainName = [](const Node* any) { return toQString(any->label()).remove(layerNumber); };
        return std::ranges::count(other, plainName(&node), plainName) == 1
                   ? *std::ranges::find(other, plainName(&node), plainName)
                   : nullptr;
    }

    std::shared_ptr<const Diagram> diagram_;
    const GraphIndex& index_;
};

PassResult applyInEveryBlock(const Model& model, const Options& options, PassContext& context) {
    QJsonObject given = options.value("step").toObject();
    const Pass& pass = passNamed(given.take("pass").toString());
    if (std::ranges::any_of(pass.options,
                            [&](const OptionSpec& spec) { return spec.namesAFile() && given.contains(spec.name); }) ||
        given.contains("graph"))
        throw Error(Tr::tr("Only a step in the main graph, and without a file, can be repeated."));
    const BlockTwins twins(model);
    std::vector<BlockNodes> blocks;
    mapTargets(pass, given, [&](Target target, const QString& name) {
        if (const Node* owner = target == Target::NewName || !blocks.empty() ? nullptr : twins.ownerOf(target, name))
            blocks = twins.blocksLike(*owner);
        return name;
    });
    if (blocks.empty())
        throw Error(Tr::tr("The step edits nothing in a block that the model has several of."));

    // All names are found first. The last block is edited first, since an edit may remove what the next block reads.
    std::vector<Step> steps;
    for (size_t block = 0; block < blocks.size(); ++block) {
        bool isComplete = true;
        const QJsonObject mapped = mapTargets(pass, given, [&](Target target, const QString& name) {
            if (target == Target::NewName)
                return block == 0 ? name : formatMessage("%1_%2", name, block);
            const std::optional<QString> twin = twins.counterpart(target, name, blocks.front(), blocks[block]);
            isComplete = isComplete && twin;
            return twin.value_or(name);
        });
        if (isComplete)
            steps.insert(steps.begin(), {pass.name, mapped});
    }
    const std::vector<AppliedStep> applied = applySteps(
        model, steps, context.verifies() ? Verification::On : Verification::Off, context.job(), context.environment());
    PassResult result{*applied.back().model};
    result.title = formatMessage(Tr::tr("%1, in %2 blocks"), applied.back().title, steps.size());
    result.notes << Tr::tr("Edited %n block(s).", nullptr, static_cast<int>(steps.size()));
    if (steps.size() < blocks.size())
        result.notes << Tr::tr("%n block(s) have no such node, and were left out.", nullptr,
                               static_cast<int>(blocks.size() - steps.size()));
    return result;
}

} // namespace

Pass inEveryBlockPass() {
    return {pass_names::inEveryBlock,
            Tr::tr("Repeat in every identical block"),
            Tr::tr("Applies a step that edits one block to all blocks like it."),
            Pass::Purpose::Edit,
            {requiredOption("step", OptionSpec::Kind::Object, Tr::tr("Step"),
                            Tr::tr("A step as in a recipe, which names nodes or values of one block."))},
            applyInEveryBlock};
}

} // namespace graft
