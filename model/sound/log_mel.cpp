#include "model/sound/log_mel.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>

namespace graft {
namespace {

using Complex = std::complex<double>;

/// Cooley and Tukey's algorithm for any length, since Whisper's 400 is no power of two.
class Fourier {
public:
    explicit Fourier(size_t length) : roots_(length), scratch_(length) {
        for (size_t i = 0; i < length; ++i)
            roots_[i] = std::polar(1.0, -2 * std::numbers::pi * static_cast<double>(i) / static_cast<double>(length));
    }

    /// Of the `result.size()` samples that lie `stride` apart.
    void transform(const double* samples, size_t stride, std::span<Complex> result) {
        const size_t length = result.size();
        if (length == 1) {
            result[0] = *samples;
            return;
        }
        size_t radix = 2;
        while (length % radix != 0)
            ++radix;
        const size_t part = length / radix;
        for (size_t r = 0; r < radix; ++r)
            transform(samples + r * stride, stride * radix, result.subspan(r * part, part));
        for (size_t k = 0; k < part; ++k) {
            for (size_t r = 0; r < radix; ++r)
                scratch_[r] = result[r * part + k];
            for (size_t bin = k; bin < length; bin += part) {
                result[bin] = scratch_[0];
                for (size_t r = 1; r < radix; ++r)
                    result[bin] += scratch_[r] * roots_[r * bin * stride % roots_.size()];
            }
        }
    }

private:
    std::vector<Complex> roots_;
    std::vector<Complex> scratch_;
};

// Slaney's scale is linear up to 1 kHz, and logarithmic above.
constexpr double kneeHertz = 1000;
constexpr double kneeMels = 15;
const double logStep = std::log(6.4) / 27;

double melsOf(double hertz) {
    return hertz < kneeHertz ? hertz * kneeMels / kneeHertz : kneeMels + std::log(hertz / kneeHertz) / logStep;
}

double hertzOf(double mels) {
    return mels < kneeMels ? mels * kneeHertz / kneeMels : kneeHertz * std::exp((mels - kneeMels) * logStep);
}

struct MelWeight {
    size_t band;
    size_t bin;
    double weight;
};

/// Triangles of equal area.
std::vector<MelWeight> melWeights(const MelSettings& settings) {
    const auto edge = [&](int i) { return hertzOf(melsOf(settings.rate / 2.0) * i / (settings.bands + 1)); };
    std::vector<MelWeight> weights;
    for (int band = 0; band < settings.bands; ++band) {
        const double low = edge(band);
        const double peak = edge(band + 1);
        const double high = edge(band + 2);
        for (int bin = 0; bin <= settings.window / 2; ++bin) {
            const double hertz = static_cast<double>(bin) * settings.rate / settings.window;
            const double height = std::min((hertz - low) / (peak - low), (high - hertz) / (high - peak));
            if (height > 0)
                weights.push_back({static_cast<size_t>(band), static_cast<size_t>(bin), height * 2 / (high - low)});
        }
    }
    return weights;
}

} // namespace

std::vector<float> logMelSpectrogram(std::span<const float> samples, const MelSettings& settings) {
    const int64_t last = std::ssize(samples) - 1;
    const int64_t frames = std::ssize(samples) / settings.hop;
    const std::vector<MelWeight> weights = melWeights(settings);
    std::vector<double> hann(settings.window);
    for (int i = 0; i < settings.window; ++i)
        hann[i] = 0.5 - 0.5 * std::cos(2 * std::numbers::pi * i / settings.window);

    Fourier fourier(settings.window);
    std::vector<double> frame(settings.window);
    std::vector<Complex> spectrum(settings.window);
    std::vector<float> features(settings.bands * frames);
    for (int64_t t = 0; t < frames; ++t) {
        for (int i = 0; i < settings.window; ++i) {
            const int64_t position = std::abs(t * settings.hop - settings.window / 2 + i);
            frame[i] = hann[i] * samples[std::min(position, 2 * last - position)]; // mirrored at both ends
        }
        // Most frames are padding.
        if (std::ranges::all_of(frame, [](double sample) { return sample == 0; }))
            continue;
        fourier.transform(frame.data(), 1, spectrum);
        for (const auto& [band, bin, weight] : weights)
            features[band * frames + t] += static_cast<float>(weight * std::norm(spectrum[bin]));
    }

    // Whisper keeps the loudest 80 dB, and brings them to about −1 to 1.
    for (float& feature : features)
        feature = std::log10(std::max(feature, 1e-10F));
    const float quietest = std::ranges::max(features) - 8;
    for (float& feature : features)
        feature = (std::max(feature, quietest) + 4) / 4;
    return features;
}

} // namespace graft
