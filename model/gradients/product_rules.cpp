// MatMul, Gemm and Einsum. Einsum has no rule for a diagonal.

#include "model/gradients/backward.h"

namespace graft {
namespace {

Backward::Value gemm(Backward& d, const Backward::Value& left, bool turnsLeft, const Backward::Value& right,
                     bool turnsRight) {
    return d.b.op("Gemm", {left, right},
                  {Attribute::of("alpha", d.node().attributeOr("alpha", 1.0F)),
                   Attribute::of("transA", int64_t{turnsLeft}), Attribute::of("transB", int64_t{turnsRight})});
}

void gemmRule(Backward& d) {
    const bool turnsA = d.node().attributeOr<int64_t>("transA", 0) != 0;
    const bool turnsB = d.node().attributeOr<int64_t>("transB", 0) != 0;
    d.give(0, [&] { return turnsA ? gemm(d, d.x(1), turnsB, d.g(), true) : gemm(d, d.g(), false, d.x(1), !turnsB); });
    d.give(1, [&] { return turnsB ? gemm(d, d.g(), true, d.x(), turnsA) : gemm(d, d.x(), !turnsA, d.g(), false); });
    d.giveBroadcast(2, [&] { return d.b.scaled(d.g(), d.node().attributeOr("beta", 1.0F), d.type()); });
}

void matMulRule(Backward& d) {
    Builder& b = d.b;
    const std::array ranks{d.rankOf(d.x(0)), d.rankOf(d.x(1))};
    if (ranks[0] == 2 && ranks[1] == 2) {
        gemmRule(d);
        return;
    }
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
    const auto turned = [&](const Backward::Value& matrix, int side) {
        return b.transpose(matrix,
                           swappingWithLast(std::max<int64_t>(ranks[side], 2) - 2, std::max<int64_t>(ranks[side], 2)));
    };
    const auto summed = [&](const Backward::Value& product, int side) {
        const Shape& own = d.dimsOf(d.x(side));
        Shape from(d.dimsOf(d.y()).begin(), d.dimsOf(d.y()).begin() + (rank - 2));
        from.insert(from.end(), own.end() - std::min<int64_t>(ranks[side], 2), own.end());
        return d.unbroadcast(ranks[side] == 1 ? b.squeeze(product, rank - 2 + side) : product, from, d.x(side));
    };
    d.give(0, [&] { return summed(b.op("MatMul", {g, turned(right, 1)}), 0); });
    d.give(1, [&] {
        // One product over all rows, instead of one for each sample and a sum.
        if (ranks[1] == 2 && ranks[0] > 2)
            return gemm(d, b.flatten(left, rank - 1), true, b.flatten(g, rank - 1), false);
        return summed(b.op("MatMul", {turned(left, 0), g}), 1);
    });
}

/// The letters of each input and then of the output, with letters in the place of an ellipsis.
QStringList einsumTerms(Backward& d) {
    const QString equation = toText(d.node().attributeOr<std::string>("equation", "")).remove(u' ');
    QStringList terms = equation.section("->", 0, 0).split(u',');
    QString spare = QStringLiteral("ZYXWVUTSRQPONMLKJIHGFEDCBAzyxwvutsrqponm").removeIf([&](QChar letter) {
        return equation.contains(letter);
    });
    QString output = equation.section("->", 1);
    if (!equation.contains(u"->")) {
        std::ranges::copy_if(equation, std::back_inserter(output),
                             [&](QChar letter) { return letter.isLetter() && equation.count(letter) == 1; });
        std::sort(output.begin(), output.end());
        output.prepend(equation.contains(u"...") ? "..." : "");
    }
    terms << output;
    for (qsizetype i = 0; i < terms.size(); ++i)
        terms[i].replace("...", spare.right(d.rankOf(i + 1 < terms.size() ? d.x(i) : d.y()) - terms[i].size() + 3));
    return terms;
}

void einsumRule(Backward& d) {
    const QStringList terms = einsumTerms(d);
    for (qsizetype slot = 0; slot + 1 < terms.size(); ++slot) {
        d.give(slot, [&] {
            const QString& own = terms[slot];
            std::vector<Backward::Value> operands{d.g()};
            QStringList given{terms.last()};
            for (qsizetype other = 0; other + 1 < terms.size(); ++other) {
                if (other != slot) {
                    operands.push_back(d.x(other));
                    given << terms[other];
                }
            }
            Sizes stretched;
            for (qsizetype axis = 0; axis < own.size(); ++axis) {
                if (own.count(own[axis]) > 1)
                    throw Error(Tr::tr("Graft has no gradient for a diagonal."));
                if (d.dimsOf(d.x(slot)).at(axis).number() == 1)
                    stretched.push_back(axis);
            }
            // An axis that only this operand has was summed away, and gets its size back from ones.
            if (std::ranges::any_of(own, [&](QChar letter) { return !given.join(u',').contains(letter); })) {
                operands.push_back(d.b.filled(d.shapeOf(d.x(slot)), 1, d.type()));
                given << own;
            }
            const Backward::Value product =
                d.b.op("Einsum", operands, {Attribute::of("equation", (given.join(u',') + "->" + own).toStdString())});
            return d.b.op("Expand", {d.sum(product, stretched, true), d.shapeOf(d.x(slot))});
        });
    }
}

} // namespace

GradientRules productRules() {
    return {{"MatMul", matMulRule}, {"Gemm", gemmRule}, {"Einsum", einsumRule}};
}

} // namespace graft
