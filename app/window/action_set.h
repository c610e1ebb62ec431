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

/// The window's actions by their ids, which are also their object names. Each says when it applies.
class ActionSet {
public:
    struct Spec {
        const char* id;
        QString text;
        const char* icon = nullptr;
        QList<QKeySequence> shortcuts{};
    };

    using PageTest = std::function<bool(GraphPage&)>;

    /// `frontPage` gives null while no model is shown.
    ActionSet(QWidget& window, std::function<GraphPage*()> frontPage);

    /// An action that is always available.
    QAction* add(const Spec& spec, const std::function<void()>& run);
    /// An action on the model in front, available while `applies` holds.
    QAction* addForPage(const Spec& spec, const std::function<void(GraphPage&)>& run, PageTest applies = {});
    /// A switch that each page has for itself.
    QAction* addSwitch(const Spec& spec, const std::function<void(GraphPage&, bool)>& set, PageTest isOn);

    /// Throws std::out_of_range for an id that was never added.
    QAction* operator[](const char* id) const;

    /// Enables and checks the actions for the page in front.
    void refresh();

private:
    struct PageAction {
        QAction* action;
        PageTest applies;
        PageTest isOn{};
    };

    GraphPage* readyPage() const;

    QWidget* window_;
    std::function<GraphPage*()> frontPage_;
    std::map<std::string, QAction*> byId_;
    std::vector<PageAction> pageActions_;
};

} // namespace graft
