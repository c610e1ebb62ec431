#include "widgets/dialogs/layer_error_page.h"

#include "model/document/document.h"
#include "model/layout/scopes.h"
#include "model/runtime/runtime_library.h"
#include "widgets/common/enum_choice.h"
#include "widgets/common/file_prompts.h"
#include "widgets/common/labels.h"
#include "widgets/common/views.h"
#include "widgets/plots/curve_plot.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QFormLayout>
#include <QPushButton>
#include <QTreeWidget>

namespace graft {

LayerErrorPage::LayerErrorPage(Document& document)
    : document_(&document), optimization_(new QComboBox), runtime_(nameChoice("secondRuntime")), status_(plainLabel()),
      list_(new QTreeWidget), curve_(new CurvePlot(tr("SQNR along the graph"))) {
    status_->setObjectName("layerErrorStatus");
    list_->setObjectName("layerErrors");
    list_->setAccessibleName(tr("Error by layer"));
    styleAsPanelTree(*list_);
    list_->setFrameShape(QFrame::StyledPanel);
    list_->setRootIsDecorated(false);
    list_->setHeaderHidden(false);
    list_->setHeaderLabels({tr("Layer"), tr("Own"), tr("In all"), tr("Cosine")});
    list_->headerItem()->setToolTip(1, tr("The SQNR when the layer gets exact inputs. Lower is worse."));
    list_->headerItem()->setToolTip(2, tr("The SQNR with the error that the layer inherits."));
    stretchColumn(*list_, 0);
    curve_->setObjectName("layerErrorCurve");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addLayout(createSecondSide());
    auto* report = new QHBoxLayout;
    QPushButton* inputs = secondaryButton("chooseComparedInputs", tr("Inputs…"));
    report->addWidget(status_, 1);
    report->addWidget(inputs, 0, Qt::AlignTop);
    layout->addLayout(report);
    connect(inputs, &QPushButton::clicked, this, &LayerErrorPage::inputsRequested);
    connect(&document.live(), &LiveCheck::setupChanged, this, &LayerErrorPage::measure);
    layout->addWidget(list_, 4);
    layout->addWidget(curve_, 3);
    connect(list_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* row) {
        if (row)
            emit layerChosen(*errors_.ranked().at(list_->indexOfTopLevelItem(row)));
    });
    connect(&lane_, &JobLane::progressed, this, [this](double fraction) {
        status_->setText(formatMessage(tr("Comparing the layers… %1 %"), qRound(100 * fraction)));
    });
}

QLayout* LayerErrorPage::createSecondSide() {
    optimization_->setObjectName("secondOptimization");
    optimization_->setAccessibleName(tr("Optimizer"));
    addChoices<Optimization>(*optimization_, {{Optimization::Off, tr("Optimizer off")},
                                              {Optimization::Basic, tr("Basic optimizer")},
                                              {Optimization::Extended, tr("Extended optimizer")},
                                              {Optimization::All, tr("Full optimizer")}});
    runtime_->setAccessibleName(tr("Runtime"));
    const std::string& provider = document_->live().setup().runtime.provider;
    runtime_->addItem(provider.empty() ? QStringLiteral("CPU") : toQString(provider));
    QPushButton* browse = secondaryButton("chooseSecondRuntime", tr("Runtime…"));
    browse->setToolTip(tr("Choose another ONNX Runtime, such as that of a Python environment"));
    QLabel* caption = plainLabel(tr("Run the second on:"));
    caption->setWordWrap(false);
    auto* row = new QHBoxLayout;
    for (QWidget* part : std::initializer_list<QWidget*>{caption, runtime_, optimization_, browse})
        row->addWidget(part, part == runtime_ ? 1 : 0);
    for (QComboBox* choice : {optimization_, runtime_})
        connect(choice, &QComboBox::currentIndexChanged, this, &LayerErrorPage::measure);
    connect(browse, &QPushButton::clicked, this, &LayerErrorPage::chooseRuntime);
    return row;
}

