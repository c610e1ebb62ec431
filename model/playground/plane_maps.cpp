#include "model/playground/plane_maps.h"

#include "model/annotations/loss_record.h"
#include "model/graph/prune.h"
#include "model/playground/point_sets.h"

#include <QColor>

#include <cmath>

namespace graft {
namespace {

constexpr int gridSide = 64;
constexpr int gridCells = gridSide * gridSide;

Array gridPoints() {
    const auto coordinate = [](int cell) {
        return static_cast<float>(planeRadius * ((2 * cell + 1.0) / gridSide - 1));
    };
    std::vector<float> numbers;
    for (int cell = 0; cell < gridCells; ++cell)
        numbers.insert(numbers.end(), {coordinate(cell % gridSide), -coordinate(cell / gridSide)});
    return Array::ofFloats({gridCells, 2}, numbers);
}

/// `shareAt` gives −1 for the first label, and 1 for the second.
QImage paintPlane(const std::function<double(int cell)>& shareAt, double opacity) {
    const std::array colors{colorOfLabel(0).rgb() & RGB_MASK, colorOfLabel(1).rgb() & RGB_MASK};
    QImage image(gridSide, gridSide, QImage::Format_ARGB32);
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    for (int cell = 0; cell < gridCells; ++cell) {
        const double share = shareAt(cell);
        const auto alpha =
            static_cast<QRgb>(std::isnan(share) ? 0 : UINT8_MAX * opacity * std::min(std::abs(share), 1.0));
        pixels[cell] = colors.at(share > 0 ? 1 : 0) | alpha << 24U;
    }
    return image;
}

/// Each on a scale of its own.
std::vector<QImage> mapsOfNeurons(const Array& array) {
    constexpr int64_t mostNeurons = 32;
    const int64_t width = std::ssize(array) / gridCells;
    const std::vector<double> numbers = array.numbers();
    std::vector<QImage> maps;
    for (int64_t neuron = 0; neuron < std::min(width, mostNeurons); ++neuron) {
        double largest = 1e-3;
        for (int cell = 0; cell < gridCells; ++cell)
            largest = std::max(largest, std::abs(numbers[cell * width + neuron]));
        maps.push_back(paintPlane([&](int cell) { return numbers[cell * width + neuron] / largest; }, 1));
    }
    return maps;
}

} // namespace

QColor colorOfLabel(int label) {
    return label == 0 ? QColor(0x2f, 0x7d, 0xe1) : QColor(0xf0, 0x8a, 0x24);
}

PlaneMaps mapPlane(Model model, const std::vector<TensorPtr>& weights, const Job& job) {
    const std::vector<Loss> losses = readLossRecord(model).losses;
    const bool isScored = !losses.empty() && !losses.front().dataTerms.empty();
    if (!isScored && model.graph->outputs.empty())
        throw Error(Tr::tr("The model has no float output."));
    const std::string scores = isScored ? losses.front().dataTerms.front().scored : model.graph->outputs.front().name;
    model = givingOnly(model, std::vector{scores});
    Graph graph = *model.graph;
    for (TensorPtr& initializer : graph.initializers) {
        if (const auto trained = std::ranges::find(weights, initializer->name, &Tensor::name); trained != weights.end())
            initializer = *trained;
    }
    const std::vector<ValueInfo> inputs = graph.requiredInputs();
    if (inputs.size() != 1)
        throw Error(Tr::tr("The playground needs a model with one input of two columns."));
    std::vector<std::string> names;
    names.reserve(graph.nodes.size());
    for (const NodePtr& node : graph.nodes)
        names.push_back(node->firstOutput());
    model.graph = share(std::move(graph));
    const NamedValues grid{{inputs.front().name, {.array = gridPoints()}}};
    RunResult result = probeValues({model, {}, grid}, model.graph->id, names, job);
    if (result.failure)
        throw Error(result.failure->message);
    result.values.push_back(grid.front());

    PlaneMaps maps;
    for (const auto& [name, value] : result.values) {
        const Array& array = value.array;
        if (array.dims.empty() || array.dims[0] != gridCells || array.size() == 0)
            continue;
        maps.neurons[name] = mapsOfNeurons(array);
        const size_t width = array.size() / gridCells;
        const auto lead = [&](int cell) {
            return width == 1 ? array.numberAt(cell) : array.numberAt(cell * width + 1) - array.numberAt(cell * width);
        };
        // The difference between the two probabilities.
        if (name == scores)
            maps.decision = paintPlane([&](int cell) { return std::tanh(lead(cell) / 2); }, 0.45);
    }
    return maps;
}

} // namespace graft
