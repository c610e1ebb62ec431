#include "model/training/dataset.h"

#include "model/annotations/loss_record.h"
#include "model/inputs/class_labels.h"
#include "model/inputs/feed.h"

#include <cmath>

namespace graft {
namespace {

void requireFiniteRows(const NamedValue& column) {
    const Array& array = column.value.array;
    const size_t width = std::max<size_t>(array.size() / array.dims[0], 1);
    for (size_t i = 0, count = isFloat(array.type) ? array.size() : 0; i < count; ++i) {
        if (!std::isfinite(array.numberAt(i)))
            throw Error(Tr::tr("Row %1 of '%2' holds %3."), i / width + 1, toSingleLine(column.name), array.textAt(i));
    }
}

void requireSampleWeights(const NamedValue& column) {
    const Array& array = column.value.array;
    for (size_t row = 0; row < array.size(); ++row) {
        if (array.numberAt(row) < 0)
            throw Error(Tr::tr("Row %1 of '%2' holds %3, and a sample's weight must not be negative."), row + 1,
                        toSingleLine(column.name), array.textAt(row));
    }
}

} // namespace

Dataset readDataset(const Model& model, const TypeTable& types, const InputSettings& settings, const Job& job) {
    std::set<std::string> labels;
    std::set<std::string> sampleWeights;
    for (const Loss& loss : readLossRecord(model).losses) {
        for (const DataTerm& term : loss.dataTerms) {
            labels.insert(term.label);
            sampleWeights.insert(term.weight);
        }
    }
    const std::vector<ValueInfo> required = model.graph->requiredInputs();
    const auto leading = std::ranges::find_if(required, [&](const ValueInfo& input) {
        return !input.type.dims().empty() && (labels.empty() || labels.contains(input.name));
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
                 feed.notes,
                 feed.names};
    for (NamedValue& input : feed.values) {
        const ValueInfo& declared = *model.graph->findInput(input.name);
        Array& array = input.value.array;
        const bool isGiven = feed.origins.contains(input.name) || settings.sources.contains(input.name);
        const Provenance& provenance = feed.provenance.at(input.name);
        if (!isGiven && !sampleWeights.contains(input.name)) {
            if (provenance.kind != Provenance::Kind::Derived)
                throw Error(Tr::tr("The data has no values for the input '%1'."), toSingleLine(input.name));
            data.notes << formatMessage(Tr::tr("The data has no '%1', so it is generated: %2."),
                                        toSingleLine(input.name), provenance.text);
        } else if (!isGiven) {
            array = Array::ofNumbers(array.type, {data.rows}, std::vector<double>(data.rows, 1));
            data.notes << formatMessage(Tr::tr("The data has no '%1', so all samples have the same weight."),
                                        toSingleLine(input.name));
        }
        if (!hasRows(declared) || model.graph->findInitializer(input.name)) {
            data.shared.push_back(std::move(input));
            continue;
        }
        if (array.dims.at(0) != data.rows || data.rows == 0)
            throw Error(Tr::tr("'%1' has %2 rows, and '%3' has %4."), toSingleLine(input.name), array.dims[0],
                        toSingleLine(leading->name), data.rows);
        if (bitWidth(array.type) < 8)
            throw Error(Tr::tr("Graft cannot train with the type %1 of the input '%2'."), typeName(array.type),
                        toSingleLine(input.name));
        requireFiniteRows(input);
        if (sampleWeights.contains(input.name))
            requireSampleWeights(input);
        data.samples.push_back(std::move(input));
    }
    requireLabelsInRange(data.samples, model, types);
    return data;
}

NamedValues Dataset::batch(std::span<const int64_t> chosenRows) const {
    NamedValues values = shared;
    for (const auto& [name, column] : samples) {
        const size_t width = column.array.bytes.size() / rows;
        Array part{column.array.type, column.array.dims};
        part.dims[0] = std::ssize(chosenRows);
        for (const int64_t row : chosenRows)
            part.bytes.append(column.array.bytes, row * width, width);
        values.push_back({name, {.array = std::move(part)}});
    }
    return values;
}

} // namespace graft
