#pragma once

class QWidget;

namespace graft {

class Document;

// The small dialogs of the Run menu.

/// Chooses the expected outputs, and the tolerance.
void askForExpectedOutputs(QWidget& parent, Document& document);
/// Chooses the execution provider, and libraries of custom operators.
void askForRuntime(QWidget& parent, Document& document);
/// The document must have run.
void exportOutputs(QWidget& parent, Document& document);

} // namespace graft
