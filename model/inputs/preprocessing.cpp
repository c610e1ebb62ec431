#include "model/inputs/preprocessing.h"

#include "model/base/error.h"
#include "model/inputs/companions.h"
#include "model/inputs/input_conversion.h"
#include "model/io/json_file.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace graft {
namespace {

using Fit = Preprocessing::Fit;

QJsonArray listIn(const QString& text) {
    return QJsonDocument::fromJson(text.toUtf8()).array();
}

QString asSaidBy(const QString& source) {
    return formatMessage(Tr::tr("This follows %1."), source);
}

Preprocessing ofPreset(ImagePreset preset) {
    constexpr QSize usualSize(224, 224);
    constexpr double usualCropShare = 0.875;
    switch (preset) {
    case ImagePreset::ImageNet:
        return {Fit::Crop,
                Filter::Bilinear,
                usualSize,
                false,
                usualCropShare,
                true,
                {.mean = {0.485, 0.456, 0.406}, .deviation = {0.229, 0.224, 0.225}}};
    case ImagePreset::Clip:
        return {Fit::Crop,
                Filter::Bicubic,
                usualSize,
                false,
                1,
                true,
                {.mean = {0.48145466, 0.4578275, 0.40821073}, .deviation = {0.26862954, 0.26130258, 0.27577711}}};
    case ImagePreset::Symmetric:
        return {.numbers = {.mean = {0.5}, .deviation = {0.5}}};
    case ImagePreset::Bytes:
        return {.numbers = {.scale = 1}};
    default:
        return {};
    }
}

Filter filterNumbered(int pillowNumber) {
    static const std::map<int, Filter> filters{{1, Filter::Lanczos}, {2, Filter::Bilinear}, {3, Filter::Bicubic}};
    if (!filters.contains(pillowNumber))
        throw Error(Tr::tr("The resampling filter %1 of preprocessor_config.json is not supported. Choose a preset."),
                    pillowNumber);
    return filters.at(pillowNumber);
}

/// A number, or an object with a height and a width, or with the shortest edge.
QSize sizeIn(const QJsonValue& json) {
    const int side = json.toInt(json["shortest_edge"].toInt());
    return {json["width"].toInt(side), json["height"].toInt(side)};
}

Preprocessing ofTransformers(const QJsonObject& config) {
    // Older files leave out what is their class's default.
    const QString type = config["image_processor_type"].toString(config["feature_extractor_type"].toString());
    Preprocessing steps{.filter = filterNumbered(config["resample"].toInt(2)),
                        .reason = asSaidBy("preprocessor_config.json")};
    const QJsonValue size = config["size"];
    const bool crops = config["do_center_crop"].toBool() && !sizeIn(config["crop_size"]).isEmpty();
    const bool namesShortestEdge = size["shortest_edge"].isDouble() ||
                                   (size.isDouble() && (config.contains("crop_pct") || config.contains("max_size") ||
                                                        (crops && !type.startsWith(u"DeiT"))));
    if (config["do_resize"].toBool(true))
        steps.size = sizeIn(size);
    steps.fit = namesShortestEdge ? Fit::Crop : Fit::Stretch;
    if (crops) {
        const QSize cropped = sizeIn(config["crop_size"]);
        steps.cropShare = steps.size.isEmpty() ? 1 : std::min(1.0, 1.0 * cropped.height() / steps.size.height());
        steps.size = cropped;
    } else if (config.contains("crop_pct")) {
        // ConvNeXt's rule, which Transformers' ResNets use too.
        constexpr int stretchedFrom = 384;
        steps.fit = steps.size.height() < stretchedFrom ? Fit::Crop : Fit::Stretch;
        steps.cropShare = steps.fit == Fit::Crop ? config["crop_pct"].toDouble(0.875) : 1;
    } else if (namesShortestEdge) {
        steps.keepsProportions = true;
        steps.fit = Fit::Stretch;
    }
    steps.numbers.scale = config["do_rescale"].toBool(true) ? config["rescale_factor"].toDouble(1.0 / UINT8_MAX) : 1;
    steps.numbers.isBgr = config["do_flip_channel_order"].toBool();
    if (config["do_normalize"].toBool(true)) {
        steps.numbers.mean = numbersFromJson(config["image_mean"]);
        steps.numbers.deviation = numbersFromJson(config["image_std"]);
    }
    return steps;
}

Preprocessing ofTimm(const QJsonValue& config) {
    static const std::map<QString, Fit> fits{{"squash", Fit::Stretch}, {"border", Fit::Letterbox}};
    const auto fit = fits.find(config["crop_mode"].toString());
    return {fit == fits.end() ? Fit::Crop : fit->second,
            config["interpolation"] == "bicubic" ? Filter::Bicubic : Filter::Bilinear,
            {config["input_size"][2].toInt(), config["input_size"][1].toInt()},
            false,
            config["crop_pct"].toDouble(0.875),
            true,
            {.mean = numbersFromJson(config["mean"]), .deviation = numbersFromJson(config["std"])},
            asSaidBy("config.json")};
}

constexpr std::string_view preprocessingKey = "graft.preprocessing";
const QStringList fitNames{"stretch", "crop", "letterbox"};
const QStringList filterNames{"bilinear", "bicubic", "lanczos"};
const QStringList storedLayoutNames{"auto", "nchw", "nhwc"};

/// By input.
QJsonObject storedPreprocessing(const Metadata& metadata) {
    const std::string* entry = findEntry(metadata, preprocessingKey);
    return entry ? parseJsonObject(QByteArray::fromStdString(*entry), toQString(preprocessingKey)) : QJsonObject();
}

Preprocessing ofStored(const QJsonValue& json) {
    const auto choice = [&](const char* key, const QStringList& names) {
        return std::max<qsizetype>(names.indexOf(json[key].toString()), 0);
    };
    return {static_cast<Fit>(choice("fit", fitNames)),
            static_cast<Filter>(choice("filter", filterNames)),
            {json["width"].toInt(), json["height"].toInt()},
            json["keep_proportions"].toBool(),
            json["crop_share"].toDouble(1),
            json["center_as_torchvision"].toBool(),
            {.layout = static_cast<ImageOptions::Layout>(choice("layout", storedLayoutNames)),
             .isBgr = json["bgr"].toBool(),
             .scale = json["scale"].isDouble() ? std::optional(json["scale"].toDouble()) : std::nullopt,
             .mean = numbersFromJson(json["mean"]),
             .deviation = numbersFromJson(json["std"])},
            asSaidBy(Tr::tr("the model's metadata"))};
}

QJsonArray listOf(const std::vector<double>& numbers) {
    QJsonArray list;
    std::ranges::copy(numbers, std::back_inserter(list));
    return list;
}

/// Ultralytics' keys, ONNX's for denoting images, and a plain mean and std.
std::optional<Preprocessing> ofMetadata(const Companions& companions) {
    Preprocessing steps;
    const QJsonArray size = listIn(companions.metadata("imgsz"));
    const QString range = companions.metadata("Image.NominalPixelRange").toLower();
    const QString format = companions.metadata("Image.BitmapPixelFormat").toLower();
    const std::vector<double> mean = numbersFromJson(listIn(companions.metadata("mean")));
    if (size.isEmpty() && range.isEmpty() && format.isEmpty() && mean.empty())
        return std::nullopt;
    if (range == u"normalized_1_1")
        steps = ofPreset(ImagePreset::Symmetric);
    else if (range == u"nominalrange_0_255")
        steps = ofPreset(ImagePreset::Bytes);
    if (!mean.empty())
        steps.numbers = {.scale = std::ranges::max(mean) > 1 ? std::optional(1.0) : std::nullopt,
                         .mean = mean,
                         .deviation = numbersFromJson(listIn(companions.metadata("std")))};
    steps.numbers.isBgr = format.startsWith(u"bgr");
    if (!size.isEmpty()) {
        steps.size = {size.last().toInt(), size.first().toInt()};
        steps.fit = companions.metadata("task") == u"classify" ? Fit::Crop : Fit::Letterbox;
        steps.centersAsTorchvision = true;
    }
    steps.reason = asSaidBy(Tr::tr("the model's metadata"));
    return steps;
}

/// It has ImageNet's 1000 classes, and does not begin by normalizing its input itself.
bool looksTrainedOnImageNet(const Model& model, const ValueInfo& input) {
    const Type& type = tensorTypeOf(input);
    const auto hasClasses = [](const ValueInfo& output) {
        return std::ranges::count(output.type.dims(), 1000, &Dim::number) == 1;
    };
    const auto normalizes = [&](const NodePtr& node) {
        return std::ranges::count(node->inputs, input.name) > 0 &&
               (node->is("Sub") || node->is("Mul") || node->is("Div") || node->is("Add"));
    };
    return isFloat(type.element) && type.dims().size() == 4 && type.dims()[1].number() == 3 &&
           std::ranges::any_of(model.graph->outputs, hasClasses) &&
           std::ranges::none_of(model.graph->nodes, normalizes);
}

Preprocessing foundFor(const Model& model, const ValueInfo& input, const InputSettings& settings) {
    const QJsonObject stored = storedPreprocessing(model.metadata);
    // The only picture input may have been renamed.
    if (const QString name = stored.size() == 1 ? stored.keys().first() : toQString(input.name); stored.contains(name))
        return ofStored(stored[name]);
    const Companions companions(model, settings);
    if (std::optional<Preprocessing> own = ofMetadata(companions))
        return *own;
    if (const QJsonObject config = companions.json("preprocessor_config.json");
        config.contains("size") || config.contains("image_mean"))
        return ofTransformers(config);
    const QJsonObject config = companions.json("config.json");
    if (const QJsonValue timm = config.contains("pretrained_cfg") ? config["pretrained_cfg"] : config;
        timm["input_size"].isArray())
        return ofTimm(timm);
    if (!looksTrainedOnImageNet(model, input))
        return {.reason =
                    Tr::tr("Nothing says how this model wants its images. If the results look wrong, choose a preset."),
                .isUnknown = true};
    Preprocessing steps = ofPreset(ImagePreset::ImageNet);
    steps.reason =
        Tr::tr("Nothing says how this model wants its images. It has 1000 classes, so ImageNet's preset is used.");
    return steps;
}

int scaledSide(int64_t side, int64_t to, int64_t from) {
    return static_cast<int>(std::clamp<int64_t>(side * to / from, 1, INT32_MAX));
}

} // namespace

