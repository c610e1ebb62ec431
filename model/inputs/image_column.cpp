#include "model/inputs/image_column.h"

#include "model/base/error.h"
#include "model/graph/array_edit.h"
#include "model/inputs/input_conversion.h"
#include "model/inputs/input_roles.h"
#include "model/io/atomic_file.h"

#include <QColor>
#include <QImageReader>

#include <cmath>
#include <cstring>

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

QString listOfNumbers(const std::vector<double>& numbers) {
    QStringList texts;
    for (const double number : numbers)
        texts << QString::number(number, 'g', 4);
    return texts.join(", ");
}

QString sizeText(QSize size) {
    return formatMessage("%1 × %2", size.width(), size.height());
}

} // namespace

bool takesImages(const ValueInfo& input) {
    const Type& type = tensorTypeOf(input);
    const Shape& shape = type.dims();
    if ((!isFloat(type.element) && type.element != DataType::UInt8) || shape.size() < 3 || shape.size() > 4)
        return false;
    const size_t channels = shape.size() - 3;
    return countsChannels(shape[channels]) || countsChannels(shape.back()) ||
           nameMatches(input.name, "pixel|image|img");
}

bool hasChannelsLast(const Sizes& batch, const SampleSet* samples) {
    if (const ImageColumn* pictures = samples ? samples->find<ImageColumn>() : nullptr)
        return pictures->hasChannelsLast();
    return batch.size() == 4 && !countsChannels(Dim::of(batch[1])) && countsChannels(Dim::of(batch[3]));
}

ImageColumn::ImageColumn(QStringList files, QString origin, const ValueInfo& input, Preprocessing steps,
                         const std::map<std::string, int64_t>& dims)
    : type_(tensorTypeOf(input).element), steps_(std::move(steps)) {
    const ImageAxes axes = axesOf(tensorTypeOf(input), steps_.numbers.layout);
    const auto fixedSize = [&](size_t axis) -> std::optional<int64_t> {
        const auto set = dims.find(axes.dims[axis].name);
        if (axes.dims[axis].isNumber())
            return axes.dims[axis].number();
        return set == dims.end() ? std::nullopt : std::optional(set->second);
    };
    first_.emplace(files.first());
    const int64_t channels = fixedSize(1).value_or(3);
    const QSize open = openSizeFor(first_->size());
    const int64_t height = fixedSize(2).value_or(open.height());
    const int64_t width = fixedSize(3).value_or(open.width());
    if (!countsChannels(Dim::of(channels)) || std::min(height, width) < 1 || std::max(height, width) > INT16_MAX)
        throw Error(Tr::tr("%1 is not the shape of an image."), bracketedShape(Sizes{channels, height, width}));
    size_ = QSize(static_cast<int>(width), static_cast<int>(height));
    channels_ = static_cast<int>(channels);
    channelsLast_ = axes.channelsLast;
    hasBatch_ = axes.hasBatch;
    hasChannels_ = axes.hasChannels;
    mean_ = forEachChannel(steps_.numbers.mean, 0, channels);
    deviation_ = forEachChannel(steps_.numbers.deviation, 1, channels);
    if (std::ranges::count(deviation_, 0.0) > 0)
        throw Error(Tr::tr("The standard deviation must not be 0."));
    scaledWhite_ = first_->white() * scaleFor(*first_);

    const std::optional<int64_t> batch = fixedSize(0);
    if (batch == 0)
        throw Error(Tr::tr("%1 is not the shape of an image."), bracketedShape(Sizes{0, channels, height, width}));
    outline_ = {input.name,        files.size(),      batch.value_or(batchSizeFor(channels * height * width)),
                batch.has_value(), std::move(origin), std::move(files)};
    outline_.description = describe();
}

QSize ImageColumn::openSizeFor(QSize picture) const {
    if (steps_.size.isEmpty())
        return picture;
    return steps_.keepsProportions ? picture.scaled(steps_.size, Qt::KeepAspectRatioByExpanding) : steps_.size;
}

double ImageColumn::scaleFor(const ImageFile& picture) const {
    return steps_.numbers.scale.value_or(defaultScale(picture.white(), type_));
}

QString ImageColumn::describe() const {
    const Placement placement = steps_.placementOf(first_->size(), size_);
    const QString filter =
        QStringList{Tr::tr("bilinear"), Tr::tr("bicubic"), "Lanczos"}.at(static_cast<int>(steps_.filter));
    QStringList sentences;
    if (steps_.fit == Preprocessing::Fit::Letterbox)
        sentences << formatMessage(Tr::tr("Images are scaled to fit %1 (%2), and padded with gray."), sizeText(size_),
                                   filter);
    else if (steps_.fit == Preprocessing::Fit::Crop)
        sentences << formatMessage(
            Tr::tr("Images are scaled until their short side is %1 (%2), and cropped to the middle %3."),
            std::min(placement.whole.width(), placement.whole.height()), filter, sizeText(size_));
    else if (placement.whole != size_)
        sentences << formatMessage(Tr::tr("Images are resized to %1 (%2), and cropped to the middle %3."),
                                   sizeText(placement.whole), filter, sizeText(size_));
    else if (outline_.size > 1 || first_->size() != size_)
        sentences << formatMessage(Tr::tr("Images are resized to %1 (%2)."), sizeText(size_), filter);
    const QString order = channels_ == 1 ? Tr::tr("gray") : QString(steps_.numbers.isBgr ? "BGR" : "RGB");
    sentences << formatMessage(Tr::tr("'%1' gets %2 in %3, with pixels times %4."), toSingleLine(outline_.input), order,
                               channelsLast_ ? "NHWC" : "NCHW", scaleText(scaleFor(*first_)));
    if (!steps_.numbers.mean.empty())
        sentences << formatMessage(Tr::tr("The mean %1 is subtracted."), listOfNumbers(steps_.numbers.mean));
    if (!steps_.numbers.deviation.empty())
        sentences << formatMessage(Tr::tr("The result is divided by %1."), listOfNumbers(steps_.numbers.deviation));
    return (sentences << steps_.reason).join(u' ').trimmed();
}

