#include "widgets/run/inputs_dialog.h"

#include "model/document/document.h"
#include "model/inputs/table_feed.h"
#include "model/io/array_file.h"
#include "model/io/value_file.h"
#include "widgets/common/labels.h"
#include "widgets/common/views.h"
#include "widgets/run/data_form.h"
#include "widgets/run/source_form.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QHeaderView>
#include <QSpinBox>
#include <QTabWidget>

#include <QBoxLayout>
#include <QTreeWidget>

namespace graft {
namespace {

enum InputColumn { InputName, InputDeclared, InputGot, InputColumnCount };

std::vector<std::string> namesOfInputs(const std::vector<ValueInfo>& inputs) {
    std::vector<std::string> names;
    std::ranges::transform(inputs, std::back_inserter(names), &ValueInfo::name);
    return names;
}

} // namespace

InputsDialog::InputsDialog(Document& document, Purpose purpose, QWidget* parent)
    : QDialog(parent), document_(&document), settings_(document.live().setup().inputs.withoutTries()),
      inputs_(document.model()->graph->requiredInputs()), list_(new QTreeWidget),
      source_(new SourceForm(document.folder())),
      data_(new DataForm(settings_.data, namesOfInputs(inputs_), document.folder())), seed_(new QSpinBox),
      message_(plainLabel()) {
    setWindowTitle(tr("Inputs"));
    message_->setObjectName("inputsMessage");
    message_->setMinimumHeight(2 * fontMetrics().height());
    message_->setAlignment(Qt::AlignTop);
    list_->setObjectName("inputList");
    list_->setAccessibleName(tr("Inputs"));
    styleAsPanelTree(*list_);
    list_->setFrameShape(QFrame::StyledPanel);
    list_->setRootIsDecorated(false);
    list_->setHeaderHidden(false);
    list_->setHeaderLabels({tr("Input"), tr("Type"), tr("Source")});
    for (const ValueInfo& input : inputs_)
        new QTreeWidgetItem(list_, {toSingleLine(input.name), typeText(input.type)});
    for (const auto& [column, maxWidth] : {std::pair(InputName, 240), std::pair(InputDeclared, 400)}) {
        list_->resizeColumnToContents(column);
        list_->setColumnWidth(column, std::clamp(list_->columnWidth(column) + 12, 190, maxWidth));
    }
    list_->setFixedHeight((std::clamp(list_->topLevelItemCount(), 1, 5) + 1) * (fontMetrics().height() + 8) + 6);

    auto* single = new QWidget;
    auto* singleLayout = new QVBoxLayout(single);
    singleLayout->addWidget(source_);
    singleLayout->addStretch();
    auto* pages = new QTabWidget;
    pages->setObjectName("inputPages");
    pages->addTab(single, tr("The selected input"));
    pages->addTab(data_, tr("Data for all inputs"));
    pages->setCurrentWidget(settings_.data.path.isEmpty() && purpose == Purpose::Running ? single : data_);
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(purpose == Purpose::Running ? tr("Run") : tr("Use this data"), QDialogButtonBox::AcceptRole)
        ->setObjectName("accept");
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(list_);
    layout->addWidget(pages, 1);
    layout->addLayout(createSizes());
    layout->addWidget(message_);
    layout->addWidget(buttons);
    resize(820, 600);

    debounce_.setSingleShot(true);
    debounce_.setInterval(120);
    const auto follow = [this] {
        if (readFields())
            debounce_.start();
    };
    connect(&debounce_, &QTimer::timeout, this, &InputsDialog::startPreview);
    connect(source_, &SourceForm::changed, this, follow);
    connect(data_, &DataForm::changed, this, follow);
    connect(seed_, &QSpinBox::valueChanged, this, follow);
    for (const auto& [name, box] : sizes_)
        connect(box, &QSpinBox::valueChanged, this, follow);
    connect(list_, &QTreeWidget::currentItemChanged, this,
            [this](QTreeWidgetItem* row) { showSourceOf(list_->indexOfTopLevelItem(row)); });
    connect(&lane_, &JobLane::progressed, this, [this](double fraction) {
        if (lane_.isBusy())
            showMessage(formatMessage(tr("Reading… %1 %"), qRound(fraction * 100)), false);
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &InputsDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &InputsDialog::reject);
    const ItemRef* selected = document.selection().single();
    const auto first = std::ranges::find(inputs_, selected ? selected->name : std::string(), &ValueInfo::name);
    list_->setCurrentItem(list_->topLevelItem(first == inputs_.end() ? 0 : static_cast<int>(first - inputs_.begin())));
    source_->setEnabled(!inputs_.empty());
    startPreview();
}

QLayout* InputsDialog::createSizes() {
    constexpr int perRow = 4;
    auto* grid = new QGridLayout;
    const auto add = [grid](const QString& title, QSpinBox* box) {
        const int position = grid->count() / 2;
        QLabel* caption = plainLabel(formatMessage(tr("%1:"), title));
        caption->setWordWrap(false);
        box->setAccessibleName(title);
        box->setMaximum(INT32_MAX);
        grid->addWidget(caption, position / perRow, position % perRow * 2, Qt::AlignRight);
        grid->addWidget(box, position / perRow, position % perRow * 2 + 1);
    };
    seed_->setObjectName("seed");
    add(tr("Seed"), seed_);
    seed_->setValue(static_cast<int>(settings_.seed));
    for (const std::string& name : dimensionNames(*document_->model()->graph)) {
        // A sum such as "past + sequence" follows from its terms.
        if (name.find('+') != std::string::npos)
            continue;
        auto* box = new QSpinBox;
        box->setObjectName("size:" + toQString(name));
        box->setMinimum(-1);
        box->setSpecialValueText(tr("automatic"));
        add(toSingleLine(name, 20), box);
        box->setValue(settings_.dims.contains(name) ? static_cast<int>(settings_.dims[name]) : -1);
        sizes_.emplace_back(name, box);
    }
    grid->setColumnStretch(2 * perRow, 1);
    return grid;
}

void InputsDialog::showSourceOf(int row) {
    const auto source = row < 0 ? settings_.sources.end() : settings_.sources.find(inputs_[row].name);
    source_->setSource(source == settings_.sources.end() ? InputSource() : source->second);
}

bool InputsDialog::readFields() {
    try {
        if (const int row = list_->indexOfTopLevelItem(list_->currentItem()); row >= 0)
            settings_.sources[inputs_[row].name] = source_->source();
    } catch (const Error& error) {
        lane_.cancel();
        debounce_.stop();
        showMessage(error.message(), true);
        return false;
    }
    std::erase_if(settings_.sources,
                  [](const auto& entry) { return entry.second.kind == InputSource::Kind::Automatic; });
    settings_.data = data_->data();
    settings_.seed = seed_->value();
    for (const auto& [name, box] : sizes_) {
        settings_.dims.erase(name);
        if (box->value() >= 0)
            settings_.dims[name] = box->value();
    }
    return true;
}

void InputsDialog::startPreview() {
    lane_.submit(
        [model = document_->model(), analysis = document_->live().latestAnalysis(),
         settings = settings_](const Job& job) {
            Preview preview;
            try {
                // The table is shown even if its columns do not fit.
                if (isTablePath(settings.data.path))
                    preview.feed.table = openTable(settings.data.path, settings.data.format, job.task);
                preview.feed = feedFor(*model, analysis->types, settings, job);
            } catch (const Error& error) {
                preview.failure = error.message();
            }
            return preview;
        },
        [this](const Preview& preview) { showPreview(preview); },
        [this](const QString& message) { showMessage(message, true); });
}

void InputsDialog::showPreview(const Preview& preview) {
    const Feed& feed = preview.feed;
    data_->showTable(feed.table, feed.inputOfColumn);
    for (size_t row = 0; row < inputs_.size(); ++row) {
        const RunValue* value = findValue(feed.values, inputs_[row].name);
        const auto origin = feed.origins.find(inputs_[row].name);
        const QString got =
            !value ? QString()
                   : (value->kind == RunValue::Kind::Tensor ? shapeText(value->array.dims) : typeText(typeOf(*value)));
        list_->topLevelItem(static_cast<int>(row))
            ->setText(InputGot,
                      !value ? got
                             : formatMessage("%1,  %2", got,
                                             origin == feed.origins.end() ? feed.provenance.at(inputs_[row].name).text
                                                                          : origin->second));
    }
    QStringList notes = feed.notes + descriptionsOf(feed);
    if (feed.samples && !feed.table)
        notes.prepend(tr("There are %n sample(s).", nullptr, static_cast<int>(feed.samples->size)));
    if (feed.table)
        notes.prepend(tr("The table has %n row(s).", nullptr, static_cast<int>(feed.table->rowCount())));
    showMessage(preview.failure.isEmpty() ? notes.join(u' ') : preview.failure, !preview.failure.isEmpty());
}

void InputsDialog::showMessage(const QString& message, bool isFailure) {
    setTone(*message_, isFailure ? Tone::Error : Tone::Faint);
    message_->setText(withBreakPoints(toSingleLine(message.toStdString(), 600)));
}

void InputsDialog::accept() {
    if (!readFields())
        return;
    RunSetup setup = document_->live().setup();
    const QString& path = settings_.data.path;
    // A test-data folder brings its expected outputs along, and takes them away again.
    if (path != setup.inputs.data.path && (setup.expected.isEmpty() || setup.expected == setup.inputs.data.path))
        setup.expected = QFileInfo(path).isDir() && !testDataFiles(path, "output").isEmpty() ? path : QString();
    setup.inputs = settings_;
    setup.inputs.sample = 0;
    document_->live().setSetup(std::move(setup));
    QDialog::accept();
}

} // namespace graft
