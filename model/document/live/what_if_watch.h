#pragma once

#include "model/document/live/answer_watch.h"
#include "model/explain/switch_off.h"

namespace graft {

/// Runs a copy of the model with parts switched off, or on a picture that is painted over, and compares the answers.
class WhatIfWatch : public QObject {
    Q_OBJECT

public:
    struct Shown {
        /// One for each of switches().
        std::vector<SwitchSite> sites{};
        /// Its classes are the best ones, and the one that was the best before.
        std::optional<Answer> answer{};
        /// For each of those classes.
        std::vector<double> probabilitiesBefore{};
        /// How far the output has moved.
        QString changeText{};
    };

    explicit WhatIfWatch(AnswerWatch& answers);

    bool isOn() const { return !switches_.empty() || !paint_.isNull(); }
    const std::vector<SwitchedOff>& switches() const { return switches_; }
    /// Replaces the one for the same nodes, if there is one.
    void switchOff(const SwitchedOff& off);
    void switchOn(size_t position);

    /// Of the size of the sample's picture, and transparent where that shows. Null if nothing is painted.
    const QImage& paint() const { return paint_; }
    /// In the picture's pixels. The paint holds for this sample only.
    void paintStroke(QLineF stroke);
    Qt::GlobalColor brush() const { return brush_; }
    void setBrush(Qt::GlobalColor color) { brush_ = color; }
    void reset();

    /// While it is busy, this is the last one.
    const Shown& shown() const { return shown_; }
    const QString& failure() const { return failure_; }
    bool isBusy() const { return lane_.isBusy(); }

signals:
    void changed();

private:
    /// What the lane's thread keeps, so that a stroke costs only a run.
    struct Kept;

    void update();

    AnswerWatch* answers_;
    std::vector<SwitchedOff> switches_;
    QImage paint_;
    Qt::GlobalColor brush_ = Qt::darkGray;
    QString sampleTitle_;
    Shown shown_;
    QString failure_;
    /// Something has changed while the lane was busy.
    bool isOutdated_ = false;
    std::shared_ptr<Kept> kept_;
    JobLane lane_;
};

/// The nodes that are selected in the main graph, or the one that gives the selected value; nothing if there are none.
std::optional<SwitchedOff> switchFor(const Model& model, const std::set<ItemRef>& selected);

} // namespace graft
