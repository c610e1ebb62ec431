#include "model/document/document.h"

#include "model/passes/recipe.h"
#include "model/runtime/open_model.h"

#include <QFileInfo>

namespace graft {
namespace {

/// A larger model is checked only once it is drawn, so that the picture has the processor to itself.
constexpr size_t mostNodesCheckedAtOnce = 1000;

std::pair<qint64, QDateTime> stampOfFile(const QString& path) {
    const QFileInfo file(path);
    return {file.size(), file.lastModified()};
}

ItemSet addedItems(const AppliedStep& step) {
    ItemSet items;
    for (const auto& [graph, node] : step.change.addedNodes)
        items.insert(ItemRef::ofNode(graph, node->id));
    for (const ValueInfo& input : step.change.addedInputs)
        items.insert(ItemRef::ofValue(ItemRef::Kind::Input, step.model->graph->id, input.name));
    for (const ValueInfo& output : step.change.addedOutputs)
        items.insert(ItemRef::ofValue(ItemRef::Kind::Output, step.model->graph->id, output.name));
    return items;
}

} // namespace

/// Undo and redo only swap snapshots, so they cannot fail.
class Document::StepCommand : public QUndoCommand {
public:
    StepCommand(Document& document, const AppliedStep& applied)
        : QUndoCommand(applied.title), step(applied.step), document_(&document), before_(document.model()),
          after_(applied.model), added_(addedItems(applied)) {}

    void redo() override { document_->setModel(after_, added_); }
    void undo() override { document_->setModel(before_, {}); }

    Step step;

private:
    Document* document_;
    ModelPtr before_;
    ModelPtr after_;
    ItemSet added_;
};

Document::Document(const QString& path, const CardFonts& fonts)
    : path_(QFileInfo(path).absoluteFilePath()), fileStamp_(stampOfFile(path_)), view_(fonts) {
    connect(&workLane_, &JobLane::busyChanged, this, &Document::activityChanged);
    connect(&workLane_, &JobLane::progressed, this, &Document::progressed);
    connect(&view_, &GraphView::pictureChanged, &live_, &LiveCheck::start);
    connect(&view_, &GraphView::failed, &live_, &LiveCheck::start);
    connect(&view_, &GraphView::failed, this, &Document::noticed);
    begin(tr("Opening…"));
    workLane_.submit([file = path_](const Job& job) { return share(openModel(file, job)); },
                     [this](ModelPtr model) {
                         setModel(std::move(model), {});
                         emit opened();
                     },
                     [this](const QString& message) { emit openFailed(message); });
    live_.warmUp();
}

Document::~Document() {
    // The stack announces its own clearing, and by then the other members are gone.
    history_.disconnect();
}

QString Document::displayName() const {
    return oneLine(QFileInfo(path_).fileName().toStdString(), 48);
}

bool Document::canSaveInPlace() const {
    return !isTextModelPath(path_);
}

bool Document::isChangedOnDisk() const {
    return QFileInfo::exists(path_) && stampOfFile(path_) != fileStamp_;
}

std::vector<Step> Document::recipe() const {
    std::vector<Step> steps;
    steps.reserve(history_.index());
    for (int i = 0; i < history_.index(); ++i)
        steps.push_back(static_cast<const StepCommand*>(history_.command(i))->step);
    return steps;
}

void Document::setModel(ModelPtr model, ItemSet added) {
    model_ = std::move(model);
    recentlyAdded_ = std::move(added);
    view_.setModel(model_, recentlyAdded_);
    live_.setModel(model_);
    if (model_->graph->nodes.size() <= mostNodesCheckedAtOnce)
        live_.start();
    selection_.set(survivingItems(*model_, selection_.items()));
    emit modelChanged();
}

void Document::goTo(const ItemSet& items) {
    selection_.set(items);
    view_.reveal(items);
}

void Document::commit(const AppliedStep& step) {
    if (step.change.changesModel)
        history_.push(new StepCommand(*this, step));
    if (!step.notes.isEmpty())
        emit noticed(step.notes.join(u' '));
}

JobLane::FailureHandler Document::reportAs(const QString& title) {
    return [this, title](const QString& message) { emit failed(title, message); };
}

void Document::applyAll(const QString& failureTitle, const std::function<std::vector<Step>()>& steps) {
    begin(tr("Applying…"));
    workLane_.submit([model = model_, steps, known = live_.currentAnalysis()](
                         const Job& job) { return applySteps(*model, steps(), Verification::On, job, known); },
                     [this, base = model_, failureTitle](const std::vector<AppliedStep>& applied) {
                         if (base != model_) {
                             emit failed(failureTitle, tr("The model was changed meanwhile."));
                             return;
                         }
                         for (const AppliedStep& step : applied)
                             commit(step);
                     },
                     reportAs(failureTitle));
}

void Document::apply(const Step& step) {
    if (workLane_.isBusy()) {
        emit noticed(tr("Wait for the work under way to end, or cancel it."));
        return;
    }
    applyAll(tr("The edit was not made"), [step] { return std::vector{step}; });
}

void Document::applyRecipe(const QString& path) {
    applyAll(tr("The recipe was not applied"), [path] {
        std::vector<Step> steps = readRecipe(path);
        checkSteps(steps);
        return steps;
    });
}

void Document::begin(const QString& activity) {
    activity_ = activity;
    isSaving_ = false;
}

void Document::cancelActivity() {
    workLane_.cancel();
    if (!model_)
        emit openCancelled();
}

void Document::save(const QString& path, const SaveOptions& options, std::function<void()> then) {
    begin(tr("Saving…"));
    isSaving_ = true;
    afterSave_ = std::move(then);
    workLane_.submit(
        [model = model_, path, options](const Job& job) { return saveModel(*model, path, options, job.task); },
        [this, written = model_, path](const QStringList& notes) {
            path_ = QFileInfo(path).absoluteFilePath();
            fileStamp_ = stampOfFile(path_);
            if (written == model_)
                history_.setClean();
            else
                history_.resetClean();
            emit noticed((QStringList(fillIn(tr("Saved %1."), displayName())) + notes).join(u' '));
            emit saved();
            if (const std::function<void()> next = std::exchange(afterSave_, {}))
                next();
        },
        reportAs(tr("The model was not saved")));
}

void Document::perform(const QString& activity, const QString& failureTitle,
                       const std::function<QString(const Job&)>& work) {
    begin(activity);
    workLane_.submit(work, [this](const QString& notice) { emit noticed(notice); }, reportAs(failureTitle));
}

} // namespace graft
