#pragma once

#include "model/io/save.h"

#include <functional>

namespace graft {

class Canvas;
class Document;

// What the File menu does to one document. Each asks for a path if it needs one, and works in the background.

/// `then` is called if the model was written.
void saveDocument(Document& document, const std::function<void()>& then = {});
void saveDocumentAs(Document& document, const SaveOptions& options, const std::function<void()>& then = {});
/// Says what would be removed, and asks.
void compactDataOf(Document& document);
void saveRecipeOf(Document& document);
void applyRecipeTo(Document& document);
void exportGraphImageOf(Document& document);
/// What the canvas shows at this moment.
void exportSlideOf(const Canvas& canvas);

} // namespace graft
