#pragma once

#include "model/lessons/lesson.h"

#include <QObject>
#include <QTimer>

#include <deque>

namespace graft {

class Document;

/// Whether the document has finished all that it does by itself after an edit or a click.
bool isAtRest(Document& document);

/// The passes that the step's solution adds to the history, in order.
QStringList passesOf(const LessonStep& step);

/// Does a lesson's steps for the learner. Each move waits until the document is at rest.
class LessonPlayer : public QObject {
    Q_OBJECT

public:
    explicit LessonPlayer(Document& document);

    /// The step's solution, and then whatever its goals still lack. A quick training is not slowed for watching.
    void play(const LessonStep& step, bool isQuick);
    /// Undoes and redoes edits until the history is that recipe.
    void restore(const std::vector<Step>& recipe);
    /// Puts away what is selected, explained, traced and switched off.
    void clearViews();
    void then(std::function<void()> move);
    bool isPlaying() const { return !moves_.empty(); }

signals:
    /// The object name of a panel that has to be in front.
    void panelNeeded(const QString& name);

private:
    void makeNextMove();
    void perform(const Action& action, bool isQuick);
    void apply(const Step& step);

    Document* document_;
    std::deque<std::function<void()>> moves_;
    QTimer poll_;
};

} // namespace graft
