#include "model/tokenizer/pre_tokenizer.h"

#include "model/base/error.h"
#include "model/tokenizer/characters.h"

#include <QJsonArray>

namespace graft::tokenizing {
namespace {

/// What becomes of the delimiters.
enum class Behavior { Removed, Isolated, MergedWithPrevious, MergedWithNext, Contiguous };

struct Stretch {
    QString text;
    bool isDelimiter;
};
using Stretches = std::vector<Stretch>;

Behavior behaviorFrom(const QJsonValue& json) {
    static const QStringList names{"Removed", "Isolated", "MergedWithPrevious", "MergedWithNext", "Contiguous"};
    const QString name = json.toString("Isolated");
    if (!names.contains(name))
        throw Error(Tr::tr("Its %1 '%2' is not supported."), "behavior", toSingleLine(toStdString(name), 80));
    return static_cast<Behavior>(names.indexOf(name));
}

Stretches stretchesBy(const QString& text, const QRegularExpression& pattern, bool isInverted = false) {
    Stretches stretches;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        if (match.capturedStart() > end)
            stretches.push_back({text.mid(end, match.capturedStart() - end), isInverted});
        stretches.push_back({match.captured(), !isInverted});
        end = match.capturedEnd();
    }
    if (end < text.size())
        stretches.push_back({text.mid(end), isInverted});
    return stretches;
}

/// Each delimiting character is a stretch of its own.
Stretches stretchesBy(const QString& text, const std::function<bool(char32_t)>& isDelimiter) {
    Stretches stretches;
    for (const char32_t letter : text.toStdU32String()) {
        const bool delimits = isDelimiter(letter);
        if (delimits || stretches.empty() || stretches.back().isDelimiter)
            stretches.push_back({{}, delimits});
        stretches.back().text += textOf(letter);
    }
    return stretches;
}

bool joinsPrevious(const Stretch& previous, const Stretch& stretch, Behavior behavior) {
    switch (behavior) {
    case Behavior::MergedWithPrevious:
        return stretch.isDelimiter && !previous.isDelimiter;
    case Behavior::MergedWithNext:
        return previous.isDelimiter && !stretch.isDelimiter;
    case Behavior::Contiguous:
        return previous.isDelimiter == stretch.isDelimiter;
    default:
        return false;
    }
}

QStringList wordsOf(const Stretches& stretches, Behavior behavior) {
    QStringList words;
    for (size_t i = 0; i < stretches.size(); ++i) {
        if (i > 0 && joinsPrevious(stretches[i - 1], stretches[i], behavior))
            words.last() += stretches[i].text;
        else if (behavior != Behavior::Removed || !stretches[i].isDelimiter)
            words << stretches[i].text;
    }
    words.removeAll(QString());
    return words;
}

PreTokenizer splittingAt(std::function<bool(char32_t)> isDelimiter, Behavior behavior) {
    return [isDelimiter = std::move(isDelimiter), behavior](const QString& text, bool) {
        return wordsOf(stretchesBy(text, isDelimiter), behavior);
    };
}

PreTokenizer splittingAt(const QRegularExpression& pattern, Behavior behavior, bool isInverted) {
    return [=](const QString& text, bool) { return wordsOf(stretchesBy(text, pattern, isInverted), behavior); };
}

PreTokenizer splittingAtSpaces() {
    return splittingAt([](char32_t letter) { return QChar::isSpace(letter); }, Behavior::Removed);
}

PreTokenizer oneAfterAnother(std::vector<PreTokenizer> steps) {
    return [steps = std::move(steps)](const QString& text, bool isFirst) {
        QStringList words{text};
        for (const PreTokenizer& step : steps) {
            QStringList finer;
            for (qsizetype i = 0; i < words.size(); ++i)
                finer += step(words[i], isFirst && i == 0);
            words = std::move(finer);
        }
        return words;
    };
}

PreTokenizer byteLevel(const QJsonValue& json) {
    return [pattern = compiledPattern(R"('s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+)"),
            addsSpace = json["add_prefix_space"].toBool(true),
            splits = json["use_regex"].toBool(true)](const QString& given, bool) {
        const QString text = addsSpace && !given.startsWith(u' ') ? u' ' + given : given;
        QStringList words = splits ? wordsOf(stretchesBy(text, pattern), Behavior::Isolated) : QStringList(text);
        std::ranges::transform(words, words.begin(), asByteLetters);
        return words;
    };
}

PreTokenizer metaspace(const QJsonValue& json) {
    const QString scheme = json["add_prefix_space"].toBool(true) ? json["prepend_scheme"].toString("always") : "never";
    const QString mark = json["replacement"].toString("▁");
    return [scheme, mark, splits = json["split"].toBool(true)](const QString& given, bool isFirst) {
        QString text = QString(given).replace(u' ', mark);
        if (!text.startsWith(mark) && (scheme == u"always" || (scheme == u"first" && isFirst)))
            text.prepend(mark);
        if (!splits)
            return QStringList(text);
        return wordsOf(stretchesBy(text, [&](char32_t letter) { return textOf(letter) == mark; }),
                       Behavior::MergedWithNext);
    };
}

} // namespace

PreTokenizer preTokenizerFrom(const QJsonValue& json) {
    const QString type = json["type"].toString();
    if (!json.isObject() || type == u"Sequence") {
        std::vector<PreTokenizer> steps;
        for (const auto& step : json["pretokenizers"].toArray())
            steps.push_back(preTokenizerFrom(step));
        return oneAfterAnother(std::move(steps));
    }
    if (type == u"BertPreTokenizer")
        return oneAfterAnother({splittingAtSpaces(), splittingAt(isPunctuation, Behavior::Isolated)});
    if (type == u"ByteLevel")
        return byteLevel(json);
    if (type == u"Metaspace")
        return metaspace(json);
    if (type == u"WhitespaceSplit")
        return splittingAtSpaces();
    if (type == u"Whitespace") {
        const QString word = R"(\p{Alphabetic}\p{M}\p{Nd}\p{Pc}\x{200C}\x{200D})";
        return splittingAt(compiledPattern(formatMessage(R"([%1]+|[^%1\s]+)", word)), Behavior::Removed, true);
    }
    if (type == u"Split")
        return splittingAt(patternFrom(json["pattern"]), behaviorFrom(json["behavior"]), json["invert"].toBool());
    if (type == u"Punctuation")
        return splittingAt(isPunctuation, behaviorFrom(json["behavior"]));
    if (type == u"Digits")
        return splittingAt([](char32_t letter) { return QChar::isNumber(letter); },
                           json["individual_digits"].toBool() ? Behavior::Isolated : Behavior::Contiguous);
    if (type == u"CharDelimiterSplit")
        return splittingAt([mark = json["delimiter"].toString()](char32_t letter) { return textOf(letter) == mark; },
                           Behavior::Removed);
    refusePart("pre_tokenizer", json);
}

} // namespace graft::tokenizing
