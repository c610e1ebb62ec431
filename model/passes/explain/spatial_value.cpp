#include "model/passes/explain/spatial_value.h"

#include "model/annotations/layers.h"
#include "model/graph/traversal.h"
#include "model/ops/operators.h"

namespace graft {
namespace {

using SpatialForm = SpatialValue::Form;

class SpatialFinder {
public:
    SpatialFinder(const Model& model, const TypeTable& types, const ExplainedParts& parts)
        : model_(withSortedNodes(model)), index_(*model_.graph), types_(types), parts_(parts),
          leadsToScores_(index_.ancestorsOf({parts.scores})), followsInput_(index_.values().size()) {
        followsInput_[index_.numberOf(parts.inputs.front())] = true;
        for (int position = 0; position < index_.nodeCount(); ++position) {
            const Node& node = index_.node(position);
            const bool follows = !node.is("Shape") &&
                                 std::ranges::any_of(index_.readsOf(position), [this](const GraphIndex::Read& read) {
                                     return followsInput_[read.value];
                                 });
            for (const std::string& output : node.outputs) {
                if (!output.empty())
                    followsInput_[index_.numberOf(output)] = follows;
            }
        }
    }

    SpatialValue named(const std::string& name) const {
        const GraphIndex::Value* value = index_.find(name);
        if (!value || !value->isDefined()) {
            std::vector<std::string> known;
            forEachDefinition(index_.graph(), [&](std::string_view defined) { known.emplace_back(defined); });
            throw Error(Tr::tr("The model has no value '%1'. %2"), toSingleLine(name), nameHint(name, known));
        }
        if (!isOnTheWay(name))
            throw Error(Tr::tr("'%1' is not on the way from '%2' to '%3'."), toSingleLine(name),
                        toSingleLine(parts_.inputs.front()), toSingleLine(parts_.scores));
        if (const std::optional<SpatialValue> spatial = asSpatial(name))
            return *spatial;
        throw Error(Tr::tr("'%1' is %2, and has no height and width."), toSingleLine(name), typeText(typeOf(name)));
    }

    SpatialValue last() const {
        for (int position = index_.nodeCount() - 1; position >= 0; --position) {
            const std::string& name = index_.node(position).firstOutput();
            if (const std::optional<SpatialValue> spatial = isOnTheWay(name) ? asSpatial(name) : std::nullopt)
                return spatial->form == SpatialForm::Tokens && isOneTokenPicked(name)
                           ? beforeLastAttention(position).value_or(*spatial)
                           : *spatial;
        }
        throw Error(Tr::tr("No value on the way to '%1' has a height and a width."), toSingleLine(parts_.scores));
    }

private:
    const Type& typeOf(const std::string& value) const { return types_.typeOf(index_.graph().id, value); }

    bool isOnTheWay(const std::string& name) const {
        const auto leadsOn = [this](int reader) { return leadsToScores_[reader] && !index_.node(reader).is("Shape"); };
        return !name.empty() && followsInput_[index_.numberOf(name)] &&
               (name == parts_.scores || std::ranges::any_of(index_.find(name)->readers, leadsOn));
    }

    /// How far two axes are from the picture's proportions. Sizes that are open fit those of any picture.
    double misfitOf(const Dim& height, const Dim& width) const {
        const Shape& picture = typeOf(parts_.inputs.front()).dims();
        const size_t top = picture.size() - (picture.back().isNumber() && picture.back().number() <= 4 ? 3 : 2);
        if (!height.isNumber() || !width.isNumber())
            return height.isNumber() || width.isNumber() ? 10 : 0;
        const auto ratioOf = [](const Dim& a, const Dim& b) {
            return a.isNumber() && b.isNumber() ? static_cast<double>(a.number()) / static_cast<double>(b.number()) : 1;
        };
        return std::abs(std::log(ratioOf(height, width) / ratioOf(picture[top], picture[top + 1])));
    }

    std::optional<SpatialValue> asSpatial(const std::string& name) const {
        const Shape& shape = typeOf(name).dims();
        if (!isFloat(typeOf(name).element) || (shape.size() != 3 && shape.size() != 4))
            return std::nullopt;
        if (shape.size() == 3)
            return asTokens(name, shape);
        const Node* producer = index_.producerOf(name);
        const bool isFirst = (producer && operatorOf(*producer).has(OperatorFlag::SlidesKernel)) ||
                             misfitOf(shape[2], shape[3]) <= misfitOf(shape[1], shape[2]);
        if (shape[2].number() == 1 && shape[isFirst ? 3 : 1].number() == 1)
            return std::nullopt;
        return SpatialValue{name, isFirst ? SpatialForm::ChannelsFirst : SpatialForm::ChannelsLast};
    }

