#include "widgets/panels/outline_tree.h"

#include "model/base/text.h"

#include <map>

namespace graft {

OutlineTree::OutlineTree(const std::vector<Entry>& entries, QChar separator) {
    const auto addRow = [this](std::string_view title, int parent, int entry) {
        const auto number = static_cast<int>(rows_.size());
        rows_.push_back({toSingleLine(title), entry, parent, static_cast<int>(rows_[parent].children.size())});
        rows_[parent].children.push_back(number);
        return number;
    };
    std::map<std::pair<int, std::string_view>, int> scopeRows;
    for (const Entry& entry : entries) {
        int parent = 0;
        for (const std::string_view scope : entry.scopes) {
            const auto [known, isNew] = scopeRows.try_emplace({parent, scope});
            if (isNew)
                known->second = addRow(scope, parent, noEntry);
            parent = known->second;
            ++rows_[parent].entryCount;
        }
        rowOfEntry_.push_back(addRow(entry.name, parent, static_cast<int>(rowOfEntry_.size())));
    }
    joinOnlyChildren(separator);
}

void OutlineTree::joinOnlyChildren(QChar separator) {
    // Parents come before their children, so a child that has moved up is looked at in its new place.
    for (size_t number = 1; number < rows_.size(); ++number) {
        Row& scope = rows_[number];
        if (scope.children.size() != 1)
            continue;
        Row& child = rows_[scope.children.front()];
        if (!child.title.startsWith(scope.title + u'.'))
            child.title = scope.title + separator + child.title;
        child.parent = scope.parent;
        child.position = scope.position;
        rows_[scope.parent].children[scope.position] = scope.children.front();
    }
}

OutlineTree::Entry splitIntoScopes(std::string_view name) {
    const char separator = name.find('/') == std::string_view::npos ? '.' : '/';
    OutlineTree::Entry entry;
    for (size_t end = name.find(separator); end < name.size() - 1 && !name.empty(); end = name.find(separator)) {
        if (end > 0)
            entry.scopes.push_back(name.substr(0, end));
        name.remove_prefix(end + 1);
    }
    entry.name = name;
    return entry;
}

} // namespace graft
