#include "model/gradients/backward.h"
#include "model/ops/cost_rules.h"
#include "model/ops/operators.h"
#include "model/runtime/engine/rule_names.h"
#include "model/runtime/schema.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

#include <algorithm>
#include <bit>

namespace graft::test {
namespace {

/// Beyond every real version, so that each operator comes in its newest form.
constexpr int64_t versionBeyondAll = 1000;

Opsets onnxOpsetsAt(int64_t version) {
    return {{"", version},
            {std::string(mlDomain), version},
            {"ai.onnx.preview", version},
            {"ai.onnx.preview.training", version}};
}

QString qualifiedNameOf(std::string_view domain, std::string_view opType) {
    return domain.empty() ? toQString(opType) : toQString(domain) + u'.' + toQString(opType);
}

/// What is wrong with a record in itself.
QStringList contradictionsIn(const OperatorInfo& info) {
    using enum OperatorFlag;
    QStringList faults;
    const OperatorFlags movement =
        info.flags & (Reshapes | Permutes | Slices | Repeats | Picks | Joins | Adjusts | Container);
    if (std::popcount(static_cast<uint32_t>(movement.toInt())) > 1)
        faults << "it moves data in two ways";
    if (info.has(NoWeights) && info.hasTrainableInputs())
        faults << "it has NoWeights and a trainable input";
    if (info.family == Family::Custom)
        faults << "it has no family";
    const size_t count = info.inputs.size();
    for (size_t slot = 0; slot < count; ++slot) {
        const OperatorInput& input = info.inputs[slot];
        if (input.isVariadic && slot + 1 < count)
            faults << "an input before the last is variadic";
        if (input.indexedAxis && (input.indexedAxis->slot >= count || input.role != SlotRole::Index))
            faults << "into() needs indices() and the slot of another input";
        if (!input.quantization)
            continue;
        if (!input.channelAxis)
            faults << "a quantized input has no channels()";
        for (const std::optional<size_t>& other :
             {input.quantization->scale, input.quantization->zeroPoint, input.quantization->secondScale}) {
            if (other && info.input(*other).role != SlotRole::Setting)
                faults << "a scale or a zero point is not a setting()";
        }
    }
    return faults;
}

} // namespace

class OperatorsTest : public QObject {
    Q_OBJECT

private slots:
    void everyOnnxOperatorHasARecord() {
        QStringList missing;
        // The old versions have the operators that were dropped later.
        for (const int64_t version : {int64_t{1}, int64_t{9}, versionBeyondAll}) {
            const Opsets opsets = onnxOpsetsAt(version);
            const SchemaTable table(opsets, job());
            const std::vector<const OperatorSchema*> schemas = table.all(opsets);
            QVERIFY(schemas.size() > 50);
            for (const OperatorSchema* schema : schemas) {
                if (!findOperator(schema->domain, schema->name))
                    missing << qualifiedNameOf(schema->domain, schema->name);
            }
        }
        missing.removeDuplicates();
        QVERIFY2(missing.isEmpty(), qPrintable("These need an entry in model/ops: " + missing.join(", ")));
    }

    void recordsListTheInputsOfTheSchemas() {
        const Opsets opsets = onnxOpsetsAt(versionBeyondAll);
        const SchemaTable schemas(opsets, job());
        QStringList different;
        for (const NamedOperator& named : allOperators()) {
            const OperatorSchema* schema = schemas.find(opsets, named.domain, named.opType);
            const auto agree = [](const OperatorInput& input, const OperatorSchema::Port& port) {
                return input.isVariadic == (port.arity == OperatorSchema::Port::Arity::Variadic);
            };
            if (schema && !std::ranges::equal(named.info->inputs, schema->inputs, agree))
                different << qualifiedNameOf(named.domain, named.opType);
        }
        QVERIFY2(different.isEmpty(), qPrintable("The inputs differ from ONNX's in: " + different.join(", ")));
    }

