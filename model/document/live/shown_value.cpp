#include "model/document/live/shown_value.h"

#include "model/graph/address.h"
#include "model/graph/stored_values.h"

namespace graft {
namespace {

constexpr int64_t maxCopiedWeightElements = 50'000'000;

void setValue(ShownValue& shown, RunValue value, bool isInner) {
    shown.summary = summarize(value);
    if (isInner && value.kind == RunValue::Kind::Nothing)
        shown.remark = Tr::tr("This value was not computed in this run.");
    else if (isInner && value.kind == RunValue::Kind::Sequence)
        shown.remark = Tr::tr("Computed %n time(s).", nullptr, static_cast<int>(value.items.size()));
    shown.value = share(std::move(value));
}

} // namespace

std::optional<ShownValue> shownValueIn(const ReportPtr& report, const std::string& name) {
    const RunValue* value = report->find(name);
    if (!value)
        return std::nullopt;
    return ShownValue{ItemRef::ofValue(ItemRef::Kind::Value, report->model->graph->id, name),
                      {report, value},
                      report->summaries.at(name)};
}

std::vector<ShownValue> fetchValues(const ReportPtr& report, GraphId graph, const std::vector<std::string>& names,
                                    const Job& job) {
    const bool isInner = graph != report->model->graph->id;
    const std::vector<const Graph*> scopes = scopesOf(*report->model, graph);
    std::vector<ShownValue> values;
    std::vector<std::string> missing;
    for (const std::string& name : names) {
        ShownValue& shown = values.emplace_back(ShownValue{ItemRef::ofValue(ItemRef::Kind::Value, graph, name)});
        const TensorPtr stored = storedTensor(scopes, name);
        if (std::optional<ShownValue> known = isInner ? std::nullopt : shownValueIn(report, name))
            shown = std::move(*known);
        else if (stored && stored->count() > maxCopiedWeightElements)
            shown.remark = Tr::tr("Double-click the weight to see it.");
        else if (stored)
            setValue(shown, {.array = readWholeArray(*stored)}, false);
        else if (!name.empty())
            missing.push_back(name);
    }
    RunResult result = missing.empty() ? RunResult() : probeValues(report->runContext(), graph, missing, job);
    const QString failure = result.failure ? explained(*result.failure, report->runContext(), job).textWithPlace()
                                           : Tr::tr("Its type is not known.");
    for (ShownValue& shown : values) {
        if (const RunValue* value = findValue(result.values, shown.item.name))
            setValue(shown, *value, isInner);
        else if (std::ranges::count(missing, shown.item.name) > 0)
            shown.remark = failure;
    }
    return values;
}

} // namespace graft
