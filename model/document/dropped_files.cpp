#include "model/document/dropped_files.h"

#include "model/inputs/class_folders.h"
#include "model/inputs/given_inputs.h"
#include "model/inputs/input_roles.h"
#include "model/io/array_file.h"

#include <QFileInfo>

namespace graft {
namespace {

bool isTokenizerPath(const QString& path) {
    return nameMatches(toStdString(QFileInfo(path).fileName()), R"(tokenizer.*\.json$)");
}

bool isLabelsPath(const QString& path) {
    return nameMatches(toStdString(QFileInfo(path).fileName()), R"((labels|classes|synset.*)\.txt$)");
}

bool holdsOneSample(const QString& path) {
    return mediumOf(path) == Medium::Images || mediumOf(path) == Medium::Sounds;
}

} // namespace

bool isInputPath(const QString& path) {
    const QFileInfo file(path);
    return file.isDir() || mediumOf(path) || isTablePath(path) || isTokenizerPath(path) ||
           QStringList{"npy", "npz"}.contains(file.suffix(), Qt::CaseInsensitive);
}

InputSettings withDropped(InputSettings settings, const QStringList& paths, const std::string& input,
                          const Model& model) {
    const QString& first = paths.first();
    settings.sample = 0;
    if (isTokenizerPath(first)) {
        settings.tokenizer = first;
    } else if (isLabelsPath(first)) {
        settings.labels = first;
    } else if (holdsOneSample(first)) {
        const std::optional<ValueInfo> suited = inputForFile(first, model.graph->requiredInputs(), model);
        if (input.empty() && !suited)
            throw Error(Tr::tr("No input of the model takes a file such as %1."), QFileInfo(first).fileName());
        settings.triedFiles[input.empty() ? suited->name : input] = paths;
    } else if (paths.size() > 1) {
        throw Error(Tr::tr("Only images and sounds can come from several files."));
    } else if (!input.empty() && model.graph->requiredInputs().size() > 1 &&
               (first.endsWith(u".npy") || first.endsWith(u".pb"))) {
        settings.sources[input] = {.kind = InputSource::Kind::Files, .paths = paths};
    } else {
        settings = settings.withoutTries();
        settings.data = {first};
        // They would keep the new data from those inputs.
        std::erase_if(settings.sources,
                      [](const auto& entry) { return entry.second.kind >= InputSource::Kind::Typed; });
    }
    return settings;
}

} // namespace graft
