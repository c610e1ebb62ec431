#pragma once

#include <QFrame>
#include <QLabel>

// Qt takes a string for HTML if it looks like it, so text from a model goes through these.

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
/// Hides the label while it has nothing to say.
void showText(QLabel& label, const QString& text);

QString plainToolTip(const QString& text);

/// For menus, buttons and tabs, where '&' marks a shortcut.
QString withoutMnemonics(QString text);
/// A menu entry's text, less the mark of its key.
QString plainTitle(QString text);

/// A whole number, with its digits grouped.
QString countText(double count);

void showError(QWidget* parent, const QString& title, const QString& message);

} // namespace graft
