#include "widgets/run/value_window.h"

#include "model/document/document.h"
#include "model/io/value_file.h"
#include "widgets/answers/channel_grid.h"
#include "widgets/common/file_prompts.h"
#include "widgets/common/labels.h"
#include "widgets/common/views.h"
#include "widgets/tensors/element_model.h"
#include "widgets/tensors/tensor_browser.h"

#include <QSpinBox>

#include <QBoxLayout>
#include <QPushButton>
#include <cmath>

namespace graft {
namespace {

/// Maps with the same keys are one table, and any other sequence has a part for each item.
bool isShownByItem(const RunValue& value) {
    return value.kind == RunValue::Kind::Sequence && !value.items.empty() &&
           value.items.front().kind != RunValue::Kind::Map;
}

} // namespace

ValueWindow::ValueWindow(Document& document, const ShownValue& shown, QWidget* parent)
    : QDialog(parent), item_(shown.item), value_(shown.value), type_(plainLabel({}, Tone::Strong)),
      message_(plainLabel()), browser_(new TensorBrowser),
      switchOff_(secondaryButton("switchOffChannel", tr("What if it were off?"))) {
    setObjectName("valueWindow");
    setWindowTitle(toSingleLine(item_.name, 80));
    browser_->elements().setEditable(false);
    auto* heading = new QHBoxLayout;
    heading->addWidget(type_, 1);
    if (isShownByItem(*value_)) {
        auto* item = new QSpinBox;
        item->setObjectName("sequenceItem");
        item->setAccessibleName(tr("Item"));
        item->setPrefix(tr("Item") + u' ');
        item->setRange(0, static_cast<int>(value_->items.size()) - 1);
        heading->addWidget(item);
        connect(item, &QSpinBox::valueChanged, this, &ValueWindow::showPart);
    }
    QPushButton* save = secondaryButton("exportValue", tr("&Export…"));
    QPushButton* close = secondaryButton("closeValue", tr("Close"));
    auto* buttons = new QHBoxLayout;
    QPushButton* origin = secondaryButton("traceElement", tr("Where did this number come from?"));
    buttons->addWidget(save);
    buttons->addWidget(origin);
    buttons->addWidget(switchOff_);
    switchOff_->hide();
    buttons->addStretch();
    buttons->addWidget(close);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(heading);
    layout->addWidget(browser_, 1);
    layout->addWidget(message_);
    layout->addLayout(buttons);
    resize(860, 580);
    connect(save, &QPushButton::clicked, this, [this, &document] { exportValue(document); });
    connect(origin, &QPushButton::clicked, this, [this, &document] {
        document.origin().pick(item_, browser_->currentPlace());
        QDialog::close();
    });
    connect(close, &QPushButton::clicked, this, &QDialog::close);
    connect(browser_, &TensorBrowser::failed, this, &ValueWindow::showMessage);
    showPart(0);
    addChannels(document);
}

void ValueWindow::addChannels(Document& document) {
    const AnswerWatch::Shown& sample = document.answers().shown();
    static constexpr int64_t maxChannels = 2048;
    constexpr double maxPixels = 16e6;
    const Array& array = value_->array;
    if (array.dims.size() < 3 || array.size() == 0 || array.type == DataType::String)
        return;
    channelLane_.submit(
        [value = value_, position = sample.report ? sample.report->positionOf(sample.sample) : 0](const Job&) {
            const auto count = static_cast<double>(std::min(Planes(value->array, 0).count(), maxChannels));
            return picturesOfPlanes(value->array, position, maxChannels,
                                    static_cast<int>(std::sqrt(maxPixels / count)));
        },
        [this, &document, tokens = sample.tokens](PlanePictures planes) {
            const QString title = planes.isAttention ? tr("Attention") : tr("Channels");
            auto* grid = new ChannelGrid;
            grid->setPlanes(std::move(planes), tokens);
            browser_->addPage(grid, title);
            connect(grid, &ChannelGrid::enlargedChanged, this, [this, &document, grid] {
                switchOff_->setVisible(grid->enlarged() >= 0 && value_->array.dims.size() == 4 &&
                                       switchFor(*document.model(), {item_}));
            });
            connect(switchOff_, &QPushButton::clicked, this, [this, &document, grid] {
                if (std::optional<SwitchedOff> off = switchFor(*document.model(), {item_})) {
                    off->part = grid->enlarged();
                    document.whatIf().switchOff(*off);
                }
                close();
            });
        },
        [this](const QString& message) { showMessage(message); });
}

void ValueWindow::showMessage(const QString& message) {
    showText(*message_, withBreakPoints(message));
}

void ValueWindow::showPart(size_t part) {
    const RunValue& shown = isShownByItem(*value_) ? value_->items.at(part) : *value_;
    type_->setText(typeText(typeOf(shown)));
    loadLane_.submit(
        [value = std::shared_ptr<const RunValue>(value_, &shown)](const Job&) {
            std::vector<NamedArray> arrays = flattened({{}, *value});
            const bool hasKeys = arrays.size() == 2 && arrays.back().name == ".keys";
            const QString keys =
                hasKeys ? formatMessage(tr("The keys, in order: %1"), arrays.back().array.leadingText(100)) : QString();
            return std::pair(TensorView{share(ElementReader(Tensor::fromArray(
                                 {}, arrays.empty() ? Array{.dims = {0}} : std::move(arrays.front().array))))},
                             keys);
        },
        [this](const std::pair<TensorView, QString>& loaded) {
            browser_->setView(loaded.first);
            showMessage(loaded.second);
        },
        [this](const QString& message) { showMessage(message); });
}

void ValueWindow::exportValue(Document& document) {
    const QStringList filters{tr("NumPy archive (*.npz)"), tr("NumPy array (*.npy)"), tr("ONNX value (*.pb)"),
                              tr("Table (*.csv)")};
    askForFileToSave(
        *this, {tr("Export the value"), filters, document.folder()}, [this, &document](const QString& path) {
            connect(&document, &Document::noticed, this, &ValueWindow::showMessage, Qt::SingleShotConnection);
            document.exportFile({path}, tr("The values were not exported"),
                                [name = item_.name, value = value_, path](const Job&) {
                                    writeValues({{name, *value}}, path);
                                    return formatMessage(tr("Wrote %1."), path);
                                });
        });
}

} // namespace graft
