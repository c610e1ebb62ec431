#include "model/inputs/images.h"

#include "model/base/error.h"
#include "model/sound/sound.h"

#include <QCollator>
#include <QDir>

namespace graft {

bool isImagePath(const QString& path) {
    return QDir::match(imagePatterns(), QFileInfo(path).fileName()) || QFileInfo(path).isDir();
}

QString imagePatterns() {
    return QStringLiteral("*.png *.jpg *.jpeg *.jfif *.bmp *.gif *.ppm *.pgm *.pbm *.tif *.tiff *.webp");
}

QStringList mediaFilesIn(const QString& folder, QStringList& notes) {
    QCollator numeric(QLocale::English);
    numeric.setNumericMode(true);
    QStringList names = QDir(folder).entryList(QDir::Files);
    std::ranges::sort(names, numeric);
    const auto isWanted = std::ranges::any_of(names, isImagePath) ? isImagePath : isSoundPath;
    QStringList files;
    std::vector<std::string> strays;
    for (const QString& name : names) {
        if (isWanted(name))
            files << QDir(folder).filePath(name);
        else
            strays.push_back(toStdString(name));
    }
    if (files.isEmpty())
        throw Error(Tr::tr("The folder %1 has no images."), folder);
    if (!strays.empty())
        notes << formatMessage(Tr::tr("Left out of %1: %2."), folder, quotedList(strays));
    return files;
}

} // namespace graft
