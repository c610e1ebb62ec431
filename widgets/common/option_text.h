#pragma once

#include "model/passes/options.h"

namespace graft {

// Conversion between an option's value and the text of a one-line field.

/// Null for an empty text. Throws an Error that names the field.
QJsonValue parseOption(const OptionSpec& spec, const QString& text);
QString optionText(const QJsonValue& value);

/// The items of "1, 2", "[1 2]" or "1×2".
QStringList listItems(const QString& text);

} // namespace graft
