#pragma once

#include <QStringList>

#include <vector>

namespace graft::cli {

using TextTable = std::vector<QStringList>;

/// A heading with the table's rows indented below it, in aligned columns; nothing for an empty table.
QStringList section(const QString& heading, const TextTable& table);

/// Text from a model without the control characters that a terminal would obey.
QString printable(const QString& text);

} // namespace graft::cli
