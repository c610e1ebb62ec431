#include "model/passes/simplify/formula_matching.h"

#include "model/passes/simplify/patterns.h"

#include <cmath>

namespace graft {

bool isScalarNear(const Sweep& sweep, const std::string& value, double number) {
    // Exporters round √2 and its like, but have no reason to round 3 or ½.
    const double tolerance = 2 * number == std::round(2 * number) ? 0 : 1e-4;
    return std::abs(sweep.scalarOf(value).value_or(NAN) - number) <= tolerance * number &&
           sweep.constantOf(value)->dims.empty();
}

std::string operandBeside(const Sweep& sweep, const std::string& value, std::string_view opType, double number) {
    const Node* node = sweep.soleProducerOf(value, opType);
    const std::optional<Operands> operands = node ? withConstantOperand(sweep, *node) : std::nullopt;
    return operands && isScalarNear(sweep, operands->constant, number) ? operands->variable : std::string();
}

bool canFuseFormula(Sweep& sweep, const std::string& x, const char* opType, int64_t since) {
    const DataType type = sweep.typeOf(x).element;
    if (sweep.opset() < since)
        sweep.leaveAlone(formatMessage(
            Tr::tr("It is the last node of a %1, which is an operator only from opset %2 on."), opType, since));
    return sweep.opset() >= since && (type == DataType::Float32 || type == DataType::Float16);
}

} // namespace graft
