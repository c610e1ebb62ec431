#pragma once

#include "model/answers/boxes.h"
#include "model/inputs/feed.h"
#include "model/sound/sound.h"

#include <QImage>

namespace graft {

/// A way to show an output to a person.
enum class View { Classes, NextToken, Picture, Segmentation, Boxes, Waveform };

QString viewTitle(View view);

struct Reading {
    std::string output;
    View view = View::Classes;
    /// The shape and the metadata say that this is what the output means, and do not merely allow it.
    bool isLikely = false;

    bool operator==(const Reading& other) const { return output == other.output && view == other.view; }
};

/// What an output says about one sample. Each view fills only some of it.
struct Answer {
    Reading reading{};
    /// The best first. For a segmentation, the probability is the share of the pixels.
    std::vector<ClassScore> classes{};
    /// A segmentation is drawn into it, and boxes are not.
    QImage picture{};
    std::vector<Box> boxes{};
    Sound sound{};
    /// How the numbers were read, where that is a choice.
    QString remark{};
};

/// Reads the outputs of one run. All that it is given must outlive it.
class Interpreter {
public:
    Interpreter(const Model& model, const InputSettings& settings, const Feed& feed, const NamedValues& results);

    /// All that the outputs' shapes allow, the likely ones first.
    std::vector<Reading> readings() const;
    /// The first one with any of those views.
    std::optional<Reading> find(std::initializer_list<View> views) const;
    /// How many samples the run has, without those that only fill a fixed batch.
    int64_t sampleCount() const;

    /// `position` counts within the run's batch. It gives at most `top` classes.
    Answer answer(const Reading& reading, int64_t position, int64_t top) const;
    /// As the model sees it; null if the input is no picture.
    QImage inputPicture(int64_t position) const;
    /// One for each position of the input's row, with empty ones for padding; none if the input is no text.
    QStringList inputTokens(int64_t position) const;

private:
    void addReadings(const std::string& output, const Array& array, std::vector<Reading>& readings) const;
    void addPictureReadings(const std::string& output, const Array& array, std::vector<Reading>& readings) const;
    bool scoresClasses(const std::string& output, int64_t count) const;
    const QStringList& namesOf(const std::string& output, int64_t count) const;
    std::vector<ClassScore> classesIn(const std::string& output, int64_t position, int64_t top) const;
    std::vector<ClassScore> nextTokensIn(const Array& logits, int64_t position, int64_t top) const;

    const Model* model_;
    const InputSettings* settings_;
    const Feed* feed_;
    const NamedValues* results_;
    mutable std::map<std::pair<std::string, int64_t>, QStringList> names_;
};

/// How the scores of a classifier's output become probabilities, as far as the graph and the configuration tell.
Squashing squashingOf(const Model& model, const InputSettings& settings, const std::string& output);

} // namespace graft
