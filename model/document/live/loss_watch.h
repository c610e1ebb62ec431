#pragma once

#include "model/document/live/live_check.h"
#include "model/losses/change_term.h"

namespace graft {

/// The terms of the model's losses, with their values and gradients on the present input. Both are kept for a factor of
/// 1, so that what another factor gives is known without a run.
class LossWatch : public QObject {
    Q_OBJECT

public:
    struct Term {
        std::shared_ptr<const Loss> loss;
        size_t position = 0;
        LossTerm listed;
        /// The model's, or the one that is being tried.
        double factor = 1;
        std::optional<double> unitValue{};
        std::optional<double> unitGradient{};

        TermRef ref() const { return {*loss, position}; }
        std::optional<double> value() const;
    };

    explicit LossWatch(LiveCheck& live);

    /// Those of one loss are next to each other.
    const std::vector<Term>& terms() const { return terms_; }
    std::optional<double> totalOf(const std::string& loss) const;
    /// The length of the term's gradient, as a share of the lengths of all terms of its loss.
    std::optional<double> gradientShareOf(size_t term) const;
    /// Why there are no shares; usually empty.
    const QString& gradientFailure() const { return gradientFailure_; }

    bool isBusy() const { return lane_.isBusy(); }

    /// Nothing is kept up to date while nobody looks.
    void setActive(bool isActive);
    void tryFactor(size_t term, double factor);

signals:
    /// The model has other terms now.
    void listChanged();
    void valuesChanged();

private:
    void update();
    void readTerms();
    void readValues();
    void measureGradients();

    LiveCheck* live_;
    ModelPtr model_;
    std::shared_ptr<const TrialReport> report_;
    std::vector<Term> terms_;
    QString gradientFailure_;
    bool isActive_ = false;
    JobLane lane_;
};

} // namespace graft
