#pragma once

#include "model/layout/band.h"

/// The inside of onnx-graft-layout, the only part of Graft that links Graphviz.
namespace graft::engine {

Band::Reply placeWithDot(const Band& band);

} // namespace graft::engine
