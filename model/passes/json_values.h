#pragma once

#include "model/graph/model.h"

#include <QJsonArray>

namespace graft {

// Conversions between the JSON of a step's options and the values of a model.

/// Numbers are sizes, texts are names, and null, "?" and -1 are unknown.
Shape shapeFromJson(const QJsonArray& json);
QJsonArray shapeToJson(const Shape& shape);

/// The permutation that a form suggests: channels last for an image, and otherwise the last two axes swapped.
QJsonArray usualPermutation(const Type& type);

/// Reads a number, a string, or nested lists of either. Numbers become int64 if all are whole, and float64 otherwise.
Array arrayFromJson(const QJsonValue& json);

/// Guesses the kind of attribute from the JSON value.
Attribute::Kind attributeKindOf(const QJsonValue& json);
/// Throws an Error that names the attribute if the value is not of that kind.
Attribute attributeFromJson(const std::string& name, Attribute::Kind kind, const QJsonValue& json);

/// "int", "floats"..., by the number of the kind.
const QStringList& attributeKindNames();
QStringList elementTypeNames();
QJsonArray namesToJson(const std::vector<std::string>& names);

} // namespace graft
