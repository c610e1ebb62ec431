#include "widgets/train/term_row.h"

#include "model/base/text.h"
#include "widgets/common/elided_label.h"
#include "widgets/common/number_field.h"
#include "widgets/common/theme.h"
#include "widgets/common/views.h"

#include <QBoxLayout>
#include <QSlider>
#include <QToolButton>

#include <QPainter>
#include <cmath>

namespace graft {
namespace {

// The slider is logarithmic from 10⁻⁶ to 10³, and its leftmost position is 0.
constexpr int stepsPerDecade = 10;
constexpr int lowestStep = -6 * stepsPerDecade - 1;
constexpr int highestStep = 3 * stepsPerDecade;

double factorAt(int position) {
    return position == lowestStep
               ? 0
               : QString::number(std::pow(10, static_cast<double>(position) / stepsPerDecade), 'g', 2).toDouble();
}

int positionOf(double factor) {
    return factor > 0 ? std::clamp(qRound(std::log10(factor) * stepsPerDecade), lowestStep + 1, highestStep)
                      : lowestStep;
}

} // namespace

/// Qt's progress bar is too coarse at this size to show a tenth.
class TermRow::ShareBar : public QWidget {
public:
    void setShare(double share) {
        share_ = share;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), currentTheme().line);
        painter.fillRect(QRectF(0, 0, share_ * width(), height()), currentTheme().accent);
    }

private:
    double share_ = 0;
};

TermRow::TermRow(const QString& name, bool canBeEdited)
    : slider_(new QSlider(Qt::Horizontal)), factor_(new NumberField(tr("Factor"), 1)),
      value_(plainLabel({}, Tone::Strong)), share_(new ElidedLabel(Tone::Faint, Qt::ElideRight)),
      shareBar_(new ShareBar) {
    auto* title = new ElidedLabel;
    title->setFullText(name);
    QToolButton* edit = iconButton("editTerm", "edit", tr("Edit…"));
    QToolButton* remove = iconButton("removeTerm", "delete", tr("Remove"));
    edit->setEnabled(canBeEdited);
    slider_->setObjectName("factorSlider");
    slider_->setAccessibleName(tr("Factor"));
    slider_->setRange(lowestStep, highestStep);
    slider_->setPageStep(stepsPerDecade);
    factor_->setObjectName("factor");
    factor_->setFixedWidth(fontMetrics().averageCharWidth() * 10);
    value_->setObjectName("termValue");
    value_->setWordWrap(false);
    share_->setObjectName("gradientShare");

    shareBar_->setFixedSize(fontMetrics().averageCharWidth() * 7, 6);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 8);
    layout->setSpacing(2);
    const auto addLine = [layout](std::initializer_list<QWidget*> widgets, const QWidget* widest) {
        auto* line = new QHBoxLayout;
        line->setSpacing(6);
        for (QWidget* widget : widgets)
            line->addWidget(widget, widget == widest ? 1 : 0);
        layout->addLayout(line);
    };
    addLine({title, value_}, title);
    addLine({slider_, factor_}, slider_);
    addLine({shareBar_, share_, edit, remove}, share_);

    pause_.setSingleShot(true);
    pause_.setInterval(400);
    const auto choose = [this] {
        if (const std::optional<double> factor =
                slider_->isSliderDown() ? std::nullopt : std::exchange(tried_, std::nullopt))
            emit factorChosen(*factor);
    };
    connect(&pause_, &QTimer::timeout, this, choose);
    connect(slider_, &QSlider::sliderReleased, this, choose);
    connect(slider_, &QSlider::valueChanged, this, &TermRow::onSliderMoved);
    connect(factor_, &QLineEdit::editingFinished, this, &TermRow::onNumberTyped);
    connect(edit, &QToolButton::clicked, this, &TermRow::editRequested);
    connect(remove, &QToolButton::clicked, this, &TermRow::removalRequested);
}

void TermRow::onSliderMoved(int position) {
    tried_ = factorAt(position);
    factor_->setText(exactNumberText(*tried_));
    pause_.start();
    emit factorTried(*tried_);
}

void TermRow::onNumberTyped() {
    const std::optional<double> number = parseNumber(factor_->text());
    if (!number || !factor_->isModified())
        return;
    factor_->setModified(false);
    if (*number >= 0)
        emit factorTried(*number);
    emit factorChosen(*number);
}

void TermRow::showNumbers(double factor, std::optional<double> value, std::optional<double> gradientShare) {
    if (!tried_ && !factor_->isModified()) {
        const QSignalBlocker blocker(slider_);
        slider_->setValue(positionOf(factor));
        factor_->setText(exactNumberText(factor));
    }
    value_->setText(value ? QString::number(*value, 'g', 5) : "…");
    shareBar_->setShare(gradientShare.value_or(0));
    share_->setFullText(gradientShare
                            ? formatMessage(tr("%1 % of the gradient"),
                                            QString::number(100 * *gradientShare, 'f', *gradientShare < 0.1 ? 1 : 0))
                            : QString());
}

} // namespace graft
