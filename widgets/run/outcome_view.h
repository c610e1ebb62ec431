#pragma once

#include "widgets/panels/document_panel.h"

class QComboBox;
class QStackedWidget;
class QToolButton;

namespace graft {

class AnswerView;
class ElidedLabel;
class ResultsView;
class WhatIfView;

/// What a run gave, as an answer or as numbers, with arrows that go through the samples.
class OutcomeView : public DocumentPanel {
    Q_OBJECT

public:
    OutcomeView();

    ResultsView& results() const { return *results_; }
    /// In place of the numbers, if there is one.
    void showAnswer();

protected:
    void documentChanged() override;

private:
    QWidget* createSampleRow();
    QWidget* createViewRow();
    void refresh();
    void stepBy(int64_t samples);

    AnswerView* answer_;
    ResultsView* results_;
    WhatIfView* whatIf_;
    QStackedWidget* pages_;
    QToolButton* previous_;
    QToolButton* next_;
    QToolButton* clear_;
    ElidedLabel* title_;
    QWidget* sampleRow_;
    QComboBox* view_;
    QToolButton* numbers_;
    QWidget* viewRow_;
    /// The user's choice, until the next selection or the next thing that is tried.
    std::optional<bool> wantsNumbers_;
};

} // namespace graft
