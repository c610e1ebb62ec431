#pragma once

#include "model/annotations/loss_record.h"
#include "model/io/table.h"

#include <QJsonObject>

#include <map>

namespace graft {

/// The usual ways to prepare a picture. Automatic takes what the model's metadata or the files beside it say.
enum class ImagePreset { Automatic, ImageNet, Clip, Symmetric, Plain, Bytes };
/// As the command line and the stored settings spell them.
const QStringList& presetNames();

/// How pictures become a tensor: (pixel × scale − mean) / deviation.
struct ImageOptions {
    enum class Layout { Automatic, ChannelsFirst, ChannelsLast };

    Layout layout = Layout::Automatic;
    bool isBgr = false;
    /// Keeps the proportions, and cuts off what does not fit, instead of stretching.
    bool crops = false;
    /// If absent, white becomes 1 in a float input, and 255 in one of bytes. Others get the file's own numbers.
    std::optional<double> scale{};
    /// Each is empty, one number, or one for each channel in the tensor's order.
    std::vector<double> mean{};
    std::vector<double> deviation{};

    bool operator==(const ImageOptions&) const = default;
};

/// Where one input gets its value.
struct InputSource {
    enum class Kind { Automatic, Normal, Uniform, Constant, Range, Typed, Files };

    Kind kind = Kind::Automatic;
    /// The mean and the deviation; the two bounds; the constant; the start and the step.
    double first = 0;
    double second = 1;
    /// The typed values, or the name of the array in an .npz.
    QString text{};
    /// One array or table, or any number of pictures, sounds and folders of them.
    QStringList paths{};
    ImageOptions image{};

    bool operator==(const InputSource&) const = default;
};

/// One file or folder for all inputs: an .npz, a table, a folder of samples, or ONNX's test data.
struct DataSource {
    QString path{};
    TableFormat format{};
    /// By input: the columns that feed it, where the user has chosen them.
    std::map<std::string, QStringList> columns{};
    QStringList ignoredColumns{};
    /// The names of the classes 0, 1, 2…, if not the model's own or in alphabetical order.
    QStringList classes{};
    ImageOptions image{};
    /// Marks an input as the truth for an output, in a model that is evaluated without a loss. It is not stored.
    std::optional<DataTerm> evaluated{};

    bool operator==(const DataSource&) const = default;
};

/// Which of three sets of inputs is generated. One run can hide a fault, such as a size that is baked into the model or
/// a mask that is ignored. So in the two sets beside the usual one, sizes change, masks get a gap, states are random,
/// and truth values are inverted.
enum class InputVariant : uint8_t {
    Usual,
    /// Odd sizes that differ from each other, so that swapped or baked axes show, and caches with a past.
    Irregular,
    /// For a model that refuses those: round sizes, a batch of one, and no past.
    Regular,
};

struct InputSettings {
    uint64_t seed = 0;
    /// Sizes for named dimensions. The others follow from the data, or get small defaults.
    std::map<std::string, int64_t> dims{};
    /// These come before `data`. An input that neither gives is generated.
    std::map<std::string, InputSource> sources{};
    DataSource data{};
    InputVariant variant = InputVariant::Usual;
    /// What the user is trying out instead of `data`, which stays chosen: files by input, typed texts, and for pairs
    /// their second texts. The files are not stored.
    std::map<std::string, QStringList> triedFiles{};
    QStringList texts{};
    QStringList secondTexts{};
    /// The user's own choices, instead of what lies beside the model.
    QString tokenizer{};
    QString labels{};
    ImagePreset preset = ImagePreset::Automatic;
    int sampleRate = 0;
    /// A single run takes the batch that holds this sample. It is not stored.
    int64_t sample = 0;
    /// The files beside it tell how to use the model. It is not stored.
    QString modelPath{};
    /// Texts are padded only to the longest of their batch, whatever the tokenizer asks for. It is not stored.
    bool padsLeast = false;
    /// An array that is large, or longer than a fixed batch, is a data set with a sample in each row. It is not stored.
    bool splitsArrays = false;

    /// Whether anything is given, and not just generated.
    bool hasData() const { return !sources.empty() || !data.path.isEmpty() || triesSomething(); }
    bool triesSomething() const { return !triedFiles.empty() || !texts.isEmpty(); }
    InputSettings withoutTries() const;
    InputSettings withArraysSplit() const {
        InputSettings split = *this;
        split.splitsArrays = true;
        return split;
    }

    bool operator==(const InputSettings&) const = default;
};

/// As lessons and the stored settings spell them; docs/lessons.md gives the form.
QJsonObject toJson(const InputSettings& settings);
/// What is missing or unknown gets its default. Paths are relative to `folder`.
InputSettings inputSettingsFrom(const QJsonObject& json, const QString& folder = {});

} // namespace graft
