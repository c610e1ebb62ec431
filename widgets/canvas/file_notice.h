#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace graft {

class Document;

/// All but a plain reload make the edits that the file lacks.
enum class ReloadKind { Plain, Replay, TrustOutsideData };

/// The strip above the graph that tells of trouble with the model's files, and offers the remedy.
class FileNotice : public QFrame {
    Q_OBJECT

public:
    explicit FileNotice(Document& document);

signals:
    void reloadRequested(graft::ReloadKind kind);

private:
    QPushButton* remedyButton(const char* name, const QString& text, ReloadKind kind);
    void refresh();

    Document* document_;
    QLabel* text_;
    QPushButton* trust_;
    QPushButton* reload_;
    QPushButton* replay_;
};

} // namespace graft
