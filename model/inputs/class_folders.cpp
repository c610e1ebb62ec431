#include "model/inputs/class_folders.h"

#include "model/inputs/images.h"
#include "model/sound/sound.h"

#include <QCollator>
#include <QDirIterator>

#include <map>
#include <set>

namespace graft {
namespace {

/// What systems and editors leave in folders: .DS_Store, ._photo.jpg, __MACOSX, .ipynb_checkpoints.
bool isHidden(const QString& relativePath) {
    return relativePath.startsWith(u'.') || relativePath.contains(u"/.") || relativePath.startsWith(u"__MACOSX");
}

/// Relative to the folder, with 2.png before 10.png.
QStringList filesBelow(const QDir& folder, const Task& task) {
    QCollator numeric(QLocale::English);
    numeric.setNumericMode(true);
    QStringList files;
    QDirIterator found(folder.path(), QDir::Files | QDir::Hidden | QDir::System,
                       QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
    while (found.hasNext()) {
        task.throwIfCancelled();
        files << folder.relativeFilePath(found.nextFileInfo().absoluteFilePath());
    }
    std::ranges::sort(files, numeric);
    return files;
}

/// Given train/ and test/ with the classes inside, it would otherwise learn to tell those two apart.
void requireOneLevelOfClasses(const QDir& folder, const QStringList& files) {
    std::map<QString, std::set<QString>> parentsOf;
    for (const QString& file : files) {
        if (file.count(u'/') < 2)
            return;
        parentsOf[file.section(u'/', 1, 1)].insert(file.section(u'/', 0, 0));
    }
    const bool repeatsClasses =
        std::ranges::any_of(parentsOf, [](const auto& entry) { return entry.second.size() > 1; });
    const bool hasOneParent = files.first().section(u'/', 0, 0) == files.last().section(u'/', 0, 0);
    if (parentsOf.size() > 1 && (repeatsClasses || hasOneParent))
        throw Error(Tr::tr("The classes of %1 lie one level deeper. Choose a folder such as %2."), folder.path(),
                    folder.filePath(files.first().section(u'/', 0, 0)));
}

Medium commonestMedium(const QDir& folder, const QStringList& files) {
    std::map<Medium, int64_t> counts;
    for (const QString& file : files) {
        if (const std::optional<Medium> medium = mediumOf(file); medium && !isHidden(file))
            ++counts[*medium];
    }
    if (counts.empty())
        throw Error(Tr::tr("The folder %1 has no images, sounds or texts, and no input_0.pb."), folder.path());
    return std::ranges::max_element(counts, {}, &decltype(counts)::value_type::second)->first;
}

} // namespace

std::optional<Medium> mediumOf(const QString& path) {
    static const std::map<QString, Medium> bySuffix = [] {
        std::map<QString, Medium> media{{"txt", Medium::Texts}};
        for (const auto& [patterns, medium] :
             {std::pair(imagePatterns(), Medium::Images), std::pair(soundPatterns(), Medium::Sounds)}) {
            for (const QString& pattern : patterns.split(u' '))
                media[pattern.section(u'.', 1)] = medium;
        }
        return media;
    }();
    const auto found = path.contains(u'.') ? bySuffix.find(path.section(u'.', -1).toLower()) : bySuffix.end();
    return found == bySuffix.end() ? std::nullopt : std::optional(found->second);
}

ClassFolders readClassFolders(const QString& path, const Task& task) {
    const QDir folder(QFileInfo(path).absoluteFilePath());
    const QStringList all = filesBelow(folder, task);
    ClassFolders read{commonestMedium(folder, all)};
    const auto isSample = [&](const QString& file) { return mediumOf(file) == read.medium && !isHidden(file); };
    const auto inSubfolders =
        std::ranges::count_if(all, [&](const QString& file) { return isSample(file) && file.contains(u'/'); });
    const bool hasClasses = 2 * inSubfolders > std::ranges::count_if(all, isSample);

    QStringList samples;
    std::vector<std::string> strays;
    for (const QString& file : all) {
        if (isSample(file) && file.contains(u'/') == hasClasses)
            samples << file;
        else
            strays.push_back(toStdString(file));
    }
    if (!strays.empty())
        read.notes << formatMessage(Tr::tr("Left out of %1: %2."), path, quotedList(strays));
    if (hasClasses) {
        requireOneLevelOfClasses(folder, samples);
        read.classes = folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name | QDir::IgnoreCase);
        read.classes.removeIf(isHidden);
    }
    std::vector<bool> hasSamples(read.classes.size());
    for (const QString& file : samples) {
        read.files << folder.filePath(file);
        if (hasClasses) {
            read.classOfFile.push_back(read.classes.indexOf(file.section(u'/', 0, 0)));
            hasSamples.at(read.classOfFile.back()) = true;
        }
    }
    for (qsizetype i = 0; i < read.classes.size(); ++i) {
        if (!hasSamples[i])
            read.notes << formatMessage(Tr::tr("The class folder %1 has no samples."),
                                        QDir(path).filePath(read.classes[i]));
    }
    return read;
}

} // namespace graft
