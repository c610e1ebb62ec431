#pragma once

#include "model/runtime/engine/protos.h"
#include "model/runtime/engine/symbols.h"

namespace graft::engine {

/// Whether one value could have both types.
bool areCompatible(const onnx::TypeProto& a, const onnx::TypeProto& b);

/// Whether they would be compatible without their shapes.
bool differsOnlyInShape(const onnx::TypeProto& a, const onnx::TypeProto& b);

/// Takes from a compatible declaration whatever inference has left open.
void adoptDeclared(onnx::TypeProto& inferred, const onnx::TypeProto& declared, Symbols& symbols);

/// Gives each unknown dimension of a tensor an identity, so that it is recognized further down the graph.
void nameUnknownDims(onnx::TypeProto& type, Symbols& symbols);

enum class Forget { Names, Shapes };
/// The tensors in a sequence need not agree in a named dimension, and those that a Loop carries not in any.
void forgetInsideContainers(onnx::TypeProto& type, Forget what);

/// The type as users see it, without those identities.
Type publicType(const onnx::TypeProto& type, Symbols& symbols);

} // namespace graft::engine
