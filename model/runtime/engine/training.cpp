#include "model/base/error.h"
#include "model/runtime/engine/engine.h"
#include "model/runtime/engine/ort_session.h"
#include "model/runtime/engine/ort_values.h"
#include "model/runtime/engine/weight_updater.h"
#include "model/runtime/train_protocol.h"

#include <QFile>

#include <cmath>
#include <span>

namespace graft::engine {
namespace {

/// Up to this size, the state before the last step is kept, so that a divergence can be taken back.
constexpr size_t maxRollbackBytes = 1 << 20;

Ort::Value tensorFor(const protocol::StateTensor& state) {
    return Ort::Value::CreateTensor(Ort::AllocatorWithDefaultOptions(), state.dims.data(), state.dims.size(),
                                    static_cast<ONNXTensorElementDataType>(state.type));
}

std::span<char> bytesOf(Ort::Value& tensor) {
    return {static_cast<char*>(tensor.GetTensorMutableRawData()), tensor.GetTensorSizeInBytes()};
}

Array evenSampleOf(const protocol::StateTensor& state, std::span<const char> bytes, size_t maxElements) {
    const size_t width = bitWidth(state.type) / 8;
    const size_t count = bytes.size() / width;
    const size_t taken = std::min(count, maxElements);
    Array sample{state.type, {static_cast<int64_t>(taken)}};
    for (size_t i = 0; i < taken; ++i)
        sample.bytes.append(&bytes[i * count / taken * width], width);
    return sample;
}

/// The weights and their gradients stay in the same buffers throughout, so a step copies nothing but the batch.
class Training {
public:
    explicit Training(protocol::TrainSetup setup)
        : setup_(std::move(setup)), step_(loadSession(setup_.step, {}, notes_)),
          evaluation_(loadSession(setup_.evaluation, {}, notes_)) {
        outputs_.emplace_back(nullptr);
        for (const auto* group : {&setup_.weights, &setup_.statistics}) {
            for (const protocol::StateTensor& tensor : *group) {
                names_.push_back(tensor.name.c_str());
                state_.push_back(bytesOf(inputs_.emplace_back(tensorFor(tensor))));
                stateBytes_ += state_.back().size();
                outputs_.push_back(tensorFor(tensor));
            }
        }
        for (auto& [name, value] : setup_.shared) {
            names_.push_back(name.c_str());
            inputs_.push_back(toOrt(std::exchange(value, {})));
        }
        for (const std::string& name : setup_.step.outputs)
            outputNames_.push_back(name.c_str());
    }

    protocol::TrainReply run(const protocol::TrainRequest& request) {
        protocol::TrainReply reply;
        if (request.rule)
            restartOptimizer(*request.rule);
        if (request.load)
            transfer(*request.load, QIODevice::ReadOnly);
        for (const auto& [name, value] : request.shared) {
            const auto shared = std::ranges::find(setup_.shared, name, &NamedValue::name);
            inputs_.at(state_.size() + (shared - setup_.shared.begin())) = toOrt(value);
        }
        goThroughRows(request, reply);
        if (request.save)
            transfer(*request.save, QIODevice::WriteOnly);
        if (const std::optional<int64_t> position = request.sampledWeight)
            reply.sampleOfWeight = evenSampleOf(setup_.weights.at(*position), state_[*position], request.maxElements);
        return reply;
    }

private:
    void restartOptimizer(const UpdateRule& rule) {
        std::vector<WeightUpdater::Weight> weights;
        for (size_t i = 0; i < setup_.weights.size(); ++i) {
            const protocol::StateTensor& weight = setup_.weights[i];
            weights.push_back({state_[i].data(), outputs_[1 + i].GetTensorRawData(),
                               static_cast<size_t>(elementCount(weight.dims).value_or(0)),
                               weight.type == DataType::Float64});
        }
        updater_.emplace(std::move(weights), rule, setup_.step.options.threads);
        previous_.clear();
    }

