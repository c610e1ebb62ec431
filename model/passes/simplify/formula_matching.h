#pragma once

#include "model/passes/simplify/sweep.h"

namespace graft {

// For the rules that find an operator in the formula by which exporters spell it out.

/// Whether the value is a constant close to the number. It must be a scalar, so that it adds no axes.
bool isScalarNear(const Sweep& sweep, const std::string& value, double number);

/// The x of `value` = x <op> number, if nothing else uses that; empty otherwise.
std::string operandBeside(const Sweep& sweep, const std::string& value, std::string_view opType, double number);

/// Whether the opset has the operator, and x is not float64, in which it would compute less exactly or not at all.
bool canFuseFormula(Sweep& sweep, const std::string& x, const char* opType, int64_t since);

} // namespace graft
