// Each gradient rule against finite differences, on random nodes. GRAFT_SOAK=N tries many more, from the seeds of N.

#include "model/gradients/backward.h"
#include "model/graph/array_edit.h"
#include "tests/model/gradient_case.h"
#include "tests/support/oracle.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTest>

namespace graft::test {
namespace {

GradientCase drawnGradientCase(const std::string& opType, uint64_t seed, DataType type) {
    GradientCase drawn(opType, seed, type);
    gradientCaseMakers().at(opType).make(drawn);
    return drawn;
}

Step gradientStepFor(const GradientCase& drawn, const QString& loss) {
    QJsonArray names;
    std::ranges::transform(drawn.variables(), std::back_inserter(names),
                           [](const std::string& name) { return toQString(name); });
    return {"add-gradients", {{"loss", loss}, {"wrt", names}}};
}

/// The loss is the sum of the node's outputs, each element with a weight of its own, and of the variables, so that
/// each has a second gradient to add. The differences are taken without any of Graft's rewrites, on a model of the node
/// alone, and summed here in float64.
class DifferenceCheck {
public:
    DifferenceCheck(const std::string& opType, uint64_t seed, DataType type)
        : tried_(drawnGradientCase(opType, seed, type)),
          reference_(drawnGradientCase(opType, seed, type == DataType::Float16 ? DataType::Float32 : type)),
          random_(seed, "weights"), inputs_(reference_.inputs(true)),
          session_(reference_.model(true), outputNames(*reference_.model(true).graph), {.threads = 1}) {}

    /// False if the runtime refuses the node, or gives what no difference can be taken of.
    bool runs() {
        const Model model = tried_.model(false);
        const RunResult result =
            runModel(model, tried_.inputs(false), outputNames(*model.graph), job(), {.threads = 1});
        if (result.failure || session_.run(inputs_, job()).failure)
            return false;
        for (const auto& [name, value] : result.values) {
            if (!isFloat(value.array.type))
                continue;
            // The runtime's reductions, which this loss needs, mishandle an image that has shrunk to nothing.
            if (value.array.size() == 0 && tried_.opType() == "Resize")
                return false;
            std::vector<double> weights = value.array.numbers();
            // A window that lies wholly in the padding gives the type's lowest number, or NaN.
            if (!std::ranges::all_of(weights, [](double number) { return std::abs(number) < 1e4; }))
                return false;
            std::ranges::generate(weights, [&] { return (random_.below(33) - 16) / 8; });
            weights_[name] = Array::ofNumbers(value.array.type, value.array.dims, weights);
        }
        return true;
    }

    QString fault(Verification verification) {
        const Model model = modelWithLoss();
        QString found;
        const QString refusal = refusalOf([&] {
            found = faultOf(model, *applyStep(model, gradientStepFor(tried_, "loss"), verification, job()).model);
        });
        found += refusal;
        return found.isEmpty() ? found : formatMessage("%1\n%2", found, description());
    }

private:
    Model modelWithLoss() const {
        Model model = tried_.model(false);
        Graph graph = *model.graph;
        NamePool names(model);
        Builder b(names, tried_.opset(), "loss/");
        Builder::Value loss = b.scalar(0, tried_.type());
        const auto addUp = [&](const Builder::Value& value, DataType type) {
            const Builder::Value total = b.reduce("ReduceSum", value, {}, false);
            loss = b.add(loss, b.cast(total, type, tried_.type()));
        };
        for (const auto& [name, weights] : weights_) {
            graph.inputs.push_back({name + "_weights", Type::tensor(weights.type, Shape(weights.dims.size()))});
            addUp(b.mul(name, name + "_weights"), weights.type);
            addUp(name, weights.type);
        }
        for (const std::string& name : tried_.variables())
            addUp(name, tried_.type());
        b.bind(loss, "loss");
        std::ranges::move(b.takeNodes(), std::back_inserter(graph.nodes));
        graph.outputs = {{"loss", Type::tensorOfSizes(tried_.type(), {})}};
        model.graph = share(std::move(graph));
        return model;
    }

