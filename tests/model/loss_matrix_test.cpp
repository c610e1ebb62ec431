#include "tests/support/fixtures.h"
#include "tests/support/oracle.h"
#include "tests/support/suite.h"

#include <QTest>

#include <cmath>
#include <numeric>
#include <random>
#include <span>

namespace graft::test {
namespace {

/// Seeded data for one score and shape, with each sample's loss from the textbook formula.
struct LossCase {
    std::vector<double> outputs;
    std::vector<double> labels;
    std::vector<double> weights;
    std::vector<double> sampleLosses;
    Sizes labelDims;
};

double elementLoss(const QString& score, double y, double t) {
    const double distance = std::abs(y - t);
    if (score == "squared_error")
        return distance * distance;
    if (score == "absolute_error")
        return distance;
    if (score == "elastic")
        return 0.5 * distance + 0.5 * distance * distance;
    if (score == "huber")
        return distance <= 1 ? distance * distance / 2 : distance - 0.5;
    const double p = 1 / (1 + std::exp(-y));
    return -t * std::log(p) - (1 - t) * std::log(1 - p);
}

double rowLoss(const QString& score, std::span<const double> row, size_t label) {
    if (score == "log" && row.size() == 1)
        return -std::log(label == 1 ? row[0] : 1 - row[0]);
    const auto share = [&](double y) { return score == "log" ? y : std::exp(y); };
    return -std::log(share(row[label]) / std::transform_reduce(row.begin(), row.end(), 0.0, std::plus(), share));
}

bool takesClasses(const QString& score) {
    return score == "log" || score == "cross_entropy";
}

/// All numbers are sixteenths, which float16 holds exactly.
LossCase drawLossCase(const QString& score, const Sizes& dims, std::mt19937& random) {
    const auto draw = [&](int low, int high) { return std::uniform_int_distribution(low, high)(random) / 16.0; };
    const auto samples = static_cast<size_t>(dims.front());
    const auto count = static_cast<size_t>(elementCount(dims).value_or(0));
    LossCase drawn{{}, {}, {}, std::vector<double>(samples), dims};
    std::generate_n(std::back_inserter(drawn.weights), samples, [&] { return draw(4, 48); });
    std::generate_n(std::back_inserter(drawn.outputs), count,
                    [&] { return score == "log" ? draw(1, 15) : draw(-48, 48); });

    const size_t width = takesClasses(score) && dims.size() > 1 ? static_cast<size_t>(dims.back()) : 1;
    for (size_t first = 0; first < count; first += width) {
        double& sampleLoss = drawn.sampleLosses[first * samples / count];
        if (takesClasses(score)) {
            const size_t label = random() % (score == "log" ? std::max<size_t>(width, 2) : width);
            drawn.labels.push_back(static_cast<double>(label));
            sampleLoss += rowLoss(score, std::span(drawn.outputs).subspan(first, width), label);
        } else {
            drawn.labels.push_back(score == "bce_logits" ? draw(0, 16) : draw(-48, 48));
            sampleLoss += elementLoss(score, drawn.outputs[first], drawn.labels.back());
        }
    }
    if (score == "log")
        drawn.labelDims = {dims.front(), 1};
    else if (score == "cross_entropy")
        drawn.labelDims.pop_back();
    return drawn;
}

std::vector<double> reducedLoss(const LossCase& drawn, const QString& score, const QString& reduction,
                                bool isWeighted) {
    std::vector<double> weighted = drawn.sampleLosses;
    const std::vector<double> weights = isWeighted ? drawn.weights : std::vector<double>(weighted.size(), 1);
    std::ranges::transform(weighted, weights, weighted.begin(), std::multiplies());
    if (reduction == "none")
        return weighted;
    const double labelsPerSample = score == "cross_entropy" || score == "bce_logits"
                                       ? static_cast<double>(drawn.labels.size()) / static_cast<double>(weights.size())
                                       : 1;
    const double total = std::reduce(weighted.begin(), weighted.end());
    return {reduction == "sum" ? total : total / std::reduce(weights.begin(), weights.end()) / labelsPerSample};
}

} // namespace

/// Every score on every output rank, float type and opset, run by ONNX Runtime.
class LossMatrixTest : public QObject {
    Q_OBJECT

    static QString faultOf(const QString& score, const Sizes& dims, DataType type, int opset, int variant,
                           std::mt19937& random) {
        const QString reduction = QStringList{"sum", "mean", "none"}[variant % 3];
        const bool isWeighted = variant % 2 == 1;
        const QString element = type == DataType::Float16 ? "float16" : type == DataType::Float32 ? "float" : "double";
        QString shape = "N";
        for (size_t axis = 1; axis < dims.size(); ++axis)
            shape += u',' + toQString(dims[axis]);
        const Model model = applied(
            modelOf(formatMessage("g (%1[%2] x) => (%1[%2] y) { y = Identity(x) }", element, shape), opset), "add-loss",
            formatMessage(R"({"score": "%1", "reduction": "%2"%3})", score, reduction,
                          isWeighted ? R"(, "weight_name": "w")" : ""));
        const LossCase drawn = drawLossCase(score, dims, random);
        NamedValues inputs{
            floats("x", dims, drawn.outputs, type),
            floats("label", drawn.labelDims, drawn.labels, takesClasses(score) ? DataType::Int64 : type)};
        if (isWeighted)
            inputs.push_back(floats("w", {dims.front()}, drawn.weights, type));
        const Array loss = computed(model, inputs, "loss");

        QString fault = fullCheckOf(model) + mismatch(loss.numbers(), reducedLoss(drawn, score, reduction, isWeighted),
                                                      type == DataType::Float64 ? 1e-12 : 2e-6);
        if (loss.dims != Sizes{reduction == "none" ? dims.front() : 1, 1} ||
            loss.type != (type == DataType::Float64 ? type : DataType::Float32))
            fault += " wrong type or shape";
        return fault;
    }

private slots:
    void matchesTheFormula_data() {
        QTest::addColumn<QString>("score");
        QTest::addColumn<DataType>("type");
        for (const char* score :
             {"squared_error", "absolute_error", "elastic", "huber", "log", "cross_entropy", "bce_logits"}) {
            for (const DataType type : {DataType::Float16, DataType::Float32, DataType::Float64})
                QTest::addRow("%s %s", score, typeName(type).c_str()) << score << type;
        }
    }

    void matchesTheFormula() {
        QFETCH(const QString, score);
        QFETCH(const DataType, type);
        std::mt19937 random(7);
        for (const Sizes& dims : {Sizes{3}, Sizes{4, 1}, Sizes{3, 3}, Sizes{2, 3, 4}, Sizes{2, 2, 3, 2}}) {
            if ((score == "log" && dims.size() > 2) || (score == "cross_entropy" && dims.size() < 2))
                continue;
            // The six combinations of reduction and weights take turns, so each meets three opsets or more.
            int variant = static_cast<int>(random() % 6);
            for (int opset = 7; opset <= 25; ++opset) {
                QString fault;
                fault += refusalOf([&] { fault = faultOf(score, dims, type, opset, ++variant, random); });
                QVERIFY2(fault.isEmpty(), qPrintable(formatMessage("shape %1, opset %2, variant %3: %4",
                                                                   shapeText(dims), opset, variant % 6, fault)));
            }
        }
    }
};

const bool lossMatrixSuite = registerSuite<LossMatrixTest>("loss_matrix");

} // namespace graft::test

#include "loss_matrix_test.moc"
