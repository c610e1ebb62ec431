#pragma once

#include "widgets/panels/document_panel.h"

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QToolButton;

namespace graft {

class ClassBars;
class ExplanationView;
class PictureView;
class SoundView;

/// The current sample as the model gets it, the model's answer, and what was done to the sample on its way in.
class AnswerView : public DocumentPanel {
    Q_OBJECT

public:
    AnswerView();

protected:
    void documentChanged() override;

private:
    QWidget* createContinuation();
    QWidget* createPresetRow();
    void refresh();
    void refreshContinuation();

    PictureView* inputPicture_;
    PictureView* outputPicture_;
    SoundView* inputSound_;
    SoundView* outputSound_;
    QLabel* tokens_;
    ClassBars* classes_;
    QLabel* invitation_;
    ExplanationView* explanation_;
    QLabel* remark_;
    QToolButton* continue_;
    QDoubleSpinBox* temperature_;
    QLabel* continued_;
    QLabel* ending_;
    QWidget* continuation_;
    QLabel* description_;
    QComboBox* preset_;
    QWidget* presetRow_;
};

} // namespace graft
