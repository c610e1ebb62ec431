#pragma once

#include "model/passes/explain/explained_parts.h"

namespace graft {

/// A value whose positions stand for places in the picture.
struct SpatialValue {
    enum class Form { ChannelsFirst, ChannelsLast, Tokens };

    std::string name;
    Form form = Form::ChannelsFirst;
    /// For tokens: the convolution's result that they were made from. Tokens before the patches are left out.
    std::string patches{};
    /// For tokens that have been merged since: the side of their square grid; otherwise 0.
    int64_t side = 0;
};

/// The one named `at` or, if that is empty, the last whose positions all count for the scores. Throws an Error that
/// says why there is none.
SpatialValue findSpatialValue(const Model& model, const TypeTable& types, const ExplainedParts& parts,
                              const std::string& at);

/// Relu(Σ over the channels of the mean gradient × the activation), as [samples, height, width].
Builder::Value gradCamMap(Builder& b, const SpatialValue& value, const Builder::Value& gradient);

} // namespace graft
