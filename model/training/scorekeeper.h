#pragma once

#include "model/annotations/loss_record.h"
#include "model/answers/probabilities.h"
#include "model/training/evaluation.h"

namespace graft {

/// Compares a model's results with the truth, batch by batch, in memory that does not grow with the samples.
class Scorekeeper {
public:
    /// `hasNamedClasses` makes a classifier of a model whose loss alone does not show that.
    Scorekeeper(DataTerm term, bool hasNamedClasses, Squashing squashing);

    /// The first `count` samples of the batch count, and have the numbers from `firstSample` on.
    void add(const RunValue& scores, const Array& truth, int64_t firstSample, int64_t count);

    /// 0 for a regression.
    int64_t classCount() const { return classCount_; }
    Evaluation result(const QStringList& classNames) const;

private:
    struct Outcome {
        int64_t sample = 0;
        double error = 0;
        /// Class numbers, or the first of a regression's numbers.
        double truth = 0;
        double predicted = 0;
        std::optional<double> confidence{};
    };

    void addClasses(const RunValue& scores, int64_t position, const std::vector<double>& truth, int64_t sample);
    void addChoice(const std::vector<double>& probabilities, int64_t truth, Outcome& worst);
    void addNumbers(const std::vector<double>& predicted, const std::vector<double>& truth, int64_t sample);
    void keepIfAmongWorst(const Outcome& outcome);

    DataTerm term_;
    bool classifies_;
    Squashing squashing_;
    int64_t samples_ = 0;
    int64_t classCount_ = 0;
    /// By the true and the predicted class.
    std::map<std::pair<int64_t, int64_t>, int64_t> counts_;
    int64_t elements_ = 0;
    double absoluteErrors_ = 0;
    double squaredErrors_ = 0;
    std::vector<Outcome> worst_;
};

} // namespace graft
