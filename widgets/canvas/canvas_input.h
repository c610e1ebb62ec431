#pragma once

#include "model/document/selection.h"

#include <QPointF>

class QKeyEvent;
class QMouseEvent;
class QWheelEvent;

namespace graft {

class Canvas;
struct Hit;

/// The canvas's gestures: clicks, drags, the wheel, arrow keys and tool tips.
class CanvasInput : public QObject {
    Q_OBJECT

public:
    explicit CanvasInput(Canvas& canvas);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Drag { None, Undecided, Pan, Band };

    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void click(const Hit& hit, bool toggles);
    void activate(const Hit& hit);
    void selectWithin(const QRectF& band);
    void scroll(const QWheelEvent& event);
    bool pressKey(const QKeyEvent& event);
    void step(QPointF direction);
    /// The parts of the model that the item stands for. For a folded block, that is everything in it.
    ItemSet refsOf(int item) const;
    QString toolTipFor(const Hit& hit) const;

    Canvas& canvas_;
    Drag drag_ = Drag::None;
    QPointF pressedAt_;
    QPointF lastAt_;
    ItemSet selectionAtPress_;
    /// The first click of a double click has already folded, jumped or opened.
    bool clickHasActed_ = false;
};

} // namespace graft
