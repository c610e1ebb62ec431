#include "model/losses/loss_curve.h"

#include "model/base/logging.h"
#include "model/graph/fragment.h"
#include "model/losses/loss_formulas.h"
#include "model/runtime/run.h"

#include <cmath>
#include <numbers>

namespace graft {
namespace {

/// A range of predictions, and the row of y that stands for each.
struct PredictionSweep {
    QString abscissa;
    double low;
    double high;
    std::function<std::vector<double>(double)> row;
    std::vector<double> label;
};

PredictionSweep sweepFor(const LossSettings& settings) {
    const Score score = settings.score;
    const auto logitsOf = [](double p) { return std::vector{std::log(p), std::log(1 - p)}; };
    const QString ofTruth = Tr::tr("Probability of the true class");
    if (score == Score::Log)
        return {ofTruth, 0.01, 0.99, [](double p) { return std::vector{p, 1 - p}; }, {0}};
    if (takesClassNumbers(score, settings.options))
        return {ofTruth, 0.01, 0.99, logitsOf, {0}};
    if (takesTruths(score))
        return {ofTruth, 0.01, 0.99, [](double p) { return std::vector{std::log(p / (1 - p))}; }, {1}};
    if (score == Score::Kl)
        return {Tr::tr("Probability, where the label has 0.8"), 0.01, 0.99, logitsOf, logitsOf(0.8)};
    if (score == Score::Cosine)
        return {Tr::tr("Angle to the label, in degrees"),
                0,
                180,
                [](double degrees) {
                    return std::vector{std::cos(degrees * std::numbers::pi / 180),
                                       std::sin(degrees * std::numbers::pi / 180)};
                },
                {1, 0}};
    const double reach = score == Score::Huber ? 3 * settings.options.delta : 3;
    return {Tr::tr("y, where the label is 1"), 1 - reach, 1 + reach, [](double y) { return std::vector{y}; }, {1}};
}

} // namespace

LossCurve lossCurveOf(const LossSettings& settings, const Job& job) {
    constexpr int64_t points = 121;
    LossSettings plain{.score = settings.score, .reduction = Reduction::None, .options = settings.options, .axis = 1};
    plain.options.shift = false;
    plain.options.classWeights.clear();
    plain.options.posWeight.resize(std::min<size_t>(plain.options.posWeight.size(), 1));
    plain.options.ignoreIndex = ignoredLabel;
    if (settings.score == Score::Value)
        return {};
    try {
        const PredictionSweep sweep = sweepFor(plain);
        LossCurve curve{sweep.abscissa};
        std::vector<double> rows;
        std::vector<double> labels;
        for (int64_t point = 0; point < points; ++point) {
            curve.predictions.push_back(std::lerp(sweep.low, sweep.high, static_cast<double>(point) / (points - 1)));
            std::ranges::copy(sweep.row(curve.predictions.back()), std::back_inserter(rows));
            std::ranges::copy(sweep.label, std::back_inserter(labels));
        }
        Model model = emptyModel();
        NamePool names(model);
        Builder builder(names, opsetVersion(model.opsets), {});
        const Type type = Type::tensorOfSizes(DataType::Float32, {points, std::ssize(rows) / points});
        const Type labelType = labelTypeFor(plain, type);
        const auto constant = [&](const Type& of, const std::vector<double>& numbers) {
            return FormulaOperand{
                builder.constant(Array::ofNumbers(of.element, fixedSizes(of).value_or(Sizes()), numbers)), of, true};
        };
        const BoundFormula formula = plain.score == Score::Formula
                                         ? bindFormula(plain.options.formula, dataFormulaWords, model, {})
                                         : BoundFormula();
        Graph graph{.name = "curve",
                    .outputs = {{buildDataTerm(builder, plain,
                                               {constant(type, rows), constant(labelType, labels), &formula})}}};
        graph.nodes = builder.takeNodes();
        model.graph = share(std::move(graph));
        const RunResult result = runModel(model, {}, outputNames(*model.graph), job);
        if (result.failure)
            throw Error(result.failure->message);
        curve.losses = result.values.front().value.array.numbers();
        return curve;
    } catch (const Error& error) {
        qCDebug(lcRun, "The loss has no curve: %s", error.what());
        return {};
    }
}

} // namespace graft
