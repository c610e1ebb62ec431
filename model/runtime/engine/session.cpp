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

/// The times of the last run in the profiler's file, whose events are in the order of their ends.
std::vector<protocol::NodeTime> readProfile(const QString& path) {
    QFile file(path);
    const QJsonArray events =
        file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).array() : QJsonArray();
    std::vector<protocol::NodeTime> pending;
    std::vector<protocol::NodeTime> last;
    for (const QJsonValue event : events) {
        const QString name = event["name"].toString();
        if (name == u"model_run")
            last = std::exchange(pending, {});
        else if (name.endsWith(u"_kernel_time"))
            pending.push_back({name.toStdString(), event["args"]["op_name"].toString().toStdString(),
                               event["dur"].toDouble() / 1000});
    }
    return last;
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

    void run(protocol::RunReply& reply) {
        reply.notes = notes_;
        if (outputs_.empty())
            return;
        std::vector<Ort::Value> outputs = compute(reply.runMilliseconds);
        if (purpose == Purpose::Profile) {
            // The first run also allocates memory, and fills caches.
            compute(reply.runMilliseconds);
            reply.times = readProfile(session_.EndProfilingAllocated(Ort::AllocatorWithDefaultOptions()).get());
            return;
        }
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
        model->run(reply);
        reply.outcome = Outcome::Done;
    } catch (const std::exception& error) {
        reply.failure = error.what();
        if (!isIntact)
            model.reset();
    }
    return reply;
}

} // namespace graft::engine
