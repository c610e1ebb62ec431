#include "app/window/run_actions.h"

#include "app/window/action_set.h"
#include "app/window/graph_page.h"
#include "model/document/document.h"
#include "model/document/selected_parts.h"
#include "widgets/canvas/canvas.h"
#include "widgets/run/inputs_dialog.h"
#include "widgets/run/run_options.h"
#include "widgets/teach/step_panel.h"

namespace graft {
namespace {

std::optional<ItemRef> valueToPin(GraphPage& page) {
    const std::string name = page.canvas().showsCurrentModel() ? SelectedParts(page.document()).value() : std::string();
    return name.empty() ? std::nullopt
                        : std::optional(ItemRef::ofValue(ItemRef::Kind::Value, page.document().shownGraph(), name));
}

void stepBy(QWidget& window, int nodes) {
    auto* panel = window.findChild<StepPanel*>();
    const bool wasShown = panel->isVisible();
    panel->parentWidget()->show();
    panel->parentWidget()->raise();
    panel->advance(wasShown ? nodes : 0);
}

} // namespace

void addRunActions(ActionSet& actions, QWidget& window) {
    actions.addForPage({"runModel", Tr::tr("&Run"), "run", {Qt::Key_F5}},
                       [](GraphPage& page) { page.document().live().run(); });
    actions.addForPage({"runOnNewInputs", Tr::tr("Run on &other inputs"), "dice", {Qt::SHIFT | Qt::Key_F5}},
                       [](GraphPage& page) { page.document().live().drawNewInputs(); });
    actions.addForPage({"inputs", Tr::tr("&Inputs…"), "inputs", {Qt::CTRL | Qt::Key_F5}},
                       [&window](GraphPage& page) { (new InputsDialog(page.document(), &window))->open(); });
    actions.addForPage({"runtime", Tr::tr("Pro&vider and custom operators…")},
                       [&window](GraphPage& page) { askForRuntime(window, page.document()); });
    actions.addForPage({"expectOutputs", Tr::tr("&Compare with expected outputs…")},
                       [&window](GraphPage& page) { askForExpectedOutputs(window, page.document()); });
    actions.addForPage(
        {"exportOutputs", Tr::tr("&Export the outputs…")},
        [&window](GraphPage& page) { exportOutputs(window, page.document()); },
        [](GraphPage& page) {
            const std::shared_ptr<const TrialReport>& report = page.document().live().report();
            return report && !report->trial.result.failure && page.document().activity().isEmpty();
        });
    actions.addForPage({"findNonFinite", Tr::tr("Find the first &NaN or infinity"), "search", {Qt::Key_F7}},
                       [](GraphPage& page) { page.document().overlays().findNonFinite(); });
    actions.addForPage(
        {"pin", Tr::tr("&Pin or unpin the value"), "pin", {Qt::CTRL | Qt::Key_P}},
        [](GraphPage& page) {
            ValueWatch& watch = page.document().watch();
            watch.setPinned(*valueToPin(page), !watch.isPinned(*valueToPin(page)));
        },
        [](GraphPage& page) { return valueToPin(page).has_value(); });
    actions.addForPage({"stepForwardAction", Tr::tr("Step &forward"), "forward", {Qt::Key_F8}},
                       [&window](GraphPage&) { stepBy(window, 1); });
    actions.addForPage({"stepBackAction", Tr::tr("Step &back"), "back", {Qt::SHIFT | Qt::Key_F8}},
                       [&window](GraphPage&) { stepBy(window, -1); });
}

} // namespace graft
