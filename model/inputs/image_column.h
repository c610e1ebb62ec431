#pragma once

#include "model/inputs/preprocessing.h"
#include "model/inputs/sample_set.h"

namespace graft {

/// Whether the shape is that of pictures, with 1, 3 or 4 channels or none.
bool takesImages(const ValueInfo& input);

/// For a batch of pictures with those sizes. `samples` know it if they hold the pictures, and may be null.
bool hasChannelsLast(const Sizes& batch, const SampleSet* samples);

/// Pictures for one input. They get its size if it or `dims` fix one, else the preprocessing's, else the first one's.
class ImageColumn : public SampleColumn {
public:
    ImageColumn(QStringList files, QString origin, const ValueInfo& input, Preprocessing steps,
                const std::map<std::string, int64_t>& dims);

    NamedValues read(SampleNumbers samples, QStringList& notes, const Task& task) const override;
    Survey survey(int64_t sample, QStringList& notes, const Task& task) const override;
    QSize size() const { return size_; }
    bool hasChannelsLast() const { return channelsLast_; }
    /// One picture of a batch that read() has made, as the model sees it but in its own colors.
    QImage pictureIn(const Array& batch, int64_t position) const;

    /// Covers that picture with `paint`, as far as that is opaque. It has the picture's size.
    void paintOver(Array& batch, int64_t position, const QImage& paint) const;

private:
    QSize openSizeFor(QSize picture) const;
    double scaleFor(const ImageFile& picture) const;
    QString describe() const;
    int64_t indexOf(int64_t position, int64_t pixel, int channel) const;
    /// 0 for red, 1 for green and 2 for blue.
    int colorOf(int channel) const;
    void write(const ImageFile& picture, Array& batch, int64_t position, const Task& task) const;

    /// It is needed for its size, and kept so that a single picture is decoded only once.
    std::optional<ImageFile> first_;
    DataType type_;
    Preprocessing steps_;
    QSize size_;
    int channels_ = 3;
    bool channelsLast_ = false;
    bool hasBatch_ = true;
    bool hasChannels_ = true;
    /// One for each channel.
    std::vector<double> mean_;
    std::vector<double> deviation_;
    /// What white is in the tensor, before the mean is subtracted.
    double scaledWhite_ = 1;
};

} // namespace graft
