#include "model/feed/class_labels.h"

#include "model/feed/fitting.h"
#include "model/graph/array_edit.h"
#include "model/graph/error.h"
#include "model/graph/traversal.h"
#include "model/io/csv.h"

#include <QHash>

#include <cmath>

namespace graft {
namespace {

QString classKey(const QString& name) {
    return name.simplified().normalized(QString::NormalizationForm_C).toCaseFolded();
}

/// scikit-learn's exports keep them in an attribute.
QStringList classesOf(const Model& model) {
    QStringList classes;
    forEachNode(model, [&](const Node& node) {
        if (classes.isEmpty()) {
            for (const std::string& name : node.attributeOr<std::vector<std::string>>("classlabels_strings", {}))
                classes << toText(name);
        }
    });
    return classes;
}

void requireKnownClasses(const Table& table, const ColumnGroup& group, const Array& labels) {

    for (size_t i = 0, count = group.classCount > 0 ? labels.size() : 0; i < count; ++i) {
        const size_t row = i / group.columns.size();
        const size_t column = group.columns[i % group.columns.size()];
        if (labels.integerAt(i) < 0 || labels.integerAt(i) >= group.classCount)
            throw Error(Tr::tr("%1: the class '%2' is number %3, and the model's classes are 0 to %4."),
                        table.placeOf(row, column), oneLine(table.textAt(row, column), 40), labels.integerAt(i),
                        group.classCount - 1);
    }
}

/// All rows count, so that the numbers do not depend on how many of them are used.
std::vector<double> classNumbers(const Table& table, size_t column, QStringList& classes) {
    QStringList cells;
    std::map<QString, QString> spellings;
    for (size_t row = 0; row < table.rowCount(); ++row) {
        cells << toText(table.textAt(row, column));
        if (marksMissingValue(cells.last()) && !classes.contains(cells.last(), Qt::CaseInsensitive))
            throw Error(Tr::tr("%1: the class is missing ('%2')."), table.placeOf(row, column), cells.last());
        spellings.try_emplace(classKey(cells.last()), cells.last());
    }
    if (classes.isEmpty()) {
        for (const auto& [key, name] : spellings)
            classes << name;
    }
    QHash<QString, qsizetype> numberOfClass;
    for (qsizetype i = 0; i < classes.size(); ++i)
        numberOfClass[classKey(classes[i])] = i;
    std::vector<double> numbers;
    for (const QString& cell : cells) {
        const qsizetype number = numberOfClass.value(classKey(cell), -1);
        if (number < 0)
            throw Error(Tr::tr("%1: '%2' is none of the classes %3."), table.placeOf(numbers.size(), column),
                        oneLine(cell.toStdString(), 40), classes.mid(0, 12).join(", "));
        numbers.push_back(static_cast<double>(number));
    }
    return numbers;
}

QString mappingText(const QStringList& classes) {
    constexpr qsizetype mostShown = 30;
    QStringList pairs;
    for (const QString& name : classes.mid(0, mostShown))
        pairs << fillIn("%1 → %2", oneLine(name.toStdString(), 40), pairs.size());
    return fillIn(Tr::tr("Classes: %1."), pairs.join(", ") + (classes.size() > mostShown ? ", …" : ""));
}

} // namespace

Array readLabels(const Table& table, const ColumnGroup& group, size_t rows, const Model& model, QStringList classes,
                 QStringList& notes) {
    const Type& type = tensorTypeOf(group.input);
    const size_t column = group.columns.front();
    const int64_t width = rowWidthOf(type).value_or(1);
    const bool isOneHot = group.columns.size() == 1 && width > 1 && isFloat(type.element);
    const bool hasNames = group.columns.size() == 1 && type.element != DataType::String &&
                          (!classes.isEmpty() || table.holdsOnlyTexts(column));
    if (!isOneHot && !hasNames) {
        Array labels = arrayOfColumns(table, group.columns, rows, type.element);
        requireKnownClasses(table, group, labels);
        return labels;
    }

    if (hasNames && classes.isEmpty())
        classes = classesOf(model);
    const std::vector<double> numbers = hasNames
                                            ? classNumbers(table, column, classes)
                                            : arrayOfColumns(table, group.columns, rows, DataType::Int64).numbers();
    if (hasNames && group.classCount > 0 && classes.size() > group.classCount)
        throw Error(Tr::tr("The column '%1' names %2 classes, and the model has %3. %4"), table.titleOf(column),
                    classes.size(), group.classCount, mappingText(classes));
    if (hasNames)
        notes << mappingText(classes);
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
        notes << fillIn(Tr::tr("'%1' has a 1 at the class that the column '%2' names."), oneLine(group.input.name),
                        table.titleOf(column));
    return labels;
}

} // namespace graft
