#include "model/runtime/engine/window_kernels.h"

#include <algorithm>

namespace graft::engine {
namespace {

/// start, start + step, start + 2 step…
Offsets progression(int64_t count, int64_t step = 1, int64_t start = 0) {
    Offsets numbers(std::max<int64_t>(count, 0));
    for (int64_t i = 0; i < count; ++i)
        numbers[i] = start + i * step;
    return numbers;
}

/// The offset of each combination of a block, a row and a column, in that order.
Offsets gridOffsets(const Offsets& blockStarts, const Offsets& rows, int64_t width, const Offsets& columns) {
    Offsets offsets;
    offsets.reserve(blockStarts.size() * rows.size() * columns.size());
    for (const int64_t start : blockStarts) {
        for (const int64_t row : rows) {
            for (const int64_t column : columns)
                offsets.push_back(start + row * width + column);
        }
    }
    return offsets;
}

template <class Number>
Offsets sampleStarts(const Planes<Number>& planes) {
    return progression(planes.samples, planes.channels * planes.area());
}

template <class Number>
Offsets channelStarts(const Planes<Number>& planes) {
    return progression(planes.channels, planes.area());
}

/// A row for each pixel of each sample, and a column for each channel.
template <class Number>
IndexedMatrix<Number> pixelsByChannels(const Planes<Number>& planes) {
    return {planes.data, gridOffsets(sampleStarts(planes), {0}, 0, progression(planes.area())), channelStarts(planes)};
}

/// A row for each element of a filter, and a column for each filter.
template <class Number>
IndexedMatrix<Number> tapsByFilters(const Planes<Number>& weight) {
    return {weight.data, progression(weight.channels * weight.area()), sampleStarts(weight)};
}

/// With zeros around each plane, as the window's pads say. The result is valid until the next call.
ConstPlanes padded(const ConstPlanes& planes, const PlaneWindow& window, const ParallelFor& parallelFor) {
    static thread_local std::vector<float> buffer;
    ConstPlanes result = planes;
    for (const size_t axis : {0, 1})
        result.size[axis] += window[axis].padBefore + window[axis].padAfter;
    if (result.size == planes.size)
        return planes;
    buffer.resize(std::max<size_t>(buffer.size(), planes.samples * planes.channels * result.area()));
    float* all = buffer.data();
    parallelFor(planes.samples * planes.channels, [&](int64_t plane) {
        float* target = all + plane * result.area();
        std::fill_n(target, result.area(), 0.0F);
        for (int64_t row = 0; row < planes.size[0]; ++row)
            std::copy_n(planes.data + plane * planes.area() + row * planes.size[1], planes.size[1],
                        target + (row + window[0].padBefore) * result.size[1] + window[1].padBefore);
    });
    result.data = all;
    return result;
}

/// A row for each position of the window, and a column for each element that it covers.
IndexedMatrix<const float> windowsByTaps(const ConstPlanes& unpadded, const PlaneWindow& window,
                                         const ParallelFor& parallelFor) {
    const ConstPlanes x = padded(unpadded, window, parallelFor);
    const auto positions = [&](size_t axis) {
        return progression(window[axis].outputLength(unpadded.size[axis]), window[axis].stride);
    };
    const auto taps = [&](size_t axis) { return progression(window[axis].kernel, window[axis].dilation); };
    return {x.data, gridOffsets(sampleStarts(x), positions(0), x.size[1], positions(1)),
            gridOffsets(channelStarts(x), taps(0), x.size[1], taps(1))};
}

/// The input positions along one axis that leave the same remainder by the stride. The same taps reach all of them.
struct Phase {
    Offsets positions;
    Offsets taps{};
    /// For each tap: the output that reaches the first position through it, counted in the padded gradient.
    Offsets outputs{};

