#include "model/passes/simplify/weight_rules.h"

#include "model/ops/operators.h"
#include "model/passes/trainable_marks.h"

namespace graft {
namespace {

/// -1 if it is not known.
int64_t elementCountOf(const Sweep& sweep, const std::string& value) {
    const std::optional<Sizes> sizes = fixedSizes(sweep.typeOf(value));
    return sizes ? elementCount(*sizes).value_or(-1) : -1;
}

/// Each element of its result follows from one element of a weight, which no other follows from.
bool keepsElementsApart(const Node& node) {
    // A weight that only gives CastLike its type leaves no trace in the result.
    if (node.is("CastLike"))
        return false;
    const OperatorInfo& info = operatorOf(node);
    return info.onlyRearranges() || info.has(OperatorFlag::Slices | OperatorFlag::Arithmetic) || node.is("Concat") ||
           node.is("Neg") || node.is("Exp");
}

bool staysTied(const Sweep& sweep, const FusedPart& part) {
    return !sweep.isTrainable(part.name) ||
           (sweep.usesOf(part.name) == 1 && elementCountOf(sweep, part.name) >= part.channels);
}

} // namespace

bool canFoldTrainable(const Sweep& sweep, const Node& node) {
    if (!keepsElementsApart(node))
        return false;
    int64_t spare = 0;
    for (const std::string& input : node.inputs) {
        if (sweep.isTrainable(input)) {
            if (sweep.usesOf(input) != 1)
                return false;
            spare += elementCountOf(sweep, input);
        } else if (isFloat(sweep.typeOf(input).element) &&
                   (node.is("Concat") || sweep.scalarOf(input).value_or(0) == 0)) {
            return false;
        }
    }
    for (const std::string& output : node.outputs) {
        const int64_t count = elementCountOf(sweep, output);
        if (count < 0 || !isFloat(sweep.typeOf(output).element) || !sweep.canStore(output))
            return false;
        spare -= count;
    }
    return spare >= 0;
}

bool canAbsorb(const Sweep& sweep, const FusedPart& target, const FusedPart& part) {
    if (!staysTied(sweep, target) || !staysTied(sweep, part))
        return false;
    if (target.name.empty() || part.name.empty())
        return true;
    if (sweep.isTrainable(part.name))
        return sweep.isTrainable(target.name);
    // A weight can make up for any constant that it takes in, but the user has asked for this one to stay.
    return !sweep.isTrainable(target.name) || !hasFrozenMark(*sweep.storedOf(part.name));
}

} // namespace graft
