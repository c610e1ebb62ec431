#pragma once

#include "model/runtime/engine/node_facts.h"

namespace graft::engine {

/// Works out the output dimensions that ONNX's inference leaves open for an operator of ai.onnx.ml.
void completeMlShapes(NodeFacts& facts);

/// An ArrayFeatureExtractor on a vector: ONNX infers a vector, but a run gives a matrix of one row.
bool extractsFromVector(const NodeFacts& facts);

} // namespace graft::engine
