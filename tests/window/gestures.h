#pragma once

#include "tests/window/user.h"

namespace graft::test {

// Gestures that take several clicks, or some geometry.

void chooseInPopup(const QString& text);
void clickProperty(User& user, const QString& name, int column);
void editProperty(User& user, const QString& name, const QString& text);
/// With the buttons of the shape editor alone.
void clickShape(User& user, const Sizes& sizes);
QPoint portOf(User& user, const ItemRef& item);
QPoint wireOf(User& user, std::string_view value);
/// Returns what was said against the connection. A negative slot means the card itself.
QString dragWire(User& user, const ItemRef& from, const ItemRef& to, int slot);
void clickWire(User& user, std::string_view value);
void doubleClickOnCanvas(User& user, const ItemRef& item);
void clickTab(User& user, const char* tabsName, int page);

} // namespace graft::test
