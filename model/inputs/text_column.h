#pragma once

#include "model/inputs/input_roles.h"
#include "model/inputs/input_settings.h"
#include "model/inputs/sample_set.h"
#include "model/tokenizer/tokenizer.h"

namespace graft {

/// The inputs that a text fills.
struct TextInputs {
    InputProfile ids;
    /// Its mask, token types and lengths, as far as the model has them.
    InputProfiles companions{};
    bool hasCache = false;

    bool includes(const std::string& input) const;
};

/// Nothing if no input takes token ids.
std::optional<TextInputs> findTextInputs(const Model& model, const TypeTable& types);

struct TextSamples {
    QStringList texts{};
    /// Empty, or the second text of each pair.
    QStringList seconds{};
    /// A few words, such as a file's name.
    QString origin{};
    /// Where a sample is from, such as "quotes.csv, line 7".
    std::function<QString(int64_t sample)> placeOf{};
};

class TextColumn : public SampleColumn {
public:
    /// Throws an Error if there is no tokenizer, or one that cannot be used.
    TextColumn(TextSamples samples, TextInputs inputs, const Model& model, const InputSettings& settings);

    NamedValues read(SampleNumbers samples, QStringList& notes, const Task& task) const override;
    Survey survey(int64_t sample, QStringList& notes, const Task& task) const override;

    const Tokenizer& tokenizer() const { return *tokenizer_; }
    const TextInputs& inputs() const { return inputs_; }
    std::optional<int64_t> maxLength() const { return maxLength_; }
    /// Without padding.
    Encoding encode(int64_t sample, QStringList& notes) const;
    enum class Padding { AsTokenizerSays, OnlyIfFixed };
    NamedValues valuesFor(const std::vector<Encoding>& encodings, Padding padding) const;
    /// Where a text of that length starts in a padded row.
    int64_t startIn(int64_t width, int64_t length) const { return tokenizer_->padding().isOnLeft ? width - length : 0; }

private:
    int64_t widthFor(const std::vector<Encoding>& encodings, Padding wanted) const;
    Array rowsFor(const InputProfile& input, const std::vector<Encoding>& encodings, int64_t width) const;

    TextSamples samples_;
    TextInputs inputs_;
    Padding padding_;
    QString tokenizerName_;
    std::shared_ptr<const Tokenizer> tokenizer_;
    std::optional<int64_t> fixedLength_;
    std::optional<int64_t> maxLength_;
    int64_t vocabularySize_ = INT64_MAX;
    TokenId padId_ = 0;
    /// The model can be told which positions are padding.
    bool ignoresPadding_ = false;
};

} // namespace graft
