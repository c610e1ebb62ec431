#include "model/tokenizer/decoder.h"

#include "model/tokenizer/characters.h"

#include <QJsonArray>

namespace graft::tokenizing {
namespace {

Decoder forEachToken(std::function<QString(QString token, bool isFirst)> decode) {
    return [decode = std::move(decode)](QStringList tokens) {
        for (qsizetype i = 0; i < tokens.size(); ++i)
            tokens[i] = decode(tokens[i], i == 0);
        return tokens;
    };
}

QStringList decodeByteLetters(const QStringList& tokens) {
    QByteArray bytes;
    for (const QString& token : tokens)
        bytes += bytesOfLetters(token);
    return {QString::fromUtf8(bytes)};
}

QStringList decodeByteTokens(const QStringList& tokens) {
    static const QRegularExpression byteToken("^<0x([0-9A-Fa-f]{2})>$");
    QByteArray bytes;
    for (const QString& token : tokens) {
        const QRegularExpressionMatch match = byteToken.match(token);
        bytes += match.hasMatch() ? QByteArray::fromHex(match.captured(1).toLatin1()) : token.toUtf8();
    }
    return {QString::fromUtf8(bytes)};
}

Decoder wordPieceDecoder(const QJsonValue& json) {
    return forEachToken([prefix = json["prefix"].toString("##"),
                         cleans = json["cleanup"].toBool(true)](const QString& token, bool isFirst) {
        static const QRegularExpression attaches("^([.?!,]|n't|'m|'s|'ve|'re)");
        if (isFirst || (cleans && attaches.match(token).hasMatch()))
            return token;
        return token.startsWith(prefix) ? token.mid(prefix.size()) : u' ' + token;
    });
}

Decoder metaspaceDecoder(const QJsonValue& json) {
    const bool prepends = json["add_prefix_space"].toBool(true) && json["prepend_scheme"] != "never";
    return forEachToken([mark = json["replacement"].toString("▁"), prepends](QString token, bool isFirst) {
        return token.replace(mark, isFirst && prepends ? "" : " ");
    });
}

Decoder stripDecoder(const QJsonValue& json) {
    return forEachToken([mark = json["content"].toString(), start = json["start"].toInt(),
                         stop = json["stop"].toInt()](QString token, bool) {
        for (int i = 0; i < start && !mark.isEmpty() && token.startsWith(mark); ++i)
            token.remove(0, mark.size());
        for (int i = 0; i < stop && !mark.isEmpty() && token.endsWith(mark); ++i)
            token.chop(mark.size());
        return token;
    });
}

} // namespace

Decoder decoderFrom(const QJsonValue& json) {
    const QString type = json["type"].toString();
    if (!json.isObject())
        return [](const QStringList& tokens) { return QStringList(tokens.join(u' ')); };
    if (type == u"Sequence") {
        std::vector<Decoder> steps;
        for (const auto& step : json["decoders"].toArray())
            steps.push_back(decoderFrom(step));
        return [steps](QStringList tokens) {
            for (const Decoder& step : steps)
                tokens = step(tokens);
            return tokens;
        };
    }
    if (type == u"ByteLevel")
        return decodeByteLetters;
    if (type == u"ByteFallback")
        return decodeByteTokens;
    if (type == u"WordPiece")
        return wordPieceDecoder(json);
    if (type == u"Metaspace")
        return metaspaceDecoder(json);
    if (type == u"Strip")
        return stripDecoder(json);
    if (type == u"Fuse")
        return [](const QStringList& tokens) { return QStringList(tokens.join(QString())); };
    if (type == u"Replace")
        return forEachToken([pattern = patternFrom(json["pattern"]), content = json["content"].toString()](
                                const QString& token, bool) { return replaced(token, pattern, content); });
    if (type == u"BPEDecoder")
        return forEachToken(
            [suffix = json["suffix"].toString("</w>")](QString token, bool) { return token.replace(suffix, " "); });
    refusePart("decoder", json);
}

} // namespace graft::tokenizing
