#include "model/losses/formula_builder.h"

#include "model/graph/traversal.h"
#include "model/losses/class_arithmetic.h"
#include "model/losses/loss_parts.h"

#include <cmath>

namespace graft {
namespace {

class FormulaBuilder {
    using Value = Builder::Value;
    using Operand = FormulaOperand;

public:
    FormulaBuilder(Builder& builder, const FormulaOperands& values, const FormulaOperands& ownWords, int64_t classAxis,
                   DataType real)
        : b_(builder), values_(values), ownWords_(ownWords), classAxis_(classAxis), real_(real) {}

    struct Function {
        size_t minOperands;
        size_t maxOperands;
        Operand (FormulaBuilder::*build)(const Formula&);
    };

    static const std::map<QString, Function>& functions() {
        static const std::map<QString, Function> table{{"abs", {1, 1, &FormulaBuilder::elementwise}},
                                                       {"exp", {1, 1, &FormulaBuilder::elementwise}},
                                                       {"log", {1, 1, &FormulaBuilder::elementwise}},
                                                       {"sqrt", {1, 1, &FormulaBuilder::elementwise}},
                                                       {"sigmoid", {1, 1, &FormulaBuilder::elementwise}},
                                                       {"tanh", {1, 1, &FormulaBuilder::elementwise}},
                                                       {"relu", {1, 1, &FormulaBuilder::elementwise}},
                                                       {"softplus", {1, 1, &FormulaBuilder::softplus}},
                                                       {"max", {1, SIZE_MAX, &FormulaBuilder::extremum}},
                                                       {"min", {1, SIZE_MAX, &FormulaBuilder::extremum}},
                                                       {"clip", {3, 3, &FormulaBuilder::clip}},
                                                       {"where", {3, 3, &FormulaBuilder::where}},
                                                       {"softmax", {1, 2, &FormulaBuilder::softmax}},
                                                       {"log_softmax", {1, 2, &FormulaBuilder::softmax}},
                                                       {"sum", {1, 2, &FormulaBuilder::reduction}},
                                                       {"mean", {1, 2, &FormulaBuilder::reduction}},
                                                       {"pick", {2, 2, &FormulaBuilder::pick}}};
        return table;
    }

    Operand build(const Formula& part) {
        if (part.kind == Formula::Kind::Number)
            return {number(part.number), Type::tensorOfSizes(real_, {})};
        if (part.kind == Formula::Kind::Operator)
            return applyOperator(part);
        if (part.kind == Formula::Kind::Function)
            return call(part);
        Operand operand = named(part);
        const auto [cast, isNew] = casts_.try_emplace(operand.value);
        if (isNew)
            cast->second = b_.cast(operand.value, operand.type.element, real_);
        operand.type.element = real_;
        return with(cast->second, operand);
    }

private:
    Value number(double value) { return b_.scalar(value, real_); }
    static int64_t rankOf(const Operand& operand) { return std::ssize(operand.type.dims()); }
    static Operand with(Value value, const Operand& like) { return {std::move(value), like.type, like.hasRows}; }

    const Operand& named(const Formula& part) const {
        const bool isOwn = part.kind == Formula::Kind::Name && ownWords_.contains(part.name);
        return (isOwn ? ownWords_ : values_).at(part.name);
    }

    Operand call(const Formula& part) {
        const auto found = functions().find(part.name);
        if (found == functions().end())
            throw FormulaError(part.span, formatMessage(Tr::tr("There is no function '%1'. %2"), part.name,
                                                        nameHint(part.name, formulaFunctions(),
                                                                 formatMessage(Tr::tr("There are: %1."),
                                                                               formulaFunctions().join(", ")))));
        const Function& function = found->second;
        if (part.operands.size() < function.minOperands)
            throw FormulaError(part.span, formatMessage(Tr::tr("'%1' takes %n argument(s).", nullptr,
                                                               static_cast<int>(function.minOperands)),
                                                        part.name));
        if (part.operands.size() > function.maxOperands)
            throw FormulaError(part.span, formatMessage(Tr::tr("'%1' takes at most %n argument(s).", nullptr,
                                                               static_cast<int>(function.maxOperands)),
                                                        part.name));
        return (this->*function.build)(part);
    }

