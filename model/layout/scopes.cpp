#include "model/layout/scopes.h"

#include "model/base/text.h"

#include <algorithm>
#include <charconv>
#include <map>
#include <unordered_map>

namespace graft {
namespace {

constexpr size_t deepestScope = 12;
constexpr size_t smallestStack = 3;

/// The text that names a node's scopes, without the node's own name.
struct ScopeText {
    std::string_view text;
    char separator;
    /// Each part repeats the one before it, as in 'model', 'model.layers.0', and may end in ": ClassName".
    bool isQualified;
};

ScopeText scopeTextOf(const Node& node) {
    const auto before = [](std::string_view text, char separator) {
        const size_t end = text.rfind(separator);
        return text.substr(0, end == std::string_view::npos ? 0 : end);
    };
    if (const std::string* scopes = findEntry(node.metadata, "pkg.torch.onnx.name_scopes"))
        return {before(*scopes, ','), ',', true};
    if (const std::string* scopes = findEntry(node.metadata, "namespace"))
        return {before(*scopes, '/'), '/', true};
    // TensorFlow's converters join the names of fused nodes with ';'.
    const std::string_view name = std::string_view(node.label()).substr(0, node.label().find(';'));
    const char separator = name.find('/') == std::string_view::npos ? '.' : '/';
    return {before(name, separator), separator, false};
}

std::vector<std::string_view> partsOf(ScopeText scope) {
    std::vector<std::string_view> parts;
    std::string_view previous;
    while (!scope.text.empty() && parts.size() < deepestScope) {
        std::string_view part = scope.text.substr(0, scope.text.find(scope.separator));
        scope.text.remove_prefix(std::min(part.size() + 1, scope.text.size()));
        if (scope.isQualified) {
            part = part.substr(0, part.find(':'));
            part.remove_prefix(std::min(part.find_first_not_of("[' "), part.size()));
            part = part.substr(0, part.find('\''));
            const std::string_view outer = std::exchange(previous, part);
            if (part.size() > outer.size() && part.starts_with(outer) && part[outer.size()] == '.')
                part.remove_prefix(outer.size() + 1);
        }
        if (!part.empty())
            parts.push_back(part);
    }
    return parts;
}

/// "layers.3" is "layers" and 3.
std::optional<std::pair<std::string_view, int>> splitNumber(std::string_view name) {
    const size_t digits = name.find_last_not_of("0123456789") + 1;
    int number = 0;
    if (std::from_chars(name.data() + digits, name.data() + name.size(), number).ec != std::errc())
        return std::nullopt;
    const std::string_view stem = name.substr(0, digits);
    return std::pair(stem.substr(0, stem.find_last_not_of("._-") + 1), number);
}

} // namespace

Scopes::Scopes(const std::vector<const Node*>& nodes) : scopes_(1), scopeOfNode_(nodes.size()) {
    std::unordered_map<std::string_view, int> byText;
    std::map<std::pair<int, std::string_view>, int> children;
    for (size_t i = 0; i < nodes.size(); ++i) {
        if (!nodes[i])
            continue;
        const ScopeText text = scopeTextOf(*nodes[i]);
        const auto [known, isNew] = byText.try_emplace(text.text, 0);
        for (const std::string_view part : isNew ? partsOf(text) : std::vector<std::string_view>()) {
            const auto [child, isNewChild] =
                children.try_emplace({known->second, part}, static_cast<int>(scopes_.size()));
            if (isNewChild)
                scopes_.push_back({part, known->second});
            known->second = child->second;
        }
        scopeOfNode_[i] = known->second;
    }
    stackNumberedSiblings();
    for (size_t number = 1; number < scopes_.size(); ++number) {
        std::vector<int>& path = scopes_[number].path;
        for (auto step = static_cast<int>(number); step > 0; step = scopes_[step].parent)
            path.push_back(step);
        std::ranges::reverse(path);
    }
}

void Scopes::stackNumberedSiblings() {
    std::map<std::pair<int, std::string_view>, std::vector<std::pair<int, int>>> families;
    for (size_t scope = 1; scope < scopes_.size(); ++scope) {
        if (const auto split = splitNumber(scopes_[scope].name))
            families[{scopes_[scope].parent, split->first}].emplace_back(split->second, static_cast<int>(scope));
    }
    for (const auto& [family, siblings] : families) {
        if (siblings.size() < smallestStack)
            continue;
        const auto [lowest, highest] = std::ranges::minmax(siblings);
        for (const auto& sibling : siblings)
            scopes_[sibling.second].parent = static_cast<int>(scopes_.size());
        scopes_.push_back({family.second, family.first, true, {lowest.first, highest.first}});
    }
}

QString Scopes::title(int number) const {
    const Scope& named = scopes_[number];
    const QString name = toSingleLine(named.name, 40);
    return named.isStack
               ? formatMessage(QStringLiteral("%1 %2–%3"), name, named.numbers.first, named.numbers.second).trimmed()
               : name;
}

} // namespace graft
