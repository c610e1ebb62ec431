#include "model/document/playground.h"

#include "model/annotations/loss_record.h"
#include "model/document/document.h"
#include "model/io/atomic_file.h"
#include "model/passes/training/dense_network.h"

namespace graft {
namespace {

constexpr QStringView trainingFileName = u"points.csv";
constexpr QStringView heldOutFileName = u"held-out.csv";

/// The cards would otherwise show the loss of the start until the training ends.
CardValues::Thumbnails movingLosses(const Model& model, const TrainingRun& run) {
    CardValues::Thumbnails thumbnails;
    const std::vector<Loss> losses = readLossRecord(model).losses;
    if (!run.isUnderWay() || run.progress().epochs.empty() || losses.size() != 1)
        return thumbnails;
    for (const ItemRef::Kind kind : {ItemRef::Kind::Value, ItemRef::Kind::Output})
        thumbnails[ItemRef::ofValue(kind, model.graph->id, losses.front().output)] = {
            .lines = {shortNumberText(run.progress().epochs.back().training.loss, 3)}};
    return thumbnails;
}

} // namespace

Playground::Playground(const PointSettings& settings, Document& document) : QObject(&document), document_(&document) {
    document.view().setColoring(Coloring::Outputs);
    // The layers are what there is to see.
    document.view().setFirstFolding(foldingWithout("loss"));
    document.training().setAnimated(true);
    connect(&document, &Document::modelChanged, this, &Playground::redraw);
    connect(&document.training(), &TrainingRun::changed, this, &Playground::redraw);
    setPointSettings(settings);
}

Playground* Playground::of(const Document& document) {
    return document.findChild<Playground*>();
}

void Playground::setPointSettings(const PointSettings& settings) {
    constexpr int heldOutCount = 200;
    settings_ = settings;
    points_ = makePoints(settings, "training");
    heldOut_ = makePoints({settings.shape, heldOutCount, settings.noise}, "validation");
    usePoints();
}

void Playground::addPoint(const LabeledPoint& point) {
    points_.push_back(point);
    usePoints();
}

void Playground::usePoints() {
    failure_.clear();
    try {
        writeFileAtomically(folder_.filePath(trainingFileName.toString()), toCsv(points_));
        writeFileAtomically(folder_.filePath(heldOutFileName.toString()), toCsv(heldOut_));
    } catch (const Error& error) {
        failure_ = error.message();
    }
    document_->live().changeInputs([this](InputSettings& inputs) {
        inputs = {.data = {points_.empty() ? QString() : folder_.filePath(trainingFileName.toString())}};
    });
    emit changed();
}

void Playground::build(DenseNetwork network) {
    network.seed = document_->history().index() + 1;
    document_->apply(network.step());
}

void Playground::train(bool isSlowed) {
    constexpr int64_t epochs = 300;
    constexpr int64_t stepsPerEpoch = 10;
    const auto hasLabel = [this](int label) { return std::ranges::count(points_, label, &LabeledPoint::label) > 0; };
    failure_ = hasLabel(0) && hasLabel(1) ? QString() : tr("Click in some points of both colors first.");
    emit changed();
    if (!failure_.isEmpty())
        return;
    document_->training().setAnimated(isSlowed);
    // The last epoch is kept, and nothing stops early, so that overfitting can be seen.
    document_->training().start(
        {.inputs = document_->live().setup().inputs,
         .optimizer = Optimizer::Adam,
         .learningRate = 0.015,
         .schedule = Schedule::Constant,
         .epochs = epochs,
         .batchSize = std::max<int64_t>(std::ssize(points_) / stepsPerEpoch, 1),
         .validation = heldOut_.empty() ? std::optional(0.0) : std::nullopt,
         .validationData = heldOut_.empty() ? QString() : folder_.filePath(heldOutFileName.toString()),
         .warmUpSteps = 0,
         .patience = 0,
         .keptEpoch = KeptEpoch::Last},
        false);
}

void Playground::redraw() {
    const TrainingRun& run = document_->training();
    const std::pair wanted(document_->model(), run.isUnderWay() ? run.progress().steps : 0);
    if (!wanted.first || lane_.isBusy() || std::exchange(drawn_, wanted) == wanted)
        return;
    const auto take = [this, graph = wanted.first->graph->id,
                       losses = movingLosses(*wanted.first, run)](const PlaneMaps& maps, const QString& failure) {
        CardValues::Thumbnails thumbnails = losses;
        for (const auto& [name, pictures] : maps.neurons) {
            for (const ItemRef::Kind kind : {ItemRef::Kind::Value, ItemRef::Kind::Output})
                thumbnails[ItemRef::ofValue(kind, graph, name)] = {.pictures = pictures, .showsAll = true};
        }
        document_->cardValues().setMaps(std::move(thumbnails));
        decision_ = maps.decision;
        if (std::exchange(failure_, failure) != failure)
            emit changed();
        emit redrawn();
        redraw();
    };
    lane_.submit([model = wanted.first, weights = run.isUnderWay() ? run.progress().weights : std::vector<TensorPtr>()](
                     const Job& job) { return mapPlane(*model, weights, job); },
                 [take](const PlaneMaps& maps) { take(maps, {}); },
                 [take](const QString& message) { take({}, message); });
}

} // namespace graft
