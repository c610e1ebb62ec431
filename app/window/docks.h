#pragma once

#include <QObject>

#include <optional>

class QAction;
class QDockWidget;
class QMainWindow;

namespace graft {

class BenchmarkPanel;
class Document;
class DocumentPanel;
class GraphPage;
class PalettePanel;
class RunPanel;
class StepPanel;

/// The dock widgets around the graph: their arrangement, and the document that they show.
class Docks : public QObject {
    Q_OBJECT

public:
    /// `currentPage` returns null while no model is shown.
    Docks(QMainWindow& window, const std::function<GraphPage*()>& currentPage);

    /// Null hides them all, until there is a document again.
    void setDocument(Document* document);

    QByteArray arrangement() const;
    /// Invalid data is ignored.
    void setArrangement(const QByteArray& arrangement);
    void reset();

    /// The actions that show or hide each panel.
    QList<QAction*> toggleActions() const;

    /// Leaves only the lesson, and the value or the playground.
    void setPresenting(bool isPresenting);

    void showPalette();
    void showRunPanel();
    void showLossPanel();
    void showTrainPanel();
    void showEvaluationPanel();
    BenchmarkPanel& showBenchmarkPanel();
    /// Moves the step-through by that many nodes. If its panel was hidden, this only shows it.
    void stepBy(int nodes);
    /// Moves the keyboard focus to the next (1) or the previous (-1) part of the window.
    void focusNext(int direction);

signals:
    void contextMenuRequested(const QPoint& onScreen);
    /// `next` is the lesson to open instead, or empty.
    void lessonFinished(const QString& next);

private:
    QDockWidget* add(const char* name, const QString& title, DocumentPanel* panel);
    void arrange();
    /// Derives the arrangement for a lesson, the playground or a presentation from the user's own.
    void adaptToDocument();
    /// Shows its tab, behind the panel that is in front.
    void offerLossPanel();
    /// Migrates an arrangement of the first version, and keeps which panels are open.
    void moveIntoColumns();

    QMainWindow* window_;
    std::function<GraphPage*()> currentPage_;
    std::vector<DocumentPanel*> panels_;
    std::vector<QDockWidget*> docks_;
    PalettePanel* palette_;
    StepPanel* stepPanel_;
    QDockWidget* outline_;
    QDockWidget* inspector_;
    QDockWidget* paletteDock_;
    QDockWidget* operator_;
    QDockWidget* run_;
    QDockWidget* history_;
    QDockWidget* lesson_;
    QDockWidget* steps_;
    QDockWidget* loss_;
    QDockWidget* train_;
    QDockWidget* evaluation_;
    QDockWidget* benchmark_;
    QDockWidget* origin_;
    QDockWidget* playground_;
    RunPanel* runPanel_;
    BenchmarkPanel* benchmarkPanel_;
    Document* document_ = nullptr;
    QMetaObject::Connection originPicked_;
    bool isPresenting_ = false;
    /// The user's arrangement, while another stands in for it.
    std::optional<QByteArray> own_;
    /// The arrangement, while the welcome page hides the docks.
    std::optional<QByteArray> hidden_;
};

} // namespace graft
