#pragma once

#include "model/lessons/lesson.h"

#include <QObject>
#include <QTimer>

namespace graft {

class Document;

/// The learner's progress in a lesson. It is a child of the lesson's document, and watches that for completed goals.
class LessonRun : public QObject {
    Q_OBJECT

public:
    LessonRun(Lesson lesson, Document& document);
    /// Null if the document is not that of a lesson.
    static LessonRun* of(const Document& document);

    const Lesson& lesson() const { return lesson_; }
    size_t position() const { return position_; }
    const LessonStep& step() const { return lesson_.steps[position_]; }
    /// A step stays done, whatever is undone later.
    bool isStepDone() const { return done_[position_]; }
    void goTo(size_t position);

signals:
    void changed();

private:
    void checkGoals();

    Lesson lesson_;
    Document* document_;
    size_t position_ = 0;
    std::vector<bool> done_;
    /// One edit signals several changes, and only the state after all of them counts.
    QTimer debounce_;
};

} // namespace graft
