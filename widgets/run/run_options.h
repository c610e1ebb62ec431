#pragma once

namespace graft {

class Document;

// The small dialogs of the Run menu.

/// Chooses the expected outputs, and the tolerance.
void askForExpectedOutputs(Document& document);
/// Chooses the execution provider, and libraries of custom operators.
void askForRuntime(Document& document);
/// The model must have been run.
void exportOutputs(Document& document);

} // namespace graft
