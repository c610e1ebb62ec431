#pragma once

namespace graft {

class Document;

// Each asks for a file, and writes it in the background.

/// Without its loss, and with its class names and preprocessing inside. The weights of a paused training are kept
/// first.
void exportTrainedModel(Document& document);
void exportTrainingStep(Document& document);
void exportCheckpoint(Document& document);

} // namespace graft
