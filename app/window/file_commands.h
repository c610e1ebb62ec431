#pragma once

#include "model/io/save.h"

#include <functional>

class QWidget;

namespace graft {

class Document;

// What the File menu does to one document. Each asks for a path if it needs one, and works in the background.

/// `then` is called if the model was written.
void saveDocument(QWidget& window, Document& document, const std::function<void()>& then = {});
void saveDocumentAs(QWidget& window, Document& document, const SaveOptions& options,
                    const std::function<void()>& then = {});
/// Says what would be removed, and asks.
void compactDataOf(QWidget& window, Document& document);
void saveRecipeOf(QWidget& window, Document& document);
void applyRecipeTo(QWidget& window, Document& document);
void exportGraphImageOf(QWidget& window, Document& document);

} // namespace graft
