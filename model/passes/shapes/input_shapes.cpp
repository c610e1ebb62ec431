#include "model/passes/shapes/input_shapes.h"

#include "model/base/text.h"

#include <QRegularExpression>

namespace graft {
namespace {

/// "past + sequence" becomes "past + 4".
std::string withOperandReplaced(const std::string& formula, const std::string& name, const Dim& now) {
    if (formula.find_first_of("+*") == std::string::npos || now.isUnknown())
        return formula;
    const QRegularExpression operand("(?<![\\w.])" + QRegularExpression::escape(toQString(name)) + "(?![\\w.])");
    return toStdString(
        toQString(formula).split(operand).join(now.isNumber() ? toQString(now.number()) : toQString(now.name)));
}

} // namespace

Model withInputShapes(Model model, const InputShapes& shapes) {
    Graph graph = *model.graph;
    for (ValueInfo& input : graph.inputs) {
        if (const auto shape = shapes.find(input.name); shape != shapes.end())
            input.type.shape = shape->second;
    }
    model.graph = share(std::move(graph));
    return model;
}

InputShapes shapesOfInputs(const Graph& graph, const ValueInfo& changed, const Shape& shape, Followers followers) {
    InputShapes shapes{{changed.name, shape}};
    for (const ValueInfo& input : graph.requiredInputs()) {
        Shape dims = input.type.dims();
        for (size_t axis = 0; input.name != changed.name && axis < dims.size(); ++axis) {
            for (size_t from = 0; from < changed.type.dims().size(); ++from) {
                const Dim& old = changed.type.dims()[from];
                const Dim& own = input.type.dims()[axis];
                const bool sharesName = !old.name.empty() && own.name == old.name;
                const bool sharesSize = old.isNumber() && from == axis && own.number() == old.number();
                if (sharesName || (sharesSize && followers == Followers::BySize))
                    dims[axis] = {shape[from].size, shape[from].name, own.denotation};
                else if (!old.name.empty())
                    dims[axis].name = withOperandReplaced(dims[axis].name, old.name, shape[from]);
            }
        }
        if (dims != input.type.dims())
            shapes[input.name] = dims;
    }
    return shapes;
}

} // namespace graft
