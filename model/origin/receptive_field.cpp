#include "model/origin/receptive_field.h"

#include "model/base/logging.h"
#include "model/graph/graph_index.h"
#include "model/graph/stored_values.h"
#include "model/ops/operators.h"
#include "model/origin/lone_node.h"

namespace graft {
namespace {

/// Carries a region backward through the nodes between the inputs and one value.
class FieldTracer {
public:
    FieldTracer(const RunContext& subject, const std::string& value, const Job& job)
        : subject_(subject), graph_(*subject.model.graph), index_(graph_), job_(job) {
        const std::vector<bool> isAncestor = index_.ancestorsOf({value});
        std::set<std::string> controls;
        for (const NamedValue& input : subject.inputs) {
            carriers_.insert(input.name);
            types_[input.name] = typeOf(input.value);
        }
        for (const int position : executionOrder(index_).nodes) {
            if (isAncestor[position])
                add(position, controls);
        }
        std::vector<std::string> measured{value};
        for (const int position : nodes_) {
            const Node& node = index_.node(position);
            measured.insert(measured.end(), node.inputs.begin(), node.inputs.end());
            measured.insert(measured.end(), node.outputs.begin(), node.outputs.end());
        }
        fetch(std::move(measured), {controls.begin(), controls.end()});
    }

    std::map<std::string, Region> trace(const Element& element) {
        regions_[element.value.name] = Region::at(element.index);
        for (auto position = nodes_.rbegin(); position != nodes_.rend(); ++position) {
            job_.task.throwIfCancelled();
            const Node& node = index_.node(*position);
            for (size_t slot = 0; slot < node.outputs.size(); ++slot) {
                if (const auto region = regions_.find(node.outputs[slot]); region != regions_.end())
                    passBack(*position, slot, region->second);
            }
        }
        std::erase_if(regions_, [this](const auto& entry) { return !findValue(subject_.inputs, entry.first); });
        return regions_;
    }

private:
    /// Sizes and settings are not counted as an influence.
    bool carriesData(const Node& node, const GraphIndex::Read& read) const {
        const bool isShape = read.slot >= 0 && operatorOf(node).input(read.slot).role == SlotRole::Shape;
        return carriers_.contains(index_.value(read.value).name) && !isShape && !node.is("Shape") && !node.is("Size");
    }

    void add(int position, std::set<std::string>& controls) {
        const Node& node = index_.node(position);
        if (std::ranges::none_of(index_.readsOf(position), [&](const auto& read) { return carriesData(node, read); }))
            return;
        nodes_.push_back(position);
        carriers_.insert(node.outputs.begin(), node.outputs.end());
        const bool needsControls = copiesElements(node) || operatorOf(node).has(OperatorFlag::Reduces);
        for (size_t slot = 0; needsControls && slot < node.inputs.size(); ++slot) {
            if (operatorOf(node).input(slot).isControl() && !node.inputs[slot].empty())
                controls.insert(node.inputs[slot]);
        }
    }

    void fetch(std::vector<std::string> measured, std::vector<std::string> controls) {
        std::erase_if(measured, [this](const std::string& name) {
            const GraphIndex::Value* value = index_.find(name);
            if (value && value->initializer)
                types_[name] = value->initializer->valueType();
            return name.empty() || types_.contains(name);
        });
        const RunResult measures = measured.empty() ? RunResult() : probeMeasures(subject_, graph_.id, measured, job_);
        if (measures.failure)
            throw Error(measures.failure->message);
        for (const auto& [name, statistics] : measures.measures)
            types_[name] = statistics.type;
        std::erase_if(controls, [this](const std::string& name) {
            if (const Tensor* stored = index_.find(name)->initializer)
                controls_.push_back({name, {.array = readWholeArray(*stored)}});
            else if (const RunValue* input = findValue(subject_.inputs, name))
                controls_.push_back({name, *input});
            return findValue(controls_, name) != nullptr;
        });
        if (!controls.empty())
            std::ranges::move(probeValues(subject_, graph_.id, controls, job_).values, std::back_inserter(controls_));
    }

