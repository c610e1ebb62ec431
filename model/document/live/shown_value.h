#pragma once

#include "model/document/live/trial_report.h"

namespace graft {

using ReportPtr = std::shared_ptr<const TrialReport>;

/// A value of a run, ready to be shown.
struct ShownValue {
    /// Always of the kind Value.
    ItemRef item;
    /// Null if it could not be computed; `remark` then says why.
    std::shared_ptr<const RunValue> value{};
    ValueSummary summary{};
    QString remark{};
};

/// Empty if the report does not contain the value.
std::optional<ShownValue> shownValueIn(const ReportPtr& report, const std::string& name);

/// One for each name, from the report, from the model's stored tensors or from a run of a copy. The report must be one
/// that can be probed.
std::vector<ShownValue> fetchValues(const ReportPtr& report, GraphId graph, const std::vector<std::string>& names,
                                    const Job& job);

} // namespace graft
