#include "model/answers/pictures.h"

#include <QPainter>

#include <cmath>

namespace graft {
namespace {

std::pair<double, double> rangeToShow(const std::vector<std::vector<float>>& colors) {
    double least = INFINITY;
    double greatest = -INFINITY;
    for (const std::vector<float>& plane : colors) {
        for (const double number : plane) {
            least = std::isfinite(number) ? std::min(least, number) : least;
            greatest = std::isfinite(number) ? std::max(greatest, number) : greatest;
        }
    }
    // A network overshoots its range a little.
    const auto fits = [&](double low, double high) {
        const double slack = (high - low) / 4;
        return least >= low - slack && greatest <= high + slack && greatest > low + (high - low) / 8;
    };
    for (const auto& [low, high] : {std::pair(0.0, 1.0), std::pair(-1.0, 1.0), std::pair(0.0, 255.0)}) {
        if (fits(low, high))
            return {low, high};
    }
    return greatest > least ? std::pair(least, greatest) : std::pair(0.0, 1.0);
}

std::vector<int> classOfEachPixel(const Planes& planes, bool holdsClassNumbers) {
    constexpr float maxClass = 65535;
    std::vector<float> best = planes.read(0);
    std::vector<int> classes(best.size());
    if (planes.count() == 1) {
        const auto [least, greatest] = std::ranges::minmax(best);
        const float threshold = least >= 0 && greatest <= 1 ? 0.5 : 0;
        std::ranges::transform(best, classes.begin(), [&](float number) {
            return holdsClassNumbers ? static_cast<int>(std::clamp(number, 0.0F, maxClass)) : int{number > threshold};
        });
    }
    for (int plane = 1; plane < planes.count(); ++plane) {
        const std::vector<float> scores = planes.read(plane);
        for (size_t i = 0; i < scores.size(); ++i) {
            if (scores[i] > best[i]) {
                best[i] = scores[i];
                classes[i] = plane;
            }
        }
    }
    return classes;
}

} // namespace

OutputPicture pictureOf(const Planes& planes) {
    std::vector<std::vector<float>> colors(planes.count() < 3 ? 1 : 3);
    for (size_t plane = 0; plane < colors.size(); ++plane)
        colors[plane] = planes.read(static_cast<int64_t>(plane));
    OutputPicture picture{QImage(planes.size(), QImage::Format_RGB32)};
    std::tie(picture.black, picture.white) = rangeToShow(colors);
    auto* pixels = reinterpret_cast<QRgb*>(picture.image.bits());
    for (size_t i = 0; i < colors.front().size(); ++i) {
        const auto level = [&](size_t color) {
            const double share = (colors[color % colors.size()][i] - picture.black) / (picture.white - picture.black);
            return share > 0 ? qRound(std::min(share, 1.0) * UINT8_MAX) : 0;
        };
        pixels[i] = qRgb(level(0), level(1), level(2));
    }
    return picture;
}

Segmentation segmentationOf(const Planes& planes, bool holdsClassNumbers, const QImage& input) {
    constexpr int opacity = 140;
    const std::vector<int> classes = classOfEachPixel(planes, holdsClassNumbers);
    Segmentation result{input, std::vector<double>(std::ranges::max(classes) + 1)};
    std::vector<QRgb> colors(result.shares.size());
    for (size_t index = 1; index < colors.size(); ++index)
        colors[index] = (colorOfClass(static_cast<int64_t>(index)).rgb() & RGB_MASK) | qRgba(0, 0, 0, opacity);
    QImage mask(planes.size(), QImage::Format_ARGB32);
    auto* pixels = reinterpret_cast<QRgb*>(mask.bits());
    for (size_t i = 0; i < classes.size(); ++i) {
        pixels[i] = colors[classes[i]];
        result.shares[classes[i]] += 1 / static_cast<double>(classes.size());
    }
    QPainter(&result.image).drawImage(result.image.rect(), mask);
    return result;
}

} // namespace graft
