#include "model/inputs/self_contained.h"

#include "model/inputs/companions.h"
#include "model/inputs/image_column.h"
#include "model/inputs/sound_column.h"
#include "model/inputs/text_column.h"

namespace graft {

Model selfContained(Model model, const TypeTable& types, const InputSettings& settings) {
    const Companions companions(model, settings);
    const std::set<std::string> labels = lossInputsOf(model);
    Metadata metadata = model.metadata;
    const bool takesTexts = findTextInputs(model, types).has_value();
    if (takesTexts && companions.hasTokenizer())
        metadata = companions.withTextFiles(std::move(metadata));
    for (const ValueInfo& input : model.graph->requiredInputs()) {
        if (labels.contains(input.name))
            continue;
        if (takesImages(input) && !nameMatches(input.name, "past|cache|mask|state")) {
            const auto source = settings.sources.find(input.name);
            const Preprocessing steps = preprocessingFor(
                model, input, settings, source == settings.sources.end() ? settings.data.image : source->second.image);
            if (!steps.isUnknown)
                metadata = withPreprocessing(std::move(metadata), input.name, steps);
        } else if (takesSound(input) && !takesTexts) {
            metadata = companions.withSoundFiles(std::move(metadata));
        }
    }
    model.metadata = std::move(metadata);
    return model;
}

} // namespace graft
