#pragma once

#include "model/passes/shapes/input_shapes.h"
#include "model/passes/shapes/probed_size.h"
#include "model/passes/shapes/shape_tracer.h"

namespace graft {

/// Thrown when the current node cannot be adapted to the new shape. The message says why.
class CannotFollow : public Error {
public:
    using Error::Error;
};

/// Combines the lists of all probes. Nothing if one has no list, or if their lengths differ.
std::optional<ProbedShape> probedList(const std::function<std::optional<Sizes>(size_t probe)>& listAt);

using ProbedInputs = std::map<std::string, ProbedShape>;

/// For the required inputs that have a rank.
ProbedInputs probedInputs(const Graph& graph, const InputShapes& shapes, OtherSize otherSize);

/// Traces the old graph at the old size of its inputs, and the new graph at the other sizes of a ProbedSize.
class SizeProbes {
public:
    SizeProbes(const Model& model, const ProbedInputs& inputs, const RuntimeOptions& runtime, const Job& job);

    void define(const std::string& name, const Type& type);
    /// With the type of `other`, less one axis if that is given.
    void defineLike(const std::string& name, const std::string& other, std::optional<int64_t> withoutAxis = {});
    void store(const TensorPtr& tensor);
    void add(const NodePtr& original, const std::vector<NodePtr>& replacement);

    /// Nothing unless all of its sizes are known.
    std::optional<ProbedShape> shapeOf(const std::string& name);
    /// Whether its shape is known at the old size, but not at all the others.
    bool isLost(const std::string& name);
    bool isStatic(const std::string& name) const { return tracers_.front().isStatic(name); }
    /// The elements of a static value of integers.
    std::optional<std::vector<ProbedSize>> integersOf(const std::string& name);
    /// The elements of a static value, if the change of shape does not affect them.
    std::optional<Array> constantOf(const std::string& name);
    DataType elementTypeOf(const std::string& name) { return tracers_.front().typeOf(name).element; }

private:
    ShapeTracer& tracerAt(size_t probe) { return tracers_[tracerOfProbe_.at(probe)]; }

    /// Probes with equal inputs share a tracer.
    std::vector<ShapeTracer> tracers_;
    std::array<size_t, ProbedSize::probeCount> tracerOfProbe_{};
};

} // namespace graft
