#pragma once

#include "model/graph/model.h"

namespace graft {

/// The initializer or the Constant node's tensor behind a value, in the first of the graphs that has one; or null.
TensorPtr storedTensor(const std::vector<const Graph*>& scopes, std::string_view value);

/// The same tensor with other elements. It keeps its name and its metadata, and stays external if it was.
Tensor withElements(Tensor tensor, Array elements);

/// The same with packed elements of the tensor's own type and shape, which may lie in a file.
Tensor withPackedElements(Tensor tensor, Blob elements);

/// The same, or a sparse initializer made dense. Throws if there is neither.
TensorPtr viewableTensor(const std::vector<const Graph*>& scopes, std::string_view value);

/// Throws if the tensor has fewer elements than its shape.
Array readWholeArray(const Tensor& tensor);

/// Reads any stretch of a tensor's elements, without loading the rest if they lie packed in a file.
class ElementReader {
public:
    /// Unpacks a tensor that is stored as varints, which may take a while. Throws if its data is missing or short.
    explicit ElementReader(const Tensor& tensor);

    const Tensor& tensor() const { return tensor_; }
    /// `first` must be a multiple of 8, so that it starts a byte.
    Array read(int64_t first, int64_t count) const;

private:
    Tensor tensor_;
};

/// A save then writes all weights into the model's own file, if they fit.
Model withWeightsEmbedded(const Model& model);

} // namespace graft