    Sizes dimsOf(const std::string& value) const {
        const auto type = types_.find(value);
        return type == types_.end() ? Sizes() : fixedSizes(type->second).value_or(Sizes());
    }

    const Array* controlOf(const std::string& name) const {
        const RunValue* value = findValue(controls_, name);
        return value ? &value->array : nullptr;
    }

    void mark(const std::string& value, const Region& region) {
        if (carriers_.contains(value) && !region.isEmpty())
            regions_.try_emplace(value, region).first->second.include(region);
    }

    void passBack(int position, size_t outputSlot, const Region& region) {
        const Node& node = index_.node(position);
        // An embedding is too large to route, and only its indices lead to an input.
        const bool isLookUp = node.is("Gather") && !carriers_.contains(node.input(0));
        const bool isRouted = copiesElements(node) && !isLookUp && route(node, outputSlot, region);
        for (const GraphIndex::Read& read : index_.readsOf(position)) {
            const bool isControl = read.slot >= 0 && operatorOf(node).input(read.slot).isControl();
            if (!carriesData(node, read) || (isRouted && !isControl))
                continue;
            const std::string name(index_.value(read.value).name);
            const std::optional<Region> known =
                read.slot >= 0 && outputSlot == 0 ? regionRead(node, read.slot, region) : std::nullopt;
            mark(name, known.value_or(sampleOf(dimsOf(name), region, dimsOf(node.output(outputSlot)))));
        }
    }

    /// False if the node cannot be run by itself.
    bool route(const Node& node, size_t outputSlot, const Region& region) {
        std::vector<Type> types;
        std::vector<const Array*> controls;
        std::vector<Sizes> dims;
        for (const std::string& input : node.inputs) {
            types.push_back(types_[input]);
            controls.push_back(controlOf(input));
            dims.push_back(dimsOf(input));
        }
        std::optional<ElementRoutes> routes;
        try {
            if (!operatorOf(node).has(OperatorFlag::Reshapes))
                routes.emplace(subject_, graph_.id, node, outputSlot, types, controls, job_);
        } catch (const Error& error) {
            qCInfo(lcRun, "A region cannot be followed: %s", error.what());
            return false;
        }
        const Sizes outputDims = dimsOf(node.output(outputSlot));
        std::map<size_t, Region> found;
        region.forEach([&](const Sizes& index) {
            const int64_t position = positionOf(index, outputDims);
            if (const auto source = routes ? routes->sourceOf(position) : Arithmetic::Operand{0, position}) {
                const Region at = Region::at(indexAt(source->position, dims[source->slot]));
                found.try_emplace(source->slot, at).first->second.include(at);
            }
        });
        for (const auto& [slot, read] : found)
            mark(node.inputs[slot], read);
        return true;
    }

    static Region sampleOf(const Sizes& dims, const Region& output, const Sizes& outputDims) {
        Region region = Region::whole(dims);
        if (dims.size() > 1 && outputDims.size() > 1 && dims[0] == outputDims[0]) {
            region.first[0] = output.first[0];
            region.last[0] = output.last[0];
        }
        return region;
    }

    Region underWindow(const Node& node, const Region& output) const {
        const Sizes dims = dimsOf(node.input(0));
        const Sizes outputDims = dimsOf(node.output(0));
        const Sizes weight = dimsOf(node.input(operatorOf(node).weightSlot()));
        const bool isTransposed = node.is("ConvTranspose");
        const KernelWindow window(node,
                                  weight.size() > 2 ? Sizes(weight.begin() + 2, weight.end())
                                                    : node.attributeOr("kernel_shape", Sizes()),
                                  isTransposed ? outputDims : dims, isTransposed ? dims : outputDims);
        Region region = weight.size() > 2 ? output.across({1}, dims) : output;
        for (size_t axis = 0; axis < window.kernel.size(); ++axis) {
            int64_t& first = region.first[axis + 2];
            int64_t& last = region.last[axis + 2];
            const int64_t stride = window.strides[axis];
            const int64_t lastCell = window.kernel[axis] - 1;
            first = isTransposed ? (first - window.placeOf(axis, 0, lastCell) + stride - 1) / stride
                                 : window.placeOf(axis, first, 0);
            last = isTransposed ? (last - window.placeOf(axis, 0, 0)) / stride : window.placeOf(axis, last, lastCell);
            first = std::max<int64_t>(first, 0);
            last = std::min(last, dims[axis + 2] - 1);
        }
        return region;
    }

