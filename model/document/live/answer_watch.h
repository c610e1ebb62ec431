#pragma once

#include "model/document/live/live_check.h"

namespace graft {

/// Puts the current sample of the last run, and the model's answer to it, into words and pictures.
class AnswerWatch : public QObject {
    Q_OBJECT

public:
    /// What a person can give to the model, besides numbers.
    struct Appetite {
        bool takesImages = false;
        bool takesSound = false;
        bool takesText = false;
        bool hasTokenizer = false;
    };

    struct Shown {
        /// Null if there is nothing to show.
        std::shared_ptr<const TrialReport> report{};
        int64_t sample = 0;
        int64_t sampleCount = 1;
        QString title{};
        /// The input as the model gets it, in the one form that it has.
        QImage picture{};
        QStringList tokens{};
        Sound sound{};
        /// What was done to it, and why.
        QString description{};
        std::vector<Reading> readings{};
        std::optional<Answer> answer{};
        QString failure{};

        /// Whether a person would rather see this than the numbers.
        bool isTelling = false;
    };

    explicit AnswerWatch(LiveCheck& live);

    const Appetite& appetite() const { return appetite_; }
    const Shown& shown() const { return shown_; }
    bool isBusy() const { return lane_.isBusy() || appetiteLane_.isBusy(); }
    /// It holds for later runs too, as long as their outputs allow it.
    void choose(const Reading& reading);

signals:
    void changed();
    void appetiteChanged();

private:
    void findAppetite();
    void update();

    LiveCheck* live_;
    std::shared_ptr<const TrialReport> report_;
    std::optional<Reading> chosen_;
    Appetite appetite_;
    Shown shown_;
    JobLane lane_;
    JobLane appetiteLane_;
};

} // namespace graft