    /// Values with rows line up at their first axis, so [N] never spreads against [N, 1]. Others line up at the last
    /// one. Returns the operands' values, and what their result is like.
    std::pair<std::vector<Value>, Operand> aligned(const Formula& part) {
        std::vector<Operand> operands;
        int64_t rank = 0;
        int64_t rankOfRows = 0;
        for (const Formula& operand : part.operands) {
            operands.push_back(build(operand));
            rankOfRows = std::max(rankOfRows, operands.back().hasRows ? rankOf(operands.back()) : 0);
        }
        for (const Operand& operand : operands) {
            const bool needsAxisForRows =
                rankOfRows > 0 && !operand.hasRows && rankOf(operand) > 0 && operand.type.dims().front().number() != 1;
            rank = std::max(rank, rankOf(operand) + (needsAxisForRows ? 1 : 0));
        }
        const auto misfit = [&] {
            QStringList shapes;
            for (const Operand& operand : operands)
                shapes << shapeText(operand.type.dims());
            return FormulaError(part.span, formatMessage(Tr::tr("The shapes %1 and %2 do not fit together."),
                                                         shapes.first(shapes.size() - 1).join(", "), shapes.last()));
        };
        if (rankOfRows > 1 && rank > rankOfRows)
            throw misfit();
        std::vector<Value> values;
        Shape shape(rank, Dim::of(1));
        for (const Operand& operand : operands) {
            values.push_back(operand.hasRows ? b_.unsqueeze(operand.value, axisRange(rankOf(operand), rank))
                                             : operand.value);
            auto wide = shape.begin() + (operand.hasRows ? 0 : rank - rankOf(operand));
            for (const Dim& dim : operand.type.dims()) {
                if (dim.number() != 1 && wide->number() != 1 && dim.isNumber() && wide->isNumber() &&
                    dim.number() != wide->number())
                    throw misfit();
                if (dim.number() != 1 && (wide->number() == 1 || dim.isNumber()))
                    *wide = dim;
                ++wide;
            }
        }
        return {values, {{}, Type::tensor(real_, shape), rankOfRows > 0}};
    }

    /// Only Less and Greater take floats at every opset.
    Value comparison(const QString& symbol, const Value& left, const Value& right) {
        if (symbol == u"<" || symbol == u">")
            return b_.op(symbol == u"<" ? "Less" : "Greater", {left, right});
        if (symbol == u"!=")
            return b_.op("Or", {comparison("<", left, right), comparison(">", left, right)});
        const QString opposite = symbol == u"==" ? "!=" : (symbol == u"<=" ? ">" : "<");
        return b_.op("Not", {comparison(opposite, left, right)});
    }

    Operand applyOperator(const Formula& part) {
        static const std::map<QString, std::string> arithmetic{
            {"+", "Add"}, {"-", "Sub"}, {"*", "Mul"}, {"/", "Div"}, {"^", "Pow"}};
        const Formula& last = part.operands.back();
        if (part.operands.size() == 1 && last.kind == Formula::Kind::Number)
            return build({.number = -last.number});
        if (part.operands.size() == 1 ||
            (part.name == u"^" && last.kind == Formula::Kind::Number && last.number == 2)) {
            const Operand x = build(part.operands.front());
            return with(part.operands.size() == 1 ? b_.op("Neg", {x.value}) : b_.mul(x.value, x.value), x);
        }
        const auto [values, like] = aligned(part);
        if (arithmetic.contains(part.name))
            return with(b_.op(arithmetic.at(part.name), values), like);
        return with(b_.cast(comparison(part.name, values[0], values[1]), DataType::Bool, real_), like);
    }