Placement Preprocessing::placementOf(QSize picture, QSize target) const {
    // The small term keeps 224 / (224 / 256) from being rounded down to 255.
    const auto enlarged = [this](int side) { return static_cast<int>(side / std::clamp(cropShare, 0.1, 1.0) + 1e-6); };
    QSize whole(enlarged(target.width()), enlarged(target.height()));
    const QSize proportional(scaledSide(picture.width(), whole.height(), picture.height()),
                             scaledSide(picture.height(), whole.width(), picture.width()));
    if (fit == Fit::Crop)
        whole = whole.expandedTo(proportional);
    else if (fit == Fit::Letterbox)
        whole = whole.boundedTo(proportional);
    const auto offset = [this](int excess) {
        return centersAsTorchvision && excess > 0 ? static_cast<int>(std::nearbyint(excess / 2.0)) : excess / 2;
    };
    return {whole, {QPoint(offset(whole.width() - target.width()), offset(whole.height() - target.height())), target}};
}

Preprocessing preprocessingFor(const Model& model, const ValueInfo& input, const InputSettings& settings,
                               const ImageOptions& chosen) {
    const bool givesNumbers = chosen.scale || !chosen.mean.empty() || !chosen.deviation.empty();
    Preprocessing steps;
    if (settings.preset != ImagePreset::Automatic) {
        steps = ofPreset(settings.preset);
        steps.reason = formatMessage(Tr::tr("This is the preset '%1'."), presetTitle(settings.preset));
    } else if (!givesNumbers) {
        steps = foundFor(model, input, settings);
    }
    // A model that takes bytes normalizes them itself.
    if (!isFloat(tensorTypeOf(input).element))
        steps.numbers = {.isBgr = steps.numbers.isBgr};
    steps.isUnknown = steps.isUnknown && chosen == ImageOptions();
    steps.numbers = {chosen.layout == ImageOptions::Layout::Automatic ? steps.numbers.layout : chosen.layout,
                     chosen.isBgr || steps.numbers.isBgr,
                     chosen.crops,
                     chosen.scale ? chosen.scale : steps.numbers.scale,
                     chosen.mean.empty() ? steps.numbers.mean : chosen.mean,
                     chosen.deviation.empty() ? steps.numbers.deviation : chosen.deviation};
    if (chosen.crops)
        steps.fit = Fit::Crop;
    return steps;
}

