#pragma once

#include "model/document/graph_view.h"
#include "model/graph/type.h"
#include "model/inputs/input_settings.h"
#include "model/passes/pass.h"
#include "model/playground/point_sets.h"

#include <QLineF>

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
    std::optional<double> coefficient{};
};
struct HasOpset {
    int64_t version = 0;
};

/// It is the last step of the history, and was made during this step of the lesson.
struct JustApplied {
    QString pass;
};
struct Overlaid {
    Coloring coloring = Coloring::Outputs;
};
struct AtSample {
    int64_t sample = 0;
};
struct Explained {
    int64_t explainedClass = 0;
};
/// The Origin panel shows an element of that value.
struct Traced {
    std::string name;
};
struct Silenced {
    std::string name;
    std::optional<int64_t> part{};
};
struct Painted {
    bool isPainted = true;
};
/// The what-if has taken at least a fifth from the probability of that class.
struct Weakened {
    int64_t weakenedClass = 0;
};

} // namespace goal

/// What Show me does, where the conditions do not tell.
namespace action {

struct Undo {
    int steps = 1;
};
struct Train {};
struct FindNan {};
struct PaintStroke {
    /// In the picture's pixels.
    QLineF stroke;
};

} // namespace action

using Action = std::variant<Step, action::Undo, action::Train, action::FindNan, action::PaintStroke>;

using Goal =
    std::variant<goal::Selected, goal::HasNode, goal::HasValue, goal::Validity, goal::Applied, goal::Viewing,
                 goal::Pinned, goal::Stepping, goal::Penalized, goal::HasOpset, goal::JustApplied, goal::Overlaid,
                 goal::AtSample, goal::Explained, goal::Traced, goal::Silenced, goal::Painted, goal::Weakened>;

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
    /// Markdown, for after a wrong action.
    QString hint{};
    std::vector<Action> solution{};
    /// The row of the Inspector to scroll to.
    QString spotlightProperty{};
};

struct Lesson {
    QString title;
    QString summary;
    QString modelPath;
    InputSettings inputs;
    std::vector<LessonStep> steps;
    QString path{};
    QString recap{};
    std::optional<PointSettings> playground{};
    /// Whether {{…}} in its texts stands for a number of the model. In format 1, it is plain text.
    bool hasLiveNumbers = false;
};

/// Throws an Error that names the file, the step and the key.
Lesson readLesson(const QString& path);
bool isLessonPath(const QString& path);
/// The lessons that are compiled into the program, in course order.
QStringList bundledLessonPaths();
/// Empty for the last one, and for a lesson that is not bundled.
QString lessonAfter(const QString& path);

} // namespace graft
