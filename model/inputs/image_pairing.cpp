#include "model/inputs/image_pairing.h"

#include "model/inputs/image_names.h"
#include "model/inputs/images.h"
#include "model/inputs/input_roles.h"
#include "model/inputs/table_feed.h"

#include <QSet>

#include <QFileInfo>
#include <cmath>

namespace graft {
namespace {

/// A column of a table, or its skipped index.
struct NameColumn {
    std::optional<size_t> column;
    QStringList cells{};
    /// The different pictures that its cells find.
    qsizetype found = 0;
    bool hasSuffixes = false;
};

bool hasPictureSuffix(const QString& cell) {
    static const QStringList patterns = imagePatterns().split(u' ');
    return std::ranges::any_of(patterns, [&](const QString& pattern) {
        return cell.endsWith(QStringView(pattern).sliced(1), Qt::CaseInsensitive);
    });
}

class ImagePairer {
public:
    ImagePairer(const InputSettings& settings, QStringList& notes, const Task& task)
        : notes_(notes), task_(task), pairing_{.data = settings.data},
          table_(openTable(settings.data.path, settings.data.format, task)) {}

    void pair(const std::string& input, const QStringList& paths) {
        const ImageNames names(paths, task_);
        std::optional<NameColumn> column = columnFor(input, names);
        if (column && takesFirstNameForTitle(*column, names)) {
            pairing_.data.format.hasHeader = false;
            table_ = openTable(pairing_.data.path, pairing_.data.format, task_);
            column = columnFor(input, names);
        }
        if (!column) {
            for (const QString& path : paths)
                pairing_.pictures[input] += QFileInfo(path).isDir() ? mediaFilesIn(path, notes_) : QStringList(path);
            if (names.size() > 1)
                notes_ << formatMessage(
                    Tr::tr("No column names the images of '%1', so they go with the rows in the order of their names."),
                    toSingleLine(input));
            return;
        }
        const QStringList& files = pairing_.pictures[input] = filesOf(*column, names);
        namedInputs_.push_back(input);
        if (column->column)
            pairing_.inputOfColumn[*column->column] = input;
        notes_ << formatMessage(Tr::tr("The images for '%1' are matched to the table's rows by file name."),
                                toSingleLine(input));
        if (files.size() < names.size())
            notes_ << formatMessage(Tr::tr("Images that the table does not name are left out: %1 of %2."),
                                    names.size() - files.size(), names.size());
    }

    ImagePairing finish() {
        pairing_.isByName = !namedInputs_.empty();
        if (pairing_.isByName)
            requireDifferentRows();
        for (const auto& [column, input] : pairing_.inputOfColumn) {
            pairing_.data.ignoredColumns << table_->titleOf(column);
            pairing_.data.columns.erase(input);
        }
        pairing_.usesAllColumns = pairing_.inputOfColumn.size() == table_->columnCount();
        return std::move(pairing_);
    }

private:
    QString cellAt(size_t row, std::optional<size_t> column) const {
        return toQString(column ? table_->textAt(row, *column) : table_->indexAt(row));
    }

    NameColumn read(std::optional<size_t> column, const ImageNames& names) const {
        NameColumn result{column};
        QSet<QString> found;
        for (size_t row = 0; row < table_->rowCount(); ++row) {
            task_.throwIfCancelled();
            result.cells << cellAt(row, column);
            result.hasSuffixes = result.hasSuffixes || hasPictureSuffix(result.cells.last());
            found.insert(names.find(result.cells.last()).value(0));
        }
        found.remove(QString());
        result.found = found.size();
        return result;
    }

    bool titleMatches(std::optional<size_t> column, const char* pattern) const {
        return column && nameMatches(toStdString(table_->nameOf(*column)), pattern);
    }

    bool holdsNumbers(size_t column) const { return !std::isnan(table_->numberAt(table_->rowCount() - 1, column)); }

    /// A class may be called as a picture is, such as 3 and 3.png, so that finding pictures does not settle it.
    bool namesFiles(const NameColumn& candidate) const {
        const std::optional<size_t> column = candidate.column;
        const qsizetype rows = candidate.cells.size();
        if (candidate.hasSuffixes)
            return true;
        if (!column) {
            const bool isNumbered = nameMatches(table_->indexAt(0), "^\\d+$");
            return isNumbered ? candidate.found == rows : candidate.found > 0;
        }
        if (titleMatches(column, "^(label|target|class)$"))
            return false;
        if (titleMatches(column, "^(file|image|img|picture|photo)s?[ _-]?(name|path|file)?$|^path$") &&
            (candidate.found > 0 || !holdsNumbers(*column)))
            return true;
        if (table_->columnCount() == 1)
            return false;
        const qsizetype different = QSet(candidate.cells.begin(), candidate.cells.end()).size();
        return candidate.found > 0 && 2 * different > rows && (!holdsNumbers(*column) || 2 * candidate.found > rows);
    }

