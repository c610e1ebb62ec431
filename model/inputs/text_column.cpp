#include "model/inputs/text_column.h"

#include "model/annotations/loss_record.h"
#include "model/graph/array_edit.h"
#include "model/inputs/companions.h"
#include "model/inputs/derived_inputs.h"

#include <QFileInfo>

namespace graft {
namespace {

bool takesTokenIds(const InputProfile& profile) {
    const Type& type = profile.input.type;
    const bool hasShapeOfIds = isInteger(type.element) && !type.dims().empty() && type.dims().size() <= 2;
    return profile.role == InputRole::Data && hasShapeOfIds &&
           (!profile.usage.indexedDims.empty() || nameMatches(profile.input.name, "input_?ids|tokens"));
}

std::optional<int64_t> givenSizeOf(const Dim& dim, const InputSettings& settings) {
    const auto set = settings.dims.find(dim.name);
    if (dim.isNumber())
        return dim.number();
    return set == settings.dims.end() ? std::nullopt : std::optional(set->second);
}

TokenId padIdOf(const Tokenizer& tokenizer, const Companions& companions) {
    const QJsonValue named = companions.jsonIfReadable("tokenizer_config.json").value("pad_token");
    std::optional<TokenId> id = tokenizer.padding().id;
    for (const QString& token : {named.toString(named["content"].toString()), QString("[PAD]"), QString("<pad>")})
        id = id ? id : tokenizer.idOf(token);
    return id.value_or(0);
}

} // namespace

bool TextInputs::includes(const std::string& input) const {
    return input == ids.input.name ||
           std::ranges::any_of(companions, [&](const InputProfile& other) { return other.input.name == input; });
}

std::optional<TextInputs> findTextInputs(const Model& model, const TypeTable& types) {
    const std::vector<ValueInfo> required = model.graph->requiredInputs();
    if (std::ranges::none_of(required, [](const ValueInfo& input) { return isInteger(input.type.element); }))
        return std::nullopt;
    const InputProfiles profiles = profileInputs(required, lossInputsOf(model), ValueScope(model, types));
    const auto ids = std::ranges::find_if(profiles, takesTokenIds);
    if (ids == profiles.end())
        return std::nullopt;
    TextInputs inputs{*ids};
    for (const InputProfile& other : profiles) {
        const size_t rank = other.input.type.dims().size();
        const bool isPerToken = (other.role == InputRole::Mask || other.role == InputRole::TokenTypes) &&
                                rank == ids->input.type.dims().size();
        if (other.partner == ids - profiles.begin() && (isPerToken || (other.role == InputRole::Lengths && rank == 1)))
            inputs.companions.push_back(other);
        inputs.hasCache = inputs.hasCache || other.pastAxis;
    }
    return inputs;
}

TextColumn::TextColumn(TextSamples samples, TextInputs inputs, const Model& model, const InputSettings& settings)
    : samples_(std::move(samples)), inputs_(std::move(inputs)),
      padding_(settings.padsLeast ? Padding::OnlyIfFixed : Padding::AsTokenizerSays) {
    constexpr int64_t usualBatch = 8;
    const Companions companions(model, settings);
    tokenizer_ = companions.tokenizer();
    tokenizerName_ = companions.tokenizerName();
    padId_ = padIdOf(*tokenizer_, companions);
    const Shape& shape = inputs_.ids.input.type.dims();
    fixedLength_ = givenSizeOf(shape.back(), settings);
    maxLength_ = fixedLength_ ? fixedLength_ : companions.maxTokens();
    for (const Dim& table : inputs_.ids.usage.indexedDims)
        vocabularySize_ = table.isNumber() ? std::min(vocabularySize_, table.number()) : vocabularySize_;
    padId_ = padId_ < vocabularySize_ ? padId_ : 0;
    ignoresPadding_ = std::ranges::any_of(
        inputs_.companions, [](const InputProfile& other) { return other.role != InputRole::TokenTypes; });

    const std::optional<int64_t> batch = shape.size() == 1 ? 1 : givenSizeOf(shape.front(), settings);
    // A language model gives a whole vocabulary of scores for each token, so one text is enough.
    const int64_t suitable = ignoresPadding_ && !inputs_.hasCache ? usualBatch : 1;
    outline_ = {inputs_.ids.input.name,
                samples_.texts.size(),
                std::max<int64_t>(batch.value_or(suitable), 1),
                batch.has_value(),
                samples_.origin,
                samples_.texts,
                formatMessage(Tr::tr("Texts are tokenized by %1."), QFileInfo(tokenizerName_).fileName())};
    if (!fixedLength_)
        outline_.padding = ignoresPadding_ ? PaddingEffect::Ignored : PaddingEffect::Counts;
    if (tokenizer_->vocabularySize() > vocabularySize_)
        outline_.description +=
            u' ' + formatMessage(Tr::tr("It has %1 tokens and the model only %2, so it may belong to another model."),
                                 tokenizer_->vocabularySize(), vocabularySize_);
}

Encoding TextColumn::encode(int64_t sample, QStringList& notes) const {
    try {
        Encoding encoding =
            tokenizer_->encode(QStringList(samples_.texts.at(sample)) + samples_.seconds.mid(sample, 1), maxLength_);
        if (encoding.ids.empty())
            throw Error(Tr::tr("The text has no tokens."));
        if (const TokenId largest = std::ranges::max(encoding.ids); largest >= vocabularySize_)
            throw Error(Tr::tr("%1 gives the id %2 for '%3', and the model's vocabulary has only %4 tokens."),
                        tokenizerName_, largest, toSingleLine(toStdString(tokenizer_->textOf(largest).trimmed()), 40),
                        vocabularySize_);
        if (encoding.cut > 0)
            notes << formatMessage(Tr::tr("%1 is cut from %2 to %3 tokens."), samples_.placeOf(sample),
                                   std::ssize(encoding.ids) + encoding.cut, encoding.ids.size());
        return encoding;
    } catch (const Error& error) {
        throw Error("%1: %2", samples_.placeOf(sample), error.message());
    }
}

int64_t TextColumn::widthFor(const std::vector<Encoding>& encodings, Padding wanted) const {
    int64_t longest = fixedLength_.value_or(0);
    for (const Encoding& encoding : encodings)
        longest = std::max(longest, std::ssize(encoding.ids));
    if (fixedLength_ || !ignoresPadding_ || wanted == Padding::OnlyIfFixed)
        return longest;
    const Tokenizer::Padding& padding = tokenizer_->padding();
    const int64_t padded =
        (std::max(longest, padding.minLength) + padding.multiple - 1) / padding.multiple * padding.multiple;
    return std::max(longest, std::min(padded, maxLength_.value_or(padded)));
}

Array TextColumn::rowsFor(const InputProfile& input, const std::vector<Encoding>& encodings, int64_t width) const {
    const DataType type = input.input.type.element;
    std::vector<double> numbers;
    if (input.role == InputRole::Lengths) {
        for (const Encoding& encoding : encodings)
            numbers.push_back(static_cast<double>(encoding.ids.size()));
        return Array::ofNumbers(type, {std::ssize(encodings)}, numbers);
    }

    const bool isTypes = input.role == InputRole::TokenTypes;
    const double padding =
        input.role == InputRole::Mask ? maskLevelsOf(input).hidden : (isTypes ? tokenizer_->padding().typeId : padId_);
    for (const Encoding& encoding : encodings) {
        const TokenIds& tokens = isTypes ? encoding.typeIds : encoding.ids;
        const auto start = numbers.insert(numbers.end(), width, padding) + startIn(width, std::ssize(tokens));
        if (input.role == InputRole::Mask)
            std::fill_n(start, tokens.size(), maskLevelsOf(input).shown);
        else
            std::ranges::copy(tokens, start);
    }
    return Array::ofNumbers(
        type, input.input.type.dims().size() == 1 ? Sizes{width} : Sizes{std::ssize(encodings), width}, numbers);
}

NamedValues TextColumn::read(SampleNumbers samples, QStringList& notes, const Task& task) const {
    std::vector<Encoding> encodings;
    for (const int64_t sample : samples) {
        task.throwIfCancelled();
        encodings.push_back(encode(sample, notes));
    }
    return valuesFor(encodings, padding_);
}

SampleColumn::Survey TextColumn::survey(int64_t sample, QStringList& notes, const Task& /*task*/) const {
    const int64_t length = std::ssize(encode(sample, notes).ids);
    return {(samples_.texts.at(sample) + u'\n' + samples_.seconds.value(sample)).toUtf8(), fixedLength_ ? 0 : length};
}

NamedValues TextColumn::valuesFor(const std::vector<Encoding>& encodings, Padding padding) const {
    const int64_t width = widthFor(encodings, padding);
    NamedValues values{{outline_.input, {.array = rowsFor(inputs_.ids, encodings, width)}}};
    for (const InputProfile& companion : inputs_.companions)
        values.push_back({companion.input.name, {.array = rowsFor(companion, encodings, width)}});
    return values;
}

} // namespace graft
