#include "widgets/tensors/tensor_window.h"

#include "model/base/pass_names.h"
#include "model/document/document.h"
#include "model/document/steps.h"
#include "model/graph/address.h"
#include "widgets/common/document_dialogs.h"
#include "widgets/common/elided_label.h"
#include "widgets/common/views.h"
#include "widgets/dialogs/pass_dialog.h"
#include "widgets/tensors/element_model.h"
#include "widgets/tensors/tensor_browser.h"
#include "widgets/tensors/tensor_export.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QJsonArray>
#include <QPointer>
#include <QPushButton>

namespace graft {
namespace {

struct LoadedTensor {
    TensorPtr source;
    TensorView view;
    bool isSparse = false;
};

} // namespace

TensorWindow::TensorWindow(Document& document, GraphId graph, std::string name, QWidget* parent)
    : QDialog(parent), document_(&document), graph_(graph), name_(std::move(name)),
      type_(new ElidedLabel(Tone::Strong)), showsReal_(new QCheckBox(tr("As &real numbers"))),
      browser_(new TensorBrowser), message_(plainLabel({}, Tone::Error)) {
    setObjectName("tensorWindow");
    setWindowTitle(toSingleLine(name_, 80));
    showsReal_->setObjectName("asRealNumbers");
    message_->setObjectName("tensorMessage");
    auto* heading = new QHBoxLayout;
    heading->addWidget(type_, 1);
    heading->addWidget(showsReal_);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(heading);
    layout->addWidget(browser_, 1);
    layout->addWidget(message_);
    layout->addLayout(createButtons());
    showsReal_->setChecked(true);
    showsReal_->hide();
    message_->hide();
    resize(860, 580);

    connect(&document, &Document::modelChanged, this, &TensorWindow::load);
    connect(&document, &Document::noticed, this, [this](const QString& notice) {
        setTone(*message_, Tone::Normal);
        showText(*message_, isActiveWindow() ? withBreakPoints(notice) : QString());
    });
    connect(showsReal_, &QCheckBox::toggled, this, [this] { browser_->setView(shownView()); });
    connect(browser_, &TensorBrowser::failed, this, &TensorWindow::fail);
    connect(&browser_->elements(), &ElementModel::elementEdited, this, &TensorWindow::setCell);
    load();
}

void TensorWindow::setCell(const Sizes& place, const QString& text) {
    QJsonObject options{{"name", toQString(name_)}, {"value", text}};
    QJsonArray index;
    for (const int64_t position : place)
        index << static_cast<qint64>(position);
    options["index"] = index;
    if (view_ && view_->quantization)
        options["dequantized"] = showsReal_->isChecked();
    document_->apply(stepIn(*document_->model(), graph_, pass_names::setCell, options),
                     [window = QPointer(this)](const QString& message) {
                         if (window)
                             window->fail(message);
                     });
}

QLayout* TensorWindow::createButtons() {
    auto* row = new QHBoxLayout;
    const auto add = [&](const char* id, const QString& text, const std::function<void()>& run) {
        QPushButton* button = secondaryButton(id, text);
        connect(button, &QPushButton::clicked, this, run);
        row->addWidget(button);
    };
    const auto openDialog = [this](const QString& pass) {
        if (!view_)
            return;
        const Step step = stepIn(*document_->model(), graph_, pass, {{"name", toQString(name_)}});
        DocumentDialogs::of(*document_).openOver<PassDialog>(*this, step, QStringList{"name"});
    };
    add("fillTensor", tr("&Fill…"), [openDialog] { openDialog(pass_names::fillTensor); });
    add("replaceTensor", tr("&Import…"), [openDialog] { openDialog(pass_names::setTensor); });
    add("exportTensor", tr("&Export…"),
        [this] { exportTensors(*this, *document_, graph_, {name_}, showsReal_->isChecked()); });
    row->addStretch();
    add("closeTensor", tr("Close"), [this] { close(); });
    return row;
}

void TensorWindow::fail(const QString& message) {
    setTone(*message_, Tone::Error);
    showText(*message_, withBreakPoints(message));
}

void TensorWindow::load() {
    message_->hide();
    loadLane_.submit(
        [model = document_->model(), graph = graph_, name = name_, known = source_, view = view_](const Job&) {
            const std::vector<const Graph*> scopes = scopesOf(*model, graph);
            const TensorPtr tensor = viewableTensor(scopes, name);
            std::optional<Quantization> quantization = Quantization::of(scopes, name);
            return LoadedTensor{tensor,
                                {view && tensor == known ? view->reader : share(ElementReader(*tensor)),
                                 quantization ? share(std::move(*quantization)) : nullptr},
                                !storedTensor(scopes, name)};
        },
        [this](LoadedTensor loaded) {
            if (view_ && loaded.source == source_ && !loaded.view.quantization && !view_->quantization)
                return;
            source_ = std::move(loaded.source);
            view_ = std::move(loaded.view);
            browser_->elements().setEditable(!loaded.isSparse);
            const QString type = (loaded.isSparse ? tr("sparse") + u' ' : QString()) + typeText(source_->valueType());
            type_->setFullText(view_->quantization ? formatMessage(tr("%1, quantized with %2"), type,
                                                                   view_->quantization->description())
                                                   : type);
            showsReal_->setVisible(view_->quantization != nullptr);
            browser_->setView(shownView());
        },
        [this](const QString& message) {
            view_.reset();
            browser_->setView({});
            fail(message);
        });
}

std::optional<TensorView> TensorWindow::shownView() const {
    if (!view_)
        return std::nullopt;
    if (!view_->quantization || !showsReal_->isChecked())
        return TensorView{view_->reader};
    return TensorView{share(ElementReader(view_->quantization->levelsOf(view_->reader->tensor()))),
                      view_->quantization};
}

} // namespace graft
