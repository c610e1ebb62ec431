#include "widgets/canvas/camera.h"

#include <algorithm>
#include <cmath>

namespace graft {
namespace {

constexpr double viewMargin = 28;
constexpr double readableZoom = 0.62;

/// The least move that brings [low, high] within [start, start + length].
double moveToContain(double start, double length, double low, double high) {
    if (high - low > length)
        return (low + high - length) / 2 - start;
    return std::min(low - start, 0.0) + std::max(high - start - length, 0.0);
}

} // namespace

QTransform Camera::transform() const {
    // Whole pixels, so that lines do not shimmer while panning.
    return {zoom_, 0, 0, zoom_, std::round(-origin_.x() * zoom_) + 0.5, std::round(-origin_.y() * zoom_) + 0.5};
}

void Camera::setViewport(QSizeF size) {
    size = size.expandedTo({1, 1});
    origin_.rx() -= (size.width() - viewport_.width()) / 2 / zoom_;
    viewport_ = size;
}

void Camera::panBy(QPointF inView) {
    const QSizeF seen = viewport_ / zoom_;
    const double kept = std::min({2 * viewMargin, viewport_.width() / 2, viewport_.height() / 2}) / zoom_;
    origin_ -= inView / zoom_;
    origin_ = {std::min(std::max(origin_.x(), bounds_.left() - seen.width() + kept), bounds_.right() - kept),
               std::min(std::max(origin_.y(), bounds_.top() - seen.height() + kept), bounds_.bottom() - kept)};
}

void Camera::zoomAt(QPointF inView, double zoom) {
    const QPointF fixed = toScene(inView);
    zoom_ = std::clamp(zoom, std::min(0.2, zoomToFit(bounds_) * 0.8), maxZoom);
    pin(fixed, inView);
    panBy({});
}

void Camera::centerOn(QPointF inScene) {
    pin(inScene, {viewport_.width() / 2, viewport_.height() / 2});
}

double Camera::zoomToFit(const QRectF& area) const {
    // A picture that barely fits needs the room more than a margin.
    const double margin = area.height() > viewport_.height() ? viewMargin / 2 : viewMargin;
    const QSizeF room = (viewport_ - QSizeF(2 * margin, 2 * margin)).expandedTo({20, 20});
    return std::min(room.width() / std::max(area.width(), 1.0), room.height() / std::max(area.height(), 1.0));
}

void Camera::show(QPointF center, double zoom) {
    zoom_ = zoom;
    centerOn(center);
}

void Camera::bringIntoView(const QRectF& area, const QRectF& focus) {
    const double fitting = zoomToFit(area);
    if (zoom_ < readableZoom || zoom_ > fitting)
        show(area.center(), std::clamp(fitting, readableZoom, std::max(zoom_, 1.0)));
    else if (!visible().intersects(area))
        centerOn(area.center());
    const double margin = viewMargin / zoom_;
    for (const QRectF& part : {area, focus}) {
        const QRectF inner = visible().adjusted(margin, margin, -margin, -margin);
        origin_ += QPointF(moveToContain(inner.left(), inner.width(), part.left(), part.right()),
                           moveToContain(inner.top(), inner.height(), part.top(), part.bottom()));
    }
}

} // namespace graft
