#pragma once

#include "model/document/job_lane.h"
#include "model/graph/node.h"
#include "model/inspect/tensor_view.h"

#include <QDialog>

class QCheckBox;
class QLabel;

namespace graft {

class Document;
class ElidedLabel;
class TensorBrowser;

/// Shows one initializer or Constant. It updates after edits, and its cells can be edited.
class TensorWindow : public QDialog {
    Q_OBJECT

public:
    TensorWindow(Document& document, GraphId graph, std::string name, QWidget* parent);

private:
    QLayout* createButtons();
    void load();
    void setCell(const Sizes& place, const QString& text);
    void fail(const QString& message);
    std::optional<TensorView> shownView() const;

    Document* document_;
    GraphId graph_;
    std::string name_;
    std::optional<TensorView> view_;
    /// Tells whether an edit has touched the tensor.
    TensorPtr source_;
    ElidedLabel* type_;
    QCheckBox* showsReal_;
    TensorBrowser* browser_;
    QLabel* message_;
    JobLane loadLane_;
};

} // namespace graft
