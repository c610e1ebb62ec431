#include "model/sound/sound.h"

#include "model/base/error.h"

#include <QBuffer>
#include <QDir>
#include <QFile>
#include <samplerate.h>
#include <sndfile.h>

#include <cmath>
#include <numeric>

namespace graft {
namespace {

using SoundHandle = std::unique_ptr<SNDFILE, int (*)(SNDFILE*)>;

QIODevice& deviceIn(void* data) {
    return *static_cast<QIODevice*>(data);
}

SoundHandle openOn(QIODevice& device, int mode, SF_INFO& info) {
    SF_VIRTUAL_IO calls{[](void* data) -> sf_count_t { return deviceIn(data).size(); },
                        [](sf_count_t offset, int whence, void* data) -> sf_count_t {
                            QIODevice& file = deviceIn(data);
                            const qint64 origin =
                                whence == SF_SEEK_CUR ? file.pos() : (whence == SF_SEEK_END ? file.size() : 0);
                            return origin + offset >= 0 && file.seek(origin + offset) ? file.pos() : -1;
                        },
                        [](void* bytes, sf_count_t count, void* data) -> sf_count_t {
                            return deviceIn(data).read(static_cast<char*>(bytes), count);
                        },
                        [](const void* bytes, sf_count_t count, void* data) -> sf_count_t {
                            return deviceIn(data).write(static_cast<const char*>(bytes), count);
                        },
                        [](void* data) -> sf_count_t { return deviceIn(data).pos(); }};
    return {sf_open_virtual(&calls, mode, &info, &device), sf_close};
}

} // namespace

bool isSoundPath(const QString& path) {
    return QDir::match(soundPatterns(), QFileInfo(path).fileName());
}

QString soundPatterns() {
    return QStringLiteral("*.wav *.flac *.ogg *.opus *.mp3 *.aif *.aiff *.au *.caf");
}

SoundFile readSound(const QString& path, std::optional<double> maxSeconds) {
    constexpr sf_count_t framesAtOnce = 4096;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Tr::tr("Cannot read the sound %1: %2"), path, file.errorString() + u'.');
    SF_INFO info{};
    const SoundHandle handle = openOn(file, SFM_READ, info);
    if (!handle)
        throw Error(Tr::tr("Cannot read the sound %1: %2"), path, sf_strerror(nullptr));
    Sound sound{{}, info.samplerate};
    std::vector<float> frames(framesAtOnce * info.channels);
    while (sound.seconds() < maxSeconds.value_or(INFINITY)) {
        const sf_count_t count = sf_readf_float(handle.get(), frames.data(), framesAtOnce);
        if (count <= 0)
            break;
        for (auto frame = frames.begin(); frame != frames.begin() + count * info.channels; frame += info.channels)
            sound.samples.push_back(std::accumulate(frame, frame + info.channels, 0.0F) /
                                    static_cast<float>(info.channels));
    }
    if (sound.samples.empty())
        throw Error(Tr::tr("%1 is empty."), path);
    return {std::move(sound), static_cast<double>(info.frames) / info.samplerate};
}

Sound resampled(const Sound& sound, int rate) {
    if (rate == sound.rate)
        return sound;
    const double ratio = static_cast<double>(rate) / sound.rate;
    if (src_is_valid_ratio(ratio) == 0)
        throw Error(Tr::tr("Cannot resample from %1 Hz to %2 Hz."), sound.rate, rate);
    Sound result{std::vector<float>(static_cast<size_t>(std::ceil(static_cast<double>(sound.samples.size()) * ratio))),
                 rate};
    SRC_DATA data{};
    data.data_in = sound.samples.data();
    data.input_frames = std::ssize(sound.samples);
    data.data_out = result.samples.data();
    data.output_frames = std::ssize(result.samples);
    data.src_ratio = ratio;
    if (src_simple(&data, SRC_SINC_BEST_QUALITY, 1) != 0)
        throw Error(Tr::tr("Cannot resample from %1 Hz to %2 Hz."), sound.rate, rate);
    return result;
}

QByteArray encodeWav(const Sound& sound) {
    QBuffer buffer;
    buffer.open(QIODevice::ReadWrite);
    SF_INFO info{};
    info.samplerate = sound.rate;
    info.channels = 1;
    info.format = SF_FORMAT_WAV | SF_FORMAT_PCM_16;
    SoundHandle handle = openOn(buffer, SFM_WRITE, info);
    if (!handle)
        throw Error(Tr::tr("Cannot write the sound: %1"), sf_strerror(nullptr));
    sf_command(handle.get(), SFC_SET_CLIPPING, nullptr, SF_TRUE);
    sf_write_float(handle.get(), sound.samples.data(), std::ssize(sound.samples));
    // Closing writes the length into the header.
    handle.reset();
    return buffer.data();
}

} // namespace graft
