#include "model/document/document.h"

#include "model/base/pass_names.h"
#include "model/files/model_file.h"
#include "model/graph/traversal.h"
#include "model/io/atomic_file.h"
#include "model/io/file_lock.h"
#include "model/io/paths.h"
#include "model/passes/recipe.h"
#include "model/passes/registry.h"
#include "model/passes/targets.h"

#include <QDir>
#include <QScopedValueRollback>

namespace graft {
namespace {

/// A larger model is checked only once it is drawn, so that the picture has the processor to itself.
constexpr size_t maxNodesCheckedAtOnce = 1000;

ItemSet addedItems(const AppliedStep& step) {
    ItemSet items;
    for (const auto& [graph, node] : step.change.addedNodes)
        items.insert(ItemRef::ofNode(graph, node->id));
    for (const ValueInfo& input : step.change.addedInputs)
        items.insert(ItemRef::ofValue(ItemRef::Kind::Input, step.model->graph->id, input.name));
    for (const ValueInfo& output : step.change.addedOutputs)
        items.insert(ItemRef::ofValue(ItemRef::Kind::Output, step.model->graph->id, output.name));
    for (const TensorPtr& tensor : step.change.addedInitializers)
        items.insert(ItemRef::ofValue(ItemRef::Kind::Initializer, step.model->graph->id, tensor->name));
    return items;
}

/// What the user will want to go on with after the step, if not what was selected.
std::optional<ItemSet> selectionAfter(const AppliedStep& applied, const Model& before, const ItemSet& selected) {
    const Step& step = applied.step;
    const ItemRef* renamed = step.pass == pass_names::rename && selected.size() == 1 ? &*selected.begin() : nullptr;
    if (renamed && step.options["from"] == toQString(renamed->name) && findGraph(before, renamed->graph))
        return ItemSet{ItemRef::ofValue(renamed->kind, renamed->graph, toStdString(step.options["to"].toString()))};
    if (!QStringList{pass_names::addNode, pass_names::paste, pass_names::duplicate}.contains(step.pass))
        return std::nullopt;
    ItemSet nodes;
    for (const auto& [graph, node] : applied.change.addedNodes) {
        if (graph == applied.change.addedNodes.front().first)
            nodes.insert(ItemRef::ofNode(graph, node->id));
    }
    return nodes;
}

} // namespace

/// Undo and redo only swap snapshots, so they cannot fail.
class Document::StepCommand : public QUndoCommand {
public:
    StepCommand(Document& document, const AppliedStep& applied)
        : QUndoCommand(applied.title), step(applied.step), document_(&document), before_(document.model()),
          after_(applied.model), added_(addedItems(applied)) {}

    const ModelPtr& after() const { return after_; }
    void redo() override { document_->setModel(after_, added_); }
    void undo() override { document_->setModel(before_, {}); }

    const ModelPtr& before() const { return before_; }

