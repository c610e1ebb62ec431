#include "widgets/teach/control_ring.h"

#include "widgets/common/theme.h"

#include <QDockWidget>
#include <QMenuBar>
#include <QToolBar>

#include <QAction>
#include <QPainter>
#include <QScrollArea>

namespace graft {

ControlRing::ControlRing(QWidget& window) : QWidget(&window) {
    setObjectName("controlRing");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    // No signal tells when any widget moves, appears or is replaced.
    pollTimer_.setInterval(100);
    connect(&pollTimer_, &QTimer::timeout, this, &ControlRing::updatePlacement);
}

void ControlRing::bringToFront(const QString& name) const {
    QWidget* control = name.isEmpty() ? nullptr : parent()->findChild<QWidget*>(name);
    for (QWidget* widget = control; widget; widget = widget->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(widget))
            area->ensureWidgetVisible(control);
        if (qobject_cast<QDockWidget*>(widget)) {
            widget->show();
            widget->raise();
        }
    }
}

void ControlRing::pointAt(const QString& name) {
    if (std::exchange(name_, name) == name)
        return;
    bringToFront(name);
    if (name.isEmpty())
        pollTimer_.stop();
    else
        pollTimer_.start();
    updatePlacement();
}

QRect ControlRing::targetRect() const {
    const auto inWindow = [this](const QWidget& widget, const QRect& rect) {
        return rect.translated(widget.mapTo(parentWidget(), QPoint()));
    };
    for (const QWidget* widget : parent()->findChildren<QWidget*>(name_)) {
        if (widget->window() == window() && !widget->visibleRegion().isEmpty())
            return inWindow(*widget, widget->rect());
    }
    auto* action = parent()->findChild<QAction*>(name_);
    for (const QToolBar* bar : parent()->findChildren<QToolBar*>()) {
        if (const QWidget* button = action ? bar->widgetForAction(action) : nullptr; button && button->isVisible())
            return inWindow(*button, button->rect());
    }
    for (const QMenuBar* bar : parent()->findChildren<QMenuBar*>()) {
        for (QAction* title : bar->actions()) {
            const auto holdsIt = [action](const QMenu* menu) { return menu->actions().contains(action); };
            if (holdsIt(title->menu()) || std::ranges::any_of(title->menu()->findChildren<QMenu*>(), holdsIt))
                return inWindow(*bar, bar->actionGeometry(title));
        }
    }
    return {};
}

void ControlRing::updatePlacement() {
    const QRect target = name_.isEmpty() ? QRect() : targetRect();
    setVisible(!target.isEmpty());
    if (!target.isEmpty()) {
        setGeometry(target);
        // Raising a dock puts that above the ring.
        raise();
    }
}

void ControlRing::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(currentTheme().spotlight, 2.5));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 6, 6);
}

} // namespace graft
