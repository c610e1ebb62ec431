#include "model/passes/shapes/size_probes.h"

#include <span>

namespace graft {
namespace {

/// Gives each dimension of the inputs its sizes. Those of one name get the same.
class DimensionProber {
public:
    explicit DimensionProber(OtherSize otherSize) : otherSize_(otherSize) {}

    ProbedSize ofNumber(int64_t old, const Dim& now, size_t axis) {
        if (now.isNumber())
            return {{old, now.number(), now.number(), now.number()}};
        const auto [named, isNew] = byName_.try_emplace(keyOf(now, axis));
        if (isNew) {
            const bool shrinks = otherSize_ == OtherSize::Smaller && canBeHalved(axis, old);
            const int64_t other = shrinks ? old / 2 : timesNextPrime(old);
            named->second = {{old, old, other, other}};
        }
        return {{old, old, named->second.at[ProbedSize::Grown], named->second.at[ProbedSize::Moved]}};
    }

    /// Has to come after all numbers, whose new names may be among these.
    ProbedSize ofDynamic(const Dim& now, size_t axis) {
        if (now.isNumber())
            return ProbedSize::always(now.number());
        const auto [named, isNew] = byName_.try_emplace(keyOf(now, axis));
        if (isNew) {
            // Strided layers need a multiple of 32.
            const int64_t standIn = axis == 0 ? 2 : 32 * ++standIns_;
            named->second = {{standIn, standIn, standIn, timesNextPrime(standIn)}};
        }
        return named->second;
    }

private:
    static std::string keyOf(const Dim& dim, size_t axis) {
        return dim.name.empty() || dim.name == "?" ? '#' + std::to_string(axis) : dim.name;
    }

    int64_t timesNextPrime(int64_t size) {
        constexpr auto primes = std::to_array<int64_t>({2, 3, 5, 7, 11, 13, 17, 19});
        return elementCount({size, primes.at(primesUsed_++ % primes.size())}).value_or(size);
    }

    OtherSize otherSize_;
    std::map<std::string, ProbedSize> byName_;
    size_t primesUsed_ = 0;
    int64_t standIns_ = 0;
};

Sizes sizesAtProbe(const ProbedShape& shape, size_t probe) {
    Sizes sizes;
    std::ranges::transform(shape, std::back_inserter(sizes),
                           [probe](const ProbedSize& size) { return size.at[probe]; });
    return sizes;
}

} // namespace

std::optional<ProbedShape> probedList(const std::function<std::optional<Sizes>(size_t probe)>& listAt) {
    ProbedShape probed;
    for (size_t probe = 0; probe < ProbedSize::probeCount; ++probe) {
        const std::optional<Sizes> list = listAt(probe);
        if (!list || (probe > 0 && list->size() != probed.size()))
            return std::nullopt;
        probed.resize(list->size());
        for (size_t i = 0; i < probed.size(); ++i)
            probed[i].at[probe] = (*list)[i];
    }
    return probed;
}

ProbedInputs probedInputs(const Graph& graph, const InputShapes& shapes, OtherSize otherSize) {
    DimensionProber prober(otherSize);
    ProbedInputs inputs;
    for (const bool takesNumbers : {true, false}) {
        for (const ValueInfo& input : graph.requiredInputs()) {
            if (!input.type.isTensor() || !input.type.hasRank())
                continue;
            const Shape& old = input.type.dims();
            const Shape& now = shapes.contains(input.name) ? shapes.at(input.name) : old;
            ProbedShape& probed = inputs.try_emplace(input.name, old.size()).first->second;
            for (size_t axis = 0; axis < old.size(); ++axis) {
                if (old[axis].isNumber() == takesNumbers)
                    probed[axis] = takesNumbers ? prober.ofNumber(old[axis].number(), now[axis], axis)
                                                : prober.ofDynamic(now[axis], axis);
            }
        }
    }
    return inputs;
}

SizeProbes::SizeProbes(const Model& model, const ProbedInputs& inputs, const RuntimeOptions& runtime, const Job& job) {
    for (size_t probe = 0; probe < ProbedSize::probeCount; ++probe) {
        const auto isAsBefore = [probe](const auto& input) {
            return sizesAtProbe(input.second, probe) == sizesAtProbe(input.second, probe - 1);
        };
        if (probe == 0 || !std::ranges::all_of(inputs, isAsBefore))
            tracers_.emplace_back(model, runtime, job);
        tracerOfProbe_.at(probe) = tracers_.size() - 1;
        for (const ValueInfo& input : model.graph->inputs) {
            const auto probed = inputs.find(input.name);
            tracers_.back().define(input.name,
                                   probed == inputs.end()
                                       ? input.type
                                       : Type::tensorOfSizes(input.type.element, sizesAtProbe(probed->second, probe)));
        }
    }
}

void SizeProbes::define(const std::string& name, const Type& type) {
    for (ShapeTracer& tracer : tracers_)
        tracer.define(name, type);
}

void SizeProbes::defineLike(const std::string& name, const std::string& other, std::optional<int64_t> withoutAxis) {
    for (ShapeTracer& tracer : tracers_) {
        Type type = tracer.typeOf(other);
        const int64_t rank = std::ssize(type.dims());
        if (withoutAxis && *withoutAxis >= -rank && *withoutAxis < rank)
            type.shape->erase(type.shape->begin() + (*withoutAxis + rank) % rank);
        tracer.define(name, std::move(type));
    }
}

void SizeProbes::store(const TensorPtr& tensor) {
    for (ShapeTracer& tracer : tracers_)
        tracer.store(tensor->name, tensor);
}

void SizeProbes::add(const NodePtr& original, const std::vector<NodePtr>& replacement) {
    tracers_.front().add(original);
    for (ShapeTracer& tracer : std::span(tracers_).subspan(1)) {
        for (const NodePtr& node : replacement)
            tracer.add(node);
    }
}

std::optional<ProbedShape> SizeProbes::shapeOf(const std::string& name) {
    return probedList([&](size_t probe) {
        const std::optional<Sizes> sizes = fixedSizes(tracerAt(probe).typeOf(name));
        return sizes && elementCount(*sizes) ? sizes : std::nullopt;
    });
}

bool SizeProbes::isLost(const std::string& name) {
    return fixedSizes(tracers_.front().typeOf(name)) && !shapeOf(name);
}

std::optional<std::vector<ProbedSize>> SizeProbes::integersOf(const std::string& name) {
    return probedList([&](size_t probe) {
        const TensorPtr tensor = tracerAt(probe).valueOf(name);
        return tensor && isInteger(tensor->type) ? std::optional(tensor->toArray().integers()) : std::nullopt;
    });
}

std::optional<Array> SizeProbes::constantOf(const std::string& name) {
    const TensorPtr old = tracers_.front().valueOf(name);
    if (!old)
        return std::nullopt;
    Array elements = old->toArray();
    for (const size_t probe : {ProbedSize::Fixed, ProbedSize::Grown}) {
        const TensorPtr now = tracerAt(probe).valueOf(name);
        if (now != old && (!now || now->toArray() != elements))
            return std::nullopt;
    }
    return elements;
}

} // namespace graft
