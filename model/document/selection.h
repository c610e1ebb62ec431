#pragma once

#include "model/graph/item_ref.h"

#include <QObject>

#include <set>

namespace graft {

using ItemSet = std::set<ItemRef>;

/// The one selection that the canvas, the outline and the inspector share.
class Selection : public QObject {
    Q_OBJECT

public:
    const ItemSet& items() const { return items_; }
    /// Null unless exactly one item is selected.
    const ItemRef* single() const { return items_.size() == 1 ? &*items_.begin() : nullptr; }

    void set(ItemSet items) {
        if (items != items_) {
            items_ = std::move(items);
            emit changed();
        }
    }

    void toggle(const ItemRef& item) {
        if (items_.erase(item) == 0)
            items_.insert(item);
        emit changed();
    }

signals:
    void changed();

private:
    ItemSet items_;
};

} // namespace graft
