#include "model/tokenizer/word_model.h"

#include "model/base/error.h"
#include "model/tokenizer/characters.h"

namespace graft::tokenizing {
namespace {

/// Older files, such as GPT-2's and T5's, do not say.
QString typeOfModel(const QJsonValue& json) {
    if (json["type"].isString())
        return json["type"].toString();
    if (json["merges"].isArray())
        return "BPE";
    if (json["vocab"].isArray())
        return "Unigram";
    return json["continuing_subword_prefix"].isString() ? "WordPiece" : "WordLevel";
}

/// Takes the longest known piece, again and again. A word with an unknown rest is unknown as a whole.
WordModel wordPieceModel(const QJsonValue& json, const Vocabulary& vocabulary) {
    return [&vocabulary, unknown = vocabulary.find(json["unk_token"].toString()),
            prefix = json["continuing_subword_prefix"].toString("##"),
            maxLetters = json["max_input_chars_per_word"].toInteger(100)](const QString& word) -> TokenIds {
        if (std::ssize(word.toStdU32String()) > maxLetters)
            return {unknownId(unknown, word)};
        TokenIds ids;
        for (qsizetype start = 0; start < word.size();) {
            const qsizetype marked = start == 0 ? 0 : prefix.size();
            const QString rest = prefix.first(marked) + word.mid(start, vocabulary.longestToken());
            qsizetype length = rest.size();
            while (length > marked && !vocabulary.find(QStringView(rest).first(length)))
                --length;
            if (length == marked)
                return {unknownId(unknown, word)};
            ids.push_back(vocabulary.find(QStringView(rest).first(length)).value_or(0));
            start += length - marked;
        }
        return ids;
    };
}

WordModel wordLevelModel(const QJsonValue& json, const Vocabulary& vocabulary) {
    return [&vocabulary, unknown = vocabulary.find(json["unk_token"].toString())](const QString& word) -> TokenIds {
        const std::optional<TokenId> id = vocabulary.find(word);
        return {id ? *id : unknownId(unknown, word)};
    };
}

} // namespace

TokenId unknownId(std::optional<TokenId> id, QStringView text) {
    if (!id)
        throw Error(Tr::tr("The tokenizer has no token for '%1'."), toSingleLine(toStdString(text.toString()), 40));
    return *id;
}

WordModel wordModelFrom(const QJsonValue& json, const Vocabulary& vocabulary) {
    const QString type = typeOfModel(json);
    if (type == u"WordPiece")
        return wordPieceModel(json, vocabulary);
    if (type == u"BPE")
        return bytePairModel(json, vocabulary);
    if (type == u"Unigram" && json["vocab"].isArray())
        return unigramModel(json, vocabulary);
    if (type == u"WordLevel")
        return wordLevelModel(json, vocabulary);
    refusePart("model", json);
}

} // namespace graft::tokenizing
