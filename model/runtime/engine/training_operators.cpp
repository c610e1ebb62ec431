#include "model/runtime/engine/training_operators.h"

#include "model/graph/type.h"
#include "model/runtime/engine/window_kernels.h"
#include "model/runtime/training_kernels.h"

#include <algorithm>
#include <deque>
#include <numeric>
#include <stdexcept>

namespace graft::engine {
namespace {

/// The runtime reports it with the node's name.
void requireFit(bool fits) {
    if (!fits)
        throw std::invalid_argument("The shapes of the inputs do not fit together.");
}

/// One run of one node.
class KernelCall {
public:
    KernelCall(OrtKernelContext* context, const PlaneWindow& window) : context_(context), window_(window) {}

    Sizes dims(size_t input) const { return context_.GetInput(input).GetTensorTypeAndShapeInfo().GetShape(); }
    int64_t count(size_t input) const { return elementCount(dims(input)).value_or(0); }
    const float* floats(size_t input) const {
        return input < context_.GetInputCount() ? context_.GetInput(input).GetTensorData<float>() : nullptr;
    }
    Sizes integers(size_t input) const {
        const auto* first = context_.GetInput(input).GetTensorData<int64_t>();
        return {first, first + count(input)};
    }
    float* output(const Sizes& sizes) const { return context_.GetOutput(0, sizes).GetTensorMutableData<float>(); }

    ConstPlanes planes(size_t input) const { return asPlanes(floats(input), dims(input)); }
    Planes<float> outputPlanes(const Sizes& sizes) const { return asPlanes(output(sizes), sizes); }
    const PlaneWindow& window() const { return window_; }
    std::array<int64_t, 2> sizeAfterWindow(const std::array<int64_t, 2>& size) const {
        return {window_[0].outputLength(size[0]), window_[1].outputLength(size[1])};
    }

    /// On the session's own threads.
    ParallelFor parallelFor() const {
        return [this](int64_t count, const std::function<void(int64_t)>& work) {
            using Work = std::function<void(int64_t)>;
            Work shared = work;
            context_.ParallelFor(
                [](void* data, size_t task) { (*static_cast<Work*>(data))(static_cast<int64_t>(task)); }, count, 0,
                &shared);
        };
    }

private:
    template <class Number>
    static Planes<Number> asPlanes(Number* data, const Sizes& sizes) {
        requireFit(sizes.size() == 4);
        return {data, sizes[0], sizes[1], {sizes[2], sizes[3]}};
    }

