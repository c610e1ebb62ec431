#pragma once

#include "model/diff/model_diff.h"
#include "model/document/graph_view.h"
#include "widgets/canvas/camera.h"
#include "widgets/canvas/marks.h"

#include <QWidget>

namespace graft {

/// Two versions of a graph in one graph, with what was added, removed and changed in color. It can be panned, zoomed
/// and unfolded, and not edited.
class DiffView : public QWidget {
    Q_OBJECT

public:
    DiffView();

    /// Null for none. `culprit` is marked as an error.
    void setDiff(std::shared_ptr<const ModelDiff> diff, const std::optional<ItemRef>& culprit = {});
    /// Colors by these instead of by the changes; nothing goes back to those.
    void showErrors(std::optional<ErrorMarks> errors);
    /// Selects the item, and unfolds to it.
    void goTo(const ItemRef& item);

    /// The marks of the card that shows the item.
    Marks::ItemMarks marksOf(const ItemRef& item) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void onLayoutChanged();
    void markChanges();
    void bringIntoView(const ItemSet& items);
    void paintLegend(QPainter& painter) const;

    std::shared_ptr<const ModelDiff> diff_;
    std::optional<ErrorMarks> errors_;
    Problems problems_;
    ItemSet selection_;
    GraphView view_;
    GraphLayoutPtr graphLayout_;
    Marks marks_;
    Camera camera_;
    QPointF draggedFrom_;
};

} // namespace graft
