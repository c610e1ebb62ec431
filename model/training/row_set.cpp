#include "model/training/row_set.h"

namespace graft {

void RowSet::forEachBatch(const Model& model, int64_t batchSize, const Job& job,
                          const std::function<bool(NamedValues)>& visit) const {
    const auto isTaken = [&](const std::string& name) { return model.graph->findInput(name) != nullptr; };
    if (features)
        features->fill(rows, batchSize, job);
    SampleNumbers rest = rows;
    const auto complete = [&](NamedValues values) {
        const SampleNumbers batch = rest.first(std::min<size_t>(batchSize, rest.size()));
        rest = rest.subspan(batch.size());
        std::erase_if(values, [&](const NamedValue& value) {
            return !isTaken(value.name) || findValue(data->shared, value.name);
        });
        if (features)
            std::ranges::move(features->read(batch), std::back_inserter(values));
        return visit(std::move(values));
    };
    if (std::ranges::any_of(data->streamed, isTaken)) {
        BatchNotes repeated;
        data->forEachBatch(rows, batchSize, job, repeated, complete);
        return;
    }
    for (bool goesOn = true; goesOn && !rest.empty();) {
        NamedValues values;
        for (const auto& [name, column] : data->samples) {
            if (isTaken(name))
                values.push_back(
                    {name, {.array = takeRows(column.array, rest.first(std::min<size_t>(batchSize, rest.size())))}});
        }
        goesOn = complete(std::move(values));
    }
}

} // namespace graft
