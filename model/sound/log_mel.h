#pragma once

#include <span>
#include <vector>

namespace graft {

struct MelSettings {
    int rate = 16000;
    int bands = 80;
    int window = 400;
    int hop = 160;
};

/// Whisper's features, as [bands, samples / hop]. There must be more samples than one window has.
std::vector<float> logMelSpectrogram(std::span<const float> samples, const MelSettings& settings);

} // namespace graft
