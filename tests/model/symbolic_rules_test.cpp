#include "model/base/random.h"
#include "model/graph/array_edit.h"
#include "model/ops/operators.h"
#include "model/runtime/engine/rule_names.h"
#include "tests/support/fixtures.h"
#include "tests/support/size_formula.h"
#include "tests/support/suite.h"

#include <QTest>

namespace graft::test {
namespace {

/// Writes a random graph on a[A], b[B], m[A, B] and p[1, 2, A, B]. Its methods return the names of values.
class SymbolicCase {
public:
    SymbolicCase(uint64_t seed, const QString& opType) : opType(opType), random_(seed, opType.toStdString()) {}

    const QString opType;
    int opset = 19;

    int64_t between(int64_t low, int64_t high) { return low + static_cast<int64_t>(random_.below(high - low + 1)); }
    bool coin() { return between(0, 1) == 1; }
    template <class T>
    T oneOf(const std::vector<T>& choices) {
        return choices[between(0, std::ssize(choices) - 1)];
    }

    QString op(const QString& type, const QStringList& inputs, const QStringList& attributes = {}, int outputs = 1) {
        QStringList names;
        for (int i = 0; i < outputs; ++i)
            names << toQString(values_.emplace_back('v' + std::to_string(values_.size())));
        const QString listed = attributes.isEmpty() ? QString() : '<' + attributes.join(", ") + '>';
        text_ += formatMessage("%1 = %2 %3 (%4)\n", names.join(", "), type, listed, inputs.join(", "));
        return names.front();
    }
    /// The node that the case is about.
    QString tested(const QStringList& inputs, const QStringList& attributes = {}, int outputs = 1) {
        return tested_ = op(opType, inputs, attributes, outputs);
    }

    static QString list(const char* name, const Sizes& numbers) {
        return formatMessage("%1 = %2", name, bracketedShape(numbers));
    }
    static QString number(const char* name, int64_t value) { return formatMessage("%1 = %2", name, value); }
    QString ints(const Sizes& numbers) { return op("Constant", {}, {list("value_ints", numbers)}); }
    QString joined(const QStringList& parts) { return op("Concat", parts, {"axis = 0"}); }
    QString scalar(const QString& value) { return op("Squeeze", {value}); }
    QString as(DataType type, const QString& value) {
        return op("Cast", {value}, {number("to", static_cast<int>(type))});
    }

    QString dimension() { return op("Shape", {coin() ? "a" : "b"}); }
    /// Never negative.
    QString size() {
        return coin() ? dimension()
                      : (coin() ? ints({between(1, 3)}) : op("Add", {dimension(), ints({between(1, 2)})}));
    }
    /// Of either sign.
    QString integer() {
        switch (between(0, 4)) {
        case 0:
            return dimension();
        case 1:
            return op("Add", {dimension(), ints({between(-5, 5)})});
        case 2:
            return op("Sub", {ints({between(-3, 3)}), dimension()});
        default:
            return ints({between(-7, 7)});
        }
    }
    QString divisor() {
        const QString magnitude = coin() ? ints({between(1, 4)}) : op("Add", {dimension(), ints({1})});
        return between(0, 2) == 0 ? op("Neg", {magnitude}) : magnitude;
    }
    /// Also too large for int32 or float32 once it is multiplied.
    QString operand() {
        return between(0, 3) == 0 ? ints({oneOf<int64_t>({1'103'515'245, 16'777'215, -50'001})}) : integer();
    }
    QString vector() { return joined({integer(), integer(), integer(), integer()}); }
    QString matrix() { return op("Reshape", {vector(), ints({2, 2})}); }
    QString truth() { return op("Less", {integer(), integer()}); }
    DataType numberType() {
        return oneOf<DataType>(
            {DataType::Int64, DataType::Int64, DataType::Int32, DataType::Float32, DataType::Float64});
    }
    QString data() { return oneOf<QString>({"a", "b", "m"}); }
    QString ones(const Sizes& shape) { return op("ConstantOfShape", {ints(shape)}); }

