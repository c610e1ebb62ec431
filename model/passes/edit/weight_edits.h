#pragma once

#include "model/graph/array_edit.h"
#include "model/ops/quantization.h"
#include "model/passes/graph_editor.h"

namespace graft {

// Shared by the passes that change the elements of an initializer or a Constant node. A quantized weight takes real
// numbers, which are converted with its scale and zero point.

/// The options "name", "dequantized" and "refit".
OptionSpec weightNameOption();
OptionSpec dequantizedOption();
OptionSpec refitOption();

/// The graph that stores the weight "name": the graph of the option "graph", or one around it. Without that option, a
/// subgraph is found too, if it is the only one with such a weight.
GraphId homeOfTensor(const Model& model, const Options& options);

/// Whether declared shapes must be inferred again after `before` gets new elements of the shape `dims`. They must if
/// the shape changes, or if the tensor is small enough to hold a shape, axes or scales.
GraphEditor::Declarations declarationsAfter(const Tensor& before, const Sizes& dims);

/// Where new elements come from. Only an array file has a reliable shape and element type.
enum class ElementSource { ArrayFile, Table, List };

/// Gives `array` the tensor's shape, or throws. A flat list, or a table whose rows or columns match, only needs the
/// right number of elements. Any other array must have that shape already.
void fitShape(Array& array, const Tensor& tensor, const std::string& name, ElementSource source);

/// The weight's quantization, if the new values are real numbers that have to go through it. The option "dequantized"
/// says whether they are; without it, `looksReal` does.
std::optional<Quantization> quantizationFor(const GraphEditor& editor, const Options& options, const std::string& name,
                                            bool looksReal);

/// Quantizes `real` and stores it. With `refits`, the scale is first changed so that nothing is clipped.
void storeQuantized(GraphEditor& editor, const std::string& name, const Array& real, Quantization quantization,
                    bool refits);

/// Stores the array in the weight's element type. For a quantized weight, the integers of an array file are taken as
/// already quantized, and all other numbers as real ones.
void storeArray(GraphEditor& editor, const Options& options, const std::string& name, Array array,
                ElementSource source);

/// The tensor whose shape new values must have. A packed weight has more real numbers than bytes.
Tensor tensorToFill(const Tensor& stored, const std::optional<Quantization>& quantization);

} // namespace graft
