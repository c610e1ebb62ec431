#include "widgets/dialogs/pass_dialog.h"

#include "model/document/document.h"
#include "model/graph/address.h"
#include "model/graph/traversal.h"
#include "model/passes/registry.h"
#include "widgets/common/labels.h"
#include "widgets/dialogs/options_form.h"

#include <QBoxLayout>
#include <QLabel>

namespace graft {

PassDialog::PassDialog(Document& document, Step start, const QStringList& fixed, QWidget* parent)
    : StepDialog(document, passNamed(start.pass).title, tr("Apply"), parent), fixedPart_(std::move(start)),
      column_(new QVBoxLayout) {
    const Pass& pass = passNamed(fixedPart_.pass);
    OptionsForm::Context context{fixedPart_.options, {}, document.folder()};
    std::vector<OptionSpec> shown;
    for (const OptionSpec& spec : pass.options) {
        if (spec.name != u"graph" && spec.name != u"node" && spec.name != verifyOption().name && !spec.isMeasured &&
            !fixed.contains(spec.name)) {
            shown.push_back(spec);
            fixedPart_.options.remove(spec.name);
        }
    }
    if (std::ranges::count(shown, OptionSpec::Kind::Value, &OptionSpec::kind) > 0) {
        const Model& model = *document.model();
        for (const Graph* scope :
             scopesOf(model, graphAt(model, context.preset.value("graph").toVariant().toStringList())))
            forEachDefinition(*scope, [&](std::string_view name) { context.valueNames << toQString(name); });
        context.valueNames.removeDuplicates();
    }
    form_ = new OptionsForm(shown, std::move(context));

    auto* page = new QWidget;
    page->setLayout(column_);
    column_->setContentsMargins({});
    column_->addWidget(plainLabel(pass.summary));
    column_->addSpacing(8);
    column_->addWidget(form_);
    column_->addStretch();
    setForm(page);
    resize(900, std::max(340, page->heightForWidth(480) + 90));
    form_->setFocus();
    connect(form_, &OptionsForm::changed, this, &PassDialog::schedulePreview);
}

void PassDialog::addSection(QWidget* section) {
    column_->insertWidget(column_->count() - 1, section);
}

Step PassDialog::step() const {
    Step step = fixedPart_;
    const QJsonObject options = form_->options();
    for (auto option = options.begin(); option != options.end(); ++option)
        step.options[option.key()] = option.value();
    return step;
}

} // namespace graft
