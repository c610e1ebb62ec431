#pragma once

#include "model/document/graph_view.h"
#include "model/training/fine_tuning.h"
#include "widgets/dialogs/step_dialog.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace graft {

class PathField;

/// Asks for the data, proposes a head, a loss and what to train, and starts the training.
class FineTuneDialog : public StepDialog {
    Q_OBJECT

public:
    FineTuneDialog(Document& document, QWidget* parent);

    void done(int result) override;

protected:
    Step step() const override { return steps().front(); }
    std::vector<Step> steps() const override;
    void onPreview(const AppliedStep* step, const FormulaError* fault) override;
    void showOnGraph(const AppliedStep& step) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    QSize sizeBesideGraph() const override;

private:
    QWidget* createForm();
    void addRow(const char* name, const QString& title, QWidget* field);
    InputSettings inputs() const;
    void startSurvey();
    void propose(const TuningSurvey& survey);
    void showRows();
    Tuning tuning() const;

    QFormLayout* rows_ = nullptr;
    PathField* data_;
    QLabel* dataSummary_;
    QComboBox* head_;
    QComboBox* site_;
    QComboBox* pooling_;
    QComboBox* loss_;
    QComboBox* scope_;
    QSpinBox* blocks_;
    QSpinBox* rank_;
    QLineEdit* patterns_;
    QLabel* parameters_;
    QSpinBox* validation_;
    QCheckBox* starts_;
    /// Absent while it is being made, and if the data cannot be used.
    std::optional<TuningSurvey> survey_;
    QString failure_;
    /// The user's choice; empty for Graft's.
    std::string buildOn_;
    Coloring coloringBefore_;
    bool hasShownHead_ = false;
    QTimer surveyDelay_;
    JobLane surveyLane_;
};

} // namespace graft
