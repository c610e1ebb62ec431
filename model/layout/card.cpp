#include "model/layout/card.h"

#include <algorithm>
#include <cmath>

namespace graft {

double FontWidths::widthOf(const QString& text) const {
    double width = 0;
    for (const QChar letter : text)
        width += letter.unicode() < latin.size() ? latin[letter.unicode()] : other;
    return width;
}

QSizeF measureCard(const Card& card, const CardFonts& fonts) {
    using namespace metrics;
    // In coarse steps, so that layers which differ only in a digit of a name share their cached layout.
    const auto rounded = [](double width) { return std::ceil((width + 2 * textPadding + 2) / 16) * 16; };
    if (card.kind == Card::Kind::Stub)
        return {rounded(fonts.row.widthOf(card.title) + columnGap), stubHeight};

    constexpr double narrowest = 84; // room for a shape on the wire below
    double width =
        std::max(narrowest, fonts.title.widthOf(card.title) + (card.kind == Card::Kind::FoldedBlock ? 18 : 0));
    for (const CardRow& row : card.rows) {
        const double detail = row.detail.isEmpty() ? 0 : columnGap + fonts.row.widthOf(row.detail);
        width = std::max(width, (row.isTrainable ? markerWidth : 0) + fonts.row.widthOf(row.label) + detail);
    }
    const double rows = card.rows.empty() ? 0 : static_cast<double>(card.rows.size()) * rowHeight + 2 * rowsPadding;
    return {rounded(width), titleHeight + rows};
}

void widenForOutputs(Card& card, size_t outputs) {
    constexpr double labelWidth = 96;
    constexpr size_t maxLabels = 4;
    card.size.setWidth(std::max(card.size.width(), labelWidth * static_cast<double>(std::min(outputs, maxLabels))));
}

} // namespace graft
