#pragma once

#include <QString>

#include <vector>

namespace graft {

struct Language {
    /// As in the catalog's name: "de", "zh_CN".
    QString code;
    /// In the language itself.
    QString name;
};

const std::vector<Language>& allLanguages();

/// Has this process speak the language, and the helpers that it starts from now on. An empty or unknown code stands
/// for the system's. Call it once, when the application object is there.
void useLanguage(const QString& code);

/// For a helper: the code that its parent uses.
QString inheritedLanguage();

} // namespace graft
