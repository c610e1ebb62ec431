#pragma once

#include "model/graph/model.h"

#include <QStringList>

#include <map>

namespace graft {

/// Short forms for the long dimension names of a model's inputs, such as B for batch_size, so that shapes fit on edges.
class DimensionLegend {
public:
    explicit DimensionLegend(const Graph& main);

    /// Also inside a formula such as "past_sequence_length + sequence_length".
    Type shortened(Type type) const;
    /// "B = batch_size", in the order of the inputs.
    const QStringList& entries() const { return entries_; }

private:
    std::map<QString, QString> shortForms_;
    QStringList entries_;
};

} // namespace graft