    Phase(const WindowAxis& axis, int64_t length, int64_t first, int64_t gradientPad)
        : positions(progression((length - first + axis.stride - 1) / axis.stride, axis.stride, first)) {
        for (int64_t tap = 0; tap < axis.kernel; ++tap) {
            const int64_t distance = first + axis.padBefore - tap * axis.dilation;
            if (distance % axis.stride == 0) {
                taps.push_back(tap);
                outputs.push_back(distance / axis.stride + gradientPad);
            }
        }
    }
};

} // namespace

void convolve(const ConstPlanes& x, const ConstPlanes& weight, const float* bias, const PlaneWindow& window,
              const Planes<float>& y, const ParallelFor& parallelFor) {
    multiplyIndexed(windowsByTaps(x, window, parallelFor), tapsByFilters(weight), bias, pixelsByChannels(y),
                    parallelFor);
}

void convWeightGradient(const ConstPlanes& x, const ConstPlanes& gradient, const PlaneWindow& window,
                        const Planes<float>& result, const ParallelFor& parallelFor) {
    IndexedMatrix<const float> windows = windowsByTaps(x, window, parallelFor);
    std::swap(windows.rows, windows.columns);
    multiplyIndexed(windows, pixelsByChannels(gradient), nullptr, tapsByFilters(result), parallelFor);
}

void convInputGradient(const ConstPlanes& gradient, const ConstPlanes& weight, const PlaneWindow& window,
                       const Planes<float>& result, const ParallelFor& parallelFor) {
    // Outputs that do not exist count as zeros.
    PlaneWindow margins;
    for (const size_t i : {0, 1}) {
        const WindowAxis& axis = window[i];
        const int64_t lastOutput = (result.size[i] - 1 + axis.padBefore) / axis.stride;
        margins[i].padBefore = std::max<int64_t>(axis.reach() - 1 - axis.padBefore, 0) / axis.stride;
        margins[i].padAfter = std::max<int64_t>(lastOutput + 1 - gradient.size[i], 0);
    }
    const ConstPlanes g = padded(gradient, margins, parallelFor);
    for (int64_t firstRow = 0; firstRow < std::min(window[0].stride, result.size[0]); ++firstRow) {
        for (int64_t firstColumn = 0; firstColumn < std::min(window[1].stride, result.size[1]); ++firstColumn) {
            const Phase down(window[0], result.size[0], firstRow, margins[0].padBefore);
            const Phase across(window[1], result.size[1], firstColumn, margins[1].padBefore);
            multiplyIndexed({g.data,
                             gridOffsets(sampleStarts(g), progression(std::ssize(down.positions)), g.size[1],
                                         progression(std::ssize(across.positions))),
                             gridOffsets(channelStarts(g), down.outputs, g.size[1], across.outputs)},
                            {weight.data, gridOffsets(sampleStarts(weight), down.taps, weight.size[1], across.taps),
                             channelStarts(weight)},
                            nullptr,
                            {result.data,
                             gridOffsets(sampleStarts(result), down.positions, result.size[1], across.positions),
                             channelStarts(result)},
                            parallelFor);
        }
    }
}

void maxPoolGradient(const ConstPlanes& x, const ConstPlanes& gradient, const PlaneWindow& window,
                     const Planes<float>& result, const ParallelFor& parallelFor) {
    // For each output position of an axis: the input positions in its window.
    std::array<std::vector<Offsets>, 2> covered;
    for (const size_t i : {0, 1}) {
        for (int64_t output = 0; output < gradient.size[i]; ++output) {
            Offsets inputs =
                progression(window[i].kernel, window[i].dilation, output * window[i].stride - window[i].padBefore);
            std::erase_if(inputs, [&](int64_t input) { return input < 0 || input >= x.size[i]; });
            covered[i].push_back(std::move(inputs));
        }
    }
    parallelFor(x.samples * x.channels, [&](int64_t plane) {
        const float* numbers = x.data + plane * x.area();
        const float* given = gradient.data + plane * gradient.area();
        float* target = result.data + plane * x.area();
        std::fill_n(target, x.area(), 0.0F);
        for (const Offsets& rows : covered[0]) {
            for (const Offsets& columns : covered[1]) {
                const float share = *given++;
                if (rows.empty() || columns.empty())
                    continue;
                int64_t best = rows.front() * x.size[1] + columns.front();
                float largest = numbers[best];
                for (const int64_t row : rows) {
                    for (const int64_t column : columns) {
                        const int64_t place = row * x.size[1] + column;
                        // Arithmetic instead of a branch, which could not be predicted.
                        best += (place - best) * static_cast<int64_t>(numbers[place] > largest);
                        largest = std::max(largest, numbers[place]);
                    }
                }
                target[best] += share;
            }
        }
    });
}

} // namespace graft::engine
