#include "model/recovery/log.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace graft::recovery {
namespace {

constexpr int logVersion = 1;

void requireSense(bool holds) {
    if (!holds)
        throw Error(Tr::tr("The file is damaged."));
}

QJsonArray stampsJson(const FileStamps& files) {
    QJsonArray json;
    for (const FileStamp& file : files)
        json << QJsonObject{{"path", file.path}, {"size", file.size}, {"time", file.time}, {"lineage", file.lineage}};
    return json;
}

FileStamps stampsFrom(const QJsonValue& json) {
    FileStamps files;
    for (const QJsonValue file : json.toArray())
        files.push_back({file["path"].toString(), file["size"].toInteger(), file["time"].toInteger(),
                         file["lineage"].toInteger(-1)});
    requireSense(!files.empty() && !files.front().path.isEmpty());
    return files;
}

LoggedStep loggedStepFrom(const QJsonObject& line) {
    LoggedStep logged{{line["pass"].toString(), line["options"].toObject()}};
    const QJsonObject files = line["side_files"].toObject();
    for (const QString& option : files.keys()) {
        const QString name = files[option]["name"].toString();
        requireSense(!name.isEmpty() && !name.contains(u'/'));
        logged.sideFiles[option] = {name, files[option]["model"].toBool()};
    }
    return logged;
}

} // namespace

void Log::follow(const QJsonObject& line) {
    const QString event = line["event"].toString();
    const int at = line["at"].toInt(-1);
    if (path.isEmpty()) {
        if (line["format_version"].toInt() > logVersion)
            throw Error(Tr::tr("It needs a newer version of Graft."));
        requireSense(event == u"open");
        files = stampsFrom(line["files"]);
        anchors = {{files}};
        path = files.front().path;
        allowsOutsideData = line["allow_outside_data"].toBool();
        return;
    }
    requireSense(at >= 0 && at <= std::ssize(steps));
    if (event == u"step") {
        steps.resize(at);
        steps.push_back(loggedStepFrom(line));
        index = at + 1;
        cleanIndex = cleanIndex > at ? -1 : cleanIndex;
        std::erase_if(anchors, [at](const Anchor& anchor) { return anchor.steps > at; });
    } else if (event == u"index") {
        index = at;
    } else {
        requireSense(event == u"saving" || event == u"saved");
        const Anchor anchor{stampsFrom(line["files"]), at, event == u"saving"};
        const QString& target = anchor.files.front().path;
        std::erase_if(anchors, [&](const Anchor& old) {
            return old.isPending || (!anchor.isPending && old.files.front().path == target);
        });
        anchors.push_back(anchor);
        if (!anchor.isPending) {
            path = target;
            files = anchor.files;
            cleanIndex = at;
        }
    }
}

QJsonObject openingLine(const FileStamps& files, bool allowsOutsideData) {
    return {{"format_version", logVersion},
            {"event", "open"},
            {"files", stampsJson(files)},
            {"allow_outside_data", allowsOutsideData}};
}

QJsonObject stepLine(int position, const LoggedStep& step) {
    QJsonObject files;
    for (const auto& [option, file] : step.sideFiles)
        files[option] = QJsonObject{{"name", file.name}, {"model", file.isModel}};
    return {{"event", "step"},
            {"at", position},
            {"pass", step.step.pass},
            {"options", step.step.options},
            {"side_files", files}};
}

QJsonObject indexLine(int index) {
    return {{"event", "index"}, {"at", index}};
}

QJsonObject anchorLine(const Anchor& anchor) {
    return {
        {"event", anchor.isPending ? "saving" : "saved"}, {"at", anchor.steps}, {"files", stampsJson(anchor.files)}};
}

Log parseLog(const QByteArray& bytes) {
    Log log;
    QByteArrayList lines = bytes.split('\n');
    lines.removeLast();
    for (qsizetype i = 0; i < lines.size(); ++i) {
        try {
            log.follow(QJsonDocument::fromJson(lines[i]).object());
        } catch (const Error& error) {
            throw Error(Tr::tr("Line %1 of its recovery log: %2"), i + 1, error.message());
        }
    }
    return log;
}

} // namespace graft::recovery
