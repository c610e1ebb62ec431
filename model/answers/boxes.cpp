#include "model/answers/boxes.h"

#include <cmath>

namespace graft {
namespace {

constexpr int64_t boxRowWidth = 6;
constexpr int64_t boxCoordinates = 4;
// Ultralytics' defaults.
constexpr double minBoxScore = 0.25;
constexpr double maxOverlap = 0.7;
constexpr size_t maxBoxCount = 300;

double overlapOf(const QRectF& a, const QRectF& b) {
    const auto area = [](const QRectF& rect) { return rect.width() * rect.height(); };
    return area(a & b) / (area(a) + area(b) - area(a & b));
}

std::vector<Box> rowsIn(const Array& array, int64_t sample) {
    const int64_t count = array.dims[array.dims.size() - 2];
    const int64_t first = array.dims.size() == 2 ? 0 : std::min(sample, array.dims[0] - 1) * count;
    std::vector<Box> boxes;
    for (int64_t row = first; row < first + count; ++row) {
        const std::vector<double> n = numbersAt(array, row * boxRowWidth, boxRowWidth);
        if (n[4] >= minBoxScore && std::abs(n[5]) < INT32_MAX)
            boxes.push_back(
                {QRectF(QPointF(n[0], n[1]), QPointF(n[2], n[3])).normalized(), {std::llround(n[5]), {}, n[4]}});
    }
    return boxes;
}

std::vector<Box> candidatesIn(const Array& array, int64_t sample) {
    const int64_t count = array.dims[2];
    const int64_t first = std::min(sample, array.dims[0] - 1) * array.dims[1] * count;
    std::vector<Box> boxes;
    for (int64_t column = 0; column < count; ++column) {
        const std::vector<double> n = numbersAt(array, first + column, array.dims[1], count);
        const auto best = std::max_element(n.begin() + boxCoordinates, n.end());
        if (*best >= minBoxScore)
            boxes.push_back(
                {QRectF(n[0] - n[2] / 2, n[1] - n[3] / 2, n[2], n[3]), {best - n.begin() - boxCoordinates, {}, *best}});
    }
    return boxes;
}

} // namespace

bool holdsBoxRows(const Array& array) {
    const size_t rank = array.dims.size();
    return isFloat(array.type) && (rank == 2 || (rank == 3 && array.dims[0] > 0)) && array.dims.back() == boxRowWidth;
}

bool holdsBoxCandidates(const Array& array, int64_t classCount) {
    return isFloat(array.type) && array.dims.size() == 3 && array.dims[0] > 0 && classCount > 0 &&
           array.dims[1] == boxCoordinates + classCount && array.dims[2] > array.dims[1];
}

std::vector<Box> boxesIn(const Array& array, int64_t sample, QSize picture) {
    const bool areFinal = holdsBoxRows(array);
    std::vector<Box> found = areFinal ? rowsIn(array, sample) : candidatesIn(array, sample);
    std::ranges::stable_sort(found, std::greater(), [](const Box& box) { return box.score.probability; });
    // Some detectors give shares of the picture's sides.
    const bool areShares =
        std::ranges::all_of(found, [](const Box& box) { return std::max(box.rect.right(), box.rect.bottom()) <= 1.5; });
    std::vector<Box> kept;
    for (Box box : found) {
        if (areShares)
            box.rect = {box.rect.x() * picture.width(), box.rect.y() * picture.height(),
                        box.rect.width() * picture.width(), box.rect.height() * picture.height()};
        const auto hides = [&](const Box& better) {
            return better.score.index == box.score.index && overlapOf(better.rect, box.rect) > maxOverlap;
        };
        if (kept.size() < maxBoxCount && (areFinal || std::ranges::none_of(kept, hides)))
            kept.push_back(box);
    }
    return kept;
}

} // namespace graft
