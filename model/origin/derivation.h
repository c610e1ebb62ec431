#pragma once

#include "model/inspect/probe.h"

#include <QSize>

namespace graft {

/// One number of a run.
struct Element {
    /// Always of the kind Value.
    ItemRef value;
    Sizes index{};
    /// For a value in a loop: which of its occurrences.
    size_t turn = 0;

    /// "y[0, 2]".
    QString text(int longestName) const;
    bool operator==(const Element&) const = default;
};

/// The elements that have made one element, and the arithmetic, ready to be shown.
struct Derivation {
    struct Source {
        Element element;
        double number = 0;
    };

    struct Term {
        std::vector<Source> sources;
        double amount = 0;
    };

    /// A convolution's kernel on one channel of its input. Padding has no source.
    struct Patch {
        QSize size;
        int64_t channel = 0;
        std::vector<std::optional<Source>> inputs;
        std::vector<double> weights;
    };

    Element element;
    std::shared_ptr<const Array> value{};
    /// Null for an input and for a weight.
    NodePtr node{};
    QStringList sentences{};
    /// Those that take part once, and then the largest of the terms. A few terms stay in their order.
    std::vector<Source> others{};
    std::vector<Term> terms{};
    size_t termCount = 0;
    /// Empty if a term's amount is merely its source.
    QString amountTitle{};
    /// That of the channel which adds most.
    std::optional<Patch> patch{};

    double number() const { return value->numberAt(positionOf(element.index, value->dims)); }
};

/// Gives values of a graph by their names, stored ones too. An entry is null if there is no such value.
using ValueSource =
    std::function<std::vector<std::shared_ptr<const RunValue>>(GraphId, const std::vector<std::string>&)>;

/// An index that does not fit the value stands for the largest element of the sample at that position of the batch.
/// Throws an Error if the value has no elements.
Derivation derive(const RunContext& subject, const ValueSource& values, Element element, int64_t sample,
                  const Job& job);

} // namespace graft