    Model model() const {
        return modelOf("g (float[A] a, float[B] b, float[A,B] m, float[1,2,A,B] p) => (" + tested_ + ") {\n" + text_ +
                           '}',
                       opset, 9);
    }
    const QString& text() const { return text_; }
    const std::vector<std::string>& values() const { return values_; }
    std::string testedValue() const { return tested_.toStdString(); }

private:
    Random random_;
    QString text_;
    QString tested_;
    std::vector<std::string> values_;
};

using SymbolicCases = std::map<std::string, std::function<void(SymbolicCase&)>>;

void writeBroadcast(SymbolicCase& c) {
    static const QStringList logical{"And", "Or", "Xor"};
    const bool takesIntegers = c.opType.startsWith("Bit");
    const DataType type =
        logical.contains(c.opType) ? DataType::Bool : (takesIntegers ? DataType::UInt8 : DataType::Float32);
    const auto operand = [&] {
        const QString cut =
            c.op("Slice", {c.data(), c.ints({c.between(0, 1)}), c.ints({c.oneOf<int64_t>({1, 3, INT64_MAX})})});
        return c.as(type, c.coin() ? c.data() : cut);
    };
    QStringList inputs{operand(), operand()};
    if (c.opType == "Where")
        inputs.prepend(c.as(DataType::Bool, c.data()));
    const std::map<QString, QStringList> attributes{{"BitShift", {"direction = \"LEFT\""}}, {"Mod", {"fmod = 1"}}};
    c.tested(inputs, attributes.contains(c.opType) ? attributes.at(c.opType) : QStringList());
}

void writeWindow(SymbolicCase& c) {
    const bool isPool = c.opType.endsWith("Pool");
    const Sizes kernel{c.between(1, 3), c.between(1, 3)};
    QStringList attributes{c.list("kernel_shape", kernel), c.list("strides", {c.between(1, 3), c.between(1, 3)})};
    if (c.between(0, 3) == 0) {
        attributes << formatMessage("auto_pad = \"%1\"", c.oneOf<QString>({"SAME_UPPER", "SAME_LOWER", "VALID"}));
    } else {
        const auto pad = [&](size_t axis) { return c.between(0, kernel[axis] - 1); };
        attributes << c.list("pads", {pad(0), pad(1), pad(0), pad(1)}) << c.list("dilations", {c.between(1, 2), 1});
    }
    if (isPool) {
        c.tested({"p"}, attributes << c.number("ceil_mode", c.between(0, 1)));
        return;
    }
    const bool isTransposed = c.opType == "ConvTranspose";
    // A weight whose number of kernels is not a number.
    const QString count =
        c.coin() ? c.ints({3}) : c.op("Min", {c.op("Add", {c.dimension(), c.ints({1})}), c.ints({4})});
    const QString shape =
        c.joined({isTransposed ? c.ints({2}) : count, isTransposed ? count : c.ints({2}), c.ints(kernel)});
    const DataType type = c.opType == "ConvInteger" ? DataType::UInt8 : DataType::Float32;
    c.tested({c.as(type, "p"), c.as(type, c.op("ConstantOfShape", {shape}))}, attributes);
}

void writeMatMul(SymbolicCase& c) {
    const DataType type = c.opType == "MatMul" ? DataType::Float32 : DataType::UInt8;
    const auto stack = [&] { return c.as(type, c.op("ConstantOfShape", {c.joined({c.size(), c.ints({2, 2})})})); };
    c.tested({stack(), stack()});
}

void writeQuantizedProduct(SymbolicCase& c) {
    const QString scale = c.op("Constant", {}, {"value_float = 1.0"});
    const QString zero = c.as(DataType::UInt8, scale);
    const bool isConv = c.opType == "QLinearConv";
    const QString weights =
        isConv ? c.ones({3, 2, c.between(1, 3), 2}) : c.op("ConstantOfShape", {c.joined({c.size(), c.ints({2, 2})})});
    const QString input = c.as(DataType::UInt8, isConv ? "p" : weights);
    c.tested({input, scale, zero, c.as(DataType::UInt8, weights), scale, zero, scale, zero},
             isConv ? QStringList{c.list("strides", {c.between(1, 3), 1})} : QStringList());
}

void writeShortTimeTransform(SymbolicCase& c) {
    const QString length = c.op("Add", {c.dimension(), c.ints({8})});
    const QString signal = c.op("ConstantOfShape", {c.joined({c.ints({1}), length, c.ints({1})})});
    const int64_t frame = c.between(2, 8);
    c.tested({signal, c.scalar(c.ints({c.between(1, 3)})), c.ones({frame}), c.scalar(c.ints({frame}))},
             {c.number("onesided", c.between(0, 1))});
}

void writeAttention(SymbolicCase& c) {
    c.opset = 23;
    const auto heads = [&](const char* input) {
        const QString length = c.op("Add", {c.op("Shape", {input}), c.ints({1})});
        return c.op("ConstantOfShape", {c.joined({c.ints({1, 2}), length, c.ints({4})})});
    };
    c.tested({heads("a"), heads("a"), heads("a"), "\"\"", heads("b"), heads("b")}, {}, 3);
}

void writeSlice(SymbolicCase& c, const QString& data) {
    const auto bound = [&] {
        return c.between(0, 3) == 0 ? c.ints({c.oneOf<int64_t>({0, INT64_MAX, -INT64_MAX})}) : c.integer();
    };
    c.tested({data, bound(), bound(), c.ints({c.between(-1, 0)}), c.ints({c.oneOf<int64_t>({1, 1, 1, 2, 3, -1, -2})})});
}

void writeReshape(SymbolicCase& c) {
    const auto entry = [&] {
        return c.oneOf<QString>({c.dimension(), c.dimension(), c.ints({0}), c.ints({2}), c.ints({1})});
    };
    QStringList target{entry(), entry(), c.between(0, 3) == 0 ? c.ints({2}) : c.ints({-1})};
    target.swapItemsAt(2, c.between(0, 2));
    c.tested({c.coin() ? "m" : "p", c.joined(target)}, {c.number("allowzero", c.between(0, 3) / 3)});
}

void writeResize(SymbolicCase& c) {
    const QString scales =
        c.op("Constant", {}, {formatMessage("value = float[4] {1, 1, %1, %2}", c.between(1, 3), c.between(1, 2))});
    c.opset = c.opType == "Upsample" ? 9 : c.opset;
    if (c.opType == "Upsample")
        c.tested({"p", scales});
    else if (c.coin())
        c.tested({"p", "\"\"", scales});
    else
        c.tested({"p", "\"\"", "\"\"", c.joined({c.ints({1, 2}), c.size(), c.ints({3})})});
}

SymbolicCases shapeRuleCases() {
    SymbolicCases cases{
        {"MatMul", writeMatMul},
        {"MatMulInteger", writeMatMul},
        {"QLinearMatMul", writeQuantizedProduct},
        {"QLinearConv", writeQuantizedProduct},
        {"STFT", writeShortTimeTransform},
        {"Attention", writeAttention},
        {"Reshape", writeReshape},
        {"Resize", writeResize},
        {"Upsample", writeResize},
        {"Slice", [](SymbolicCase& c) { writeSlice(c, c.data()); }},
        {"Flatten", [](SymbolicCase& c) { c.tested({"p"}, {c.number("axis", c.between(-4, 4))}); }},
        {"Concat",
         [](SymbolicCase& c) { c.tested({"m", c.op("Neg", {"m"}), "m"}, {c.number("axis", c.between(-2, 1))}); }},
        {"Expand", [](SymbolicCase& c) { c.tested({c.data(), c.joined({c.ints({c.between(1, 2)}), c.size()})}); }},
        {"ConstantOfShape", [](SymbolicCase& c) { c.tested({c.joined({c.ints({2}), c.integer()})}); }},
        {"Tile", [](SymbolicCase& c) { c.tested({"m", c.joined({c.ints({c.between(0, 3)}), c.op("Shape", {"b"})})}); }},
        {"Range",
         [](SymbolicCase& c) {
             c.tested({c.scalar(c.integer()), c.scalar(c.integer()),
                       c.scalar(c.ints({c.oneOf<int64_t>({1, 1, 2, 3, -1, -2})}))});
         }},
        {"Pad",
         [](SymbolicCase& c) {
             c.tested({"m", c.joined({c.size(), c.ints({c.between(-1, 2)})}), "\"\"", c.ints({c.between(-2, 0)})});
         }},
        {"TopK", [](SymbolicCase& c) { c.tested({"m", c.size()}, {c.number("axis", c.between(-2, 1))}, 2); }},
        {"OneHot",
         [](SymbolicCase& c) {
             c.tested({c.as(DataType::Int64, "b"), c.size(), c.ones({2})}, {c.number("axis", c.between(-2, 1))});
         }},
        {"Split",
         [](SymbolicCase& c) {
             const int parts = static_cast<int>(c.between(2, 3));
             if (c.coin())
                 c.tested({"m"}, {c.number("axis", c.between(-2, 1)), c.number("num_outputs", parts)}, parts);
             else
                 c.tested({"a", c.joined({c.op("Sub", {c.op("Shape", {"a"}), c.ints({parts})}), c.ints({parts})})}, {},
                          2);
         }},
    };
    for (const char* name : {"Conv", "ConvInteger", "ConvTranspose", "MaxPool", "AveragePool", "LpPool"})
        cases[name] = writeWindow;
    for (const char* name : standardOperatorsWith(OperatorFlag::Broadcasts))
        cases[name] = writeBroadcast;
    return cases;
}

void writeArithmetic(SymbolicCase& c) {
    const DataType type = c.numberType();
    const bool divides = c.opType == "Div" || c.opType == "Mod";
    const QStringList fmod{c.number("fmod", isFloat(type) ? 1 : c.between(0, 1))};
    c.tested({c.as(type, c.operand()), c.as(type, divides ? c.divisor() : c.operand())},
             c.opType == "Mod" ? fmod : QStringList());
}

SymbolicCases elementRuleCases() {
    SymbolicCases cases{
        {"Constant",
         [](SymbolicCase& c) {
             c.tested({}, {c.coin() ? c.number("value_int", c.between(-9, 9))
                                    : c.list("value_ints", {c.between(-9, 9), 2})});
         }},
        {"Identity", [](SymbolicCase& c) { c.tested({c.vector()}); }},
        {"Reshape", [](SymbolicCase& c) { c.tested({c.vector(), c.ints({-1, c.between(1, 2)})}); }},
        {"Flatten", [](SymbolicCase& c) { c.tested({c.matrix()}, {c.number("axis", c.between(-2, 2))}); }},
        {"Squeeze", [](SymbolicCase& c) { c.tested({c.integer()}); }},
        {"Unsqueeze", [](SymbolicCase& c) { c.tested({c.vector(), c.ints({c.between(-2, 1)})}); }},
        {"Shape",
         [](SymbolicCase& c) {
             c.tested({"p"}, {c.number("start", c.between(-5, 3)), c.number("end", c.between(-2, 5))});
         }},
        {"Size", [](SymbolicCase& c) { c.tested({c.coin() ? "p" : c.data()}); }},
        {"Gather",
         [](SymbolicCase& c) {
             c.tested({c.matrix(), c.ints({c.between(-2, 1), c.between(-2, 1), 0})},
                      {c.number("axis", c.between(-2, 1))});
         }},
        {"Concat", [](SymbolicCase& c) { c.tested({c.matrix(), c.matrix()}, {c.number("axis", c.between(-2, 1))}); }},
        {"Slice", [](SymbolicCase& c) { writeSlice(c, c.coin() ? c.vector() : c.matrix()); }},
        {"Transpose",
         [](SymbolicCase& c) {
             c.tested({c.matrix()},
                      c.coin() ? QStringList() : QStringList{c.list("perm", c.coin() ? Sizes{0, 1} : Sizes{1, 0})});
         }},
        {"Where", [](SymbolicCase& c) { c.tested({c.truth(), c.vector(), c.integer()}); }},
        {"ConstantOfShape",
         [](SymbolicCase& c) {
             c.tested({c.ints({2, c.between(0, 2)})}, {formatMessage("value = int64[1] {%1}", c.between(-3, 3))});
         }},
        {"Range",
         [](SymbolicCase& c) {
             const QString start = c.integer();
             c.tested({c.scalar(start), c.scalar(c.op("Add", {start, c.ints({c.between(-5, 5)})})),
                       c.scalar(c.ints({c.oneOf<int64_t>({1, 2, -1, -2})}))});
         }},
        {"ReduceProd",
         [](SymbolicCase& c) {
             c.tested({c.as(c.numberType(), c.joined({c.operand(), c.integer()}))},
                      {c.number("keepdims", c.between(0, 1))});
         }},
        {"Expand",
         [](SymbolicCase& c) { c.tested({c.coin() ? c.integer() : c.matrix(), c.ints({2, 1, c.between(1, 2)})}); }},
        {"Cast",
         [](SymbolicCase& c) {
             c.tested({c.op("Mul", {c.operand(), c.integer()})},
                      {c.number("to", static_cast<int>(c.coin() ? c.numberType() : DataType::Bool))});
         }},
        {"CastLike",
         [](SymbolicCase& c) { c.tested({c.op("Mul", {c.operand(), c.integer()}), c.as(c.numberType(), "b")}); }},
        {"Not", [](SymbolicCase& c) { c.tested({c.truth()}); }},
    };
    for (const char* name : {"Floor", "Ceil"})
        cases[name] = [](SymbolicCase& c) {
            c.tested({c.op("Div", {c.as(DataType::Float32, c.integer()), c.as(DataType::Float32, c.divisor())})});
        };
    for (const char* name : {"Neg", "Abs"})
        cases[name] = [](SymbolicCase& c) { c.tested({c.as(c.numberType(), c.operand())}); };
    for (const char* name : {"And", "Or"})
        cases[name] = [](SymbolicCase& c) { c.tested({c.truth(), c.truth()}); };
    for (const char* name : {"Add", "Sub", "Mul", "Div", "Mod", "Min", "Max", "Greater", "Less", "Equal"})
        cases[name] = writeArithmetic;
    return cases;
}

} // namespace

/// Each rule of the symbolic layer against real runs, on random nodes.
class SymbolicRulesTest : public QObject {
    Q_OBJECT

