#include "app/window/run_actions.h"

#include "app/window/action_set.h"
#include "app/window/docks.h"
#include "app/window/graph_page.h"
#include "model/document/document.h"
#include "model/document/selected_parts.h"
#include "widgets/canvas/canvas.h"
#include "widgets/common/document_dialogs.h"
#include "widgets/run/inputs_dialog.h"
#include "widgets/run/run_options.h"

namespace graft {
namespace {

std::optional<ItemRef> valueToPin(GraphPage& page) {
    const std::string name = page.canvas().showsCurrentModel() ? SelectedParts(page.document()).value() : std::string();
    return name.empty() ? std::nullopt
                        : std::optional(ItemRef::ofValue(ItemRef::Kind::Value, page.document().shownGraph(), name));
}

/// For a block, it is the last value that it gives.
std::optional<ItemRef> valueToTrace(GraphPage& page) {
    const std::vector<const Node*> nodes =
        page.canvas().showsCurrentModel() ? SelectedParts(page.document()).nodes() : std::vector<const Node*>();
    return nodes.size() > 1
               ? ItemRef::ofValue(ItemRef::Kind::Value, page.document().shownGraph(), nodes.back()->firstOutput())
               : valueToPin(page);
}

} // namespace

void addRunActions(ActionSet& actions, Docks& docks) {
    actions.addForPage({"runModel", Tr::tr("&Run"), "run", {Qt::Key_F5}}, [&docks](GraphPage& page) {
        docks.showRunPanel();
        page.document().live().run();
    });
    actions.addForPage({"runOnNewInputs", Tr::tr("Run with new rand&om inputs"), "dice", {Qt::SHIFT | Qt::Key_F5}},
                       [](GraphPage& page) { page.document().live().drawNewInputs(); });
    actions.addForPage({"inputs", Tr::tr("&Inputs…"), "inputs", {Qt::CTRL | Qt::Key_F5}}, [&docks](GraphPage& page) {
        docks.showRunPanel();
        page.dialogs().open<InputsDialog>(InputsDialog::Purpose::Running);
    });
    actions.addForPage({"evaluate", Tr::tr("Eva&luate…"), "summary", {Qt::SHIFT | Qt::Key_F9}},
                       [&docks](GraphPage&) { docks.showEvaluationPanel(); });
    actions.addForPage({"runtime", Tr::tr("Pro&vider and custom operators…")},
                       [](GraphPage& page) { askForRuntime(page.document()); });
    actions.addForPage({"expectOutputs", Tr::tr("&Compare with expected outputs…")},
                       [](GraphPage& page) { askForExpectedOutputs(page.document()); });
    actions.addForPage(
        {"exportOutputs", Tr::tr("&Export the outputs…")}, [](GraphPage& page) { exportOutputs(page.document()); },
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
    actions.addForPage(
        {"traceNumber", Tr::tr("&Where did this number come from?"), "origin", {Qt::CTRL | Qt::Key_J}},
        [](GraphPage& page) { page.document().origin().pick(*valueToTrace(page)); },
        [](GraphPage& page) { return valueToTrace(page).has_value(); });
    const auto selectedSwitch = [](GraphPage& page) {
        return switchFor(*page.document().model(), page.document().selection().items());
    };
    actions.addForPage(
        {"switchOff", Tr::tr("What if it were off?"), "power", {Qt::CTRL | Qt::SHIFT | Qt::Key_J}},
        [&docks, selectedSwitch](GraphPage& page) {
            docks.showRunPanel();

            page.document().whatIf().switchOff(*selectedSwitch(page));
        },
        [selectedSwitch](GraphPage& page) { return selectedSwitch(page).has_value(); });
    actions.addForPage({"stepForwardAction", Tr::tr("Step &forward"), "forward", {Qt::Key_F8}},
                       [&docks](GraphPage&) { docks.stepBy(1); });
    actions.addForPage({"stepBackAction", Tr::tr("Step &back"), "back", {Qt::SHIFT | Qt::Key_F8}},
                       [&docks](GraphPage&) { docks.stepBy(-1); });
}

} // namespace graft
