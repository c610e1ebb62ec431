#include "widgets/common/icons.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace graft {
namespace {

class SvgIconEngine : public QIconEngine {
public:
    /// Without `color`, the icon keeps its own.
    SvgIconEngine(QString name, std::function<QColor()> color) : name_(std::move(name)), color_(std::move(color)) {}

    QIconEngine* clone() const override { return new SvgIconEngine(name_, color_); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        QColor color = color_ ? color_() : QColor();
        if (color.isValid() && mode == QIcon::Disabled)
            color = blend(currentTheme().window, color, 0.35);
        else if (color.isValid() && mode == QIcon::Selected)
            color = Qt::white;
        const QString key = QStringLiteral("graft/%1/%2/%3").arg(name_, color.name()).arg(size.width());
        QPixmap result;
        if (size.isEmpty() || QPixmapCache::find(key, &result))
            return result;
        QImage image(size, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        QSvgRenderer(QStringLiteral(":/icons/%1.svg").arg(name_)).render(&painter);
        if (color.isValid()) {
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(image.rect(), color);
        }
        painter.end();
        result = QPixmap::fromImage(std::move(image));
        QPixmapCache::insert(key, result);
        return result;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    QString name_;
    std::function<QColor()> color_;
};

} // namespace

QIcon themedIcon(const char* name, QColor Theme::* color) {
    return QIcon(new SvgIconEngine(QString::fromLatin1(name), [color] { return currentTheme().*color; }));
}

QIcon familySwatch(Family family) {
    return QIcon(new SvgIconEngine(QStringLiteral("swatch"), [family] { return currentTheme().of(family).solid; }));
}

QIcon applicationIcon() {
    return QIcon(new SvgIconEngine(QStringLiteral("graft"), {}));
}

} // namespace graft
