#include "widgets/dialogs/fix_dims_dialog.h"

#include "model/base/pass_names.h"
#include "model/document/document.h"
#include "model/inputs/feed.h"
#include "widgets/common/labels.h"

#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace graft {

FixDimsDialog::FixDimsDialog(Document& document, QWidget* parent)
    : PassDialog(document, {pass_names::fixDims}, {"dims"}, parent) {
    constexpr size_t maxRows = 14;
    auto* section = new QWidget;
    auto* rows = new QFormLayout(section);
    rows->setContentsMargins({});
    for (const std::string& name : dimensionNames(*document.model()->graph)) {
        // A sum such as "past + sequence" follows from its terms.
        if (name.find('+') != std::string::npos || sizes_.size() == maxRows)
            continue;
        auto* size = new QSpinBox;
        size->setObjectName("size of " + toQString(name));
        size->setAccessibleName(toSingleLine(name));
        size->setRange(-1, INT32_MAX);
        size->setSpecialValueText(tr("dynamic"));
        size->setValue(-1);
        QLabel* caption = plainLabel(toSingleLine(name, 40));
        caption->setWordWrap(false);
        rows->addRow(caption, size);
        sizes_.emplace_back(name, size);
        connect(size, &QSpinBox::valueChanged, this, &FixDimsDialog::schedulePreview);
    }
    addSection(section);
    if (!sizes_.empty())
        sizes_.front().second->setFocus();
}

Step FixDimsDialog::step() const {
    QJsonObject dims;
    for (const auto& [name, size] : sizes_) {
        if (size->value() >= 0)
            dims[toQString(name)] = size->value();
    }
    Step step = PassDialog::step();
    step.options["dims"] = dims;
    return step;
}

} // namespace graft
