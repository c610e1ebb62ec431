#pragma once

#include "model/lessons/lesson.h"

#include <QObject>
#include <QTimer>

namespace graft {

class Document;

/// A learner's way through a lesson. It belongs to the document of the lesson's model, and notices what is done there.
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
    void look();

    Lesson lesson_;
    Document* document_;
    size_t position_ = 0;
    std::vector<bool> done_;
    /// One edit signals several changes, and only the state after all of them counts.
    QTimer pause_;
};

} // namespace graft