    void recordsAreCompleteAndConsistent() {
        QStringList faults;
        for (const NamedOperator& named : allOperators()) {
            QStringList own = contradictionsIn(*named.info);
            if (findOperator(named.domain, named.opType) != named.info)
                own << "it is listed twice";
            if (named.domain.empty() && named.info->has(OperatorFlag::Product) && !named.info->cost)
                own << "it is a product without a cost";
            if (!own.isEmpty())
                faults << qualifiedNameOf(named.domain, named.opType) + ": " + own.join(", ");
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    /// Also prints what each operator could have and has not.
    void everyRuleBelongsToARecord() {
        for (const auto& [opType, rule] : gradientRules())
            QVERIFY2(findOperator({}, opType), opType.c_str());
        for (const std::string& opType : engine::operatorsWithShapeRules())
            QVERIFY2(findOperator({}, opType), opType.c_str());

        const Opsets opsets = onnxOpsetsAt(versionBeyondAll);
        const SchemaTable schemas(opsets, job());
        for (const NamedOperator& named : allOperators()) {
            QStringList lacks;
            if (!schemas.find(opsets, named.domain, named.opType))
                lacks << "a current schema";
            if (named.info->family == Family::Layer && !named.info->cost)
                lacks << "a cost";
            if (!gradientRuleFor({.opType = named.opType, .domain = std::string(named.domain)}))
                lacks << "a gradient rule";
            if (!lacks.isEmpty())
                qInfo().noquote() << qualifiedNameOf(named.domain, named.opType) << "lacks" << lacks.join(", ");
        }
    }

    void theDomainIsPartOfTheName() {
        QCOMPARE(findOperator("ai.onnx", "Conv"), findOperator("", "Conv"));
        QVERIFY(!findOperator("org.example", "Conv"));
        QVERIFY(!findOperator("", "ZipMap"));
        QVERIFY(!operatorOf({.opType = "Attention"}).hasTrainableInputs());
        QVERIFY(operatorOf({.opType = "Attention", .domain = "com.microsoft"}).hasTrainableInputs());

        const Node foreign{.opType = "Reshape", .domain = "org.example"};
        QVERIFY(!operatorOf(foreign).onlyMovesData());
        QVERIFY(familyOf(foreign) == Family::Custom);
        QVERIFY(familyOf({.opType = "Reshape"}) == Family::Shape);
    }

    void aVariadicInputStandsForTheRest() {
        QVERIFY(operatorOf({.opType = "Einsum"}).input(5).isTrainable());
        QVERIFY(!operatorOf({.opType = "Conv"}).input(5).isTrainable());
    }

    void dropoutIsRandomOnlyIfItCanTrain() {
        QVERIFY(!isRandom({.opType = "Dropout", .inputs = {"x", "ratio"}}));
        QVERIFY(isRandom({.opType = "Dropout", .inputs = {"x", "ratio", "training"}}));
        QVERIFY(isRandom({.opType = "Bernoulli"}));
    }

    void aQuantizedConvolutionCostsAsMuchAsAPlainOne() {
        std::map<std::string, Type> types{{"w", Type::tensorOfSizes(DataType::Int8, {4, 3, 2, 2})},
                                          {"y", Type::tensorOfSizes(DataType::Int8, {1, 4, 5, 5})}};
        const auto typeOf = [&](const std::string& value) -> const Type& { return types[value]; };
        const Node plain{.opType = "Conv", .inputs = {"x", "w"}, .outputs = {"y"}};
        const Node quantized{.opType = "QLinearConv", .inputs = {"x", "scale", "zero", "w"}, .outputs = {"y"}};
        QCOMPARE(operatorOf(plain).cost({plain, typeOf, {}}), Estimate{100 * 12});
        QCOMPARE(operatorOf(quantized).cost({quantized, typeOf, {}}), Estimate{100 * 12});
    }
};

const bool operatorsSuite = registerSuite<OperatorsTest>("operators");

} // namespace graft::test

#include "operators_test.moc"
