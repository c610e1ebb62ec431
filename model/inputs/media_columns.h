#pragma once

#include "model/inputs/class_folders.h"
#include "model/inputs/text_column.h"

namespace graft {

// A table's columns that hold no numbers for the model, but texts to tokenize or the names of files.

struct MediaColumns {
    /// It may differ from the table that was given, if the cells show that the first row was mistaken.
    TableFormat format{};
    /// One, or two for pairs of texts.
    std::vector<size_t> columns{};
};

/// `chosen` are the titles that the user has given. Nothing if the table holds only numbers and labels.
std::optional<MediaColumns> findTextColumns(const Table& table, const DataSource& data, const QStringList& chosen);
TextSamples textsIn(const std::shared_ptr<const Table>& table, const std::vector<size_t>& columns, const QString& path);
/// One sample for each line that is not blank.
TextSamples textsInLines(const QString& path, const std::string& encoding);
/// One sample for each file.
TextSamples textsInFiles(const QStringList& files, const std::string& encoding);

/// The first column that names pictures or sounds, with their suffixes.
std::optional<MediaColumns> findFileColumn(const Table& table, const DataSource& data);
/// Names are relative to the table, or to the one folder beside it that has the files. Throws an Error with the line of
/// a file that is missing.
QStringList filesIn(const Table& table, size_t column, const QString& path);

} // namespace graft
