#include "model/inputs/media_columns.h"

#include "model/io/atomic_file.h"
#include "model/io/text_encoding.h"

#include <QDir>
#include <QRegularExpression>

#include <cmath>

namespace graft {
namespace {

constexpr size_t rowsLookedAt = 200;

bool isTitleOfLabels(const QString& title) {
    return nameMatches(toStdString(title), "^(labels?|target|class|category|sentiment)$");
}

bool isTitleOfTexts(const QString& title) {
    return nameMatches(toStdString(title),
                       "^(text|sentence|review|tweet|content|message|comment|question|premise|prompt)[ _-]?[1a]?$");
}

bool isTitleOfSecondTexts(const QString& title) {
    return nameMatches(toStdString(title), "^((text|sentence|question)[ _-]?[2b]|hypothesis|text_pair)$");
}

/// The letters in its first cells that are no numbers.
size_t amountOfText(const Table& table, size_t column) {
    size_t letters = 0;
    for (size_t row = 0; row < std::min(table.rowCount(), rowsLookedAt); ++row)
        letters += std::isnan(table.numberAt(row, column)) ? table.textAt(row, column).size() : 0;
    return letters;
}

bool namesMediaFile(const QString& cell) {
    return mediumOf(cell) == Medium::Images || mediumOf(cell) == Medium::Sounds;
}

/// In a table without numbers, only the words show whether the first row is a header.
TableFormat withHeaderIfTitled(const Table& table, TableFormat format) {
    const QStringList first = table.hasHeader() || table.rowCount() == 0 ? QStringList() : table.rowAt(0);
    if (!format.hasHeader &&
        (std::ranges::any_of(first, isTitleOfLabels) || std::ranges::any_of(first, isTitleOfTexts)))
        format.hasHeader = true;
    return format;
}

QString decodedFile(const QString& path, const std::string& encoding) {
    std::string bytes = readFileBytes(path);
    try {
        return toQString(decodeToUtf8(std::move(bytes), encoding));
    } catch (const Error& error) {
        throw Error(Tr::tr("Cannot read %1. %2"), path, error.message());
    }
}

QString placeOfLine(const QString& path, size_t line) {
    return formatMessage(Tr::tr("Line %1 of %2"), line, path);
}

} // namespace

std::optional<MediaColumns> findTextColumns(const Table& table, const DataSource& data, const QStringList& chosen) {
    MediaColumns found{withHeaderIfTitled(table, data.format)};
    const auto titleOf = [&](size_t column) {
        return found.format == data.format ? table.titleOf(column)
                                           : table.rowAt(0).value(static_cast<qsizetype>(column));
    };
    std::vector<size_t> candidates;
    for (size_t column = 0; column < table.columnCount(); ++column) {
        const QString title = titleOf(column);
        const bool isChosen = chosen.contains(title, Qt::CaseInsensitive) || chosen.contains(toQString(column + 1));
        const bool isFree = !isTitleOfLabels(title) && !data.ignoredColumns.contains(title, Qt::CaseInsensitive);
        if ((chosen.isEmpty() ? isFree : isChosen) && amountOfText(table, column) > 0)
            candidates.push_back(column);
    }
    // Beside many columns of token ids, a column of words is their label.
    const bool holdsIds =
        chosen.isEmpty() && table.columnCount() > candidates.size() + 3 &&
        std::ranges::none_of(candidates, [&](size_t column) { return isTitleOfTexts(titleOf(column)); });
    if (candidates.empty() || holdsIds)
        return std::nullopt;
    if (!chosen.isEmpty()) {
        if (candidates.size() > 2)
            throw Error(Tr::tr("A sample is one text or a pair, and %1 columns are chosen."), candidates.size());
        if (titleOf(candidates.back()).compare(chosen.first(), Qt::CaseInsensitive) == 0)
            std::ranges::reverse(candidates);
        found.columns = candidates;
        return found;
    }
    found.columns = {std::ranges::max(candidates, {}, [&](size_t column) {
        return std::tuple(isTitleOfTexts(titleOf(column)), !isTitleOfSecondTexts(titleOf(column)),
                          amountOfText(table, column));
    })};
    const auto second = std::ranges::find_if(candidates, isTitleOfSecondTexts, titleOf);
    if (second != candidates.end() && *second != found.columns.front())
        found.columns.push_back(*second);
    return found;
}

TextSamples textsIn(const std::shared_ptr<const Table>& table, const std::vector<size_t>& columns,
                    const QString& path) {
    TextSamples samples{.origin = QFileInfo(path).fileName(),
                        .placeOf = [table, path](int64_t row) { return placeOfLine(path, table->lineOf(row)); }};
    for (size_t row = 0; row < table->rowCount(); ++row) {
        samples.texts << toQString(table->textAt(row, columns.front()));
        if (columns.size() > 1)
            samples.seconds << toQString(table->textAt(row, columns.back()));
    }
    return samples;
}

TextSamples textsInLines(const QString& path, const std::string& encoding) {
    static const QRegularExpression lineBreak("\r\n?|\n");
    TextSamples samples{.origin = QFileInfo(path).fileName()};
    std::vector<size_t> lines;
    size_t line = 0;
    for (const QString& text : decodedFile(path, encoding).split(lineBreak)) {
        ++line;
        if (!text.trimmed().isEmpty()) {
            samples.texts << text;
            lines.push_back(line);
        }
    }
    if (lines.empty())
        throw Error(Tr::tr("%1 is empty."), path);
    samples.placeOf = [lines, path](int64_t sample) { return placeOfLine(path, lines.at(sample)); };
    return samples;
}

TextSamples textsInFiles(const QStringList& files, const std::string& encoding) {
    TextSamples samples{.placeOf = [files](int64_t sample) { return files.at(sample); }};
    for (const QString& file : files)
        samples.texts << decodedFile(file, encoding).trimmed();
    return samples;
}

std::optional<MediaColumns> findFileColumn(const Table& table, const DataSource& data) {
    for (size_t column = 0; table.rowCount() > 0 && column < table.columnCount(); ++column) {
        if (!namesMediaFile(toQString(table.textAt(table.rowCount() - 1, column))) ||
            data.ignoredColumns.contains(table.titleOf(column), Qt::CaseInsensitive))
            continue;
        MediaColumns found{data.format, {column}};
        const QString first = table.hasHeader() ? table.nameOf(column) : toQString(table.textAt(0, column));
        if (!found.format.hasHeader)
            found.format.hasHeader = !namesMediaFile(first);
        return found;
    }
    return std::nullopt;
}

QStringList filesIn(const Table& table, size_t column, const QString& path) {
    const auto nameAt = [&](size_t row) { return toQString(table.textAt(row, column)).replace(u'\\', u'/'); };
    const QDir beside = QFileInfo(path).absoluteDir();
    const auto countFoundIn = [&](const QString& subfolder) {
        size_t count = 0;
        for (size_t row = 0; row < std::min(table.rowCount(), rowsLookedAt); ++row)
            count += QDir(beside.filePath(subfolder)).exists(nameAt(row)) ? 1 : 0;
        return count;
    };
    // train.csv goes with train/, even if test/ has files of the same names.
    QStringList candidates{".", QFileInfo(path).completeBaseName()};
    if (countFoundIn(candidates[0]) + countFoundIn(candidates[1]) == 0) {
        QStringList others = beside.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        others.removeIf([&](const QString& subfolder) { return countFoundIn(subfolder) == 0; });
        if (others.size() > 1)
            throw Error(Tr::tr("Cannot use %1. Its files may be those in %2 or in %3. Give that folder to the input."),
                        path, others[0], others[1]);
        candidates += others;
    }
    const QDir folder(beside.filePath(std::ranges::max(candidates, {}, countFoundIn)));
    QStringList files;
    for (size_t row = 0; row < table.rowCount(); ++row) {
        files << QDir::cleanPath(folder.filePath(nameAt(row)));
        if (!QFileInfo(files.last()).isFile())
            throw Error(Tr::tr("%1: There is no file '%2'."), placeOfLine(path, table.lineOf(row)),
                        toSingleLine(toStdString(nameAt(row))));
    }
    return files;
}

} // namespace graft
