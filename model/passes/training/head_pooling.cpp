#include "model/passes/training/head_pooling.h"

#include "model/inputs/derived_inputs.h"
#include "model/inputs/text_column.h"

namespace graft {
namespace {

/// 1 for a token and 0 for padding, as [batch, tokens]. Empty if the model has no mask for these features.
Builder::Value tokenMaskOf(Builder& b, const Model& model, const TypeTable& types, const HeadSite& site,
                           DataType type) {
    const std::optional<TextInputs> text = findTextInputs(model, types);
    if (!text || site.type.dims().size() != 3 || site.widthAxis != 2)
        return {};
    const auto mask = std::ranges::find(text->companions, InputRole::Mask, &InputProfile::role);
    if (mask == text->companions.end())
        return {};
    const auto [shown, hidden] = maskLevelsOf(*mask);
    Builder::Value levels = b.cast(mask->input.name, mask->input.type.element, type);
    if (shown == 1 && hidden == 0)
        return levels;
    const Builder::Value distance = b.op("Abs", {b.sub(levels, b.scalar(shown, type))});
    return b.cast(b.op("Less", {distance, b.scalar(0.5, type)}), DataType::Bool, type);
}

/// Weights of the tokens that add up to 1 for each text.
Builder::Value tokenShares(Builder& b, Builder::Value mask, Pooling pooling, DataType type) {
    if (pooling != Pooling::Mean) {
        // The count of tokens, taken from the wanted end, is 1 at the token that is wanted.
        const Builder::Value count =
            b.op("CumSum", {mask, b.integer(1)}, {Attribute::of("reverse", int64_t{pooling == Pooling::Last ? 1 : 0})});
        mask = b.mul(mask, b.cast(b.op("Less", {count, b.scalar(1.5, type)}), DataType::Bool, type));
    }
    return b.div(mask, b.max(b.reduce("ReduceSum", mask, {1}, true), b.scalar(1, type), type));
}

} // namespace

Builder::Value pooledFeatures(Builder& b, const Model& model, const TypeTable& types, const HeadSite& site,
                              DataType type) {
    constexpr double farBelow = 1e30;
    Builder::Value features = b.cast(site.features, site.type.element, type);
    std::vector<int64_t> axes = axisRange(1, std::ssize(site.type.dims()));
    std::erase(axes, site.widthAxis);
    if (axes.empty())
        return features;
    if (const Builder::Value mask = tokenMaskOf(b, model, types, site, type); !mask.empty()) {
        if (site.pooling != Pooling::Max)
            return b.reduce("ReduceSum", b.mul(features, b.unsqueeze(tokenShares(b, mask, site.pooling, type), {2})),
                            axes, false);
        features = b.add(features, b.scaled(b.sub(b.unsqueeze(mask, {2}), b.scalar(1, type)), farBelow, type));
    }
    if (site.pooling == Pooling::Mean || site.pooling == Pooling::Max)
        return b.reduce(site.pooling == Pooling::Mean ? "ReduceMean" : "ReduceMax", features, axes, false);
    if (axes.size() > 1)
        throw Error(Tr::tr("The pooling '%1' needs a sequence, and '%2' is %3."),
                    poolingNames().at(static_cast<int>(site.pooling)), toSingleLine(site.features),
                    typeText(site.type));
    return b.gather(features, b.integer(site.pooling == Pooling::First ? 0 : -1), axes.front());
}

} // namespace graft
