// Changes the order of the axes of an input or an output, by putting a Transpose next to it. It keeps its name.

#include "model/graph/builder.h"
#include "model/passes/edit/transposes.h"
#include "model/passes/graph_editor.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

PassResult transposeIo(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, options, context);
    const std::string name = options.text("name");
    const std::vector<int64_t> perm = options.integers("perm");
    const auto input = std::ranges::find(editor.graph.inputs, name, &ValueInfo::name);
    const auto output = std::ranges::find(editor.graph.outputs, name, &ValueInfo::name);
    const bool isInput = input != editor.graph.inputs.end();
    if (isInput == (output != editor.graph.outputs.end()) || editor.graph.findInitializer(name))
        throw Error(Tr::tr("'%1' must be either an input without an initializer, or a computed output."),
                    toSingleLine(name));

    ValueInfo& declared = isInput ? *input : *output;
    const Type transposed =
        checkedTranspose(editor, name, declared.type.hasRank() ? declared.type : editor.typeOf(name), perm);
    declared.type = editor.isFunctionBody() ? Type() : transposed;
    std::erase_if(editor.graph.valueInfo, [&](const auto& info) { return info->name == name; });
    // The nodes go on reading what they read before.
    const std::string inner = isInput ? editor.freshName(name) : editor.detach(name);
    editor.redirect(name, inner);
    editor.recordRename(name, inner);
    // An input now arrives transposed, so its Transpose has to undo that.
    if (isInput)
        addTranspose(editor, name, inner, inversePermutation(perm));
    else
        addTranspose(editor, inner, name, perm);
    return editor.finish(formatMessage(Tr::tr("Transpose %1"), toSingleLine(name, 40)),
                         GraphEditor::Declarations::FollowChangedNodes);
}

} // namespace

Pass transposeIoPass() {
    return {"transpose-io",
            Tr::tr("Transpose an input or output"),
            Tr::tr("Changes the layout of an input or an output by adding a Transpose. Its name stays the same."),
            Pass::Purpose::Edit,
            {graphOption(),
             requiredOption("name", OptionSpec::Kind::Value, Tr::tr("Input or output"), Tr::tr("Its name.")),
             permutationOption()},
            transposeIo};
}

} // namespace graft
