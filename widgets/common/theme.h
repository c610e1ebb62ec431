#pragma once

#include "model/ops/family.h"

#include <QColor>

namespace graft {

/// The colors of the canvas and of everything that Qt's palette has no role for.
struct Theme {
    struct CardColors {
        QColor header;
        QColor title;
        QColor border;
        /// For marks too small to have a border.
        QColor solid;
    };

    bool isDark = false;
    QColor window;
    QColor surface;
    QColor canvas;
    QColor line;
    QColor text;
    QColor faintText;
    QColor wire;
    QColor accent;
    QColor added;
    /// What a lesson or the step-through points at.
    QColor spotlight;
    QColor success;
    QColor warning;
    QColor error;

    const CardColors& of(Family family) const { return cards.at(static_cast<size_t>(family)); }
    /// For an amount from 0 to 1, or by family if it is negative.
    CardColors of(Family family, double heat) const;

    std::array<CardColors, static_cast<size_t>(Family::Block) + 1> cards{};
};

enum class ThemeChoice { System, Light, Dark };

const Theme& lightTheme();
const Theme& currentTheme();

/// Restyles the whole application. Widgets receive a palette change event.
void applyTheme(ThemeChoice choice);

/// How much larger than the system's all text is.
double textScale();
void applyTextScale(double scale);

/// Mixes two colors; `share` is the fraction of `over`.
QColor blend(const QColor& under, const QColor& over, double share);

} // namespace graft
