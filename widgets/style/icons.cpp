#include "widgets/style/icons.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace graft {
namespace {

class SvgIconEngine : public QIconEngine {
public:
    /// Without `colour`, the icon keeps its own.
    SvgIconEngine(QString name, std::function<QColor()> colour) : name_(std::move(name)), colour_(std::move(colour)) {}

    QIconEngine* clone() const override { return new SvgIconEngine(name_, colour_); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        QColor colour = colour_ ? colour_() : QColor();
        if (colour.isValid() && mode == QIcon::Disabled)
            colour = blend(currentTheme().window, colour, 0.35);
        else if (colour.isValid() && mode == QIcon::Selected)
            colour = Qt::white;
        const QString key = QStringLiteral("graft/%1/%2/%3").arg(name_, colour.name()).arg(size.width());
        QPixmap result;
        if (size.isEmpty() || QPixmapCache::find(key, &result))
            return result;
        QImage image(size, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        QSvgRenderer(QStringLiteral(":/icons/%1.svg").arg(name_)).render(&painter);
        if (colour.isValid()) {
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(image.rect(), colour);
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
    std::function<QColor()> colour_;
};

} // namespace

QIcon themedIcon(const char* name, QColor Theme::* colour) {
    return QIcon(new SvgIconEngine(QString::fromLatin1(name), [colour] { return currentTheme().*colour; }));
}

QIcon familySwatch(Family family) {
    return QIcon(new SvgIconEngine(QStringLiteral("swatch"), [family] { return currentTheme().of(family).solid; }));
}

QIcon applicationIcon() {
    return QIcon(new SvgIconEngine(QStringLiteral("graft"), {}));
}

} // namespace graft
