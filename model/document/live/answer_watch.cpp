#include "model/document/live/answer_watch.h"

#include "model/base/logging.h"
#include "model/inputs/companions.h"
#include "model/inputs/image_column.h"
#include "model/inputs/sound_column.h"
#include "model/inputs/text_column.h"

namespace graft {
namespace {

AnswerWatch::Appetite appetiteOf(const Model& model, const TypeTable& types, const InputSettings& settings) {
    const Companions companions(model, settings);
    const std::vector<ValueInfo> inputs = model.graph->requiredInputs();
    const auto isPicture = [](const ValueInfo& input) {
        return takesImages(input) && !nameMatches(input.name, "past|cache|mask|state");
    };
    const auto isSound = [](const ValueInfo& input) {
        return takesSound(input) && nameMatches(input.name, "audio|wav|speech|sound|input_values|input_features|mel");
    };
    const std::optional<TextInputs> text = findTextInputs(model, types);

    const bool hearsSound = std::ranges::any_of(inputs, isSound);
    // Reading it now saves that time when the user types.
    try {
        if (text && companions.hasTokenizer())
            companions.tokenizer();
    } catch (const Error& error) {
        qCWarning(lcFiles, "The tokenizer cannot be used: %s", error.what());
    }
    return {!hearsSound && std::ranges::any_of(inputs, isPicture), hearsSound, text.has_value(),
            companions.hasTokenizer()};
}

void describeSample(AnswerWatch::Shown& shown, const Interpreter& interpreter, int64_t position) {
    const Feed& feed = *shown.report->trial.feed;
    if (!feed.samples)
        return;
    shown.sample = feed.sampleNumbers.at(position);
    shown.sampleCount = feed.samples->size;
    shown.title = feed.samples->titleOf(shown.sample);
    shown.picture = interpreter.inputPicture(position);
    shown.tokens = interpreter.inputTokens(position);
    shown.description = descriptionsOf(feed).join(u' ');
    QStringList repeatedNotes;
    if (const auto* sounds = feed.samples->find<SoundColumn>())
        shown.sound = sounds->soundOf(shown.sample, repeatedNotes);
    shown.isTelling = feed.samples->media() != nullptr;
}

AnswerWatch::Shown shownFor(std::shared_ptr<const TrialReport> report, int64_t sample,
                            const std::optional<Reading>& chosen) {
    constexpr int64_t classesShown = 5;
    AnswerWatch::Shown shown{std::move(report)};
    const Interpreter interpreter = shown.report->interpreter();
    const int64_t position = shown.report->positionOf(sample);
    try {
        describeSample(shown, interpreter, position);
        shown.readings = interpreter.readings();
        auto reading = chosen ? std::ranges::find(shown.readings, *chosen) : shown.readings.end();
        if (reading == shown.readings.end() && !shown.readings.empty() && shown.readings.front().isLikely)
            reading = shown.readings.begin();
        if (reading == shown.readings.end())
            return shown;
        shown.answer = interpreter.answer(*reading, position, classesShown);
        const bool hasRealInput = shown.report->trial.feed->samples || reading->view == View::Waveform;
        shown.isTelling = shown.isTelling || hasRealInput;
    } catch (const Error& error) {
        shown.failure = error.message();
    }
    return shown;
}

} // namespace

AnswerWatch::AnswerWatch(LiveCheck& live) : live_(&live) {
    connect(&live, &LiveCheck::changed, this, [this] {
        // The last answer stays while the next is on its way.
        if (live_->hasSettled() && std::exchange(report_, live_->report()) != live_->report())
            update();
    });
    connect(&live, &LiveCheck::sampleChanged, this, [this] {
        if (live_->hasSettled())
            update();
    });
    connect(&live, &LiveCheck::analysisChanged, this, &AnswerWatch::findAppetite);
    connect(&live, &LiveCheck::setupChanged, this, [this] {
        if (appetite_.takesText && !appetite_.hasTokenizer)
            findAppetite();
    });
}

void AnswerWatch::findAppetite() {
    if (!live_->currentAnalysis())
        return;
    appetiteLane_.submit(
        [model = live_->model(), analysis = live_->currentAnalysis(), settings = live_->setup().inputs](const Job&) {
            return appetiteOf(*model, analysis->types, settings);
        },
        [this](Appetite appetite) {
            appetite_ = appetite;
            emit appetiteChanged();
        });
}

void AnswerWatch::choose(const Reading& reading) {
    chosen_ = reading;
    update();
}

void AnswerWatch::update() {
    lane_.cancel();
    const auto take = [this](Shown shown) {
        lane_.discard(std::exchange(shown_, std::move(shown)).report);
        emit changed();
    };
    if (!report_ || !report_->model || report_->trial.result.failure) {
        take({});
        return;
    }
    lane_.submit(
        [report = report_, sample = live_->setup().inputs.sample, chosen = chosen_](const Job&) {
            Shown shown = shownFor(report, sample, chosen);
            // With a loss, it is the loss that the user is watching.
            shown.isTelling =
                shown.isTelling && (report->trial.losses.empty() || report->setup.inputs.triesSomething());
            return shown;
        },
        take, [take](const QString& message) { take({.failure = message}); });
}

} // namespace graft
