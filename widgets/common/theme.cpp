#include "widgets/common/theme.h"

#include "widgets/common/app_style.h"

#include <QApplication>
#include <QPalette>
#include <QStyle>

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace graft {
namespace {

const Theme* activeTheme = nullptr;
double activeTextScale = 1;

QColor hueOf(Family family) {
    constexpr auto hues =
        std::to_array<QRgb>({0x2f6fde, 0xe0603a, 0x2b9a5f, 0x1295ad, 0x7468d6, 0x7b8594, 0xa98232, 0xa050c8, 0x74961f,
                             0x8d6e63, 0x0f8572, 0x3f4fc4, 0xc92f80, 0xb86400, 0x8a3ffc, 0x566a8c});
    return hues.at(static_cast<size_t>(family));
}

Theme withCardColors(Theme theme) {
    for (size_t i = 0; i < theme.cards.size(); ++i) {
        const auto family = static_cast<Family>(i);
        const QColor hue = hueOf(family);
        // The ends of the graph and what Graft has grafted on are solid, and stand out from the tinted rest.
        if (family >= Family::Input)
            theme.cards[i] = {hue, Qt::white, theme.isDark ? hue.lighter(125) : hue.darker(112), hue};
        else if (theme.isDark)
            theme.cards[i] = {blend(theme.surface, hue, 0.36), blend(hue, Qt::white, 0.78),
                              blend(theme.surface, hue, 0.8), hue};
        else
            theme.cards[i] = {blend(theme.surface, hue, 0.19), blend(hue, Qt::black, 0.52),
                              blend(theme.surface, hue, 0.68), hue};
    }
    return theme;
}

const Theme& darkTheme() {
    static const Theme theme = withCardColors({.isDark = true,
                                               .window = 0x25282e,
                                               .surface = 0x1f2227,
                                               .canvas = 0x17191d,
                                               .line = 0x424853,
                                               .text = 0xe3e6eb,
                                               .faintText = 0x9aa3b0,
                                               .wire = 0x7d8796,
                                               .accent = 0x5b9bff,
                                               .added = 0xd9b422,
                                               .spotlight = 0xc08cff,
                                               .success = 0x35c7ab,
                                               .warning = 0xf0b03c,
                                               .error = 0xff6b6b});
    return theme;
}

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.isDark ? blend(theme.window, Qt::white, 0.06) : blend(theme.window, Qt::white, 0.5),
                     theme.window);
    palette.setColor(QPalette::Base, theme.surface);
    palette.setColor(QPalette::AlternateBase, blend(theme.surface, theme.text, 0.03));
    palette.setColor(QPalette::Highlight, theme.isDark ? blend(theme.surface, theme.accent, 0.6) : theme.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::PlaceholderText, theme.faintText);
    palette.setColor(QPalette::ToolTipBase, theme.surface);
    palette.setColor(QPalette::Mid, theme.line);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, blend(theme.window, theme.text, 0.42));
    }
    palette.setColor(QPalette::Disabled, QPalette::Base, theme.window);
    return palette;
}

