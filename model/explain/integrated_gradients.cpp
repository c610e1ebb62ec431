#include "model/explain/integrated_gradients.h"

#include <numeric>

namespace graft {
namespace {

/// Gauss and Kronrod's rule of 15 points on [−1, 1], of which every other one also belongs to Gauss's rule of 7.
struct QuadraturePoint {
    double place;
    double kronrodWeight;
    double gaussWeight;
};

constexpr std::array<QuadraturePoint, 8> positivePoints{{{0.991455371120813, 0.022935322010529, 0},
                                                         {0.949107912342759, 0.063092092629979, 0.129484966168870},
                                                         {0.864864423359769, 0.104790010322250, 0},
                                                         {0.741531185599394, 0.140653259715525, 0.279705391489277},
                                                         {0.586087235467691, 0.169004726639267, 0},
                                                         {0.405845151377397, 0.190350578064785, 0.381830050505119},
                                                         {0.207784955007898, 0.204432940075298, 0},
                                                         {0, 0.209482141084728, 0.417959183673469}}};

/// A part of the way.
struct Stretch {
    double from = 0;
    double to = 1;
    std::vector<double> integral{};
    /// How far the integral's sum is from the change of the score, and the most by which the two rules differ.
    double gap = 0;
    double disagreement = 0;
};

class Integrator {
public:
    Integrator(AttributionSession& session, const SampleInputs& sample, int64_t chosenClass, const Job& job)
        : session_(session), sample_(sample), class_(chosenClass), job_(job) {}

    Stretch over(double from, double to) {
        std::vector<QuadraturePoint> points(positivePoints.begin(), positivePoints.end());
        for (const QuadraturePoint& point : std::span(positivePoints).first(positivePoints.size() - 1))
            points.push_back({-point.place, point.kronrodWeight, point.gaussWeight});
        const double half = (to - from) / 2;
        std::vector<double> shares;
        std::ranges::transform(points, std::back_inserter(shares),
                               [&](const QuadraturePoint& point) { return from + half * (1 + point.place); });
        std::ranges::copy_if(std::array{from, to}, std::back_inserter(shares),
                             [this](double end) { return !scores_.contains(end); });
        const std::vector<std::vector<double>> slopes = slopesAt(shares);

        Stretch stretch{from, to, std::vector<double>(slopes.front().size())};
        for (size_t element = 0; element < stretch.integral.size(); ++element) {
            double rough = 0;
            for (size_t i = 0; i < points.size(); ++i) {
                stretch.integral[element] += half * points[i].kronrodWeight * slopes[i][element];
                rough += half * points[i].gaussWeight * slopes[i][element];
            }
            stretch.disagreement = std::max(stretch.disagreement, std::abs(rough - stretch.integral[element]));
        }
        stretch.gap = std::reduce(stretch.integral.begin(), stretch.integral.end()) - (scores_[to] - scores_[from]);
        return stretch;
    }

    double scoreAt(double share) const { return scores_.at(share); }

private:
    std::vector<std::vector<double>> slopesAt(const std::vector<double>& shares) {
        std::vector<std::vector<double>> slopes;
        while (slopes.size() < shares.size()) {
            const size_t count = std::min<size_t>(sample_.rowsAtOnce(), shares.size() - slopes.size());
            const std::span part = std::span(shares).subspan(slopes.size(), count);
            std::vector<double> filled(part.begin(), part.end());
            filled.resize(sample_.fixedBatch.value_or(count), 1);
            AttributionSession::Rows rows = session_.run(sample_.repeated(std::ssize(filled)), class_, filled, job_);
            for (size_t row = 0; row < count; ++row) {
                scores_[part[row]] = rows.scores[row];
                slopes.push_back(std::move(rows.attributions[row]));
            }
        }
        return slopes;
    }

    AttributionSession& session_;
    const SampleInputs& sample_;
    int64_t class_;
    const Job& job_;
    /// By the share of the way.
    std::map<double, double> scores_;
};

} // namespace

Explanation integrateGradients(AttributionSession& session, const SampleInputs& sample, Explanation start,
                               const Job& job) {
    // A pixel's gradient jumps with every Relu, so for a picture only the sum can be made to converge.
    constexpr size_t mostElementsThatConverge = 4096;
    const bool convergesByElement = start.attribution.size() <= mostElementsThatConverge;
    const size_t mostStretches = convergesByElement ? 24 : 8;
    const auto errorOf = [&](const Stretch& stretch) {
        return std::max(std::abs(stretch.gap), convergesByElement ? stretch.disagreement : 0);
    };
    Integrator integrator(session, sample, start.explainedClass, job);
    std::vector<Stretch> stretches{integrator.over(0, 1)};
    start.zeroScore = integrator.scoreAt(0);
    while (true) {
        double error = 0;
        std::ranges::fill(start.attribution, 0);
        for (const Stretch& stretch : stretches) {
            std::ranges::transform(start.attribution, stretch.integral, start.attribution.begin(), std::plus());
            error += errorOf(stretch);
        }
        double largest = 0;
        for (const double share : start.attribution)
            largest = std::max(largest, std::abs(share));
        const double allowed =
            convergesByElement ? 1e-3 * largest : 1e-2 * std::abs(start.score - integrator.scoreAt(0));
        if (!(error > allowed) || stretches.size() >= mostStretches)
            return start;
        job.task.reportProgress(static_cast<double>(stretches.size()) / static_cast<double>(mostStretches));
        Stretch& worst = *std::ranges::max_element(stretches, {}, errorOf);
        const double middle = std::midpoint(worst.from, worst.to);
        Stretch second = integrator.over(middle, worst.to);
        worst = integrator.over(worst.from, middle);
        stretches.push_back(std::move(second));
    }
}

} // namespace graft
