#include "model/io/table_text.h"

#include "model/io/text_encoding.h"

#include <QByteArray>

#include <algorithm>
#include <charconv>
#include <cstring>
#include <set>
#include <utility>

namespace graft {
namespace {

std::optional<double> readPlainNumber(std::string_view text) {
    double number = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
    return fault == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// Most cells: up to 15 digits and a mark. Both operands of the division are exact, so it rounds correctly.
std::optional<double> readShortDecimal(std::string_view cell, char decimalMark) {
    const bool isNegative = cell.starts_with('-');
    cell.remove_prefix(isNegative ? 1 : 0);
    if (cell.size() > 15)
        return std::nullopt;
    int64_t digits = 0;
    int64_t divisor = 0;
    for (const char letter : cell) {
        if (letter >= '0' && letter <= '9') {
            digits = digits * 10 + (letter - '0');
            divisor *= 10;
        } else if (letter == decimalMark && divisor == 0 && cell.size() > 1) {
            divisor = 1;
        } else {
            return std::nullopt;
        }
    }
    const double number = static_cast<double>(digits) / static_cast<double>(std::max<int64_t>(divisor, 1));
    return cell.empty() ? std::nullopt : std::optional(isNegative ? -number : number);
}

void replaceAll(std::string& text, std::string_view from, std::string_view to) {
    for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
}

/// False unless the marks stand before every third digit, counted from the end of the whole part.
bool removeGrouping(std::string& text, char decimalMark) {
    const std::string marks{decimalMark == '.' ? ',' : '.', ' ', '\''};
    const size_t first = text.find_first_of(marks);
    if (first == std::string::npos)
        return true;
    const size_t start = text.starts_with('-') ? 1 : 0;
    const size_t end = std::min(text.find(decimalMark), text.size());
    if (first == start || first > start + 3 || first > end || text[start] == '0' || (end - first) % 4 != 0)
        return false;
    for (size_t at = end; at > first; at -= 4) {
        if (text[at - 4] != text[first] ||
            !std::all_of(&text[at - 3], &text[at], [](char letter) { return letter >= '0' && letter <= '9'; }))
            return false;
        text.erase(at - 4, 1);
    }
    return true;
}

} // namespace

std::string normalizedText(std::string bytes, const std::string& encodingName) {
    bytes = decodeToUtf8(std::move(bytes), encodingName);
    size_t kept = std::min(bytes.find('\r'), bytes.size());
    for (size_t at = kept; at < bytes.size();) {
        const size_t start = at + (bytes[at + 1] == '\n' ? 2 : 1);
        at = std::min(bytes.find('\r', start), bytes.size());
        bytes[kept++] = '\n';
        std::memmove(&bytes[kept], &bytes[start], at - start);
        kept += at - start;
    }
    bytes.resize(kept);
    // DOS programs end a file with Ctrl+Z.
    if (bytes.ends_with('\x1a'))
        bytes.pop_back();
    return bytes;
}

size_t splitRecord(std::string_view text, size_t position, char separator, std::vector<std::string_view>& cells) {
    cells.clear();
    for (size_t at = position;; ++at) {
        const size_t start = at;
        while (separator != ' ' && at < text.size() && text[at] == ' ')
            ++at;
        // A quote that is never closed is an ordinary letter.
        for (size_t closing = 0;
             at < text.size() && text[at] == '"' && (closing = text.find('"', at + 1)) != text.npos;)
            at = closing + 1;
        while (at < text.size() && text[at] != separator && text[at] != '\n')
            ++at;
        if (separator != ' ' || at > start)
            cells.emplace_back(text.data() + start, at - start);
        if (at == text.size() || text[at] == '\n')
            return std::min(at + 1, text.size());
    }
}

std::string_view bareCell(std::string_view cell) {
    constexpr std::string_view noBreakSpace = "\xc2\xa0";
    for (bool mayBeQuoted = true; !cell.empty();) {
        if (cell.front() == ' ' || cell.front() == '\t' || cell.starts_with(noBreakSpace))
            cell.remove_prefix(cell.starts_with(noBreakSpace) ? 2 : 1);
        else if (cell.back() == ' ' || cell.back() == '\t' || cell.ends_with(noBreakSpace))
            cell.remove_suffix(cell.ends_with(noBreakSpace) ? 2 : 1);
        else if (std::exchange(mayBeQuoted, false) && cell.size() > 1 && cell.front() == '"' && cell.back() == '"')
            cell = cell.substr(1, cell.size() - 2);
        else
            break;
    }
    return cell;
}

char guessSeparator(std::string_view text, bool allowsSpaces) {
    constexpr size_t sampledRecords = 200;
    std::vector<std::string_view> cells;
    // The comma comes late, since it may be a decimal mark.
    for (const char candidate : std::string_view(allowsSpaces ? "\t;|, " : "\t;|,")) {
        std::vector<bool> isSplit;
        size_t words = 0;
        size_t numbers = 0;
        std::set<size_t> widths;
        for (size_t at = 0; at < text.size() && isSplit.size() < sampledRecords;) {
            at = splitRecord(text, at, candidate, cells);
            if (std::ranges::any_of(cells, [](std::string_view cell) { return !bareCell(cell).empty(); }))
                isSplit.push_back(cells.size() > 1);
            words += cells.size();
            numbers += std::ranges::count_if(
                cells, [](std::string_view cell) { return readNumber(cell, '.') || readNumber(cell, ','); });
            widths.insert(cells.size());
        }
        // Titles are at the top, so the later half decides.
        const auto half = std::ssize(isSplit) / 2;
        if (2 * std::count(isSplit.begin() + half, isSplit.end(), true) > std::ssize(isSplit) - half) {
            // Lines of words, and of several lengths, are one column of texts.
            constexpr char unitSeparator = '\x1f';
            const bool isProse = candidate == ' ' && widths.size() > 1 && 5 * numbers < words;
            return isProse ? unitSeparator : candidate;
        }
    }
    return allowsSpaces && text.find(',') != text.npos ? ',' : ';';
}

std::optional<double> readNumber(std::string_view cell, char decimalMark) {
    if (const std::optional<double> quick = readShortDecimal(cell, decimalMark))
        return quick;
    if (const std::optional<double> plain = decimalMark == '.' ? readPlainNumber(cell) : std::nullopt)
        return plain;
    constexpr size_t longestNumber = 400;
    if (cell.empty() || cell.size() > longestNumber)
        return std::nullopt;
    thread_local std::string text;
    text = cell.substr(cell.starts_with('+') ? 1 : 0);
    if (std::ranges::any_of(text, [](char letter) { return static_cast<uint8_t>(letter) > 127; })) {
        replaceAll(text, "\u2212", "-");
        replaceAll(text, "\u00a0", " ");
        replaceAll(text, "\u202f", " ");
        replaceAll(text, "\u2019", "'");
    }
    if (!removeGrouping(text, decimalMark))
        return std::nullopt;
    std::ranges::replace(text, decimalMark, '.');
    if (const std::optional<double> number = readPlainNumber(text))
        return number;
    if (qstricmp(text.c_str(), "true") == 0 || qstricmp(text.c_str(), "false") == 0)
        return text.size() == 4 ? 1 : 0;
    return std::nullopt;
}

} // namespace graft
