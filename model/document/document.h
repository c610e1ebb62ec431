#pragma once

#include "model/document/benchmark_run.h"
#include "model/document/evaluation_run.h"
#include "model/document/graph_view.h"
#include "model/document/live/card_values.h"
#include "model/document/live/continuation.h"
#include "model/document/live/disk_watch.h"
#include "model/document/live/explain_watch.h"
#include "model/document/live/live_check.h"
#include "model/document/live/loss_watch.h"
#include "model/document/live/node_overlays.h"
#include "model/document/live/origin_watch.h"
#include "model/document/live/value_watch.h"
#include "model/document/live/what_if_watch.h"
#include "model/document/training_run.h"
#include "model/document/work_queue.h"
#include "model/files/output_check.h"
#include "model/io/save.h"
#include "model/passes/apply.h"
#include "model/recovery/reload.h"
#include "model/recovery/replay.h"

#include <QUndoStack>

namespace graft {

/// Describes what to open.
struct OpenRequest {
    QString path;
    bool allowsOutsideData = false;
    /// Edits to make on the file's model.
    std::vector<Step> steps{};
    /// If set, the document is restored from this after a crash, and the fields above are ignored.
    std::optional<recovery::RecoveredDocument> recovered{};
    /// For a reload, when the file may contain some of `steps` already: the versions that it may have been saved from,
    /// and the model after all steps.
    std::vector<recovery::KnownVersion> versions{};
    ModelPtr edited{};
};

/// One open model with its history, selection, layout and live check. No method blocks: slow work runs on job lanes.
class Document : public QObject {
    Q_OBJECT

public:
    /// Starts to read the file; opened() or openFailed() follows.
    Document(const OpenRequest& request, const CardFonts& fonts);
    ~Document() override;

    /// Null until the file is read.
    const ModelPtr& model() const { return model_; }
    const QString& path() const { return path_; }
    QString displayName() const;
    /// Where to look for its files, and to suggest new ones.
    QString folder() const;
    /// A new model, or one of the examples inside the program.
    bool isBundled() const { return path_.startsWith(u':'); }
    /// False for a bundled example, and for a file in a model hub's cache.
    bool canSaveInPlace() const;
    /// Whether another program has replaced or changed the file since it was opened or saved.
    bool isChangedOnDisk() const;
    /// Uncommitted weights of a running training count as a modification.
    bool isModified() const { return !isExercise_ && (!history_.isClean() || training_.hasUnkeptWeights()); }
    /// The edits of an exercise are not worth keeping, so it counts as unmodified until it has been saved once.
    void setExercise() { isExercise_ = true; }
    bool allowsOutsideData() const { return allowsOutsideData_; }
    /// Why a data file outside the model's folder was not read; empty if there is none.
    const QString& refusedData() const { return refusedData_; }
    /// Whether all steps of the OpenRequest were applied successfully.
    bool isFullyReplayed() const { return isFullyReplayed_; }

    /// From now on the history is kept under `folder`, until the document is destroyed.
    void keepRecoveryIn(const QString& folder) { recoveryFolder_ = folder; }
    /// Whether every edit so far would survive a crash.
    bool isRecoverable() const { return !journal_ || journal_->isUpToDate(); }

    QUndoStack& history() { return history_; }
    DiskWatch& disk() { return disk_; }
    Selection& selection() { return selection_; }
    LiveCheck& live() { return live_; }
    GraphView& view() { return view_; }
    ValueWatch& watch() { return watch_; }
    NodeOverlays& overlays() { return overlays_; }
    AnswerWatch& answers() { return answers_; }
    Continuation& continuation() { return continuation_; }
    ExplainWatch& explanations() { return explanations_; }
    OriginWatch& origin() { return origin_; }
    WhatIfWatch& whatIf() { return whatIf_; }
    CardValues& cardValues() { return cardValues_; }
    EvaluationRun& evaluation() { return evaluation_; }
    BenchmarkRun& benchmarks() { return benchmarks_; }
    LossWatch& losses() { return losses_; }
    TrainingRun& training() { return training_; }
    /// The lane for dialogs' previews. It outlives the dialogs, so its helper process is reused.
    JobLane& previewLane() { return previewLane_; }

    /// What the last step added, until it is undone; or what a previewed step would add.
    const ItemSet& recentlyAdded() const { return previewed_ ? *previewed_ : recentlyAdded_; }
    /// Draws the step's result instead of the model, until the model changes or endPreview() is called.
    void showPreview(const AppliedStep& step);
    void endPreview();
    /// The graph in the layout, if the current model has it; otherwise the main graph.
    GraphId shownGraph() const;
    /// The steps that lead from the opened file to the current model.
    std::vector<Step> recipe() const;

    /// A request that reads the file again and reapplies the edits that it lacks.
    OpenRequest replayOnFile() const;

    /// The model after that many steps of the history. Undone steps can be reached too.
    ModelPtr modelAt(int steps) const;
    /// The environment for applying a pass to the current model.
    PassEnvironment environment() const;

