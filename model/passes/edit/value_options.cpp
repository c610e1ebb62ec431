#include "model/passes/edit/value_options.h"

#include "model/passes/edit/node_edits.h"
#include "model/passes/json_values.h"

namespace graft {

std::optional<Shape> givenShape(const Options& options) {
    return options.isGiven("shape") ? std::optional(shapeFromJson(options.value("shape").toArray())) : std::nullopt;
}

Sizes requireFixedSizes(const Type& type, const std::string& name) {
    if (const std::optional<Sizes> sizes = fixedSizes(type))
        return *sizes;
    throw Error(Tr::tr("A weight needs a number for each dimension, and '%1' is %2."), toSingleLine(name),
                typeText(type));
}

PassResult finishNewValue(GraphEditor& editor, const Options& options, const std::string& name, const QString& title) {
    if (options.isGiven("node")) {
        Node node = editor.node(options.value("node").toString());
        connectInput(editor, node, slotOf(options, node.inputs.size() + maxSkippedInputs), name);
        editor.replace(std::move(node));
    }
    const bool isRead = options.isGiven("node") || editor.index().find(name);
    return editor.finish(formatMessage(title, toSingleLine(name, 40)),
                         isRead ? GraphEditor::Declarations::Follow : GraphEditor::Declarations::Stay);
}

OptionSpec valueNameOption() {
    return requiredOption("name", OptionSpec::Kind::Text, Tr::tr("Name"), Tr::tr("The value's name."));
}

OptionSpec shapeOption() {
    return optionalOption("shape", OptionSpec::Kind::Shape, Tr::tr("Shape"),
                          Tr::tr("A number or a name for each dimension."));
}

OptionSpec readerOption() {
    return optionalOption("node", OptionSpec::Kind::Text, Tr::tr("Node"), Tr::tr("A node that should read it."))
        .naming(OptionSpec::Target::Node);
}

OptionSpec readerSlotOption() {
    return optionalOption("slot", OptionSpec::Kind::Integer, Tr::tr("Slot"),
                          Tr::tr("The position of that node's input."), 0);
}

} // namespace graft
