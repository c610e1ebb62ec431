#include "model/answers/colors.h"

#include <cmath>

namespace graft {
namespace {

QRgb colorAlong(const std::array<QRgb, 5>& stops, double share) {
    const double position = std::clamp(share, 0.0, 1.0) * static_cast<double>(stops.size() - 1);
    const size_t below = std::min(static_cast<size_t>(position), stops.size() - 2);
    const auto mixed = [&](int (*part)(QRgb)) {
        return qRound(std::lerp(part(stops[below]), part(stops[below + 1]), position - static_cast<double>(below)));
    };
    return qRgb(mixed(qRed), mixed(qGreen), mixed(qBlue));
}

} // namespace

ColorScale::ColorScale(std::span<const float> numbers) {
    constexpr size_t maxLookedAt = 20'000;
    constexpr size_t numbersPerOutlier = 200;
    std::vector<float> sorted;
    // An odd stride does not fall in step with the rows.
    for (size_t i = 0; i < numbers.size(); i += numbers.size() / maxLookedAt | 1) {
        if (std::isfinite(numbers[i]))
            sorted.push_back(numbers[i]);
    }
    if (sorted.empty())
        return;
    std::ranges::sort(sorted);
    size_t outliers = sorted.size() / numbersPerOutlier;
    // In a sparse tensor the outliers are all that there is to see.
    if (sorted[outliers] == sorted[sorted.size() - 1 - outliers])
        outliers = 0;
    low_ = sorted[outliers];
    high_ = sorted[sorted.size() - 1 - outliers];
    diverges_ = low_ < 0 && high_ > 0;
    if (diverges_) {
        high_ = std::max(high_, -low_);
        low_ = -high_;
    }
}

QRgb ColorScale::colorOf(double number) const {
    static constexpr std::array<QRgb, 5> darkToBright{0x1b1440, 0x3b528b, 0x21918c, 0x5ec962, 0xfde725};
    static constexpr std::array<QRgb, 5> blueToRed{0x1f4e9c, 0x7fb0dc, 0xf4f4f4, 0xf09a7a, 0xb82025};
    if (!std::isfinite(number))
        return qRgb(255, 0, 255);
    return colorAlong(diverges_ ? blueToRed : darkToBright, high_ > low_ ? (number - low_) / (high_ - low_) : 0);
}

QImage ColorScale::paint(std::span<const float> numbers, QSize size) const {
    QImage image(size, QImage::Format_RGB32);
    for (int y = 0; y < size.height(); ++y)
        std::ranges::transform(numbers.subspan(static_cast<size_t>(y) * size.width(), size.width()),
                               reinterpret_cast<QRgb*>(image.scanLine(y)),
                               [this](float number) { return colorOf(number); });
    return image;
}

QColor colorOfClass(int64_t index) {
    constexpr double goldenShare = 0.618034;
    return QColor::fromHsvF(
        static_cast<float>(std::fmod(0.58 + std::abs(static_cast<double>(index)) * goldenShare, 1.0)), 0.75F, 0.92F);
}

} // namespace graft
