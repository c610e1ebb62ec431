#include "model/fitting/dataset.h"

#include "model/feed/feed.h"
#include "model/training/loss_record.h"

#include <cmath>

namespace graft {
namespace {

void requireCleanRows(const NamedValue& column, int64_t classCount) {
    const Array& array = column.value.array;
    const size_t width = std::max<size_t>(array.size() / array.dims[0], 1);
    for (size_t i = 0; i < array.size(); ++i) {
        const double number = array.numberAt(i);
        if (!std::isfinite(number))
            throw Error(Tr::tr("Row %1 of '%2' holds %3."), i / width + 1, oneLine(column.name), array.textAt(i));
        if (classCount > 0 && (number < 0 || number >= static_cast<double>(classCount)))
            throw Error(Tr::tr("Row %1 of '%2' has the class %3, and the model's classes are 0 to %4."), i / width + 1,
                        oneLine(column.name), array.textAt(i), classCount - 1);
    }
}

} // namespace

Dataset readDataset(const Model& model, const TypeTable& types, const InputSettings& settings, const Job& job) {
    std::map<std::string, int64_t> classCounts;
    std::set<std::string> sampleWeights;
    for (const Loss& loss : readLossRecord(model).losses) {
        for (const DataTerm& term : loss.dataTerms) {
            classCounts[term.label] = term.classCount(types.typeOf(model.graph->id, term.scored));
            sampleWeights.insert(term.weight);
        }
    }
    const std::vector<ValueInfo> required = model.graph->requiredInputs();
    const auto leading = std::ranges::find_if(required, [&](const ValueInfo& input) {
        return !input.type.dims().empty() && (classCounts.empty() || classCounts.contains(input.name));
    });
    if (leading == required.end())
        throw Error(Tr::tr("The model has no input with a row for each sample."));
    const Dim batch = leading->type.dims()[0];
    const auto hasRows = [&](const ValueInfo& input) {
        return !input.type.dims().empty() &&
               (!input.type.dims()[0].isNumber() || input.type.dims()[0].size == batch.size);
    };
    // The data may have any number of rows, whatever the model takes at a time.
    Graph graph = *model.graph;
    for (ValueInfo& input : graph.inputs) {
        if (hasRows(input) && !graph.findInitializer(input.name))
            (*input.type.shape)[0] = {};
    }
    Model open = model;
    open.graph = share(std::move(graph));
    Feed feed = feedFor(open, types, settings, job);
    Dataset data{{},
                 {},
                 findValue(feed.values, leading->name)->array.dims.at(0),
                 batch.isNumber() ? batch.size : std::nullopt,
                 feed.notes};
    for (NamedValue& input : feed.values) {
        const ValueInfo& declared = *model.graph->findInput(input.name);
        Array& array = input.value.array;
        const bool isGiven = feed.origins.contains(input.name) || settings.sources.contains(input.name);
        if (!isGiven && !sampleWeights.contains(input.name))
            throw Error(Tr::tr("The data has nothing for the input '%1'."), oneLine(input.name));
        if (!isGiven) {
            array = Array::ofNumbers(array.type, {data.rows}, std::vector<double>(data.rows, 1));
            data.notes << fillIn(Tr::tr("The data has no '%1', so all samples count the same."), oneLine(input.name));
        }
        if (!hasRows(declared) || model.graph->findInitializer(input.name)) {
            data.shared.push_back(std::move(input));
            continue;
        }
        if (array.dims.at(0) != data.rows || data.rows == 0)
            throw Error(Tr::tr("'%1' has %2 rows, and '%3' has %4."), oneLine(input.name), array.dims[0],
                        oneLine(leading->name), data.rows);
        if (bitWidth(array.type) < 8)
            throw Error(Tr::tr("Graft cannot train on values of type %1, as '%2' has them."), typeName(array.type),
                        oneLine(input.name));
        requireCleanRows(input, classCounts[input.name]);
        data.samples.push_back(std::move(input));
    }
    return data;
}

} // namespace graft
