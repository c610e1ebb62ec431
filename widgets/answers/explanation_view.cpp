#include "widgets/answers/explanation_view.h"

#include "model/document/document.h"
#include "model/document/selected_parts.h"
#include "widgets/answers/attribution_view.h"
#include "widgets/common/enum_choice.h"
#include "widgets/common/labels.h"
#include "widgets/common/views.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace graft {

ExplanationView::ExplanationView()
    : method_(new QComboBox), close_(iconButton("closeExplanation", "close", tr("Close the explanation"))),
      parts_(new AttributionView), meaning_(plainLabel()),
      lookAt_(iconButton("explainAtSelection", "search", tr("Look at the selected value"))) {
    method_->setObjectName("explainMethod");
    method_->setPlaceholderText(tr("Choosing a method…"));
    method_->setAccessibleName(tr("Method"));
    for (const ExplainMethod method :
         {ExplainMethod::GradCam, ExplainMethod::Saliency, ExplainMethod::Integrated, ExplainMethod::Occlusion})
        addChoices<ExplainMethod>(*method_, {{method, explainMethodTitle(method)}});
    meaning_->setObjectName("explanationMeaning");
    lookAt_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* bar = new QHBoxLayout;
    bar->addWidget(method_, 1);
    bar->addWidget(close_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(bar);
    column->addWidget(parts_);
    column->addWidget(meaning_);
    column->addWidget(lookAt_, 0, Qt::AlignLeft);
    connect(close_, &QToolButton::clicked, this, [this] { document()->explanations().turnOff(); });
    connect(method_, &QComboBox::activated, this, [this] {
        ExplainWatch& watch = document()->explanations();
        watch.ask({currentChoice<ExplainMethod>(*method_), watch.request().explainedClass});
    });
    connect(lookAt_, &QToolButton::clicked, this, [this] {
        ExplainWatch& watch = document()->explanations();
        watch.ask({ExplainMethod::GradCam, watch.request().explainedClass, selectedValue()});
    });
}

void ExplanationView::documentChanged() {
    if (document()) {
        subscribe(document()->explanations(), &ExplainWatch::changed, [this] { refresh(); });
        subscribe(document()->selection(), &Selection::changed, [this] { refresh(); });
    }
    refresh();
}

std::string ExplanationView::selectedValue() const {
    if (!document()->view().isUpToDate())
        return {};
    const SelectedParts selected(*document());
    return selected.isInMainGraph() ? selected.value() : std::string();
}

void ExplanationView::refresh() {
    setVisible(document() && document()->explanations().isOn());
    if (isHidden())
        return;
    const ExplainWatch& watch = document()->explanations();
    const ExplainWatch::Shown* shown = watch.shown();
    if (const std::optional<ExplainMethod> method =
            shown && !watch.isBusy() ? shown->explanation.method : watch.request().method)
        setCurrentChoice(*method_, *method);
    else if (!shown)
        method_->setCurrentIndex(-1);
    parts_->setParts(shown ? shown->look.parts : std::vector<ExplanationLook::Part>(), shown && shown->look.isText);
    QString text = watch.failure();
    if (watch.isBusy()) {
        text = watch.progress() > 0 ? formatMessage(tr("Explaining… %1 %"), qRound(100 * watch.progress()))
                                    : tr("Explaining…");
    } else if (shown) {
        const ExplainMethod method = shown->explanation.method;
        const bool isSigned = method == ExplainMethod::Integrated || method == ExplainMethod::Occlusion;
        text = shown->explanation.text() +
               (isSigned ? u' ' + tr("Red is for the answer, and blue against it.") : QString());
    }
    setTone(*meaning_, watch.failure().isEmpty() ? Tone::Faint : Tone::Error);
    meaning_->setText(withBreakPoints(toSingleLine(toStdString(text), 600)));
    const std::string selected = selectedValue();
    lookAt_->setVisible(method_->currentIndex() >= 0 &&
                        currentChoice<ExplainMethod>(*method_) == ExplainMethod::GradCam && !selected.empty() &&
                        selected != watch.request().at);
}

} // namespace graft
