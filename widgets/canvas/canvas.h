#pragma once

#include "widgets/canvas/camera.h"
#include "widgets/canvas/geometry.h"
#include "widgets/canvas/graph_painter.h"

#include <QWidget>

namespace graft {

class Document;

/// Draws a document's graph, and keeps the view steady across edits. CanvasInput handles its mouse and keyboard input.
class Canvas : public QWidget {
    Q_OBJECT

public:
    explicit Canvas(Document& document, QWidget* parent = nullptr);

    Document& document() const { return *document_; }
    /// Null until the first layout is ready.
    const GraphLayoutPtr& graphLayout() const { return graphLayout_; }
    const Marks& marks() const { return marks_; }
    const Camera& camera() const { return camera_; }
    void moveCamera(const std::function<void(Camera&)>& move);

    Hit hitAt(QPointF inView) const;
    /// Where the item's card, or its row of a card, is in the view; empty if the layout does not show it.
    QRectF viewRectOf(const ItemRef& item) const;

    void fit();
    void zoomBy(double factor);
    void bringIntoView(int item);
    void setBlockOpen(int block, bool open);
    /// Unfolds the folded blocks that hold the selection or, with `open` false, folds the blocks around it.
    void setSelectedBlocksOpen(bool open);

    bool tracesSelection() const { return tracesSelection_; }
    void setTracesSelection(bool traces);

    /// False while an edited model is still being laid out.
    bool showsCurrentModel() const;

    struct WireEnd {
        ItemRef reader;
        int slot = 0;
    };
    /// The node input whose wire was clicked, if any.
    const std::optional<WireEnd>& selectedWire() const { return selectedWire_; }
    void selectWire(int wire);

    /// Paints over the graph, in the view's coordinates.
    void setOverlay(std::function<void(QPainter&)> overlay);
    /// In the view's coordinates; empty for none.
    void setRubberBand(const QRectF& band);

signals:
    void tensorRequested(const graft::ItemRef& value);
    void cameraMoved();
    void appearanceChanged();
    /// Emitted after the graph has been painted.
    void painted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void onLayoutChanged();
    void showStart();
    /// Scrolls to as much of a block as fits, from its start on.
    void showUnfolded(const std::string& blockKey);
    void askForThumbnails();
    QRectF boundsWithLegend() const;
    int itemsInView() const;
    void reveal(const ItemSet& items);
    void refreshMarks();
    void paintLegend(QPainter& painter) const;
    void paintDimensionLegend(QPainter& painter) const;

    Document* document_;
    GraphLayoutPtr graphLayout_;
    Marks marks_;
    Camera camera_;
    std::string toggledBlock_;
    QRectF rubberBand_;
    std::function<void(QPainter&)> overlay_;
    std::optional<WireEnd> selectedWire_;

    bool tracesSelection_ = false;
    /// Until the user scrolls or zooms, the initial view adapts to the widget's size.
    bool showsStart_ = true;
};

} // namespace graft
