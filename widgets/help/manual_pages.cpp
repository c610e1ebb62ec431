#include "widgets/help/manual_pages.h"

#include <QDir>
#include <QDirIterator>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace graft {
namespace {

constexpr QLatin1StringView manualFolder(":/manual/");
constexpr QLatin1StringView howToFolder("docs/how-to/");

QUrl pageUrl(const QString& relativePath) {
    return {"qrc" + manualFolder + relativePath};
}

/// Guides come first and reference pages last. A page that is not listed goes between them.
qsizetype readingPosition(const QString& relativePath) {
    static const QString unlisted = "*";
    static const QStringList order{"README.md",
                                   "docs/installing.md",
                                   "docs/tutorial.md",
                                   howToFolder,
                                   "docs/window.md",
                                   "docs/editing.md",
                                   "docs/running.md",
                                   "docs/samples.md",
                                   "docs/losses.md",
                                   "docs/training.md",
                                   "docs/fine-tuning.md",
                                   "docs/explaining.md",
                                   "docs/rewrites.md",
                                   "docs/deploying.md",
                                   "docs/teaching.md",
                                   "docs/lessons.md",
                                   "docs/command-line.md",
                                   unlisted,
                                   "docs/troubleshooting.md",
                                   "docs/glossary.md",
                                   "docs/limits.md",
                                   "docs/performance.md",
                                   "docs/architecture.md",
                                   "CHANGELOG.md"};
    const qsizetype position = order.indexOf(relativePath.startsWith(howToFolder) ? howToFolder : relativePath);
    return position >= 0 ? position : order.indexOf(unlisted);
}

QString firstHeading(const QString& path) {
    QFile file(path);
    const QString line = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readLine()) : QString();
    return line.startsWith(u"# ") ? line.mid(2).trimmed().remove(u'`') : QFileInfo(path).baseName();
}

} // namespace

std::vector<ManualPage> manualPages() {
    QStringList paths;
    for (QDirIterator files(manualFolder, {"*.md"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        paths << QDir(manualFolder).relativeFilePath(files.next());
    std::ranges::sort(paths, {}, [](const QString& path) { return std::pair(readingPosition(path), path); });

    std::vector<ManualPage> pages;
    pages.reserve(paths.size());
    for (const QString& path : paths)
        pages.push_back({pageUrl(path), firstHeading(manualFolder + path), path.startsWith(howToFolder)});
    return pages;
}

QUrl manualHomeUrl() {
    return pageUrl("README.md");
}

QUrl tutorialUrl() {
    return pageUrl("docs/tutorial.md");
}

QString manualFilePath(const QUrl& url) {
    const QString path = u':' + QDir::cleanPath(url.path());
    return url.scheme() == u"qrc" && path.startsWith(manualFolder) && QFileInfo(path).isFile() ? path : QString();
}

QString headingAnchor(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\p{L}\p{N} _-])");
    return heading.trimmed().toLower().remove(punctuation).replace(u' ', u'-');
}

} // namespace graft
