#pragma once

#include <QDialog>

class QLabel;
class QPlainTextEdit;

namespace graft {

/// A window with plain text to read and to copy.
class TextViewer : public QDialog {
protected:
    TextViewer(const QString& title, QLabel* footnote, QWidget* parent);

    QPlainTextEdit& text() const { return *text_; }

private:
    QPlainTextEdit* text_;
};

} // namespace graft
