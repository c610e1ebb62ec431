#include "model/passes/edit/reshape_targets.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace graft {
namespace {

/// Axes of the input and of the output that hold the same elements.
struct AxisRun {
    size_t firstIn = 0;
    size_t endIn = 0;
    size_t firstOut = 0;
    size_t endOut = 0;
};

/// Axes of size 1 go with the run after them or, at the end, with the last. A changed one that meets its like on the
/// other side is a run by itself.
std::vector<AxisRun> matchAxes(const Sizes& in, const Sizes& inAfter, const Sizes& out) {
    std::vector<AxisRun> runs;
    for (size_t i = 0, o = 0; i < in.size() && o < out.size();) {
        AxisRun run{i, i + 1, o, o + 1};
        const bool isIdle = in[i] == 1 && inAfter[i] == 1;
        int64_t inSize = in[i];
        int64_t outSize = out[o];
        while (inSize != outSize || (isIdle && inSize == 1 && run.endIn < in.size() && run.endIn == i + 1)) {
            if (inSize <= outSize && run.endIn < in.size())
                inSize *= in[run.endIn++];
            else if (run.endOut < out.size())
                outSize *= out[run.endOut++];
            else
                break;
        }
        runs.push_back(run);
        i = run.endIn;
        o = run.endOut;
    }
    if (!runs.empty())
        runs.back() = {runs.back().firstIn, in.size(), runs.back().firstOut, out.size()};
    return runs;
}

/// The changed dimensions whose growths multiply to `growth`; or that growth as one of unknown origin.
std::vector<ChangedDim> explainGrowth(ChangedDim growth, const std::vector<ChangedDim>& changes) {
    const size_t considered = std::min<size_t>(changes.size(), 8);
    for (unsigned subset = 1; subset < (1U << considered); ++subset) {
        std::vector<ChangedDim> parts;
        double ratio = static_cast<double>(growth.after) / static_cast<double>(growth.before);
        for (size_t i = 0; i < considered; ++i) {
            if ((subset >> i) % 2 == 1) {
                parts.push_back(changes[i]);
                ratio *= static_cast<double>(changes[i].before) / static_cast<double>(changes[i].after);
            }
        }
        if (std::abs(ratio - 1) < 1e-12)
            return parts;
    }
    return {growth};
}

} // namespace

std::optional<Sizes> reshapeTarget(const Sizes& inputBefore, const Sizes& inputAfter, const Sizes& outputBefore,
                                   const std::vector<ChangedDim>& changes) {
    if (inputBefore.size() != inputAfter.size() || elementCount(inputBefore).value_or(0) == 0 ||
        elementCount(inputBefore) != elementCount(outputBefore))
        return std::nullopt;
    Sizes target = outputBefore;
    for (const AxisRun& run : matchAxes(inputBefore, inputAfter, outputBefore)) {
        std::vector<bool> isTaken(target.size());
        for (size_t axis = run.firstIn; axis < run.endIn; ++axis) {
            const ChangedDim growth{inputBefore[axis], inputAfter[axis]};
            for (const ChangedDim& part :
                 growth.before == growth.after ? std::vector<ChangedDim>() : explainGrowth(growth, changes)) {
                // Best is a free axis of the dimension's own old size, then any of which it is a factor.
                const auto misfit = [&](size_t out) {
                    const bool divides = target[out] * part.after % part.before == 0;
                    return std::tuple(!divides, isTaken[out] || outputBefore[out] != part.before,
                                      outputBefore[out] % part.before != 0, part.before > 1 && outputBefore[out] == 1);
                };
                size_t best = run.firstOut;
                for (size_t out = run.firstOut; out < run.endOut; ++out)
                    best = misfit(out) < misfit(best) ? out : best;
                if (std::get<0>(misfit(best)))
                    return std::nullopt;
                target[best] = target[best] * part.after / part.before;
                isTaken[best] = true;
            }
        }
    }
    return target;
}

} // namespace graft
