#include "widgets/style/app_style.h"

#include "widgets/style/icons.h"

#include <QProxyStyle>

namespace graft {
namespace {

class AppStyle : public QProxyStyle {
public:
    AppStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override {
        return QProxyStyle::sizeFromContents(type, option, size, widget) + QSize(0, type == CT_ItemViewItem ? 5 : 0);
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
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText ||
            hint == SH_DockWidget_ButtonsHaveFrame)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, answer);
    }
};

} // namespace

QStyle* createAppStyle() {
    return new AppStyle;
}

} // namespace graft