    enum class Aspect { Shape, Elements };
    using Names = std::map<std::string, int64_t>;

    /// Empty if all that is claimed holds.
    static QString faultOf(const Shape& claimed, const Sizes& real, const Names& names) {
        const auto agrees = [&](const Dim& dim, int64_t number) {
            return dim.size ? dim.number() == number
                            : dim.name.empty() || valueOfSizeFormula(dim.name, names) == number;
        };
        if (std::ranges::equal(claimed, real, agrees))
            return {};
        QStringList texts;
        for (const Dim& dim : claimed)
            texts << (dim.size ? toQString(dim.number()) : toQString(dim.name));
        return formatMessage("[%1] instead of %2", texts.join(", "), bracketedShape(real));
    }

    static QString faultOf(const TypeTable& types, GraphId graph, const NamedValues& results, const Names& names) {
        for (const auto& [name, value] : results) {
            const Type& type = types.typeOf(graph, name);
            QString fault = type.hasRank() ? faultOf(type.dims(), value.array.dims, names) : QString();
            if (const Shape* elements = types.elementsOf(graph, name); elements && fault.isEmpty()) {
                const std::vector<double> numbers = value.array.numbers();
                const bool isReal = isFloat(type.element);
                const bool areWhole = std::ranges::all_of(numbers, [](double x) { return x == std::floor(x); });
                fault = areWhole
                            ? faultOf(*elements,
                                      isReal ? Sizes(numbers.begin(), numbers.end()) : value.array.integers(), names)
                            : "no whole numbers";
            }
            if (!fault.isEmpty())
                return formatMessage("At A = %1 and B = %2, %3 is %4", names.at("A"), names.at("B"), name, fault);
        }
        return {};
    }

