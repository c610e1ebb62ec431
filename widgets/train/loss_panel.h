#pragma once

#include "widgets/panels/document_panel.h"
#include <map>

class QLabel;
class QScrollArea;

namespace graft {

class LossWatch;
class ProblemList;
class TermRow;

/// Lists the terms of the model's losses, and lets the user weigh, edit and remove them.
class LossPanel : public DocumentPanel {
    Q_OBJECT

public:
    LossPanel();

    /// The shares of the gradient are computed only while it can be seen.
    void setInFront(bool isInFront);

signals:
    /// An edit has given the model its first loss.
    void firstLossAdded();

protected:
    void documentChanged() override;

private:
    void listTerms();
    TermRow* createRow(size_t term);
    void showNumbers();
    void showObstacles();

    QScrollArea* list_;
    QLabel* note_;
    ProblemList* obstacles_;
    std::vector<TermRow*> rows_;
    /// By the loss's name.
    std::map<std::string, QLabel*> totals_;
    LossWatch* watched_ = nullptr;
    bool isInFront_ = false;
    bool hadLoss_ = false;
};

} // namespace graft
