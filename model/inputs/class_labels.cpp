#include "model/inputs/class_labels.h"

#include "model/base/error.h"
#include "model/graph/array_edit.h"
#include "model/inputs/input_conversion.h"
#include "model/io/csv.h"
#include "model/io/table_text.h"

#include <QHash>

#include <QSet>
#include <cmath>

namespace graft {
namespace {

QString classKey(const QString& name) {
    return name.simplified().normalized(QString::NormalizationForm_C).toCaseFolded();
}

/// Finds a class in any letter case. Failing that, "Egyptian_cat" finds "Egyptian cat", and "tabby" finds "tabby, tabby
/// cat".
class ClassFinder {
public:
    explicit ClassFinder(const QStringList& classes) {
        for (qsizetype i = classes.size(); i-- > 0;)
            numberOf_[classKey(classes[i].section(u',', 0, 0).replace(u'_', u' '))] = i;
        for (qsizetype i = 0; i < classes.size(); ++i)
            numberOf_[classKey(classes[i])] = i;
    }

    /// −1 if there is none.
    qsizetype find(QString name) const {
        const qsizetype exact = numberOf_.value(classKey(name), -1);
        return exact >= 0 ? exact : numberOf_.value(classKey(name.replace(u'_', u' ')), -1);
    }

private:
    QHash<QString, qsizetype> numberOf_;
};

/// The published names if the data mostly uses them, so that a mere misspelling is refused. Otherwise there are none.
QStringList publishedIfUsed(const ColumnGroup& group, const QSet<QString>& used, QStringList& notes) {
    const ClassFinder finder(group.publishedClasses);
    const auto found = std::ranges::count_if(used, [&](const QString& name) { return finder.find(name) >= 0; });
    if (2 * found >= used.size())
        return group.publishedClasses;
    if (!group.publishedClasses.isEmpty())
        notes << formatMessage(Tr::tr("The data's classes are not the model's own, such as '%1', so they are numbered "
                                      "in alphabetical order."),
                               toSingleLine(toStdString(group.publishedClasses.first()), 40));
    return {};
}

bool areNumbers(const QStringList& names) {
    return std::ranges::all_of(names,
                               [](const QString& name) { return readNumber(name.toStdString(), '.').has_value(); });
}

bool isLeftOut(double label, const ColumnGroup& group) {
    return group.term && group.term->ignoresLabels && label == static_cast<double>(group.term->options.ignoreIndex);
}

/// For a model whose classes are numbers, such as 1, 2 and 3: the position of each row's. Nothing if a row has none
/// of them, for then the column holds the positions itself.
std::optional<std::vector<double>> positionsAmongNumbers(const Table& table, const ColumnGroup& group) {
    std::map<double, double> positionOf;
    for (qsizetype i = 0; i < group.known.classes.size(); ++i) {
        if (const std::optional<double> number = readNumber(group.known.classes[i].toStdString(), '.'))
            positionOf[*number] = static_cast<double>(i);
    }
    if (std::ranges::all_of(positionOf, [](const auto& entry) { return entry.first == entry.second; }))
        return std::nullopt;
    std::vector<double> positions;
    for (size_t row = 0; row < table.rowCount(); ++row) {
        const double number = table.numberAt(row, group.columns.front());
        const auto found = std::isnan(number) ? positionOf.end() : positionOf.find(number);
        if (found == positionOf.end() && !isLeftOut(number, group))
            return std::nullopt;
        positions.push_back(found == positionOf.end() ? number : found->second);
    }
    return positions;
}

bool holdsAnyText(const Table& table, size_t column) {
    for (size_t row = 0; row < table.rowCount(); ++row) {
        if (std::isnan(table.numberAt(row, column)))
            return true;
    }
    return false;
}

void requireKnownClasses(const Table& table, const ColumnGroup& group, const Array& labels) {

    for (size_t i = 0, count = group.classCount > 0 ? labels.size() : 0; i < count; ++i) {
        const size_t row = i / group.columns.size();
        const size_t column = group.columns[i % group.columns.size()];
        if (!isLeftOut(labels.numberAt(i), group) &&
            (labels.integerAt(i) < 0 || labels.integerAt(i) >= group.classCount))
            throw Error(Tr::tr("%1: the class '%2' is number %3, and the model's classes are 0 to %4."),
                        table.placeOf(row, column), toSingleLine(table.textAt(row, column), 40), labels.integerAt(i),
                        group.classCount - 1);
    }
}

/// All rows count, so that the numbers do not depend on how many of them are used.
std::vector<double> classNumbers(const Table& table, size_t column, QStringList& classes) {
    QStringList cells;
    std::map<QString, QString> spellings;
    for (size_t row = 0; row < table.rowCount(); ++row) {
        cells << toQString(table.textAt(row, column));
        if (marksMissingValue(cells.last()) && !classes.contains(cells.last(), Qt::CaseInsensitive))
            throw Error(Tr::tr("%1: the class is missing ('%2')."), table.placeOf(row, column), cells.last());
        spellings.try_emplace(classKey(cells.last()), cells.last());
    }
    if (classes.isEmpty()) {
        for (const auto& [key, name] : spellings)
            classes << name;
    }
    const ClassFinder finder(classes);
    std::vector<double> numbers;
    for (const QString& cell : cells) {
        const qsizetype number = finder.find(cell);
        if (number < 0)
            throw Error(Tr::tr("%1: '%2' is none of the classes %3."), table.placeOf(numbers.size(), column),
                        toSingleLine(cell.toStdString(), 40), classes.mid(0, 12).join(", "));
        numbers.push_back(static_cast<double>(number));
    }
    return numbers;
}

QString mappingText(const QStringList& classes) {
    constexpr qsizetype maxShown = 30;
    QStringList pairs;
    for (const QString& name : classes.mid(0, maxShown))
        pairs << formatMessage("%1 → %2", toSingleLine(name.toStdString(), 40), pairs.size());
    return formatMessage(Tr::tr("Classes: %1."), pairs.join(", ") + (classes.size() > maxShown ? ", …" : ""));
}

/// `classCount` is 0 if it is not known.
void requireClassesInRange(const Array& labels, const DataTerm& term, int64_t classCount) {
    for (size_t i = 0; i < labels.size(); ++i) {
        const int64_t label = labels.integerAt(i);
        if ((label == term.options.ignoreIndex && term.ignoresLabels) ||
            (label >= 0 && (classCount == 0 || label < classCount)))
            continue;
        const size_t row = labels.dims.empty() ? 1 : i / (labels.size() / labels.dims[0]) + 1;
        if (label == ignoredLabel && !term.ignoresLabels)
            throw Error(Tr::tr("Row %1 of '%2' has the class −100, which this loss does not leave out. Remove the "
                               "loss, and add it again."),
                        row, toSingleLine(term.label));
        if (classCount == 0)
            throw Error(Tr::tr("Row %1 of '%2' holds %3."), row, toSingleLine(term.label), label);
        throw Error(Tr::tr("Row %1 of '%2' has the class %3, and the model's classes are 0 to %4."), row,
                    toSingleLine(term.label), label, classCount - 1);
    }
}

/// One column's classes as numbers, if it holds names.
struct NamedClasses {
    std::vector<double> numbers;
    QStringList names;
};

std::optional<NamedClasses> readNamedClasses(const Table& table, const ColumnGroup& group, const QStringList& chosen,
                                             QStringList& notes) {
    const size_t column = group.columns.front();
    const QStringList& known = group.known.classes;
    NamedClasses classes{{}, chosen};
    if (chosen.isEmpty() && !holdsAnyText(table, column)) {
        std::optional<std::vector<double>> positions = positionsAmongNumbers(table, group);
        return positions ? std::optional(NamedClasses{std::move(*positions), known}) : std::nullopt;
    }
    if (chosen.isEmpty() && !areNumbers(known))
        classes.names = known;
    if (classes.names.isEmpty() && !table.holdsOnlyTexts(column))
        return std::nullopt;

    if (classes.names.isEmpty() && !group.publishedClasses.isEmpty()) {
        QSet<QString> used;
        for (size_t row = 0; row < table.rowCount(); ++row)
            used << toQString(table.textAt(row, column));
        classes.names = publishedIfUsed(group, used, notes);
    }
    const bool isAlphabetical = classes.names.isEmpty();
    classes.numbers = classNumbers(table, column, classes.names);
    if (isAlphabetical && classes.names.size() < known.size())
        throw Error(Tr::tr("The column '%1' names %2 of the model's %3 classes, and the model knows them only by "
                           "number. List all their names in its order."),
                    table.titleOf(column), classes.names.size(), known.size());
    if (group.classCount > 0 && classes.names.size() > group.classCount)
        throw Error(Tr::tr("The column '%1' names %2 classes, and the model has %3. %4"), table.titleOf(column),
                    classes.names.size(), group.classCount, mappingText(classes.names));
    return classes;
}

/// The order of a folder's classes: the user's, the model's, that of their numbers, or the alphabet's.
QStringList classesForFolders(const ClassFolders& folders, const ColumnGroup& group, const QStringList& chosen,
                              QStringList& notes) {
    if (!chosen.isEmpty())
        return chosen;
    if (!group.known.classes.isEmpty() && areNumbers(group.known.classes) == areNumbers(folders.classes))
        return group.known.classes;
    if (!areNumbers(folders.classes)) {
        const QStringList published = publishedIfUsed(group, {folders.classes.begin(), folders.classes.end()}, notes);
        return published.isEmpty() ? folders.classes : published;
    }
    QStringList sorted = folders.classes;
    std::ranges::sort(sorted, {}, [](const QString& name) { return name.toDouble(); });
    QStringList positions;
    for (int64_t number = 0; number < group.classCount; ++number)
        positions << toQString(number);
    for (const QString& name : sorted) {
        const double number = name.toDouble();
        if (number < 0 || number >= static_cast<double>(group.classCount) || number != std::floor(number))
            return sorted;
        positions[static_cast<qsizetype>(number)] = name;
    }
    return positions;
}

} // namespace

Labels labelsOfFolders(const ClassFolders& folders, const QString& path, const ColumnGroup& group,
                       const QStringList& chosenClasses, QStringList& notes) {
    const Type& type = tensorTypeOf(group.input);
    const int64_t width = isFloat(type.element) ? rowWidthOf(type).value_or(1) : 1;
    const int64_t classCount = width > 1 ? width : group.classCount;
    const QStringList classes = classesForFolders(folders, group, chosenClasses, notes);
    if (classCount > 0 && classes.size() > classCount)
        throw Error(Tr::tr("%1 has %2 classes, and the model has %3. %4"), path, classes.size(), classCount,
                    mappingText(classes));
    const ClassFinder finder(classes);
    Sizes numberOfFolder;
    for (const QString& name : folders.classes)
        numberOfFolder.push_back(finder.find(name));
    Array labels = zeros(type.element, {folders.files.size(), width});
    for (qsizetype row = 0; row < folders.files.size(); ++row) {
        const qsizetype folder = folders.classOfFile[row];
        const int64_t number = numberOfFolder[folder];
        if (number < 0)
            throw Error(Tr::tr("%1: '%2' is none of the classes %3."), path,
                        toSingleLine(toStdString(folders.classes[folder]), 40), classes.mid(0, 12).join(", "));
        setNumber(labels, row * width + (width > 1 ? number : 0), width > 1 ? 1 : static_cast<double>(number));
    }
    if (classes != group.publishedClasses)
        notes << mappingText(classes);
    return {std::move(labels), classes};
}

Labels readLabels(const Table& table, const ColumnGroup& group, size_t rows, const QStringList& chosenClasses,
                  QStringList& notes) {
    const Type& type = tensorTypeOf(group.input);
    const size_t column = group.columns.front();
    const int64_t width = rowWidthOf(type).value_or(1);
    const bool isOneHot = group.columns.size() == 1 && width > 1 && isFloat(type.element);
    const std::optional<NamedClasses> named = group.columns.size() == 1 && type.element != DataType::String
                                                  ? readNamedClasses(table, group, chosenClasses, notes)
                                                  : std::nullopt;
    if (!isOneHot && !named) {
        Array labels = arrayOfColumns(table, group.columns, rows, type.element);
        requireKnownClasses(table, group, labels);
        return {std::move(labels)};
    }
    if (named)
        notes << mappingText(named->names);

    const std::vector<double> numbers =
        named ? named->numbers : arrayOfColumns(table, group.columns, rows, DataType::Int64).numbers();
    Array labels = zeros(type.element, {static_cast<int64_t>(rows), isOneHot ? width : 1});
    for (size_t row = 0; row < rows; ++row) {
        if (!isOneHot)
            setNumber(labels, row, numbers[row]);
        else if (numbers[row] >= 0 && numbers[row] < static_cast<double>(width))
            setNumber(labels, row * width + static_cast<size_t>(numbers[row]), 1);
        else
            throw Error(Tr::tr("%1: the class %2 is not among the model's %3."), table.placeOf(row, column),
                        numbers[row], width);
    }
    if (isOneHot)
        notes << formatMessage(Tr::tr("'%1' has a 1 at the class that the column '%2' names."),
                               toSingleLine(group.input.name), table.titleOf(column));
    return {std::move(labels), named ? named->names : QStringList()};
}

void requireLabelsInRange(const NamedValues& inputs, const Model& model, const TypeTable& types) {
    for (const Loss& loss : readLossRecord(model).losses) {
        for (const DataTerm& term : loss.dataTerms) {
            const RunValue* labels = term.takesClassNumbers() ? findValue(inputs, term.label) : nullptr;
            if (labels)
                requireClassesInRange(labels->array, term, term.classCount(types.typeOf(model.graph->id, term.scored)));
        }
    }
}

} // namespace graft