    Operand elementwise(const Formula& part) {
        const Operand x = build(part.operands.front());
        return with(b_.op(toStdString(part.name.first(1).toUpper() + part.name.sliced(1)), {x.value}), x);
    }

    Operand softplus(const Formula& part) {
        const Operand x = build(part.operands.front());
        return with(stableSoftplus(b_, x.value, real_), x);
    }

    Operand extremum(const Formula& part) {
        if (part.operands.size() == 1)
            return reduction(part);
        const auto [values, like] = aligned(part);
        Value result = values.front();
        for (size_t i = 1; i < values.size(); ++i)
            result = part.name == u"max" ? b_.max(result, values[i], real_) : b_.min(result, values[i], real_);
        return with(result, like);
    }

    Operand clip(const Formula& part) {
        const auto [values, like] = aligned(part);
        return with(b_.min(b_.max(values[0], values[1], real_), values[2], real_), like);
    }

    Operand where(const Formula& part) {
        constexpr int64_t whereSince = 9;
        const auto [values, like] = aligned(part);
        const Value holds = b_.cast(values[0], real_, DataType::Bool);
        if (b_.opset() >= whereSince)
            return with(b_.op("Where", {holds, values[1], values[2]}), like);
        const Value mask = b_.cast(holds, DataType::Bool, real_);
        const Value chosen = b_.mul(mask, values[1]);
        return with(b_.add(chosen, b_.mul(b_.sub(number(1), mask), values[2])), like);
    }

    int64_t checkedAxis(int64_t axis, const Operand& x, TextSpan span) const {
        if (axis < -rankOf(x) || axis >= rankOf(x))
            throw FormulaError(span,
                               formatMessage(Tr::tr("The shape %1 has no axis %2."), shapeText(x.type.dims()), axis));
        axis = axis < 0 ? axis + rankOf(x) : axis;
        if (axis == 0 && x.hasRows)
            throw FormulaError(span,
                               Tr::tr("This would mix the samples, and a formula gives one number for each sample."));
        return axis;
    }

    int64_t givenAxis(const Formula& part, const Operand& x) const {
        constexpr double maxAxis = 64;
        const Formula& given = part.operands.back();
        const bool isNegated = given.kind == Formula::Kind::Operator && given.operands.size() == 1;
        const Formula& literal = isNegated ? given.operands.front() : given;
        if (literal.kind != Formula::Kind::Number || literal.number != std::floor(literal.number) ||
            literal.number > maxAxis)
            throw FormulaError(given.span, Tr::tr("An axis must be a whole number."));
        return checkedAxis(std::llround(isNegated ? -literal.number : literal.number), x, given.span);
    }

    int64_t classAxisOf(const Operand& x, TextSpan span) const {
        const auto y = ownWords_.find("y");
        return checkedAxis(y != ownWords_.end() && rankOf(y->second) == rankOf(x) && x.hasRows ? classAxis_ : -1, x,
                           span);
    }

    Operand softmax(const Formula& part) {
        const Operand x = build(part.operands.front());
        const Value logarithm =
            logSoftmax(b_, x.value, part.operands.size() > 1 ? givenAxis(part, x) : classAxisOf(x, part.span), real_);
        return with(part.name == u"softmax" ? b_.op("Exp", {logarithm}) : logarithm, x);
    }

    /// Along one axis, which stays with the size 1, or else over all but the samples.
    Operand reduction(const Formula& part) {
        const std::string opType = "Reduce" + toStdString(part.name.first(1).toUpper() + part.name.sliced(1));
        Operand x = build(part.operands.front());
        Shape shape = x.type.dims();
        const bool hasAxis = part.operands.size() > 1;
        const Sizes axes = hasAxis ? Sizes{givenAxis(part, x)} : axisRange(x.hasRows ? 1 : 0, rankOf(x));
        if (axes.empty())
            return x;
        if (hasAxis)
            shape[axes.front()] = Dim::of(1);
        else
            shape.resize(x.hasRows ? 1 : 0);
        return {b_.reduce(opType, x.value, axes, hasAxis), Type::tensor(real_, shape), x.hasRows};
    }

