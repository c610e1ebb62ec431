#include "widgets/answers/sample_entry.h"

#include "model/document/document.h"
#include "model/document/dropped_files.h"
#include "model/inputs/images.h"
#include "widgets/common/document_dialogs.h"
#include "widgets/common/file_prompts.h"
#include "widgets/common/labels.h"
#include "widgets/common/views.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QToolButton>

namespace graft {
namespace {

/// Between the two texts of a pair.
constexpr QStringView pairSeparator = u"||";

/// The first sample is shown on its way through the graph. After that, the overlay is the user's to choose.
void changeSample(Document& document, const InputSettings& inputs) {
    if (inputs.triesSomething() && !document.live().setup().inputs.triesSomething() &&
        document.view().coloring() == Coloring::Family)
        document.view().setColoring(Coloring::Outputs);
    document.selection().set({});
    document.live().changeInputs([&](InputSettings& present) { present = inputs; });
}

QString typedTextOf(const InputSettings& inputs) {
    return inputs.secondTexts.isEmpty()
               ? inputs.texts.value(0)
               : formatMessage("%1 %2 %3", inputs.texts.value(0), pairSeparator.toString(), inputs.secondTexts.first());
}

} // namespace

void giveFiles(Document& document, const QStringList& paths, const std::string& input, QWidget& parent) {
    try {
        changeSample(document, withDropped(document.live().setup().inputs, paths, input, *document.model()));
    } catch (const Error& error) {
        showError(&parent, Tr::tr("The file was not used"), error.message());
    }
}

SampleEntry::SampleEntry()
    : text_(new QPlainTextEdit), choose_(iconButton("chooseSample", "open", tr("Choose a file"))) {
    constexpr int pauseMilliseconds = 300;
    text_->setObjectName("sampleText");
    text_->setAccessibleName(tr("Text for the model"));
    text_->setPlaceholderText(tr("Type a text for the model…"));
    text_->setToolTip(tr("Shift+Enter starts a new line. Put || between the two texts of a pair."));
    text_->setTabChangesFocus(true);
    text_->setFixedHeight(fontMetrics().lineSpacing() * 2 + 14);
    // A dropped file is for the window.
    text_->setAcceptDrops(false);
    text_->viewport()->setAcceptDrops(false);
    text_->installEventFilter(this);
    choose_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 4, 0);
    layout->addWidget(text_);
    layout->addWidget(choose_, 0, Qt::AlignLeft);
    typingPause_.setSingleShot(true);
    typingPause_.setInterval(pauseMilliseconds);
    connect(text_, &QPlainTextEdit::textChanged, &typingPause_, qOverload<>(&QTimer::start));
    connect(&typingPause_, &QTimer::timeout, this, [this] {
        // A new run would end the helper that is still loading or running the model.
        if (document()->live().runState() == LiveCheck::RunState::Running)
            typingPause_.start();
        else
            applyText();
    });
    connect(choose_, &QToolButton::clicked, this, &SampleEntry::browse);
}

bool SampleEntry::eventFilter(QObject* watched, QEvent* event) {
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (!key || (key->key() != Qt::Key_Return && key->key() != Qt::Key_Enter) ||
        key->modifiers().testFlag(Qt::ShiftModifier))
        return DocumentPanel::eventFilter(watched, event);
    applyText();
    return true;
}

void SampleEntry::documentChanged() {
    typingPause_.stop();
    if (document()) {
        subscribe(document()->answers(), &AnswerWatch::appetiteChanged, [this] { refresh(); });
        subscribe(document()->live(), &LiveCheck::setupChanged, [this] { refresh(); });
    }
    const QSignalBlocker blocker(text_);
    text_->setPlainText(document() ? typedTextOf(document()->live().setup().inputs) : QString());
    refresh();
}

void SampleEntry::refresh() {
    const AnswerWatch::Appetite appetite = document() ? document()->answers().appetite() : AnswerWatch::Appetite();
    const bool takesText = appetite.takesText && appetite.hasTokenizer;
    text_->setVisible(takesText);
    if (document() && !text_->hasFocus() && !typingPause_.isActive()) {
        const QSignalBlocker blocker(text_);
        text_->setPlainText(typedTextOf(document()->live().setup().inputs));
    }
    QString offer;
    if (appetite.takesImages || appetite.takesSound)
        offer = appetite.takesImages ? tr("Drop a picture, or choose one…") : tr("Drop a sound, or choose one…");
    else if (appetite.takesText && !takesText)
        offer = tr("To type text, choose a tokenizer…");
    choose_->setText(offer);
    choose_->setVisible(!offer.isEmpty());
    setVisible(takesText || !offer.isEmpty());
}

void SampleEntry::applyText() {
    typingPause_.stop();
    const QString text = text_->toPlainText();
    const qsizetype mark = text.indexOf(pairSeparator);
    InputSettings inputs = document()->live().setup().inputs;
    inputs.texts = text.trimmed().isEmpty() ? QStringList() : QStringList(mark < 0 ? text : text.first(mark).trimmed());
    inputs.secondTexts = mark < 0 ? QStringList() : QStringList(text.sliced(mark + pairSeparator.size()).trimmed());
    if (inputs != document()->live().setup().inputs)
        changeSample(*document(), inputs);
}

void SampleEntry::browse() {
    Document& owner = *document();
    DocumentDialogs& parent = DocumentDialogs::of(owner);
    const AnswerWatch::Appetite appetite = owner.answers().appetite();
    if (!appetite.takesImages && !appetite.takesSound) {
        askForFileToOpen(parent, {tr("Choose a tokenizer"), {tr("Tokenizers (*.json)")}, owner.folder()}, false,
                         [&owner](const QString& path) {
                             owner.live().changeInputs([&](InputSettings& inputs) { inputs.tokenizer = path; });
                         });
        return;
    }
    const QString filter = appetite.takesImages ? formatMessage(tr("Images (%1)"), imagePatterns())
                                                : formatMessage(tr("Sounds (%1)"), soundPatterns());
    askForFileToOpen(parent, {tr("Choose a file"), {filter}, owner.folder()}, false,
                     [&owner, &parent](const QString& path) { giveFiles(owner, {path}, {}, parent); });
}

} // namespace graft
