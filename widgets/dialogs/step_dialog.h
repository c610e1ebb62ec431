#pragma once

#include "model/formula/formula_tokens.h"
#include "model/passes/apply.h"

#include <QDialog>
#include <QTimer>

class QHBoxLayout;

namespace graft {

class Document;
class StepPreview;

/// A form beside a live preview of the step that it describes. Accepting pushes exactly what was previewed.
class StepDialog : public QDialog {
    Q_OBJECT

public:
    /// If the preview is still being computed, the dialog is accepted once it is ready.
    void accept() override;
    void done(int result) override;

protected:
    StepDialog(Document& document, const QString& title, const QString& acceptText, QWidget* parent);

    Document& document() const { return *document_; }
    void setForm(QWidget* form);
    /// What the form describes. Throws an Error that says what is missing or wrong in it.
    virtual Step step() const = 0;
    /// For a form that describes several, which are then applied one after the other.
    virtual std::vector<Step> steps() const { return {step()}; }
    /// Adds a graph view to the preview, and gives it all the space that the form does not need.
    void showChangesOnGraph();
    /// For a dialog that does not block the window. It becomes a narrow column over the right-hand panels, and the
    /// document's own graph shows the step.
    void standBesideGraph();
    /// Shows a preview on that graph.
    virtual void showOnGraph(const AppliedStep& step);
    /// The window may allow less height.
    virtual QSize sizeBesideGraph() const;
    /// Called with each preview, and with null for a step that cannot be made. If the cause is a `fault` in a formula,
    /// the form must show it.
    virtual void onPreview(const AppliedStep* /*step*/, const FormulaError* /*fault*/) {}
    void showEvent(QShowEvent* event) override;
    /// To be called whenever the form changes.
    void schedulePreview();

private:
    void startPreview();
    void finishPreview(std::vector<AppliedStep> previewed);
    /// Whether a previewed step changes results that it should keep.
    bool changesResults() const;
    void commitPreviewed();

    Document* document_;
    QHBoxLayout* body_;
    StepPreview* preview_;
    QPushButton* acceptButton_;
    QPushButton* anywayButton_;
    QTimer debounce_;
    /// Empty while there is nothing to accept.
    std::vector<AppliedStep> previewed_;
    bool showsGraph_ = false;
    bool standsBesideGraph_ = false;
    bool isPending_ = false;
    bool acceptsWhenReady_ = false;
};

} // namespace graft
