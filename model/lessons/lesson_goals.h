#pragma once

#include "model/lessons/lesson.h"

namespace graft {

class Document;

/// What is still missing, in a sentence for the learner; empty if the goal is reached. `atStart` is the model with
/// which the step began. The document must have its model.
QString shortfallOf(const Goal& goal, Document& document, const ModelPtr& atStart);

/// The values, and the nodes by their names or first outputs, in all graphs of the model.
ItemSet itemsNamed(const Model& model, const std::vector<std::string>& values, const std::vector<std::string>& nodes);

/// "The node Relu", "The value 'y'"… is selected.
QString selectionText(Document& document);

} // namespace graft
