#pragma once

#include <QPixmap>
#include <QWidget>

namespace graft {

class Canvas;

/// The whole graph in a corner of the canvas, with the visible part framed. A click or a drag moves there. A very long
/// graph is squeezed along its flow, since it would be a hairline at one scale.
class Minimap : public QWidget {
    Q_OBJECT

public:
    explicit Minimap(Canvas& canvas);

    /// Even when wanted, the minimap hides while the whole graph is in view.
    void setWanted(bool wanted);
    bool isWanted() const { return isWanted_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void updatePlacement();
    QTransform toMap() const;

    Canvas& canvas_;
    QPixmap drawing_;
    bool isWanted_ = true;
};

} // namespace graft
