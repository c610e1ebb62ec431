#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace graft::tokenizing {

/// SentencePiece's precompiled normalization rules: a double-array trie over UTF-8, and the replacements.
/// SentencePiece's own library takes the longest match, and Python's `tokenizers` the shortest within a grapheme. Graft
/// follows the latter, since the file is its format.
class CharacterMap {
public:
    /// Throws an Error if the bytes are cut short.
    explicit CharacterMap(const QByteArray& bytes);

    QString operator()(const QString& text) const;

private:
    std::optional<QString> replacementOf(QStringView key) const;

    std::vector<uint32_t> units_;
    /// Each ends with a 0.
    QByteArray replacements_;
};

} // namespace graft::tokenizing