    static bool claimsAll(const TypeTable& facts, GraphId graph, const std::string& value, Aspect aspect) {
        const Type& type = facts.typeOf(graph, value);
        const Shape* claimed =
            aspect == Aspect::Elements ? facts.elementsOf(graph, value) : (type.shape ? &*type.shape : nullptr);
        return claimed && std::ranges::none_of(*claimed, [](const Dim& dim) { return !dim.size && dim.name.empty(); });
    }

    static NamedValues inputsOfSizes(int64_t a, int64_t b) {
        const auto zeroed = [](const char* name, Sizes dims) {
            return NamedValue{name, {.array = zeros(DataType::Float32, std::move(dims))}};
        };
        return {zeroed("a", {a}), zeroed("b", {b}), zeroed("m", {a, b}), zeroed("p", {1, 2, a, b})};
    }

    /// Adds the runs in which all of the tested value was claimed, and so compared, to `compared`.
    static QString faultOf(const SymbolicCase& written, Aspect aspect, int& compared) {
        const Model model = written.model();
        const TypeTable facts = inferFacts(model, {}, job());
        const TypeTable labels = inferTypes(model, job());
        Session session(model, written.values(), {.purpose = RuntimeOptions::Purpose::Repeat, .threads = 1});
        const bool slidesWindow = written.opType.contains("Conv") || written.opType.endsWith("Pool");
        const int64_t large = aspect == Aspect::Elements ? 70'001 : 257;
        for (const auto& [a, b] : std::vector<std::pair<int64_t, int64_t>>{
                 {0, 1}, {1, 0}, {0, 2}, {3, 0}, {1, 1}, {1, 4}, {2, 2}, {5, 5}, {6, 7}, {12, 9}, {large, 1}}) {
            // ONNX does not say what a window gives that is larger than its input.
            const int64_t offset = slidesWindow ? 5 : 0;
            const Names names{{"A", a + offset}, {"B", b + offset}};
            const RunResult result = session.run(inputsOfSizes(a + offset, b + offset), job());
            if (result.failure)
                continue;
            QString fault = faultOf(facts, model.graph->id, result.values, names);
            // The labels that users see take a named dimension to be at least 1.
            if (fault.isEmpty() && a > 0 && b > 0)
                fault = faultOf(labels, model.graph->id, result.values, names);
            if (!fault.isEmpty())
                return fault + " in\n" + written.text();
            compared += claimsAll(facts, model.graph->id, written.testedValue(), aspect) ? 1 : 0;
        }
        return {};
    }

