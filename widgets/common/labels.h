#pragma once

#include <QFrame>
#include <QLabel>

// Qt treats a string as HTML if it looks like HTML, so text from a model must go through these functions.

namespace graft {

enum class Tone { Normal, Strong, Faint, Error, Note, Well, Tile, Mark, Link };

/// Picks one of the looks that the theme defines.
void setTone(QWidget& widget, Tone tone);

/// A label that wraps, and never interprets its text.
QLabel* plainLabel(const QString& text = {}, Tone tone = Tone::Normal);

/// Rich text of our own, never a model's, in a box.
QLabel* formulaLabel(const QString& html);
QFont boldFont();
/// Lets a long name wrap, so that it cannot widen a dialog.
QString withBreakPoints(const QString& text);
/// Sets the text, and hides the label if it is empty.
void showText(QLabel& label, const QString& text);

QString plainToolTip(const QString& text);

/// Escapes '&', which marks a mnemonic in menus, buttons and tabs.
QString withoutMnemonics(QString text);
/// A menu entry's text without its mnemonic mark.
QString plainTitle(QString text);

/// A whole number, with its digits grouped.
QString countText(double count);

void showError(QWidget* parent, const QString& title, const QString& message);

} // namespace graft
