#include "widgets/train/train_form.h"

#include "model/base/error.h"
#include "widgets/common/enum_choice.h"
#include "widgets/common/number_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace graft {

TrainForm::TrainForm()
    : optimizer_(new QComboBox), rate_(new QLineEdit), schedule_(new QComboBox), epochs_(new QSpinBox),
      batch_(new QSpinBox), validation_(new QSpinBox), reinitializes_(new QCheckBox(tr("From random weights"))) {
    const TrainSettings usual;
    addChoices<Optimizer>(*optimizer_, {{Optimizer::Sgd, "SGD"},
                                        {Optimizer::Nesterov, "Nesterov"},
                                        {Optimizer::Adam, "Adam"},
                                        {Optimizer::AdamW, "AdamW"}});
    addChoices<Schedule>(*schedule_, {{Schedule::Constant, tr("Constant")},
                                      {Schedule::InverseScaling, tr("Inverse scaling")},
                                      {Schedule::Optimal, tr("Optimal")},
                                      {Schedule::Cosine, tr("Cosine")}});
    for (const auto& [box, value] : {std::pair(epochs_, usual.epochs), std::pair(batch_, usual.batchSize)}) {
        box->setRange(1, 10'000'000);
        box->setValue(static_cast<int>(value));
    }
    validation_->setRange(0, 90);
    validation_->setSingleStep(10);
    validation_->setSuffix(tr(" % of the rows"));
    auto* rows = new QFormLayout(this);
    rows->setContentsMargins(8, 0, 8, 0);
    rows->setVerticalSpacing(3);
    for (const auto& [name, title, field] : std::initializer_list<std::tuple<const char*, QString, QWidget*>>{
             {"optimizer", tr("Optimizer"), optimizer_},
             {"learningRate", tr("Learning rate"), rate_},
             {"schedule", tr("Schedule"), schedule_},
             {"epochs", tr("Epochs"), epochs_},
             {"batchSize", tr("Batch size"), batch_},
             {"validation", tr("Validation"), validation_},
             {"reinitialise", tr("Start", "where training starts"), reinitializes_}}) {
        field->setObjectName(name);
        field->setAccessibleName(title);
        rows->addRow(formatMessage(tr("%1:"), title), field);
    }
    const auto showUsualRate = [this] {
        rate_->setPlaceholderText(
            toQString(TrainSettings{.optimizer = currentChoice<Optimizer>(*optimizer_)}.learningRateAt(0)));
    };
    connect(optimizer_, &QComboBox::currentIndexChanged, this, showUsualRate);
    showUsualRate();
}

void TrainForm::suggestValidation(double share) {
    const int percent = share > 0 ? std::max(qRound(100 * share), 1) : 0;
    if (validation_->value() == std::exchange(suggestedValidation_, percent))
        validation_->setValue(percent);
}

void TrainForm::setSettings(const TrainSettings& settings) {
    optimizer_->setCurrentIndex(static_cast<int>(settings.optimizer));
    rate_->setText(settings.learningRate ? toQString(*settings.learningRate) : QString());
    schedule_->setCurrentIndex(static_cast<int>(settings.schedule));
    epochs_->setValue(static_cast<int>(settings.epochs));
    batch_->setValue(static_cast<int>(settings.batchSize));
    validation_->setValue(qRound(100 * settings.validation.value_or(0)));
    suggestedValidation_ = 0;
    reinitializes_->setChecked(settings.reinitializes);
}

TrainSettings TrainForm::settings() const {
    const std::optional<double> rate = parseNumber(rate_->text());
    if (!rate && !rate_->text().trimmed().isEmpty())
        throw Error(tr("%1: '%2' is not a number."), rate_->accessibleName(), rate_->text());
    return {.optimizer = currentChoice<Optimizer>(*optimizer_),
            .learningRate = rate,
            .schedule = currentChoice<Schedule>(*schedule_),
            .epochs = epochs_->value(),
            .batchSize = batch_->value(),
            .validation = validation_->value() / 100.0,
            .reinitializes = reinitializes_->isChecked()};
}

} // namespace graft
