#pragma once

#include "model/base/error.h"

#include <QStringList>
#include <functional>
#include <optional>
#include <vector>

namespace graft {

/// A range of a formula's characters.
struct TextSpan {
    qsizetype position = 0;
    qsizetype length = 0;
};

/// A fault in a formula. The message names the place.
class FormulaError : public Error {
public:
    FormulaError(TextSpan span, const QString& reason)
        : Error(Tr::tr("In the formula, at character %1: %2"), span.position + 1, reason), span_(span) {}

    TextSpan span() const { return span_; }

private:
    TextSpan span_;
};

struct FormulaToken {
    enum class Kind { Number, Name, QuotedName, Symbol, End };

    Kind kind = Kind::End;
    /// A name without its quotes, or a symbol in its ASCII spelling.
    QString text{};
    TextSpan span{};

    bool is(QStringView symbol) const { return kind == Kind::Symbol && text == symbol; }
};

inline constexpr qsizetype maxFormulaLength = 2000;

/// The last token is an End. Throws a FormulaError.
std::vector<FormulaToken> tokensOfFormula(const QString& text);

/// The value's name as a formula must spell it: in quotes, unless it is a plain word.
QString spelledInFormula(const std::string& value);

/// Renames the model's values in the formula. `ownWords`, such as y, stand for none unless they are in quotes.
QString renamedInFormula(const QString& text, const QStringList& ownWords,
                         const std::function<std::optional<std::string>(const std::string&)>& map);

} // namespace graft
