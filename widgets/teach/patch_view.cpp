#include "widgets/teach/patch_view.h"

#include "model/base/text.h"
#include "widgets/common/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace graft {
namespace {

constexpr double signWidth = 18;

} // namespace

PatchView::PatchView() {
    setObjectName("patch");
    setAccessibleName(tr("Patch times kernel"));
    setCursor(Qt::PointingHandCursor);
    hide();
}

void PatchView::setPatch(const std::optional<Derivation::Patch>& patch) {
    constexpr int mostLines = 5;
    patch_ = patch.value_or(Derivation::Patch());
    setFixedHeight((fontMetrics().height() + 4) * (std::clamp(patch_.size.height(), 0, mostLines) + 1));
    setVisible(patch_.weights.size() > 1);
    update();
}

QRectF PatchView::cellRect(int grid, int cell) const {
    const double top = fontMetrics().height() + 3;
    const double gridWidth = (width() - signWidth - 1) / 2;
    const QSizeF size(gridWidth / patch_.size.width(), (height() - top - 1) / patch_.size.height());
    const int row = cell / patch_.size.width();
    return {
        QPointF(grid * (gridWidth + signWidth) + cell % patch_.size.width() * size.width(), top + row * size.height()),
        size};
}

void PatchView::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = currentTheme();
    QPainter painter(this);
    std::array<std::vector<double>, 2> grids{std::vector<double>(), patch_.weights};
    for (const std::optional<Derivation::Source>& source : patch_.inputs)
        grids[0].push_back(source ? source->number : 0);
    const std::array titles{formatMessage(tr("Patch of channel %1"), patch_.channel), tr("Kernel")};
    for (int grid = 0; grid < 2 && !patch_.weights.empty(); ++grid) {
        const std::vector<double>& numbers = grids.at(grid);
        const double largest = std::abs(std::ranges::max(numbers, {}, [](double number) { return std::abs(number); }));
        painter.setPen(theme.faintText);
        painter.drawText(QPointF(cellRect(grid, 0).left(), fontMetrics().ascent()), titles.at(grid));
        for (int cell = 0; cell < std::ssize(numbers); ++cell) {
            const QRectF rect = cellRect(grid, cell);
            const double strength = std::isnormal(largest) ? std::abs(numbers[cell]) / largest : 0;
            painter.setPen(theme.line);
            painter.setBrush(blend(theme.surface, numbers[cell] < 0 ? theme.accent : theme.error,
                                   std::isnan(strength) ? 0 : 0.45 * strength));
            painter.drawRect(rect);
            const QString text = shortNumberText(std::round(100 * numbers[cell]) / 100, 2);
            painter.setPen(grid == 0 && !patch_.inputs[cell] ? theme.faintText : theme.text);
            if (rect.width() > fontMetrics().horizontalAdvance("−0.00") && rect.height() >= fontMetrics().height())
                painter.drawText(rect, Qt::AlignCenter, text);
        }
    }
    painter.setPen(theme.text);
    painter.drawText(rect().adjusted(0, fontMetrics().height(), 0, 0), Qt::AlignCenter, QStringLiteral("×"));
}

void PatchView::mousePressEvent(QMouseEvent* event) {
    for (int cell = 0; cell < std::ssize(patch_.inputs); ++cell) {
        if (const std::optional<Derivation::Source> source = patch_.inputs[cell];
            source && cellRect(0, cell).contains(event->position())) {
            emit sourceChosen(source->element);
            return;
        }
    }
}

} // namespace graft
