#pragma once

#include <QImage>

#include <span>

namespace graft {

/// A picture with the numbers that Pillow reads from its file, turned upright as its EXIF says.
class ImageFile {
public:
    /// Throws an Error that names the file.
    explicit ImageFile(const QString& path);

    QSize size() const;
    /// The number that stands for white: 255, 65535 in gray of 16 bits, or 1 in a picture of floats.
    double white() const;
    /// Fills `row` with gray, RGB or RGBA pixels, for 1, 3 or 4 channels. Transparent pixels keep their color.
    void readRow(int y, int channels, std::span<float> row) const;

private:
    std::array<float, 4> pixelAt(int x, int y) const;

    QImage image_;
    /// EXIF's number, from 1 to 8.
    int orientation_ = 1;
};

} // namespace graft
