#pragma once

#include "model/formula/formula_tokens.h"

#include <QPlainTextEdit>

class QCompleter;
class QLabel;

namespace graft {

class Document;

/// A field for a formula, which completes the names of the model's values and of the functions.
class FormulaField : public QPlainTextEdit {
    Q_OBJECT

public:
    /// `ownWords` are completed too.
    FormulaField(Document& document, const QStringList& ownWords);

    QString formula() const { return toPlainText(); }
    /// Does not emit edited().
    void setFormula(const QString& text);
    /// While this is on, a click on an edge, a weight or a node inserts its value's name.
    void setInsertsClicks(bool inserts) { insertsClicks_ = inserts; }
    /// Null for none.
    void markFault(const FormulaError* fault);
    /// It tells what is wrong. The owner places it below the field.
    QLabel* faultLabel() const { return fault_; }

signals:
    void edited();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The name before the cursor, selected, with its opening quote if it has one.
    QTextCursor wordBeforeCursor() const;
    void offerCompletions();
    void insertSelectedValue();

    Document* document_;
    QCompleter* completer_;
    QLabel* fault_;
    bool insertsClicks_ = false;
    bool isBeingSet_ = false;
};

} // namespace graft
