#include "model/inputs/image_file.h"

#include "model/base/error.h"
#include "model/inputs/drawn_picture.h"
#include "model/io/atomic_file.h"

#include <QBuffer>
#include <QImageReader>
#include <QRegularExpression>

#include <cmath>
#include <mutex>

namespace graft {
namespace {

/// Pillow stops at about the same size.
constexpr int64_t maxPixels = 180'000'000;

/// 0 beyond the end.
uint32_t unsignedAt(std::string_view bytes, size_t offset, size_t width, bool isBigEndian) {
    uint32_t number = 0;
    for (size_t i = 0; offset + width <= bytes.size() && i < width; ++i)
        number = number << 8 | static_cast<uint8_t>(bytes[offset + (isBigEndian ? i : width - 1 - i)]);
    return number;
}

/// The EXIF chunk of a PNG or a WebP file, which Qt passes over.
std::string_view exifChunkOf(std::string_view file) {
    const bool isPng = file.starts_with("\x89PNG");
    if (!isPng && !file.starts_with("RIFF"))
        return {};
    for (size_t at = isPng ? 8 : 12; at + 8 <= file.size();) {
        const size_t length = unsignedAt(file, isPng ? at : at + 4, 4, isPng);
        if (file.substr(isPng ? at + 4 : at, 4) == (isPng ? "eXIf" : "EXIF"))
            return file.substr(at + 8, length);
        // A PNG's chunk ends in a checksum, and a WebP's is padded to an even length.
        at += 8 + length + (isPng ? 4 : length % 2);
    }
    return {};
}

int orientationIn(std::string_view exif) {
    constexpr uint32_t orientationTag = 0x112;
    constexpr size_t entryBytes = 12;
    if (exif.starts_with("Exif") && exif.size() > 6)
        exif.remove_prefix(6);
    const bool isBigEndian = exif.starts_with("MM");
    const size_t directory = unsignedAt(exif, 4, 4, isBigEndian);
    const size_t entries = unsignedAt(exif, directory, 2, isBigEndian);
    for (size_t i = 0; i < entries; ++i) {
        const size_t entry = directory + 2 + i * entryBytes;
        const uint32_t value = unsignedAt(exif, entry + 8, 2, isBigEndian);
        if (unsignedAt(exif, entry, 2, isBigEndian) == orientationTag && value >= 1 && value <= 8)
            return static_cast<int>(value);
    }
    return 1;
}

int orientationOf(QImageIOHandler::Transformations transformation) {
    // By Qt's bits for mirroring, flipping and turning.
    return std::array{1, 2, 4, 3, 6, 7, 5, 8}.at(transformation.toInt());
}

/// A binary PGM of more than 8 bits, which Qt would cut. Null for any other file.
QImage widePgmIn(std::string_view file) {
    static const QRegularExpression header(
        QStringLiteral(R"(^P5(?:\s|#.*)++(\d+)(?:\s|#.*)++(\d+)(?:\s|#.*)++(\d+)\s)"));
    const QRegularExpressionMatch match =
        header.match(QString::fromLatin1(file.data(), std::min<qsizetype>(std::ssize(file), 4096)));
    const int width = match.captured(1).toInt();
    const int height = match.captured(2).toInt();
    const int white = match.captured(3).toInt();
    if (white <= UINT8_MAX || white > UINT16_MAX ||
        int64_t{width} * height > (std::ssize(file) - match.capturedEnd()) / 2)
        return {};
    QImage image(width, height, QImage::Format_Grayscale16);
    size_t at = match.capturedEnd();
    for (int y = 0; y < image.height(); ++y) {
        auto* line = reinterpret_cast<uint16_t*>(image.scanLine(y));
        for (int x = 0; x < width; ++x, at += 2)
            line[x] =
                std::lround(std::min(1.0, unsignedAt(file, at, 2, true) / static_cast<double>(white)) * UINT16_MAX);
    }
    return image;
}

bool isWideGrayPng(std::string_view file) {
    constexpr size_t depthAndColorType = 24;
    return file.starts_with("\x89PNG") && unsignedAt(file, depthAndColorType, 2, true) == 16 << 8;
}

/// One of the formats that pixelAt() reads.
QImage inPlainFormat(QImage image, std::string_view file) {
    if (image.depth() == 64 && isWideGrayPng(file)) {
        // One of its grays is marked as transparent.
        QImage gray(image.size(), QImage::Format_Grayscale16);
        for (int y = 0; y < gray.height(); ++y) {
            const auto* line = reinterpret_cast<const QRgba64*>(image.constScanLine(y));
            std::transform(line, line + gray.width(), reinterpret_cast<uint16_t*>(gray.scanLine(y)),
                           std::mem_fn(&QRgba64::red));
        }
        return gray;
    }
    if (image.pixelFormat().typeInterpretation() == QPixelFormat::FloatingPoint)
        image.convertTo(QImage::Format_RGBA32FPx4);
    else if (image.depth() == 64)
        image.convertTo(QImage::Format_RGBA64);
    else if (image.format() != QImage::Format_Grayscale16)
        image.convertTo(QImage::Format_ARGB32);
    return image;
}

} // namespace

ImageFile::ImageFile(const QString& path) {
    if (path == drawnPicturePath) {
        image_ = drawnPicture();
        return;
    }
    const std::string file = readFileBytes(path);
    image_ = widePgmIn(file);
    if (!image_.isNull())
        return;
    QByteArray bytes = QByteArray::fromRawData(file.data(), std::ssize(file));
    QBuffer buffer(&bytes);
    // Qt's own limit, in megabytes, would refuse a phone's photos.
    static std::once_flag raised;
    std::call_once(raised, QImageReader::setAllocationLimit, 2048);
    QImageReader reader(&buffer);
    reader.setAutoTransform(false);
    if (const QSize size = reader.size(); int64_t{size.width()} * size.height() > maxPixels)
        throw Error(Tr::tr("The image %1 has %2 × %3 pixels, which is too large to read."), path, size.width(),
                    size.height());
    const std::string_view exif = exifChunkOf(file);
    orientation_ = exif.empty() ? orientationOf(reader.transformation()) : orientationIn(exif);
    image_ = inPlainFormat(reader.read(), file);
    if (image_.isNull())
        throw Error(Tr::tr("Cannot read the image %1: %2."), path, reader.errorString());
}

QSize ImageFile::size() const {
    return orientation_ > 4 ? image_.size().transposed() : image_.size();
}

double ImageFile::white() const {
    if (image_.format() == QImage::Format_RGBA32FPx4)
        return 1;
    return image_.format() == QImage::Format_Grayscale16 ? UINT16_MAX : UINT8_MAX;
}

std::array<float, 4> ImageFile::pixelAt(int x, int y) const {
    const auto floats = [](auto... numbers) { return std::array{static_cast<float>(numbers)...}; };
    const uchar* line = image_.constScanLine(y);
    switch (image_.format()) {
    case QImage::Format_Grayscale16: {
        const uint16_t gray = reinterpret_cast<const uint16_t*>(line)[x];
        return floats(gray, gray, gray, UINT16_MAX);
    }
    case QImage::Format_RGBA64: {
        // Pillow has no colors of 16 bits, and keeps their upper halves.
        const QRgba64 pixel = reinterpret_cast<const QRgba64*>(line)[x];
        return floats(pixel.red() >> 8, pixel.green() >> 8, pixel.blue() >> 8, pixel.alpha() >> 8);
    }
    case QImage::Format_RGBA32FPx4:
        return reinterpret_cast<const std::array<float, 4>*>(line)[x];
    default: {
        const QRgb pixel = reinterpret_cast<const QRgb*>(line)[x];
        return floats(qRed(pixel), qGreen(pixel), qBlue(pixel), qAlpha(pixel));
    }
    }
}

void ImageFile::readRow(int y, int channels, std::span<float> row) const {
    const bool isTransposed = orientation_ > 4;
    const bool mirrorsX = orientation_ == 2 || orientation_ == 3 || orientation_ == 7 || orientation_ == 8;
    const bool mirrorsY = orientation_ == 3 || orientation_ == 4 || orientation_ == 6 || orientation_ == 7;
    const int width = size().width();
    const int lastX = image_.width() - 1;
    const int lastY = image_.height() - 1;
    const bool roundsGray = white() > 1;
    float* next = row.data();
    for (int x = 0; x < width; ++x) {
        const int storedX = isTransposed ? y : x;
        const int storedY = isTransposed ? x : y;
        const std::array<float, 4> pixel =
            pixelAt(mirrorsX ? lastX - storedX : storedX, mirrorsY ? lastY - storedY : storedY);
        if (channels > 1) {
            next = std::copy_n(pixel.begin(), channels, next);
            continue;
        }
        // The weights of ITU-R 601, in Pillow's 16 bits.
        const double gray = (19595.0 * pixel[0] + 38470.0 * pixel[1] + 7471.0 * pixel[2]) / 65536;
        *next++ = static_cast<float>(roundsGray ? std::round(gray) : gray);
    }
}

} // namespace graft
