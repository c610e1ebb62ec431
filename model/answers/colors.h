#pragma once

#include <QImage>

#include <span>

namespace graft {

/// Colors for numbers: from dark to bright if all have one sign, and from blue through white to red if they have both.
class ColorScale {
public:
    ColorScale() = default;
    /// A few outliers do not stretch it.
    explicit ColorScale(std::span<const float> numbers);

    double low() const { return low_; }
    double high() const { return high_; }
    /// Magenta for NaN and infinity.
    QRgb colorOf(double number) const;
    /// `numbers` lie row by row.
    QImage paint(std::span<const float> numbers, QSize size) const;

private:
    double low_ = 0;
    double high_ = 1;
    bool diverges_ = false;
};

/// Neighboring classes get colors that are far apart.
QColor colorOfClass(int64_t index);

} // namespace graft
