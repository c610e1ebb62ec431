#include "model/training/dataset.h"

#include "model/annotations/loss_record.h"
#include "model/inputs/class_labels.h"
#include "model/inputs/feed.h"

#include <QCryptographicHash>
#include <QtEndian>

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

class DatasetReader {
public:
    DatasetReader(const Model& model, const InputSettings& settings) : model_(model), settings_(settings) {
        std::set<std::string> labels;
        for (const Loss& loss : readLossRecord(model).losses) {
            for (const DataTerm& term : loss.dataTerms) {
                labels.insert(term.label);
                sampleWeights_.insert(term.weight);
            }
        }
        labels.erase(std::string());
        const std::vector<ValueInfo> required = model.graph->requiredInputs();
        const auto leading = std::ranges::find_if(required, [&](const ValueInfo& input) {
            return !input.type.dims().empty() && (labels.empty() || labels.contains(input.name));
        });
        if (leading == required.end())
            throw Error(Tr::tr("The model has no input with a row for each sample."));
        leading_ = *leading;
    }

    Dataset read(const TypeTable& types, const Job& job) {
        const Dim& batch = leading_.type.dims()[0];
        auto stream = std::make_shared<const SampleStream>(withOpenBatch(), types, settings_, job);
        const SampleSet* samples = stream->source().samples().get();
        const bool streams = samples && samples->media();
        Feed feed = stream->source().batch(consecutive(0, samples ? (streams ? 1 : samples->size) : 0), job);
        data_ = {{},
                 {},
                 streams ? samples->size : findValue(feed.values, leading_.name)->array.dims.at(0),
                 batch.isNumber() ? batch.size : std::nullopt,
                 feed.notes + descriptionsOf(feed),
                 feed.names};
        if (streams) {
            data_.stream = std::move(stream);
            readStoredColumnsWhole(feed, job.task);
        }
        for (NamedValue& input : feed.values)
            add(std::move(input), feed);
        requireLabelsInRange(data_.samples, model_, types);
        return std::move(data_);
    }

private:
    bool hasRows(const ValueInfo& input) const {
        const Shape& shape = input.type.dims();
        return !shape.empty() && (!shape[0].isNumber() || shape[0].size == leading_.type.dims()[0].size) &&
               !model_.graph->findInitializer(input.name);
    }

    /// The data may have any number of rows, whatever the model takes at a time.
    Model withOpenBatch() const {
        Graph graph = *model_.graph;
        for (ValueInfo& input : graph.inputs) {
            if (hasRows(input))
                (*input.type.shape)[0] = {};
        }
        Model open = model_;
        open.graph = share(std::move(graph));
        return open;
    }

    /// Labels are small, and are needed all at once to weigh them.
    void readStoredColumnsWhole(Feed& feed, const Task& task) {
        for (const ColumnPtr& column : data_.stream->samples().columns) {
            if (column->isMedia())
                continue;
            NamedValue whole = column->read(consecutive(0, data_.rows), data_.notes, task).front();
            stored_.insert(whole.name);
            *std::ranges::find(feed.values, whole.name, &NamedValue::name) = whole;
        }
    }

    void add(NamedValue input, const Feed& feed) {
        Array& array = input.value.array;
        const bool isGiven = feed.origins.contains(input.name) || settings_.sources.contains(input.name);
        const bool isSampleWeight = sampleWeights_.contains(input.name);
        const Provenance& provenance = feed.provenance.at(input.name);
        if (!isGiven && !isSampleWeight) {
            if (provenance.kind != Provenance::Kind::Derived)
                throw Error(Tr::tr("The data has no values for the input '%1'."), toSingleLine(input.name));
            if (!data_.stream)
                data_.notes << formatMessage(Tr::tr("The data has no '%1', so it is generated: %2."),
                                             toSingleLine(input.name), provenance.text);
        } else if (!isGiven) {
            array = Array::ofNumbers(array.type, {data_.rows}, std::vector<double>(data_.rows, 1));
            data_.notes << formatMessage(Tr::tr("The data has no '%1', so all samples have the same weight."),
                                         toSingleLine(input.name));
        }
        if (!hasRows(*model_.graph->findInput(input.name))) {
            data_.shared.push_back(std::move(input));
            return;
        }
        if (data_.stream && !isSampleWeight && !stored_.contains(input.name) && array.dims.at(0) == 1) {
            data_.streamed.push_back(input.name);
            return;
        }
        if (array.dims.at(0) != data_.rows || data_.rows == 0)
            throw Error(Tr::tr("'%1' has %2 rows, and '%3' has %4."), toSingleLine(input.name), array.dims[0],
                        toSingleLine(data_.stream ? data_.stream->samples().media()->outline().input : leading_.name),
                        data_.rows);
        if (bitWidth(array.type) < 8 && array.type != DataType::String && !settings_.data.evaluated)
            throw Error(Tr::tr("Graft cannot train with the type %1 of the input '%2'."), typeName(array.type),
                        toSingleLine(input.name));
        // Some models take NaN for a missing value, but none can be trained on it.
        if (!settings_.data.evaluated || settings_.data.evaluated->label == input.name)
            requireFiniteRows(input);
        if (isSampleWeight)
            requireSampleWeights(input);
        data_.samples.push_back(std::move(input));
    }

