#include "widgets/dialogs/formula_field.h"

#include "model/document/document.h"
#include "model/graph/traversal.h"
#include "model/losses/formula_builder.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QFontDatabase>
#include <QRegularExpression>
#include <QScopedValueRollback>

namespace graft {
namespace {

QStringList completionsFor(const Graph& graph, QStringList words) {
    for (const QString& function : formulaFunctions())
        words << function + u'(';
    forEachDefinition(graph, [&](std::string_view name) { words << spelledInFormula(std::string(name)); });
    return words;
}

} // namespace

FormulaField::FormulaField(Document& document, const QStringList& ownWords)
    : document_(&document), completer_(new QCompleter(completionsFor(*document.model()->graph, ownWords), this)),
      fault_(plainLabel({}, Tone::Error)) {
    constexpr int lines = 3;
    setObjectName("formula");
    fault_->setObjectName("formulaFault");
    fault_->hide();
    setAccessibleName(tr("Formula"));
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setTabChangesFocus(true);
    setFixedHeight(fontMetrics().lineSpacing() * lines + 14);
    completer_->setWidget(this);
    completer_->setFilterMode(Qt::MatchContains);
    completer_->setCaseSensitivity(Qt::CaseInsensitive);
    completer_->popup()->setObjectName("completions");
    completer_->popup()->setTextElideMode(Qt::ElideMiddle);

    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this,
            [this](const QString& text) { wordBeforeCursor().insertText(text); });
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (!isBeingSet_)
            emit edited();
    });
    connect(&document.selection(), &Selection::changed, this, &FormulaField::insertSelectedValue);
}

void FormulaField::setFormula(const QString& text) {
    const QScopedValueRollback setting(isBeingSet_, true);
    if (text != formula()) {
        setPlainText(text);
        moveCursor(QTextCursor::End);
    }
}

void FormulaField::markFault(const FormulaError* fault) {
    showText(*fault_, fault ? withBreakPoints(fault->message()) : QString());
    QList<QTextEdit::ExtraSelection> marks;
    if (const qsizetype length = formula().size(); fault && length > 0) {
        // What is missing at the end is marked on the last character.
        const qsizetype first = std::min(fault->span().position, length - 1);
        QTextEdit::ExtraSelection mark{textCursor(), {}};
        mark.cursor.setPosition(static_cast<int>(first));
        mark.cursor.setPosition(static_cast<int>(std::clamp(first + fault->span().length, first + 1, length)),
                                QTextCursor::KeepAnchor);
        mark.format.setBackground(blend(currentTheme().surface, currentTheme().error, 0.25));
        mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        mark.format.setUnderlineColor(currentTheme().error);
        marks << mark;
    }
    setExtraSelections(marks);
}

QTextCursor FormulaField::wordBeforeCursor() const {
    static const QRegularExpression word(QStringLiteral(R"((?:[0-9][0-9.]*\.)?[\p{L}_][\p{L}\p{N}_.:]*$)"));
    QTextCursor cursor = textCursor();
    const QString before = formula().first(cursor.position());
    const qsizetype start =
        before.count(u'\'') % 2 == 1 ? before.lastIndexOf(u'\'') : word.match(before).capturedStart();
    if (start >= 0)
        cursor.setPosition(static_cast<int>(start), QTextCursor::KeepAnchor);
    return cursor;
}

void FormulaField::offerCompletions() {
    const QString typed = wordBeforeCursor().selectedText();
    completer_->setCompletionPrefix(typed.startsWith(u'\'') ? typed.sliced(1) : typed);
    if (typed.size() < 2 || completer_->currentCompletion() == typed) {
        completer_->popup()->hide();
        return;
    }
    completer_->complete({0, cursorRect().top(), width(), cursorRect().height()});
    completer_->popup()->setCurrentIndex(completer_->completionModel()->index(0, 0));
}

void FormulaField::keyPressEvent(QKeyEvent* event) {
    // These keys are the completer's while its list is open, and otherwise the dialog's.
    const bool endsInput =
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Escape;
    if (endsInput || (event->key() == Qt::Key_Tab && completer_->popup()->isVisible())) {
        event->ignore();
        return;
    }
    QPlainTextEdit::keyPressEvent(event);
    if (!event->text().isEmpty())
        offerCompletions();
}

void FormulaField::insertSelectedValue() {
    const Graph& graph = *document_->model()->graph;
    const ItemRef* item = document_->selection().single();
    if (!insertsClicks_ || !isVisible() || !item || item->graph != graph.id)
        return;
    const NodePtr node = item->kind == ItemRef::Kind::Node ? graph.findNode(item->node) : nullptr;
    insertPlainText(spelledInFormula(node ? node->firstOutput() : item->name));
    // Cleared later, when the click is over, so that the same edge can be clicked again.
    QMetaObject::invokeMethod(
        this,
        [this] {
            document_->selection().set({});
            activateWindow();
            setFocus();
        },
        Qt::QueuedConnection);
}

} // namespace graft