    /// An interpolation reads up to two neighbors on each side, and more if it shrinks.
    static Region underResize(const Region& output, const Sizes& outputDims, const Sizes& dims) {
        Region region = output;
        for (size_t axis = 0; axis < dims.size(); ++axis) {
            const int64_t margin = dims[axis] == outputDims[axis] ? 0 : 2 * (dims[axis] / outputDims[axis] + 1);
            region.first[axis] = std::max<int64_t>(output.first[axis] * dims[axis] / outputDims[axis] - margin, 0);
            region.last[axis] = std::min(output.last[axis] * dims[axis] / outputDims[axis] + margin, dims[axis] - 1);
        }
        return region;
    }

    std::optional<Region> regionRead(const Node& node, size_t slot, const Region& output) const {
        const Sizes dims = dimsOf(node.input(slot));
        const Sizes outputDims = dimsOf(node.output(0));
        const OperatorInfo& info = operatorOf(node);
        if (info.has(OperatorFlag::Elementwise) || (slot == 0 && node.is("BatchNormalization")) ||
            (slot == 0 && info.has(OperatorFlag::Adjusts) && dims == outputDims))
            return output.broadcastFrom(dims);
        if (node.is("MatMul") || node.is("Gemm") || node.is("MatMulInteger"))
            return slot < 2 ? factorRegionsOf(node, output, dimsOf(node.input(0)), dimsOf(node.input(1))).at(slot)
                            : output.broadcastFrom(dims);
        if (node.is("Gather") && slot == 1) {
            const auto given = node.attributeOr<int64_t>("axis", 0);
            const int64_t axis = given < 0 ? given + std::ssize(dimsOf(node.input(0))) : given;
            return Region{{output.first.begin() + axis, output.first.begin() + axis + std::ssize(dims)},
                          {output.last.begin() + axis, output.last.begin() + axis + std::ssize(dims)}};
        }
        if (slot > 0)
            return std::nullopt;
        const bool isPlain = node.isStandard() || node.opType == "FusedConv";
        if (isPlain && (node.opType.find("Conv") != std::string::npos || node.attribute("kernel_shape")) &&
            !node.is("DeformConv") && !node.is("MaxUnpool"))
            return underWindow(node, output);
        if (node.is("Resize") || node.is("Upsample"))
            return underResize(output, outputDims, dims);
        if (node.opType == "MatMulNBits" || node.opType == "DynamicQuantizeMatMul" || node.is("LRN"))
            return output.across({node.is("LRN") ? 1 : std::ssize(dims) - 1}, dims);
        const std::optional<Sizes> axes =
            combinedAxesOf(node, opsetVersion(subject_.model.opsets), std::ssize(dims), controlOf(node.input(1)));
        return axes ? std::optional(regionCombinedInto(output, *axes, dims)) : std::nullopt;
    }

    const RunContext& subject_;
    const Graph& graph_;
    GraphIndex index_;
    const Job& job_;
    /// The values whose elements follow from those of the inputs, and the nodes that give them, in order.
    std::set<std::string, std::less<>> carriers_;
    std::vector<int> nodes_;
    std::map<std::string, Type> types_;
    NamedValues controls_;
    std::map<std::string, Region> regions_;
};

} // namespace

std::map<std::string, Region> receptiveFieldOf(const RunContext& subject, const Element& element, const Job& job) {
    return FieldTracer(subject, element.value.name, job).trace(element);
}

} // namespace graft
