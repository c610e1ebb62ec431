#pragma once

#include <QRegularExpression>

#include <string_view>

namespace graft {

/// A pattern for the names of nodes and tensors, in which `*` stands for any text and `?` for one character. Dots and
/// slashes both part a name into scopes, and stand for each other. A pattern that matches a scope matches all in it.
class NamePattern {
public:
    /// Where in a name the pattern may begin.
    enum class Start { AtFirstScope, AtAnyScope };

    NamePattern(std::string_view pattern, Start start);

    bool matches(std::string_view name) const;

private:
    QRegularExpression expression_;
};

/// For "op:Gelu", the pattern of the operator's name. Empty for any other text.
std::string_view operatorPatternIn(std::string_view pattern);

} // namespace graft
