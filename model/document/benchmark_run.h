#pragma once

#include "model/document/live/node_overlays.h"
#include "model/measure/benchmark.h"
#include "model/training/deployment.h"

namespace graft {

/// Benchmarks versions of a document's model in the background, and keeps the results for as long as the history does.
class BenchmarkRun : public QObject {
    Q_OBJECT

public:
    /// Only results under the same conditions can be compared.
    struct Conditions {
        InputSettings inputs;
        RuntimeOptions runtime;
        BenchmarkSettings settings;

        bool operator==(const Conditions&) const = default;
    };

    struct Result {
        Benchmark speed;
        /// It is measured after the speed, and only if the data has labels.
        std::optional<SampledAccuracy> accuracy{};
    };

    BenchmarkRun(LiveCheck& live, NodeOverlays& overlays);

    /// 0 for one on each core.
    int threads() const { return threads_; }
    const BenchmarkSettings& settings() const { return settings_; }
    void setOptions(int threads, const BenchmarkSettings& settings);
    /// The runtime's options as the model is deployed.
    RuntimeOptions runtime() const;

    /// Waits until the document's own runs are over, since they would slow it.
    void measure(std::vector<ModelPtr> models);
    void cancel();

    /// Null unless that model has been measured under the present conditions.
    const Result* resultOf(const ModelPtr& model) const;
    bool isRunning() const { return !untimed_.empty() || !unscored_.empty(); }
    /// What it is doing, with its progress.
    QString activity() const;
    const QString& failure() const { return failure_; }

signals:
    void changed();

private:
    struct Entry {
        std::weak_ptr<const Model> model;
        Conditions conditions;
        Result result;
    };

    Conditions presentConditions() const;
    void proceed();
    void time(const ModelPtr& model);
    void score(const ModelPtr& model);
    void fail(const QString& message);

    LiveCheck* live_;
    NodeOverlays* overlays_;
    int threads_ = 0;
    BenchmarkSettings settings_;
    std::vector<Entry> entries_;
    /// Those of the work under way.
    Conditions conditions_;
    std::vector<ModelPtr> untimed_;
    std::vector<ModelPtr> unscored_;
    QString failure_;
    double progress_ = 0;
    JobLane lane_;
};

} // namespace graft
