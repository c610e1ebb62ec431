#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace graft {

// These return at once, and call back only if the user chooses something.

struct FilePrompt {
    QString title;
    /// Such as "Models (*.onnx)". When saving, a name without a suffix gets that of the chosen filter.
    QStringList filters;
    /// A folder to start in, or a file to suggest.
    QString start;
};

/// Makes a typed path absolute, since it may be stored and used after a restart.
QString typedPath(const QString& text);

using PathHandler = std::function<void(const QString& path)>;

/// Calls back once for each file if `allowsSeveral`.
void askForFileToOpen(QWidget& parent, const FilePrompt& prompt, bool allowsSeveral, const PathHandler& chosen);
void askForFolder(QWidget& parent, const QString& title, const QString& start, const PathHandler& chosen);
void askForFileToSave(QWidget& parent, const FilePrompt& prompt, const PathHandler& chosen);

/// Asks a question whose default button is Cancel.
void confirm(QWidget& parent, const QString& title, const QString& question, const QString& yes,
             const std::function<void()>& confirmed);

enum class UnsavedChoice { Save, Discard };

void askAboutUnsavedEdits(QWidget& parent, const QString& name, const std::function<void(UnsavedChoice)>& chosen);

} // namespace graft
