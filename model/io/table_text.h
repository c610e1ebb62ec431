#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace graft {

// The text of a table: its lines, its cells and its numbers. Table gives them their meaning.

/// The file as decodeToUtf8() reads it, with \n for every line end. A large plain file is not copied.
std::string normalizedText(std::string bytes, const std::string& encodingName = {});

/// Splits the record at `position` into cells that keep their quotes, and returns where the next one starts.
/// A space as `separator` stands for any run of spaces.
size_t splitRecord(std::string_view text, size_t position, char separator, std::vector<std::string_view>& cells);
/// Without the spaces and the quotes around it. Quotes inside stay doubled.
std::string_view bareCell(std::string_view cell);
char guessSeparator(std::string_view text, bool allowsSpaces);

/// Nothing unless the cell is a number with that decimal mark, and perhaps with its thousands grouped; or a truth
/// value.
std::optional<double> readNumber(std::string_view cell, char decimalMark);

} // namespace graft
