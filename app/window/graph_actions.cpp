#include "app/window/graph_actions.h"

#include "app/window/action_set.h"
#include "app/window/graph_page.h"
#include "model/base/pass_names.h"
#include "model/document/document.h"
#include "model/document/selected_parts.h"
#include "model/document/steps.h"
#include "model/graph/fragment.h"
#include "model/graph/traversal.h"
#include "model/inputs/feed.h"
#include "model/passes/json_values.h"
#include "widgets/canvas/canvas.h"
#include "widgets/common/document_dialogs.h"
#include "widgets/dialogs/fix_dims_dialog.h"
#include "widgets/dialogs/merge_dialog.h"
#include "widgets/tensors/tensor_export.h"

namespace graft {
namespace {

using Kind = ItemRef::Kind;
using Parts = const SelectedParts&;

/// Declares edits by what they need of the selection, and by the step that they make of it.
class EditActions {
public:
    using Test = std::function<bool(Parts)>;
    using StepOf = std::function<Step(Parts)>;

    explicit EditActions(ActionSet& actions) : actions_(actions) {}

    void add(const ActionSet::Spec& spec, const Test& applies, const std::function<void(GraphPage&, Parts)>& run) {
        actions_.addForPage(
            spec, [run](GraphPage& page) { run(page, SelectedParts(page.document())); },
            [applies](GraphPage& page) {
                return page.document().activity().isEmpty() && page.canvas().showsCurrentModel() &&
                       (!applies || applies(SelectedParts(page.document())));
            });
    }

    void addStep(const ActionSet::Spec& spec, const Test& applies, const StepOf& step) {
        add(spec, applies, [step](GraphPage& page, Parts parts) { page.document().apply(step(parts)); });
    }

