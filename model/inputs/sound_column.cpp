#include "model/inputs/sound_column.h"

#include "model/graph/array_edit.h"
#include "model/inputs/companions.h"
#include "model/inputs/input_roles.h"

#include <cmath>
#include <numeric>

namespace graft {
namespace {

/// To a mean of 0 and a variance of 1, with wav2vec 2.0's epsilon.
void standardize(std::vector<float>& samples) {
    const auto count = static_cast<double>(samples.size());
    const double mean = std::accumulate(samples.begin(), samples.end(), 0.0) / count;
    double variance = 0;
    for (const float sample : samples)
        variance += (sample - mean) * (sample - mean) / count;
    for (float& sample : samples)
        sample = static_cast<float>((sample - mean) / std::sqrt(variance + 1e-7));
}

} // namespace

bool takesSound(const ValueInfo& input) {
    constexpr int64_t shortest = 256;
    const Shape& shape = input.type.dims();
    if (!isFloat(input.type.element) || shape.empty() || shape.size() > 3)
        return false;
    const bool isLong = !shape.back().isNumber() || shape.back().number() >= shortest;
    return isLong && (shape.size() < 3 || shape[1].number() == 1 || nameMatches(input.name, "features|mel"));
}

SoundColumn::SoundColumn(QStringList files, QString origin, ValueInfo input, const Model& model,
                         const InputSettings& settings)
    : input_(std::move(input)) {
    const Companions companions(model, settings);
    const auto [rate, reason] = companions.sampleRate();
    rate_ = rate;
    const Shape& shape = input_.type.dims();
    const QJsonObject config = companions.json("preprocessor_config.json");
    const QString extractor = config["feature_extractor_type"].toString();
    QStringList sentences{formatMessage(Tr::tr("Sound is mixed to one channel, and resampled to %1 Hz."), rate_),
                          reason};
    const bool takesWaveform = !shape.empty() && (shape.size() < 3 || (shape.size() == 3 && shape[1].number() == 1));
    if (takesWaveform) {
        const auto set = settings.dims.find(shape.back().name);
        length_ = shape.back().isNumber() ? shape.back().size
                                          : (set == settings.dims.end() ? std::nullopt : std::optional(set->second));
        standardizes_ = config["do_normalize"].toBool();
        if (standardizes_)
            sentences << Tr::tr("It is scaled to a mean of 0 and a variance of 1.");
    } else if (extractor == u"WhisperFeatureExtractor" && shape.size() == 3) {
        useMelFeatures(config);
        sentences << formatMessage(Tr::tr("It is padded to %1 s, and becomes a log-mel spectrogram of %2 bands."),
                                   *length_ / rate_, mel_->bands);
    } else if (extractor.isEmpty()) {
        throw Error(Tr::tr("It takes %1, which is no waveform, and no preprocessor_config.json beside the model says "
                           "how to compute that."),
                    typeText(input_.type));
    } else {
        throw Error(Tr::tr("The feature extractor '%1' of preprocessor_config.json is not supported."),
                    toSingleLine(toStdString(extractor), 80));
    }
    // One at a time, since padding would change the results.
    const bool isFixed = shape.size() == 1 || shape[0].isNumber();
    const int64_t batch = shape.size() > 1 && isFixed ? std::max<int64_t>(shape[0].number(), 1) : 1;
    outline_ = {input_.name,
                files.size(),
                batch,
                isFixed,
                std::move(origin),
                std::move(files),
                sentences.join(u' ').simplified()};
}

void SoundColumn::useMelFeatures(const QJsonObject& config) {
    constexpr int largestSetting = 1 << 14;
    constexpr int64_t longest = 1 << 26;
    const MelSettings usual;
    const MelSettings mel{rate_, config["feature_size"].toInt(usual.bands), config["n_fft"].toInt(usual.window),
                          config["hop_length"].toInt(usual.hop)};
    const Shape& shape = input_.type.dims();
    const auto [least, greatest] = std::minmax({mel.bands, mel.window, mel.hop});
    const int64_t length = shape[2].isNumber() ? std::min(shape[2].number(), longest) * mel.hop
                                               : int64_t{config["chunk_length"].toInt(30)} * rate_;
    if (least < 1 || greatest > largestSetting || length <= std::max(mel.window, mel.hop) || length > longest ||
        (shape[1].isNumber() && shape[1].number() != mel.bands))
        throw Error(Tr::tr("It takes %1, which does not fit the spectrogram that preprocessor_config.json describes."),
                    typeText(input_.type));
    mel_ = mel;
    length_ = length;
}

Sound SoundColumn::soundOf(int64_t sample, QStringList& notes) const {
    const QString& path = outline_.sources.at(sample);
    const double limit = length_ ? static_cast<double>(*length_) / rate_ : INFINITY;
    // The resampler looks a little beyond the end.
    const SoundFile file = readSound(path, limit + 1);
    Sound sound = resampled(file.sound, rate_);
    if (length_ && std::ssize(sound.samples) > *length_) {
        sound.samples.resize(*length_);
        notes << formatMessage(Tr::tr("%1 is cut from %2 s to %3 s."), path, QString::number(file.seconds, 'g', 4),
                               QString::number(limit, 'g', 4));
    }
    return sound;
}

NamedValues SoundColumn::read(SampleNumbers samples, QStringList& notes, const Task& task) const {
    std::vector<std::vector<float>> waves;
    int64_t length = length_.value_or(0);
    for (const int64_t sample : samples) {
        task.throwIfCancelled();
        waves.push_back(soundOf(sample, notes).samples);
        if (standardizes_)
            standardize(waves.back());
        length = std::max(length, std::ssize(waves.back()));
    }
    std::vector<float> numbers;
    for (std::vector<float>& wave : waves) {
        wave.resize(length);
        std::ranges::copy(mel_ ? logMelSpectrogram(wave, *mel_) : wave, std::back_inserter(numbers));
    }
    Sizes sizes(input_.type.dims().size(), 1);
    sizes.front() = std::ssize(samples);
    sizes.back() = length;
    if (mel_)
        sizes = {std::ssize(samples), mel_->bands, length / mel_->hop};
    return {{input_.name, {.array = converted(Array::ofFloats(sizes, numbers), input_.type.element)}}};
}

} // namespace graft