void LayerErrorPage::chooseRuntime() {
    askForFolder(*this, tr("Choose a Python environment, or a folder with ONNX Runtime"), {},
                 [this](const QString& path) {
                     providerLane_.submit(
                         [path](const Job&) { return findRuntimeLibrary(path); },
                         [this](const QString& library) {
                             runtime_->addItem(QFileInfo(library).fileName(), library);
                             runtime_->setCurrentIndex(runtime_->count() - 1);
                         },
                         [this](const QString& message) { showError(this, tr("No ONNX Runtime was found"), message); });
                 });
}

void LayerErrorPage::setModels(ModelPtr reference, ModelPtr other) {
    reference_ = std::move(reference);
    other_ = std::move(other);
    measure();
}

void LayerErrorPage::showEvent(QShowEvent* event) {
    if (runtime_->count() == 1) {
        providerLane_.submit(availableProviders, [this](const std::vector<std::string>& providers) {
            for (const std::string& name : providers) {
                if (runtime_->findText(toQString(name)) < 0)
                    runtime_->addItem(toQString(name));
            }
        });
    }
    if (isStale_)
        measure();
    QWidget::showEvent(event);
}

void LayerErrorPage::measure() {
    constexpr int64_t samples = 16;
    lane_.cancel();
    isStale_ = !isVisible();
    showErrors({}, reference_ ? formatMessage(tr("Comparing the layers… %1 %"), 0) : QString());
    if (isStale_ || !reference_)
        return;
    const RunSetup& setup = document_->live().setup();
    RuntimeOptions second = setup.runtime;
    const QString library = runtime_->currentData().toString();
    if (runtime_->currentIndex() > 0)
        second = {library.isEmpty() ? toStdString(runtime_->currentText()) : std::string(), second.libraries};
    second.optimization = currentChoice<Optimization>(*optimization_);
    lane_.submit(
        [reference = reference_, other = other_, setup, second, library](const Job& job) {
            return measureLayerErrors({*reference, setup.runtime}, {*other, second, library}, setup.inputs, samples,
                                      job);
        },
        [this, isOnData = setup.inputs.hasData()](const LayerErrors& errors) {
            showErrors(errors,
                       (QStringList{errors.summary(),
                                    isOnData ? QString()
                                             : tr("The inputs are random. Real data gives more telling numbers.")} +
                        errors.notes)
                           .join(u' '));
            list_->setCurrentItem(list_->topLevelItem(0));
        },
        [this](const QString& message) {
            showErrors({}, message);
            setTone(*status_, Tone::Error);
        });
}

void LayerErrorPage::showErrors(LayerErrors errors, const QString& status) {
    constexpr int maxRows = 500;
    // Exact layers would press all others against the axis.
    constexpr double highestPlotted = 100;
    list_->clear();
    errors_ = std::move(errors);
    setTone(*status_, Tone::Normal);
    status_->setText(withBreakPoints(toSingleLine(toStdString(status), 600)));
    for (const LayerError* layer : errors_.ranked()) {
        if (list_->topLevelItemCount() == maxRows)
            break;
        const QString name = layer->node ? layerTitle(*layer->node) : toSingleLine(layer->value);
        auto* row = new QTreeWidgetItem(list_, {name, decibelText(layer->blame()), decibelText(layer->sqnr),
                                                QString::number(layer->cosine, 'f', 4)});
        row->setToolTip(0, plainToolTip(toSingleLine(layer->value)));
        for (int column = 1; column < row->columnCount(); ++column)
            row->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
    std::vector<CurvePlot::Curve> curves{{tr("In all"), {}}, {tr("Own"), {}}};
    for (const LayerError& layer : errors_.layers) {
        curves[0].values << std::min(layer.sqnr, highestPlotted);
        curves[1].values << (layer.blame() < highestPlotted ? layer.blame() : NAN);
    }
    curves[1].isScattered = true;
    curve_->setSeries(tr("Layer"), tr("SQNR in dB"), errors_.layers.empty() ? std::vector<CurvePlot::Curve>() : curves);
    emit changed();
}

} // namespace graft