    QString faultOf(const Model& original, const Model& derived) {
        NamedValues inputs = tried_.inputs(false);
        for (const auto& [name, weights] : weights_)
            inputs.push_back({name + "_weights", {.array = weights}});
        const RunResult result = runModel(derived, inputs, outputNames(*derived.graph), job(), {.threads = 1});
        if (result.failure)
            return "The gradients do not run. " + result.failure->textWithPlace();
        if (const QString objection = fullCheckOf(derived); !objection.isEmpty() && fullCheckOf(original).isEmpty())
            return objection;
        // Sums of many 16-bit floats say little.
        const bool isCoarse = tried_.type() == DataType::Float16;
        const std::vector<double> loss = findValue(result.values, "loss")->array.numbers();
        if (const QString wrong = mismatch(loss, {lossOfReference()}, 1e-3); !isCoarse && !wrong.isEmpty())
            return "The loss has changed: " + wrong;
        QString faults;
        for (const std::string& name : tried_.variables())
            faults += faultOfGradient(name, findValue(result.values, name + "_grad")->array);
        return faults;
    }

    QString faultOfGradient(const std::string& name, const Array& gradient) {
        constexpr size_t maxProbes = 12;
        Array& variable = std::ranges::find(inputs_, name, &NamedValue::name)->value.array;
        if (gradient.dims != variable.dims || gradient.type != tried_.type())
            return formatMessage("%1_grad is %2. ", name, typeText(Type::tensorOfSizes(gradient.type, gradient.dims)));
        const double step = reference_.isExact() ? 1e-6 : 1.0 / 512;
        const double precision = tried_.type() == DataType::Float16 ? 2e-2 : 2e-3;
        double scale = 1;
        for (const double number : gradient.numbers())
            scale = std::max(scale, std::abs(number));
        const double tolerance = (reference_.isExact() ? 1e-6 : precision) * scale;
        const Array start = variable;
        const double middle = lossOfReference();
        for (size_t probe = 0; probe < std::min(start.size(), maxProbes); ++probe) {
            const size_t index = start.size() <= maxProbes
                                     ? probe
                                     : static_cast<size_t>(random_.below(static_cast<int64_t>(start.size())));
            const auto slopeOver = [&](double offset) {
                setNumber(variable, index, start.numberAt(index) + offset);
                const double slope = (lossOfReference() - middle) / offset;
                variable = start;
                return slope;
            };
            // The derivative lies between the slopes to both sides, also where a kink is near.
            const auto [low, high] = std::minmax({slopeOver(-step), slopeOver(step)});
            const double actual = gradient.numberAt(index);
            if (!std::isfinite(scale) || !(actual >= low - tolerance && actual <= high + tolerance))
                return formatMessage("%1_grad[%2] is %3, and not from %4 to %5. ", name, index, actual, low, high);
        }
        return {};
    }

    double lossOfReference() {
        double loss = 0;
        for (const auto& [name, value] : session_.run(inputs_, job()).values) {
            const auto weights = weights_.find(name);
            for (size_t i = 0; weights != weights_.end() && i < value.array.size(); ++i)
                loss += value.array.numberAt(i) * (weights->second.numberAt(i) + 1);
        }
        for (const std::string& name : reference_.variables()) {
            const std::vector<double> numbers = findValue(inputs_, name)->array.numbers();
            loss += std::reduce(numbers.begin(), numbers.end());
        }
        return loss;
    }

    QString description() const {
        const Model model = tried_.model(false);
        const Node& node = *model.graph->nodes.back();
        QString text = formatMessage("At opset %1: %2(%3)", tried_.opset(), node.opType, quotedList(node.inputs));
        for (const Attribute& attribute : node.attributes)
            text += formatMessage(" %1=%2", attribute.name, attribute.text());
        const auto describe = [&](const std::string& name, const Array& array, const Type& declared) {
            const bool isVariable = std::ranges::count(tried_.variables(), name) > 0;
            text += formatMessage("; %1 %2 %3", name, typeText(declared),
                                  isVariable ? bracketedShape(array.dims) : array.leadingText(10));
        };
        for (const auto& [name, value] : tried_.inputs(false))
            describe(name, value.array, model.graph->findInput(name)->type);
        for (const TensorPtr& tensor : model.graph->initializers)
            describe(tensor->name + " (stored)", tensor->toArray(), tensor->valueType());
        return text;
    }

