#pragma once

#include "model/runtime/problem.h"

#include <QWidget>

class QListWidget;
class QVBoxLayout;

namespace graft {

/// A model's problems, equal ones in one row, with a button for each pass that fixes some. It hides while there are
/// none.
class ProblemList : public QWidget {
    Q_OBJECT

public:
    ProblemList();

    void setProblems(const Problems& problems);

signals:
    void itemChosen(const graft::ItemRef& item);
    void fixChosen(const QString& pass);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void choose(int row, size_t member);
    void fitHeight();

    Problems problems_;
    std::vector<ProblemGroup> groups_;
    /// On the current row. Each one goes to the next place of its group.
    size_t clicks_ = 0;
    QListWidget* list_;
    QVBoxLayout* fixes_;
};

} // namespace graft
