#pragma once

#include "model/graph/model.h"
#include "model/inputs/input_settings.h"

namespace graft {

/// What a model's metadata and the files beside it say about its use. The model must outlive it.
class Companions {
public:
    Companions(const Model& model, const InputSettings& settings) : model_(&model), settings_(&settings) {}

    /// Null if the model has no such entry.
    QString metadata(std::string_view key) const;
    /// Beside the model, or above a folder named "onnx". Empty if there is none.
    QString pathOf(const QString& name) const;
    /// Empty if there is no such file. Throws an Error for a damaged one.
    QJsonObject json(const QString& name) const;
    /// For a file that is only a help: a damaged one counts as absent.
    QJsonObject jsonIfReadable(const QString& name) const;

    /// The user's, or the one beside the model or in the folder above. Empty if there is none.
    QString tokenizerPath() const;
    /// The most tokens that the model takes.
    std::optional<int64_t> maxTokens() const;
    /// The tokens with which a language model ends its text.
    std::vector<int64_t> endTokens() const;

    struct SampleRate {
        int hertz = 0;
        /// A sentence that says where it is from.
        QString reason;
    };
    SampleRate sampleRate() const;

private:
    const Model* model_;
    const InputSettings* settings_;
};

} // namespace graft
