#pragma once

#include "model/passes/pass.h"

namespace graft {

struct CommonOpsets {
    Model ours;
    Model theirs;
    QStringList notes{};
};

/// Brings two models to the same opsets, so that the nodes of `theirs` keep their meaning in the graph `site` of
/// `ours`. It is the newer opset if the older model can be converted, and else the older. Throws if neither can.
CommonOpsets withCommonOpsets(const Model& ours, GraphId site, const Model& theirs, PassContext& context);

} // namespace graft
