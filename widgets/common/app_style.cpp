#include "widgets/common/app_style.h"

#include "widgets/common/icons.h"

#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace graft {
namespace {

class AppStyle : public QProxyStyle {
public:
    AppStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override {
        return QProxyStyle::sizeFromContents(type, option, size, widget) + QSize(0, type == CT_ItemViewItem ? 5 : 0);
    }

    /// Fusion's outline is a darker shade of the window, which cannot be seen on a dark one.
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element != PE_IndicatorCheckBox && element != PE_IndicatorItemViewItemCheck) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            return;
        }
        const Theme& theme = currentTheme();
        const bool isOn = option->state & State_On;
        const bool isMarked = isOn || (element == PE_IndicatorCheckBox && (option->state & State_HasFocus));
        const QRectF box = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
        const auto at = [&](double x, double y) { return box.topLeft() + QPointF(x * box.width(), y * box.height()); };
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setOpacity(option->state & State_Enabled ? 1 : 0.4);
        painter->setPen(isMarked ? theme.accent : theme.wire);
        painter->setBrush(isOn ? theme.accent : theme.surface);
        painter->drawRoundedRect(box, 3, 3);
        painter->setPen(QPen(theme.surface, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->drawPolyline(QPolygonF{at(0.24, 0.52), at(0.43, 0.71), at(0.77, 0.31)});
        painter->restore();
    }

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override {
        switch (icon) {
        case SP_TitleBarCloseButton:
        case SP_DockWidgetCloseButton:
        case SP_LineEditClearButton:
        case SP_DialogCloseButton:
        case SP_TabCloseButton:
            return themedIcon("close", &Theme::faintText);
        case SP_MessageBoxWarning:
        case SP_MessageBoxQuestion:
            return themedIcon("warning", &Theme::warning);
        default:
            return QProxyStyle::standardIcon(icon, option, widget);
        }
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* answer) const override {
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ItemView_ActivateItemOnSingleClick ||
            hint == SH_EtchDisabledText || hint == SH_DockWidget_ButtonsHaveFrame)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, answer);
    }
};

} // namespace

QStyle* createAppStyle() {
    return new AppStyle;
}

} // namespace graft
