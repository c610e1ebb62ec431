#pragma once

#include "model/tokenizer/vocabulary.h"

namespace graft::tokenizing {

/// A token that is found in the text as a whole, before the text is cut into words.
struct AddedToken {
    QString content;
    TokenId id = 0;
    bool isSingleWord = false;
    /// It takes the white space on that side with it.
    bool stripsLeft = false;
    bool stripsRight = false;
};

class AddedTokens {
public:
    /// An added token, or a text between two.
    struct Part {
        QString text;
        std::optional<TokenId> id{};
    };

    void add(AddedToken token);
    /// Takes the leftmost token, and of several there the longest.
    std::vector<Part> split(const QString& text) const;

private:
    const AddedToken* longestAt(QStringView rest) const;

    QHash<QChar, std::vector<AddedToken>> byFirstLetter_;
};

} // namespace graft::tokenizing
