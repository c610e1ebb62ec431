#include "model/graph/name_pattern.h"

#include "model/base/text.h"

namespace graft {

NamePattern::NamePattern(std::string_view pattern, Start start) {
    const auto isSeparator = [](QChar letter) { return letter == u'.' || letter == u'/'; };
    QString text = toQString(pattern);
    if (!text.isEmpty() && isSeparator(text.front()))
        text.remove(0, 1);
    if (!text.isEmpty() && isSeparator(text.back()))
        text.chop(1);
    QString expression = start == Start::AtFirstScope ? "^[./]?" : "(?:^|[./])";
    for (const QChar letter : text) {
        if (letter == u'*')
            expression += expression.endsWith(u".*") ? "" : ".*";
        else if (letter == u'?')
            expression += u'.';
        else
            expression += isSeparator(letter)
                              ? "[./]"
                              : (letter.isSurrogate() ? QString(letter) : QRegularExpression::escape(QString(letter)));
    }
    expression_ = QRegularExpression(expression + "(?:$|[./])", QRegularExpression::DotMatchesEverythingOption);
}

bool NamePattern::matches(std::string_view name) const {
    return !name.empty() && expression_.match(toQString(name)).hasMatch();
}

std::string_view operatorPatternIn(std::string_view pattern) {
    constexpr std::string_view prefix = "op:";
    return pattern.starts_with(prefix) ? pattern.substr(prefix.size()) : std::string_view();
}

} // namespace graft
