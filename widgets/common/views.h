#pragma once

#include <QTreeView>

class QComboBox;
class QPushButton;
class QToolButton;

namespace graft {

/// A frameless, headerless tree with rows of one height, whose long names lose their middle.
void styleAsPanelTree(QTreeView& tree);

QToolButton* iconButton(const char* objectName, const char* icon, const QString& text);

/// Shows an icon that follows the theme and the screen's scale, which a label's pixmap does not.
QToolButton* iconMark();

/// A dialog's button that Enter does not press.
QPushButton* secondaryButton(const char* objectName, const QString& text);

/// A choice among names from a model, which may be too long to set its width.
QComboBox* nameChoice(const char* objectName);

/// A tinted box that says what stands in the way, with the button that removes it.
QWidget* offerNote(const QString& text, QPushButton* button);

} // namespace graft
