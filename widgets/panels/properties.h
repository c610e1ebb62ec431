#pragma once

#include "model/document/selection.h"
#include "model/layout/diagram.h"
#include "model/passes/pass.h"

namespace graft {

/// An entry in the menu of an inspector row.
struct PropertyAction {
    enum class Kind { Apply, OpenDialog, ViewTensor, OpenGraph };

    QString text;
    Kind kind = Kind::Apply;
    /// Builds the step when the action is triggered. For a dialog, it gives the form's initial values.
    std::function<Step()> step{};
    /// The options that the dialog does not show.
    QStringList fixed{};
    /// The tensor, or the graph.
    ItemRef target{};
};

/// How a property's value is edited in its row.
struct InlineEdit {
    QString text;
    /// Throws an Error for a text that does not parse.
    std::function<Step(const QString&)> step;
    /// Suggestions.
    QStringList choices{};
};

struct Property {
    enum class State { Set, Unset, Missing };

    QString name;
    QString value{};
    /// What a click on it selects.
    std::optional<ItemRef> link{};
    std::optional<InlineEdit> edit{};
    std::vector<PropertyAction> actions{};
    State state = State::Set;
    QString help{};
    std::vector<Property> children{};
};

/// What the inspector says of a selection.
struct Description {
    QString title;
    QString subtitle{};
    std::vector<Property> properties{};
};

/// Describes the selected items of the diagram's graph or, with none, the model. The edits refer to the diagram.
Description describe(const Diagram& diagram, const Analysis& analysis, const ItemSet& selection);

} // namespace graft
