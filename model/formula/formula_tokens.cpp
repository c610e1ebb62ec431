#include "model/formula/formula_tokens.h"

#include <QRegularExpression>

#include <map>

namespace graft {
namespace {

/// PyTorch names the weights of a Sequential like 0.weight, while 2.e5 is a number.
const QString& wordPattern() {
    static const QString pattern = QStringLiteral(R"((?:[0-9][0-9.]*\.(?![eE][-+]?[0-9]))?[\p{L}_][\p{L}\p{N}_.:]*)");
    return pattern;
}

/// Formulas are often pasted from a paper or from Python.
QString asciiSymbol(const QString& symbol) {
    static const std::map<QString, QString> spellings{{"**", "^"}, {"−", "-"},  {"×", "*"}, {"·", "*"},
                                                      {"≤", "<="}, {"≥", ">="}, {"≠", "!="}};
    const auto found = spellings.find(symbol);
    return found == spellings.end() ? symbol : found->second;
}

FormulaToken tokenAt(const QString& text, qsizetype position) {
    using Kind = FormulaToken::Kind;
    static const QRegularExpression token(
        u'(' + wordPattern() +
        QStringLiteral(R"()|((?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?))"
                       R"(|('(?:[^']|'')*'|"[^"]*"|`[^`]*`)|(\*\*|[<>=!]=|[-+*/^<>(),−×·≤≥≠]))"));
    const QRegularExpressionMatch match =
        token.match(text, position, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption);
    if (!match.hasMatch() && QStringLiteral("'\"`").contains(text[position]))
        throw FormulaError({position, text.size() - position}, Tr::tr("The quote is not closed."));
    if (!match.hasMatch())
        throw FormulaError({position, 1}, formatMessage(Tr::tr("'%1' has no meaning here."),
                                                        toSingleLine(toStdString(text.mid(position, 1)))));
    const TextSpan span{position, match.capturedLength()};
    QString found = match.captured();
    if (match.hasCaptured(3)) {
        const bool hasApostrophes = found.front() == u'\'';
        found = found.sliced(1, found.size() - 2);
        return {Kind::QuotedName, hasApostrophes ? found.replace("''", "'") : found, span};
    }
    if (match.hasCaptured(4))
        return {Kind::Symbol, asciiSymbol(found), span};
    return {match.hasCaptured(1) ? Kind::Name : Kind::Number, found, span};
}

} // namespace

std::vector<FormulaToken> tokensOfFormula(const QString& text) {
    if (text.size() > maxFormulaLength)
        throw FormulaError({maxFormulaLength, text.size() - maxFormulaLength},
                           formatMessage(Tr::tr("A formula may have at most %1 characters."), maxFormulaLength));
    std::vector<FormulaToken> tokens;
    for (qsizetype position = 0; position < text.size();) {
        if (text[position].isSpace())
            ++position;
        else
            position += tokens.emplace_back(tokenAt(text, position)).span.length;
    }
    tokens.push_back({.span = {text.size(), 0}});
    return tokens;
}

QString spelledInFormula(const std::string& value) {
    static const QRegularExpression word(QRegularExpression::anchoredPattern(wordPattern()));
    QString name = toQString(value);
    const bool isPlain = word.match(name).hasMatch() && name != u"y" && name != u"label" && name != u"w";
    return isPlain ? name : u'\'' + name.replace("'", "''") + u'\'';
}

QString renamedInFormula(const QString& text, const QStringList& ownWords,
                         const std::function<std::optional<std::string>(const std::string&)>& map) {
    using Kind = FormulaToken::Kind;
    const std::vector<FormulaToken> tokens = tokensOfFormula(text);
    QString renamed = text;
    // From the end, so that the earlier tokens keep their places.
    for (size_t i = tokens.size() - 1; i-- > 0;) {
        const FormulaToken& token = tokens[i];
        const bool isValue = token.kind == Kind::QuotedName ||
                             (token.kind == Kind::Name && !ownWords.contains(token.text) && !tokens[i + 1].is(u"("));
        const std::string old = toStdString(token.text);
        if (const std::optional<std::string> name = isValue ? map(old) : std::nullopt; name && *name != old)
            renamed.replace(token.span.position, token.span.length, spelledInFormula(*name));
    }
    return renamed;
}

} // namespace graft