    const Model& model_;
    const InputSettings& settings_;
    std::set<std::string> sampleWeights_;
    std::set<std::string> stored_;
    /// Its first axis is the batch.
    ValueInfo leading_;
    Dataset data_;
};

} // namespace

Dataset readDataset(const Model& model, const TypeTable& types, const InputSettings& settings, const Job& job) {
    InputSettings unpadded = settings;
    unpadded.padsLeast = true;
    return DatasetReader(model, unpadded).read(types, job);
}

std::vector<uint64_t> surveyRows(Dataset& data, const Model& model, const Job& job) {
    const std::set<std::string> labels = lossInputsOf(model);
    std::vector<uint64_t> fingerprints(data.rows);
    // Stored splits depend on these numbers, so they come from a hash that will never change.
    QCryptographicHash hash(QCryptographicHash::Md5);
    const auto add = [&](int64_t row, QByteArrayView bytes) {
        hash.addData(bytes);
        // A sum, so that the order of the inputs does not count.
        fingerprints[row] += qFromLittleEndian<uint64_t>(hash.resultView().data());
        hash.reset();
    };
    for (const auto& [name, column] : data.samples) {
        const qsizetype width = std::ssize(column.array.bytes) / data.rows;
        const int64_t words = std::ssize(column.array.strings) / data.rows;
        for (int64_t row = 0; row < data.rows && !labels.contains(name); ++row) {
            for (int64_t word = 0; word < words; ++word)
                hash.addData(column.array.strings[row * words + word]);
            add(row, {column.array.bytes.data() + row * width, width});
        }
    }
    BatchNotes notes;
    for (const ColumnPtr& column : data.stream ? data.stream->samples().columns : std::vector<ColumnPtr>()) {
        for (int64_t row = 0; row < data.rows && column->isMedia(); ++row) {
            QStringList ofRow;
            const SampleColumn::Survey survey = column->survey(row, ofRow, job.task);
            add(row, survey.identity);
            notes.add(ofRow);
            if (survey.length > 0)
                data.lengths.push_back(survey.length);
            job.task.reportProgress(static_cast<double>(row + 1) / static_cast<double>(data.rows));
        }
    }
    data.notes += notes.all();
    return fingerprints;
}

NamedValues Dataset::batch(SampleNumbers chosenRows, const Job& job) const {
    NamedValues only;
    BatchNotes repeated;
    forEachBatch(chosenRows, std::ssize(chosenRows), job, repeated, [&](NamedValues values) {
        only = std::move(values);
        return true;
    });
    return only;
}

void Dataset::forEachBatch(SampleNumbers chosenRows, int64_t batchSize, const Job& job, BatchNotes& batchNotes,
                           const std::function<bool(NamedValues)>& visit) const {
    const auto storedFor = [this](SampleNumbers part) {
        NamedValues values = shared;
        for (const auto& [name, column] : samples)
            values.push_back({name, {.array = takeRows(column.array, part)}});
        return values;
    };
    if (!stream) {
        for (int64_t first = 0; first < std::ssize(chosenRows); first += batchSize) {
            if (!visit(storedFor(chosenRows.subspan(first, std::min(batchSize, std::ssize(chosenRows) - first)))))
                return;
        }
        return;
    }
    stream->source().forEachBatch(chosenRows, batchSize, job, [&](Feed feed) {
        batchNotes.add(feed.notes);
        NamedValues values = storedFor(feed.sampleNumbers);
        for (NamedValue& input : feed.values) {
            if (std::ranges::count(streamed, input.name) > 0)
                values.push_back(std::move(input));
        }
        return visit(std::move(values));
    });
}

} // namespace graft
