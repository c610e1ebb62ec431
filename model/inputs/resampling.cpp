#include "model/inputs/resampling.h"

#include <cmath>
#include <numbers>

namespace graft {
namespace {

/// The pixels from `first` on that make one new pixel, by their weights.
struct Taps {
    int64_t first = 0;
    std::vector<double> weights;
};

double reachOf(Filter filter) {
    return filter == Filter::Bilinear ? 1 : (filter == Filter::Bicubic ? 2 : 3);
}

double sinc(double x) {
    return x == 0 ? 1 : std::sin(std::numbers::pi * x) / (std::numbers::pi * x);
}

double weightAt(double x, Filter filter) {
    if (x >= reachOf(filter))
        return 0;
    if (filter == Filter::Bicubic)
        return x < 1 ? (1.5 * x - 2.5) * x * x + 1 : ((-0.5 * x + 2.5) * x - 4) * x + 2;
    return filter == Filter::Bilinear ? 1 - x : sinc(x) * sinc(x / 3);
}

/// For `count` of `newLength` pixels, after those skipped. The filter widens when it shrinks, so that it misses no
/// pixel.
std::vector<Taps> tapsFor(int64_t oldLength, int64_t newLength, int64_t skipped, int64_t count, Filter filter) {
    const double step = static_cast<double>(oldLength) / static_cast<double>(newLength);
    const double widening = std::max(step, 1.0);
    const double radius = widening * reachOf(filter);
    std::vector<Taps> all(count);
    for (int64_t i = 0; i < count; ++i) {
        const double center = (static_cast<double>(skipped + i) + 0.5) * step;
        Taps& taps = all[i];
        taps.first = std::max<int64_t>(std::llround(center - radius), 0);
        taps.weights.resize(std::min<int64_t>(std::llround(center + radius), oldLength) - taps.first);
        double sum = 0;
        for (int64_t k = 0; k < std::ssize(taps.weights); ++k) {
            taps.weights[k] = weightAt(std::abs(static_cast<double>(taps.first + k) + 0.5 - center) / widening, filter);
            sum += taps.weights[k];
        }
        for (double& weight : taps.weights)
            weight /= sum;
        while (taps.weights.back() == 0)
            taps.weights.pop_back();
    }
    return all;
}

/// `samples` lie `stride` apart. Pillow rounds and clips whole numbers after each direction.
float blended(const float* samples, int64_t stride, const Taps& taps, double white) {
    double sum = 0;
    const int64_t count = std::ssize(taps.weights);
    for (int64_t k = 0; k < count; ++k)
        sum += taps.weights[k] * samples[k * stride];
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): the sum is not negative, and lround is slow
    const auto rounded = [&] { return static_cast<int>(std::clamp(sum, 0.0, white) + 0.5); };
    return white > 1 ? static_cast<float>(rounded()) : static_cast<float>(sum);
}

/// Colors count by their opacity while they are blended.
void weighByAlpha(std::span<float> rgba) {
    for (size_t i = 0; i < rgba.size(); ++i) {
        if (i % 4 != 3)
            rgba[i] = std::round(rgba[i] * rgba[i | 3] / UINT8_MAX);
    }
}

void unweighByAlpha(std::span<float> rgba) {
    for (size_t i = 0; i < rgba.size(); ++i) {
        if (i % 4 != 3 && rgba[i | 3] > 0)
            rgba[i] = std::min<float>(std::floor(rgba[i] * UINT8_MAX / rgba[i | 3]), UINT8_MAX);
    }
}

/// `part` lies within `whole`.
std::vector<float> resampledPart(const ImageFile& picture, int channels, QSize whole, const QRect& part, Filter filter,
                                 const Task& task) {
    const QSize old = picture.size();
    const std::vector<Taps> columns = tapsFor(old.width(), whole.width(), part.left(), part.width(), filter);
    const std::vector<Taps> rows = tapsFor(old.height(), whole.height(), part.top(), part.height(), filter);
    const double white = picture.white();
    const bool weighsByAlpha = channels == 4 && whole != old && white == UINT8_MAX;
    const int64_t rowLength = int64_t{part.width()} * channels;

    // Only the old rows that one new row needs are kept, already at the new width.
    std::vector<float> narrowed;
    int64_t firstKept = 0;
    std::vector<float> oldRow(static_cast<size_t>(old.width()) * channels);
    std::vector<float> pixels;
    pixels.reserve(rowLength * part.height());
    for (const Taps& taps : rows) {
        const int64_t dropped = std::min((taps.first - firstKept) * rowLength, std::ssize(narrowed));
        narrowed.erase(narrowed.begin(), narrowed.begin() + dropped);
        firstKept = taps.first;
        while (std::ssize(narrowed) < std::ssize(taps.weights) * rowLength) {
            task.throwIfCancelled();
            picture.readRow(static_cast<int>(firstKept + std::ssize(narrowed) / rowLength), channels, oldRow);
            if (weighsByAlpha)
                weighByAlpha(oldRow);
            for (const Taps& column : columns) {
                for (int channel = 0; channel < channels; ++channel)
                    narrowed.push_back(blended(&oldRow[column.first * channels + channel], channels, column, white));
            }
        }
        for (int64_t i = 0; i < rowLength; ++i)
            pixels.push_back(blended(&narrowed[i], rowLength, taps, white));
    }
    if (weighsByAlpha)
        unweighByAlpha(pixels);
    return pixels;
}

} // namespace

std::vector<float> resampled(const ImageFile& picture, int channels, const Placement& placement, Filter filter,
                             const Task& task) {
    // That of Ultralytics.
    constexpr double grayShare = 114.0 / 255;
    const QRect& window = placement.window;
    const QRect part = window & QRect({}, placement.whole);
    std::vector<float> inner = resampledPart(picture, channels, placement.whole, part, filter, task);
    if (part == window)
        return inner;
    std::vector<float> pixels(int64_t{window.width()} * window.height() * channels,
                              static_cast<float>(grayShare * picture.white()));
    const QPoint corner = part.topLeft() - window.topLeft();
    const int64_t rowLength = int64_t{part.width()} * channels;
    for (int64_t y = 0; y < part.height(); ++y)
        std::copy_n(inner.begin() + y * rowLength, rowLength,
                    pixels.begin() + ((corner.y() + y) * window.width() + corner.x()) * channels);
    return pixels;
}

} // namespace graft
