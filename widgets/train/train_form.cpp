#include "widgets/train/train_form.h"

#include "model/base/error.h"
#include "widgets/common/enum_choice.h"
#include "widgets/common/icons.h"
#include "widgets/common/number_field.h"
#include "widgets/common/path_field.h"
#include "widgets/common/views.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>
#include <QToolButton>

namespace graft {
namespace {

// A box's first entry, and a spin box's least value, stand for Graft's own choice.

template <class Enum>
std::optional<Enum> chosenIn(const QComboBox& box) {
    return box.currentIndex() == 0 ? std::nullopt : std::optional(currentChoice<Enum>(box));
}

template <class Enum>
void showChoice(QComboBox& box, std::optional<Enum> value) {
    box.setCurrentIndex(value ? rowOfChoice(box, *value) : 0);
}

std::optional<int64_t> countIn(const QSpinBox& box) {
    return box.value() == box.minimum() ? std::nullopt : std::optional<int64_t>(box.value());
}

std::optional<double> numberTypedIn(const QLineEdit& field) {
    const std::optional<double> number = parseNumber(field.text());
    if (!number && !field.text().trimmed().isEmpty())
        throw Error(TrainForm::tr("%1: '%2' is not a number."), field.accessibleName(), field.text());
    return number;
}

} // namespace

TrainForm::TrainForm()
    : rows_(new QFormLayout(this)), optimizer_(new QComboBox), rate_(new QLineEdit), epochs_(new QSpinBox),
      validation_(new QSpinBox), more_(iconButton("moreSettings", "right", tr("More settings"))), batch_(new QSpinBox),
      schedule_(new QComboBox), warmUp_(new QSpinBox), weightDecay_(new QLineEdit), clip_(new QLineEdit),
      validationData_(new PathField("validationData", tr("Validation data"), PathField::Buttons::InMenu)),
      keptEpoch_(new QComboBox), flips_(new QCheckBox(tr("Flip"))), crops_(new QCheckBox(tr("Crop"))),
      reinitializes_(new QCheckBox(tr("From random weights"))) {
    setUpFields();
    rows_->setContentsMargins(8, 0, 8, 0);
    rows_->setVerticalSpacing(3);
    addRow("optimizer", tr("Optimizer"), optimizer_);
    addRow("learningRate", tr("Learning rate"), rate_);
    addRow("epochs", tr("Epochs"), epochs_);
    addRow("validation", tr("Validation"), validation_);
    rows_->addRow(more_);
    firstFoldedRow_ = rows_->rowCount();
    auto* pictures = new QWidget;
    auto* checks = new QHBoxLayout(pictures);
    checks->setContentsMargins({});
    checks->addWidget(flips_);
    checks->addWidget(crops_, 1);
    flips_->setObjectName("flip");
    crops_->setObjectName("crop");
    addRow("batchSize", tr("Batch size"), batch_);
    addRow("schedule", tr("Schedule"), schedule_);
    addRow("warmUp", tr("Warm-up"), warmUp_);
    addRow("weightDecay", tr("Weight decay"), weightDecay_);
    addRow("clip", tr("Clip the norm at"), clip_);
    addRow("validationSource", tr("Validate on"), validationData_);
    addRow("keptEpoch", tr("Keep"), keptEpoch_);
    addRow("augmentation", tr("Pictures"), pictures);
    addRow("reinitialise", tr("Start", "where training starts"), reinitializes_);
    more_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    more_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(more_, &QToolButton::clicked, this, [this] { showMore(!rows_->isRowVisible(firstFoldedRow_)); });
    connect(validationData_, &PathField::changed, this,
            [this] { validation_->setEnabled(validationData_->path().isEmpty()); });
    setSettings({});
    showMore(false);
}

void TrainForm::setUpFields() {
    constexpr int largestCount = 10'000'000;
    const QString automatic = tr("Automatic");
    optimizer_->addItem(automatic, -1);
    for (const Optimizer optimizer : {Optimizer::Sgd, Optimizer::Nesterov, Optimizer::Adam, Optimizer::AdamW})
        optimizer_->addItem(optimizerTitle(optimizer), static_cast<int>(optimizer));
    optimizer_->setToolTip(tr("A short trial chooses it, unless you set the learning rate. Then it is SGD."));
    schedule_->addItem(automatic, -1);
    addChoices<Schedule>(*schedule_, {{Schedule::Constant, tr("Constant")},
                                      {Schedule::Linear, tr("Linear")},
                                      {Schedule::Cosine, tr("Cosine")},
                                      {Schedule::Plateau, tr("Halve on a plateau")},
                                      {Schedule::InverseScaling, tr("Inverse scaling")},
                                      {Schedule::Optimal, tr("Optimal")}});
    addChoices<KeptEpoch>(*keptEpoch_,
                          {{KeptEpoch::Best, tr("The best epoch")}, {KeptEpoch::Last, tr("The last epoch")}});
    rate_->setPlaceholderText(tr("Found by a short trial"));
    weightDecay_->setPlaceholderText(tr("0, or 0.01 for AdamW"));
    clip_->setPlaceholderText(tr("No limit"));
    validationData_->setPlaceholderText(tr("A share of the rows"));
    batch_->setRange(1, largestCount);
    epochs_->setRange(0, largestCount);
    warmUp_->setRange(-1, largestCount);
    warmUp_->setSuffix(tr(" steps"));
    validation_->setRange(-1, 90);
    validation_->setSuffix(tr(" % of the rows"));
    for (QSpinBox* box : {epochs_, warmUp_, validation_})
        box->setSpecialValueText(automatic);
    epochs_->setToolTip(tr("Automatic stops when the loss no longer falls."));
}

void TrainForm::addRow(const char* name, const QString& title, QWidget* field) {
    field->setObjectName(name);
    field->setAccessibleName(title);
    rows_->addRow(formatMessage(tr("%1:"), title), field);
}

void TrainForm::showMore(bool isShown) {
    more_->setIcon(themedIcon(isShown ? "down" : "right"));
    for (int row = firstFoldedRow_; row < rows_->rowCount(); ++row)
        rows_->setRowVisible(row, isShown);
}

void TrainForm::foldAway() {
    showMore(false);
}

void TrainForm::setFolder(const QString& folder) {
    validationData_->setFolder(folder);
}

void TrainForm::suggestValidation(double share) {
    const int percent = share > 0 ? std::max(qRound(100 * share), 1) : validation_->minimum();
    if (validation_->value() == std::exchange(suggestedValidation_, percent))
        validation_->setValue(percent);
}

void TrainForm::setSettings(const TrainSettings& settings) {
    showChoice(*optimizer_, settings.optimizer);
    rate_->setText(settings.learningRate ? toQString(*settings.learningRate) : QString());
    showChoice(*schedule_, settings.schedule);
    epochs_->setValue(static_cast<int>(settings.epochs.value_or(epochs_->minimum())));
    batch_->setValue(static_cast<int>(settings.batchSize));
    validation_->setValue(settings.validation ? qRound(100 * *settings.validation) : validation_->minimum());
    suggestedValidation_ = validation_->minimum();
    warmUp_->setValue(static_cast<int>(settings.warmUpSteps.value_or(warmUp_->minimum())));
    weightDecay_->setText(settings.weightDecay ? toQString(*settings.weightDecay) : QString());
    clip_->setText(settings.maxGradientNorm > 0 ? toQString(settings.maxGradientNorm) : QString());
    validationData_->setPath(settings.validationData);
    setCurrentChoice(*keptEpoch_, settings.keptEpoch);
    flips_->setChecked(settings.augmentation.flips);
    crops_->setChecked(settings.augmentation.crops);
    reinitializes_->setChecked(settings.reinitializes);
}

TrainSettings TrainForm::settings() const {
    const bool holdsOutShare = countIn(*validation_) && validationData_->path().isEmpty();
    return {.optimizer = chosenIn<Optimizer>(*optimizer_),
            .learningRate = numberTypedIn(*rate_),
            .schedule = chosenIn<Schedule>(*schedule_),
            .epochs = countIn(*epochs_),
            .batchSize = batch_->value(),
            .validation = holdsOutShare ? std::optional(validation_->value() / 100.0) : std::nullopt,
            .reinitializes = reinitializes_->isChecked(),
            .validationData = validationData_->path(),
            .weightDecay = numberTypedIn(*weightDecay_),
            .maxGradientNorm = numberTypedIn(*clip_).value_or(0),
            .warmUpSteps = countIn(*warmUp_),
            .keptEpoch = currentChoice<KeptEpoch>(*keptEpoch_),
            .augmentation = {flips_->isChecked(), crops_->isChecked()}};
}

} // namespace graft
