#pragma once

#include "model/diff/model_diff.h"
#include "model/document/job_lane.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QTabWidget;
class QTreeWidget;

namespace graft {

class DiffView;
class Document;
class LayerErrorPage;
struct LayerError;

/// Compares two models, each either a state in the document's history or another file.
class DiffDialog : public QDialog {
    Q_OBJECT

public:
    DiffDialog(Document& document, QWidget* parent);

    void showLayerErrors();

signals:
    void inputsRequested();

private:
    /// A model of the history, or else the path of a file.
    struct Version {
        ModelPtr model;
        QString path;
    };

    QComboBox* createChoice(const char* name, const QString& title);
    void addFile(QComboBox& choice, const QString& path);
    void compare();
    /// It waits for the list of differences to be shown, since it would slow the error by layer.
    void compareOutputsIfShown();
    void list();
    /// The node of the drawn graph that stands for the layer.
    std::optional<ItemRef> itemOf(const LayerError& layer) const;
    void colorGraph();

    Document* document_;
    std::vector<Version> versions_;
    QComboBox* first_;
    QComboBox* second_;
    QLabel* summary_;
    QLabel* outputs_;
    QTreeWidget* entries_;
    LayerErrorPage* layers_;
    QTabWidget* pages_;
    DiffView* view_;
    std::shared_ptr<const ModelDiff> diff_;
    /// The two models, until their outputs are being compared.
    std::optional<std::pair<ModelPtr, ModelPtr>> uncompared_;
    /// The drawn nodes, and those by their outputs.
    std::set<NodeId> drawn_;
    std::map<std::string, NodeId> producers_;
    JobLane lane_;
};

} // namespace graft
