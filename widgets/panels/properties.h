#pragma once

#include "model/document/selection.h"
#include "model/layout/diagram.h"
#include "model/runtime/analysis.h"

namespace graft {

struct Property {
    QString name;
    QString value{};
    /// What a click on it selects.
    std::optional<ItemRef> link{};
    std::vector<Property> children{};
};

/// What the inspector says of a selection.
struct Description {
    QString title;
    QString subtitle{};
    std::vector<Property> properties{};
};

/// Describes the selected items of the diagram's graph or, with none, the model.
Description describe(const Diagram& diagram, const Analysis& analysis, const ItemSet& selection);

} // namespace graft
