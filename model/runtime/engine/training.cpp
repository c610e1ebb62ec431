#include "model/base/error.h"
#include "model/runtime/engine/engine.h"
#include "model/runtime/engine/ort_session.h"
#include "model/runtime/engine/ort_values.h"
#include "model/runtime/train_protocol.h"

#include <cmath>
#include <numeric>
#include <span>

namespace graft::engine {
namespace {

/// The state is float32 or float64, and so large that it is looked at where it lies.
template <class Number>
double sumOfSquares(const Ort::Value& tensor) {
    const std::span numbers(tensor.GetTensorData<Number>(), tensor.GetTensorTypeAndShapeInfo().GetElementCount());
    return std::transform_reduce(numbers.begin(), numbers.end(), 0.0, std::plus(),
                                 [](double number) { return number * number; });
}

double normOf(const Ort::Value& tensor) {
    const ONNXTensorElementDataType type = tensor.GetTensorTypeAndShapeInfo().GetElementType();
    if (type == ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT)
        return std::sqrt(sumOfSquares<float>(tensor));
    if (type == ONNX_TENSOR_ELEMENT_DATA_TYPE_DOUBLE)
        return std::sqrt(sumOfSquares<double>(tensor));
    const std::vector<double> numbers = fromOrt(tensor).array.numbers();
    return std::sqrt(std::inner_product(numbers.begin(), numbers.end(), numbers.begin(), 0.0));
}

RunValue evenSampleOf(const Ort::Value& tensor, size_t maxElements) {
    const size_t count = tensor.GetTensorTypeAndShapeInfo().GetElementCount();
    if (maxElements == 0 || count <= maxElements)
        return fromOrt(tensor);
    const size_t width = tensor.GetTensorSizeInBytes() / count;
    const auto* bytes = static_cast<const char*>(tensor.GetTensorRawData());
    Array sample{static_cast<DataType>(tensor.GetTensorTypeAndShapeInfo().GetElementType()),
                 {static_cast<int64_t>(maxElements)}};
    for (size_t i = 0; i < maxElements; ++i)
        sample.bytes.append(bytes + i * count / maxElements * width, width);
    return {.array = std::move(sample)};
}

/// Each step's outputs are the next one's inputs, so nothing is copied but the batch.
class Training {
public:
    explicit Training(protocol::TrainSetup setup)
        : setup_(std::move(setup)), step_(loadSession(setup_.step, {}, notes_)),
          evaluation_(loadSession(setup_.evaluation, {}, notes_)) {
        for (NamedValues* group : {&setup_.state, &setup_.shared}) {
            for (auto& [name, value] : *group) {
                names_.push_back(name.c_str());
                inputs_.push_back(toOrt(std::exchange(value, {})));
            }
        }
        names_.push_back(setup_.learningRateInput.c_str());
        inputs_.push_back(toOrt({.array = Array::ofNumbers(DataType::Float64, {}, {0})}));
        for (const NamedValue& column : setup_.samples) {
            names_.push_back(column.name.c_str());
            inputs_.emplace_back(nullptr);
        }
        for (const std::string& name : setup_.step.outputs)
            outputNames_.push_back(name.c_str());
    }

