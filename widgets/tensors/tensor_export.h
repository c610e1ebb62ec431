#pragma once

#include "model/graph/model.h"

class QWidget;

namespace graft {

class Document;

/// Asks for a file, and writes the weights of one graph to it. Quantized ones go as real numbers if `asRealNumbers`.
void exportTensors(QWidget& parent, Document& document, GraphId graph, const std::vector<std::string>& names,
                   bool asRealNumbers);

} // namespace graft
