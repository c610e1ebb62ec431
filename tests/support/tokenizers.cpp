#include "tests/support/tokenizers.h"

namespace graft::test {

QByteArray wordPieceTokenizer() {
    return R"({"added_tokens": [{"id": 4, "content": "[MASK]", "single_word": false, "lstrip": false, "rstrip": false,
        "normalized": false, "special": true}], "normalizer": {"type": "BertNormalizer", "clean_text": true,
        "handle_chinese_chars": true, "strip_accents": null, "lowercase": true}, "pre_tokenizer": {"type":
        "BertPreTokenizer"}, "post_processor": {"type": "BertProcessing", "sep": ["[SEP]", 3], "cls": ["[CLS]",
        2]}, "decoder": {"type": "WordPiece", "prefix": "##", "cleanup": true}, "model": {"type": "WordPiece",
        "unk_token": "[UNK]", "continuing_subword_prefix": "##", "max_input_chars_per_word": 12, "vocab":
        {"[PAD]": 0, "[UNK]": 1, "[CLS]": 2, "[SEP]": 3, "[MASK]": 4, "a": 5, "fine": 6, "film": 7, "##s": 8,
        ".": 9, "cafe": 10, "中": 11, "un": 12, "##fine": 13}}})";
}

QByteArray byteLevelTokenizer() {
    return R"({"added_tokens": [{"id": 12, "content": "<m>", "single_word": false, "lstrip": true, "rstrip": false,
        "normalized": false, "special": true}], "pre_tokenizer": {"type": "ByteLevel", "add_prefix_space":
        false, "trim_offsets": true}, "decoder": {"type": "ByteLevel", "add_prefix_space": false,
        "trim_offsets": true}, "model": {"vocab": {"a": 0, "b": 1, "Ġ": 2, "Ċ": 3, "Ã": 4, "©": 5, "ab": 6,
        "Ġab": 7, "Ã©": 8, "aa": 9, "'": 10, "s": 11}, "merges": ["a b", "Ġ ab", "Ã ©", "a a"]}})";
}

QByteArray byteFallbackTokenizer() {
    return R"({"normalizer": {"type": "Sequence", "normalizers": [{"type": "Prepend", "prepend": "▁"}, {"type":
        "Replace", "pattern": {"String": "\u0020"}, "content": "▁"}]}, "decoder": {"type": "Sequence",
        "decoders": [{"type": "Replace", "pattern": {"String": "▁"}, "content": "\u0020"}, {"type":
        "ByteFallback"}, {"type": "Fuse"}, {"type": "Strip", "content": "\u0020", "start": 1, "stop": 0}]},
        "model": {"type": "BPE", "unk_token": "<unk>", "fuse_unk": true, "byte_fallback": true, "vocab":
        {"<unk>": 0, "▁": 1, "a": 2, "▁a": 3, "<0xC3>": 4, "<0xA9>": 5}, "merges": [["▁", "a"]]}})";
}

QByteArray unigramTokenizer() {
    return R"({"normalizer": {"type": "NFKC"}, "pre_tokenizer": {"type": "Sequence", "pretokenizers": [{"type":
        "WhitespaceSplit"}, {"type": "Metaspace", "replacement": "▁", "add_prefix_space": true}]}, "decoder":
        {"type": "Metaspace", "replacement": "▁", "add_prefix_space": true}, "post_processor": {"type":
        "TemplateProcessing", "single": [{"Sequence": {"id": "A", "type_id": 0}}, {"SpecialToken": {"id":
        "</s>", "type_id": 0}}], "pair": [{"Sequence": {"id": "A", "type_id": 0}}, {"Sequence": {"id": "B",
        "type_id": 1}}], "special_tokens": {"</s>": {"id": "</s>", "ids": [1], "tokens": ["</s>"]}}}, "model":
        {"unk_id": 0, "vocab": [["<unk>", 0], ["</s>", 0], ["▁", -2], ["▁f", -1], ["in", -5], ["▁fi", -2], ["n",
        -2], ["i", -6]]}})";
}

} // namespace graft::test
