#include "model/ops/operator_info.h"

#include <algorithm>

namespace graft {

const OperatorInput& OperatorInfo::input(size_t slot) const {
    static const OperatorInput unlisted;
    if (slot < inputs.size())
        return inputs[slot];
    return !inputs.empty() && inputs.back().isVariadic ? inputs.back() : unlisted;
}

bool OperatorInfo::hasTrainableInputs() const {
    return std::ranges::any_of(inputs, &OperatorInput::isTrainable);
}

size_t OperatorInfo::weightSlot() const {
    for (size_t slot = 0; slot < inputs.size(); ++slot) {
        if (inputs[slot].role == SlotRole::Weight || inputs[slot].role == SlotRole::QuantizedWeight)
            return slot;
    }
    return 1;
}

} // namespace graft
