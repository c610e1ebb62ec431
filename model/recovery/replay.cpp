#include "model/recovery/replay.h"

#include "model/files/model_file.h"
#include "model/io/atomic_file.h"

namespace graft::recovery {
namespace {

struct StartingPoint {
    QString path;
    int steps = 0;
    /// A save that had begun has probably succeeded if its file is another one now.
    enum class Trust { Exact, ProbablySaved, Changed } trust = Trust::Exact;
};

/// Of the most trusted ones, that with the longest history after it.
StartingPoint startingPointOf(const RecoveredDocument& recovered) {
    using Trust = StartingPoint::Trust;
    const Log& log = recovered.log;
    std::vector<StartingPoint> points;
    for (int steps = 0; steps <= log.index; ++steps) {
        if (const QString copy = recovered.store->basePath(steps); QFileInfo::exists(copy))
            points.push_back({copy, steps});
    }
    for (const Anchor& anchor : log.anchors) {
        const FileStamp& file = anchor.files.front();
        if (anchor.steps > log.index || (!file.path.startsWith(u':') && !QFileInfo::exists(file.path)))
            continue;
        if (!anchor.isPending)
            points.push_back(
                {file.path, anchor.steps,
                 std::ranges::all_of(anchor.files, &FileStamp::isCurrent) ? Trust::Exact : Trust::Changed});
        else if (!file.isCurrent())
            points.push_back({file.path, anchor.steps, Trust::ProbablySaved});
    }
    if (points.empty())
        throw Error(
            Tr::tr(
                "The edits were made on %1, which is gone or has been replaced. Put it back, and start Graft again."),
            log.path);
    return std::ranges::min(points, {}, [](const StartingPoint& point) { return std::pair(point.trust, point.steps); });
}

Step withSideFiles(const LoggedStep& logged, const Store& store) {
    Step step = logged.step;
    for (const auto& [option, file] : logged.sideFiles) {
        const QString path = store.path(file.name);
        step.attachments[option] =
            file.isModel ? Attachment{.model = share(loadModel(path))} : Attachment{Blob(readFileBytes(path))};
    }
    return step;
}

} // namespace

Replay replay(ModelPtr base, const std::vector<Step>& steps, Verification verification, const Job& job,
              OnDifference onDifference) {
    Replay result{std::move(base)};
    for (const Step& step : steps) {
        try {
            AppliedStep next =
                applyStep(result.steps.empty() ? *result.base : *result.steps.back().model, step, verification, job);
            if (next.verdict.kind == Verdict::Kind::Different) {
                if (onDifference == OnDifference::Stop)
                    throw Error(next.verdict.text);
                result.doubts << formatMessage(Tr::tr("Step %1 (%2): %3"), result.steps.size() + 1, step.pass,
                                               next.verdict.text);
            }
            result.steps.push_back(acceptedAnyway(std::move(next)));
        } catch (const Error& error) {
            result.failure =
                formatMessage(Tr::tr("Step %1 (%2): %3"), result.steps.size() + 1, step.pass, error.message());
            break;
        }
        job.task.reportProgress(static_cast<double>(result.steps.size()) / static_cast<double>(steps.size()));
    }
    return result;
}

Restored restore(const RecoveredDocument& recovered, const Job& job) {
    const StartingPoint start = startingPointOf(recovered);
    const bool isExact = start.trust == StartingPoint::Trust::Exact;
    std::vector<Step> steps;
    for (size_t i = start.steps; i < recovered.log.steps.size(); ++i)
        steps.push_back(withSideFiles(recovered.log.steps[i], *recovered.store));
    ModelPtr base = share(openModel(start.path, job, {.allowsOutsideData = recovered.log.allowsOutsideData}));
    // The steps were accepted once, and are the user's work whatever a check says of them now.
    return {replay(std::move(base), steps, isExact ? Verification::Off : Verification::On, job, OnDifference::Keep),
            start.steps, !isExact};
}

} // namespace graft::recovery
