#pragma once

#include "model/document/run_survey.h"
#include "model/layout/picture.h"

namespace graft {

/// The amounts that cards are coloured by. A folded block stands for all the cards in it.
class Heat {
public:
    Heat() = default;
    /// For the colouring by gradient, `costs` are the norms.
    Heat(const Picture& picture, Colouring colouring, const MultiplyAdds& costs, const RunSurvey::Overlay& overlay);

    bool isOn() const { return colouring_ != Colouring::Family; }
    /// From 0 to 1.
    float of(size_t item) const;
    /// The item's own numbers, for an overlay of a run; otherwise empty.
    QString captionOf(size_t item) const;
    bool isNotFinite(size_t item) const { return item < measures_.size() && !measures_[item].isFinite(); }

    // For the legend.
    QString title() const;
    QString leastText() const;
    QString greatestText() const;
    /// The heat so far along the legend's bar.
    double atShare(double share) const;

private:
    QString textOf(double amount) const;

    Colouring colouring_ = Colouring::Family;
    std::vector<double> amounts_;
    std::vector<Measure> measures_;
    double least_ = 0;
    double greatest_ = 0;
};

} // namespace graft
