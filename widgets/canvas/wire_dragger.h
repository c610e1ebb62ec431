#pragma once

#include "widgets/canvas/ports.h"

#include <QObject>

class QPainter;

namespace graft {

class Canvas;

/// Shows the output ports of the card under the cursor, and lets a wire be dragged from one to an input. While it is
/// dragged, the card under it shows its inputs, and says what speaks against the connection.
class WireDragger : public QObject {
    Q_OBJECT

public:
    explicit WireDragger(Canvas& canvas);

    /// In the view: the inputs that are on show, by slot.
    const std::vector<QRectF>& inputChips() const { return chips_; }
    /// Against the connection that is pointed at; empty if nothing does.
    const QString& objection() const { return objection_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void hover();
    const OutputPort* portUnderCursor() const;
    void aim();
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
    QString objection_;
    bool isCycle_ = false;
};

} // namespace graft
