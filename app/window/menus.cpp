#include "app/window/menus.h"

#include "app/window/action_set.h"

#include "model/base/text.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

#include <QAction>

namespace graft {
namespace {

using ActionGroups = std::initializer_list<std::initializer_list<const char*>>;

/// With a separator between the groups.
template <class Bar>
void addGroups(Bar& bar, const ActionSet& actions, ActionGroups groups) {
    for (const auto& group : groups) {
        if (!bar.actions().isEmpty())
            bar.addSeparator();
        for (const char* id : group)
            bar.addAction(actions[id]);
    }
}

void buildToolBar(QMainWindow& window, const ActionSet& actions) {
    QToolBar* bar = window.addToolBar(Tr::tr("Toolbar"));
    bar->setObjectName("toolBar");
    bar->setMovable(false);
    bar->setIconSize({18, 18});
    bar->toggleViewAction()->setVisible(false);
    addGroups(*bar, actions,
              {{"open", "save"},
               {"undo", "redo"},
               {"addLoss", "addPenalty", "rewrite", "fineTune", "train"},
               {"addNode", "delete"},
               {"zoomOut", "zoomIn", "fit"},
               {"unfoldAll", "foldAll"},
               {"summary", "benchmark", "stepForwardAction"}});
    for (const char* id : {"addLoss", "addPenalty", "rewrite", "fineTune", "train"})
        qobject_cast<QToolButton*>(bar->widgetForAction(actions[id]))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

} // namespace

void buildMenus(QMainWindow& window, const ActionSet& actions, const DynamicMenuEntries& entries) {
    QMenuBar& bar = *window.menuBar();
    QMenu* file = bar.addMenu(Tr::tr("&File"));
    addGroups(*file, actions, {{"new", "open"}});
    file->addMenu(entries.recentFiles);
    addGroups(*file, actions,
              {{"reloadFile"},
               {"save", "saveAs", "saveExternal", "compact"},
               {"applyRecipe", "saveRecipe"},
               {"compareVersions", "exportPicture", "exportSlide"},
               {"closeTab", "quit"}});
    addGroups(*bar.addMenu(Tr::tr("&Edit")), actions,
              {{"undo", "redo"},
               {"cut", "copy", "paste", "duplicate"},
               {"delete", "deleteWithFeeders", "bypass", "removeLayer"},
               {"renameValue", "changeOperator", "makeOutput", "insertTranspose", "replacePattern", "repeatInBlocks"},
               {"find", "findNext", "findPrevious", "selectMatches", "selectOperator"},
               {"settings"}});
    addGroups(*bar.addMenu(Tr::tr("&Graph")), actions,
              {{"rewrite"},
               {"addNode", "addInput", "addOutput"},
               {"setShape", "fixDims", "transposeIo", "reorder"},
               {"keepBranch", "keepOneBranch"},
               {"extract", "merge", "prefixNames"}});
    addGroups(*bar.addMenu(Tr::tr("&Weights")), actions,
              {{"viewTensor", "addWeight"},
               {"fillWeight", "replaceWeight", "castWeight"},
               {"importWeights", "exportWeights"},
               {"weightToInput", "inputToWeight"},
               {"markTrainable", "markFrozen"}});

    QMenu* view = bar.addMenu(Tr::tr("&View"));
    addGroups(*view, actions,
              {{"zoomIn", "zoomOut", "actualSize", "fit"},
               {"unfoldAll", "foldAll", "unfold", "fold", "leaveSubgraph"},
               {"showEveryNode", "hideShapeArithmetic", "trace", "horizontal", "minimap"}});
    addGroups(
        *view->addMenu(Tr::tr("&Color by")), actions,
        {{"colourByFamily", "colourByParameters", "colourByTrained", "colourByCompute"},
         {"showOutputs", "showBackpropagation", "colourByRange", "colourByZeros", "colourByTime", "colourByGradient"}});
    addGroups(*view, actions, {{"summary", "onnxText", "present"}});
    view->addSeparator();
    QMenu* panels = view->addMenu(Tr::tr("&Panels"));
    panels->addActions(entries.panelToggles);
    addGroups(*panels, actions, {{"nextPanel", "previousPanel", "nextTab", "previousTab"}});
    view->addAction(actions["resetLayout"]);

    addGroups(*bar.addMenu(Tr::tr("&Run")), actions,
              {{"runModel", "runOnNewInputs", "evaluate"},
               {"inputs", "expectOutputs", "exportOutputs"},
               {"pin", "traceNumber", "switchOff", "findNonFinite"},
               {"stepForwardAction", "stepBackAction"},
               {"runtime"}});
    addGroups(*bar.addMenu(Tr::tr("&Train")), actions,
              {{"fineTune", "train"},
               {"addLoss", "addPenalty", "distill", "editLoss"},
               {"replaceHead", "addAdapters", "addGradients"},
               {"inferenceMode"}});
    addGroups(*bar.addMenu(Tr::tr("&Deploy")), actions,
              {{"benchmark", "layerErrors", "openOptimized"},
               {"quantize"},
               {"addPreprocessing", "addTopK", "addExplanation"}});
    QMenu* learn = bar.addMenu(Tr::tr("&Learn"));
    learn->addActions(entries.lessons);
    addGroups(*learn, actions, {{"openLesson"}, {"playground"}});
    addGroups(*bar.addMenu(Tr::tr("&Help")), actions,
              {{"manual", "tutorial"}, {"commandPalette", "gestures"}, {"showLog", "about"}});
    buildToolBar(window, actions);
}

void showContextMenu(QMainWindow& window, const ActionSet& actions, const QPoint& onScreen) {
    auto* menu = new QMenu(&window);
    menu->setObjectName("contextMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addGroups(
        *menu, actions,
        {{"addLoss", "addPenalty"},
         {"pin", "traceNumber", "switchOff"},
         {"viewTensor", "fillWeight", "replaceWeight", "weightToInput", "inputToWeight", "markTrainable", "markFrozen"},
         {"makeOutput", "renameValue", "changeOperator", "insertTranspose", "transposeIo", "extract"},
         {"selectOperator", "replacePattern", "keepBranch", "keepOneBranch"},
         {"copy", "paste", "duplicate", "bypass", "removeLayer", "delete", "deleteWithFeeders"},
         {"unfold", "fold", "leaveSubgraph", "onnxText"}});
    if (!actions["delete"]->isEnabled())
        addGroups(*menu, actions, {{"addNode", "addInput", "addWeight", "rewrite", "fit"}});
    for (QAction* action : menu->actions()) {
        if (!action->isEnabled())
            menu->removeAction(action);
    }
    menu->popup(onScreen);
}

} // namespace graft
