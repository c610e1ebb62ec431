#include "model/runtime/engine/ort_session.h"

#include "model/base/error.h"
#include "model/base/logging.h"
#include "model/runtime/engine/engine.h"
#include "model/runtime/engine/ort_library.h"
#include "model/runtime/engine/restamp.h"
#include "model/runtime/engine/training_operators.h"

#include <QThread>

namespace graft::engine {
namespace {

constexpr std::string_view providerSuffix = "ExecutionProvider";
/// The sequential planner's search for buffers to reuse takes minutes on large graphs; the parallel one skips it.
constexpr int64_t maxSequentialNodes = 1500;
/// Packing speeds up runs, but copies every weight into memory.
constexpr uint64_t maxPackedBytes = 500'000'000;

struct Environment {
    Ort::Env env;
    /// Of the pool that sessions may share.
    int threads = 0;
};

int threadsMeantBy(int setting) {
    return setting > 0 ? setting : QThread::idealThreadCount();
}

/// The first call decides the size of the shared pool.
Environment& environment(int threads = 0) {
    static Environment shared = [threads] {
        Ort::ThreadingOptions pools;
        pools.SetGlobalIntraOpNumThreads(threads).SetGlobalInterOpNumThreads(1);
        Environment created{Ort::Env(pools, ORT_LOGGING_LEVEL_FATAL, "graft"), threadsMeantBy(threads)};
        created.env.DisableTelemetryEvents();
        return created;
    }();
    return shared;
}

/// The parallel mode needs a second pool for the nodes, and the calling thread then spins on a core until they are
/// done. Only with the shared pools may that second one be left out.
void planWithoutReusingBuffers(Ort::SessionOptions& options, int threads) {
    options.SetExecutionMode(ORT_PARALLEL);
    if (environment(threads).threads == threadsMeantBy(threads)) {
        options.DisablePerSessionThreads();
        return;
    }
    options.SetInterOpNumThreads(2);
    options.AddConfigEntry("session.intra_op.allow_spinning", "0");
}

void appendProvider(Ort::SessionOptions& options, const RuntimeOptions& chosen) {
    const std::string& provider = chosen.provider;
    if (chosen.isOnCpu()) {
        if (!chosen.providerOptions.empty())
            throw Error(Tr::tr("The CPU provider takes no options."));
        return;
    }
    if (const std::vector<std::string> known = listProviders(); std::ranges::count(known, provider) == 0)
        throw Error(Tr::tr("It has no execution provider '%1', only %2."), provider, quotedList(known));
    std::unordered_map<std::string, std::string> settings;
    for (const ProviderOption& option : chosen.providerOptions)
        settings[option.key] = option.value;
    if (provider == "CUDA") {
        Ort::CUDAProviderOptions cuda;
        cuda.Update(settings);
        options.AppendExecutionProvider_CUDA_V2(*cuda);
    } else if (provider == "Tensorrt") {
        Ort::TensorRTProviderOptions tensorRt;
        tensorRt.Update(settings);
        options.AppendExecutionProvider_TensorRT_V2(*tensorRt);
    } else if (provider == "ROCM" && settings.empty()) {
        options.AppendExecutionProvider_ROCM({});
    } else {
        options.AppendExecutionProvider(provider + std::string(providerSuffix), settings);
    }
}

/// Gives up some speed for less memory, a quicker start, and cores that rest between runs.
void spareTheMachine(Ort::SessionOptions& options, const protocol::SessionSetup& setup) {
    using Purpose = RuntimeOptions::Purpose;
    const Purpose purpose = setup.options.purpose;
    if (setup.nodeCount > maxSequentialNodes)
        planWithoutReusingBuffers(options, setup.options.threads);
    options.AddConfigEntry("session.inter_op.allow_spinning", "0");
    options.AddConfigEntry("session.force_spinning_stop", "1");
    if (purpose == Purpose::Train) {
        // A pattern is planned for one set of shapes, and takes its memory on top of what the first run took.
        options.DisableMemPattern();
        if (setup.weightBytes > maxPackedBytes)
            options.AddConfigEntry("session.disable_prepacking", "1");
    } else if (purpose == Purpose::Once || purpose == Purpose::Measure || setup.weightBytes > maxPackedBytes) {
        options.AddConfigEntry("session.intra_op.allow_spinning", "0");
        options.AddConfigEntry("session.disable_prepacking", "1");
        options.DisableCpuMemArena();
    }
}

Ort::SessionOptions optionsFor(const protocol::SessionSetup& setup, const std::string& profilePrefix) {
    using Purpose = RuntimeOptions::Purpose;
    const Purpose purpose = setup.options.purpose;
    Ort::SessionOptions options;
    constexpr std::array levels{ORT_DISABLE_ALL, ORT_ENABLE_BASIC, ORT_ENABLE_EXTENDED, ORT_ENABLE_ALL};
    options.SetGraphOptimizationLevel(levels.at(static_cast<size_t>(setup.options.optimization)));
    options.SetIntraOpNumThreads(setup.options.threads);
    const bool isAsDeployed = purpose == Purpose::Benchmark ||
                              (purpose == Purpose::Profile && setup.options.optimization != Optimization::Off);
    if (!isAsDeployed)
        spareTheMachine(options, setup);
    if (const std::string& path = setup.options.optimizedPath; !path.empty()) {
        options.SetOptimizedModelFilePath(path.c_str());
        options.AddConfigEntry("session.optimized_model_external_initializers_file_name",
                               (path.substr(path.rfind('/') + 1) + ".data").c_str());
    }
    if (purpose == Purpose::Train)
        addTrainingOperators(options);
    if (!setup.dataFolder.empty())
        options.AddConfigEntry("session.model_external_initializers_file_folder_path", setup.dataFolder.c_str());
    if (!profilePrefix.empty())
        options.EnableProfiling(profilePrefix.c_str());
    appendProvider(options, setup.options);
    for (const std::string& library : setup.options.libraries) {
        try {
            options.RegisterCustomOpsLibrary(library.c_str());
        } catch (const Ort::Exception& error) {
            throw Error(Tr::tr("%1 is not a usable library of custom operators: %2"), library, error.what());
        }
    }
    return options;
}

bool loadsPlainly(const std::string& model) {
    try {
        const Ort::Session session(environment().env, model.data(), model.size(), optionsFor({}, {}));
        return true;
    } catch (const Ort::Exception& error) {
        qCDebug(lcRun, "A trial load failed: %s", error.what());
        return false;
    }
}

} // namespace

Ort::Session loadSession(const protocol::SessionSetup& setup, const std::string& profilePrefix,
                         std::vector<QString>& notes) {
    Ort::Env& env = environment(setup.options.threads).env;
    if (!ownRuntimeNote().isEmpty())
        notes.push_back(ownRuntimeNote());
    const Ort::SessionOptions options = optionsFor(setup, profilePrefix);
    try {
        return {env, setup.model.data(), setup.model.size(), options};
    } catch (const Ort::Exception& error) {
        qCInfo(lcRun, "ONNX Runtime cannot load the model as it is: %s", error.what());
        const std::optional<Restamped> older = restampForRuntime(setup.model, loadsPlainly);
        if (!older)
            throw;
        notes.push_back(older->note);
        return {env, older->model.data(), older->model.size(), options};
    }
}

Ort::Value emptySequenceFor(const Ort::Session& session, const std::string& input) {
    const std::vector<std::string> names = session.GetInputNames();
    const Ort::TypeInfo declared = session.GetInputTypeInfo(std::ranges::find(names, input) - names.begin());
    const Ort::TypeInfo inner = declared.GetONNXType() == ONNX_TYPE_OPTIONAL
                                    ? declared.GetOptionalTypeInfo().GetOptionalElementType()
                                    : Ort::TypeInfo(nullptr);
    const Ort::TypeInfo item = (inner ? inner : declared).GetSequenceTypeInfo().GetSequenceElementType();
    const std::string text = "<ir_version: 8, opset_import: [\"\" : 17]> g () => (s) { s = SequenceEmpty<dtype = " +
                             std::to_string(item.GetTensorTypeAndShapeInfo().GetElementType()) + ">() }";
    const std::string maker = parse({text});
    const char* output = "s";
    return std::move(Ort::Session(environment().env, maker.data(), maker.size(), optionsFor({}, {}))
                         .Run(Ort::RunOptions(), nullptr, nullptr, 0, &output, 1)
                         .front());
}

std::vector<std::string> listProviders() {
    std::vector<std::string> providers{"CPU"};
    for (std::string name : Ort::GetAvailableProviders()) {
        name.resize(std::min(name.rfind(providerSuffix), name.size()));
        // Azure's sends requests over the network.
        if (name != "CPU" && name != "Azure")
            providers.push_back(name);
    }
    return providers;
}

} // namespace graft::engine
