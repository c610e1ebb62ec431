#include "app/window/page_actions.h"

#include "app/window/action_set.h"
#include "app/window/docks.h"
#include "app/window/file_commands.h"
#include "app/window/graph_page.h"
#include "model/annotations/layers.h"
#include "model/base/pass_names.h"
#include "model/document/document.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/minimap.h"
#include "widgets/canvas/search_box.h"
#include "widgets/common/document_dialogs.h"
#include "widgets/dialogs/label_choice.h"
#include "widgets/dialogs/loss_dialog.h"
#include "widgets/dialogs/pass_dialog.h"
#include "widgets/dialogs/penalty_dialog.h"
#include "widgets/dialogs/rewrite_dialog.h"
#include "widgets/dialogs/summary_dialog.h"
#include "widgets/dialogs/text_dialog.h"
#include "widgets/train/fine_tune_dialog.h"

#include <QAction>
#include <QJsonArray>

namespace graft {
namespace {

bool hasBlocks(GraphPage& page) {
    return page.canvas().graphLayout() && page.canvas().graphLayout()->diagram->blocks.size() > 1;
}

bool hasBlocksAndSelection(GraphPage& page) {
    return hasBlocks(page) && !page.document().selection().items().empty();
}

/// The selected float initializers of the main graph, and the weights of selected layers and blocks, that are not yet
/// as wanted.
QJsonArray tensorsToMark(GraphPage& page, bool trainable) {
    const GraphLayoutPtr& graphLayout = page.canvas().graphLayout();
    QJsonArray names;
    if (!graphLayout || graphLayout->graph() != page.document().model()->graph->id)
        return names;
    const Diagram& diagram = *graphLayout->diagram;
    const auto add = [&](const Tensor* tensor) {
        if (tensor && isFloat(tensor->type) && diagram.trainable.contains(tensor->name) != trainable)
            names << toQString(tensor->name);
    };
    const ItemSet& selected = page.document().selection().items();
    for (const ItemRef& item : selected) {
        if (item.kind == ItemRef::Kind::Initializer && diagram.index.find(item.name))
            add(diagram.index.find(item.name)->initializer);
    }
    for (size_t card = 0; card < diagram.cards.size() && !selected.empty(); ++card) {
        const Node* node = diagram.contents[card].node;
        if (!node || diagram.contents[card].parameters == 0 || !selected.contains(diagram.cards[card].item))
            continue;
        std::ranges::for_each(operandsStoredFor(diagram.index, *node), add);
    }
    return names;
}

void addMarkAction(ActionSet& actions, const ActionSet::Spec& spec, bool trainable) {
    actions.addForPage(
        spec,
        [trainable](GraphPage& page) {
            page.document().apply(
                {pass_names::setTrainable, {{"tensors", tensorsToMark(page, trainable)}, {"trainable", trainable}}});
        },
        [trainable](GraphPage& page) { return page.isIdle() && !tensorsToMark(page, trainable).isEmpty(); });
}

void openDistillation(GraphPage& page) {
    askForFileToOpen(page.dialogs(), teacherPrompt(page.document()), false, [&page](const QString& path) {
        LossDialog& dialog = page.dialogs().showWindow<LossDialog>(Penalties());
        dialog.useTeacher(path);
        dialog.addToFirstLoss();
    });
}

} // namespace

void addFileActions(ActionSet& actions) {
    actions.addForPage({"save", Tr::tr("&Save"), "save", {QKeySequence::Save}},
                       [](GraphPage& page) { saveDocument(page.document()); });
    actions.addForPage({"saveAs", Tr::tr("Save &as…"), nullptr, {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
                       [](GraphPage& page) { saveDocumentAs(page.document(), {}); });
    actions.addForPage({"saveExternal", Tr::tr("Save with external &data…")},
                       [](GraphPage& page) { saveDocumentAs(page.document(), {.externalData = true}); });
    actions.addForPage(
        {"compact", Tr::tr("Co&mpact the data file…")}, [](GraphPage& page) { compactDataOf(page.document()); },
        [](GraphPage& page) {
            return page.isIdle() && page.document().canSaveInPlace() && page.document().disk().files().size() > 1;
        });
    actions.addForPage(
        {"applyRecipe", Tr::tr("A&pply a recipe…")}, [](GraphPage& page) { applyRecipeTo(page.document()); },
        &GraphPage::isIdle);
    actions.addForPage(
        {"saveRecipe", Tr::tr("Save the &history as a recipe…")},
        [](GraphPage& page) { saveRecipeOf(page.document()); },
        [](GraphPage& page) { return page.isIdle() && page.document().history().canUndo(); });
    actions.addForPage(
        {"exportPicture", Tr::tr("&Export the image…"), nullptr, {Qt::CTRL | Qt::Key_E}},
        [](GraphPage& page) { exportGraphImageOf(page.document()); },
        [](GraphPage& page) { return page.canvas().graphLayout() != nullptr; });
    actions.addForPage(
        {"exportSlide", Tr::tr("Export the view as a slide…"), nullptr, {Qt::CTRL | Qt::SHIFT | Qt::Key_E}},
        [](GraphPage& page) { exportSlideOf(page.canvas()); },
        [](GraphPage& page) { return page.canvas().graphLayout() != nullptr; });
}

void addEditActions(ActionSet& actions, Docks& docks) {
    actions.addForPage(
        {"undo", Tr::tr("&Undo"), "undo", {QKeySequence::Undo}},
        [](GraphPage& page) { page.document().history().undo(); },
        [](GraphPage& page) { return page.document().history().canUndo(); });
    actions.addForPage(
        {"redo", Tr::tr("&Redo"), "redo", {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}},
        [](GraphPage& page) { page.document().history().redo(); },
        [](GraphPage& page) { return page.document().history().canRedo(); });
    actions.addForPage(
        {"addLoss", Tr::tr("Add &loss…"), "loss", {Qt::CTRL | Qt::Key_L}},
        [](GraphPage& page) { page.dialogs().showWindow<LossDialog>(Penalties()); }, &GraphPage::isIdle);
    actions.addForPage({"distill", Tr::tr("Distill from a teac&her…")}, openDistillation, &GraphPage::isIdle);
    actions.addForPage({"editLoss", Tr::tr("Edit the loss")}, [&docks](GraphPage&) { docks.showLossPanel(); });
    actions.addForPage(
        {"inferenceMode", Tr::tr("Switch to inference mode")},
        [](GraphPage& page) { page.document().apply({pass_names::inferenceMode}); }, &GraphPage::isIdle);
    actions.addForPage(
        {"addPenalty", Tr::tr("Add &penalty…"), "penalty", {Qt::CTRL | Qt::SHIFT | Qt::Key_L}},
        [](GraphPage& page) { openPenaltyDialog(page.dialogs()); }, &GraphPage::isIdle);
    actions.addForPage(
        {"rewrite", Tr::tr("Re&write…"), "rewrite", {Qt::CTRL | Qt::Key_R}},
        [](GraphPage& page) { page.dialogs().open<RewriteDialog>(); }, &GraphPage::isIdle);
    actions.addForPage(
        {"addGradients", Tr::tr("Add &gradients…"), nullptr, {Qt::CTRL | Qt::Key_G}},
        [](GraphPage& page) { page.dialogs().open<PassDialog>(Step{pass_names::addGradients}, QStringList()); },
        &GraphPage::isIdle);
    for (const auto& [spec, pass] :
         {std::pair(ActionSet::Spec{"replaceHead", Tr::tr("Replace the head…")}, pass_names::replaceHead),
          std::pair(ActionSet::Spec{"addAdapters", Tr::tr("Add adapters…")}, pass_names::addLora),
          std::pair(ActionSet::Spec{"addExplanation", Tr::tr("Add an e&xplanation…")}, pass_names::addExplanation)}) {
        actions.addForPage(
            spec, [name = pass](GraphPage& page) { page.dialogs().open<PassDialog>(Step{name}, QStringList()); },
            &GraphPage::isIdle);
    }
    actions.addForPage(
        {"fineTune", Tr::tr("F&ine-tune…"), "tune", {Qt::CTRL | Qt::Key_F9}},
        [&docks](GraphPage& page) {
            QObject::connect(&page.dialogs().showWindow<FineTuneDialog>(), &QDialog::accepted, &docks,
                             &Docks::showTrainPanel);
        },
        [](GraphPage& page) { return page.isIdle() && !page.document().training().isUnderWay(); });
    actions.addForPage({"train", Tr::tr("&Train…"), "train", {Qt::Key_F9}},
                       [&docks](GraphPage&) { docks.showTrainPanel(); });
    addMarkAction(actions, {"markTrainable", Tr::tr("Mark as &trainable"), "trainable"}, true);
    addMarkAction(actions, {"markFrozen", Tr::tr("Mark as &not trainable"), "frozen"}, false);
}

void addViewActions(ActionSet& actions) {
    constexpr double zoomStep = 1.25;
    actions.addForPage({"fit", Tr::tr("&Fit the graph"), "fit", {Qt::CTRL | Qt::Key_0}},
                       [](GraphPage& page) { page.canvas().fit(); });
    actions.addForPage({"zoomIn", Tr::tr("Zoom &in"), "zoom-in", {QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal}},
                       [](GraphPage& page) { page.canvas().zoomBy(zoomStep); });
    actions.addForPage({"zoomOut", Tr::tr("Zoom &out"), "zoom-out", {QKeySequence::ZoomOut}},
                       [](GraphPage& page) { page.canvas().zoomBy(1 / zoomStep); });
    actions.addForPage({"actualSize", Tr::tr("&Actual size"), nullptr, {Qt::CTRL | Qt::Key_1}},
                       [](GraphPage& page) { page.canvas().zoomBy(1 / page.canvas().camera().zoom()); });

    actions.addForPage(
        {"unfoldAll", Tr::tr("&Unfold all blocks"), "unfold", {Qt::CTRL | Qt::Key_U}},
        [](GraphPage& page) { page.document().view().setAllBlocksOpen(true); }, hasBlocks);
    actions.addForPage(
        {"foldAll", Tr::tr("Fold to the o&verview"), "fold", {Qt::CTRL | Qt::SHIFT | Qt::Key_U}},
        [](GraphPage& page) { page.document().view().setAllBlocksOpen(false); }, hasBlocks);
    actions.addForPage(
        {"unfold", Tr::tr("Unfold the selected &block"), nullptr, {Qt::CTRL | Qt::Key_Down}},
        [](GraphPage& page) { page.canvas().setSelectedBlocksOpen(true); }, hasBlocksAndSelection);
    actions.addForPage(
        {"fold", Tr::tr("Fol&d around the selection"), nullptr, {Qt::CTRL | Qt::Key_Up}},
        [](GraphPage& page) { page.canvas().setSelectedBlocksOpen(false); }, hasBlocksAndSelection);
    actions.addForPage({"leaveSubgraph", Tr::tr("&Leave the subgraph"), nullptr, {Qt::ALT | Qt::Key_Up}},
                       &GraphPage::leaveSubgraph, &GraphPage::isInSubgraph);

    actions.addForPage({"find", Tr::tr("&Find…"), "search", {QKeySequence::Find}},
                       [](GraphPage& page) { page.search().focusSearchField(); });
    actions.addForPage({"selectMatches", Tr::tr("Select &all matches"), nullptr, {Qt::ALT | Qt::Key_Return}},
                       [](GraphPage& page) { page.search().selectAll(); });
    actions.addForPage({"findNext", Tr::tr("Find ne&xt"), nullptr, {Qt::Key_F3}},
                       [](GraphPage& page) { page.search().advance(1); });
    actions.addForPage({"findPrevious", Tr::tr("Find pre&vious"), nullptr, {Qt::SHIFT | Qt::Key_F3}},
                       [](GraphPage& page) { page.search().advance(-1); });

    actions.addSwitch(
        {"hideShapeArithmetic", Tr::tr("Hide &shape arithmetic"), "shapes", {Qt::CTRL | Qt::Key_H}},
        [](GraphPage& page, bool on) { page.document().view().setHidesShapeArithmetic(on); },
        [](GraphPage& page) { return page.document().view().hidesShapeArithmetic(); });
    actions.addSwitch(
        {"showEveryNode", Tr::tr("Show ever&y node"), nullptr, {}},
        [](GraphPage& page, bool on) { page.document().view().setShowsEveryNode(on); },
        [](GraphPage& page) { return page.document().view().showsEveryNode(); });
    actions.addSwitch(
        {"trace", Tr::tr("&Trace the selection's inputs and outputs"), "trace", {Qt::CTRL | Qt::Key_T}},
        [](GraphPage& page, bool on) { page.canvas().setTracesSelection(on); },
        [](GraphPage& page) { return page.canvas().tracesSelection(); });
    actions.addSwitch(
        {"horizontal", Tr::tr("&Horizontal flow"), "flow", {Qt::CTRL | Qt::SHIFT | Qt::Key_H}},
        [](GraphPage& page, bool on) { page.document().view().setFlow(on ? Flow::Right : Flow::Down); },
        [](GraphPage& page) { return page.document().view().flow() == Flow::Right; });
    for (const auto& [spec, coloring] :
         {std::pair(ActionSet::Spec{"colourByFamily", Tr::tr("Operator &family")}, Coloring::Family),
          std::pair(ActionSet::Spec{"colourByParameters", Tr::tr("&Parameters")}, Coloring::Parameters),
          std::pair(ActionSet::Spec{"colourByTrained", Tr::tr("T&rained parameters")}, Coloring::Trained),
          std::pair(ActionSet::Spec{"colourByCompute", Tr::tr("&Multiply-adds")}, Coloring::Compute),
          std::pair(ActionSet::Spec{"colourByGradient", Tr::tr("&Gradient norm, while training")}, Coloring::Gradient),
          std::pair(ActionSet::Spec{"showOutputs", Tr::tr("Each card's &output")}, Coloring::Outputs),
          std::pair(ActionSet::Spec{"showBackpropagation", Tr::tr("&Backpropagation")}, Coloring::Backpropagation),
          std::pair(ActionSet::Spec{"colourByRange", Tr::tr("&Value range")}, Coloring::ValueRange),
          std::pair(ActionSet::Spec{"colourByZeros", Tr::tr("Share of &zeros")}, Coloring::Zeros),
          std::pair(ActionSet::Spec{"colourByTime", Tr::tr("&Time per node")}, Coloring::Time)}) {
        actions.addSwitch(
            spec, [chosen = coloring](GraphPage& page, bool) { page.document().view().setColoring(chosen); },
            [chosen = coloring](GraphPage& page) { return page.document().view().coloring() == chosen; });
    }
    const auto hasLayout = [](GraphPage& page) { return page.canvas().showsCurrentModel(); };
    actions.addForPage(
        {"summary", Tr::tr("Summar&y…"), "summary", {Qt::CTRL | Qt::SHIFT | Qt::Key_I}},
        [](GraphPage& page) { page.dialogs().showWindow<SummaryDialog>(); }, hasLayout);
    actions.addForPage(
        {"onnxText", Tr::tr("As O&NNX text…")}, [](GraphPage& page) { page.dialogs().showWindow<TextDialog>(); },
        hasLayout);
    actions.addSwitch(
        {"minimap", Tr::tr("&Minimap"), nullptr, {Qt::CTRL | Qt::Key_M}},
        [](GraphPage& page, bool on) { page.minimap().setWanted(on); },
        [](GraphPage& page) { return page.minimap().isWanted(); });
}

} // namespace graft
