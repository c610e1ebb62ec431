#include "widgets/train/playground_panel.h"

#include "model/document/document.h"
#include "model/document/playground.h"
#include "model/passes/training/dense_network.h"
#include "widgets/common/enum_choice.h"
#include "widgets/common/icons.h"
#include "widgets/common/labels.h"
#include "widgets/common/views.h"
#include "widgets/train/plane_view.h"
#include "widgets/train/train_curves.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QScrollArea>
#include <QSlider>
#include <QSpinBox>
#include <QToolButton>

namespace graft {
namespace {

constexpr int mostLayers = 3;
constexpr int mostNeuronsPerLayer = 16;
constexpr double noisePerNotch = 0.05;

enum class PenaltyChoice { None, L1, L2 };

QLayout* controlRow(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    row->setContentsMargins({});
    row->setSpacing(3);
    for (QWidget* widget : widgets)
        row->addWidget(widget);
    return row;
}

void nameControl(QWidget& widget, const char* name, const QString& title) {
    widget.setObjectName(name);
    widget.setAccessibleName(title);
    widget.setToolTip(title);
}

} // namespace

PlaygroundPanel::PlaygroundPanel()
    : shape_(new QComboBox), noise_(new QSlider(Qt::Horizontal)), plane_(new PlaneView),
      train_(iconButton("trainPlayground", "run", tr("Train"))),
      reset_(iconButton("newWeights", "dice", tr("New weights"))), status_(plainLabel()),
      addLayer_(iconButton("addLayer", "plus", tr("Add a layer"))),
      removeLayer_(iconButton("removeLayer", "minus", tr("Remove the last layer"))), activation_(new QComboBox),
      penalty_(new QComboBox), strength_(new QComboBox), curves_(new CurvePlot(tr("Training curves"))),
      pointControls_(createPointControls()), networkControls_(createNetworkControls()) {
    status_->setObjectName("playgroundStatus");
    status_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    status_->setAlignment(Qt::AlignTop);
    for (QToolButton* button : {train_, reset_})
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* bar = new QHBoxLayout;
    bar->addWidget(train_);
    bar->addStretch();
    bar->addWidget(reset_);
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(8, 0, 8, 0);
    column->setSpacing(4);
    column->addWidget(pointControls_);
    column->addWidget(plane_);
    column->addWidget(networkControls_);
    column->addLayout(bar);
    column->addWidget(status_);
    column->addWidget(curves_, 1);
    layOutPanel(*this, content);
    connect(train_, &QToolButton::clicked, this, [this] {
        TrainingRun& run = document()->training();
        run.isUnderWay() ? run.stop() : playground()->train();
    });
    connect(reset_, &QToolButton::clicked, this, [this] { rebuild([](DenseNetwork&) {}); });
    connect(plane_, &PlaneView::clicked, this, [this](const LabeledPoint& point) {
        if (playground()->pointSettings().shape == PointShape::Own && !document()->training().isUnderWay())
            playground()->addPoint(point);
    });
}

QWidget* PlaygroundPanel::createPointControls() {
    nameControl(*shape_, "pointShape", tr("Points"));
    nameControl(*noise_, "pointNoise", tr("Noise"));
    addChoices<PointShape>(*shape_, {{PointShape::Blobs, tr("Blobs")},
                                     {PointShape::Moons, tr("Moons")},
                                     {PointShape::Circles, tr("Circles")},
                                     {PointShape::Spiral, tr("Spiral")},
                                     {PointShape::Own, tr("Your own")}});
    noise_->setRange(0, 16);
    noise_->setPageStep(2);
    auto* controls = new QWidget;
    controls->setLayout(controlRow({shape_, plainLabel(formatMessage(tr("%1:"), tr("Noise"))), noise_}));
    connect(shape_, &QComboBox::activated, this, &PlaygroundPanel::choosePoints);
    connect(noise_, &QSlider::valueChanged, this, &PlaygroundPanel::choosePoints);
    return controls;
}

QWidget* PlaygroundPanel::createNetworkControls() {
    auto* layerRow = new QHBoxLayout;
    layerRow->setSpacing(1);
    for (size_t layer = 0; layer < mostLayers; ++layer) {
        QSpinBox* box = layers_.emplace_back(new QSpinBox);
        nameControl(*box, ("neurons" + std::to_string(layer + 1)).c_str(),
                    formatMessage(tr("Neurons in layer %1"), layer + 1));
        box->setRange(1, mostNeuronsPerLayer);
        box->setKeyboardTracking(false);
        layerRow->addWidget(box);
        connect(box, &QSpinBox::valueChanged, this, [this, layer](int neurons) {
            rebuild([&](DenseNetwork& network) { network.layers.at(layer) = neurons; });
        });
    }
    layerRow->addStretch();
    layerRow->addWidget(removeLayer_);
    layerRow->addWidget(addLayer_);
    nameControl(*activation_, "activation", tr("Activation"));
    nameControl(*penalty_, "playgroundPenalty", tr("Penalty"));
    nameControl(*strength_, "penaltyStrength", tr("Coefficient"));
    activation_->addItems({"Tanh", "Relu", "Sigmoid"});
    addChoices<PenaltyChoice>(
        *penalty_, {{PenaltyChoice::None, tr("None")}, {PenaltyChoice::L1, "L1"}, {PenaltyChoice::L2, "L2"}});
    strength_->addItems({"0.0003", "0.001", "0.003", "0.01", "0.03"});
    strength_->setCurrentText("0.01");
    auto* controls = new QWidget;
    auto* form = new QFormLayout(controls);
    form->setContentsMargins({});
    form->setVerticalSpacing(3);
    form->addRow(formatMessage(tr("%1:"), tr("Layers")), layerRow);
    form->addRow(formatMessage(tr("%1:"), tr("Activation")), activation_);
    form->addRow(formatMessage(tr("%1:"), tr("Penalty")), controlRow({penalty_, strength_}));
    connect(addLayer_, &QToolButton::clicked, this, [this] {
        rebuild([](DenseNetwork& network) {
            network.layers.push_back(network.layers.empty() ? 8 : network.layers.back());
        });
    });
    connect(removeLayer_, &QToolButton::clicked, this,
            [this] { rebuild([](DenseNetwork& network) { network.layers.pop_back(); }); });
    connect(activation_, &QComboBox::activated, this, [this] { rebuild([](DenseNetwork&) {}); });
    connect(penalty_, &QComboBox::activated, this, &PlaygroundPanel::choosePenalty);
    connect(strength_, &QComboBox::activated, this, &PlaygroundPanel::choosePenalty);
    return controls;
}

Playground* PlaygroundPanel::playground() const {
    return document() ? Playground::of(*document()) : nullptr;
}

void PlaygroundPanel::choosePoints() {
    playground()->setPointSettings(
        {currentChoice<PointShape>(*shape_), playground()->pointSettings().count, noise_->value() * noisePerNotch});
}

void PlaygroundPanel::rebuild(const std::function<void(DenseNetwork&)>& change) {
    DenseNetwork network = DenseNetwork::of(*document()->model());
    network.activation = activation_->currentText().toStdString();
    change(network);
    playground()->build(network);
}

void PlaygroundPanel::choosePenalty() {
    rebuild([this](DenseNetwork& network) {
        const auto choice = currentChoice<PenaltyChoice>(*penalty_);
        network.l1 = choice == PenaltyChoice::L1 ? strength_->currentText().toDouble() : 0;
        network.l2 = choice == PenaltyChoice::L2 ? strength_->currentText().toDouble() : 0;
    });
}

void PlaygroundPanel::documentChanged() {
    plane_->setPlayground(playground());
    if (playground()) {
        subscribe(*playground(), &Playground::redrawn, [this] { plane_->update(); });
        subscribe(*playground(), &Playground::changed, [this] { showTraining(); });
        subscribe(document()->training(), &TrainingRun::changed, [this] { showTraining(); });
        subscribe(*document(), &Document::modelChanged, [this] { showNetwork(); });
    }
    showNetwork();
}

void PlaygroundPanel::showNetwork() {
    setEnabled(playground() && document()->model());
    if (!isEnabled())
        return;
    const DenseNetwork network = DenseNetwork::of(*document()->model());
    for (size_t layer = 0; layer < layers_.size(); ++layer) {
        const QSignalBlocker blocker(layers_[layer]);
        layers_[layer]->setVisible(layer < network.layers.size());
        if (layer < network.layers.size())
            layers_[layer]->setValue(static_cast<int>(network.layers[layer]));
    }
    addLayer_->setEnabled(network.layers.size() < mostLayers);
    removeLayer_->setEnabled(!network.layers.empty());
    activation_->setEnabled(!network.layers.empty());
    activation_->setCurrentText(toQString(network.activation));
    const PenaltyChoice otherwise = network.l2 > 0 ? PenaltyChoice::L2 : PenaltyChoice::None;
    setCurrentChoice(*penalty_, network.l1 > 0 ? PenaltyChoice::L1 : otherwise);
    const double coefficient = network.l1 > 0 ? network.l1 : network.l2;
    const QString strength = QString::number(coefficient, 'g', 3);
    if (coefficient > 0 && strength_->findText(strength) < 0)
        strength_->addItem(strength);
    strength_->setCurrentText(strength);
    strength_->setEnabled(coefficient > 0);
    showTraining();
}

QString PlaygroundPanel::statusText() const {
    const TrainingRun& run = document()->training();
    const std::vector<EpochReport>& epochs = run.progress().epochs;
    if (epochs.empty() || (!run.isUnderWay() && !run.isKept()))
        return run.isUnderWay() ? QString() : (run.note() + u' ' + tr("Press Train.")).trimmed();
    const auto percent = [](const Metrics& metrics) { return qRound(100 * metrics.accuracy.value_or(0)); };
    const EpochReport& last = epochs.back();
    return last.validation
               ? formatMessage(tr("Epoch %1: right on %2 % of the training points, and on %3 % of the hollow ones."),
                               epochs.size(), percent(last.training), percent(*last.validation))
               : formatMessage(tr("Epoch %1: right on %2 % of the points."), epochs.size(), percent(last.training));
}

void PlaygroundPanel::showTraining() {
    // Drawing the curves takes longer than all the rest of a frame.
    constexpr int millisecondsBetweenCurves = 250;
    if (!isEnabled())
        return;
    const TrainingRun& run = document()->training();
    const PointSettings& points = playground()->pointSettings();
    const QSignalBlocker blocker(noise_);
    setCurrentChoice(*shape_, points.shape);
    noise_->setValue(qRound(points.noise / noisePerNotch));
    noise_->setEnabled(points.shape != PointShape::Own);
    plane_->setCursor(points.shape == PointShape::Own ? Qt::CrossCursor : Qt::ArrowCursor);
    plane_->update();
    for (QWidget* controls : std::initializer_list<QWidget*>{pointControls_, networkControls_, reset_})
        controls->setEnabled(!run.isUnderWay());
    if (const QString text = run.isUnderWay() ? tr("Stop") : tr("Train"); text != train_->text()) {
        train_->setText(text);
        train_->setIcon(themedIcon(run.isUnderWay() ? "stop" : "run"));
    }
    const QString failure = playground()->failure().isEmpty() ? run.failure() : playground()->failure();
    setTone(*status_, failure.isEmpty() ? Tone::Normal : Tone::Error);
    status_->setText(failure.isEmpty() ? statusText() : withBreakPoints(toSingleLine(toStdString(failure), 300)));
    if (run.state() == TrainingRun::State::Running && sinceCurves_.isValid() &&
        !sinceCurves_.hasExpired(millisecondsBetweenCurves))
        return;
    sinceCurves_.start();
    std::vector<CurvePlot::Curve> curves =
        run.isUnderWay() || run.isKept() ? curvesOf(run, PlottedMetric::Loss) : std::vector<CurvePlot::Curve>();
    std::erase_if(curves, [&](const CurvePlot::Curve& curve) {
        return curve.name.isEmpty() || run.progress().penalties.contains(curve.name);
    });
    curves_->setCurves(std::move(curves));
}

} // namespace graft
