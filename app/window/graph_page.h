#pragma once

#include "model/graph/node.h"
#include "widgets/canvas/file_notice.h"

#include <QWidget>

class QHBoxLayout;

namespace graft {

class Canvas;
class Document;
class DocumentDialogs;
class ElidedLabel;
class Minimap;
class SearchBox;

/// One tab: a document with its canvas, the breadcrumbs to the graph that is shown, and the search box.
class GraphPage : public QWidget {
    Q_OBJECT

public:
    explicit GraphPage(std::unique_ptr<Document> document);
    ~GraphPage() override;

    Document& document() const { return *document_; }
    DocumentDialogs& dialogs() const { return *dialogs_; }
    Canvas& canvas() const { return *canvas_; }
    Minimap& minimap() const { return *minimap_; }
    SearchBox& search() const { return *search_; }

    /// Opens a window of its own, which closes with the page.
    void showTensor(GraphId graph, const std::string& name);

    /// For edits that are chosen by looking at the model, which the work under way may change.
    bool isIdle() const;
    bool isInSubgraph() const { return trail_.size() > 1; }
    void leaveSubgraph();

signals:
    void reloadRequested(graft::ReloadKind kind);

private:
    struct Breadcrumb {
        QString title;
        GraphId graph;
        bool operator==(const Breadcrumb&) const = default;
    };

    void updateBreadcrumbs();
    void updateBlockPath();

    std::unique_ptr<Document> document_;
    DocumentDialogs* dialogs_;
    FileNotice* notice_;
    Canvas* canvas_;
    Minimap* minimap_;
    SearchBox* search_;
    QHBoxLayout* crumbs_;
    /// Shows the path of the nested blocks around the center of the view.
    ElidedLabel* blockPath_;
    std::vector<Breadcrumb> trail_;
};

} // namespace graft