    std::optional<SpatialValue> asTokens(const std::string& name, const Shape& shape) const {
        constexpr int64_t maxExtraTokens = 16;
        const int64_t count = shape[1].number();
        for (int position = index_.find(name)->producer; position >= 0 && count != 1 && shape[2].isNumber();
             --position) {
            const std::string& patches = index_.node(position).firstOutput();
            const Shape& grid = typeOf(patches).dims();
            if (!operatorOf(index_.node(position)).has(OperatorFlag::SlidesKernel) || grid.size() != 4 ||
                !isOnTheWay(patches))
                continue;
            const bool isKnown = shape[1].isNumber() && grid[2].isNumber() && grid[3].isNumber();
            const int64_t extra = isKnown ? count - grid[2].number() * grid[3].number() : 0;
            if (extra >= 0 && extra <= maxExtraTokens)
                return SpatialValue{name, SpatialForm::Tokens, patches};
            const int64_t side = std::llround(std::sqrt(count));
            return extra < 0 && side * side == count ? std::optional(SpatialValue{name, SpatialForm::Tokens, {}, side})
                                                     : std::nullopt;
        }
        return std::nullopt;
    }

    bool isOneTokenPicked(const std::string& tokens) const {
        return std::ranges::any_of(index_.find(tokens)->readers, [this](int reader) {
            return leadsToScores_[reader] &&
                   operatorOf(index_.node(reader)).has(OperatorFlag::Picks | OperatorFlag::Slices);
        });
    }

    /// After the last attention, no patch affects the class token any more.
    std::optional<SpatialValue> beforeLastAttention(int position) const {
        while (position >= 0 && !(leadsToScores_[position] && (index_.node(position).is("Softmax") ||
                                                               index_.node(position).opType.ends_with("Attention"))))
            --position;
        if (position < 0)
            return std::nullopt;
        const std::vector<bool> leadsToAttention = index_.ancestorsOf({index_.node(position).firstOutput()});
        for (; position >= 0; --position) {
            const Node& node = index_.node(position);
            if (leadsToAttention[position] && isWeightedLayer(index_, node) && isOnTheWay(node.input(0))) {
                if (std::optional<SpatialValue> spatial = asSpatial(node.input(0)))
                    return spatial;
            }
        }
        return std::nullopt;
    }

    Model model_;
    GraphIndex index_;
    const TypeTable& types_;
    const ExplainedParts& parts_;
    /// By the nodes' positions, and by the values' numbers.
    std::vector<bool> leadsToScores_;
    std::vector<bool> followsInput_;
};

} // namespace

SpatialValue findSpatialValue(const Model& model, const TypeTable& types, const ExplainedParts& parts,
                              const std::string& at) {
    if (parts.kind != ExplainedParts::InputKind::Picture)
        throw Error(Tr::tr("Grad-CAM needs a model that takes pictures."));
    const SpatialFinder finder(model, types, parts);
    return at.empty() ? finder.last() : finder.named(at);
}

Builder::Value gradCamMap(Builder& b, const SpatialValue& value, const Builder::Value& gradient) {
    const auto weighted = [&](const Builder::Value& activation, const Builder::Value& slope, const Sizes& places,
                              int64_t channels) {
        return b.op("Relu", {b.reduce("ReduceSum", b.mul(activation, b.reduce("ReduceMean", slope, places, true)),
                                      {channels}, false)});
    };
    if (value.form != SpatialForm::Tokens)
        return value.form == SpatialForm::ChannelsFirst ? weighted(value.name, gradient, {2, 3}, 1)
                                                        : weighted(value.name, gradient, {1, 2}, 3);
    const Builder::Value grid =
        value.side > 0 ? b.integers({value.side, value.side}) : b.slice(b.op("Shape", {value.patches}), 0, 2, 4);
    const Builder::Value start = b.op("Neg", {b.reduce("ReduceProd", grid, {0}, true)});
    const auto patchesOf = [&](const Builder::Value& tokens) {
        return b.op("Slice", {tokens, start, b.integers({INT64_MAX}), b.integers({1})});
    };
    return b.op("Reshape",
                {weighted(patchesOf(value.name), patchesOf(gradient), {1}, 2), b.concat({b.integers({-1}), grid}, 0)});
}

} // namespace graft
