#include "model/graph/error.h"
#include "model/runtime/engine/engine.h"
#include "model/runtime/engine/restamp.h"

#include <onnxruntime_cxx_api.h>

#include <chrono>
#include <cstring>

namespace graft::engine {
namespace {

Ort::Env& environment() {
    static Ort::Env env = [] {
        Ort::Env created(ORT_LOGGING_LEVEL_FATAL, "graft");
        created.DisableTelemetryEvents();
        return created;
    }();
    return env;
}

Ort::Session createSession(const std::string& model, const std::string& dataFolder) {
    Ort::Env& env = environment();
    Ort::SessionOptions options;
    // The optimizer changes some models' results, and a run must show what the graph says.
    options.SetGraphOptimizationLevel(ORT_DISABLE_ALL);
    // The sequential planner's search for buffers to reuse takes minutes on large graphs; the parallel one skips it.
    options.SetExecutionMode(ORT_PARALLEL);
    options.SetInterOpNumThreads(2);
    options.AddConfigEntry("session.intra_op.allow_spinning", "0");
    options.AddConfigEntry("session.inter_op.allow_spinning", "0");
    // Packing would copy every weight into memory, to speed up runs that never come.
    options.AddConfigEntry("session.disable_prepacking", "1");
    options.DisableCpuMemArena();
    if (!dataFolder.empty())
        options.AddConfigEntry("session.model_external_initializers_file_folder_path", dataFolder.c_str());
    return {env, model.data(), model.size(), options};
}

Ort::Session load(const protocol::RunRequest& request, protocol::RunReply& reply) {
    try {
        return createSession(request.model, request.dataFolder);
    } catch (const Ort::Exception&) {
        const std::optional<Restamped> older = restampForRuntime(request.model, [](const std::string& probe) {
            try {
                createSession(probe, {});
                return true;
            } catch (const Ort::Exception&) {
                return false;
            }
        });
        if (!older)
            throw;
        reply.notes.push_back(older->note);
        return createSession(older->model, request.dataFolder);
    }
}

Ort::Value toOrt(const RunValue& value) {
    if (value.kind != RunValue::Kind::Tensor) {
        std::vector<Ort::Value> items;
        items.reserve(value.items.size());
        for (const RunValue& item : value.items)
            items.push_back(toOrt(item));
        return value.kind == RunValue::Kind::Map ? Ort::Value::CreateMap(items.at(0), items.at(1))
                                                 : Ort::Value::CreateSequence(items);
    }
    const Array& array = value.array;
    Ort::AllocatorWithDefaultOptions allocator;
    Ort::Value tensor = Ort::Value::CreateTensor(allocator, array.dims.data(), array.dims.size(),
                                                 static_cast<ONNXTensorElementDataType>(array.type));
    for (size_t i = 0; i < array.strings.size(); ++i)
        array.strings[i].copy(tensor.GetResizedStringTensorElementBuffer(i, array.strings[i].size()),
                              std::string::npos);
    if (!array.bytes.empty())
        std::memcpy(tensor.GetTensorMutableRawData(), array.bytes.data(),
                    std::min(array.bytes.size(), tensor.GetTensorSizeInBytes()));
    return tensor;
}

RunValue fromOrt(const Ort::Value& value) {
    if (!static_cast<const OrtValue*>(value) || !value.HasValue())
        return {RunValue::Kind::Nothing};
    RunValue result;
    if (!value.IsTensor()) {
        result.kind =
            value.GetTypeInfo().GetONNXType() == ONNX_TYPE_MAP ? RunValue::Kind::Map : RunValue::Kind::Sequence;
        Ort::AllocatorWithDefaultOptions allocator;
        for (size_t i = 0; i < value.GetCount(); ++i)
            result.items.push_back(fromOrt(value.GetValue(static_cast<int>(i), allocator)));
        return result;
    }
    const Ort::TensorTypeAndShapeInfo info = value.GetTensorTypeAndShapeInfo();
    Array& array = result.array;
    array.type = static_cast<DataType>(info.GetElementType());
    array.dims = info.GetShape();
    if (array.type == DataType::String) {
        for (size_t i = 0; i < info.GetElementCount(); ++i)
            array.strings.push_back(value.GetStringTensorElement(i));
    } else if (info.GetElementCount() > 0) {
        array.bytes.assign(static_cast<const char*>(value.GetTensorRawData()), value.GetTensorSizeInBytes());
    }
    return result;
}

void execute(Ort::Session& session, const protocol::RunRequest& request, protocol::RunReply& reply) {
    std::vector<const char*> inputNames;
    std::vector<Ort::Value> inputs;
    for (const NamedValue& input : request.inputs) {
        if (input.value.kind == RunValue::Kind::Nothing)
            continue;
        inputNames.push_back(input.name.c_str());
        inputs.push_back(toOrt(input.value));
    }
    std::vector<const char*> outputNames;
    outputNames.reserve(request.outputs.size());
    for (const std::string& output : request.outputs)
        outputNames.push_back(output.c_str());

    const auto start = std::chrono::steady_clock::now();
    const std::vector<Ort::Value> outputs = session.Run(Ort::RunOptions(), inputNames.data(), inputs.data(),
                                                        inputs.size(), outputNames.data(), outputNames.size());
    reply.runMilliseconds = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    for (const Ort::Value& output : outputs)
        reply.outputs.push_back(fromOrt(output));
}

} // namespace

protocol::RunReply run(const protocol::RunRequest& request) {
    using Outcome = protocol::RunReply::Outcome;
    protocol::RunReply reply;
    try {
        reply.outcome = Outcome::CannotLoad;
        Ort::Session session = load(request, reply);
        reply.outcome = Outcome::CannotRun;
        if (!request.outputs.empty())
            execute(session, request, reply);
        reply.outcome = Outcome::Done;
    } catch (const std::exception& error) {
        reply.failure = error.what();
    }
    return reply;
}

} // namespace graft::engine
