#include "model/runtime/engine/element_rules.h"

#include "model/runtime/engine/rule_names.h"
#include "model/runtime/engine/shape_rules.h"

#include <algorithm>
#include <numeric>

namespace graft::engine {
namespace {

/// Gives the elements of the output, whose sizes are the second argument.
using ElementRule = std::function<Expressions(const NodeFacts&, const Sizes&)>;

Sizes stridesOf(const Sizes& sizes) {
    Sizes strides(sizes.size(), 1);
    for (size_t axis = sizes.size(); axis-- > 1;)
        strides[axis - 1] = strides[axis] * sizes[axis];
    return strides;
}

/// Reads a tensor of `sizes` out of `source`, going `strides` along each axis.
Expressions stridedView(const Expressions& source, int64_t offset, const Sizes& sizes, const Sizes& strides) {
    Expressions elements(elementCount(sizes).value_or(0));
    for (size_t i = 0; i < elements.size(); ++i) {
        int64_t position = offset;
        auto rest = static_cast<int64_t>(i);
        for (size_t axis = sizes.size(); axis-- > 0; rest /= sizes[axis])
            position += rest % sizes[axis] * strides.at(axis);
        elements[i] = source.at(position);
    }
    return elements;
}

Expressions broadcastInput(const NodeFacts& facts, size_t input, const Sizes& target) {
    Sizes sizes = toNumbers(facts.shapeOf(input));
    if (sizes.size() > target.size())
        throw Undecidable();
    sizes.insert(sizes.begin(), target.size() - sizes.size(), 1);
    Sizes strides = stridesOf(sizes);
    for (size_t axis = 0; axis < sizes.size(); ++axis)
        strides[axis] *= sizes[axis] == 1 ? 0 : 1;
    return stridedView(facts.elementsOf(input), 0, target, strides);
}

DataType outputType(const NodeFacts& facts) {
    return static_cast<DataType>(facts.outputs[0].type.tensor_type().elem_type());
}

/// Expressions are exact, while a run wraps integers round and rounds floats. So a result counts only where its type
/// surely holds it; for an expression, with dimensions of up to a few million.
bool staysInRange(const NodeFacts& facts, const Expression& x) {
    const auto isWithin = [](int64_t number, int64_t limit) { return number >= -limit && number <= limit; };
    const DataType type = outputType(facts);
    const bool isWide = type == DataType::Int64;
    if (x.isNumber())
        return isWide || isWithin(x.number(), isFloat(type) ? maxExactInFloat : INT32_MAX);
    if (facts.symbols.isStrict() && (type == DataType::Float32 || facts.symbols.involvesUnknown(x)))
        return false;
    const size_t maxFactors = isWide || !facts.symbols.isStrict() ? 4 : 1;
    const int64_t maxCoefficient = isWide || !facts.symbols.isStrict() ? int64_t{1} << 24 : 256;
    return isWithin(x.constant(), isWide ? INT64_MAX / 2 : maxExactInFloat) &&
           std::ranges::all_of(x.terms(), [&](const Expression::Term& term) {
               return term.factors.size() <= maxFactors && isWithin(term.coefficient, maxCoefficient);
           });
}

Expression unknownElement(const NodeFacts& facts) {
    // An unknown float need not be a whole number, nor equal to itself.
    if (isFloat(outputType(facts)))
        throw Undecidable();
    return facts.symbols.unknownNumber();
}

Expression asComputed(const NodeFacts& facts, const Expression& exact) {
    return staysInRange(facts, exact) ? exact : unknownElement(facts);
}

/// Folds the operator over its broadcast inputs.
ElementRule elementwise(Expression (*combine)(const NodeFacts&, const Expression&, const Expression&)) {
    return [combine](const NodeFacts& facts, const Sizes& sizes) {
        if (facts.getAttribute("axis")) // broadcasting as it was before opset 7
            throw Undecidable();
        Expressions result = broadcastInput(facts, 0, sizes);
        for (size_t input = 1; input < facts.inputs.size(); ++input) {
            const Expressions operand = broadcastInput(facts, input, sizes);
            for (size_t i = 0; i < result.size(); ++i)
                result[i] = asComputed(facts, combine(facts, result[i], operand[i]));
        }
        return result;
    };
}

ElementRule unary(Expression (*apply)(const NodeFacts&, const Expression&)) {
    return [apply](const NodeFacts& facts, const Sizes& /*sizes*/) {
        Expressions result = facts.elementsOf(0);
        for (Expression& element : result)
            element = asComputed(facts, apply(facts, element));
        return result;
    };
}

/// Rounded toward zero, as integer Div and C's fmod have it.
Expression truncatedQuotient(Symbols& symbols, const Expression& a, const Expression& b) {
    if (const std::optional<Expression> exact = a.dividedExactly(b))
        return *exact;
    const auto signOf = [&](const Expression& x) -> int64_t {
        if (symbols.isAtLeast(x, 0))
            return 1;
        if (symbols.isAtLeast(x * -1, 0))
            return -1;
        throw Undecidable();
    };
    return symbols.floorDivide(a * signOf(a), b * signOf(b)) * (signOf(a) * signOf(b));
}

/// A float divided by 0 is no number, while integers end the run.
void requireDefinedDivision(const NodeFacts& facts, const Expression& divisor) {
    if (isFloat(outputType(facts)) && !facts.symbols.isAtLeast(divisor, 1) && !facts.symbols.isAtLeast(divisor * -1, 1))
        throw Undecidable();
}

Expression quotient(const NodeFacts& facts, const Expression& a, const Expression& b) {
    requireDefinedDivision(facts, b);
    if (isFloat(outputType(facts)) && !a.dividedExactly(b))
        throw Undecidable();
    return truncatedQuotient(facts.symbols, a, b);
}

Expression remainder(const NodeFacts& facts, const Expression& a, const Expression& b) {
    requireDefinedDivision(facts, b);
    const bool hasSignOfDividend = facts.integerAttribute("fmod", 0) != 0;
    return a - b * (hasSignOfDividend ? truncatedQuotient(facts.symbols, a, b) : facts.symbols.floorDivide(a, b));
}

Expression isLess(const NodeFacts& facts, const Expression& a, const Expression& b) {
    if (facts.symbols.isAtLeast(b - a, 1))
        return 1;
    return facts.symbols.isAtLeast(a - b, 0) ? Expression(0) : facts.symbols.unknownNumber();
}

Expression isEqual(const NodeFacts& facts, const Expression& a, const Expression& b) {
    if (a == b)
        return 1;
    const bool differs = facts.symbols.isAtLeast(a - b, 1) || facts.symbols.isAtLeast(b - a, 1);
    return differs ? Expression(0) : facts.symbols.unknownNumber();
}

Expression cast(const NodeFacts& facts, const Expression& x) {
    return outputType(facts) == DataType::Bool ? Expression(1) - isEqual(facts, x, 0) : x;
}

Expressions unchanged(const NodeFacts& facts, const Sizes& /*sizes*/) {
    return facts.elementsOf(0);
}

Expressions shapeElements(const NodeFacts& facts, const Sizes& sizes) {
    const Expressions shape = facts.shapeOf(0);
    const int64_t start = facts.integerAttribute("start", 0);
    return stridedView(shape, start < 0 ? std::max<int64_t>(start + std::ssize(shape), 0) : start, sizes, {1});
}

Expressions gathered(const NodeFacts& facts, const Sizes& /*sizes*/) {
    const Expressions& source = facts.elementsOf(0);
    const Sizes from = toNumbers(facts.shapeOf(0));
    const size_t axis = axisIndex(facts.integerAttribute("axis", 0), from.size());
    const int64_t run = stridesOf(from)[axis];
    Expressions result;
    for (int64_t outer = 0; outer < std::ssize(source); outer += run * from[axis]) {
        for (const int64_t index : facts.numbersOf(1)) {
            const auto first = source.begin() + outer + static_cast<int64_t>(axisIndex(index, from[axis])) * run;
            result.insert(result.end(), first, first + run);
        }
    }
    return result;
}

Expressions concatenated(const NodeFacts& facts, const Sizes& sizes) {
    const auto axis = static_cast<ptrdiff_t>(axisIndex(facts.integerAttribute("axis", 1), sizes.size()));
    const int64_t rows = elementCount({sizes.begin(), sizes.begin() + axis}).value_or(0);
    Expressions result;
    for (int64_t row = 0; row < rows; ++row) {
        for (size_t input = 0; input < facts.inputs.size(); ++input) {
            // One unknown part must not hide the others: most of a Reshape's target is often known.
            const int64_t run = product(facts.shapeOf(input)).number() / rows;
            const std::optional<Expressions>& part = facts.inputs[input]->elements;
            for (int64_t i = 0; i < run; ++i)
                result.push_back(part ? part->at(row * run + i) : unknownElement(facts));
        }
    }
    return result;
}

Expressions sliced(const NodeFacts& facts, const Sizes& sizes) {
    const Expressions& source = facts.elementsOf(0);
    Sizes strides = stridesOf(toNumbers(facts.shapeOf(0)));
    const std::vector<SliceRange> ranges = sliceRanges(facts);
    int64_t offset = 0;
    for (size_t axis = 0; axis < ranges.size(); ++axis) {
        offset += ranges[axis].start.number() * strides[axis];
        strides[axis] *= std::clamp(ranges[axis].step, -maxTrackedElements, maxTrackedElements);
    }
    return stridedView(source, offset, sizes, strides);
}

Expressions transposed(const NodeFacts& facts, const Sizes& sizes) {
    const Expressions& source = facts.elementsOf(0);
    const Sizes from = stridesOf(toNumbers(facts.shapeOf(0)));
    const Sizes permutation = toNumbers(facts.listArgument("perm", noInput));
    Sizes strides(from.rbegin(), from.rend());
    for (size_t axis = 0; axis < permutation.size(); ++axis)
        strides.at(axis) = from.at(permutation[axis]);
    return stridedView(source, 0, sizes, strides);
}

Expressions selected(const NodeFacts& facts, const Sizes& sizes) {
    const Expressions condition = broadcastInput(facts, 0, sizes);
    const Expressions ifTrue = broadcastInput(facts, 1, sizes);
    Expressions result = broadcastInput(facts, 2, sizes);
    for (size_t i = 0; i < result.size(); ++i) {
        if (condition[i] != 0 && result[i] != ifTrue[i])
            result[i] = condition[i].isNumber() ? ifTrue[i] : unknownElement(facts);
    }
    return result;
}

Expressions filled(const NodeFacts& facts, const Sizes& sizes) {
    const onnx::AttributeProto* value = facts.getAttribute("value");
    const Expressions fill = value ? Fact::ofTensor(value->t()).elements.value_or(Expressions()) : Expressions{0};
    return stridedView(fill, 0, sizes, Sizes(sizes.size(), 0));
}

Expressions counted(const NodeFacts& facts, const Sizes& sizes) {
    Expressions result;
    for (int64_t i = 0; i < sizes.at(0); ++i)
        result.push_back(asComputed(facts, facts.elementsOf(0).at(0) + facts.elementsOf(2).at(0) * i));
    return result;
}

Expressions constantElements(const NodeFacts& facts, const Sizes& /*sizes*/) {
    if (const onnx::AttributeProto* single = facts.getAttribute("value_int"))
        return {single->i()};
    return facts.listArgument("value_ints", noInput);
}

const std::unordered_map<std::string_view, ElementRule>& elementRules() {
    using F = const NodeFacts&;
    using E = const Expression&;
    static const std::unordered_map<std::string_view, ElementRule> rules = {
        {"Constant", constantElements},
        {"Identity", unchanged},
        {"Reshape", unchanged},
        {"Flatten", unchanged},
        {"Squeeze", unchanged},
        {"Unsqueeze", unchanged},
        {"Floor", unchanged},
        {"Ceil", unchanged},
        {"Shape", shapeElements},
        {"Gather", gathered},
        {"Concat", concatenated},
        {"Slice", sliced},
        {"Transpose", transposed},
        {"Where", selected},
        {"ConstantOfShape", filled},
        {"Range", counted},
        {"Size", [](F facts, const Sizes&) { return Expressions{product(facts.shapeOf(0))}; }},
        {"ReduceProd",
         [](F facts, const Sizes&) { return Expressions{asComputed(facts, product(facts.elementsOf(0)))}; }},
        {"Expand", [](F facts, const Sizes& sizes) { return broadcastInput(facts, 0, sizes); }},
        {"Cast", unary(cast)},
        {"CastLike", unary(cast)},
        {"Neg", unary([](F, E x) { return x * -1; })},
        {"Not", unary([](F, E x) { return Expression(1) - x; })},
        {"Abs", unary([](F facts, E x) { return facts.symbols.max(x, x * -1); })},
        {"Add", elementwise([](F, E a, E b) { return a + b; })},
        {"Sub", elementwise([](F, E a, E b) { return a - b; })},
        {"Mul", elementwise([](F, E a, E b) { return a * b; })},
        {"And", elementwise([](F, E a, E b) { return a * b; })},
        {"Or", elementwise([](F, E a, E b) { return a + b - a * b; })},
        {"Min", elementwise([](F facts, E a, E b) { return facts.symbols.min(a, b); })},
        {"Max", elementwise([](F facts, E a, E b) { return facts.symbols.max(a, b); })},
        {"Greater", elementwise([](F facts, E a, E b) { return isLess(facts, b, a); })},
        {"Less", elementwise(isLess)},
        {"Equal", elementwise(isEqual)},
        {"Div", elementwise(quotient)},
        {"Mod", elementwise(remainder)},
    };
    return rules;
}

bool isTracked(DataType type) {
    return type == DataType::Int64 || type == DataType::Int32 || type == DataType::Bool || type == DataType::Float32 ||
           type == DataType::Float64;
}

} // namespace

std::set<std::string> operatorsWithElementRules() {
    std::set<std::string> names;
    for (const auto& [name, rule] : elementRules())
        names.emplace(name);
    return names;
}

void computeElements(NodeFacts& facts) {
    const auto rule = elementRules().find(facts.node.op_type());
    if (rule == elementRules().end() || facts.outputs.size() != 1 || !isTracked(outputType(facts)))
        return;
    Fact& output = facts.outputs[0];
    if (const onnx::AttributeProto* value = rule->first == "Constant" ? facts.getAttribute("value") : nullptr) {
        output = Fact::ofTensor(value->t());
        return;
    }
    // Most nodes compute on data. They leave here, since an exception for each would cost more than all the rest.
    const bool readsOnlyShapes = rule->first == "Shape" || rule->first == "Size" || facts.inputs.empty();
    const auto hasElements = [](const Fact* fact) { return fact && fact->elements; };
    const auto& dims = output.type.tensor_type().shape().dim();
    if ((!readsOnlyShapes && std::ranges::none_of(facts.inputs, hasElements)) ||
        !std::ranges::all_of(dims, [](const auto& dim) { return dim.has_dim_value(); }))
        return;
    const Sizes sizes = fixedSizesOf(output.type);
    const int64_t count = elementCount(sizes).value_or(INT64_MAX);
    if (count > maxTrackedElements)
        return;
    Expressions elements = rule->second(facts, sizes);
    if (std::ssize(elements) == count)
        output.elements = std::move(elements);
}

} // namespace graft::engine
