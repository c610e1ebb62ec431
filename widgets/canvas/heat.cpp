#include "widgets/canvas/heat.h"

#include "model/annotations/layers.h"
#include "model/inspect/value_summary.h"
#include "model/measure/layer_errors.h"

namespace graft {
namespace {

/// Magnitudes are on a logarithmic scale of at most this ratio.
constexpr double widestRatio = 1e6;

/// The elements of the trainable weights that a node computes with, unless another node has counted them.
double trainedElementsOf(const Node& node, const Diagram& diagram, std::set<const Tensor*>& counted) {
    double count = 0;
    for (const Tensor* weight : operandsStoredFor(diagram.index, node)) {
        if (diagram.trainable.contains(weight->name) && counted.insert(weight).second)
            count += static_cast<double>(weight->count());
    }
    return count;
}

} // namespace

Heat::Heat(const GraphLayout& graphLayout, Coloring coloring, const MultiplyAdds& costs,
           const NodeOverlays::Overlay& overlay)
    : coloring_(coloring) {
    if (!isOn())
        return;
    const Diagram& diagram = *graphLayout.diagram;
    amounts_.resize(graphLayout.items.size());
    measures_.resize(overlay.measures.empty() ? 0 : graphLayout.items.size());
    std::set<const Tensor*> counted;
    for (size_t card = 0; card < graphLayout.itemOfCard.size(); ++card) {
        const int item = graphLayout.itemOfCard[card];
        const NodeId node = diagram.cards[card].item.node;
        if (const auto time = overlay.profile.milliseconds.find(node); time != overlay.profile.milliseconds.end())
            amounts_[item] += time->second;
        if (const auto measure = overlay.measures.find(node); measure != overlay.measures.end())
            measures_[item].add(measure->second);
        if (const auto cost = costs.find(node); cost != costs.end() && coloring == Coloring::Gradient)
            amounts_[item] = std::hypot(amounts_[item], cost->second);
        else if (cost != costs.end() && coloring == Coloring::Compute)
            amounts_[item] += cost->second;
        if (coloring == Coloring::Parameters)
            amounts_[item] += static_cast<double>(diagram.contents[card].parameters);
        else if (coloring == Coloring::Trained && diagram.contents[card].node)
            amounts_[item] += trainedElementsOf(*diagram.contents[card].node, diagram, counted);
    }
    for (size_t item = 0; item < measures_.size(); ++item) {
        const ValueStatistics& measure = measures_[item];
        amounts_[item] = coloring == Coloring::Zeros ? static_cast<double>(measure.zeros) /
                                                           static_cast<double>(std::max<int64_t>(measure.count, 1))
                                                     : measure.largestMagnitude();
    }
    max_ = coloring == Coloring::Zeros ? 1 : (amounts_.empty() ? 0 : std::ranges::max(amounts_));
    if (coloring != Coloring::ValueRange)
        return;
    // A mask holds the lowest float on purpose, and would leave all else white.
    constexpr double maxOrdinary = 1e8;
    min_ = max_ = std::min(max_, maxOrdinary);
    double maxSeen = 0;
    for (const double amount : amounts_) {
        min_ = amount > 0 ? std::min(min_, amount) : min_;
        maxSeen = amount <= maxOrdinary ? std::max(maxSeen, amount) : maxSeen;
    }
    max_ = maxSeen > 0 ? maxSeen : max_;
    min_ = std::clamp(min_, max_ / widestRatio, max_ / 10);
}

Heat::Heat(const GraphLayout& graphLayout, const ErrorMarks& errors)
    : coloring_(Coloring::Error), amounts_(graphLayout.items.size()) {
    constexpr double rounding = 1e-5;
    for (size_t card = 0; card < graphLayout.itemOfCard.size(); ++card) {
        const int item = graphLayout.itemOfCard[card];
        const NodeId node = graphLayout.diagram->cards[card].item.node;
        const bool isFloat = errors.inFloat.contains(node);
        const bool isFolded = graphLayout.items[item].block >= 0;
        if (const auto sqnr = errors.sqnr.find(node); sqnr != errors.sqnr.end())
            amounts_[item] = std::max(amounts_[item], std::pow(10, -sqnr->second / 20));
        if (isFloat && !isFolded)
            inFloat_.insert(item);
    }
    std::ranges::replace_if(amounts_, [](double noise) { return noise < rounding; }, 0);
    max_ = amounts_.empty() ? 0 : std::ranges::max(amounts_);
    min_ = max_ / 8;
}

float Heat::of(size_t item) const {
    constexpr double faintest = 0.01;
    if (isNotFinite(item) && coloring_ == Coloring::ValueRange)
        return 1;
    if (amounts_[item] <= 0)
        return 0;
    const double share =
        isLogarithmic() ? std::log(amounts_[item] / min_) / std::log(max_ / min_) : amounts_[item] / max_;
    return static_cast<float>(std::max(atShare(std::clamp(share, 0.0, 1.0)), faintest));
}

double Heat::atShare(double share) const {
    // By the root, or one embedding would leave all else white.
    return isLogarithmic() || coloring_ == Coloring::Zeros ? share : std::sqrt(share);
}

QString Heat::textOf(double amount) const {
    switch (coloring_) {
    case Coloring::Time:
        return durationText(amount);
    case Coloring::Error:
        return decibelText(-20 * std::log10(amount));
    case Coloring::Zeros:
        return formatMessage(Tr::tr("%1 %"), QString::number(amount * 100, 'f', amount > 0 && amount < 0.01 ? 2 : 0));
    case Coloring::Gradient:
    case Coloring::ValueRange:
        return QString::number(amount, 'g', 3);
    default:
        return compactCount(static_cast<int64_t>(std::min(amount, 9e18)));
    }
}

QString Heat::captionOf(size_t item) const {
    if (inFloat_.contains(item))
        return amounts_[item] > 0 ? formatMessage(Tr::tr("%1, stays float"), textOf(amounts_[item]))
                                  : Tr::tr("stays float");
    if (std::set{Coloring::Time, Coloring::Gradient, Coloring::Trained, Coloring::Error}.contains(coloring_))
        return amounts_[item] > 0 ? textOf(amounts_[item]) : QString();
    if (item >= measures_.size() || measures_[item].count == 0)
        return {};
    const ValueStatistics& measure = measures_[item];
    if (coloring_ == Coloring::Zeros)
        return textOf(amounts_[item]);
    QStringList parts;
    if (measure.hasRange())
        parts << (measure.min == measure.max ? textOf(measure.min) : textOf(measure.min) + " … " + textOf(measure.max));
    if (!measure.isFinite())
        parts << (measure.nans > 0 ? QStringLiteral("NaN") : QStringLiteral("∞"));
    return parts.join(", ");
}

QString Heat::title() const {
    const std::map<Coloring, QString> titles{
        {Coloring::Parameters, Tr::tr("Parameters")},    {Coloring::Trained, Tr::tr("Trained parameters")},
        {Coloring::Compute, Tr::tr("Multiply-adds")},    {Coloring::Gradient, Tr::tr("Gradient norm")},
        {Coloring::Error, Tr::tr("Own error, as SQNR")}, {Coloring::ValueRange, Tr::tr("Largest magnitude")},
        {Coloring::Zeros, Tr::tr("Share of zeros")},     {Coloring::Time, Tr::tr("Time")}};
    return titles.contains(coloring_) ? titles.at(coloring_) : QString();
}

QString Heat::minText() const {
    if (min_ == 0)
        return coloring_ == Coloring::Error ? QString() : QStringLiteral("0");
    return textOf(min_);
}

QString Heat::maxText() const {
    return max_ == 0 ? QString() : textOf(max_);
}

} // namespace graft
