#pragma once

#include <QString>

#include <string_view>
#include <vector>

namespace graft {

/// The rows of one group of the outline, as a tree of scopes. Row 0 is the group itself.
class OutlineTree {
public:
    static constexpr int noEntry = -1;

    struct Row {
        /// A scope's name, or what is left of an entry's name inside its scopes.
        QString title{};
        /// Its position in the group's list; noEntry for a scope.
        int entry = noEntry;
        int parent = -1;
        /// Among its parent's children.
        int position = 0;
        std::vector<int> children{};
        /// The entries below it, at any depth.
        int entryCount = 0;
    };

    struct Entry {
        /// From the outermost inward.
        std::vector<std::string_view> scopes;
        std::string_view name;
    };

    /// A scope with only one child is joined with that child, as in "encoder.layer", so no click opens a single row.
    OutlineTree(const std::vector<Entry>& entries, QChar separator);

    const Row& row(int number) const { return rows_[number]; }
    int rowOfEntry(size_t entry) const { return rowOfEntry_[entry]; }

private:
    void joinOnlyChildren(QChar separator);

    std::vector<Row> rows_{1};
    std::vector<int> rowOfEntry_;
};

/// "encoder.layer.0.weight" has the scopes "encoder", "layer" and "0".
OutlineTree::Entry splitIntoScopes(std::string_view name);

} // namespace graft
