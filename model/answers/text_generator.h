#pragma once

#include "model/base/random.h"
#include "model/inputs/feed.h"
#include "model/inputs/text_column.h"
#include "model/runtime/run.h"

namespace graft {

/// Continues one text with a language model, token by token. A model with a cache is fed only the newest token, and any
/// other the whole text. The model and the types must outlive it.
class TextGenerator {
public:
    enum class Ending { None, EndToken, Length };

    /// `logits` is the output that scores the next token. `samples` must have a text column.
    TextGenerator(const Model& model, const TypeTable& types, const InputSettings& settings,
                  const RuntimeOptions& runtime, std::shared_ptr<const SampleSet> samples, std::string logits);

    /// A temperature of 0 always takes the most likely token. Any other draws at random.
    void start(int64_t sample, double temperature, uint64_t seed);
    /// Adds one token, unless the text has ended. Throws an Error if the model does not run.
    void advance(const Job& job);

    Ending ending() const { return ending_; }
    TokenIds newTokens() const { return {ids_.begin() + promptLength_, ids_.end()}; }
    QString newText() const;

private:
    NamedValues firstInputs(const Job& job) const;
    NamedValues nextInputs(NamedValues results) const;
    TokenId choose(const Array& logits, int64_t fedTokens);

    const Model* model_;
    const TypeTable* types_;
    std::shared_ptr<const SampleSet> samples_;
    const TextColumn* text_;
    std::string logits_;
    InputProfiles profiles_;
    /// By cache input: the output that continues it. Empty if the cache is not used.
    std::map<std::string, std::string> presentOf_;
    std::vector<int64_t> endTokens_;
    Session session_;
    Random random_{0, {}};
    double temperature_ = 0;
    TokenIds ids_;
    int64_t promptLength_ = 0;
    /// For the next run, if the cache is used.
    NamedValues inputs_;
    Ending ending_ = Ending::None;
};

} // namespace graft
