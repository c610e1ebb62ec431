#pragma once

#include <QStyledItemDelegate>

namespace graft {

/// Shortens a name such as model.layers.12.mlp.up_proj.weight to `width`, keeping what tells it from its neighbors:
/// its numbers and its end. Words before the name stay.
QString shortenedName(const QString& text, const QFontMetrics& metrics, int width);

class NameDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

/// For a view with a name and a short, right-aligned detail in each row: the name gets the room that its detail leaves.
class NameAndDetailDelegate : public NameDelegate {
public:
    using NameDelegate::NameDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace graft