    GradientCase tried_;
    GradientCase reference_;
    Random random_;
    NamedValues inputs_;
    Session session_;
    /// By the output.
    std::map<std::string, Array> weights_;
};

/// Spoils the last node: one attribute, or the list of its inputs.
Model withSpoiltNode(Model model, Random& random) {
    Graph graph = *model.graph;
    Node node = *graph.nodes.back();
    const auto anyOf = [&](auto& items) -> auto& {
        return items[static_cast<size_t>(random.below(std::ssize(items)))];
    };
    const Sizes oddNumbers{0, -1, -7, 9, INT64_MAX, INT64_MIN};
    if (node.attributes.empty() || random.uniform() < 0.3) {
        if (random.uniform() < 0.5)
            std::ranges::reverse(node.inputs);
        else
            node.inputs.resize(node.inputs.size() > 1 ? node.inputs.size() - 1 : 2);
    } else if (Attribute& attribute = anyOf(node.attributes); attribute.kind == Attribute::Kind::Ints) {
        attribute.value = Sizes(static_cast<size_t>(random.below(5)), anyOf(oddNumbers));
    } else if (attribute.kind == Attribute::Kind::Int) {
        attribute.value = anyOf(oddNumbers);
    } else if (attribute.kind == Attribute::Kind::String) {
        attribute.value = std::string("i...j,->k");
    }
    graph.nodes.back() = share(std::move(node));
    model.graph = share(std::move(graph));
    return model;
}

} // namespace

class GradientRulesTest : public QObject {
    Q_OBJECT

    static uint64_t firstSeed() { return uint64_t{1'000'000} * qEnvironmentVariableIntValue("GRAFT_SOAK"); }

    static void addOperatorRows() {
        QTest::addColumn<QString>("op");
        for (const auto& [opType, maker] : gradientCaseMakers())
            QTest::newRow(opType.c_str()) << toQString(opType);
    }

private slots:
    void everyRuleHasCases() {
        // These make sense only together with other nodes. The suites gradients and training_modes have them.
        GradientRules combined = controlFlowRules();
        combined.merge(sequenceRules());
        combined.merge(quantizationRules());
        for (const auto& [opType, rule] : gradientRules())
            QVERIFY2(gradientCaseMakers().contains(opType) || combined.contains(opType), opType.c_str());
    }

    void agreesWithDifferences_data() { addOperatorRows(); }
    void agreesWithDifferences() {
        QFETCH(const QString, op);
        constexpr std::array types{DataType::Float32, DataType::Float64, DataType::Float32, DataType::Float16};
        const int wanted = gradientCaseMakers().at(toStdString(op)).quickCases * (isSoakTest() ? 25 : 1);
        int checked = 0;
        QStringList faults;
        for (int draw = 0; checked < wanted && draw < 20 * wanted; ++draw) {
            const uint64_t seed = firstSeed() + draw;
            Random random(seed, toStdString(op) + " type");
            DifferenceCheck check(toStdString(op), seed,
                                  types.at(static_cast<size_t>(random.below(std::ssize(types)))));
            if (!check.runs())
                continue;
            ++checked;
            // Mostly without, since a conversion has to be right by itself.
            // With a bias of a generated length, the runtime's Conv reads past its end.
            const bool isVerified = random.uniform() < 0.1 && !op.startsWith("Conv");
            const Verification verification = isVerified ? Verification::On : Verification::Off;
            if (const QString fault = check.fault(verification); !fault.isEmpty())
                faults << formatMessage("Seed %1: %2", seed, fault);
        }
        VERIFY_NONE(faults.isEmpty() ? QString()
                                     : formatMessage("%1 faults\n%2", faults.size(), faults.mid(0, 4).join(u'\n')));
        QCOMPARE(checked, wanted);
    }

    /// Any exception but an Error ends the test.
    void aSpoiltNodeGetsAMessageOrGradients() {
        int refused = 0;
        for (const auto& [opType, maker] : gradientCaseMakers()) {
            for (int draw = 0; draw < maker.quickCases * (isSoakTest() ? 10 : 1) / 2; ++draw) {
                const GradientCase drawn = drawnGradientCase(opType, firstSeed() + draw, DataType::Float32);
                Random random(firstSeed() + draw, opType + " fault");
                const Model spoilt = withSpoiltNode(drawn.model(false), random);
                const Step step = gradientStepFor(drawn, "y0");
                const QString refusal = refusalOf([&] { applyStep(spoilt, step, Verification::Off, job()); });
                QVERIFY2(!refusal.contains("std::") && !refusal.contains("_M_"), qPrintable(refusal));
                refused += refusal.isEmpty() ? 0 : 1;
            }
        }
        QVERIFY(refused > 0);
    }
};

const bool gradientRulesSuite = registerSuite<GradientRulesTest>("gradient_rules");

} // namespace graft::test

#include "gradient_rules_test.moc"
