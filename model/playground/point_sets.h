#pragma once

#include <QPointF>
#include <QStringList>

#include <vector>

namespace graft {

/// All points lie within this distance of the origin, along each axis.
inline constexpr double planeRadius = 3;

struct LabeledPoint {
    QPointF place;
    /// 0 or 1.
    int label = 0;
};

using LabeledPoints = std::vector<LabeledPoint>;

enum class PointShape { Blobs, Moons, Circles, Spiral, Own };
/// As lessons spell them, in the order of the enum.
const QStringList& pointShapeNames();

struct PointSettings {
    PointShape shape = PointShape::Moons;
    int count = 200;
    /// The standard deviation by which the points scatter.
    double noise = 0.2;
};

/// Half of them for each label; none for the user's own. Another `stream` gives other points of the same kind.
LabeledPoints makePoints(const PointSettings& settings, std::string_view stream);

/// With the columns x, y and label.
QByteArray toCsv(const LabeledPoints& points);

} // namespace graft
