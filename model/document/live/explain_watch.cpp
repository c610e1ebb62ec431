#include "model/document/live/explain_watch.h"

namespace graft {

struct ExplainWatch::Kept {
    std::tuple<ModelPtr, std::string, RuntimeOptions> subject;
    std::optional<Explainer> explainer;

    Explainer& explainerFor(const TrialReport& report, const std::string& output, const Job& job) {
        const std::tuple wanted(report.model, output, report.setup.runtime);
        if (!explainer || subject != wanted) {
            explainer.emplace(*report.model, output,
                              PassEnvironment{report.analysis, report.setup.inputs, report.setup.runtime}, job);
            subject = wanted;
        }
        return explainer.value();
    }
};

ExplainWatch::ExplainWatch(AnswerWatch& answers) : answers_(&answers), kept_(std::make_shared<Kept>()) {
    connect(&answers, &AnswerWatch::changed, this, [this] {
        if (std::exchange(sampleTitle_, answers_->shown().title) != answers_->shown().title)
            request_.explainedClass.reset();
        if (isOn_)
            update();
    });
    connect(&lane_, &JobLane::progressed, this, [this](double fraction) {
        progress_ = fraction;
        emit changed();
    });
}

void ExplainWatch::ask(const ExplainRequest& request) {
    request_ = request;
    isOn_ = true;
    update();
}

void ExplainWatch::turnOff() {
    isOn_ = false;
    lane_.cancel();
    shown_.reset();
    failure_.clear();
    emit changed();
}

void ExplainWatch::update() {
    const AnswerWatch::Shown& sample = answers_->shown();
    const bool hasScores = sample.answer && (sample.answer->reading.view == View::Classes ||
                                             sample.answer->reading.view == View::NextToken);
    if (!sample.report || !hasScores) {
        turnOff();
        return;
    }
    ExplainRequest request = request_;
    // The answer's top class may not be the best score, if the model has done more than a Softmax.
    if (!request.explainedClass && !sample.answer->classes.empty())
        request.explainedClass = sample.answer->classes.front().index;
    failure_.clear();
    progress_ = 0;
    lane_.submit(
        [kept = kept_, report = sample.report, position = sample.report->positionOf(sample.sample),
         output = sample.answer->reading.output, request](const Job& job) {
            Explainer& explainer = kept->explainerFor(*report, output, job);
            const Feed& feed = *report->trial.feed;
            Explanation explanation = explainer.explain(feed, position, request, job);

            ExplanationLook look =
                lookOf(explanation, explainer.parts(), *report->model, report->setup.inputs, feed, position);

            return Shown{std::move(explanation), std::move(look)};
        },
        [this](Shown shown) {
            shown_ = std::move(shown);
            emit changed();
        },
        [this](const QString& message) {
            shown_.reset();
            failure_ = message;
            emit changed();
        });
    emit changed();
}

} // namespace graft
