#pragma once

#include "model/tokenizer/vocabulary.h"

#include <functional>

namespace graft::tokenizing {

/// Gives the ids of one word.
using WordModel = std::function<TokenIds(const QString& word)>;

// The vocabulary must outlive what these return. They throw an Error for a model that is damaged or not supported.

WordModel wordModelFrom(const QJsonValue& json, const Vocabulary& vocabulary);
WordModel bytePairModel(const QJsonValue& json, const Vocabulary& vocabulary);
WordModel unigramModel(const QJsonValue& json, const Vocabulary& vocabulary);

/// The id for a text that the vocabulary lacks. Throws an Error that shows the text if there is none.
TokenId unknownId(std::optional<TokenId> id, QStringView text);

} // namespace graft::tokenizing
