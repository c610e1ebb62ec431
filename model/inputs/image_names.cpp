#include "model/inputs/image_names.h"

#include "model/base/error.h"
#include "model/inputs/images.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace graft {
namespace {

QString withoutSuffix(const QString& fileName) {
    return fileName.section(u'.', 0, -2);
}

/// Spreadsheets drop the zeros in front of a number, and systems compose accents in different ways.
QString comparableFileName(const QString& name) {
    static const QRegularExpression leadingZeros(QStringLiteral(R"(^0+(?=\d+$))"));
    return name.normalized(QString::NormalizationForm_C).toCaseFolded().remove(leadingZeros);
}

} // namespace

ImageNames::ImageNames(const QStringList& paths, const Task& task) {
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            add(path, 1);
            continue;
        }
        const qsizetype before = size();
        QDirIterator files(path, imagePatterns().split(u' '), QDir::Files,
                           QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
        while (files.hasNext()) {
            task.throwIfCancelled();
            const QString file = files.next();
            add(file, QDir(QFileInfo(path).absoluteFilePath())
                              .relativeFilePath(QFileInfo(file).absoluteFilePath())
                              .count(u'/') +
                          1);
        }
        if (size() == before)
            throw Error(Tr::tr("The folder %1 has no images."), path);
    }
}

void ImageNames::add(const QString& path, qsizetype ownParts) {
    const QStringList parts = QFileInfo(path).absoluteFilePath().split(u'/', Qt::SkipEmptyParts);
    byKey_.insert(comparableFileName(parts.last()), pictures_.size());
    byKey_.insert(comparableFileName(withoutSuffix(parts.last())), pictures_.size());
    pictures_.push_back({path, parts, ownParts});
}

QStringList ImageNames::find(const QString& name) const {
    const QStringList parts = QDir::cleanPath(name.trimmed().replace(u'\\', u'/')).split(u'/', Qt::SkipEmptyParts);
    if (parts.isEmpty())
        return {};
    QStringList best;
    std::tuple<qsizetype, bool, bool> bestFit;
    for (const size_t candidate : byKey_.values(comparableFileName(parts.last()))) {
        const Entry& picture = pictures_[candidate];
        qsizetype shared = 1;
        while (shared < std::min(parts.size(), picture.parts.size()) &&
               comparableFileName(parts.rbegin()[shared]) == comparableFileName(picture.parts.rbegin()[shared]))
            ++shared;
        // dog/1.png is not cat/1.png. The folders above the given one may have been renamed.
        if (shared < std::min(parts.size(), picture.ownParts))
            continue;
        const QString& fileName = picture.parts.last();
        const std::tuple fit(shared, shared >= picture.ownParts,
                             parts.last() == fileName || parts.last() == withoutSuffix(fileName));
        if (fit > bestFit) {
            bestFit = fit;
            best.clear();
        }
        if (fit == bestFit)
            best << picture.path;
    }
    best.sort();
    best.removeDuplicates();
    return best;
}

} // namespace graft
