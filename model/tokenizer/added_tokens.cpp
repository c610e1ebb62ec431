#include "model/tokenizer/added_tokens.h"

namespace graft::tokenizing {
namespace {

bool isInWord(QStringView text, qsizetype position) {
    if (position < 0 || position >= text.size())
        return false;
    const QChar letter = text[position];
    return letter.isLetter() || letter.isDigit() || letter.isMark() ||
           letter.category() == QChar::Punctuation_Connector;
}

} // namespace

void AddedTokens::add(AddedToken token) {
    if (!token.content.isEmpty()) {
        std::vector<AddedToken>& alike = byFirstLetter_[token.content.front()];
        alike.push_back(std::move(token));
    }
}

const AddedToken* AddedTokens::longestAt(QStringView rest) const {
    const auto candidates = byFirstLetter_.constFind(rest.front());
    if (candidates == byFirstLetter_.cend())
        return nullptr;
    const AddedToken* longest = nullptr;
    for (const AddedToken& token : *candidates) {
        if (rest.startsWith(token.content) && (!longest || token.content.size() > longest->content.size()))
            longest = &token;
    }
    return longest;
}

std::vector<AddedTokens::Part> AddedTokens::split(const QString& text) const {
    std::vector<Part> parts;
    qsizetype taken = 0;
    for (qsizetype position = 0; position < text.size();) {
        const AddedToken* token = longestAt(QStringView(text).sliced(position));
        qsizetype start = position;
        position += token ? token->content.size() : 1;
        if (!token || (token->isSingleWord && (isInWord(text, start - 1) || isInWord(text, position))))
            continue;
        while (token->stripsLeft && start > taken && text[start - 1].isSpace())
            --start;
        while (token->stripsRight && position < text.size() && text[position].isSpace())
            ++position;
        if (start > taken)
            parts.push_back({text.sliced(taken, start - taken)});
        parts.push_back({token->content, token->id});
        taken = position;
    }
    if (taken < text.size())
        parts.push_back({text.sliced(taken)});
    return parts;
}

} // namespace graft::tokenizing
