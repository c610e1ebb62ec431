#include "widgets/deploy/quantize_dialog.h"

#include "model/base/pass_names.h"
#include "model/document/document.h"
#include "model/layout/scopes.h"
#include "model/measure/layer_errors.h"
#include "model/passes/json_values.h"
#include "model/passes/quantize/calibration.h"
#include "widgets/common/enum_choice.h"
#include "widgets/common/labels.h"
#include "widgets/common/path_field.h"
#include "widgets/common/views.h"

#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QTreeWidget>

namespace graft {

QuantizeDialog::QuantizeDialog(Document& document, QWidget* parent)
    : StepDialog(document, tr("Quantize"), tr("Quantize"), parent), mode_(new QComboBox),
      data_(new PathField("calibrationData", tr("Data"), PathField::Buttons::InMenu)), leastSqnr_(new QDoubleSpinBox),
      list_(new QTreeWidget), advice_(plainLabel({}, Tone::Faint)), formerColoring_(document.view().coloring()) {
    setForm(createForm());
    standBesideGraph();
    startAfresh();
    connect(mode_, &QComboBox::currentIndexChanged, this, &QuantizeDialog::startAfresh);
    connect(&document.live(), &LiveCheck::setupChanged, this, &QuantizeDialog::startAfresh);
    connect(&document, &Document::modelChanged, this, &QuantizeDialog::startAfresh);
    connect(&document.selection(), &Selection::changed, this, &QuantizeDialog::toggleSelected, Qt::QueuedConnection);
    connect(leastSqnr_, &QDoubleSpinBox::valueChanged, this, [this] {
        showLayers();
        schedulePreview();
    });
    connect(list_, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* row) {
        toggle({layers_.at(list_->indexOfTopLevelItem(row)).node->firstOutput()});
    });
    connect(list_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* row) {
        if (!row)
            return;
        const ItemSet items{
            ItemRef::ofNode(this->document().model()->graph->id, layers_.at(list_->indexOfTopLevelItem(row)).node->id)};
        this->document().view().setSpotlight(items);
        this->document().view().reveal(items);
    });
    document.selection().set({});
    data_->setFocus();
}

QWidget* QuantizeDialog::createForm() {
    mode_->setObjectName("mode");
    addChoices<QuantizationMode>(*mode_, {{QuantizationMode::Static, tr("Static, for convolutions")},
                                          {QuantizationMode::Dynamic, tr("Dynamic, for transformers")}});
    setCurrentChoice(*mode_, suitedQuantizationOf(*document().model()));
    data_->setFolder(document().folder());
    data_->setPlaceholderText(tr("Data: real samples, as a file or a folder"));
    dataDelay_.setSingleShot(true);
    dataDelay_.setInterval(400);
    connect(data_, &PathField::changed, &dataDelay_, qOverload<>(&QTimer::start));
    connect(&dataDelay_, &QTimer::timeout, this, &QuantizeDialog::useData);
    leastSqnr_->setObjectName("min_sqnr");
    leastSqnr_->setRange(0, 100);
    leastSqnr_->setDecimals(0);
    leastSqnr_->setSuffix(u' ' + tr("dB"));
    leastSqnr_->setValue(usualLeastSqnr);
    leastSqnr_->setToolTip(tr("A layer whose own SQNR is lower stays in float"));
    list_->setObjectName("quantizedLayers");
    list_->setAccessibleName(tr("Layers"));
    list_->setColumnCount(2);
    styleAsPanelTree(*list_);
    list_->setFrameShape(QFrame::StyledPanel);
    list_->setRootIsDecorated(false);
    stretchColumn(*list_, 0);

    auto* rows = new QFormLayout;
    rows->addRow(data_);
    rows->addRow(tr("&Mode:"), mode_);
    rows->addRow(tr("Stay in &float below:"), leastSqnr_);
    auto* form = new QWidget;
    auto* layout = new QVBoxLayout(form);
    layout->setContentsMargins({});

    layout->addLayout(rows);
    layout->addWidget(advice_);
    layout->addWidget(list_, 1);
    return form;
}

void QuantizeDialog::useData() {
    const DataSource present = document().live().setup().inputs.data;
    if (data_->path() == present.path)
        return;
    formerData_ = formerData_.value_or(present);
    document().live().changeInputs(
        [&](InputSettings& inputs) { inputs.data = {.path = data_->path(), .image = present.image}; });
}

void QuantizeDialog::startAfresh() {
    const InputSettings& inputs = document().live().setup().inputs;
    if (data_->path() != inputs.data.path)
        data_->setPath(inputs.data.path);
    leastSqnr_->setEnabled(inputs.hasData());
    advice_->setText(
        inputs.hasData()
            ? tr("The layers that lose most come first. To leave one in float, clear its box or click it on the graph.")
            : tr("Choose data to see how much each layer loses."));
    calibration_ = {};
    list_->clear();
    layers_.clear();
    showLayers();
    schedulePreview();
}