    Ort::KernelContext context_;
    const PlaneWindow& window_;
};

void runConvolve(const KernelCall& call) {
    const ConstPlanes x = call.planes(0);
    const ConstPlanes weight = call.planes(1);
    const auto [height, width] = call.sizeAfterWindow(x.size);
    requireFit(x.channels == weight.channels && height > 0 && width > 0 &&
               weight.size == std::array{call.window()[0].kernel, call.window()[1].kernel} &&
               (!call.floats(2) || call.count(2) == weight.samples));
    convolve(x, weight, call.floats(2), call.window(), call.outputPlanes({x.samples, weight.samples, height, width}),
             call.parallelFor());
}

void runConvInputGradient(const KernelCall& call) {
    const ConstPlanes gradient = call.planes(0);
    const Planes<float> result = call.outputPlanes(call.integers(2));
    requireFit(gradient.samples == result.samples && gradient.size == call.sizeAfterWindow(result.size) &&
               call.dims(1) ==
                   Sizes{gradient.channels, result.channels, call.window()[0].kernel, call.window()[1].kernel});
    convInputGradient(gradient, call.planes(1), call.window(), result, call.parallelFor());
}

void runConvWeightGradient(const KernelCall& call) {
    const ConstPlanes x = call.planes(0);
    const ConstPlanes gradient = call.planes(1);
    const PlaneWindow& window = call.window();
    requireFit(x.samples == gradient.samples && gradient.size == call.sizeAfterWindow(x.size));
    convWeightGradient(x, gradient, window,
                       call.outputPlanes({gradient.channels, x.channels, window[0].kernel, window[1].kernel}),
                       call.parallelFor());
}

void runMaxPoolGradient(const KernelCall& call) {
    const ConstPlanes x = call.planes(0);
    const ConstPlanes gradient = call.planes(1);
    requireFit(x.samples == gradient.samples && x.channels == gradient.channels);
    maxPoolGradient(x, gradient, call.window(), call.outputPlanes(call.dims(0)), call.parallelFor());
}

void runReluGradient(const KernelCall& call) {
    constexpr int64_t numbersInTask = 1 << 15;
    const int64_t total = call.count(0);
    requireFit(total == call.count(1));
    const float* y = call.floats(0);
    const float* gradient = call.floats(1);
    float* result = call.output(call.dims(0));
    call.parallelFor()((total + numbersInTask - 1) / numbersInTask, [=](int64_t task) {
        const int64_t end = std::min(total, (task + 1) * numbersInTask);
#pragma omp simd
        for (int64_t i = task * numbersInTask; i < end; ++i) {
            const float passed = gradient[i];
            result[i] = y[i] > 0 ? passed : 0;
        }
    });
}

void runGatherGradient(const KernelCall& call) {
    const Sizes shape = call.integers(2);
    const int64_t axis = call.integers(3).at(0);
    requireFit(axis >= 0 && axis < std::ssize(shape));
    const int64_t tables = elementCount({shape.begin(), shape.begin() + axis}).value_or(0);
    const int64_t length = shape[axis];
    const int64_t width = elementCount({shape.begin() + axis + 1, shape.end()}).value_or(0);
    const Sizes indices = call.integers(1);
    requireFit(call.count(0) == tables * std::ssize(indices) * width);
    float* result = call.output(shape);
    std::fill_n(result, tables * length * width, 0.0F);
    const float* gradient = call.floats(0);
    for (int64_t table = 0; table < tables; ++table) {
        for (const int64_t index : indices) {
            requireFit(index >= -length && index < length);
            float* row = result + (table * length + (index < 0 ? index + length : index)) * width;
#pragma omp simd
            for (int64_t i = 0; i < width; ++i)
                row[i] += gradient[i];
            gradient += width;
        }
    }
}

/// With a row for each position of all axes but the last.
template <class Number>
IndexedMatrix<Number> rowsOf(Number* data, const Sizes& dims) {
    requireFit(!dims.empty());
    IndexedMatrix<Number> matrix{data, Offsets(elementCount({dims.begin(), dims.end() - 1}).value_or(0)),
                                 Offsets(dims.back())};
    for (int64_t row = 0; row < std::ssize(matrix.rows); ++row)
        matrix.rows[row] = row * dims.back();
    std::iota(matrix.columns.begin(), matrix.columns.end(), 0);
    return matrix;
}

IndexedMatrix<const float> turned(IndexedMatrix<const float> matrix) {
    std::swap(matrix.rows, matrix.columns);
    return matrix;
}

void multiplyRows(const KernelCall& call, const IndexedMatrix<const float>& right) {
    Sizes dims = call.dims(0);
    const IndexedMatrix<const float> left = rowsOf(call.floats(0), dims);
    dims.back() = std::ssize(right.columns);
    requireFit(left.columns.size() == right.rows.size() && (!call.floats(2) || call.count(2) == dims.back()));
    multiplyIndexed(left, right, call.floats(2), rowsOf(call.output(dims), dims), call.parallelFor());
}

void runTimesMatrix(const KernelCall& call) {
    multiplyRows(call, rowsOf(call.floats(1), call.dims(1)));
}

void runTimesTransposed(const KernelCall& call) {
    multiplyRows(call, turned(rowsOf(call.floats(1), call.dims(1))));
}

void runTransposedTimes(const KernelCall& call) {
    const IndexedMatrix<const float> left = turned(rowsOf(call.floats(0), call.dims(0)));
    const IndexedMatrix<const float> right = rowsOf(call.floats(1), call.dims(1));
    requireFit(left.columns.size() == right.rows.size());
    const Sizes dims{std::ssize(left.rows), std::ssize(right.columns)};
    multiplyIndexed(left, right, nullptr, rowsOf(call.output(dims), dims), call.parallelFor());
}

struct OperatorSpec {
    const char* name;
    void (*run)(const KernelCall&);
    std::vector<ONNXTensorElementDataType> inputs;
    bool slidesWindow = false;
    size_t requiredInputs = inputs.size();
};

OrtStatusPtr statusOf(const std::function<void()>& work) {
    try {
        work();
        return nullptr;
    } catch (const std::exception& error) {
        return Ort::GetApi().CreateStatus(ORT_INVALID_ARGUMENT, error.what());
    }
}

PlaneWindow windowOf(const Ort::ConstKernelInfo& info) {
    const Sizes kernel = info.GetAttributes<int64_t>("kernel_shape");
    const Sizes strides = info.GetAttributes<int64_t>("strides");
    const Sizes dilations = info.GetAttributes<int64_t>("dilations");
    const Sizes pads = info.GetAttributes<int64_t>("pads");
    const auto along = [&](size_t axis) {
        return WindowAxis{kernel.at(axis), strides.at(axis), dilations.at(axis), pads.at(axis), pads.at(axis + 2)};
    };
    return {along(0), along(1)};
}

// The names of the methods below are those that the runtime calls.

struct TrainingKernel {
    void (*run)(const KernelCall&);
    PlaneWindow window;

