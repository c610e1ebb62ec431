#include "app/window/preferences.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QStandardPaths>

namespace graft {
namespace {

constexpr int settingsVersion = 1;
constexpr int maxRecentFiles = 10;
constexpr auto themeNames = std::to_array<const char*>({"system", "light", "dark"});

QString keyOfFile(const char* group, const QString& path) {
    return group + QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha1).toHex();
}

QString runSetupKey(const QString& path) {
    return keyOfFile("runs/", path);
}

} // namespace

std::optional<ThemeChoice> themeNamed(const QString& name) {
    const auto* found =
        std::ranges::find(themeNames, name, [](const char* known) { return QString::fromLatin1(known); });
    return found == themeNames.end() ? std::nullopt
                                     : std::optional(static_cast<ThemeChoice>(found - themeNames.begin()));
}

Preferences::Preferences(Storage storage)
    : settings_(storage == Storage::User ? std::make_unique<QSettings>() : nullptr) {}

QVariant Preferences::read(const QString& key) const {
    return settings_ ? settings_->value(key) : QVariant();
}

void Preferences::write(const QString& key, const QVariant& value) {
    if (settings_) {
        settings_->setValue("format_version", settingsVersion);
        settings_->setValue(key, value);
    }
}

QStringList Preferences::recentFiles() const {
    return read("recent_files").toStringList();
}

void Preferences::noteRecentFile(const QString& path) {
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    write("recent_files", paths.mid(0, maxRecentFiles));
}

void Preferences::forgetRecentFile(const QString& path) {
    if (QStringList paths = recentFiles(); paths.removeAll(path) > 0)
        write("recent_files", paths);
}

ThemeChoice Preferences::theme() const {
    return themeNamed(read("theme").toString()).value_or(ThemeChoice::System);
}

void Preferences::setTheme(ThemeChoice theme) {
    write("theme", themeNames.at(static_cast<size_t>(theme)));
}

RunSetup Preferences::runSetupOf(const QString& path) const {
    return runSetupFrom(QJsonDocument::fromJson(read(runSetupKey(path)).toString().toUtf8()).object());
}

void Preferences::setRunSetupOf(const QString& path, const RunSetup& setup) {
    if (const QJsonObject json = toJson(setup); json != toJson(RunSetup()))
        write(runSetupKey(path), QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact)));
    else if (settings_)
        settings_->remove(runSetupKey(path));
}

size_t Preferences::stepReachedIn(const QString& lessonPath) const {
    return read(keyOfFile("lesson_steps/", lessonPath)).toUInt();
}

bool Preferences::hasFinished(const QString& lessonPath) const {
    return read(keyOfFile("finished_lessons/", lessonPath)).toBool();
}

void Preferences::noteLessonProgress(const QString& lessonPath, size_t step, bool isFinished) {
    write(keyOfFile("lesson_steps/", lessonPath), isFinished ? 0 : static_cast<int>(step));
    if (isFinished)
        write(keyOfFile("finished_lessons/", lessonPath), true);
}

QString Preferences::recoveryFolder() const {
    return settings_ ? QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/onnx-graft/recovery"
                     : QString();
}

Preferences::WindowLayout Preferences::windowLayout() const {
    return {read("window/geometry").toByteArray(), read("window/docks").toByteArray()};
}

void Preferences::setWindowLayout(const WindowLayout& layout) {
    write("window/geometry", layout.geometry);
    write("window/docks", layout.docks);
}

} // namespace graft
