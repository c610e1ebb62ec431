#include "app/window/action_set.h"

#include "app/window/graph_page.h"
#include "model/document/document.h"
#include "widgets/common/icons.h"
#include "widgets/common/labels.h"

#include <QAction>

namespace graft {

ActionSet::ActionSet(QWidget& window, std::function<GraphPage*()> currentPage)
    : window_(&window), currentPage_(std::move(currentPage)) {}

QAction* ActionSet::add(const Spec& spec, const std::function<void()>& run) {
    auto* action = new QAction(spec.text, window_);
    action->setObjectName(spec.id);
    action->setIconText(plainTitle(spec.text));
    action->setShortcuts(spec.shortcuts);
    if (spec.icon)
        action->setIcon(themedIcon(spec.icon));
    if (!spec.shortcuts.isEmpty())
        action->setToolTip(formatMessage(QStringLiteral("%1 (%2)"), action->iconText(),
                                         spec.shortcuts.first().toString(QKeySequence::NativeText)));
    QObject::connect(action, &QAction::triggered, window_, run);
    window_->addAction(action);
    byId_[spec.id] = action;
    return action;
}

QAction* ActionSet::addForPage(const Spec& spec, const std::function<void(GraphPage&)>& run, PageTest applies) {
    QAction* action = add(spec, [this, run] {
        if (GraphPage* page = readyPage())
            run(*page);
    });
    pageActions_.push_back({action, std::move(applies)});
    return action;
}

QAction* ActionSet::addSwitch(const Spec& spec, const std::function<void(GraphPage&, bool)>& set, PageTest isOn) {
    QAction* action = addForPage(spec, [this, set, isOn](GraphPage& page) {
        set(page, !isOn(page));
        refresh();
    });
    action->setCheckable(true);
    pageActions_.back().isOn = std::move(isOn);
    return action;
}

QAction* ActionSet::operator[](const char* id) const {
    return byId_.at(id);
}

GraphPage* ActionSet::readyPage() const {
    GraphPage* page = currentPage_();
    return page && page->document().model() ? page : nullptr;
}

void ActionSet::refresh() {
    GraphPage* page = readyPage();
    for (const PageAction& entry : pageActions_) {
        entry.action->setEnabled(page && (!entry.applies || entry.applies(*page)));
        if (entry.isOn)
            entry.action->setChecked(page && entry.isOn(*page));
    }
}

} // namespace graft
