#pragma once

#include <QPointer>
#include <QTimer>
#include <QWidget>

namespace graft {

/// Draws a ring around a control of the window, wherever that moves. Clicks pass through it.
class ControlRing : public QWidget {
    Q_OBJECT

public:
    explicit ControlRing(QWidget& window);

    /// The object name of a button, a panel or an action; empty for none. A panel is brought to the front. An action
    /// that has no button is shown by its menu.
    void pointAt(const QString& name);

    /// Brings the panel that is or holds that control to the front, and scrolls to the control.
    void bringToFront(const QString& name) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRect targetRect() const;
    void updatePlacement();

    QString name_;
    QTimer pollTimer_;
};

} // namespace graft
