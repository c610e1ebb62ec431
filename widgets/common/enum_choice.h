#pragma once

#include <QComboBox>

#include <algorithm>
#include <initializer_list>
#include <utility>

// For a combo box whose entries stand for the values of an enum. Each entry carries its value, so no code depends on
// the order of the entries.

namespace graft {

template <class Enum>
void addChoices(QComboBox& box, std::initializer_list<std::pair<Enum, QString>> choices) {
    for (const auto& [value, text] : choices)
        box.addItem(text, static_cast<int>(value));
}

template <class Enum>
Enum currentChoice(const QComboBox& box) {
    return static_cast<Enum>(box.currentData().toInt());
}

/// -1 if the box does not offer the value.
template <class Enum>
int rowOfChoice(const QComboBox& box, Enum value) {
    return box.findData(static_cast<int>(value));
}

/// Selects the first entry if the box does not offer the value.
template <class Enum>
void setCurrentChoice(QComboBox& box, Enum value) {
    box.setCurrentIndex(std::max(0, rowOfChoice(box, value)));
}

} // namespace graft
