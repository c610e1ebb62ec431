#include "model/inputs/images.h"

#include "model/base/error.h"
#include "model/graph/array_edit.h"
#include "model/inputs/input_conversion.h"
#include "model/inputs/resampling.h"

#include <QCollator>
#include <QDir>

#include <cmath>

namespace graft {
namespace {

bool countsChannels(const Dim& dim) {
    return dim.number() == 1 || dim.number() == 3 || dim.number() == 4 || dim.name == "C" ||
           toQString(dim.name).contains(u"channel", Qt::CaseInsensitive);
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
        throw Error(Tr::tr("It takes %1, which is not the shape of an image."), typeText(type));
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
        throw Error(Tr::tr("It takes %1, which as %2 has %3 channels. An image has 1, 3 or 4."), typeText(type),
                    axes.channelsLast ? "NHWC" : "NCHW", shape[1].number());
    std::ranges::copy(shape, axes.dims.begin());
    return axes;
}

std::vector<double> forEachChannel(const std::vector<double>& given, double fallback, int64_t channels) {
    if (given.size() > 1 && std::ssize(given) != channels)
        throw Error(Tr::tr("There are %1 normalization values for %2 channels."), given.size(), channels);
    return given.size() > 1 ? given : std::vector<double>(channels, given.empty() ? fallback : given.front());
}

/// A float input gets white as 1. An integer one gets the file's own numbers, if they fit.
double defaultScale(double white, DataType type) {
    if (isFloat(type))
        return 1 / white;
    return bitWidth(type) == 8 ? UINT8_MAX / white : 1;
}

QString scaleText(double scale) {
    for (const int white : {UINT8_MAX, UINT16_MAX}) {
        if (scale == 1.0 / white)
            return formatMessage("1/%1", white);
    }
    return toQString(scale);
}

} // namespace

bool isImagePath(const QString& path) {
    return QDir::match(imagePatterns(), QFileInfo(path).fileName()) || QFileInfo(path).isDir();
}

QString imagePatterns() {
    return QStringLiteral("*.png *.jpg *.jpeg *.jfif *.bmp *.gif *.ppm *.pgm *.pbm *.tif *.tiff *.webp");
}

QStringList imageFiles(const QStringList& paths) {
    QCollator numeric(QLocale::English);
    numeric.setNumericMode(true);
    QStringList files;
    for (const QString& path : paths) {
        const bool isFolder = QFileInfo(path).isDir();
        QStringList names = isFolder ? QDir(path).entryList(imagePatterns().split(u' '), QDir::Files) : QStringList();
        if (isFolder && names.isEmpty())
            throw Error(Tr::tr("The folder %1 has no images."), path);
        std::ranges::sort(names, numeric);
        for (const QString& name : names)
            files << QDir(path).filePath(name);
        if (!isFolder)
            files << path;
    }
    return files;
}

QString unusedImagesNote(int64_t count) {
    return formatMessage(Tr::tr("The other %1 images are not used."), count);
}

int64_t imagesIn(const Array& array, const ValueInfo& input, const ImageOptions& options) {
    return axesOf(tensorTypeOf(input), options.layout).hasBatch ? array.dims.front() : 1;
}

Array readImages(const QStringList& files, const ImageOptions& options, const ValueInfo& input,
                 const std::map<std::string, int64_t>& dims, QStringList& notes, const Task& task) {
    const Type& type = tensorTypeOf(input);
    const ImageAxes axes = axesOf(type, options.layout);
    std::optional<ImageFile> picture(files.first());
    Sizes sizes{files.size(), 3, picture->size().height(), picture->size().width()};
    for (size_t axis = 0; axis < sizes.size(); ++axis) {
        const auto set = dims.find(axes.dims[axis].name);
        sizes[axis] =
            axes.dims[axis].isNumber() ? axes.dims[axis].number() : (set == dims.end() ? sizes[axis] : set->second);
    }
    const auto [count, channels, height, width] = std::tuple(sizes[0], sizes[1], sizes[2], sizes[3]);
    if (count > files.size())
        throw Error(Tr::tr("It takes %1 images, and has %2."), count, files.size());
    if (!countsChannels(Dim::of(channels)) || std::min(height, width) < 1 || std::max(height, width) > INT16_MAX)
        throw Error(Tr::tr("%1 is not the shape of an image."), bracketedShape(sizes));
    const std::vector<double> mean = forEachChannel(options.mean, 0, channels);
    const std::vector<double> deviation = forEachChannel(options.deviation, 1, channels);
    if (std::ranges::count(deviation, 0.0) > 0)
        throw Error(Tr::tr("The standard deviation must not be 0."));

    if (axes.channelsLast)
        std::rotate(sizes.begin() + 1, sizes.begin() + 2, sizes.end());
    if (!axes.hasChannels)
        sizes.erase(sizes.begin() + 1);
    Array array = zeros(type.element, {sizes.begin() + (axes.hasBatch ? 0 : 1), sizes.end()});
    const int64_t area = height * width;
    QStringList scales;
    for (int64_t n = 0; n < count; ++n) {
        task.reportProgress(static_cast<double>(n) / static_cast<double>(count));
        if (n > 0)
            picture.emplace(files[n]);
        const std::vector<float> pixels =
            resampled(*picture, static_cast<int>(channels), QSize(width, height), options.crops, task);
        const double scale = options.scale.value_or(defaultScale(picture->white(), type.element));
        if (!scales.contains(scaleText(scale)))
            scales << scaleText(scale);
        for (int64_t i = 0; i < area * channels; ++i) {
            const int64_t channel = axes.channelsLast ? i % channels : i / area;
            const int64_t pixel = axes.channelsLast ? i / channels : i % area;
            const bool isSwapped = options.isBgr && channels > 1 && channel < 3;
            const float sample = pixels[pixel * channels + (isSwapped ? 2 - channel : channel)];
            const double number = (sample * scale - mean[channel]) / deviation[channel];
            setNumber(array, n * area * channels + i, isInteger(type.element) ? std::round(number) : number);
        }
    }
    const QString order = channels == 1 ? Tr::tr("gray") : QString(options.isBgr ? "BGR" : "RGB");
    notes << formatMessage(
        Tr::tr("'%1' is %n image(s) at %2 × %3, as %4 in %5, with pixels times %6.", nullptr, static_cast<int>(count)),
        toSingleLine(input.name), width, height, order, axes.channelsLast ? "NHWC" : "NCHW", scales.join(", "));
    if (count < files.size())
        notes << unusedImagesNote(files.size() - count);
    return array;
}

} // namespace graft
