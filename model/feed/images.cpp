#include "model/feed/images.h"

#include "model/feed/fitting.h"
#include "model/graph/array_edit.h"
#include "model/graph/error.h"

#include <QCollator>
#include <QDir>
#include <QImageReader>

#include <cmath>

namespace graft {
namespace {

QStringList pictureFiles(const QStringList& paths) {
    QCollator numeric(QLocale::English);
    numeric.setNumericMode(true);
    QStringList files;
    for (const QString& path : paths) {
        const bool isFolder = QFileInfo(path).isDir();
        QStringList names = isFolder ? QDir(path).entryList(imagePatterns().split(u' '), QDir::Files) : QStringList();
        if (isFolder && names.isEmpty())
            throw Error(Tr::tr("The folder %1 has no pictures."), path);
        std::ranges::sort(names, numeric);
        for (const QString& name : names)
            files << QDir(path).filePath(name);
        if (!isFolder)
            files << path;
    }
    return files;
}

QImage readPicture(const QString& path) {
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    QImage image = reader.read();
    if (image.isNull())
        throw Error(Tr::tr("Cannot read the picture %1: %2."), path, reader.errorString());
    return image;
}

bool countsChannels(const Dim& dim) {
    return dim.number() == 1 || dim.number() == 3 || dim.number() == 4 || dim.name == "C" ||
           toText(dim.name).contains(u"channel", Qt::CaseInsensitive);
}

/// The input's shape as batch, channels, height and width, with 1 for the axes that it lacks.
struct ImageAxes {
    std::array<Dim, 4> dims;
    bool channelsLast = false;
    bool hasBatch = true;
    bool hasChannels = true;
};

ImageAxes axesOf(const Type& type, ImageOptions::Layout layout) {
    Shape shape = type.hasRank() ? type.dims() : Shape(4);
    if (shape.size() < 2 || shape.size() > 4)
        throw Error(Tr::tr("It takes %1, which is not the shape of a picture."), typeText(type));
    ImageAxes axes;
    axes.hasChannels =
        shape.size() == 4 || (shape.size() == 3 && (countsChannels(shape[0]) || countsChannels(shape[2])));
    axes.hasBatch = shape.size() == (axes.hasChannels ? 4 : 3);
    if (!axes.hasBatch)
        shape.insert(shape.begin(), Dim::of(1));
    if (!axes.hasChannels)
        shape.insert(shape.begin() + 1, Dim::of(1));
    axes.channelsLast = axes.hasChannels && (layout == ImageOptions::Layout::Automatic
                                                 ? !countsChannels(shape[1]) && countsChannels(shape[3])
                                                 : layout == ImageOptions::Layout::ChannelsLast);
    if (axes.channelsLast)
        std::rotate(shape.begin() + 1, shape.begin() + 3, shape.end());
    if (shape[1].isNumber() && !countsChannels(shape[1]))
        throw Error(Tr::tr("It takes %1, which as %2 has %3 channels. A picture has 1, 3 or 4."), typeText(type),
                    axes.channelsLast ? "NHWC" : "NCHW", shape[1].number());
    std::ranges::copy(shape, axes.dims.begin());
    return axes;
}

std::vector<double> forEachChannel(const std::vector<double>& given, double fallback, int64_t channels) {
    if (given.size() > 1 && std::ssize(given) != channels)
        throw Error(Tr::tr("There are %1 numbers to normalise with, for %2 channels."), given.size(), channels);
    return given.size() > 1 ? given : std::vector<double>(channels, given.empty() ? fallback : given.front());
}

QImage resized(const QImage& picture, QSize size, bool crops) {
    const QImage scaled =
        picture.scaled(size, crops ? Qt::KeepAspectRatioByExpanding : Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    return scaled
        .copy((scaled.width() - size.width()) / 2, (scaled.height() - size.height()) / 2, size.width(), size.height())
        .convertToFormat(QImage::Format_RGBA8888);
}

double channelOf(const uchar* rgba, int64_t channel, int64_t channels, bool isBgr) {
    // The weights of ITU-R 601, as Pillow and OpenCV use.
    if (channels == 1)
        return std::round(0.299 * rgba[0] + 0.587 * rgba[1] + 0.114 * rgba[2]);
    return rgba[isBgr && channel < 3 ? 2 - channel : channel];
}

} // namespace

bool isImagePath(const QString& path) {
    return QDir::match(imagePatterns(), QFileInfo(path).fileName()) || QFileInfo(path).isDir();
}

QString imagePatterns() {
    return QStringLiteral("*.png *.jpg *.jpeg *.bmp *.gif *.ppm *.pgm *.pbm *.tif *.tiff *.webp");
}

Array readImages(const QStringList& paths, const ImageOptions& options, const ValueInfo& input,
                 const std::map<std::string, int64_t>& dims, QStringList& notes, const Task& task) {
    const Type& type = tensorTypeOf(input);
    const QStringList files = pictureFiles(paths);
    const ImageAxes axes = axesOf(type, options.layout);
    const QImage first = readPicture(files.first());
    Sizes sizes{files.size(), 3, first.height(), first.width()};
    for (size_t axis = 0; axis < sizes.size(); ++axis) {
        const auto set = dims.find(axes.dims[axis].name);
        sizes[axis] =
            axes.dims[axis].isNumber() ? axes.dims[axis].number() : (set == dims.end() ? sizes[axis] : set->second);
    }
    const auto [count, channels, height, width] = std::tuple(sizes[0], sizes[1], sizes[2], sizes[3]);
    if (count > files.size())
        throw Error(Tr::tr("It takes %1 pictures, and has %2."), count, files.size());
    if (!countsChannels(Dim::of(channels)) || std::min(height, width) < 1 || std::max(height, width) > INT16_MAX)
        throw Error(Tr::tr("%1 is not the shape of a picture."), bracketedShape(sizes));
    const double scale = options.scale.value_or(isFloat(type.element) ? 1.0 / 255 : 1);
    const std::vector<double> mean = forEachChannel(options.mean, 0, channels);
    const std::vector<double> deviation = forEachChannel(options.deviation, 1, channels);
    if (std::ranges::count(deviation, 0.0) > 0)
        throw Error(Tr::tr("The deviation must not be 0."));

    if (axes.channelsLast)
        std::rotate(sizes.begin() + 1, sizes.begin() + 2, sizes.end());
    if (!axes.hasChannels)
        sizes.erase(sizes.begin() + 1);
    Array array = zeros(type.element, {sizes.begin() + (axes.hasBatch ? 0 : 1), sizes.end()});
    const int64_t area = height * width;
    for (int64_t n = 0; n < count; ++n) {
        task.reportProgress(static_cast<double>(n) / static_cast<double>(count));
        const QImage picture = resized(n == 0 ? first : readPicture(files[n]), QSize(width, height), options.crops);
        for (int64_t i = 0; i < area * channels; ++i) {
            const int64_t channel = axes.channelsLast ? i % channels : i / area;
            const uchar* pixel = picture.constBits() + 4 * (axes.channelsLast ? i / channels : i % area);
            const double number =
                (channelOf(pixel, channel, channels, options.isBgr) * scale - mean[channel]) / deviation[channel];
            setNumber(array, n * area * channels + i, isInteger(type.element) ? std::round(number) : number);
        }
    }
    const QString order = channels == 1 ? Tr::tr("grey") : QString(options.isBgr ? "BGR" : "RGB");
    notes << fillIn(Tr::tr("'%1' is %n picture(s) at %2 × %3, as %4 in %5, with pixels times %6.", nullptr,
                           static_cast<int>(count)),
                    oneLine(input.name), width, height, order, axes.channelsLast ? "NHWC" : "NCHW",
                    scale == 1.0 / 255 ? QStringLiteral("1/255") : toText(scale));
    if (count < files.size())
        notes << fillIn(Tr::tr("The other %1 pictures are not used."), files.size() - count);
    return array;
}

} // namespace graft
