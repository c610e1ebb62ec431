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
    /// One class for each part, if the parts do not name them.
    std::string_view classes{};
};

struct ScopePart {
    std::string_view name;
    std::string_view className;
};

std::string_view takePart(std::string_view& text, char separator) {
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
}

std::string_view withoutQuotes(std::string_view part) {
    part.remove_prefix(std::min(part.find_first_not_of("[' "), part.size()));
    return part.substr(0, part.find('\''));
}

/// Without its package. A container's class says less than its name.
std::string_view shortClassName(std::string_view qualified) {
    return qualified.starts_with("torch.nn.modules.container.") ? std::string_view()
                                                                : qualified.substr(qualified.rfind('.') + 1);
}

ScopeText scopeTextOf(const Node& node) {
    const auto before = [](std::string_view text, char separator) {
        const size_t end = text.rfind(separator);
        return text.substr(0, end == std::string_view::npos ? 0 : end);
    };
    if (const std::string* scopes = findEntry(node.metadata, "pkg.torch.onnx.name_scopes")) {
        const std::string* classes = findEntry(node.metadata, "pkg.torch.onnx.class_hierarchy");
        return {before(*scopes, ','), ',', true, classes ? std::string_view(*classes) : std::string_view()};
    }
    if (const std::string* scopes = findEntry(node.metadata, "namespace"))
        return {before(*scopes, '/'), '/', true};
    // TensorFlow's converters join the names of fused nodes with ';'.
    const std::string_view name = std::string_view(node.label()).substr(0, node.label().find(';'));
    const char separator = name.find('/') == std::string_view::npos ? '.' : '/';
    return {before(name, separator), separator, false};
}

std::vector<ScopePart> partsOf(ScopeText scope) {
    std::vector<ScopePart> parts;
    std::string_view previous;
    while (!scope.text.empty() && parts.size() < deepestScope) {
        std::string_view part = takePart(scope.text, scope.separator);
        std::string_view className = takePart(scope.classes, scope.separator);
        if (scope.isQualified) {
            if (const size_t colon = part.find(':'); colon != std::string_view::npos)
                className = part.substr(colon + 1);
            part = withoutQuotes(part.substr(0, part.find(':')));
            const std::string_view outer = std::exchange(previous, part);
            if (part.size() > outer.size() && part.starts_with(outer) && part[outer.size()] == '.')
                part.remove_prefix(outer.size() + 1);
        }
        // PyTorch's stand-in for a missing scope.
        if (!part.empty() && !part.starts_with("_empty_nn_module_stack"))
            parts.push_back({part, shortClassName(withoutQuotes(className))});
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
        for (const ScopePart& part : isNew ? partsOf(text) : std::vector<ScopePart>()) {
            const auto [child, isNewChild] =
                children.try_emplace({known->second, part.name}, static_cast<int>(scopes_.size()));
            if (isNewChild)
                scopes_.push_back({.name = part.name, .parent = known->second, .className = part.className});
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
    std::vector<size_t> sizes(scopes_.size());
    for (const int scope : scopeOfNode_)
        ++sizes[scope];
    for (size_t scope = scopes_.size() - 1; scope > 0; --scope)
        sizes[scopes_[scope].parent] += sizes[scope];
    for (auto& [family, siblings] : families) {
        std::ranges::sort(siblings);
        // Some exporters number the final norm as one more layer.
        if (siblings.size() > 2 && 4 * sizes[siblings.back().second] < sizes[siblings[siblings.size() - 2].second])
            siblings.pop_back();
        // "layer.0" and "layer.1" are a list, and "fc1" and "fc2" are not.
        const bool isList = scopes_[siblings.front().second].name.substr(family.second.size()).starts_with('.');
        if (siblings.size() < (isList ? 2 : smallestStack))
            continue;
        std::string_view className = scopes_[siblings.front().second].className;
        for (const auto& [number, sibling] : siblings) {
            scopes_[sibling].parent = static_cast<int>(scopes_.size());
            scopes_[sibling].number = number;
            className = scopes_[sibling].className == className ? className : std::string_view();
        }
        scopes_.push_back({.name = family.second, .parent = family.first, .isStack = true, .className = className});
    }
}

QString Scopes::title(int number) const {
    const Scope& named = scopes_[number];
    if (named.className.empty())
        return toSingleLine(named.name, 40);
    const QString className = toSingleLine(named.className, 40);
    return scopes_[named.parent].isStack ? className + u' ' + toQString(named.number) : className;
}

QString layerNameOf(const Node& node) {
    const ScopeText scope = scopeTextOf(node);
    // A Conv that was fused with its normalization has the scope of that, but still its own weight.
    if (const std::string& weight = node.input(1);
        scope.isQualified && node.is("Conv") && weight.find(".weight") != std::string::npos)
        return toSingleLine(weight.substr(0, weight.rfind(".weight"))).replace(u'.', u'/');
    QStringList names;
    for (const ScopePart& part : scope.isQualified ? partsOf(scope) : std::vector<ScopePart>())
        names << toSingleLine(part.name);
    return names.isEmpty() ? toSingleLine(node.label()) : names.join(u'/');
}

QString layerTitle(const Node& node) {
    return toSingleLine(node.opType) + "  " + layerNameOf(node);
}

} // namespace graft
