#pragma once

#include "widgets/panels/document_panel.h"

#include <QElapsedTimer>

class QComboBox;
class QLabel;
class QSlider;
class QSpinBox;
class QToolButton;

namespace graft {

class CurvePlot;
class PlaneView;
class Playground;
struct DenseNetwork;

/// Chooses the playground's points and its network, trains it, and shows its decision boundary.
class PlaygroundPanel : public DocumentPanel {
    Q_OBJECT

public:
    PlaygroundPanel();

protected:
    void documentChanged() override;

private:
    Playground* playground() const;
    QWidget* createPointControls();
    QWidget* createNetworkControls();
    void choosePoints();
    /// Builds the model's network anew, with that change.
    void rebuild(const std::function<void(DenseNetwork&)>& change);
    void choosePenalty();
    void showNetwork();
    void showTraining();
    QString statusText() const;

    QComboBox* shape_;
    QSlider* noise_;
    PlaneView* plane_;
    QToolButton* train_;
    QToolButton* reset_;
    QLabel* status_;
    std::vector<QSpinBox*> layers_;
    QToolButton* addLayer_;
    QToolButton* removeLayer_;
    QComboBox* activation_;
    QComboBox* penalty_;
    QComboBox* strength_;
    CurvePlot* curves_;
    QWidget* pointControls_;
    QWidget* networkControls_;
    QElapsedTimer sinceCurves_;
};

} // namespace graft
