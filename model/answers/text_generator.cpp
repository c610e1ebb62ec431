#include "model/answers/text_generator.h"

#include "model/annotations/loss_record.h"
#include "model/answers/probabilities.h"
#include "model/inputs/companions.h"
#include "model/inputs/derived_inputs.h"
#include "model/inputs/generator.h"

#include <QRegularExpression>

namespace graft {
namespace {

/// "past_key_values.3.key" and "present.3.key" both become "3key".
QString cacheKeyOf(const std::string& name) {
    static const QRegularExpression noise("past_key_values|present_key_values|past|present|_in$|_out$|[._/]");
    return toQString(name).remove(noise);
}

/// Empty unless every cache that grows has its output, and all other inputs can follow a past.
std::map<std::string, std::string> pairCaches(const InputProfiles& profiles, const Graph& graph,
                                              const TextInputs& text) {
    std::map<QString, std::string> outputOfKey;
    for (const ValueInfo& output : graph.outputs)
        outputOfKey[cacheKeyOf(output.name)] = output.name;
    std::map<std::string, std::string> presentOf;
    for (const InputProfile& profile : profiles) {
        const auto output = outputOfKey.find(cacheKeyOf(profile.input.name));
        const bool isOddMask = profile.role == InputRole::Mask && !text.includes(profile.input.name);
        if (isOddMask || (profile.role == InputRole::Cache && (!profile.pastAxis || output == outputOfKey.end())))
            return {};
        if (profile.role == InputRole::Cache)
            presentOf[profile.input.name] = output->second;
    }
    return text.ids.input.type.dims().back().isNumber() ? decltype(presentOf)() : presentOf;
}

std::vector<std::string> wantedWith(const std::string& logits, const std::map<std::string, std::string>& presentOf) {
    std::vector<std::string> wanted{logits};
    for (const auto& [past, present] : presentOf)
        wanted.push_back(present);
    return wanted;
}

RuntimeOptions keptLoaded(RuntimeOptions options) {
    options.purpose = RuntimeOptions::Purpose::Repeat;
    return options;
}

/// Of the same rank, with every axis of size 1 but the last.
Array rowLike(const Array& old, const std::vector<double>& numbers) {
    Sizes sizes(old.dims.size(), 1);
    if (!sizes.empty())
        sizes.back() = std::ssize(numbers);
    return Array::ofNumbers(old.type, sizes, numbers);
}

} // namespace

TextGenerator::TextGenerator(const Model& model, const TypeTable& types, const InputSettings& settings,
                             const RuntimeOptions& runtime, std::shared_ptr<const SampleSet> samples,
                             std::string logits)
    : model_(&model), types_(&types), samples_(std::move(samples)), text_(samples_->find<TextColumn>()),
      logits_(std::move(logits)),
      profiles_(profileInputs(model.graph->requiredInputs(), lossInputsOf(model), ValueScope(model, types))),
      presentOf_(pairCaches(profiles_, *model.graph, text_->inputs())),
      endTokens_(Companions(model, settings).endTokens()),
      session_(model, wantedWith(logits_, presentOf_), keptLoaded(runtime)) {
    if (samples_->isBatchFixed && samples_->batchSize > 1)
        throw Error(Tr::tr("The model takes %1 texts at a time, so it cannot continue a single one."),
                    samples_->batchSize);
    for (const InputProfile& profile : profiles_) {
        if (profile.role == InputRole::Data && profile.input.name != text_->outline().input)
            throw Error(Tr::tr("The text cannot be continued, since the input '%1' does not follow from it."),
                        toSingleLine(profile.input.name));
    }
}

void TextGenerator::start(int64_t sample, double temperature, uint64_t seed) {
    QStringList notes;
    ids_ = text_->encode(sample, notes).ids;
    promptLength_ = std::ssize(ids_);
    temperature_ = temperature;
    random_ = Random(seed, "tokens " + std::to_string(sample));
    inputs_.clear();
    ending_ = Ending::None;
}

NamedValues TextGenerator::firstInputs(const Job& job) const {
    const Encoding encoding{ids_, TokenIds(ids_.size())};
    return completeInputs(text_->valuesFor({encoding}, TextColumn::Padding::OnlyIfFixed), *model_, *types_, {}, job);
}

NamedValues TextGenerator::nextInputs(NamedValues results) const {
    using enum InputRole;
    const auto total = static_cast<double>(ids_.size());
    NamedValues inputs;
    for (const InputProfile& profile : profiles_) {
        const std::string& name = profile.input.name;
        const Array& old = findValue(inputs_, name)->array;
        const std::map<InputRole, double> numberOfRole{
            {Data, ids_.back()},     {Positions, total - 1}, {TokenTypes, 0},           {Lengths, total},
            {PastLength, total - 1}, {TotalLength, total},   {LastPosition, total - 1}, {CacheSwitch, 1}};
        if (profile.role == Cache)
            inputs.push_back(
                {name, std::move(std::ranges::find(results, presentOf_.at(name), &NamedValue::name)->value)});
        else if (profile.role == Mask)
            inputs.push_back({name, {.array = rowLike(old, std::vector(ids_.size(), maskLevelsOf(profile).shown))}});
        else if (numberOfRole.contains(profile.role) || profile.role == Label)
            inputs.push_back(
                {name, {.array = rowLike(old, {profile.role == Label ? 0 : numberOfRole.at(profile.role)})}});
        else
            inputs.push_back({name, {.array = old}});
    }
    return inputs;
}

TokenId TextGenerator::choose(const Array& logits, int64_t fedTokens) {
    const int64_t vocabulary = logits.dims.back();
    const int64_t width = std::ssize(logits) / vocabulary;
    const int64_t last = std::clamp<int64_t>(text_->startIn(width, fedTokens) + fedTokens - 1, 0, width - 1);
    std::vector<double> scores = numbersAt(logits, last * vocabulary, vocabulary);
    if (temperature_ <= 0)
        return static_cast<TokenId>(std::ranges::max_element(scores) - scores.begin());
    for (double& score : scores)
        score /= temperature_;
    double left = random_.uniform();
    TokenId id = 0;
    for (const double probability : probabilitiesOf(std::move(scores), Squashing::Softmax)) {
        left -= probability;
        if (left < 0)
            break;
        ++id;
    }
    return std::min(id, static_cast<TokenId>(vocabulary - 1));
}

void TextGenerator::advance(const Job& job) {
    if (ending_ == Ending::None && std::ssize(ids_) >= text_->maxLength().value_or(INT64_MAX))
        ending_ = Ending::Length;
    if (ending_ != Ending::None)
        return;
    const bool hasPast = !presentOf_.empty() && !inputs_.empty();
    if (!hasPast)
        inputs_ = firstInputs(job);
    RunResult result = session_.run(inputs_, job);
    if (result.failure)
        throw Error(result.failure->textWithPlace());
    ids_.push_back(choose(result.values.front().value.array, hasPast ? 1 : std::ssize(ids_)));
    if (std::ranges::count(endTokens_, ids_.back()) > 0)
        ending_ = Ending::EndToken;
    if (!presentOf_.empty())
        inputs_ = nextInputs(std::move(result.values));
}

QString TextGenerator::newText() const {
    // Decoded alone, the new tokens might lose their first space.
    const QString prompt = text_->tokenizer().decode(std::span(ids_).first(promptLength_));
    const QString whole = text_->tokenizer().decode(ids_);
    return whole.startsWith(prompt) ? whole.sliced(prompt.size()) : text_->tokenizer().decode(newTokens());
}

} // namespace graft