QString styleSheetOf(const Theme& theme) {
    return QStringLiteral(R"(
        QToolBar { border: none; border-bottom: 1px solid %1; padding: 3px 6px; spacing: 2px; background: %2; }
        QToolBar::separator { width: 1px; margin: 6px; background: %1; }
        QToolButton { border: none; border-radius: 5px; padding: 4px 6px; }
        QToolButton:hover, QToolButton:focus { background: %3; }
        QToolButton:pressed, QToolButton:checked { background: %4; }
        QMainWindow::separator { width: 1px; height: 1px; background: %1; }
        QDockWidget::title { padding: 5px 8px; background: %2; }
        QScrollBar, QAbstractScrollArea::corner { background: %5; border: none; }
        QScrollBar:vertical { width: 11px; }
        QScrollBar:horizontal { height: 11px; }
        QScrollBar::handle { background: %1; border-radius: 3px; margin: 2px; }
        QScrollBar::handle:vertical { min-height: 28px; }
        QScrollBar::handle:horizontal { min-width: 28px; }
        QScrollBar::handle:hover { background: %7; }
        QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
        QScrollBar::add-page, QScrollBar::sub-page { background: none; }
        QTabBar { qproperty-drawBase: 0; }
        QTabBar::tab { border: none; border-bottom: 2px solid transparent; padding: 5px 10px; background: transparent; color: %7; }
        QTabBar::tab:hover { color: %6; }
        QTabBar::tab:selected { border-bottom-color: %9; color: %6; }
        QTabWidget::pane { border: 1px solid %1; }
        QStatusBar { border-top: 1px solid %1; }
        QStatusBar::item { border: none; }
        QToolTip { border: 1px solid %1; padding: 4px; background: %5; color: %6; }
        QHeaderView::section { border: none; border-bottom: 1px solid %1; padding: 3px 4px; background: %5; color: %7; }
        QLabel[tone="faint"] { color: %7; }
        QLabel[tone="error"] { color: %8; }
        QLineEdit { border: 1px solid %1; border-radius: 4px; padding: 3px 2px; background: %5; }
        QLineEdit:focus { border-color: %9; }
        QLineEdit:disabled { background: %2; }
        QAbstractItemView QLineEdit { border-radius: 0; padding: 0; }
        QComboBox QLineEdit, QAbstractSpinBox QLineEdit { border: none; padding: 0; }
        QLineEdit[tone="error"] { color: %8; }
        QToolButton[tone="mark"] { background: transparent; padding: 0; }
        QToolButton[tone="link"] { color: %9; }
        QFrame[tone="note"] { background: %4; border-radius: 6px; }
        QFrame[tone="well"] { background: %5; border: 1px solid %1; border-radius: 6px; }
        QPushButton[tone="tile"] { background: %5; border: 1px solid %1; border-radius: 8px; }
        QPushButton[tone="tile"]:hover, QPushButton[tone="tile"]:focus { border-color: %9; }
    )")
        .arg(theme.line.name(), theme.window.name(), blend(theme.window, theme.text, 0.09).name(),
             blend(theme.window, theme.accent, 0.16).name(), theme.surface.name(), theme.text.name(),
             theme.faintText.name(), theme.error.name(), theme.accent.name());
}

} // namespace

QColor blend(const QColor& under, const QColor& over, double share) {
    const auto mix = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(under.red(), over.red()), mix(under.green(), over.green()), mix(under.blue(), over.blue())};
}

Theme::CardColors Theme::of(Family family, double heat) const {
    if (heat < 0)
        return of(family);
    const QColor hot(0xd9480f);
    const QColor fill = heat == 0 ? blend(surface, text, 0.06) : blend(surface, hot, 0.14 + 0.86 * heat);
    const QColor outline = heat == 0 ? blend(surface, text, 0.28) : blend(surface, hot, 0.45 + 0.55 * heat);
    return {fill, heat > 0.6 ? QColor(Qt::white) : (heat == 0 ? faintText : text), outline, outline};
}

const Theme& lightTheme() {
    static const Theme theme = withCardColors({.window = 0xf2f3f5,
                                               .surface = 0xffffff,
                                               .canvas = 0xfafbfc,
                                               .line = 0xd7dbe1,
                                               .text = 0x1e232b,
                                               .faintText = 0x636c7a,
                                               .wire = 0x8791a0,
                                               .accent = 0x2468e0,
                                               .added = 0xffcc1a,
                                               .spotlight = 0x9333ea,
                                               .success = 0x00876f,
                                               .warning = 0xb87400,
                                               .error = 0xd22d2d});
    return theme;
}

const Theme& currentTheme() {
    return activeTheme ? *activeTheme : lightTheme();
}

double textScale() {
    return activeTextScale;
}

void applyTextScale(double scale) {
    if (scale == activeTextScale)
        return;
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * scale / std::exchange(activeTextScale, scale));
    QApplication::setFont(font);
    // Widgets under a style sheet take a new font only when that is set again.
    qApp->setStyleSheet(qApp->styleSheet());
}

void applyTheme(ThemeChoice choice) {
    // Read once, since from then on the palette is our own.
    static const bool systemIsDark = QApplication::palette().window().color().lightness() < 128;
    const Theme* chosen =
        choice == ThemeChoice::Dark || (choice == ThemeChoice::System && systemIsDark) ? &darkTheme() : &lightTheme();
    if (!activeTheme)
        QApplication::setStyle(createAppStyle());
    if (std::exchange(activeTheme, chosen) == chosen)
        return;
    QApplication::setPalette(paletteOf(*chosen));
    qApp->setStyleSheet(styleSheetOf(*chosen));
}

} // namespace graft
