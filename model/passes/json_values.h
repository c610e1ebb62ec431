#pragma once

#include "model/graph/model.h"

#include <QJsonArray>

namespace graft {

// Between the values of a step's options and those of a model.

/// Numbers are sizes, texts are names, and null, "?" and -1 are unknown.
Shape shapeFromJson(const QJsonArray& json);
QJsonArray shapeToJson(const Shape& shape);

/// For a form to start from: channels last for an image, and otherwise the last two axes swapped.
QJsonArray usualPermutation(const Type& type);

/// A number or nested lists of them: int64 if all are whole, and float64 otherwise; or of strings, as they are.
Array arrayFromJson(const QJsonValue& json);

/// The kind that the value looks like.
Attribute::Kind attributeKindOf(const QJsonValue& json);
/// Throws an Error that names the attribute if the value is not of that kind.
Attribute attributeFromJson(const std::string& name, Attribute::Kind kind, const QJsonValue& json);

/// "int", "floats"..., by the number of the kind.
const QStringList& attributeKindNames();
QStringList elementTypeNames();
QJsonArray namesToJson(const std::vector<std::string>& names);

} // namespace graft
