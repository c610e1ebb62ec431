#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace graft {

class Document;

/// The strip above the graph that tells of trouble with the model's files, and offers the remedy.
class FileNotice : public QFrame {
    Q_OBJECT

public:
    explicit FileNotice(Document& document);

signals:
    void reloadRequested(bool allowsOutsideData);

private:
    void refresh();

    Document* document_;
    QLabel* text_;
    QPushButton* remedy_;
    bool offersOutsideData_ = false;
};

} // namespace graft
