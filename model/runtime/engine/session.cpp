#include "model/runtime/engine/engine.h"
#include "model/runtime/engine/ort_session.h"
#include "model/runtime/engine/ort_values.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

#include <chrono>

namespace graft::engine {
namespace {

using Purpose = RuntimeOptions::Purpose;
using Outcome = protocol::RunReply::Outcome;

std::vector<const char*> pointersTo(const std::vector<std::string>& names) {
    std::vector<const char*> pointers;
    pointers.reserve(names.size());
    for (const std::string& name : names)
        pointers.push_back(name.c_str());
    return pointers;
}

/// Each kernel's median over the runs in the profiler's file, whose events are in the order of their ends. The first
/// run also allocates memory and fills caches, so it does not count.
std::vector<protocol::NodeTime> readProfile(const QString& path) {
    QFile file(path);
    const QJsonArray events =
        file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).array() : QJsonArray();
    std::vector<std::vector<protocol::NodeTime>> runs(1);
    for (const QJsonValue event : events) {
        constexpr QStringView suffix = u"_kernel_time";
        const QString name = event["name"].toString();
        if (name == u"model_run")
            runs.emplace_back();
        else if (name.endsWith(suffix))
            runs.back().push_back({name.chopped(suffix.size()).toStdString(),
                                   event["args"]["op_name"].toString().toStdString(), event["dur"].toDouble() / 1000});
    }
    runs.pop_back();
    std::vector<protocol::NodeTime> medians = runs.empty() ? std::vector<protocol::NodeTime>() : runs.back();
    for (size_t kernel = 0; kernel < medians.size() && runs.size() > 1; ++kernel) {
        std::vector<double> times;
        for (const std::vector<protocol::NodeTime>& run : std::span(runs).subspan(1)) {
            // Runs may take different branches.
            if (kernel < run.size() && run[kernel].name == medians[kernel].name)
                times.push_back(run[kernel].milliseconds);
        }
        std::ranges::sort(times);
        medians[kernel].milliseconds = times[times.size() / 2];
    }
    return medians;
}

class LoadedModel {
public:
    LoadedModel(uint64_t key, const protocol::SessionSetup& setup)
        : key(key), purpose(setup.options.purpose), outputs_(setup.outputs),
          profileFolder_(purpose == Purpose::Profile ? std::make_unique<QTemporaryDir>() : nullptr),
          session_(
              loadSession(setup, profileFolder_ ? profileFolder_->filePath("profile").toStdString() : "", notes_)) {}

    void setInputs(const NamedValues& values) {
        inputNames_.clear();
        inputs_.clear();
        for (const auto& [name, value] : values) {
            if (value.kind == RunValue::Kind::Nothing)
                continue;
            const bool isEmptySequence = value.kind == RunValue::Kind::Sequence && value.items.empty();
            inputs_.push_back(isEmptySequence ? emptySequenceFor(session_, name) : toOrt(value));
            inputNames_.push_back(name);
        }
    }

    void run(protocol::RunReply& reply, int repeats) {
        reply.notes = notes_;
        if (outputs_.empty())
            return;
        if (purpose == Purpose::Benchmark) {
            reply.repeatMilliseconds.resize(repeats);
            std::ranges::for_each(reply.repeatMilliseconds, [this](double& milliseconds) { compute(milliseconds); });
            return;
        }
        if (purpose == Purpose::Profile) {
            profile(reply);
            return;
        }
        std::vector<Ort::Value> outputs = compute(reply.runMilliseconds);
        for (Ort::Value& output : outputs) {
            RunValue value = fromOrt(std::exchange(output, Ort::Value(nullptr)));
            if (purpose == Purpose::Measure)
                reply.measures.push_back(statisticsOf(value));
            else
                reply.outputs.push_back(std::move(value));
        }
    }

    const uint64_t key;
    const Purpose purpose;

private:
    void profile(protocol::RunReply& reply) {
        constexpr int mostRuns = 10;
        constexpr double enoughMilliseconds = 1000;
        double spent = 0;
        for (int run = 0; run < 2 || (run < mostRuns && spent < enoughMilliseconds); ++run) {
            compute(reply.runMilliseconds);
            spent += reply.runMilliseconds;
        }
        reply.times = readProfile(session_.EndProfilingAllocated(Ort::AllocatorWithDefaultOptions()).get());
    }

    std::vector<Ort::Value> compute(double& milliseconds) {
        const auto start = std::chrono::steady_clock::now();
        std::vector<Ort::Value> outputs =
            session_.Run(Ort::RunOptions(), pointersTo(inputNames_).data(), inputs_.data(), inputs_.size(),
                         pointersTo(outputs_).data(), outputs_.size());
        milliseconds = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
        return outputs;
    }

    std::vector<std::string> outputs_;
    std::vector<QString> notes_;
    std::unique_ptr<QTemporaryDir> profileFolder_;
    Ort::Session session_;
    std::vector<std::string> inputNames_;
    std::vector<Ort::Value> inputs_;
};

} // namespace

protocol::RunReply run(const protocol::RunRequest& request) {
    // Never freed: at the end of the process the runtime's environment may be gone first.
    static auto& kept = *new std::unique_ptr<LoadedModel>();
    protocol::RunReply reply;
    if (!request.setup && (!kept || kept->key != request.key))
        return {Outcome::Forgotten};
    std::unique_ptr<LoadedModel> passing;
    std::unique_ptr<LoadedModel>& model = !request.setup || request.setup->options.isKeptLoaded() ? kept : passing;
    // A model that only refuses its inputs stays loaded for the next ones.
    bool isIntact = false;
    try {
        reply.outcome = Outcome::CannotLoad;
        if (request.setup) {
            model.reset();
            model = std::make_unique<LoadedModel>(request.key, *request.setup);
        }
        reply.outcome = Outcome::CannotRun;
        if (request.inputs)
            model->setInputs(*request.inputs);
        isIntact = true;
        model->run(reply, request.repeats);
        reply.outcome = Outcome::Done;
    } catch (const std::exception& error) {
        reply.failure = error.what();
        if (!isIntact)
            model.reset();
    }
    return reply;
}

} // namespace graft::engine
