#include "model/document/example_inputs.h"

#include "model/inputs/drawn_picture.h"

namespace graft {

InputSettings inputsOfExample(const QString& path) {
    if (path == u":/examples/edge_filter.onnxtxt")
        return {.data = {drawnPicturePath.toString()}};
    if (path == u":/examples/small_classifier.onnxtxt")
        return {.data = {":/examples/nuts.csv"}};
    if (path == u":/examples/branches.onnxtxt")
        return {.sources = {{"vector", {.kind = InputSource::Kind::Typed, .text = "3, 4, 0"}}}};
    if (path == u":/examples/linear_regression.onnxtxt")
        return {.data = {":/examples/prices.csv"}};
    return {};
}

} // namespace graft
