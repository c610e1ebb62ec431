#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace graft {

/// One channel, from −1 to 1.
struct Sound {
    std::vector<float> samples{};
    /// In samples per second.
    int rate = 0;

    double seconds() const { return rate > 0 ? static_cast<double>(samples.size()) / rate : 0; }
};

/// By its suffix.
bool isSoundPath(const QString& path);
/// "*.wav *.flac…"
QString soundPatterns();

struct SoundFile {
    /// The mean of the file's channels.
    Sound sound;
    /// The whole file's length, of which `sound` may be only the start.
    double seconds = 0;
};

/// Throws an Error that names the file.
SoundFile readSound(const QString& path, std::optional<double> maxSeconds = std::nullopt);
Sound resampled(const Sound& sound, int rate);
/// A WAV file of 16 bits.
QByteArray encodeWav(const Sound& sound);

} // namespace graft