    OrtStatusPtr ComputeV2(OrtKernelContext* context) const {
        return statusOf([&] { run(KernelCall(context, window)); });
    }
};

class TrainingOperator : public Ort::CustomOpBase<TrainingOperator, TrainingKernel, true> {
public:
    explicit TrainingOperator(OperatorSpec spec) : spec_(std::move(spec)) {}

    const char* GetName() const { return spec_.name; }
    size_t GetInputTypeCount() const { return spec_.inputs.size(); }
    ONNXTensorElementDataType GetInputType(size_t input) const { return spec_.inputs.at(input); }
    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): the runtime's base class calls it by this name
    OrtCustomOpInputOutputCharacteristic GetInputCharacteristic(size_t input) const {
        return input < spec_.requiredInputs ? INPUT_OUTPUT_REQUIRED : INPUT_OUTPUT_OPTIONAL;
    }
    static size_t GetOutputTypeCount() { return 1; }
    static ONNXTensorElementDataType GetOutputType(size_t /*output*/) { return ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT; }

    OrtStatusPtr CreateKernelV2(const OrtApi& /*api*/, const OrtKernelInfo* info, void** kernel) const {
        return statusOf([&] {
            *kernel = new TrainingKernel{spec_.run,
                                         spec_.slidesWindow ? windowOf(Ort::ConstKernelInfo(info)) : PlaneWindow()};
        });
    }

private:
    OperatorSpec spec_;
};

struct TrainingDomain {
    Ort::CustomOpDomain domain{training_kernels::domain};
    std::deque<TrainingOperator> operators;

    TrainingDomain() {
        constexpr ONNXTensorElementDataType floats = ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT;
        constexpr ONNXTensorElementDataType integers = ONNX_TENSOR_ELEMENT_DATA_TYPE_INT64;
        for (const OperatorSpec& spec : std::initializer_list<OperatorSpec>{
                 {training_kernels::convolve, runConvolve, {floats, floats, floats}, true, 2},
                 {training_kernels::convInputGradient, runConvInputGradient, {floats, floats, integers}, true},
                 {training_kernels::convWeightGradient, runConvWeightGradient, {floats, floats}, true},
                 {training_kernels::maxPoolGradient, runMaxPoolGradient, {floats, floats}, true},
                 {training_kernels::reluGradient, runReluGradient, {floats, floats}},
                 {training_kernels::gatherGradient, runGatherGradient, {floats, integers, integers, integers}},
                 {training_kernels::timesMatrix, runTimesMatrix, {floats, floats, floats}, false, 2},
                 {training_kernels::timesTransposed, runTimesTransposed, {floats, floats, floats}, false, 2},
                 {training_kernels::transposedTimes, runTransposedTimes, {floats, floats}}})
            domain.Add(&operators.emplace_back(spec));
    }
};

} // namespace

void addTrainingOperators(Ort::SessionOptions& options) {
    // Never freed, since sessions point to it until the process ends.
    static auto& training = *new TrainingDomain;
    options.Add(training.domain);
}

} // namespace graft::engine
