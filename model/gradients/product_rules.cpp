// MatMul, Gemm and Einsum.

#include "model/gradients/backward.h"
#include "model/ops/operators.h"
#include "model/runtime/training_kernels.h"

namespace graft {
namespace {

Backward::Value gemm(Backward& d, const Backward::Value& left, bool transLeft, const Backward::Value& right,
                     bool transRight) {
    return d.b.op("Gemm", {left, right},
                  {Attribute::of("alpha", d.node().attributeOr("alpha", 1.0F)),
                   Attribute::of("transA", int64_t{transLeft}), Attribute::of("transB", int64_t{transRight})});
}

/// For a large layer, x W or x Wᵀ with any bias, in the training's own kernels. Returns false for any other product.
bool passThroughLayerKernels(Backward& d) {
    constexpr int64_t leastSide = 64;
    constexpr int64_t leastElements = 1 << 16;
    const Node& node = d.node();
    const Shape& matrix = d.dimsOf(d.x(1));
    const bool isPlain = node.attributeOr<int64_t>("transA", 0) == 0 && node.attributeOr("alpha", 1.0F) == 1 &&
                         node.attributeOr("beta", 1.0F) == 1;
    if (!d.mayUseKernels() || !isPlain || matrix.size() != 2 ||
        std::min(matrix[0].number(), matrix[1].number()) < leastSide ||
        matrix[0].number() < leastElements / matrix[1].number())
        return false;
    const bool isTurned = node.attributeOr<int64_t>("transB", 0) != 0;
    if (d.x(2).empty() || (d.rankOf(d.x(2)) == 1 && d.dimsOf(d.x(2))[0].number() == matrix[isTurned ? 0 : 1].number()))
        d.computeForwardWith(isTurned ? training_kernels::timesTransposed : training_kernels::timesMatrix, {});
    d.give(0, [&] {
        return d.kernel(isTurned ? training_kernels::timesMatrix : training_kernels::timesTransposed, {d.g(), d.x(1)});
    });
    d.give(1, [&] {
        return d.kernel(training_kernels::transposedTimes, {isTurned ? d.g() : d.x(), isTurned ? d.x() : d.g()});
    });
    d.giveBroadcast(2, [&] { return d.g(); });
    return true;
}

void gemmRule(Backward& d) {
    if (passThroughLayerKernels(d))
        return;
    const bool transA = d.node().attributeOr<int64_t>("transA", 0) != 0;
    const bool transB = d.node().attributeOr<int64_t>("transB", 0) != 0;
    d.give(0, [&] { return transA ? gemm(d, d.x(1), transB, d.g(), true) : gemm(d, d.g(), false, d.x(1), !transB); });
    d.give(1, [&] { return transB ? gemm(d, d.g(), true, d.x(), transA) : gemm(d, d.x(), !transA, d.g(), false); });
    d.giveBroadcast(2, [&] { return d.b.scaled(d.g(), d.node().attributeOr("beta", 1.0F), d.type()); });
}

void matMulRule(Backward& d) {
    Builder& b = d.b;
    const std::array ranks{d.rankOf(d.x(0)), d.rankOf(d.x(1))};
    assumeValid(ranks[0] > 0 && ranks[1] > 0);
    if (ranks[0] == 2 && ranks[1] == 2) {
        gemmRule(d);
        return;
    }
    if (passThroughLayerKernels(d))
        return;
    // A vector counts as a matrix of one row on the left, and of one column on the right.
    const int64_t rank = std::max<int64_t>({ranks[0], ranks[1], 2});
    const Backward::Value left = ranks[0] == 1 ? b.unsqueeze(d.x(0), {0}) : d.x(0);
    const Backward::Value right = ranks[1] == 1 ? b.unsqueeze(d.x(1), {1}) : d.x(1);
    Sizes dropped;
    for (const int side : {0, 1}) {
        if (ranks[side] == 1)
            dropped.push_back(rank - 2 + side);
    }
    const Backward::Value g = b.unsqueeze(d.g(), dropped);
    // One of the factors is the node's own, on that side, and is transposed.
    const auto timesTurned = [&](Backward::Value first, Backward::Value second, int side) {
        if (d.mayUseKernels())
            return b.opIn(microsoftDomain, "FusedMatMul", {first, second},
                          {Attribute::of(side == 0 ? "transA" : "transB", int64_t{1})});
        const int64_t ownRank = std::max<int64_t>(ranks[side], 2);
        Backward::Value& own = side == 0 ? first : second;
        own = b.transpose(own, swappingWithLast(ownRank - 2, ownRank));
        return b.op("MatMul", {first, second});
    };
    const auto summed = [&](const Backward::Value& product, int side) {
        const Shape& own = d.dimsOf(d.x(side));
        Shape from = d.dimsOf(d.y());
        from.resize(rank - 2);
        from.insert(from.end(), own.end() - std::min<int64_t>(ranks[side], 2), own.end());
        return d.unbroadcast(ranks[side] == 1 ? b.squeeze(product, rank - 2 + side) : product, from, d.x(side));
    };
    d.give(0, [&] { return summed(timesTurned(g, right, 1), 0); });
    d.give(1, [&] {
        // One product over all rows, instead of one for each sample and a sum.
        if (ranks[1] == 2 && ranks[0] > 2)
            return gemm(d, b.flatten(left, rank - 1), true, b.flatten(g, rank - 1), false);
        return summed(timesTurned(left, g, 0), 1);
    });
}

QString lettersNotIn(const QString& used) {
    return QStringLiteral("ZYXWVUTSRQPONMLKJIHGFEDCBAzyxwvutsrqponmlkjihgfedcba").removeIf([&](QChar letter) {
        return used.contains(letter);
    });
}

/// The letters of each input and then of the output, with letters in the place of an ellipsis.
QStringList einsumTerms(Backward& d) {
    const QString ellipsis = "...";
    const QString equation = toQString(d.node().attributeOr<std::string>("equation", "")).remove(u' ');
    QStringList terms = equation.section("->", 0, 0).split(u',');
    assumeValid(terms.size() == std::ssize(d.node().inputs));
    QString output = equation.section("->", 1);
    if (!equation.contains(u"->")) {
        std::ranges::copy_if(equation, std::back_inserter(output),
                             [&](QChar letter) { return letter.isLetter() && equation.count(letter) == 1; });
        std::sort(output.begin(), output.end());
        output.prepend(equation.contains(ellipsis) ? ellipsis : QString());
    }
    terms << output;
    const QString spare = lettersNotIn(equation);
    for (qsizetype i = 0; i < terms.size(); ++i) {
        const int64_t rank = d.rankOf(i + 1 < terms.size() ? d.x(i) : d.y());
        const qsizetype namedAxes = terms[i].size() - ellipsis.size();
        terms[i].replace(ellipsis, spare.right(rank - namedAxes));
        assumeValid(terms[i].size() == rank);
    }
    return terms;
}

/// The shape that an operand is broadcast to. A size that another operand may stretch is unknown.
Shape broadcastShapeOfOperand(Backward& d, const QStringList& terms, qsizetype slot) {
    Shape shape = d.dimsOf(d.x(slot));
    for (qsizetype other = 0; other + 1 < terms.size(); ++other) {
        for (qsizetype axis = 0; axis < terms[slot].size(); ++axis) {
            const qsizetype match = terms[other].indexOf(terms[slot][axis]);
            if (match >= 0 && d.dimsOf(d.x(other)).at(match) != shape.at(axis))
                shape[axis] = Dim();
        }
    }
    return shape;
}

/// An Einsum of the output's gradient and the other operands.
Backward::Value einsumGradient(Backward& d, const QStringList& terms, qsizetype slot) {
    std::vector<Backward::Value> operands{d.g()};
    QStringList given{terms.last()};
    for (qsizetype other = 0; other + 1 < terms.size(); ++other) {
        if (other != slot) {
            operands.push_back(d.x(other));
            given << terms[other];
        }
    }
    // No output can repeat a letter, so an identity matrix puts the gradient on the diagonal.
    QString own = terms[slot];
    for (qsizetype axis = 0; axis < own.size(); ++axis) {
        if (own.indexOf(own[axis]) == axis)
            continue;
        const QString spare = lettersNotIn(terms.join(QString()) + own);
        assumeValid(!spare.isEmpty());
        operands.push_back(d.b.cast(d.identityMatrix(d.lengthOf(d.x(slot), axis)), DataType::Float32, d.type()));
        given << QString(own[axis]) + spare.back();
        own[axis] = spare.back();
    }
    // An axis that only this operand has was summed away, and gets its size back from ones.
    if (std::ranges::any_of(own, [&](QChar letter) { return !given.join(u',').contains(letter); })) {
        operands.push_back(d.b.filled(d.shapeOf(d.x(slot)), 1, d.type()));
        given << own;
    }
    return d.b.op("Einsum", operands, {Attribute::of("equation", (given.join(u',') + "->" + own).toStdString())});
}

void einsumRule(Backward& d) {
    const QStringList terms = einsumTerms(d);
    for (qsizetype slot = 0; slot + 1 < terms.size(); ++slot) {
        d.give(slot, [&] {
            // Broadcasting goes both ways: the other operands may be shorter on an axis, or longer.
            const Backward::Value whole = d.b.op("Expand", {einsumGradient(d, terms, slot), d.shapeOf(d.x(slot))});
            return d.unbroadcast(whole, broadcastShapeOfOperand(d, terms, slot), d.x(slot));
        });
    }
}

} // namespace

GradientRules productRules() {
    return {{"MatMul", matMulRule}, {"Gemm", gemmRule}, {"Einsum", einsumRule}};
}

} // namespace graft
