#pragma once

#include "model/document/benchmark_run.h"
#include "widgets/panels/document_panel.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QSpinBox;
class QToolButton;
class QTreeWidget;

namespace graft {

/// How fast the model is when it is deployed, beside an earlier version of it, and where its time goes.
class BenchmarkPanel : public DocumentPanel {
    Q_OBJECT

public:
    BenchmarkPanel();

    QSize sizeHint() const override { return {330, 560}; }
    /// Measures the model, and the version that it is compared with unless that has been measured.
    void measure();
    /// The same, beside the version before the last step.
    void measureLastStep();

protected:
    void documentChanged() override;

private:
    QLayout* createBar();
    QLayout* createOptions();
    /// Null for none.
    ModelPtr baseline() const;
    void listVersions();
    void refresh();
    QString statusText(const BenchmarkRun::Result* before, const BenchmarkRun::Result* now) const;
    void showFigures(const BenchmarkRun::Result* before, const BenchmarkRun::Result* now);
    void showKernels(const Profile& profile);

    QToolButton* start_;
    QToolButton* cancel_;
    QFormLayout* options_ = nullptr;
    QSpinBox* threads_;
    QSpinBox* runs_;
    QComboBox* baseline_;
    QLabel* status_;
    QTreeWidget* figures_;
    QLabel* notes_;
    QCheckBox* colors_;
    QTreeWidget* kernels_;
    /// Without a choice by the user, it is the last version that has been measured.
    std::optional<std::weak_ptr<const Model>> chosenBaseline_;
    std::vector<std::optional<ItemRef>> kernelItems_;
    /// The times of the result whose kernels are listed.
    std::vector<double> listed_;
};

} // namespace graft