int64_t ImageColumn::indexOf(int64_t position, int64_t pixel, int channel) const {
    const int64_t area = int64_t{size_.width()} * size_.height();
    return position * area * channels_ + (channelsLast_ ? pixel * channels_ + channel : channel * area + pixel);
}

int ImageColumn::colorOf(int channel) const {
    return steps_.numbers.isBgr && channels_ > 1 && channel < 3 ? 2 - channel : channel;
}

void ImageColumn::write(const ImageFile& picture, Array& batch, int64_t position, const Task& task) const {
    const std::vector<float> pixels =
        resampled(picture, channels_, steps_.placementOf(picture.size(), size_), steps_.filter, task);
    const double scale = scaleFor(picture);
    for (int channel = 0; channel < channels_; ++channel) {
        for (int64_t pixel = 0; pixel < std::ssize(pixels) / channels_; ++pixel) {
            const double number =
                (pixels[pixel * channels_ + colorOf(channel)] * scale - mean_[channel]) / deviation_[channel];
            const int64_t index = indexOf(position, pixel, channel);
            // The usual type is worth a short cut.
            if (const auto single = static_cast<float>(number); type_ == DataType::Float32)
                std::memcpy(batch.bytes.data() + index * sizeof single, &single, sizeof single);
            else
                setNumber(batch, index, isInteger(type_) ? std::round(number) : number);
        }
    }
}

NamedValues ImageColumn::read(SampleNumbers samples, QStringList& /*notes*/, const Task& task) const {
    Sizes sizes{size_.height(), size_.width()};
    if (hasChannels_)
        sizes.insert(channelsLast_ ? sizes.end() : sizes.begin(), channels_);
    if (hasBatch_)
        sizes.insert(sizes.begin(), std::ssize(samples));
    Array batch = zeros(type_, sizes);
    for (int64_t position = 0; position < std::ssize(samples); ++position)
        write(samples[position] == 0 ? *first_ : ImageFile(outline_.sources.at(samples[position])), batch, position,
              task);
    NamedValues values;
    values.push_back({outline_.input, {.array = std::move(batch)}});
    return values;
}

SampleColumn::Survey ImageColumn::survey(int64_t sample, QStringList& /*notes*/, const Task& /*task*/) const {
    constexpr qsizetype maxBytesToDecode = 100'000;
    const QString& path = outline_.sources.at(sample);
    QByteArray bytes = QByteArray::fromStdString(readFileBytes(path));
    // Decoding a large photo takes longer than training on it, so only its header is checked.
    if (bytes.size() <= maxBytesToDecode || !QImageReader(path).canRead())
        std::ignore = ImageFile(path);
    return {std::move(bytes)};
}

void ImageColumn::paintOver(Array& batch, int64_t position, const QImage& paint) const {
    for (int pixel = 0; pixel < size_.width() * size_.height(); ++pixel) {
        const QColor color = paint.pixelColor(pixel % size_.width(), pixel / size_.width());
        const std::array shares{color.redF(), color.greenF(), color.blueF(), 1.0F};
        for (int channel = 0; channel < channels_ && color.alpha() > INT8_MAX; ++channel) {
            const double number = (shares.at(colorOf(channel)) * scaledWhite_ - mean_[channel]) / deviation_[channel];
            setNumber(batch, indexOf(position, pixel, channel), isInteger(type_) ? std::round(number) : number);
        }
    }
}

QImage ImageColumn::pictureIn(const Array& batch, int64_t position) const {
    QImage picture(size_, QImage::Format_RGB32);
    for (int y = 0; y < size_.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(picture.scanLine(y));
        for (int x = 0; x < size_.width(); ++x) {
            const auto level = [&](int color) {
                const int channel = channels_ == 1 ? 0 : colorOf(color);
                const double number = batch.numberAt(indexOf(position, int64_t{y} * size_.width() + x, channel));
                const double share = (number * deviation_[channel] + mean_[channel]) / scaledWhite_;
                return share > 0 ? qRound(std::min(share, 1.0) * UINT8_MAX) : 0;
            };
            line[x] = qRgb(level(0), level(1), level(2));
        }
    }
    return picture;
}

} // namespace graft
