#pragma once

#include <QTreeView>

class QComboBox;
class QPushButton;
class QScrollArea;
class QToolButton;

namespace graft {

/// Makes a tree frameless and headerless, with uniform rows and long names elided in the middle.
void styleAsPanelTree(QTreeView& tree);

/// Gives that column the room that the contents of the others leave.
void stretchColumn(QTreeView& tree, int column);

QToolButton* iconButton(const char* objectName, const char* icon, const QString& text);

/// The row of buttons at the top of a panel, each with its text.
QLayout* buttonBar(std::initializer_list<QToolButton*> buttons);

/// Shows an icon that follows the theme and the screen's scale, which a label's pixmap does not.
QToolButton* iconMark();

/// A dialog's button that Enter does not press.
QPushButton* secondaryButton(const char* objectName, const QString& text);

/// A combo box for names from a model. Long names do not widen it.
QComboBox* nameChoice(const char* objectName);

/// Lets `content` scroll where its panel is too small for it.
QScrollArea* scrolling(QWidget* content);

/// Fills `panel` with `content`, which scrolls, below a `bar` that does not.
void layOutPanel(QWidget& panel, QWidget* content, QLayout* bar = nullptr);

/// A tinted box that describes a problem, with a button that fixes it.
QWidget* noteWithButton(const QString& text, QPushButton* button);

} // namespace graft
