#include "model/origin/arithmetic.h"

#include "model/base/text.h"
#include "model/ops/operators.h"
#include "model/origin/region.h"

#include <cmath>
#include <numeric>

namespace graft {
namespace {

using Operand = Arithmetic::Operand;
using Term = Arithmetic::Term;

/// Up to so many terms are written out.
constexpr size_t maxSpelledTerms = 4;

/// For the right of an operator.
QString factorText(double number) {
    return number < 0 ? u'(' + shortNumberText(number) + u')' : shortNumberText(number);
}

double numberOf(const ComputedElement& element, const Operand& operand) {
    return element.inputs[operand.slot]->numberAt(operand.position);
}

Operand operandAt(const ComputedElement& element, size_t slot, const Sizes& index) {
    return {slot, positionOf(index, element.inputs[slot]->dims)};
}

Operand broadcastOperand(const ComputedElement& element, size_t slot) {
    return operandAt(element, slot, Region::at(element.index).broadcastFrom(element.inputs[slot]->dims).first);
}

double sumOf(const std::vector<Term>& terms) {
    return std::transform_reduce(terms.begin(), terms.end(), 0.0, std::plus(), std::mem_fn(&Term::amount));
}

QString equation(const QString& left, double result) {
    return left + " = " + shortNumberText(result);
}

/// factor × Σ products + biasFactor × bias.
Arithmetic sumOfProducts(const ComputedElement& element, std::vector<Term> terms, std::optional<Operand> bias) {
    const double factor = element.node.attributeOr("alpha", 1.0F);
    const double biasFactor = element.node.attributeOr("beta", 1.0F);
    QStringList products;
    for (Term& term : terms) {
        const double left = numberOf(element, term.operands[0]);
        const double right = numberOf(element, term.operands[1]);
        term.amount = left * right;
        if (terms.size() <= maxSpelledTerms)
            products << factorText(left) + " × " + factorText(right);
    }
    const double sum = sumOf(terms);
    Arithmetic arithmetic{{products.isEmpty()
                               ? formatMessage(Tr::tr("%1 products add up to %2."), terms.size(), shortNumberText(sum))
                               : equation(products.join(" + "), sum)},
                          std::move(terms),
                          Tr::tr("Product"),
                          {},
                          factor * sum};
    if (factor != 1)
        arithmetic.sentences << equation(shortNumberText(factor) + " × " + factorText(sum), factor * sum);
    if (bias) {
        const double added = biasFactor * numberOf(element, *bias);
        arithmetic.others = {*bias};
        arithmetic.result = factor * sum + added;
        arithmetic.sentences << formatMessage(
            Tr::tr("With the bias: %1"),
            equation(shortNumberText(factor * sum) + " + " + factorText(added), factor * sum + added));
    }
    return arithmetic;
}

Arithmetic ofMatrixProduct(const ComputedElement& element) {
    const auto regions =
        factorRegionsOf(element.node, Region::at(element.index), element.inputs[0]->dims, element.inputs[1]->dims);
    std::vector<Term> terms;
    regions[0].forEach([&](const Sizes& index) { terms.push_back({{operandAt(element, 0, index)}}); });
    size_t next = 0;
    regions[1].forEach([&](const Sizes& index) { terms.at(next++).operands.push_back(operandAt(element, 1, index)); });
    return sumOfProducts(element, std::move(terms),
                         element.input(2) ? std::optional(broadcastOperand(element, 2)) : std::nullopt);
}

/// Visits each cell of the kernel that meets the input, with the input's index. That has the output's channel.
void forEachCell(const ComputedElement& element, const Sizes& kernel,
                 const std::function<void(Sizes index, const Sizes& cell)>& visit) {
    const Sizes& dims = element.inputs[0]->dims;
    const bool isTransposed = element.node.is("ConvTranspose");
    const KernelWindow window(element.node, kernel, isTransposed ? element.output.dims : dims,
                              isTransposed ? dims : element.output.dims);
    Region::whole(kernel).forEach([&](const Sizes& cell) {
        Sizes index = element.index;
        for (size_t axis = 0; axis < kernel.size(); ++axis) {
            const int64_t here = element.index[axis + 2];
            const int64_t strided = here - window.placeOf(axis, 0, cell[axis]);
            index[axis + 2] = isTransposed ? strided / window.strides[axis] : window.placeOf(axis, here, cell[axis]);
            if ((isTransposed && strided % window.strides[axis] != 0) || index[axis + 2] < 0 ||
                index[axis + 2] >= dims[axis + 2])
                return;
        }
        visit(std::move(index), cell);
    });
}

Arithmetic ofConvolution(const ComputedElement& element) {
    const Sizes& weight = element.inputs[1]->dims;
    const auto groups = element.node.attributeOr<int64_t>("group", 1);
    const int64_t inputsPerGroup = element.inputs[0]->dims[1] / groups;
    const int64_t outputsPerGroup = element.output.dims[1] / groups;
    const int64_t channel = element.index[1];
    std::vector<Term> terms;
    for (int64_t inGroup = 0; inGroup < inputsPerGroup; ++inGroup) {
        forEachCell(element, {weight.begin() + 2, weight.end()}, [&](Sizes index, const Sizes& cell) {
            index[1] = channel / outputsPerGroup * inputsPerGroup + inGroup;
            Sizes inWeight =
                element.node.is("Conv") ? Sizes{channel, inGroup} : Sizes{index[1], channel % outputsPerGroup};
            inWeight.insert(inWeight.end(), cell.begin(), cell.end());
            terms.push_back({{operandAt(element, 0, index), operandAt(element, 1, inWeight)}});
        });
    }
    return sumOfProducts(element, std::move(terms),
                         element.input(2) ? std::optional(Operand{2, channel}) : std::nullopt);
}

Term termAt(const ComputedElement& element, const Sizes& index) {
    const Operand operand = operandAt(element, 0, index);
    return {{operand}, numberOf(element, operand)};
}

/// `divisor` is that of a mean.
Arithmetic ofCombination(const ComputedElement& element, std::vector<Term> terms, double divisor) {
    const std::string& op = element.node.opType;
    QStringList spelled;
    for (const Term& term : std::span(terms).first(terms.size() <= maxSpelledTerms ? terms.size() : 0))
        spelled << factorText(term.amount);
    const double sum = sumOf(terms);
    const QString count = toQString(terms.size());
    const QString number = shortNumberText(element.number());
    Arithmetic arithmetic{{}, std::move(terms)};
    if (op == "ReduceSum" || op == "ReduceMean" || op.ends_with("AveragePool")) {
        arithmetic.result = op == "ReduceSum" ? sum : sum / divisor;
        arithmetic.sentences << (spelled.isEmpty()
                                     ? formatMessage(Tr::tr("%1 elements add up to %2."), count, shortNumberText(sum))
                                     : equation(spelled.join(" + "), sum));
        if (op != "ReduceSum")
            arithmetic.sentences << equation(shortNumberText(sum) + " / " + shortNumberText(divisor), sum / divisor);
    } else if ((op == "ReduceMax" || op.ends_with("MaxPool")) && !arithmetic.terms.empty()) {
        arithmetic.result = std::ranges::max(arithmetic.terms, {}, &Term::amount).amount;
        arithmetic.sentences << formatMessage(Tr::tr("The largest of %1 elements is %2."), count, number);
    } else {
        arithmetic.sentences << formatMessage(Tr::tr("%1 of %2 elements is %3."), op, count, number);
    }
    return arithmetic;
}

Arithmetic ofPooling(const ComputedElement& element) {
    const Sizes kernel = element.node.attributeOr("kernel_shape", Sizes());
    std::vector<Term> terms;
    forEachCell(element, kernel, [&](const Sizes& index, const Sizes&) { terms.push_back(termAt(element, index)); });
    const bool countsPadding = element.node.attributeOr<int64_t>("count_include_pad", 0) != 0;
    const int64_t divisor = countsPadding ? elementCount(kernel).value_or(1) : std::ssize(terms);
    return ofCombination(element, std::move(terms), static_cast<double>(divisor));
}

Arithmetic ofSoftmax(const ComputedElement& element, std::vector<Term> terms) {
    // Subtracting the largest changes nothing, and is done only where the powers would be unreadable.
    constexpr double largestPlain = 10;
    const double largest = std::ranges::max(terms, {}, &Term::amount).amount;
    const double shift = std::abs(largest) > largestPlain ? largest : 0;
    for (Term& term : terms)
        term.amount = std::exp(term.amount - shift);
    const double own = element.inputs[0]->numberAt(element.position());
    const double power = std::exp(own - shift);
    const double sum = sumOf(terms);
    const QString shifted = shift == 0 ? QString() : " − " + factorText(shift);
    const QString share = shortNumberText(power) + " / " + shortNumberText(sum);
    const double result = element.node.is("Softmax") ? power / sum : own - shift - std::log(sum);
    return {{equation("exp(" + shortNumberText(own) + shifted + ")", power),
             formatMessage(Tr::tr("All %1 terms add up to %2."), terms.size(), shortNumberText(sum)),
             equation(element.node.is("Softmax") ? share : "log(" + share + ")", result)},
            std::move(terms),
            "exp(x" + shifted + ")",
            {{0, element.position()}},
            result};
}

/// (x − mean) / √(variance + ε) × scale + bias. `parameters` are the scale and the bias, as far as there are any.
Arithmetic normalized(const ComputedElement& element, double mean, double variance, std::vector<Operand> parameters) {
    const double own = element.inputs[0]->numberAt(element.position());
    const double deviation = std::sqrt(variance + element.node.attributeOr("epsilon", 1e-5F));
    QString text = formatMessage("(%1 − %2) / %3", shortNumberText(own), factorText(mean), shortNumberText(deviation));
    double result = (own - mean) / deviation;
    for (const Operand& parameter : parameters) {
        const double number = numberOf(element, parameter);
        text += (parameter.slot == 1 ? " × " : " + ") + factorText(number);
        result = parameter.slot == 1 ? result * number : result + number;
    }
    parameters.insert(parameters.begin(), {0, element.position()});
    return {{formatMessage(Tr::tr("The mean is %1, and the standard deviation %2."), shortNumberText(mean),
                           shortNumberText(deviation)),
             equation(text, result)},
            {},
            {},
            std::move(parameters),
            result};
}

Arithmetic ofNormalization(const ComputedElement& element, std::vector<Term> terms) {
    const auto count = static_cast<double>(terms.size());
    const bool isCentered = element.node.is("LayerNormalization") || element.node.is("InstanceNormalization");
    const double mean = isCentered ? sumOf(terms) / count : 0;
    double variance = 0;
    for (const Term& term : terms)
        variance += (term.amount - mean) * (term.amount - mean) / count;
    std::vector<Operand> parameters;
    for (size_t slot = 1; element.input(slot); ++slot)
        parameters.push_back(element.node.is("InstanceNormalization") ? Operand{slot, element.index[1]}
                                                                      : broadcastOperand(element, slot));
    Arithmetic arithmetic = normalized(element, mean, variance, std::move(parameters));
    if (!isCentered)
        arithmetic.sentences.first() =
            formatMessage(Tr::tr("The root of the mean square is %1."), shortNumberText(std::sqrt(variance)));
    arithmetic.terms = std::move(terms);
    return arithmetic;
}

Arithmetic ofBatchNormalization(const ComputedElement& element) {
    const int64_t channel = element.index.size() > 1 ? element.index[1] : 0;
    Arithmetic arithmetic = normalized(element, numberOf(element, {3, channel}), numberOf(element, {4, channel}),
                                       {{1, channel}, {2, channel}});
    arithmetic.others.insert(arithmetic.others.end(), {{3, channel}, {4, channel}});
    return arithmetic;
}

Arithmetic ofQuantization(const ComputedElement& element) {
    const Sizes& scales = element.inputs[1]->dims;
    const auto given = element.node.attributeOr<int64_t>("axis", 1);
    const int64_t axis = given < 0 ? given + std::ssize(element.index) : given;
    int64_t group = 0;
    if (const auto block = element.node.attributeOr<int64_t>("block_size", 0); block > 0) {
        Sizes index = element.index;
        index.at(axis) /= block;
        group = positionOf(index, scales);
    } else if (element.inputs[1]->size() > 1) {
        group = element.index.at(axis);
    }
    Arithmetic arithmetic{.others = {{0, element.position()}, {1, group}}};
    if (element.input(2))
        arithmetic.others.push_back({2, group});
    const double own = numberOf(element, arithmetic.others[0]);
    const double scale = numberOf(element, arithmetic.others[1]);
    const double zero = element.input(2) ? numberOf(element, arithmetic.others[2]) : 0;
    const bool quantizes = element.node.opType == "QuantizeLinear";
    const double exact = quantizes ? own / scale + zero : (own - zero) * scale;
    arithmetic.sentences << equation(
        quantizes ? formatMessage("%1 / %2 + %3", shortNumberText(own), factorText(scale), factorText(zero))
                  : formatMessage("(%1 − %2) × %3", shortNumberText(own), factorText(zero), factorText(scale)),
        exact);
    if (quantizes)
        arithmetic.sentences << formatMessage(Tr::tr("The nearest %1 is %2."), typeName(element.output.type),
                                              shortNumberText(element.number()));
    return arithmetic;
}

Arithmetic ofElementwise(const ComputedElement& element) {
    static const std::map<std::string, QString> signs{{"Add", "+"},  {"Sum", "+"},     {"Sub", "−"},
                                                      {"Mul", "×"},  {"Div", "/"},     {"Pow", "^"},
                                                      {"Less", "<"}, {"Greater", ">"}, {"Equal", "=="}};
    const auto sign = signs.find(element.node.opType);
    Arithmetic arithmetic;
    QStringList texts;
    for (size_t slot = 0; slot < element.inputs.size(); ++slot) {
        if (!element.input(slot))
            continue;
        const double number = numberOf(element, arithmetic.others.emplace_back(broadcastOperand(element, slot)));
        texts << (sign == signs.end() ? shortNumberText(number) : factorText(number));
    }
    arithmetic.sentences << equation(sign == signs.end()
                                         ? formatMessage("%1(%2)", toSingleLine(element.node.opType), texts.join(", "))
                                         : texts.join(u' ' + sign->second + u' '),
                                     element.number());
    return arithmetic;
}

std::optional<Arithmetic> byFormula(const ComputedElement& element) {
    const Node& node = element.node;
    if (node.is("Conv") || node.is("ConvTranspose"))
        return ofConvolution(element);
    if (node.is("MatMul") || node.is("Gemm"))
        return ofMatrixProduct(element);
    if (node.is("MaxPool") || node.is("AveragePool") || node.is("LpPool"))
        return ofPooling(element);
    if (node.is("BatchNormalization"))
        return ofBatchNormalization(element);
    if (node.opType == "QuantizeLinear" || node.opType == "DequantizeLinear")
        return ofQuantization(element);
    if (operatorOf(node).has(OperatorFlag::Elementwise))
        return ofElementwise(element);
    const Sizes& dims = element.inputs[0]->dims;
    const std::optional<Sizes> axes = combinedAxesOf(node, element.opset, std::ssize(dims), element.input(1));
    if (!axes || node.opType.starts_with("Skip"))
        return std::nullopt;
    std::vector<Term> terms;
    regionCombinedInto(Region::at(element.index), *axes, dims).forEach([&](const Sizes& index) {
        terms.push_back(termAt(element, index));
    });
    if (node.opType.ends_with("Softmax"))
        return ofSoftmax(element, std::move(terms));
    if (node.opType.ends_with("Normalization"))
        return ofNormalization(element, std::move(terms));
    const auto count = static_cast<double>(terms.size());
    return ofCombination(element, std::move(terms), count);
}

} // namespace

std::optional<Arithmetic> arithmeticOf(const ComputedElement& element) {
    if (element.outputSlot > 0 || !element.input(0) || element.inputs[0]->type == DataType::String)
        return std::nullopt;
    std::optional<Arithmetic> arithmetic = byFormula(element);
    if (!arithmetic || !arithmetic->result || !std::isfinite(element.number()))
        return arithmetic;
    // Rounding errors grow with the terms, however small their sum is.
    double magnitude = std::abs(element.number()) + 1e-3;
    for (const Term& term : arithmetic->terms)
        magnitude += std::abs(term.amount);
    const double allowed = (bitWidth(element.output.type) < 32 ? 2e-2 : 1e-4) * magnitude;
    return std::abs(*arithmetic->result - element.number()) <= allowed ? arithmetic : std::nullopt;
}

} // namespace graft
