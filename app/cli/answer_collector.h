#pragma once

#include "app/cli/command.h"
#include "model/answers/answer.h"
#include "model/verify/trial.h"

namespace graft::cli {

/// The part of `run` that speaks in classes, words, pictures and sounds. All that it is given must outlive it.
class AnswerCollector {
public:
    /// `outputPath` is that of -o, or empty.
    AnswerCollector(const Call& call, const Model& model, const InputSettings& settings, QString outputPath);

    void add(const Trial& batch);
    /// If --new-tokens asks for it.
    void continueTexts(const TypeTable& types, const RuntimeOptions& runtime,
                       const std::shared_ptr<const SampleSet>& samples);

    /// Whether there is nothing that a person would rather read than the numbers.
    bool isEmpty() const { return !isWorthPrinting_; }
    const QStringList& notes() const { return notes_; }
    void describe(Report& report) const;
    /// False if -o names no picture or sound. Of several samples, each gets its number in the name.
    bool writeFiles(Report& report) const;

private:
    struct Sample {
        QString title;
        Answer words{};
        /// For -o.
        Answer media{};
        std::optional<QString> newText{};
        Sizes newIds{};
    };

    void chooseReadings(const Interpreter& interpreter, const Feed& feed);

    const Call* call_;
    const Model* model_;
    const InputSettings* settings_;
    QString outputPath_;
    int64_t top_;
    bool hasChosen_ = false;
    bool isWorthPrinting_ = false;
    std::optional<Reading> inWords_;
    std::optional<Reading> asMedia_;
    std::vector<Sample> samples_;
    QStringList notes_;
};

} // namespace graft::cli
