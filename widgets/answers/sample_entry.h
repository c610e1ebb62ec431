#pragma once

#include "widgets/panels/document_panel.h"

#include <QTimer>

class QPlainTextEdit;
class QToolButton;

namespace graft {

/// Where a text is typed, or a picture or a sound is chosen. It shows only what the model takes.
class SampleEntry : public DocumentPanel {
    Q_OBJECT

public:
    SampleEntry();

protected:
    void documentChanged() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void applyText();
    void browse();

    QPlainTextEdit* text_;
    QToolButton* choose_;
    QTimer typingPause_;
};

/// Gives dropped or chosen files to the document's model, and says so if it cannot take them. `input` may be empty.
void giveFiles(Document& document, const QStringList& paths, const std::string& input, QWidget& parent);

} // namespace graft
