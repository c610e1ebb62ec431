#pragma once

#include "model/graph/model.h"
#include "model/inputs/input_settings.h"
#include "model/tokenizer/tokenizer.h"

namespace graft {

/// What a model's metadata and the files beside it say about its use. The model must outlive it.
class Companions {
public:
    Companions(const Model& model, const InputSettings& settings) : model_(&model), settings_(&settings) {}

    /// Null if the model has no such entry.
    QString metadata(std::string_view key) const;
    /// Beside the model, or above a folder named "onnx". Empty if there is none.
    QString pathOf(const QString& name) const;
    /// The model's own copy of the file, or else the one beside it. Empty if there is neither. Throws an Error for a
    /// damaged one.
    QJsonObject json(const QString& name) const;
    /// For a file that is only a help: a damaged one counts as absent.
    QJsonObject jsonIfReadable(const QString& name) const;

    /// The user's, the model's own, or the one beside the model or in the folder above.
    bool hasTokenizer() const { return !tokenizerName().isEmpty(); }
    /// Throws an Error if there is none, or one that cannot be used.
    std::shared_ptr<const Tokenizer> tokenizer() const;
    /// A file's path, or words for the model's own. Empty if there is none.
    QString tokenizerName() const;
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

    /// The metadata with copies of what texts or sounds need from the files, so that it holds wherever the model goes.
    Metadata withTextFiles(Metadata metadata) const;
    Metadata withSoundFiles(Metadata metadata) const;

private:
    /// Null if the model has no copy of the file.
    const std::string* ownCopyOf(const QString& name) const;
    /// Empty if the model's own tokenizer is to be used, or if there is none.
    QString tokenizerPath() const;

    const Model* model_;
    const InputSettings* settings_;
};

} // namespace graft
