#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace graft {

class Document;

/// Replay and TrustOutsideData also reapply the edits that the file lacks.
enum class ReloadKind { Plain, Replay, TrustOutsideData };

/// A banner above the graph that reports a problem with the model's files, with buttons to reload them.
class FileNotice : public QFrame {
    Q_OBJECT

public:
    explicit FileNotice(Document& document);

signals:
    void reloadRequested(graft::ReloadKind kind);

private:
    QPushButton* reloadButton(const char* name, const QString& text, ReloadKind kind);
    void refresh();

    Document* document_;
    QLabel* text_;
    QPushButton* trust_;
    QPushButton* reload_;
    QPushButton* replay_;
};

} // namespace graft