    void transfer(const protocol::StateFile& where, QIODevice::OpenMode mode) {
        std::vector<std::span<char>> parts = state_;
        if (where.hasOptimizer)
            std::ranges::copy(updater_.value().memory(), std::back_inserter(parts));
        QFile file(where.path);
        const bool reads = mode == QIODevice::ReadOnly;
        const auto isTransferred = [&](std::span<char> part) {
            const qint64 size = std::ssize(part);
            return size == 0 || size == (reads ? file.read(part.data(), size) : file.write(part.data(), size));
        };
        if (!file.open(mode | QIODevice::Unbuffered) || !std::ranges::all_of(parts, isTransferred))
            throw Error(Tr::tr("Cannot use the temporary file %1: %2."), where.path, file.errorString());
    }

    void goThroughRows(const protocol::TrainRequest& request, protocol::TrainReply& reply) {
        const bool trains = !request.learningRates.empty();
        std::span<const int64_t> rest = request.rows;
        for (size_t step = 0; !rest.empty(); ++step) {
            const std::span<const int64_t> batch = rest.first(std::min<size_t>(request.batchSize, rest.size()));
            rest = rest.subspan(batch.size());
            load(request.samples.empty() ? setup_.samples : request.samples, batch);
            outputs_[0] = Ort::Value(nullptr);
            (trains ? step_ : evaluation_)
                .Run(options_, names_.data(), inputs_.data(), inputs_.size(), outputNames_.data(), outputs_.data(),
                     trains ? outputs_.size() : 1);
            const std::span metrics(outputs_[0].GetTensorData<double>(),
                                    outputs_[0].GetTensorTypeAndShapeInfo().GetElementCount());
            if (trains && !advance(metrics[0], request.learningRates.at(step), reply))
                return;
            reply.metrics.resize(metrics.size());
            for (size_t i = 0; i < metrics.size(); ++i)
                reply.metrics[i] += metrics[i] * static_cast<double>(batch.size());
            reply.rows += std::ssize(batch);
        }
        if (trains)
            reply.gradientNorms = updater_->gradientNorms();
    }

    void load(const NamedValues& samples, std::span<const int64_t> rows) {
        const size_t firstSample = state_.size() + setup_.shared.size();
        names_.resize(firstSample);
        inputs_.erase(inputs_.begin() + static_cast<ptrdiff_t>(firstSample), inputs_.end());
        for (const auto& [name, column] : samples) {
            names_.push_back(name.c_str());
            inputs_.push_back(toOrt({.array = takeRows(column.array, rows)}));
        }
    }

    /// Updates the state, or describes in `reply` why not.
    bool advance(double loss, double learningRate, protocol::TrainReply& reply) {
        const bool isLossFinite = std::isfinite(loss);
        if (isLossFinite && stateBytes_ <= maxRollbackBytes) {
            previous_.resize(state_.size());
            for (size_t i = 0; i < state_.size(); ++i)
                previous_[i].assign(state_[i].begin(), state_[i].end());
        }
        if (isLossFinite && updater_.value().update(learningRate)) {
            for (size_t i = setup_.weights.size(); i < state_.size(); ++i)
                std::ranges::copy(bytesOf(outputs_[1 + i]), state_[i].begin());
            return true;
        }
        for (size_t i = 0; i < inputs_.size(); ++i)
            reply.fatalInputs.push_back({names_[i], fromOrt(inputs_[i])});
        reply.isRolledBack = !isLossFinite && !previous_.empty();
        for (size_t i = 0; reply.isRolledBack && i < state_.size(); ++i)
            std::ranges::copy(previous_[i], state_[i].begin());
        return false;
    }

    protocol::TrainSetup setup_;
    std::vector<QString> notes_;
    Ort::Session step_;
    Ort::Session evaluation_;
    Ort::RunOptions options_;
    std::vector<const char*> names_;
    std::vector<const char*> outputNames_;
    /// The state, the shared inputs, and the batch.
    std::vector<Ort::Value> inputs_;
    /// The metrics, and then one for each part of the state.
    std::vector<Ort::Value> outputs_;
    /// The bytes of the weights and of the statistics.
    std::vector<std::span<char>> state_;
    size_t stateBytes_ = 0;
    std::vector<std::vector<char>> previous_;
    std::optional<WeightUpdater> updater_;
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
