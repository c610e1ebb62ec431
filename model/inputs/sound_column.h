#pragma once

#include "model/graph/model.h"
#include "model/inputs/input_settings.h"
#include "model/inputs/sample_set.h"
#include "model/sound/log_mel.h"
#include "model/sound/sound.h"

namespace graft {

/// Whether the shape is that of a waveform or of its spectrogram.
bool takesSound(const ValueInfo& input);

/// Sound files for one input: waveforms, or the features that preprocessor_config.json asks for.
class SoundColumn : public SampleColumn {
public:
    SoundColumn(QStringList files, QString origin, ValueInfo input, const Model& model, const InputSettings& settings);

    NamedValues read(SampleNumbers samples, QStringList& notes, const Task& task) const override;
    /// At the model's rate, and cut to its length.
    Sound soundOf(int64_t sample, QStringList& notes) const;

private:
    void useMelFeatures(const QJsonObject& config);

    ValueInfo input_;
    int rate_ = 0;
    /// In samples; absent if the model takes any.
    std::optional<int64_t> length_;
    std::optional<MelSettings> mel_;
    bool standardizes_ = false;
};

} // namespace graft
