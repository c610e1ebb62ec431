#pragma once

#include "model/graph/builder.h"

namespace graft {

/// Makes the body of an If, a Loop or a Scan. Its nodes may read the values of the graphs around it.
class SubgraphBuilder {
public:
    using Value = Builder::Value;

    explicit SubgraphBuilder(const Builder& outer) : b(outer.nested()) {}

    Builder b;

    /// The type may be left to inference.
    Value addInput(const std::string& hint, Type type = {});
    /// The first two inputs of a Loop's body: the number of the iteration, and the condition.
    std::pair<Value, Value> addLoopInputs();
    /// Adds a copy of the graph that reads `inputs`, and returns its outputs.
    std::vector<Value> addCopyOf(const Graph& graph, const std::vector<Value>& inputs);
    /// Leaves out the nodes that the outputs do not need. ONNX Runtime needs the `types` of a Scan's, with their ranks.
    GraphPtr finish(const std::vector<Value>& outputs, const std::vector<Type>& types = {});

private:
    std::vector<ValueInfo> inputs_;
};

} // namespace graft
