#pragma once

#include "model/graph/array.h"
#include "model/graph/run_value.h"
#include "model/inputs/class_folders.h"
#include "model/inputs/column_plan.h"
#include "model/runtime/analysis.h"

namespace graft {

struct Labels {
    /// As [rows, elements].
    Array array;
    /// The names that stand for 0, 1, 2…; empty if the column holds those numbers.
    QStringList classes{};
};

/// The first `rows` rows of a label. Class names become numbers: in the order of `chosenClasses`, else in the model's
/// own, else in alphabetical order. One column of classes for a wider label becomes one-hot.
Labels readLabels(const Table& table, const ColumnGroup& group, size_t rows, const QStringList& chosenClasses,
                  QStringList& notes);

/// The same for the files of the folder at `path`, whose classes are its subfolders.
Labels labelsOfFolders(const ClassFolders& folders, const QString& path, const ColumnGroup& group,
                       const QStringList& chosenClasses, QStringList& notes);

/// Throws for a label of one of Graft's losses that is no class of the model. A runtime would count a negative one
/// from the end.
void requireLabelsInRange(const NamedValues& inputs, const Model& model, const TypeTable& types);

} // namespace graft
