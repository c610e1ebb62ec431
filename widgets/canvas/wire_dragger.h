#pragma once

#include "widgets/canvas/ports.h"

#include <QObject>

class QPainter;

namespace graft {

class Canvas;

/// Shows the output ports of the card under the cursor, and lets the user drag a wire from one to an input. During the
/// drag, the card under the cursor shows its inputs, and any reason why the connection is invalid.
class WireDragger : public QObject {
    Q_OBJECT

public:
    explicit WireDragger(Canvas& canvas);

    /// The rectangles of the inputs that are shown, by slot, in view coordinates.
    const std::vector<QRectF>& inputChips() const { return chips_; }
    /// Why the connection under the cursor is invalid; empty if it is valid.
    const QString& connectionError() const { return connectionError_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void hover();
    const OutputPort* portUnderCursor() const;
    void updateTarget();
    void layOutChips(const QRectF& card);
    void drop();
    void reset();
    const Node* targetNode() const;
    void paint(QPainter& painter) const;

    Canvas& canvas_;
    QPointF cursor_;
    std::vector<OutputPort> ports_;
    std::optional<OutputPort> source_;
    QPointF pressedAt_;
    int target_ = -1;
    std::vector<InputPort> inputs_;
    std::vector<QRectF> chips_;
    size_t slot_ = 0;
    QString connectionError_;
    bool isCycle_ = false;
};

} // namespace graft
