#pragma once

#include "widgets/style/theme.h"

#include <QSettings>

#include <memory>
#include <optional>

namespace graft {

std::optional<ThemeChoice> themeNamed(const QString& name);

/// What Graft remembers from one start to the next. A missing or unknown value gives the default.
class Preferences {
public:
    enum class Storage { User, None };

    struct WindowLayout {
        QByteArray geometry;
        QByteArray docks;
    };

    explicit Preferences(Storage storage);

    /// The newest first.
    QStringList recentFiles() const;
    void noteRecentFile(const QString& path);
    void forgetRecentFile(const QString& path);

    ThemeChoice theme() const;
    void setTheme(ThemeChoice theme);

    WindowLayout windowLayout() const;
    void setWindowLayout(const WindowLayout& layout);

private:
    QVariant read(const char* key) const;
    void write(const char* key, const QVariant& value);

    std::unique_ptr<QSettings> settings_;
};

} // namespace graft
