#pragma once

#include "model/document/graph_view.h"
#include "model/inputs/input_settings.h"
#include "widgets/dialogs/step_dialog.h"

class QComboBox;
class QDoubleSpinBox;

class QLabel;
class QTreeWidget;

namespace graft {

class PathField;

/// Prepares the step `quantize` beside the graph, which shows each layer's sensitivity. A click leaves a layer in
/// float.
class QuantizeDialog : public StepDialog {
    Q_OBJECT

public:
    QuantizeDialog(Document& document, QWidget* parent);

    void done(int result) override;

protected:
    Step step() const override;
    void showOnGraph(const AppliedStep& step) override;
    void onPreview(const AppliedStep* step, const FormulaError* fault) override;

private:
    struct Layer {
        NodePtr node;
        /// Absent without data.
        std::optional<double> sqnr;
    };

    QWidget* createForm();
    void useData();
    void startAfresh();
    bool isTooSensitive(const Layer& layer) const;
    /// Leaves them in float, unless they all are already.
    void toggle(const std::vector<std::string>& outputs);
    void toggleSelected();
    void showLayers();

    QComboBox* mode_;
    PathField* data_;
    QTimer dataDelay_;
    QDoubleSpinBox* leastSqnr_;
    QTreeWidget* list_;
    QLabel* advice_;
    Coloring formerColoring_;
    /// What Cancel brings back, once other data has been chosen here.
    std::optional<DataSource> formerData_;
    /// By their first outputs.
    std::set<std::string> excluded_;
    /// The most sensitive first.
    std::vector<Layer> layers_;
    /// What the last preview has measured, so that a click needs no new run.
    QJsonObject calibration_;
};

} // namespace graft
