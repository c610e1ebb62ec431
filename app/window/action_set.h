#pragma once

#include <QKeySequence>
#include <QObject>

#include <functional>
#include <map>
#include <string>
#include <vector>

class QAction;
class QWidget;

namespace graft {

class GraphPage;

/// The window's actions by their ids, which are also their object names. Each has a test for when it is enabled.
class ActionSet {
public:
    struct Spec {
        const char* id;
        QString text;
        const char* icon = nullptr;
        QList<QKeySequence> shortcuts{};
    };

    using PageTest = std::function<bool(GraphPage&)>;

    /// `currentPage` returns null while no model is shown.
    ActionSet(QWidget& window, std::function<GraphPage*()> currentPage);

    /// An action that is always available.
    QAction* add(const Spec& spec, const std::function<void()>& run);
    /// An action on the current page, enabled while `applies` returns true.
    QAction* addForPage(const Spec& spec, const std::function<void(GraphPage&)>& run, PageTest applies = {});
    /// A checkable action whose state is kept per page.
    QAction* addSwitch(const Spec& spec, const std::function<void(GraphPage&, bool)>& set, PageTest isOn);

    /// Throws std::out_of_range for an id that was never added.
    QAction* operator[](const char* id) const;

    /// Enables and checks the actions for the current page.
    void refresh();

private:
    struct PageAction {
        QAction* action;
        PageTest applies;
        PageTest isOn{};
    };

    GraphPage* readyPage() const;

    QWidget* window_;
    std::function<GraphPage*()> currentPage_;
    std::map<std::string, QAction*> byId_;
    std::vector<PageAction> pageActions_;
};

} // namespace graft