Step QuantizeDialog::step() const {
    Step step{pass_names::quantize,
              {{"mode", currentChoice<QuantizationMode>(*mode_) == QuantizationMode::Static ? "static" : "dynamic"}}};
    if (!excluded_.empty())
        step.options["exclude"] = namesToJson({excluded_.begin(), excluded_.end()});
    if (leastSqnr_->isEnabled() && leastSqnr_->value() != usualLeastSqnr)
        step.options["min_sqnr"] = leastSqnr_->value();
    if (!calibration_.isEmpty())
        step.options[calibrationOption] = calibration_;
    return step;
}

void QuantizeDialog::showOnGraph(const AppliedStep& /*step*/) {
    // The graph stays as it is, since the user clicks on its layers.
}

void QuantizeDialog::onPreview(const AppliedStep* step, const FormulaError* /*fault*/) {
    if (!step || !calibration_.isEmpty())
        return;
    calibration_ = step->step.options[calibrationOption].toObject();
    const Calibration measured = Calibration::fromJson(calibration_);
    for (const NodePtr& node : document().model()->graph->nodes) {
        if (const auto found = measured.sensitivities.find(node->firstOutput()); found != measured.sensitivities.end())
            layers_.push_back({node, std::isnan(found->second) ? std::nullopt : std::optional(found->second)});
    }
    std::ranges::stable_sort(layers_, {}, &Layer::sqnr);
    std::erase_if(excluded_, [&](const std::string& output) { return !measured.sensitivities.contains(output); });
    showLayers();
}

bool QuantizeDialog::isTooSensitive(const Layer& layer) const {
    return layer.sqnr && leastSqnr_->value() > 0 && *layer.sqnr < leastSqnr_->value();
}

void QuantizeDialog::toggle(const std::vector<std::string>& outputs) {
    if (std::ranges::all_of(outputs, [this](const std::string& output) { return excluded_.contains(output); }))
        std::ranges::for_each(outputs, [this](const std::string& output) { excluded_.erase(output); });
    else
        excluded_.insert(outputs.begin(), outputs.end());
    showLayers();
    schedulePreview();
}

void QuantizeDialog::toggleSelected() {
    // A folded block stands for all its layers.
    std::vector<std::string> clicked;
    for (int number = 0; isVisible() && number < std::ssize(layers_); ++number) {
        const Layer& layer = layers_[number];
        if (!document().selection().items().contains(ItemRef::ofNode(document().model()->graph->id, layer.node->id)) ||
            isTooSensitive(layer))
            continue;
        if (clicked.empty())
            list_->scrollToItem(list_->topLevelItem(number));
        clicked.push_back(layer.node->firstOutput());
    }
    if (clicked.empty())
        return;
    toggle(clicked);
    // A second click must count again.
    document().selection().set({});
}

void QuantizeDialog::showLayers() {
    const QSignalBlocker blocker(list_);
    ErrorMarks marks;
    for (int number = 0; number < std::ssize(layers_); ++number) {
        const Layer& layer = layers_[number];
        const bool staysFloat = isTooSensitive(layer) || excluded_.contains(layer.node->firstOutput());
        QTreeWidgetItem* row = list_->topLevelItem(number);
        if (!row)
            row = new QTreeWidgetItem(list_,
                                      {layerTitle(*layer.node), layer.sqnr ? decibelText(*layer.sqnr) : QString()});
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        row->setCheckState(0, staysFloat ? Qt::Unchecked : Qt::Checked);
        row->setFlags(row->flags().setFlag(Qt::ItemIsUserCheckable, !isTooSensitive(layer)));
        row->setToolTip(0, plainToolTip(isTooSensitive(layer) ? tr("It is below the limit, and so stays in float.")
                                                              : toSingleLine(layer.node->label())));
        if (layer.sqnr)
            marks.sqnr[layer.node->id] = *layer.sqnr;
        if (staysFloat)
            marks.inFloat.insert(layer.node->id);
    }
    if (marks.sqnr.empty() && marks.inFloat.empty())
        document().view().setColoring(formerColoring_);
    else
        document().view().showErrors(std::move(marks));
}

void QuantizeDialog::done(int result) {
    dataDelay_.stop();
    disconnect(&document().live(), nullptr, this, nullptr);
    document().view().setColoring(formerColoring_);
    document().view().setSpotlight({});
    if (formerData_ && result == Rejected)
        document().live().changeInputs([this](InputSettings& inputs) { inputs.data = formerData_.value(); });
    StepDialog::done(result);
}

} // namespace graft
