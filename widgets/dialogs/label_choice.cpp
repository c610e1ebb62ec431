#include "widgets/dialogs/label_choice.h"

#include "model/document/document.h"
#include "model/files/model_file.h"
#include "model/inputs/input_roles.h"
#include "model/losses/class_arithmetic.h"

#include <QFileInfo>

namespace graft {

LabelChoice::LabelChoice(Document& document) : document_(&document), sources_(1) {
    setObjectName("labelSource");
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    addItems({tr("A new input"), tr("A teacher model…")});
    connect(this, &QComboBox::activated, this, [this](int index) {
        if (index == count() - 1) {
            setCurrentIndex(lastIndex_);
            askForTeacher();
            return;
        }
        lastIndex_ = index;
        emit chosen();
        emit changed();
    });
}

void LabelChoice::askForTeacher() {
    askForFileToOpen(*this, teacherPrompt(*document_), false, [this](const QString& path) {
        select({.teacher = path});
        emit chosen();
        emit teacherChosen();
        emit changed();
    });
}

FilePrompt teacherPrompt(const Document& document) {
    return {Tr::tr("Choose the teacher"),
            {formatMessage(Tr::tr("ONNX models (%1)"), modelFilePatterns())},
            document.folder()};
}

void LabelChoice::select(const Source& source) {
    lastIndex_ = static_cast<int>(std::ranges::find(sources_, source) - sources_.begin());
    if (std::cmp_equal(lastIndex_, sources_.size())) {
        const QString name = toSingleLine(source.value, 60);
        QString text = source.shifts ? formatMessage(tr("The next token of %1"), name) : name;
        if (!source.teacher.isEmpty())
            text = formatMessage(tr("The output of %1"), QFileInfo(source.teacher).fileName());
        else if (source.value.empty())
            text = tr("A new input, one position ahead");
        sources_.push_back(source);
        insertItem(lastIndex_, text);
    }
    setCurrentIndex(lastIndex_);
}

void LabelChoice::setTarget(const LossTarget& target) {
    const Source before = sources_.at(lastIndex_);
    const Shape& shape = target.type.dims();
    const std::set<std::string> labels = lossInputsOf(*document_->model());
    for (const ValueInfo& input : document_->model()->graph->requiredInputs()) {
        const bool holdsTokens = isInteger(input.type.element) && input.type.dims().size() == 2 && shape.size() == 3 &&
                                 !nameMatches(input.name, "mask|position|type");
        if (holdsTokens)
            select({input.name, true});
        else if (labels.contains(input.name) || (isFloat(input.type.element) && shapesAgree(input.type.dims(), shape)))
            select({input.name});
    }
    select(before);
}

void LabelChoice::showSettings(const LossSettings& settings) {
    select({settings.labelFrom, settings.options.shift, settings.teacher});
}

void LabelChoice::fill(LossSettings& settings) const {
    const Source& source = sources_.at(lastIndex_);
    settings.labelFrom = source.value;
    settings.options.shift = source.shifts;
    settings.teacher = source.teacher;
}

} // namespace graft
