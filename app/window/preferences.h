#pragma once

#include "model/document/live/trial_report.h"
#include "widgets/common/theme.h"

#include <QSettings>

#include <memory>
#include <optional>

namespace graft {

std::optional<ThemeChoice> themeNamed(const QString& name);

/// The stored settings. A missing or unknown value gives the default.
class Preferences {
public:
    enum class Storage { User, None };

    struct WindowLayout {
        QByteArray geometry;
        QByteArray docks;
    };

    explicit Preferences(Storage storage);

    /// Most recent first.
    QStringList recentFiles() const;
    void noteRecentFile(const QString& path);
    void forgetRecentFile(const QString& path);

    ThemeChoice theme() const;
    void setTheme(ThemeChoice theme);

    /// A code of allLanguages(), or empty for the system's.
    QString language() const { return read("language").toString(); }
    void setLanguage(const QString& code) { write("language", code); }

    /// The user's own ONNX Runtime, or empty for Graft's.
    QString runtimeLibrary() const { return read("runtimeLibrary").toString(); }
    void setRuntimeLibrary(const QString& path) { write("runtimeLibrary", path); }

    /// The inputs and the expected outputs that were chosen for the model at that path.
    RunSetup runSetupOf(const QString& path) const;
    void setRunSetupOf(const QString& path, const RunSetup& setup);

    /// The step that was reached in a lesson, or 0 if it was finished since.
    size_t stepReachedIn(const QString& lessonPath) const;
    bool hasFinished(const QString& lessonPath) const;
    void noteLessonProgress(const QString& lessonPath, size_t step, bool isFinished);

    /// Empty if nothing is to be stored.
    QString recoveryFolder() const;

    WindowLayout windowLayout() const;
    void setWindowLayout(const WindowLayout& layout);

private:
    QVariant read(const QString& key) const;
    void write(const QString& key, const QVariant& value);

    std::unique_ptr<QSettings> settings_;
};

} // namespace graft
