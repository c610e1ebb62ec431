#pragma once

#include "model/runtime/problem.h"

#include <QWidget>

class QListWidget;
class QVBoxLayout;

namespace graft {

/// A model's problems, with a button for each pass that fixes some of them. It hides while there are none.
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
    void choose(int row);
    void fitHeight();

    Problems problems_;
    QListWidget* list_;
    QVBoxLayout* fixes_;
};

} // namespace graft