Metadata withPreprocessing(Metadata metadata, const std::string& input, const Preprocessing& steps) {
    QJsonObject json{{"fit", fitNames.at(static_cast<int>(steps.fit))},
                     {"filter", filterNames.at(static_cast<int>(steps.filter))},
                     {"width", std::max(steps.size.width(), 0)},
                     {"height", std::max(steps.size.height(), 0)},
                     {"keep_proportions", steps.keepsProportions},
                     {"crop_share", steps.cropShare},
                     {"center_as_torchvision", steps.centersAsTorchvision},
                     {"layout", storedLayoutNames.at(static_cast<int>(steps.numbers.layout))},
                     {"bgr", steps.numbers.isBgr},
                     {"mean", listOf(steps.numbers.mean)},
                     {"std", listOf(steps.numbers.deviation)}};
    if (steps.numbers.scale)
        json["scale"] = *steps.numbers.scale;
    QJsonObject stored = storedPreprocessing(metadata);
    stored[toQString(input)] = json;
    setEntry(metadata, preprocessingKey, QJsonDocument(stored).toJson(QJsonDocument::Compact).toStdString());
    return metadata;
}

QString presetTitle(ImagePreset preset) {
    return QStringList{Tr::tr("Automatic"),    "ImageNet", "CLIP", Tr::tr("From −1 to 1"), Tr::tr("From 0 to 1"),
                       Tr::tr("From 0 to 255")}
        .at(static_cast<int>(preset));
}

} // namespace graft