    Step step;

private:
    Document* document_;
    ModelPtr before_;
    ModelPtr after_;
    ItemSet added_;
};

struct Document::Loaded {
    recovery::Restored restored;
    FileStamps files;
    QString refusedData{};
    /// Steps were left out that the file may lack.
    bool isInDoubt = false;
};

Document::Document(const OpenRequest& request, const CardFonts& fonts)
    : path_(QFileInfo(request.recovered ? request.recovered->log.path : request.path).absoluteFilePath()),
      allowsOutsideData_(request.recovered ? request.recovered->log.allowsOutsideData : request.allowsOutsideData),
      view_(fonts) {
    connect(&work_, &WorkQueue::changed, this, [this] { disk_.setPaused(isSaving()); });
    connect(&history_, &QUndoStack::indexChanged, this, [this](int index) {
        if (journal_)
            journal_->noteIndex(index);
    });
    connect(&work_, &WorkQueue::changed, this, &Document::activityChanged);
    connect(&work_, &WorkQueue::progressed, this, &Document::progressed);
    connect(&view_, &GraphView::graphLayoutChanged, &live_, &LiveCheck::start);
    connect(&view_, &GraphView::failed, &live_, &LiveCheck::start);
    connect(&view_, &GraphView::failed, this, &Document::noticed);
    // An explanation is of the model and the sample as they are, so only one of the two is shown at a time.
    connect(&whatIf_, &WhatIfWatch::changed, this, [this] {
        if (whatIf_.isOn() && explanations_.isOn())
            explanations_.turnOff();
    });
    connect(&explanations_, &ExplainWatch::changed, this, [this] {
        if (whatIf_.isOn() && explanations_.isOn())
            whatIf_.reset();
    });
    connect(&selection_, &Selection::changed, this, [this] {
        if (previewed_)
            selection_.set(survivingItems(*model_, selection_.items()));
    });
    work_.add(tr("Opening…"), WorkQueue::Kind::Read, [this, request] {
        work_.run([request](const Job& job) { return load(request, job); },
                  [this, recovered = request.recovered](const Loaded& loaded) { finishOpening(loaded, recovered); },
                  [this](const QString& message) { emit openFailed(message); });
    });
    live_.warmUp();
    connect(&live_, &LiveCheck::analysisChanged, this, [this] {
        // The first edit should not wait for a helper to start.
        if (history_.count() == 0)
            work_.warmUp();
    });
}

Document::~Document() {
    // The stack announces its own clearing, and by then the other members are gone.
    history_.disconnect();
}

Document::Loaded Document::load(const OpenRequest& request, const Job& job) {
    Loaded loaded;
    if (request.recovered) {
        loaded = {recovery::restore(*request.recovered, job), request.recovered->log.files};
    } else {
        // Taken first, so that a change during the reading counts as one.
        const FileStamp stamp = FileStamp::of(QFileInfo(request.path).absoluteFilePath());
        const ModelPtr model = share(openModel(stamp.path, job, {.allowsOutsideData = request.allowsOutsideData}));
        const recovery::ReplayStart start =
            request.edited ? recovery::replayStartFor(*model, request.versions, request.edited, request.steps, job.task)
                           : recovery::ReplayStart();
        const std::vector<Step> steps(request.steps.begin() + static_cast<ptrdiff_t>(start.step), request.steps.end());
        loaded = {{recovery::replay(model, steps, Verification::On, job)}, stampsOf(stamp, *model)};
        loaded.isInDoubt = !start.isCertain;
    }
    forEachTensor(*loaded.restored.history.base, [&](const Tensor& tensor) {
        if (tensor.isOutside)
            loaded.refusedData = tensor.missingReason;
    });
    return loaded;
}

void Document::finishOpening(const Loaded& loaded, const std::optional<recovery::RecoveredDocument>& recovered) {
    const auto& [replay, skipped, isOnAnotherVersion] = loaded.restored;
    refusedData_ = loaded.refusedData;
    isFullyReplayed_ = replay.failure.isEmpty() && !loaded.isInDoubt;
    disk_.setFiles(isOnAnotherVersion ? stampsOf(FileStamp::of(path_), *replay.base) : loaded.files);
    const bool goesOn = recovered && isFullyReplayed_ && !isOnAnotherVersion;
    {
        const QScopedValueRollback rebuilding(isRebuilding_, true);
        const QSignalBlocker quiet(history_);
        model_ = replay.base;
        if (recovered)
            history_.resetClean();
        for (const AppliedStep& step : replay.steps) {
            if (goesOn && history_.index() + skipped == recovered->log.cleanIndex)
                history_.setClean();
            if (!goesOn && journal())
                journal_->noteStep(history_.index(), step.step);
            history_.push(new StepCommand(*this, step));
        }
        if (goesOn && history_.index() + skipped == recovered->log.cleanIndex)
            history_.setClean();
        if (recovered)
            history_.setIndex(recovered->log.index - skipped);
    }
    if (goesOn)
        journal_ = std::make_unique<recovery::Journal>(
            recovery::Journal::Start{replay.base, recovered->store, recovered->log, skipped}, journalFailureHandler());
    setModel(std::exchange(model_, nullptr), {});
    if (!replay.steps.empty())
        emit history_.indexChanged(history_.index());
    emit opened();

    QStringList trouble;
    if (isOnAnotherVersion)
        trouble << formatMessage(
            tr("%1 has changed since the edits were made, and they were replayed on it as it is now."), displayName());
    if (loaded.isInDoubt)
        trouble << formatMessage(
            tr("Some edits were not replayed, because %1 may have them already. Your version stays open "
               "beside it."),
            displayName());
    if (!replay.failure.isEmpty())
        trouble << tr("The edits were replayed up to the one that failed.") << replay.failure;
    if (recovered && !goesOn)
        trouble << tr("The recovery files are kept, and will be offered again.");
    if (!trouble.isEmpty())
        emit failed(tr("Check the edits"), trouble.join(u' '));
}

recovery::Journal::FailureHandler Document::journalFailureHandler() {
    return [this](const QString& message) {
        QMetaObject::invokeMethod(
            this,
            [this, message] {
                emit warned(formatMessage(tr("A crash could now lose your edits, so save them soon. %1"), message));
            },
            Qt::QueuedConnection);
    };
}

recovery::Journal* Document::journal() {
    if (!journal_ && !recoveryFolder_.isEmpty() && !isExercise_)
        journal_ = std::make_unique<recovery::Journal>(recoveryFolder_, history_.count() > 0 ? modelAt(0) : model_,
                                                       disk_.files(), allowsOutsideData_, journalFailureHandler());
    return journal_.get();
}

void Document::logHistory() {
    for (int i = 0; i < history_.count() && journal(); ++i)
        journal_->noteStep(i, static_cast<const StepCommand*>(history_.command(i))->step);
    if (journal())
        journal_->noteIndex(history_.index());
}

QString Document::displayName() const {
    return toSingleLine(QFileInfo(path_).fileName().toStdString(), 48);
}

bool Document::canSaveInPlace() const {
    return !isBundled() && !isInModelCache(path_);
}

QString Document::folder() const {
    return !canSaveInPlace() ? QDir::currentPath() : QFileInfo(path_).path();
}

GraphId Document::shownGraph() const {
    const GraphLayoutPtr& graphLayout = view_.graphLayout();
    return graphLayout && (graphLayout->diagram->model == model_ || findGraph(*model_, graphLayout->graph()))
               ? graphLayout->graph()
               : model_->graph->id;
}

bool Document::isChangedOnDisk() const {
    return disk_.currentState() == DiskWatch::State::Changed;
}

std::vector<Step> Document::recipe() const {
    std::vector<Step> steps;
    steps.reserve(history_.index());
    for (int i = 0; i < history_.index(); ++i)
        steps.push_back(static_cast<const StepCommand*>(history_.command(i))->step);
    return steps;
}

OpenRequest Document::replayOnFile() const {
    OpenRequest request{path_, allowsOutsideData_, recipe()};
    request.edited = model_;
    bool holdsLastSave = !lastSaved_;
    for (int steps = 0; steps <= history_.index(); ++steps) {
        const ModelPtr version = modelAt(steps);
        const bool wasSaved =
            steps == history_.cleanIndex() ||
            std::ranges::any_of(savedModels_, [&](const auto& saved) { return saved.lock() == version; });
        if (steps == 0 || wasSaved)
            request.versions.push_back({version, steps});
        holdsLastSave = holdsLastSave || version == lastSaved_;
    }
    if (!holdsLastSave)
        request.versions.push_back({lastSaved_, std::nullopt});
    return request;
}

ModelPtr Document::modelAt(int steps) const {
    const auto* command = static_cast<const StepCommand*>(history_.command(std::max(steps - 1, 0)));
    return command ? (steps == 0 ? command->before() : command->after()) : model_;
}

PassEnvironment Document::environment() const {
    return {live_.currentAnalysis(), live_.setup().inputs, live_.setup().runtime, false, allowsOutsideData_};
}

void Document::setModel(ModelPtr model, ItemSet added) {
    if (isRebuilding_) {
        model_ = std::move(model);
        return;
    }
    const ModelPtr before = std::exchange(model_, std::move(model));
    if (before)
        watch_.followEdit(*before, *model_);
    if (before && before->graph->id != model_->graph->id)
        added.clear();
    // An edit that replaces nearly all of a large graph makes a new one, which starts with its overview.
    constexpr size_t minNodesOfNewGraph = 200;
    if (added.size() >= minNodesOfNewGraph && 10 * added.size() >= 9 * model_->graph->nodes.size()) {
        added.clear();
        view_.forgetFolding(model_->graph->id);
    }
    recentlyAdded_ = std::move(added);
    previewed_.reset();
    view_.setModel(model_, recentlyAdded_);
    live_.setModel(model_);
    if (model_->graph->nodes.size() <= maxNodesCheckedAtOnce)
        live_.start();
    selection_.set(survivingItems(*model_, selection_.items()));
    emit modelChanged();
}

void Document::showPreview(const AppliedStep& step) {
    // Later previews leave the view where the user has moved it.
    const bool isFirst = !std::exchange(previewed_, addedItems(step));
    view_.setModel(step.model, isFirst ? *previewed_ : ItemSet());
}

void Document::endPreview() {
    if (std::exchange(previewed_, std::nullopt))
        view_.setModel(model_, {});
}

void Document::goTo(const ItemSet& items) {
    selection_.set(items);
    view_.reveal(items);
}

void Document::commit(const AppliedStep& step) {
    if (step.change.changesModel) {
        const std::optional<ItemSet> next = selectionAfter(step, *model_, selection_.items());
        if (journal())
            journal_->noteStep(history_.index(), step.step);
        history_.push(new StepCommand(*this, step));
        if (next)
            selection_.set(survivingItems(*model_, *next));
    }
    if (!step.notes.isEmpty())
        emit noticed(step.notes.join(u' '));
}

JobLane::FailureHandler Document::reportAs(const QString& title) {
    return [this, title](const QString& message) { emit failed(title, message); };
}

void Document::applyAll(const Applier& applier, const JobLane::FailureHandler& onFailure, int replaced) {
    work_.add(tr("Applying…"), WorkQueue::Kind::Read, [this, applier, onFailure, replaced] {
        PassEnvironment known = environment();
        if (replaced > 0)
            known.analysis.reset();
        work_.run(
            [model = replaced > 0 ? modelAt(std::max(history_.index() - replaced, 0)) : model_, applier,
             known](const Job& job) {
                if (!model)
                    throw Cancelled();
                return applier(*model, job, known);
            },
            [this, base = model_, onFailure, replaced](const std::vector<AppliedStep>& applied) {
                if (base != model_) {
                    onFailure(tr("The model changed while the edit was being prepared. Try again."));
                    return;
                }
                for (int undone = 0; undone < replaced; ++undone)
                    history_.undo();
                for (const AppliedStep& step : applied)
                    commit(step);
            },
            onFailure);
    });
}

bool Document::canRepeatLastStep() const {
    if (!history_.canUndo())
        return false;
    const Step& last = static_cast<const StepCommand*>(history_.command(history_.index() - 1))->step;
    bool namesAny = false;
    mapTargets(passNamed(last.pass), last.options, [&](OptionSpec::Target, const QString& name) {
        namesAny = true;
        return name;
    });
    return namesAny;
}

void Document::repeatInEveryBlock() {
    const Step last = recipe().back();
    QJsonObject edit = last.options;
    edit["pass"] = last.pass;
    applyAll([step = Step{pass_names::inEveryBlock, {{"step", edit}}}](
                 const Model& model, const Job& job,
                 const auto& known) { return applySteps(model, {step}, Verification::On, job, known); },
             reportAs(tr("The edit was not repeated")), 1);
}

void Document::apply(const Step& step, const JobLane::FailureHandler& onFailure) {
    applyAll(
        [step](const Model& model, const Job& job, const auto& known) {
            AppliedStep applied = applyStep(model, step, Verification::On, job, known);
            if (applied.verdict.kind == Verdict::Kind::Different)
                throw Error(applied.verdict.text);
            return std::vector{std::move(applied)};
        },
        onFailure ? onFailure : reportAs(tr("The edit was not made")));
}

void Document::applyRecipe(const QString& path) {
    applyAll(
        [path](const Model& model, const Job& job, const auto& known) {
            const std::vector<Step> steps = readRecipe(path);
            checkSteps(steps);
            return applySteps(model, steps, Verification::On, job, known);
        },
        reportAs(tr("The recipe was not applied")));
}

void Document::cancelActivity() {
    work_.cancel();
    if (!model_)
        emit openCancelled();
}

InputFiles Document::inputFiles() const {
    const RunSetup& setup = live_.setup();
    InputFiles files{.model = path_};
    files.add(setup.inputs);
    if (!setup.expected.isEmpty())
        files.others << setup.expected;
    for (const std::string& library : setup.runtime.libraries)
        files.others << toQString(library);
    return files;
}

void Document::save(const QString& path, const SaveOptions& options, const std::function<void()>& then) {
    training_.keep([this, path, options, then] {
        work_.add(tr("Saving…"), WorkQueue::Kind::Save, [this, path, options, then] {
            startSave(path.isEmpty() ? path_ : QFileInfo(path).absoluteFilePath(), options, then);
        });
    });
}

void Document::startSave(const QString& target, SaveOptions options, const std::function<void()>& then) {
    options.isCopy = false;
    if (journal_)
        journal_->noteSave({{FileStamp::of(target)}, history_.index(), true});
    work_.run(
        [model = model_, target, options, inputs = inputFiles(),
         replaceable = FileStamps{disk_.files().front(), replaceable_}](const Job& job) {
            requireSeparateFiles({{target, OutputFile::Kind::EditedModel}}, inputs, job);
            const std::unique_ptr<FileLock> lock = FileLock::tryToTake(target);
            if (!lock)
                throw Error(tr("Another Graft is changing %1. Wait for it to finish, or use Save As."), target);
            if (QFileInfo::exists(target) && isSameFile(target, inputs.model) &&
                std::ranges::none_of(replaceable, [&](const FileStamp& known) {
                    return known.path == inputs.model && known.isCurrent();
                }))
                throw Error(tr("Another program has just changed %1. Save again to replace that version, or use Save "
                               "As to keep both."),
                            target);
            const QStringList notes = writeModel(*model, target, options, job);
            return std::pair(notes, stampsOf(FileStamp::of(target), *model));
        },
        [this, written = model_, steps = history_.index(), then](const std::pair<QStringList, FileStamps>& result) {
            finishSave(written, steps, result.second, result.first);
            if (then)
                then();
        },
        reportAs(tr("The model was not saved")));
}

void Document::finishSave(const ModelPtr& written, int steps, const FileStamps& files, const QStringList& notes) {
    if (std::exchange(isExercise_, false))
        logHistory();
    path_ = files.front().path;
    disk_.setFiles(files);
    savedModels_.emplace_back(written);
    lastSaved_ = written;
    if (journal_ && steps <= history_.count() && modelAt(steps) == written)
        journal_->noteSave({files, steps});
    if (written == model_)
        history_.setClean();
    else
        history_.resetClean();
    emit noticed((QStringList(formatMessage(tr("Saved %1."), displayName())) + notes).join(u' '));
    if (written == model_ && live_.currentAnalysis() && countOf(live_.problems(), Severity::Error) > 0)
        emit warned(formatMessage(tr("Saved %1, but other tools may refuse it. %2."), displayName(),
                                  validityText(live_.problems())));
    emit saved();
}

void Document::perform(const QString& activity, const QString& failureTitle, const Work& work) {
    work_.add(activity, WorkQueue::Kind::Export, [this, failureTitle, work] {
        work_.run(work, [this](const QString& notice) { emit noticed(notice); }, reportAs(failureTitle));
    });
}

void Document::exportFile(const OutputFile& output, const QString& failureTitle, const Work& write) {
    work_.add(tr("Exporting…"), WorkQueue::Kind::Export, [this, output, failureTitle, write] {
        work_.run(
            [output, write, inputs = inputFiles()](const Job& job) {
                requireSeparateFiles({output}, inputs, job);
                requireWritable(output.path);
                return write(job);
            },
            [this](const QString& notice) { emit noticed(notice); }, reportAs(failureTitle));
    });
}

} // namespace graft
