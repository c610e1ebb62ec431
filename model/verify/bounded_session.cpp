#include "model/verify/bounded_session.h"

#include "model/graph/traversal.h"
#include "model/ops/operators.h"

#include <QDir>
#include <QElapsedTimer>

namespace graft {
namespace {

/// A kept session would go on with its random sequences, and a new one starts them again.
RuntimeOptions optionsFor(const Model& model, RuntimeOptions options, BoundedSession::Runs runs) {
    bool drawsNumbers = false;
    forEachNode(model, [&](const Node& node) { drawsNumbers = drawsNumbers || isRandom(node); });
    options.purpose = drawsNumbers || runs == BoundedSession::Runs::One ? RuntimeOptions::Purpose::Once
                                                                        : RuntimeOptions::Purpose::Repeat;
    return options;
}

/// A finite number stays finite, so that a mask remains one.
Array inFloatType(const Array& array, DataType type) {
    std::vector<double> numbers = array.numbers();
    if (type == DataType::Float16) {
        constexpr double greatest = 65504;
        for (double& number : numbers)
            number = std::isfinite(number) ? std::clamp(number, -greatest, greatest) : number;
    }
    return Array::ofNumbers(type, array.dims, numbers);
}

RunValue asDeclared(RunValue value, const Type& declared) {
    if (declared.kind == Type::Kind::Optional && !declared.inner.empty())
        return asDeclared(std::move(value), declared.inner.front());
    if (declared.kind == Type::Kind::Sequence && !declared.inner.empty()) {
        for (RunValue& item : value.items)
            item = asDeclared(std::move(item), declared.inner.front());
    } else if (value.kind == RunValue::Kind::Tensor && isFloat(value.array.type) && isFloat(declared.element) &&
               declared.element != value.array.type) {
        value.array = inFloatType(value.array, declared.element);
    }
    return value;
}

bool isLargeAndInMemory(const Tensor& tensor) {
    constexpr uint64_t minBytes = 4096;
    return tensor.isInMemory() && tensor.hasPackedData() && tensor.data.size() >= minBytes;
}

} // namespace

ValueLookup lookupIn(const NamedValues& values) {
    return [&values](const std::string& name) { return findValue(values, name); };
}

uint64_t weightBytesOf(const Model& model) {
    uint64_t bytes = 0;
    forEachTensor(model, [&](const Tensor& tensor) { bytes += tensor.data.size(); });
    return bytes;
}

uint64_t bytesOf(const RunValue& value) {
    uint64_t bytes = value.array.bytes.size();
    for (const RunValue& item : value.items)
        bytes += bytesOf(item);
    return bytes;
}

bool hasOperator(const Model& model, std::initializer_list<std::string_view> opTypes) {
    bool found = false;
    forEachNode(model, [&](const Node& node) { found = found || std::ranges::count(opTypes, node.opType) > 0; });
    return found;
}

std::chrono::milliseconds timeLimitFor(const Model& model) {
    using namespace std::chrono_literals;
    // Without a Loop every run ends, and the limit only has to be beyond what large models take.
    if (!hasOperator(model, {"Loop"}))
        return 10min;
    int64_t nodes = 0;
    forEachNode(model, [&](const Node&) { ++nodes; });
    const auto megabytes = static_cast<int64_t>(weightBytesOf(model) >> 20);
    return 8s + 200ms * megabytes + 2ms * nodes;
}

BoundedSession::BoundedSession(const Model& model, RuntimeOptions options, const std::vector<std::string>& wanted,
                               Runs runs)
    : weightFile_(QDir::temp().filePath(QStringLiteral("onnx-graft-XXXXXX.weights"))), graph_(model.graph),
      hasLoop_(hasOperator(model, {"Loop"})), timeLimit_(timeLimitFor(model)),
      session_(withNewWeightsOnDisk(model), wanted.empty() ? outputNames(*model.graph) : wanted,
               optionsFor(model, std::move(options), runs)) {}

Model BoundedSession::withNewWeightsOnDisk(const Model& model) {
    constexpr uint64_t maxSentBytes = uint64_t{16} << 20;
    constexpr uint64_t alignment = 64;
    uint64_t bytes = 0;
    forEachTensor(model, [&](const Tensor& tensor) { bytes += isLargeAndInMemory(tensor) ? tensor.data.size() : 0; });
    if (bytes <= maxSentBytes)
        return model;

    const auto require = [this](bool done) {
        if (!done)
            throw Error(Tr::tr("Cannot copy weights to the temporary folder %1: %2."), QDir::tempPath(),
                        weightFile_.errorString());
    };
    require(weightFile_.open());
    std::vector<uint64_t> offsets;
    forEachTensor(model, [&](const Tensor& tensor) {
        if (!isLargeAndInMemory(tensor))
            return;
        offsets.push_back((static_cast<uint64_t>(weightFile_.pos()) + alignment - 1) / alignment * alignment);
        require(weightFile_.seek(static_cast<qint64>(offsets.back())));
        tensor.data.forEachChunk([&](std::string_view chunk) {
            require(weightFile_.write(chunk.data(), std::ssize(chunk)) == std::ssize(chunk));
        });
    });
    require(weightFile_.flush());
    const auto file = SourceFile::open(weightFile_.fileName());
    auto offset = offsets.begin();
    return mapTensors(model, [&](const TensorPtr& tensor) {
        if (!isLargeAndInMemory(*tensor))
            return tensor;
        Tensor moved = *tensor;
        moved.data = Blob({file, *offset++}, tensor->data.size());
        return share(std::move(moved));
    });
}

RunResult BoundedSession::run(const ValueLookup& inputs, const Job& job) {
    NamedValues values;
    for (const ValueInfo& input : graph_->inputs) {
        if (const RunValue* value = inputs(input.name))
            values.push_back({input.name, asDeclared(*value, input.type)});
    }
    QElapsedTimer clock;
    clock.start();
    const auto limit = job.helpers.runtime.limitCalls(timeLimit_);
    RunResult result = session_.run(values, job);
    // Timers may fire a little early.
    const bool isOverdue = clock.elapsed() >= timeLimit_.count() * 9 / 10;
    if (result.failure && result.ending == RunResult::Ending::CutShort && isOverdue) {
        result.failure->message =
            formatMessage(hasLoop_ ? Tr::tr("It was stopped after %1. A Loop in it may be endless.")
                                   : Tr::tr("It was stopped after %1."),
                          durationText(static_cast<double>(timeLimit_.count())));
    }
    return result;
}

} // namespace graft