    void addDialog(const ActionSet::Spec& spec, const Test& applies, const QStringList& fixed, const StepOf& step) {
        add(spec, applies,
            [step, fixed](GraphPage& page, Parts parts) { page.dialogs().open<PassDialog>(step(parts), fixed); });
    }

private:
    ActionSet& actions_;
};

bool hasNodes(Parts parts) {
    return parts.has(Kind::Node);
}

bool hasValue(Parts parts) {
    return !parts.value().empty();
}

bool isInMainGraph(Parts parts) {
    return parts.isInMainGraph();
}

bool hasWeight(Parts parts) {
    return parts.isStored();
}

bool hasDeletable(Parts parts) {
    return hasNodes(parts) || parts.has(Kind::Input) || parts.has(Kind::Output) || parts.has(Kind::Initializer);
}

/// Nothing unless the shown graph is a branch of an If.
std::optional<Step> keepBranchStep(Parts parts) {
    std::optional<Step> step;
    if (parts.isInMainGraph())
        return step;
    forEachGraph(parts.model(), [&](const GraphSite& site) {
        if (site.graph->id == parts.graph().id && site.owner && site.owner->is("If"))
            step =
                stepOn(parts.model(), ItemRef::ofNode(site.parent->graph->id, site.owner->id), pass_names::keepBranch,
                       {{"branch", site.attribute->name == "then_branch" ? "then" : "else"}});
    });
    return step;
}

Step deletionOf(Parts parts, bool withFeeders) {
    QJsonObject options;
    for (const auto& [option, names] :
         {std::pair("nodes", parts.nodeKeys()), std::pair("values", parts.namesOf({Kind::Input, Kind::Initializer})),
          std::pair("outputs", parts.namesOf({Kind::Output}))}) {
        if (!names.empty())
            options[option] = namesToJson(names);
    }
    if (withFeeders)
        options["with_feeders"] = true;
    return parts.step(pass_names::deleteItems, options);
}

QJsonArray declaredNames(const std::vector<ValueInfo>& values) {
    QJsonArray names;
    for (const ValueInfo& value : values)
        names << toQString(value.name);
    return names;
}

/// The selected input or else the first.
ValueInfo inputToReshape(Parts parts) {
    const ValueInfo* selected = parts.graph().findInput(parts.value());
    return selected ? *selected : parts.graph().requiredInputs().front();
}

} // namespace

void addSelectionActions(ActionSet& actions) {
    EditActions edits(actions);
    // Not the system's clipboard, since weights stay on disk.
    const auto copied = std::make_shared<ModelPtr>();
    const auto canCopy = [](Parts parts) { return hasNodes(parts) || parts.has(Kind::Initializer); };
    const auto copy = [copied, &actions](GraphPage& page, Parts parts) {
        *copied = share(parts.fragment());
        emit page.document().noticed(
            Tr::tr("Copied %n node(s), weights included.", nullptr, static_cast<int>((*copied)->graph->nodes.size())));
        actions.refresh();
    };
    edits.add({"copy", Tr::tr("&Copy"), nullptr, {QKeySequence::Copy}}, canCopy, copy);
    edits.add({"cut", Tr::tr("Cu&t"), nullptr, {QKeySequence::Cut}}, canCopy, [copy](GraphPage& page, Parts parts) {
        copy(page, parts);
        page.document().apply(deletionOf(parts, false));
    });
    edits.addStep(
        {"paste", Tr::tr("Past&e"), nullptr, {QKeySequence::Paste}}, [copied](Parts) { return *copied != nullptr; },
        [copied](Parts parts) {
            Step step = parts.step(pass_names::paste, {{"file", "copied.onnx"}});
            step.attachments["file"].model = *copied;
            return step;
        });
    edits.addStep({"duplicate", Tr::tr("Dupl&icate"), nullptr, {Qt::CTRL | Qt::Key_D}}, hasNodes, [](Parts parts) {
        return parts.step(pass_names::duplicate, {{"nodes", namesToJson(parts.nodeKeys())}});
    });
    edits.add(
        {"delete", Tr::tr("&Delete"), "delete", {QKeySequence::Delete}},
        [](Parts parts) { return hasDeletable(parts) || parts.has(Kind::Value); },
        [](GraphPage& page, Parts parts) {
            if (hasDeletable(parts))
                page.document().apply(deletionOf(parts, false));
            else if (const auto wire = page.canvas().selectedWire())
                page.document().apply(stepOn(parts.model(), wire->reader, pass_names::connect, {{"slot", wire->slot}}));
            else
                emit page.document().noticed(Tr::tr("To disconnect an input, click its edge first."));
        });
    edits.addStep({"deleteWithFeeders", Tr::tr("Delete with its unused i&nputs"), nullptr, {Qt::CTRL | Qt::Key_Delete}},
                  hasDeletable, [](Parts parts) { return deletionOf(parts, true); });
    edits.addStep({"bypass", Tr::tr("&Bypass"), nullptr, {Qt::CTRL | Qt::Key_B}}, hasNodes, [](Parts parts) {
        return parts.step(pass_names::bypass, {{"nodes", namesToJson(parts.nodeKeys())}});
    });
    edits.addDialog({"renameValue", Tr::tr("Rena&me the value…"), nullptr, {Qt::Key_F2}}, hasValue, {"from"},
                    [](Parts parts) {
                        return parts.step(pass_names::rename,
                                          {{"from", toQString(parts.value())}, {"to", toQString(parts.value())}});
                    });
    const auto hasOneNode = [](Parts parts) { return parts.node() != nullptr; };
    edits.addDialog({"changeOperator", Tr::tr("Change the o&perator…")}, hasNodes, {}, [](Parts parts) {
        const Node& first = *parts.nodes().front();
        return parts.stepOnNodes(pass_names::changeOp,
                                 {{"op_type", toQString(first.opType)}, {"domain", toQString(first.domain)}});
    });
    edits.addDialog({"insertTranspose", Tr::tr("Insert a &Transpose…")}, hasOneNode, {}, [](Parts parts) {
        return parts.stepOnNodes(pass_names::insertTranspose, {{"perm", usualPermutation(parts.type())}});
    });
}

void addManyNodeActions(ActionSet& actions) {
    EditActions edits(actions);
    edits.add({"selectOperator", Tr::tr("Se&lect all of this operator"), nullptr, {Qt::CTRL | Qt::SHIFT | Qt::Key_O}},
              hasNodes,
              [](GraphPage& page, Parts parts) { page.document().selection().set(parts.allOfSameOperators()); });
    actions.addForPage(
        {"repeatInBlocks", Tr::tr("Repeat in e&very identical block"), nullptr, {Qt::CTRL | Qt::SHIFT | Qt::Key_R}},
        [](GraphPage& page) { page.document().repeatInEveryBlock(); },
        [](GraphPage& page) { return page.isIdle() && page.document().canRepeatLastStep(); });
    const auto hasSeveralNodes = [](Parts parts) { return parts.nodes().size() > 1; };
    edits.addStep(
        {"removeLayer", Tr::tr("Remove the la&yer")},
        [=](Parts parts) { return parts.isInMainGraph() && hasSeveralNodes(parts); },
        [](Parts parts) { return Step{pass_names::removeLayer, {{"nodes", namesToJson(parts.nodeKeys())}}}; });
    edits.addDialog(
        {"replacePattern", Tr::tr("Replace this pattern every&where…")}, hasSeveralNodes, {"nodes"},
        [](Parts parts) { return parts.step(pass_names::replacePattern, {{"nodes", namesToJson(parts.nodeKeys())}}); });
}

void addInterfaceActions(ActionSet& actions) {
    EditActions edits(actions);
    edits.addDialog({"addInput", Tr::tr("Add an &input…")}, {}, {"slot"}, [](Parts parts) {
        return parts.step(pass_names::addInput,
                          {{"name", unusedName(parts.model(), "input")}, {"shape", QJsonArray{1}}});
    });
    edits.addStep(
        {"makeOutput", Tr::tr("Make it an &output")}, [](Parts parts) { return !parts.unexposedValues().empty(); },
        [](Parts parts) { return parts.step(pass_names::addOutput, {{"value", oneOrAll(parts.unexposedValues())}}); });
    edits.addDialog({"addOutput", Tr::tr("Add an o&utput…")}, {}, {}, [](Parts parts) {
        return parts.step(pass_names::addOutput, {{"value", toQString(parts.value())}});
    });
    edits.addDialog(
        {"setShape", Tr::tr("Set an input's &shape…")},
        [](Parts parts) { return parts.isInMainGraph() && !parts.graph().requiredInputs().empty(); }, {},
        [](Parts parts) {
            return Step{pass_names::setShape,
                        {{"input", toQString(inputToReshape(parts).name)},
                         {"shape", shapeToJson(inputToReshape(parts).type.dims())}}};
        });
    edits.addDialog(
        {"transposeIo", Tr::tr("Transpose t&he input or output…")},
        [](Parts parts) { return hasValue(parts) && (parts.has(Kind::Input) || parts.has(Kind::Output)); }, {"name"},
        [](Parts parts) {
            return parts.step(pass_names::transposeIo,
                              {{"name", toQString(parts.value())}, {"perm", usualPermutation(parts.type())}});
        });
    edits.add(
        {"fixDims", Tr::tr("Fix the &dimensions…")},
        [](Parts parts) { return parts.isInMainGraph() && !dimensionNames(parts.graph()).empty(); },
        [](GraphPage& page, Parts) { page.dialogs().open<FixDimsDialog>(); });
    edits.addStep(
        {"keepBranch", Tr::tr("&Keep this branch")}, [](Parts parts) { return keepBranchStep(parts).has_value(); },
        [](Parts parts) { return *keepBranchStep(parts); });
    edits.addDialog(
        {"keepOneBranch", Tr::tr("Keep one &branch…")},
        [](Parts parts) { return parts.node() && parts.node()->is("If"); }, {},
        [](Parts parts) { return parts.stepOnNodes(pass_names::keepBranch, {{"branch", "then"}}); });
    edits.addDialog({"reorder", Tr::tr("&Reorder inputs and outputs…")}, {}, {}, [](Parts parts) {
        return parts.step(pass_names::reorder, {{"inputs", declaredNames(parts.graph().requiredInputs())},
                                                {"outputs", declaredNames(parts.graph().outputs)}});
    });
    edits.addDialog({"extract", Tr::tr("&Extract a part…")}, isInMainGraph, {}, [](Parts parts) {
        if (!hasNodes(parts))
            return Step{pass_names::extract,
                        {{"outputs", hasValue(parts) ? QJsonArray{toQString(parts.value())}
                                                     : declaredNames(parts.graph().outputs)}}};
        const Model part = parts.fragment();
        return Step{pass_names::extract,
                    {{"inputs", declaredNames(part.graph->inputs)}, {"outputs", declaredNames(part.graph->outputs)}}};
    });
    edits.add({"merge", Tr::tr("Mer&ge a model…")}, isInMainGraph,
              [](GraphPage& page, Parts) { page.dialogs().open<MergeDialog>(); });
    edits.addDialog({"prefixNames", Tr::tr("Prefi&x names…")}, {}, {},
                    [](Parts) { return Step{pass_names::prefixNames}; });
}

void addWeightActions(ActionSet& actions) {
    EditActions edits(actions);
    const auto onWeight = [](QLatin1StringView pass) {
        return [pass](Parts parts) { return parts.step(pass, {{"name", toQString(parts.value())}}); };
    };
    edits.add({"viewTensor", Tr::tr("&View the values…"), "table", {Qt::CTRL | Qt::Key_I}}, hasWeight,
              [](GraphPage& page, Parts parts) { page.showTensor(parts.graph().id, parts.value()); });
    edits.addDialog({"addWeight", Tr::tr("&Add a weight…")}, {}, {"slot"}, [](Parts parts) {
        return parts.step(pass_names::addWeight,
                          {{"name", unusedName(parts.model(), "weight")}, {"shape", QJsonArray{1}}});
    });
    edits.addDialog({"fillWeight", Tr::tr("&Fill…")}, hasWeight, {"name"}, onWeight(pass_names::fillTensor));
    edits.addDialog({"replaceWeight", Tr::tr("&Replace from a file…")}, hasWeight, {"name"},
                    onWeight(pass_names::setTensor));
    edits.addDialog({"castWeight", Tr::tr("&Cast…")}, hasWeight, {"name"}, onWeight(pass_names::castTensor));
    edits.addDialog({"importWeights", Tr::tr("&Import weights by name…")}, {}, {"trained_on"},
                    [](Parts parts) { return parts.step(pass_names::setTensors); });
    edits.add(
        {"exportWeights", Tr::tr("&Export weights…")},
        [](Parts parts) { return hasWeight(parts) || !parts.graph().initializers.empty(); },
        [](GraphPage& page, Parts parts) {
            std::vector<std::string> names =
                hasWeight(parts) ? std::vector{parts.value()} : parts.namesOf({Kind::Initializer});
            if (names.empty())
                std::ranges::transform(parts.graph().initializers, std::back_inserter(names), &Tensor::name);
            exportTensors(page.dialogs(), page.document(), parts.graph().id, names, false);
        });
    edits.addStep({"weightToInput", Tr::tr("Turn into an in&put")}, hasWeight, onWeight(pass_names::weightToInput));
    edits.addDialog(
        {"inputToWeight", Tr::tr("Turn into a &weight…")},
        [](Parts parts) { return hasValue(parts) && parts.graph().findInput(parts.value()); }, {"name"},
        [](Parts parts) {
            Shape shape = parts.type().dims();
            std::ranges::replace_if(shape, std::not_fn(&Dim::isNumber), Dim::of(1));
            return parts.step(pass_names::inputToWeight,
                              {{"name", toQString(parts.value())}, {"shape", shapeToJson(shape)}});
        });
}

} // namespace graft