    /// Selects the items and brings them into view.
    void goTo(const ItemSet& items);

    /// Pushes onto the undo stack a step that was already applied to the current model.
    void commit(const AppliedStep& step);

    // The following are queued. Each waits for the work before it, and takes the model as it is when its turn comes.

    /// A failure goes to `onFailure` if there is one, and is signalled otherwise.
    void apply(const Step& step, const JobLane::FailureHandler& onFailure = {});
    /// Replaces the last step by one that does the same in every block like the one that it has edited.
    void repeatInEveryBlock();
    /// Whether the last step names nodes or values, as such a step does.
    bool canRepeatLastStep() const;
    /// Applies all steps of the recipe, or none if one fails.
    void applyRecipe(const QString& path);
    /// An empty path means the document's own file. The weights of a running training are included. `then` is called if
    /// the model was written.
    void save(const QString& path, const SaveOptions& options = {}, const std::function<void()>& then = {});
    /// Long work other than edits and saves, with the same progress bar, Cancel button and error reports. It returns
    /// the message to show.
    using Work = std::function<QString(const Job&)>;
    void perform(const QString& activity, const QString& failureTitle, const Work& work);
    /// Performs `write`, unless the file is one that the document reads.
    void exportFile(const OutputFile& output, const QString& failureTitle, const Work& write);

    /// A save fails if another program has changed the file, except to the version that is there now.
    void allowReplacingFile() { replaceable_ = FileStamp::of(path_); }

    /// Whether work is under way or waiting, apart from the opening.
    bool isBusy() const { return model_ && !work_.isIdle(); }
    bool isSaving() const { return work_.holds(WorkQueue::Kind::Save); }
    /// Calls `then` once no work is left, unless some of it fails. It replaces the call that was waiting.
    void whenIdle(std::function<void()> then) { work_.whenIdle(std::move(then)); }
    /// What is being done, such as "Saving…"; empty when idle.
    QString activity() const { return work_.activity(); }
    /// Cancels the running work. Queued work still runs.
    void cancelActivity();

signals:
    void opened();
    void openFailed(const QString& message);
    void openCancelled();
    void modelChanged();
    void saved();
    void activityChanged();
    void progressed(double fraction);
    void failed(const QString& title, const QString& message);
    void noticed(const QString& message);
    /// A notice that should not be missed.
    void warned(const QString& message);

private:
    class StepCommand;
    struct Loaded;

    static Loaded load(const OpenRequest& request, const Job& job);
    void finishOpening(const Loaded& loaded, const std::optional<recovery::RecoveredDocument>& recovered);
    recovery::Journal::FailureHandler journalFailureHandler();
    /// Null without a recovery folder.
    recovery::Journal* journal();
    /// Starts the journal of an exercise, which has had none.
    void logHistory();

    void setModel(ModelPtr model, ItemSet added);
    void startSave(const QString& target, SaveOptions options, const std::function<void()>& then);
    void finishSave(const ModelPtr& written, int steps, const FileStamps& files, const QStringList& notes);
    InputFiles inputFiles() const;
    using Applier = std::function<std::vector<AppliedStep>(const Model&, const Job&, const PassEnvironment&)>;
    /// The applier's steps take the place of the last `replaced` ones.
    void applyAll(const Applier& applier, const JobLane::FailureHandler& onFailure, int replaced = 0);
    JobLane::FailureHandler reportAs(const QString& title);

    QString path_;
    bool allowsOutsideData_;
    QString refusedData_;
    bool isFullyReplayed_ = true;
    bool isExercise_ = false;
    /// True while a whole history is being pushed, so that only the final model is shown.
    bool isRebuilding_ = false;
    QString recoveryFolder_;
    DiskWatch disk_;
    std::unique_ptr<recovery::Journal> journal_;
    ModelPtr model_;
    ItemSet recentlyAdded_;
    std::optional<ItemSet> previewed_;
    /// The model that each save wrote.
    std::vector<std::weak_ptr<const Model>> savedModels_;
    /// The model of the last save. It is held here because the history may drop it.
    ModelPtr lastSaved_;
    FileStamp replaceable_;
    QUndoStack history_;
    Selection selection_;
    LiveCheck live_;
    GraphView view_;
    ValueWatch watch_{live_, selection_};
    NodeOverlays overlays_{live_, view_};
    AnswerWatch answers_{live_};
    Continuation continuation_{answers_};
    ExplainWatch explanations_{answers_};
    OriginWatch origin_{answers_};
    WhatIfWatch whatIf_{answers_};
    CardValues cardValues_{answers_, view_};
    EvaluationRun evaluation_{live_};
    BenchmarkRun benchmarks_{live_, overlays_};
    LossWatch losses_{live_};
    TrainingRun training_{{[this] { return model_; }, [this](const AppliedStep& step) { commit(step); },
                           reportAs(tr("The trained weights were not kept"))}};
    JobLane previewLane_;
    WorkQueue work_;
};

} // namespace graft
