#include "model/inputs/resampling.h"

#include <cmath>

namespace graft {
namespace {

/// The pixels from `first` on that make one new pixel, by their weights.
struct Taps {
    int64_t first = 0;
    std::vector<double> weights;
};

/// For the middle `count` of `newLength` pixels. The triangle widens when it shrinks, so that no pixel is skipped.
std::vector<Taps> tapsFor(int64_t oldLength, int64_t newLength, int64_t count) {
    const double step = static_cast<double>(oldLength) / static_cast<double>(newLength);
    const double radius = std::max(step, 1.0);
    const int64_t skipped = (newLength - count) / 2;
    std::vector<Taps> all(count);
    for (int64_t i = 0; i < count; ++i) {
        const double center = (static_cast<double>(skipped + i) + 0.5) * step;
        Taps& taps = all[i];
        taps.first = std::max<int64_t>(std::llround(center - radius), 0);
        taps.weights.resize(std::min<int64_t>(std::llround(center + radius), oldLength) - taps.first);
        double sum = 0;
        for (int64_t k = 0; k < std::ssize(taps.weights); ++k) {
            const double distance = std::abs(static_cast<double>(taps.first + k) + 0.5 - center);
            taps.weights[k] = std::max(1 - distance / radius, 0.0);
            sum += taps.weights[k];
        }
        for (double& weight : taps.weights)
            weight /= sum;
        while (taps.weights.back() == 0)
            taps.weights.pop_back();
    }
    return all;
}

/// `samples` lie `stride` apart.
float blended(const float* samples, int64_t stride, const Taps& taps, bool isWhole) {
    double sum = 0;
    const int64_t count = std::ssize(taps.weights);
    for (int64_t k = 0; k < count; ++k)
        sum += taps.weights[k] * samples[k * stride];
    return static_cast<float>(isWhole ? std::round(sum) : sum);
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

QSize coveringSize(QSize picture, QSize size) {
    const auto scaled = [](int64_t side, int64_t to, int64_t from) {
        return static_cast<int>(std::min<int64_t>(side * to / from, INT32_MAX));
    };
    return size.expandedTo({scaled(picture.width(), size.height(), picture.height()),
                            scaled(picture.height(), size.width(), picture.width())});
}

} // namespace

std::vector<float> resampled(const ImageFile& picture, int channels, QSize size, bool crops, const Task& task) {
    const QSize old = picture.size();
    const QSize whole = crops ? coveringSize(old, size) : size;
    const std::vector<Taps> columns = tapsFor(old.width(), whole.width(), size.width());
    const std::vector<Taps> rows = tapsFor(old.height(), whole.height(), size.height());
    const bool isWhole = picture.white() > 1;
    const bool weighsByAlpha = channels == 4 && whole != old && picture.white() == UINT8_MAX;
    const int64_t rowLength = int64_t{size.width()} * channels;

    // Only the old rows that one new row needs are kept, already at the new width.
    std::vector<float> narrowed;
    int64_t firstKept = 0;
    std::vector<float> oldRow(static_cast<size_t>(old.width()) * channels);
    std::vector<float> pixels;
    pixels.reserve(rowLength * size.height());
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
                    narrowed.push_back(blended(&oldRow[column.first * channels + channel], channels, column, isWhole));
            }
        }
        for (int64_t i = 0; i < rowLength; ++i)
            pixels.push_back(blended(&narrowed[i], rowLength, taps, isWhole));
    }
    if (weighsByAlpha)
        unweighByAlpha(pixels);
    return pixels;
}

} // namespace graft
