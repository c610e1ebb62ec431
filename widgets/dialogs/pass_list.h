#pragma once

#include "model/document/job_lane.h"
#include "model/passes/pass.h"

#include <QWidget>

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace graft {

/// The rewrites in their groups, with a search, and with the number of places that each would change.
class PassList : public QWidget {
    Q_OBJECT

public:
    PassList();

    const Pass& current() const { return *current_; }
    /// Counts the matches of each pass in the background. `only` limits the search to those nodes.
    void countMatches(const ModelPtr& model, const PassEnvironment& environment, const std::vector<std::string>& only);

signals:
    void currentChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Row {
        const Pass* pass;
        QTreeWidgetItem* item;
    };

    void filter();
    void countFrom(size_t position, const std::function<int(const Pass&, const Job&)>& count);

    QLineEdit* search_;
    QTreeWidget* tree_;
    std::vector<Row> rows_;
    const Pass* current_ = nullptr;
    JobLane lane_;
};

} // namespace graft
