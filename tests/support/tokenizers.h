#pragma once

#include <QByteArray>

namespace graft::test {

// A small tokenizer.json of each kind.

/// As BERT's: [PAD] [UNK] [CLS] [SEP] [MASK] a fine film ##s . cafe 中 un ##fine
QByteArray wordPieceTokenizer();
/// As GPT-2's: a b Ġ Ċ Ã © ab Ġab Ã© aa ' s <m>
QByteArray byteLevelTokenizer();
/// As Llama's.
QByteArray byteFallbackTokenizer();
/// As T5's.
QByteArray unigramTokenizer();

} // namespace graft::test