    static void addRows(const std::set<std::string>& operators) {
        QTest::addColumn<QString>("opType");
        for (const std::string& name : operators)
            QTest::newRow(name.c_str()) << toQString(name);
    }

    static void tryCases(const SymbolicCases& cases, Aspect aspect) {
        QFETCH(const QString, opType);
        const auto write = cases.find(opType.toStdString());
        QVERIFY2(write != cases.end(), "The rule has no case.");
        const bool isIntricate = QStringList{"Slice", "Reshape", "Range", "Mod", "Div"}.contains(opType);
        const int rounds = std::max(qEnvironmentVariableIntValue("GRAFT_TEST_ROUNDS"), 1);
        int compared = 0;
        for (int seed = 0; seed < (isIntricate ? 30 : 8) * rounds; ++seed) {
            SymbolicCase written(seed, opType);
            write->second(written);
            VERIFY_NONE(faultOf(written, aspect, compared));
        }
        QVERIFY2(compared > 0, "No case both ran and was worked out.");
    }

private slots:
    void shapes_data() { addRows(engine::operatorsWithShapeRules()); }
    void shapes() { tryCases(shapeRuleCases(), Aspect::Shape); }
    void elements_data() { addRows(engine::operatorsWithElementRules()); }
    void elements() { tryCases(elementRuleCases(), Aspect::Elements); }
};

const bool symbolicRulesSuite = registerSuite<SymbolicRulesTest>("symbolic_rules");

} // namespace graft::test

#include "symbolic_rules_test.moc"
