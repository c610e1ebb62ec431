#pragma once

#include <QStringList>

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace graft {

/// What the top of a table holds: first any titles, then perhaps one row of names, then the data.
struct TableHeader {
    size_t columnCount = 0;
    size_t titleRowCount = 0;
    /// One for each column, or none if there is no row of names.
    QStringList names{};
    /// The first row is 0, 1, 2…, which may be data or pandas' column numbers. It was taken as data.
    bool isDoubtful = false;
};

/// `sample` is the cells of the first rows that are not blank, of which there must be one. `hasHeader` is what the user
/// says, if anything.
TableHeader guessTableHeader(std::span<const std::vector<std::string_view>> sample, std::optional<bool> hasHeader);

} // namespace graft
