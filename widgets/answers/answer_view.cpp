#include "widgets/answers/answer_view.h"

#include "model/document/document.h"
#include "model/inputs/preprocessing.h"
#include "widgets/answers/class_bars.h"
#include "widgets/answers/explanation_view.h"
#include "widgets/answers/picture_view.h"
#include "widgets/answers/sound_view.h"
#include "widgets/common/icons.h"
#include "widgets/common/labels.h"
#include "widgets/common/picture_menu.h"
#include "widgets/common/views.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QPainter>
#include <QScrollArea>
#include <QToolButton>

namespace graft {
namespace {

QString tokensText(QStringList tokens) {
    constexpr qsizetype maxShown = 40;
    tokens.removeAll(QString());
    const auto count = static_cast<int>(tokens.size());
    if (count > maxShown)
        tokens = tokens.first(maxShown - 4) + QStringList("…") + tokens.last(3);
    for (QString& token : tokens)
        token = visibleToken(token.trimmed().isEmpty() ? token : token.trimmed());
    return count == 0 ? QString()
                      : formatMessage(Tr::tr("%n token(s): %1", nullptr, count), withBreakPoints(tokens.join(" | ")));
}

ClassBars::Look lookOf(View view) {
    if (view == View::NextToken)
        return ClassBars::Look::Tokens;
    return view == View::Classes ? ClassBars::Look::Plain : ClassBars::Look::Colored;
}

} // namespace

AnswerView::AnswerView()
    : inputPicture_(new PictureView("inputPicture", tr("The picture as the model sees it"))),
      outputPicture_(new PictureView("outputPicture", tr("The model's picture"))),
      inputSound_(new SoundView("inputSound")), outputSound_(new SoundView("outputSound")),
      tokens_(plainLabel({}, Tone::Faint)), classes_(new ClassBars), invitation_(plainLabel({}, Tone::Faint)),
      explanation_(new ExplanationView), remark_(plainLabel()),
      continue_(iconButton("continueText", "run", tr("Continue"))), temperature_(new QDoubleSpinBox),
      continued_(plainLabel()), ending_(plainLabel({}, Tone::Faint)), continuation_(createContinuation()),
      description_(plainLabel({}, Tone::Faint)), preset_(new QComboBox), presetRow_(createPresetRow()) {
    tokens_->setObjectName("inputTokens");
    remark_->setObjectName("answerRemark");
    description_->setObjectName("preprocessing");
    auto* pictures = new QHBoxLayout;
    pictures->addWidget(inputPicture_, 1);
    pictures->addWidget(outputPicture_, 1);
    auto* content = new QWidget;
    offerAsPicture(*content);
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(8, 2, 8, 6);
    column->setSpacing(6);
    column->addLayout(pictures);
    for (QWidget* part : std::initializer_list<QWidget*>{inputSound_, classes_, invitation_, explanation_, outputSound_,
                                                         remark_, continuation_, tokens_, description_, presetRow_})
        column->addWidget(part);
    column->addStretch();
    layOutPanel(*this, content);
    for (PictureView* view : {inputPicture_, outputPicture_}) {
        connect(view, &PictureView::stroked, this, [this, view](QLineF stroke) {
            // A segmentation and boxes are drawn on the input, which is then not shown by itself.
            const QSize size = document()->answers().shown().picture.size();
            if (view == inputPicture_ || inputPicture_->isHidden())
                document()->whatIf().paintStroke(QTransform::fromScale(size.width(), size.height()).map(stroke));
        });
    }
    inputPicture_->setCursor(Qt::CrossCursor);
    connect(classes_, &ClassBars::chosen, this, [this](int64_t index) {
        ExplainWatch& watch = document()->explanations();
        watch.ask({watch.request().method, index, watch.request().at});
    });
}

QWidget* AnswerView::createContinuation() {
    continue_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    temperature_->setObjectName("temperature");
    temperature_->setAccessibleName(tr("Temperature"));
    temperature_->setToolTip(
        tr("At 0, the most likely token is always taken. The higher it is, the more varied the text."));
    temperature_->setRange(0, 2);
    temperature_->setDecimals(1);
    temperature_->setSingleStep(0.1);
    continued_->setObjectName("continuedText");
    continued_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QLabel* caption = plainLabel(tr("Temperature"));
    caption->setWordWrap(false);
    auto* row = new QHBoxLayout;
    row->addWidget(continue_);
    row->addStretch();
    row->addWidget(caption);
    row->addWidget(temperature_);
    auto* part = new QWidget;
    auto* layout = new QVBoxLayout(part);
    layout->setContentsMargins({});
    layout->addLayout(row);
    layout->addWidget(continued_);
    layout->addWidget(ending_);
    connect(continue_, &QToolButton::clicked, this, [this] {
        Continuation& continuation = document()->continuation();
        continuation.isRunning() ? continuation.stop() : continuation.start(temperature_->value());
    });
    return part;
}

QWidget* AnswerView::createPresetRow() {
    preset_->setObjectName("imagePreset");
    preset_->setAccessibleName(tr("Preset"));
    for (int preset = 0; preset < presetNames().size(); ++preset)
        preset_->addItem(presetTitle(static_cast<ImagePreset>(preset)));
    auto* part = new QWidget;
    auto* row = new QHBoxLayout(part);
    row->setContentsMargins({});
    row->addWidget(plainLabel(formatMessage(tr("%1:"), tr("Preset"))));
    row->addWidget(preset_, 1);
    connect(preset_, &QComboBox::activated, this, [this](int preset) {
        document()->live().changeInputs(
            [preset](InputSettings& inputs) { inputs.preset = static_cast<ImagePreset>(preset); });
    });
    return part;
}

void AnswerView::documentChanged() {
    explanation_->setDocument(document());
    if (document()) {
        subscribe(document()->explanations(), &ExplainWatch::changed, [this] { refresh(); });
        subscribe(document()->whatIf(), &WhatIfWatch::changed, [this] { refresh(); });
        subscribe(document()->answers(), &AnswerWatch::changed, [this] { refresh(); });
        subscribe(document()->continuation(), &Continuation::changed, [this] { refreshContinuation(); });
    }
    refresh();
}

void AnswerView::refresh() {
    const int line = fontMetrics().height();
    const AnswerWatch::Shown shown = document() ? document()->answers().shown() : AnswerWatch::Shown();
    const WhatIfWatch::Shown whatIf = document() ? document()->whatIf().shown() : WhatIfWatch::Shown();
    const Answer answer = whatIf.answer.value_or(shown.answer.value_or(Answer()));
    const bool coversInput = answer.reading.view == View::Segmentation || answer.reading.view == View::Boxes;
    const bool isExplaining = document() && document()->explanations().isOn();
    const ExplainWatch::Shown* explained = document() ? document()->explanations().shown() : nullptr;
    QImage input = explained && !explained->look.picture.isNull() ? explained->look.picture : shown.picture;
    if (document() && !document()->whatIf().paint().isNull() && !input.isNull())
        QPainter(&input).drawImage(input.rect(), document()->whatIf().paint());
    classes_->setExplained(explained ? std::optional(explained->explanation.explainedClass) : std::nullopt);
    invitation_->setText(input.isNull() ? tr("Click one to see why.")
                                        : tr("Click one to see why, or paint over the picture."));
    invitation_->setVisible(!isExplaining && !whatIf.answer && !answer.classes.empty() &&
                            lookOf(answer.reading.view) != ClassBars::Look::Colored);
    inputPicture_->setPicture(coversInput ? QImage() : input, {}, (answer.classes.empty() ? 12 : 9) * line);
    outputPicture_->setPicture(answer.picture, answer.boxes, 15 * line);
    inputSound_->setSound(shown.sound);
    outputSound_->setSound(answer.sound);
    showText(*tokens_, isExplaining ? QString() : tokensText(shown.tokens));
    classes_->setClasses(answer.classes, lookOf(answer.reading.view), whatIf.probabilitiesBefore);
    setTone(*remark_, shown.failure.isEmpty() ? Tone::Normal : Tone::Error);
    QString remark = shown.failure.isEmpty() ? answer.remark : shown.failure;
    if (remark.isEmpty() && !shown.answer && shown.report)
        remark = tr("The outputs are features, with no classes, pictures or sound. Click Numbers to see them.");
    showText(*remark_, withBreakPoints(remark));
    continuation_->setVisible(answer.reading.view == View::NextToken && !whatIf.answer);
    showText(*description_, withBreakPoints(shown.description));
    presetRow_->setVisible(!shown.picture.isNull());
    if (!document())
        return;
    preset_->setCurrentIndex(static_cast<int>(document()->live().setup().inputs.preset));
    refreshContinuation();
}

void AnswerView::refreshContinuation() {
    constexpr qsizetype promptShown = 60;
    const Continuation& continuation = document()->continuation();
    continue_->setText(continuation.isRunning() ? tr("Stop") : tr("Continue"));
    continue_->setIcon(themedIcon(continuation.isRunning() ? "stop" : "run"));
    const QString& prompt = document()->answers().shown().title;
    const QString lead = prompt.size() > promptShown ? u'…' + prompt.last(promptShown) : prompt;
    showText(*continued_,
             continuation.text().isEmpty() ? QString() : withBreakPoints(withoutControls(lead + continuation.text())));
    showText(*ending_, withBreakPoints(continuation.remark()));
}

} // namespace graft
