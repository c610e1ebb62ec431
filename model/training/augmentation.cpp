#include "model/training/augmentation.h"

#include "model/base/error.h"
#include "model/inputs/image_column.h"

namespace graft {
namespace {

/// Where one axis of the new picture takes its pixels from.
struct SourceLine {
    int64_t before = 0;
    int64_t after = 0;
    double shareOfAfter = 0;
};

std::vector<SourceLine> linesOfWindow(int64_t length, double share, double position) {
    const auto last = static_cast<double>(length - 1);
    std::vector<SourceLine> lines;
    for (int64_t line = 0; line < length; ++line) {
        const double place = std::min(position * (1 - share) * last + share * static_cast<double>(line), last);
        const auto before = static_cast<int64_t>(place);
        lines.push_back({before, std::min(before + 1, length - 1), place - static_cast<double>(before)});
    }
    return lines;
}

} // namespace

std::string inputToAugment(const Model& model) {
    const std::set<std::string> labels = lossInputsOf(model);
    std::vector<std::string> pictures;
    for (const ValueInfo& input : model.graph->requiredInputs()) {
        if (labels.contains(input.name) && input.type.dims().size() > 2)
            throw Error(Tr::tr("The labels in '%1' would not fit flipped or cropped pictures."),
                        toSingleLine(input.name));
        if (takesImages(input) && input.type.dims().size() == 4)
            pictures.push_back(input.name);
    }
    if (pictures.size() != 1)
        throw Error(Tr::tr("Flips and crops need a model with exactly one input for pictures."));
    return pictures.front();
}

void augment(Array& pictures, bool channelsLast, const Augmentation& augmentation, Random& random) {
    constexpr double leastArea = 0.6;
    const Sizes& dims = pictures.dims;

    const int64_t channels = dims.at(channelsLast ? 3 : 1);
    const int64_t height = dims.at(channelsLast ? 1 : 2);
    const int64_t width = dims.at(channelsLast ? 2 : 3);
    const int64_t pixelStride = channelsLast ? channels : 1;
    const std::vector<double> before = pictures.numbers();
    std::vector<double> after(before.size());
    for (int64_t picture = 0; picture < dims[0]; ++picture) {
        const double side = augmentation.crops ? std::sqrt(leastArea + (1 - leastArea) * random.uniform()) : 1;
        const std::vector<SourceLine> rows = linesOfWindow(height, side, random.uniform());
        std::vector<SourceLine> columns = linesOfWindow(width, side, random.uniform());
        if (augmentation.flips && random.uniform() < 0.5)
            std::ranges::reverse(columns);
        for (int64_t channel = 0; channel < channels; ++channel) {
            const int64_t first =
                picture * channels * height * width + (channelsLast ? channel : channel * height * width);
            const auto alongRow = [&](int64_t y, const SourceLine& x) {
                const double* row = &before[first + y * width * pixelStride];
                return std::lerp(row[x.before * pixelStride], row[x.after * pixelStride], x.shareOfAfter);
            };
            for (int64_t y = 0; y < height; ++y) {
                for (int64_t x = 0; x < width; ++x)
                    after[first + (y * width + x) * pixelStride] =
                        std::lerp(alongRow(rows[y].before, columns[x]), alongRow(rows[y].after, columns[x]),
                                  rows[y].shareOfAfter);
            }
        }
    }
    if (isInteger(pictures.type))
        std::ranges::transform(after, after.begin(), [](double number) { return std::round(number); });
    pictures = Array::ofNumbers(pictures.type, dims, after);
}

} // namespace graft
