#pragma once

#include "model/document/job_lane.h"
#include "model/graph/item_ref.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QToolButton;

namespace graft {

class Document;

/// Searches the model as the user types, and goes to one hit after the other.
class SearchBox : public QWidget {
    Q_OBJECT

public:
    explicit SearchBox(Document& document);

    void focusSearchField();
    /// 1 for the next hit, -1 for the one before.
    void advance(int direction);
    /// Those in the graph of the present hit.
    void selectAll();

signals:
    void dismissed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void search(bool goesToHit);
    void showCount();

    Document& document_;
    QLineEdit* field_;
    QLabel* count_;
    QToolButton* selectAll_;
    std::vector<ItemRef> hits_;
    int current_ = 0;
    JobLane lane_;
};

} // namespace graft