    protocol::TrainReply run(const protocol::TrainRequest& request) {
        protocol::TrainReply reply;
        for (const auto& [name, value] : request.replacements)
            inputs_.at(std::ranges::find(names_, name, [](const char* known) { return std::string(known); }) -
                       names_.begin()) = toOrt(value);
        for (size_t i = 0; i < request.samples.size(); ++i)
            setup_.samples.at(i).value = request.samples[i].value;
        *inputs_[firstSample() - 1].GetTensorMutableData<double>() = request.learningRate.value_or(0);
        std::span<const int64_t> lastBatch;
        for (std::span<const int64_t> rest = request.rows; !rest.empty();) {
            const std::span<const int64_t> batch = rest.first(std::min<size_t>(request.batchSize, rest.size()));
            rest = rest.subspan(batch.size());
            load(batch);
            std::vector<Ort::Value> outputs =
                (request.learningRate ? step_ : evaluation_)
                    .Run(options_, names_.data(), inputs_.data(), inputs_.size(), outputNames_.data(),
                         request.learningRate ? outputNames_.size() : 1);
            const std::span metrics(outputs[0].GetTensorData<double>(),
                                    outputs[0].GetTensorTypeAndShapeInfo().GetElementCount());
            if (request.learningRate && !std::isfinite(metrics[0])) {
                rollBack(lastBatch, reply);
                break;
            }
            reply.metrics.resize(metrics.size());
            for (size_t i = 0; i < metrics.size(); ++i)
                reply.metrics[i] += metrics[i] * static_cast<double>(batch.size());
            reply.rows += std::ssize(batch);
            if (request.learningRate)
                advance(std::move(outputs));
            lastBatch = batch;
        }
        if (request.learningRate && reply.fatalInputs.empty() && !isStateFinite())
            rollBack(lastBatch, reply);
        for (size_t i = 1 + setup_.state.size(); request.learningRate && i < previous_.size(); ++i)
            reply.gradientNorms.push_back(normOf(previous_[i]));
        for (const int64_t position : request.weights)
            reply.weights.push_back(evenSampleOf(inputs_.at(position), request.maxElements));
        return reply;
    }

private:
    size_t firstSample() const { return inputs_.size() - setup_.samples.size(); }

    void load(std::span<const int64_t> rows) {
        for (size_t i = 0; i < setup_.samples.size(); ++i) {
            const Array& all = setup_.samples[i].value.array;
            const size_t width = all.bytes.size() / all.dims[0];
            Array batch{all.type, all.dims};
            batch.dims[0] = std::ssize(rows);
            const int64_t words = std::ssize(all.strings) / all.dims[0];
            for (const int64_t row : rows) {
                batch.bytes.append(all.bytes, row * width, width);
                batch.strings.insert(batch.strings.end(), all.strings.begin() + row * words,
                                     all.strings.begin() + (row + 1) * words);
            }
            inputs_[firstSample() + i] = toOrt({.array = std::move(batch)});
        }
    }

    /// The outputs then hold the state before the step.
    void advance(std::vector<Ort::Value> outputs) {
        for (size_t i = 0; i < setup_.state.size(); ++i)
            std::swap(inputs_[i], outputs[1 + i]);
        previous_ = std::move(outputs);
    }

    bool isStateFinite() const {
        return std::ranges::all_of(std::span(inputs_).first(setup_.state.size()),
                                   [](const Ort::Value& value) { return std::isfinite(normOf(value)); });
    }

    void rollBack(std::span<const int64_t> lastBatch, protocol::TrainReply& reply) {
        const auto describe = [&] {
            for (size_t i = 0; i < inputs_.size(); ++i)
                reply.fatalInputs.push_back({names_[i], fromOrt(inputs_[i])});
        };
        // If the weights are spoilt, it was the step before.
        const bool blamesThisStep = isStateFinite() || previous_.empty() || lastBatch.empty();
        if (blamesThisStep)
            describe();
        if (!previous_.empty())
            advance(std::move(previous_));
        previous_.clear();
        if (!blamesThisStep) {
            load(lastBatch);
            describe();
        }
    }

    protocol::TrainSetup setup_;
    std::vector<QString> notes_;
    Ort::Session step_;
    Ort::Session evaluation_;
    Ort::RunOptions options_;
    std::vector<const char*> names_;
    std::vector<const char*> outputNames_;
    /// The state, the shared inputs, the learning rate, and the batch.
    std::vector<Ort::Value> inputs_;
    std::vector<Ort::Value> previous_;
};

} // namespace

protocol::TrainReply train(protocol::TrainRequest request) {
    // Never freed: at the end of the process the runtime's environment may be gone first.
    static auto& training = *new std::unique_ptr<Training>();
    if (request.setup) {
        training.reset();
        training = std::make_unique<Training>(std::move(*request.setup));
    }
    if (!training)
        throw Error(Tr::tr("The helper program was restarted, so the training cannot continue."));
    return training->run(request);
}

} // namespace graft::engine
