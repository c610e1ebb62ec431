#include "model/explain/occlusion.h"

#include "model/graph/array_edit.h"

namespace graft {
namespace {

/// The elements of one input that are hidden together, each with its stand-in.
struct HiddenPart {
    std::string input;
    std::vector<std::pair<int64_t, double>> elements{};
};

/// Sets `dims` to those of the grid.
std::vector<HiddenPart> patchesOf(const std::string& input, const Array& picture, bool channelsLast, Sizes& dims) {
    constexpr int64_t gridSide = 8;
    const Sizes& shape = picture.dims;

    const int64_t height = shape[shape.size() - (channelsLast ? 3 : 2)];
    const int64_t width = shape[shape.size() - (channelsLast ? 2 : 1)];
    const int64_t area = height * width;
    const int64_t channels = std::ssize(picture) / std::max<int64_t>(area, 1);
    const auto channelOf = [&](int64_t element) { return channelsLast ? element % channels : element / area; };
    std::vector<double> means(channels);
    for (int64_t element = 0; element < std::ssize(picture); ++element)
        means[channelOf(element)] += picture.numberAt(element) / static_cast<double>(area);
    dims = {std::min(gridSide, height), std::min(gridSide, width)};
    std::vector<HiddenPart> patches(dims[0] * dims[1], {input});
    for (int64_t element = 0; element < std::ssize(picture); ++element) {
        const int64_t pixel = channelsLast ? element / channels : element % area;
        patches[pixel / width * dims[0] / height * dims[1] + pixel % width * dims[1] / width].elements.emplace_back(
            element, means[channelOf(element)]);
    }
    return patches;
}

std::vector<HiddenPart> hiddenPartsOf(const SampleInputs& sample, const ExplainedParts& parts, const StandIns& standIns,
                                      bool channelsLast, Sizes& dims) {
    constexpr size_t mostParts = 4096;
    const Array& first = sample[parts.inputs.front()];
    if (parts.kind == ExplainedParts::InputKind::Picture)
        return patchesOf(parts.inputs.front(), first, channelsLast, dims);
    std::vector<HiddenPart> hidden;
    for (const std::string& input : parts.inputs) {
        for (int64_t element = 0; element < std::ssize(sample[input]) && hidden.size() <= mostParts; ++element) {
            const double column = hidden.size() < standIns.columns.size() ? standIns.columns[hidden.size()] : 0;
            hidden.push_back(
                {input,
                 {{element,
                   parts.kind == ExplainedParts::InputKind::Text ? static_cast<double>(standIns.token) : column}}});
        }
    }
    if (hidden.size() > mostParts)
        throw Error(Tr::tr("Occlusion runs the model once for each element of '%1', and that has more than %2."),
                    toSingleLine(parts.inputs.front()), mostParts);
    dims = parts.inputs.size() == 1 ? Sizes(first.dims.begin() + 1, first.dims.end()) : Sizes{std::ssize(hidden)};
    return hidden;
}

} // namespace

Explanation occlude(AttributionSession& session, const SampleInputs& sample, const ExplainedParts& parts,
                    const StandIns& standIns, Explanation start, const Job& job) {
    const std::vector<HiddenPart> hidden = hiddenPartsOf(sample, parts, standIns, start.hasChannelsLast, start.dims);
    std::vector<double>& falls = start.attribution;
    while (falls.size() < hidden.size()) {
        job.task.reportProgress(static_cast<double>(falls.size()) / static_cast<double>(hidden.size()));
        const int64_t count = std::min(sample.rowsAtOnce(), std::ssize(hidden) - std::ssize(falls));
        const int64_t rows = sample.fixedBatch.value_or(count);
        NamedValues inputs = sample.repeated(rows);
        for (int64_t row = 0; row < count; ++row) {
            const HiddenPart& part = hidden[falls.size() + row];
            Array& array = std::ranges::find(inputs, part.input, &NamedValue::name)->value.array;
            const int64_t first = row * std::ssize(sample[part.input]);
            for (const auto& [element, number] : part.elements)
                setNumber(array, first + element, isFloat(array.type) ? number : std::round(number));
        }
        const std::vector<double> scores =
            session.run(std::move(inputs), start.explainedClass, std::vector<double>(rows, 1), job).scores;
        for (int64_t row = 0; row < count; ++row)
            falls.push_back(start.score - scores[row]);
    }
    return start;
}

} // namespace graft
