#include "widgets/dialogs/merge_dialog.h"

#include "model/base/pass_names.h"
#include "model/document/document.h"
#include "model/files/model_file.h"
#include "widgets/common/labels.h"
#include "widgets/common/views.h"
#include "widgets/dialogs/options_form.h"

#include <QComboBox>
#include <QFormLayout>
#include <QJsonArray>
#include <QLabel>

namespace graft {

MergeDialog::MergeDialog(Document& document, QWidget* parent)
    : PassDialog(document, {pass_names::merge}, {"connect"}, parent), rows_(new QFormLayout) {
    auto* section = new QWidget;
    section->setLayout(rows_);
    rows_->setContentsMargins({});
    addSection(section);
    connect(&form(), &OptionsForm::changed, this, &MergeDialog::readModel);
}

void MergeDialog::readModel() {
    listInputs({});
    lane_.submit([path = form().value("file").toString()](
                     const Job& job) { return openModel(path, job).graph->requiredInputs(); },
                 [this](const std::vector<ValueInfo>& inputs) { listInputs(inputs); });
}

void MergeDialog::listInputs(const std::vector<ValueInfo>& inputs) {
    const std::vector<ValueInfo>& outputs = document().model()->graph->outputs;
    sources_.clear();
    while (rows_->rowCount() > 0)
        rows_->removeRow(0);
    if (!inputs.empty())
        rows_->addRow(plainLabel(tr("Connections to its inputs"), Tone::Strong));
    for (const ValueInfo& input : inputs) {
        QComboBox* source = nameChoice("source");
        source->addItem(tr("A new input"));
        for (const ValueInfo& output : outputs) {
            source->addItem(toSingleLine(output.name) + ": " + typeText(output.type));
            if (output.name == input.name || (inputs.size() == 1 && outputs.size() == 1))
                source->setCurrentIndex(source->count() - 1);
        }
        QLabel* caption = plainLabel(toSingleLine(input.name, 32));
        caption->setToolTip(plainToolTip(typeText(input.type)));
        rows_->addRow(caption, source);
        sources_.emplace_back(input.name, source);
        connect(source, &QComboBox::currentIndexChanged, this, &MergeDialog::schedulePreview);
    }
    schedulePreview();
}

Step MergeDialog::step() const {
    QJsonObject pairs;
    for (const auto& [input, source] : sources_) {
        if (source->currentIndex() == 0)
            continue;
        const QString output = toQString(document().model()->graph->outputs.at(source->currentIndex() - 1).name);
        const QStringList fed = pairs.value(output).toVariant().toStringList() << toQString(input);
        pairs[output] = fed.size() == 1 ? QJsonValue(fed.first()) : QJsonArray::fromStringList(fed);
    }
    Step step = PassDialog::step();
    step.options["connect"] = pairs;
    return step;
}

} // namespace graft
