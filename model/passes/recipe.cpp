#include "model/passes/recipe.h"

#include "model/base/logging.h"
#include "model/graph/traversal.h"
#include "model/io/atomic_file.h"
#include "model/io/json_file.h"
#include "model/io/load.h"
#include "model/io/onnx_codec.h"
#include "model/io/save.h"
#include "model/passes/registry.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <span>

namespace graft {
namespace {

constexpr int recipeVersion = 1;

/// None for an unknown pass.
std::span<const OptionSpec> declaredOptionsOf(const Step& step) {
    const auto pass = std::ranges::find(allPasses(), step.pass, &Pass::name);
    return pass == allPasses().end() ? std::span<const OptionSpec>() : std::span(pass->options);
}

Step withPathsFrom(Step step, const QDir& folder) {
    for (const OptionSpec& spec : declaredOptionsOf(step)) {
        if (spec.namesAFile() && step.options.value(spec.name).isString())
            step.options[spec.name] = folder.absoluteFilePath(step.options.value(spec.name).toString());
    }
    return step;
}

/// Equal for models that differ only in where they keep their weights.
std::string digestOfContent(const Model& model) {
    const Model embedded = mapTensors(model, [](const TensorPtr& tensor) {
        Tensor copy = *tensor;
        if (copy.isExternal && copy.missingReason.isEmpty())
            copy.embed();
        return share(std::move(copy));
    });
    return encodeModel(embedded).digest();
}

bool holdsAttachment(const QString& path, const Attachment& attachment) {
    try {
        return attachment.model ? digestOfContent(loadModel(path)) == digestOfContent(*attachment.model)
                                : readFileBytes(path) == attachment.bytes.read();
    } catch (const Error& error) {
        qCDebug(lcFiles, "Cannot compare %s with the data of a step: %s", qUtf8Printable(path), error.what());
        return false;
    }
}

/// Returns the file's name. One with another content is passed over, since a copy of an earlier recipe may read it.
QString writeAttachment(const Attachment& attachment, const QDir& folder, const QString& stem, const QString& suffix) {
    QString name = stem + u'.' + suffix;
    for (int version = 2; folder.exists(name) || QFileInfo(folder, name).isSymLink(); ++version) {
        if (holdsAttachment(folder.filePath(name), attachment))
            return name;
        name = formatMessage("%1-%2.%3", stem, version, suffix);
    }
    if (attachment.model)
        saveModel(*attachment.model, folder.filePath(name));
    else
        writeFileAtomically(folder.filePath(name), QByteArray::fromStdString(attachment.bytes.read()));
    return name;
}

/// Returns the options, with the side files' names in them.
QJsonObject writeAttachments(const Step& step, qsizetype number, const QFileInfo& recipe) {
    QJsonObject options = step.options;
    for (const OptionSpec& spec : passNamed(step.pass).options) {
        if (spec.isMeasured)
            options.remove(spec.name);
    }
    const QString folder = recipe.completeBaseName() + ".files";
    for (const auto& [option, attachment] : step.attachments) {
        const QFileInfo original(options.value(option).toString());
        recipe.dir().mkpath(folder);
        options[option] = writeAttachment(attachment, recipe.dir(), formatMessage("%1/%2-%3", folder, number, option),
                                          attachment.model ? "onnx" : original.suffix());
    }
    return options;
}

} // namespace

std::vector<Step> readRecipe(const QString& path) {
    const QJsonObject json = readJsonObject(path);
    const bool replacesParameters = json.contains(u"operations");
    const QString list = replacesParameters ? "operations" : "steps";
    const QStringList keys = {"format_version", list};
    for (const QString& key : json.keys()) {
        if (!keys.contains(key))
            throw Error(Tr::tr("The recipe %1 has the unknown key '%2'. %3"), path, key, nameHint(key, keys));
    }
    if (json.contains(u"format_version") && json["format_version"] != recipeVersion) {
        throw Error(Tr::tr("The recipe %1 has format_version %2, and this version of Graft reads only %3."), path,
                    jsonText(json["format_version"]), recipeVersion);
    }
    if (json.contains(list) && !json[list].isArray())
        throw Error(Tr::tr("In the recipe %1, '%2' must be a list."), path, list);

    std::vector<Step> steps;
    for (const QJsonValue entry : json[list].toArray()) {
        QJsonObject options = entry.toObject();
        const QJsonValue pass = replacesParameters ? "replace-parameter" : options.take(u"pass");
        if (!pass.isString())
            throw Error(Tr::tr("In the recipe %1, step %2 must be an object that names its 'pass'."), path,
                        steps.size() + 1);
        steps.push_back(withPathsFrom({pass.toString(), options}, QFileInfo(path).dir()));
    }
    return steps;
}

QStringList filesNamedBy(const Step& step, OptionSpec::Kind kind) {
    QStringList paths;
    for (const OptionSpec& spec : declaredOptionsOf(step)) {
        if (spec.kind == kind && step.options.value(spec.name).isString())
            paths << step.options.value(spec.name).toString();
    }
    return paths;
}

void writeRecipe(const std::vector<Step>& steps, const QString& path) {
    requireWritable(path);
    // One step to a line, with its pass first; QJsonDocument would sort that among the options.
    QByteArrayList lines;
    for (const Step& step : steps) {
        const QJsonObject written = writeAttachments(step, lines.size() + 1, QFileInfo(path));
        const QByteArray options = QJsonDocument(written).toJson(QJsonDocument::Compact);
        lines << "\n    {\"pass\":\"" + step.pass.toUtf8() + (written.isEmpty() ? "\"" : "\",") + options.mid(1);
    }
    writeFileAtomically(path, "{\n  \"format_version\": " + QByteArray::number(recipeVersion) + ",\n  \"steps\": [" +
                                  lines.join(',') + "\n  ]\n}\n");
}

void checkSteps(const std::vector<Step>& steps) {
    for (size_t i = 0; i < steps.size(); ++i) {
        try {
            [[maybe_unused]] const Options checked(passNamed(steps[i].pass).options, steps[i].options);
        } catch (const Error& error) {
            throw Error(Tr::tr("Step %1 (%2): %3"), i + 1, steps[i].pass, error.message());
        }
    }
}

} // namespace graft
