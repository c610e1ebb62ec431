#include "widgets/canvas/graph_export.h"

#include "model/io/atomic_file.h"
#include "model/layout/dot_export.h"
#include "widgets/canvas/graph_painter.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <cmath>

namespace graft {
namespace {

constexpr double exportMargin = 24;
constexpr QSize slideSize(1920, 1080);
constexpr double longestImageSide = 32000;
constexpr double maxImagePixels = 100e6;
/// PDF readers show pages of at most 200 inches.
constexpr double longestPageSide = 14400;

QRectF sheetOf(const GraphLayout& graphLayout) {
    return graphLayout.bounds.adjusted(-exportMargin, -exportMargin, exportMargin, exportMargin);
}

void paintSheet(QPainter& painter, const GraphLayout& graphLayout, const TypeTable& types, const QRectF& sheet,
                double scale, double detail) {
    const Marks none;
    painter.save();
    painter.scale(scale, scale);
    painter.translate(-sheet.topLeft());
    painter.fillRect(sheet, lightTheme().canvas);
    paintGraph(painter, {graphLayout, types, none, lightTheme()}, sheet, detail);
    painter.restore();
}

using SheetPainter = std::function<void(QPainter&)>;

void writeSvg(QSizeF size, const SheetPainter& paint, QIODevice& out) {
    QSvgGenerator svg;
    svg.setOutputDevice(&out);
    svg.setResolution(96);
    svg.setSize(size.toSize());
    svg.setViewBox(QRectF({}, size));
    svg.setTitle(Tr::tr("ONNX graph"));
    svg.setDescription(Tr::tr("Drawn by Graft"));
    QPainter painter(&svg);
    paint(painter);
}

void setUpPdf(QPdfWriter& pdf, QSizeF page) {
    pdf.setResolution(72);
    pdf.setCreator(QStringLiteral("Graft"));
    pdf.setPageLayout({QPageSize(page, QPageSize::Point, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
}

void writePixels(QSize size, const SheetPainter& paint, QIODevice& out) {
    QImage image(size.expandedTo({1, 1}), QImage::Format_RGB32);
    if (image.isNull())
        throw Error(Tr::tr("There is not enough memory for the image."));
    image.fill(lightTheme().canvas);
    QPainter painter(&image);
    paint(painter);
    painter.end();
    if (!image.save(&out, "PNG"))
        throw Error(Tr::tr("The image could not be encoded."));
}

/// A long graph runs over several pages, at full size.
void writePdf(const GraphLayout& graphLayout, const TypeTable& types, QIODevice& out) {
    const QRectF sheet = sheetOf(graphLayout);
    const bool down = graphLayout.flow == Flow::Down;
    const double scale = std::min(1.0, longestPageSide / (down ? sheet.width() : sheet.height()));
    const QSizeF page = (sheet.size() * scale).boundedTo({longestPageSide, longestPageSide});
    QPdfWriter pdf(&out);
    setUpPdf(pdf, page);
    QPainter painter(&pdf);
    for (QRectF part(sheet.topLeft(), page / scale);;) {
        paintSheet(painter, graphLayout, types, part, scale, 2);
        part.translate(down ? QPointF(0, part.height()) : QPointF(part.width(), 0));
        if (!part.intersects(graphLayout.bounds))
            break;
        pdf.newPage();
    }
}

QString writePng(const GraphLayout& graphLayout, const TypeTable& types, QIODevice& out) {
    const QRectF sheet = sheetOf(graphLayout);
    const double scale = std::min({2.0, longestImageSide / std::max(sheet.width(), sheet.height()),
                                   std::sqrt(maxImagePixels / (sheet.width() * sheet.height()))});
    writePixels((sheet.size() * scale).toSize(),
                [&](QPainter& painter) { paintSheet(painter, graphLayout, types, sheet, scale, scale); }, out);
    return scale >= 1
               ? QString()
               : formatMessage(
                     Tr::tr("The graph is too large for a PNG, and is drawn at %1 %. SVG and PDF keep all detail."),
                     QString::number(100 * scale, 'g', 2));
}

/// The cards in the view, so that empty canvas takes no room on the slide.
QRectF contentOf(const Slide& slide) {
    QRectF cards;
    for (const GraphLayout::Item& item : slide.graphLayout->items) {
        if (item.rect.intersects(slide.view))
            cards |= item.rect;
    }
    const QRectF& bounds = slide.graphLayout->bounds;
    const QRectF content = slide.view.contains(bounds) || cards.isNull() ? bounds : cards;
    return content.adjusted(-exportMargin, -exportMargin, exportMargin, exportMargin);
}

void paintSlide(QPainter& painter, const Slide& slide, const QRectF& content) {
    Theme onWhite = lightTheme();
    onWhite.canvas = Qt::white;
    const QRectF page({}, slideSize);
    const double zoom = zoomOnSlide(content);
    painter.fillRect(page, onWhite.canvas);
    painter.translate(page.center());
    painter.scale(zoom, zoom);
    painter.translate(-content.center());
    painter.setClipRect(content);
    const auto thumbnailOf = [&](const ItemRef& value) {
        const auto found = slide.thumbnails.find(value);
        return found == slide.thumbnails.end() ? nullptr : &found->second;
    };
    paintGraph(painter, {*slide.graphLayout, slide.analysis->types, slide.marks, onWhite, thumbnailOf}, content, zoom);
}

} // namespace

double zoomOnSlide(const QRectF& area) {
    constexpr double largest = 4;
    return std::min({slideSize.width() / area.width(), slideSize.height() / area.height(), largest});
}

QString exportSlide(const Slide& slide, const QString& path) {
    constexpr double leastReadable = 0.9;
    const QString format = QFileInfo(path).suffix().toLower();
    const QRectF content = contentOf(slide);
    const SheetPainter paint = [&](QPainter& painter) { paintSlide(painter, slide, content); };
    QBuffer out;
    out.open(QIODevice::WriteOnly);
    if (format == u"svg") {
        writeSvg(slideSize, paint, out);
    } else if (format == u"png") {
        writePixels(slideSize, paint, out);
    } else if (format == u"pdf") {
        QPdfWriter pdf(&out);
        setUpPdf(pdf, slideSize);
        QPainter painter(&pdf);
        paint(painter);
    } else {
        throw Error(Tr::tr("The name %1 must end in .svg, .png or .pdf."), path);
    }
    writeFileAtomically(path, out.data());
    return zoomOnSlide(content) < leastReadable
               ? Tr::tr(
                     "Its text is small for a slide. Fold the graph, let it flow horizontally, or show a part of it.")
               : QString();
}

bool isGraphImagePath(const QString& path) {
    return QStringList{"svg", "png", "pdf", "dot"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

QString exportGraphImage(const GraphLayout& graphLayout, const TypeTable& types, const QString& path) {
    if (!isGraphImagePath(path))
        throw Error(Tr::tr("Cannot tell the format of %1: the name must end in .svg, .png, .pdf or .dot."), path);
    const QString format = QFileInfo(path).suffix().toLower();
    QBuffer out;
    out.open(QIODevice::WriteOnly);
    QString note;
    if (format == u"svg")
        writeSvg(
            sheetOf(graphLayout).size(),
            [&](QPainter& painter) { paintSheet(painter, graphLayout, types, sheetOf(graphLayout), 1, 2); }, out);
    else if (format == u"pdf")
        writePdf(graphLayout, types, out);
    else if (format == u"png")
        note = writePng(graphLayout, types, out);
    else
        out.write(toDot(graphLayout, types,
                        [](Family family) { return blend(Qt::white, lightTheme().of(family).solid, 0.25).name(); }));
    writeFileAtomically(path, out.data());
    return note;
}

} // namespace graft
