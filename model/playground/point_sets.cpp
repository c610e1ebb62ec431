#include "model/playground/point_sets.h"

#include "model/base/random.h"
#include "model/base/text.h"

#include <algorithm>

namespace graft {
namespace {

QPointF onCircle(double radius, double angle) {
    return radius * QPointF(std::cos(angle), std::sin(angle));
}

/// `along` runs from 0 to 1.
QPointF onShape(PointShape shape, int label, double along, Random& random) {
    constexpr double pi = std::numbers::pi;
    const double side = label == 0 ? 1 : -1;
    if (shape == PointShape::Blobs)
        return side * QPointF(1.1, 1.1) + onCircle(0.9 * std::sqrt(random.uniform()), 2 * pi * along);
    if (shape == PointShape::Moons)
        return side * (onCircle(1.6, pi * along) + QPointF(-0.8, -0.4));
    if (shape == PointShape::Circles)
        return onCircle(label == 0 ? 0.8 * std::sqrt(random.uniform()) : 2.1, 2 * pi * along);
    return side * onCircle(0.3 + 2.4 * along, 2.5 * pi * along);
}

} // namespace

const QStringList& pointShapeNames() {
    static const QStringList names{"blobs", "moons", "circles", "spiral", "own"};
    return names;
}

LabeledPoints makePoints(const PointSettings& settings, std::string_view stream) {
    Random random(0, stream);
    // The arms of the spiral lie close together.
    const double noise = settings.noise * (settings.shape == PointShape::Spiral ? 0.5 : 1);
    const auto scattered = [&](double place) {
        return std::clamp(place + noise * random.normal(), -planeRadius, planeRadius);
    };
    LabeledPoints points;
    for (int i = 0; settings.shape != PointShape::Own && i < settings.count; ++i) {
        const QPointF place = onShape(settings.shape, i % 2, (i + random.uniform()) / settings.count, random);
        const double x = scattered(place.x());
        points.push_back({{x, scattered(place.y())}, i % 2});
    }
    return points;
}

QByteArray toCsv(const LabeledPoints& points) {
    QString text = QStringLiteral("x,y,label\n");
    for (const LabeledPoint& point : points)
        text += formatMessage("%1,%2,%3\n", point.place.x(), point.place.y(), point.label);
    return text.toUtf8();
}

} // namespace graft
