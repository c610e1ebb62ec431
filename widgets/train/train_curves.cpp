#include "widgets/train/train_curves.h"

#include <cmath>

namespace graft {
namespace {

CurvePlot::Curve curveOfSteps(const std::vector<StepCurve::Point>& points, PlottedMetric shown) {
    // Single batches scatter too much to show a trend, so each point is the mean of the last few.
    const size_t span = shown == PlottedMetric::LearningRate ? 1 : std::max<size_t>(points.size() / 25, 1);
    CurvePlot::Curve curve{Tr::tr("Training"), {}};
    for (size_t last = 0; last < points.size(); ++last) {
        double sum = 0;
        double rows = 0;
        for (const StepCurve::Point& point : std::span(points).first(last + 1).last(std::min(span, last + 1))) {
            const double value = shown == PlottedMetric::Accuracy ? point.accuracy : point.loss;
            sum +=
                (shown == PlottedMetric::LearningRate ? point.learningRate : value) * static_cast<double>(point.rows);
            rows += static_cast<double>(point.rows);
        }
        curve.values << sum / rows;
        curve.positions << points[last].position;
    }
    return curve;
}

} // namespace

std::vector<CurvePlot::Curve> curvesOf(const TrainingRun& run, PlottedMetric shown) {
    constexpr size_t maxEpochsWithSteps = 8;
    const TrainingRun::Progress& progress = run.progress();
    const auto valueOf = [shown](const Metrics& metrics) {
        return shown == PlottedMetric::Loss ? metrics.loss : metrics.accuracy.value_or(NAN);
    };
    const auto ofTraining = [&](const EpochReport& epoch) {
        return shown == PlottedMetric::LearningRate ? epoch.learningRate : valueOf(epoch.training);
    };
    std::vector<CurvePlot::Curve> curves;
    const auto add = [&](const QString& name, const std::vector<EpochReport>& epochs,
                         const std::function<double(const EpochReport&)>& value) {
        std::ranges::transform(epochs, std::back_inserter(curves.emplace_back(CurvePlot::Curve{name, {}}).values),
                               value);
    };
    for (const std::vector<EpochReport>& earlier : run.earlierRuns())
        add({}, earlier, ofTraining);
    if (progress.epochs.size() <= maxEpochsWithSteps && !progress.curve.empty())
        curves.push_back(curveOfSteps(progress.curve, shown));
    else
        add(Tr::tr("Training"), progress.epochs, ofTraining);
    add(Tr::tr("Validation"), progress.epochs, [&](const EpochReport& epoch) {
        return shown != PlottedMetric::LearningRate && epoch.validation ? valueOf(*epoch.validation) : NAN;
    });
    for (qsizetype term = 0; shown == PlottedMetric::Loss && term < progress.penalties.size(); ++term)
        add(progress.penalties[term], progress.epochs,
            [term](const EpochReport& epoch) { return epoch.training.penalties.at(term); });
    std::erase_if(
        curves, [](const CurvePlot::Curve& curve) { return curve.values.empty() || std::isnan(curve.values.front()); });
    return curves;
}

} // namespace graft