    /// The entry of each sample's class.
    Operand pick(const Formula& part) {
        const Operand x = build(part.operands.front());
        const Formula& second = part.operands.back();
        const bool isName = second.kind == Formula::Kind::Name || second.kind == Formula::Kind::QuotedName;
        if (!isName || !isInteger(named(second).type.element))
            throw FormulaError(second.span,
                               Tr::tr("The class must be label, or a value of the model that holds integers."));
        const Operand& classes = named(second);
        const int64_t axis = classAxisOf(x, part.span);
        Shape shape = x.type.dims();
        Shape wanted = shape;
        wanted.erase(wanted.begin() + axis);
        if (!shapesAgree(wanted, classes.type.dims()))
            throw FormulaError(part.span, formatMessage(Tr::tr("The shapes %1 and %2 do not fit together."),
                                                        shapeText(shape), shapeText(classes.type.dims())));
        const Value indices = b_.unsqueeze(b_.cast(classes.value, classes.type.element, DataType::Int64), {axis});
        const Value picked = pickClass(b_, x.value, shape, axis, indices, real_);
        shape[axis] = Dim::of(1);
        return {picked, Type::tensor(real_, shape), x.hasRows};
    }

    Builder& b_;
    const FormulaOperands& values_;
    const FormulaOperands& ownWords_;
    int64_t classAxis_;
    DataType real_;
    std::map<Value, Value> casts_;
};

FormulaOperand operandNamed(const Formula& part, const QStringList& ownWords, const Model& model,
                            const TypeTable& types) {
    const Graph& graph = *model.graph;
    const std::string name = toStdString(part.name);
    const auto index = sharedIndex(model.graph);
    if (const GraphIndex::Value* value = index->find(name); !value || !value->isDefined()) {
        QStringList known = ownWords;
        forEachDefinition(graph, [&](std::string_view other) { known << toQString(other); });
        throw FormulaError(part.span, formatMessage(Tr::tr("The model has no value named '%1'. %2"), toSingleLine(name),
                                                    nameHint(part.name, known)));
    }
    const TensorPtr stored = graph.findInitializer(name);
    const Type type = stored ? stored->valueType() : types.typeOf(graph.id, name);
    if (type.kind == Type::Kind::Unknown || (type.isTensor() && !type.hasRank()))
        throw FormulaError(part.span, formatMessage(Tr::tr("The shape of '%1' is not known."), toSingleLine(name)));
    if (!type.isTensor() || !(isFloat(type.element) || isInteger(type.element) || type.element == DataType::Bool))
        throw FormulaError(part.span, formatMessage(Tr::tr("'%1' is of type %2, and a formula needs numbers."),
                                                    toSingleLine(name), typeNameText(type)));
    return {name, type,
            !stored && !type.dims().empty() && hasSampleRows(graph, types, name) && startsWithBatch(type, graph)};
}

} // namespace

BoundFormula bindFormula(const QString& text, const QStringList& ownWords, const Model& model, const TypeTable& types) {
    BoundFormula bound{parseFormula(text), {}};
    bound.tree.contains([&](const Formula& part) {
        const bool isValue = part.kind == Formula::Kind::QuotedName ||
                             (part.kind == Formula::Kind::Name && !ownWords.contains(part.name));
        if (isValue && !bound.values.contains(part.name))
            bound.values[part.name] = operandNamed(part, ownWords, model, types);
        return false;
    });
    return bound;
}

FormulaOperand buildFormula(Builder& builder, const BoundFormula& formula, const FormulaOperands& ownWords,
                            int64_t classAxis, DataType real) {
    return FormulaBuilder(builder, formula.values, ownWords, classAxis, real).build(formula.tree);
}

QStringList formulaFunctions() {
    QStringList names;
    for (const auto& [name, function] : FormulaBuilder::functions())
        names << name;
    return names;
}

} // namespace graft
