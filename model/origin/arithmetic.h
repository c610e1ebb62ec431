#pragma once

#include "model/graph/node.h"

#include <QStringList>

namespace graft {

/// One element of a node's output, with the values that the node has read.
struct ComputedElement {
    const Node& node;
    int64_t opset = 0;
    /// By slot; null for an input that is left out, or is no tensor.
    std::vector<const Array*> inputs;
    size_t outputSlot = 0;
    const Array& output;
    Sizes index;

    const Array* input(size_t slot) const { return slot < inputs.size() ? inputs[slot] : nullptr; }
    int64_t position() const { return positionOf(index, output.dims); }
    double number() const { return output.numberAt(position()); }
};

/// How a node has computed one element.
struct Arithmetic {
    struct Operand {
        size_t slot = 0;
        int64_t position = 0;
    };

    /// One of many alike: a product, or an element that is summed or compared.
    struct Term {
        std::vector<Operand> operands;
        double amount = 0;
    };

    /// With the real numbers.
    QStringList sentences{};
    std::vector<Term> terms{};
    /// What a term's amount is; empty if it is merely its operand.
    QString amountTitle{};
    /// Those that take part once, such as a bias.
    std::vector<Operand> others{};
    /// What the sentences come to, if they do the computation themselves.
    std::optional<double> result{};
};

/// For convolutions, matrix products, poolings, reductions, Softmax, normalizations and element-wise operators. Nothing
/// for any other, and if the formula does not come to the element that the runtime has given.
std::optional<Arithmetic> arithmeticOf(const ComputedElement& element);

} // namespace graft