    /// Among thousands of columns of measurements, one will look like the numbers of files.
    bool mayNameFiles(size_t column) const {
        return !holdsNumbers(column) || column == 0 || table_->columnCount() == 2 ||
               titleMatches(column, "id$|file|image|img|picture|photo|name|number|index|key");
    }

    std::optional<NameColumn> columnFor(const std::string& input, const ImageNames& names) const {
        if (const auto chosen = pairing_.data.columns.find(input); chosen != pairing_.data.columns.end()) {
            if (const std::optional<size_t> column = table_->find(chosen->second.value(0)))
                return read(column, names);
        }
        std::vector<NameColumn> candidates;
        for (size_t column = 0; column < table_->columnCount(); ++column) {
            if (mayNameFiles(column))
                candidates.push_back(read(column, names));
        }
        candidates.push_back(read(std::nullopt, names));
        std::erase_if(candidates, [this](const NameColumn& candidate) { return !namesFiles(candidate); });
        const auto best = std::ranges::max_element(candidates, {}, [&](const NameColumn& candidate) {
            const std::optional<size_t> column = candidate.column;
            const bool isFree = column && !pairing_.inputOfColumn.contains(*column);
            const bool isText = column && !holdsNumbers(*column);
            return std::tuple(candidate.found > 0, column && column == table_->find(toQString(input)) && isText,
                              candidate.hasSuffixes, isFree, isText, candidate.found);
        });
        return best == candidates.end() ? std::nullopt : std::optional(std::move(*best));
    }

    /// In a table without numbers, only the pictures show that the first row is no header.
    bool takesFirstNameForTitle(const NameColumn& names, const ImageNames& pictures) const {
        if (pairing_.data.format.hasHeader || !names.column)
            return false;
        const QString title = table_->nameOf(*names.column);
        return hasPictureSuffix(title) || (!names.hasSuffixes && !pictures.find(title).isEmpty());
    }

    [[noreturn]] void refuseRow(size_t row, const QString& reason) const {
        throw Error(Tr::tr("Cannot use %1. %2"), pairing_.data.path,
                    formatMessage(Tr::tr("Line %1: %2"), table_->lineOf(row), reason));
    }

    QStringList filesOf(const NameColumn& column, const ImageNames& names) const {
        QStringList files;
        for (const QString& cell : column.cells) {
            const QStringList found = names.find(cell);
            const QString name = toSingleLine(toStdString(cell));
            if (found.isEmpty())
                refuseRow(files.size(), formatMessage(Tr::tr("There is no image '%1'."), name));
            if (found.size() > 1)
                refuseRow(files.size(), formatMessage(Tr::tr("'%1' may mean %2 or %3."), name, found[0], found[1]));
            files << found[0];
        }
        return files;
    }

    /// Where each row names two pictures, as for a comparison, only the pair must be new.
    void requireDifferentRows() const {
        std::map<QStringList, size_t> rowOfFiles;
        for (size_t row = 0; row < table_->rowCount(); ++row) {
            QStringList files;
            for (const std::string& input : namedInputs_)
                files << pairing_.pictures.at(input).at(static_cast<qsizetype>(row));
            if (const auto [first, isNew] = rowOfFiles.emplace(files, row); !isNew)
                refuseRow(row, formatMessage(Tr::tr("Line %1 names the image %2 too."), table_->lineOf(first->second),
                                             files.first()));
        }
    }

    QStringList& notes_;
    const Task& task_;
    ImagePairing pairing_;
    std::shared_ptr<const Table> table_;
    std::vector<std::string> namedInputs_;
};

} // namespace

ImagePairing pairImages(const Model& model, const InputSettings& settings, QStringList& notes, const Task& task) {
    std::vector<std::pair<std::string, QStringList>> inputs;
    for (const ValueInfo& input : model.graph->inputs) {
        const auto source = settings.sources.find(input.name);
        if (source != settings.sources.end() && source->second.kind == InputSource::Kind::Files &&
            !source->second.paths.isEmpty() && isImagePath(source->second.paths.first()))
            inputs.emplace_back(input.name, source->second.paths);
    }
    if (inputs.empty())
        return {.data = settings.data};
    ImagePairer pairer(settings, notes, task);
    for (const auto& [input, paths] : inputs)
        pairer.pair(input, paths);
    return pairer.finish();
}

} // namespace graft
