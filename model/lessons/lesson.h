#pragma once

#include "model/graph/type.h"
#include "model/inputs/input_settings.h"

#include <variant>

namespace graft {

// A lesson is a JSON file; docs/lessons.md gives its format.

/// The conditions that complete a lesson step.
namespace goal {

/// An empty name stands for no selection at all.
struct Selected {
    std::string name;
    bool isNode = false;
};
struct HasNode {
    std::string opType;
    /// By slot; an empty name matches any.
    std::vector<std::string> inputs;
    /// As `set-attribute` takes them.
    QJsonObject attributes;
};
struct HasValue {
    std::string name;
    /// If set, the value is found by its position among the outputs, not by its name.
    std::optional<size_t> output;
    std::optional<DataType> type;
    /// A dimension that is no number matches any.
    std::optional<Shape> shape;
    /// The first elements: as stored, or as the last run gave them.
    std::vector<double> numbers;
};
struct Validity {
    bool isValid = true;
};
struct Applied {
    QString pass;
    bool isInHistory = true;
};
struct Viewing {
    QStringList path;
};
struct Pinned {
    std::string name;
};
struct Stepping {};
struct Penalized {
    std::string tensor;
    bool isL1 = false;
};
struct HasOpset {
    int64_t version = 0;
};

} // namespace goal

using Goal = std::variant<goal::Selected, goal::HasNode, goal::HasValue, goal::Validity, goal::Applied, goal::Viewing,
                          goal::Pinned, goal::Stepping, goal::Penalized, goal::HasOpset>;

struct LessonStep {
    /// All three are Markdown: what to know, what to do, and what is shown once it is done.
    QString text;
    QString task;
    QString outcome;
    std::vector<std::string> spotlightValues;
    /// By their first output or their name.
    std::vector<std::string> spotlightNodes;
    /// The object name of an action, a button or a panel.
    QString spotlightControl;
    std::vector<Goal> goals;
};

struct Lesson {
    QString title;
    QString summary;
    QString modelPath;
    InputSettings inputs;
    std::vector<LessonStep> steps;
};

/// Throws an Error that names the file, the step and the key.
Lesson readLesson(const QString& path);
bool isLessonPath(const QString& path);
/// The lessons that are compiled into the program, in course order.
QStringList bundledLessonPaths();

} // namespace graft
