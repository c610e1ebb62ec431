#pragma once

#include "model/document/graph_view.h"
#include "widgets/dialogs/step_dialog.h"

class QComboBox;
class QDoubleSpinBox;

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
    void toggle(const std::string& output);
    void toggleSelected();
    void showLayers();

    QComboBox* mode_;
    PathField* data_;
    QTimer dataDelay_;
    QDoubleSpinBox* leastSqnr_;
    QTreeWidget* list_;
    Coloring formerColoring_;
    /// By their first outputs.
    std::set<std::string> excluded_;
    /// The most sensitive first.
    std::vector<Layer> layers_;
    /// What the last preview has measured, so that a click needs no new run.
    QJsonObject calibration_;
};

} // namespace graft
