#pragma once

#include "model/document/job_lane.h"
#include "model/lessons/lesson_player.h"
#include "model/lessons/live_numbers.h"

namespace graft {

/// The learner's progress in a lesson. It is a child of the lesson's document, and watches that for completed goals and
/// for mistakes.
class LessonRun : public QObject {
    Q_OBJECT

public:
    /// A step's Markdown, with the model's numbers in it.
    struct Page {
        QString text{};
        QString task{};
        QString outcome{};

        bool operator==(const Page&) const = default;
    };

    /// It does the steps before `start` by itself.
    LessonRun(Lesson lesson, Document& document, size_t start = 0);
    /// Null if the document is not that of a lesson.
    static LessonRun* of(const Document& document);

    const Lesson& lesson() const { return lesson_; }
    /// The number of steps stands for the recap.
    size_t position() const { return position_; }
    bool isAtRecap() const { return position_ == lesson_.steps.size(); }
    /// At the recap, it is the last one.
    const LessonStep& step() const { return lesson_.steps[stepNumber()]; }
    const Page& page() const { return states_[stepNumber()].page; }
    /// A step stays done, whatever is undone later.
    bool isStepDone() const { return states_[stepNumber()].isDone; }
    /// Markdown that answers a wrong action; empty if there was none.
    const QString& hint() const { return hint_; }
    /// While it does a step by itself.
    bool isPlaying() const { return player_.isPlaying(); }
    /// Whether the page and the hint are those of the document as it is.
    bool isUpToDate() const { return !isPlaying() && !check_.isActive() && !lane_.isBusy(); }

    void goTo(size_t position);
    /// Does the step, and stays.
    void showMe();
    /// Does the step, and goes on.
    void skip();
    /// Brings back the model with which the step should begin.
    void startOver();

signals:
    void changed();
    /// The object name of a panel that has to be in front.
    void panelNeeded(const QString& name);

private:
    /// The document as a step has found it.
    struct Start {
        std::vector<Step> recipe;
        ModelPtr model;
        ReportPtr report;
        ItemSet selection;
        GraphId graph = GraphId::None;
        int64_t sample = 0;
        QString shortfall{};
        /// Until it does, the selection is left over from the step before.
        bool hasSelectionChanged = false;
    };

    struct StepState {
        std::optional<Start> start{};
        bool isDone = false;
        /// The model when it was done, if no other edits than those of its solution have led there.
        ModelPtr asSolved{};
        std::shared_ptr<const LiveNumbers> numbers{};
        Page page{};
    };

    size_t stepNumber() const { return std::min(position_, lesson_.steps.size() - 1); }
    void check();
    void noteStart();
    QString firstShortfall() const;
    /// The edits since the step began.
    std::vector<Step> editsMade() const;
    QString hintFor(const QString& shortfall) const;
    void light();
    void fillPage();
    /// Whether the steps before this one have left the model as their solutions would.
    bool hasFollowedSolutions() const;
    void rewind();
    void replayUpTo(size_t position);

    Lesson lesson_;
    Document* document_;
    size_t position_ = 0;
    std::vector<StepState> states_;
    QString hint_;
    /// What was scrolled into view last, and in which layout.
    std::pair<ItemSet, std::weak_ptr<const GraphLayout>> revealed_;
    LessonPlayer player_;
    /// One edit signals several changes, and only the state after all of them counts.
    QTimer check_;
    JobLane lane_;
};

} // namespace graft
