#pragma once

#include "model/document/live/answer_watch.h"
#include "model/document/live/shown_value.h"
#include "model/origin/receptive_field.h"

namespace graft {

/// Follows one number of the run back, node by node. It works the last one out again after each run.
class OriginWatch : public QObject {
    Q_OBJECT

public:
    struct Shown {
        Derivation derivation;
        /// The value's last two axes around the element, perhaps with fewer rows and columns.
        QImage plane{};
    };

    /// What can change the element at all.
    struct Field {
        QString text{};
        /// The sample's picture, and the pixels in it; null for other inputs.
        QImage picture{};
        QRect pixels{};
    };

    explicit OriginWatch(AnswerWatch& answers);

    /// Starts a new trail. Without an index, it takes the value's largest element.
    void pick(const ItemRef& value, const Sizes& index = {});
    /// Goes on to an element that the current one is made of.
    void follow(Element source);
    void goBack();
    /// Takes another element of the same value.
    void moveTo(const Sizes& index);
    void turnOff();

    /// The current element is the last.
    const std::vector<Element>& trail() const { return trail_; }
    /// Null until there is one, and after a failure. While it is busy, this is the last one.
    const Shown* shown() const { return shown_ ? &*shown_ : nullptr; }
    const Field& field() const { return field_; }
    const QString& failure() const { return failure_; }
    bool isBusy() const { return lane_.isBusy(); }

signals:
    void picked();
    void changed();

private:
    /// The values that the lane's thread has fetched last, so that a neighboring element costs no run.
    struct Kept;

    void update();
    void findField();

    AnswerWatch* answers_;
    std::vector<Element> trail_;
    std::optional<Shown> shown_;
    Field field_;
    QString failure_;
    std::shared_ptr<Kept> kept_;
    JobLane lane_;
};

} // namespace graft
