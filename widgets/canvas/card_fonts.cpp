#include "widgets/canvas/card_fonts.h"

#include <QGuiApplication>
#include <QRawFont>

namespace graft {
namespace {

QFont canvasFont(int pixels, QFont::Weight weight) {
    QFont font = QGuiApplication::font();
    font.setPixelSize(pixels);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setKerning(false);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

FontWidths widthsOf(const QFont& font) {
    FontWidths widths;
    // Wide enough for Chinese and Japanese.
    widths.other = static_cast<float>(font.pixelSize());
    QString letters;
    for (size_t code = 0; code < widths.latin.size(); ++code)
        letters += QChar(static_cast<char16_t>(code));
    const QRawFont raw = QRawFont::fromFont(font);
    const QList<QPointF> advances =
        raw.advancesForGlyphIndexes(raw.glyphIndexesForString(letters), QRawFont::UseDesignMetrics);
    for (size_t code = 0; code < widths.latin.size(); ++code)
        widths.latin[code] =
            static_cast<float>(advances.value(static_cast<qsizetype>(code), {0.6 * widths.other, 0}).x());
    return widths;
}

} // namespace

const CanvasFonts& canvasFonts() {
    static const CanvasFonts fonts = [] {
        CanvasFonts made{
            canvasFont(12, QFont::DemiBold), canvasFont(11, QFont::Normal), canvasFont(10, QFont::Normal), {}, {}};
        made.widths = {widthsOf(made.title), widthsOf(made.row)};
        made.labelWidths = widthsOf(made.label);
        return made;
    }();
    return fonts;
}

} // namespace graft
