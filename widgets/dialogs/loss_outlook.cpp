#include "widgets/dialogs/loss_outlook.h"

#include "model/document/document.h"
#include "model/losses/loss_curve.h"
#include "widgets/common/labels.h"
#include "widgets/plots/curve_plot.h"

#include <QBoxLayout>
#include <QPointer>

namespace graft {

LossOutlook::LossOutlook(Document& document)
    : document_(&document), plot_(new CurvePlot(tr("Loss"))), value_(plainLabel({}, Tone::Strong)) {
    plot_->setObjectName("lossCurve");
    plot_->setMinimumHeight(fontMetrics().height() * 6);
    plot_->hide();
    value_->setObjectName("presentLoss");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(plot_, 1);
    layout->addWidget(value_, 0, Qt::AlignBottom);
}

void LossOutlook::clear() {
    plot_->setFunction({}, {}, {});
    value_->clear();
}

void LossOutlook::showStep(const AppliedStep& step, const std::string& loss,
                           const std::optional<LossSettings>& settings) {
    value_->setText(formatMessage(tr("On the present input: %1"), "…"));
    document_->previewLane().submit(
        [settings](const Job& job) { return settings ? lossCurveOf(*settings, job) : LossCurve(); },
        [self = QPointer(this), model = step.model, loss](const LossCurve& curve) {
            if (!self)
                return;
            self->plot_->setFunction(curve.abscissa, {curve.predictions.begin(), curve.predictions.end()},
                                     {curve.losses.begin(), curve.losses.end()});
            self->plot_->setVisible(!curve.losses.empty());
            self->computeValue(model, loss);
        });
}

void LossOutlook::computeValue(const ModelPtr& model, const std::string& loss) {
    const auto show = [self = QPointer(this)](const QString& text) {
        if (self)
            self->value_->setText(withBreakPoints(text));
    };
    if (document_->live().runState() == LiveCheck::RunState::OnRequest) {
        show({});
        return;
    }
    document_->previewLane().submit(
        [model, loss, setup = document_->live().setup()](const Job& job) {
            const TypeTable types = inferTypes(*model, job);
            const Trial trial = TrialRunner(*model, types, setup.runtime).run(setup.inputs, job);
            if (trial.result.failure)
                throw Error(trial.result.failure->message);
            const bool hasMadeUpLabels = std::ranges::any_of(
                lossInputsOf(*model), [&](const std::string& name) { return !trial.feed->origins.contains(name); });
            return formatMessage(hasMadeUpLabels ? Tr::tr("On the present input, with random labels: %1")
                                                 : Tr::tr("On the present input: %1"),
                                 findValue(trial.result.values, loss)->array.leadingText(3, 5));
        },
        show,
        [show](const QString& message) {
            show(
                formatMessage(tr("It does not run on the present input. %1"), toSingleLine(toStdString(message), 160)));
        });
}

} // namespace graft
