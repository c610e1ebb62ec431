#pragma once

#include <QRectF>
#include <QTransform>

namespace graft {

/// The scroll position and zoom. Scene coordinates are those of the GraphLayout; view coordinates are the widget's
/// pixels.
class Camera {
public:
    static constexpr double maxZoom = 4;

    double zoom() const { return zoom_; }
    QPointF toScene(QPointF inView) const { return origin_ + inView / zoom_; }
    QPointF toView(QPointF inScene) const { return (inScene - origin_) * zoom_; }
    QRectF visible() const { return {origin_, viewport_ / zoom_}; }
    QTransform transform() const;

    /// Keeps the middle of the top edge in place.
    void setViewport(QSizeF size);
    void setBounds(const QRectF& bounds) { bounds_ = bounds; }

    /// Some of the graph always stays in view.
    void panBy(QPointF inView);
    void zoomAt(QPointF inView, double zoom);
    /// Puts a point of the graph at a point of the view.
    void pin(QPointF inScene, QPointF inView) { origin_ = inScene - inView / zoom_; }
    void centerOn(QPointF inScene);

    double zoomToFit(const QRectF& area) const;
    void show(QPointF center, double zoom);
    /// Moves as little as it takes, and zooms only if the area would be too small to read or too large to see.
    /// Of an area that cannot be read whole, it shows the part around `focus`.
    void bringIntoView(const QRectF& area, const QRectF& focus);

private:
    QPointF origin_;
    double zoom_ = 1;
    QSizeF viewport_{1, 1};
    QRectF bounds_;
};

} // namespace graft
