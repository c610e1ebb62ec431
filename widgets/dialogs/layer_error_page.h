#pragma once

#include "model/document/job_lane.h"
#include "model/measure/layer_errors.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QTreeWidget;

namespace graft {

class CurvePlot;
class Document;

/// The error of each layer of one model against another, as a ranked list and as a curve along the graph.
class LayerErrorPage : public QWidget {
    Q_OBJECT

public:
    explicit LayerErrorPage(Document& document);

    /// They are compared once the page is shown. Nulls clear it.
    void setModels(ModelPtr reference, ModelPtr other);
    /// Empty until the measurement is over.
    const LayerErrors& errors() const { return errors_; }

signals:
    void changed();
    void inputsRequested();
    void layerChosen(const graft::LayerError& layer);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* createSecondSide();
    void chooseRuntime();
    void measure();
    void showErrors(LayerErrors errors, const QString& status);

    Document* document_;
    ModelPtr reference_;
    ModelPtr other_;
    bool isStale_ = false;
    LayerErrors errors_;
    QComboBox* optimization_;
    /// The providers of the document's runtime, then other runtimes, with their libraries as data.
    QComboBox* runtime_;
    QLabel* status_;
    QTreeWidget* list_;
    CurvePlot* curve_;
    JobLane lane_;
    JobLane providerLane_;
};

} // namespace graft
