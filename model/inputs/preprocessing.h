#pragma once

#include "model/graph/model.h"
#include "model/inputs/input_settings.h"
#include "model/inputs/resampling.h"

namespace graft {

/// How a picture is brought to a model's size and numbers.
struct Preprocessing {
    enum class Fit {
        Stretch,
        /// It keeps its proportions, and what stands out is cut off.
        Crop,
        /// It keeps its proportions, and gray fills the rest.
        Letterbox
    };

    Fit fit = Fit::Stretch;
    Filter filter = Filter::Bilinear;
    /// For an input whose size is open. With `keepsProportions`, it is the least size.
    QSize size{};
    bool keepsProportions = false;
    /// The model gets this share of the resized picture's sides, from the middle.
    double cropShare = 1;
    /// torchvision rounds a half to the even number where it finds the middle. Others round down.
    bool centersAsTorchvision = false;
    ImageOptions numbers{};
    /// A sentence that says where all this is from.
    QString reason{};
    /// Neither the user, nor the model, nor a file has said anything.
    bool isUnknown = false;

    /// `target` is the model's size.
    Placement placementOf(QSize picture, QSize target) const;
};

/// From the user's options or preset, the model's metadata, or the files beside it.
Preprocessing preprocessingFor(const Model& model, const ValueInfo& input, const InputSettings& settings,
                               const ImageOptions& chosen);

/// The metadata with the steps for that input, where preprocessingFor() looks first.
Metadata withPreprocessing(Metadata metadata, const std::string& input, const Preprocessing& steps);

QString presetTitle(ImagePreset preset);

} // namespace graft
