// A library with one custom operator, acme.Twice, as a user would bring it.
#define ORT_API_MANUAL_INIT
#include <onnxruntime_cxx_api.h>

#include <span>

namespace {

struct TwiceKernel {
    static void Compute(OrtKernelContext* raw) { // NOLINT(readability-identifier-naming): the runtime's name
        const Ort::KernelContext context(raw);
        const Ort::ConstValue input = context.GetInput(0);
        const Ort::TensorTypeAndShapeInfo info = input.GetTensorTypeAndShapeInfo();
        auto* result = context.GetOutput(0, info.GetShape()).GetTensorMutableData<float>();
        for (const float number : std::span(input.GetTensorData<float>(), info.GetElementCount()))
            *result++ = 2 * number;
    }
};

// NOLINTBEGIN(readability-identifier-naming): the runtime's names
struct Twice : Ort::CustomOpBase<Twice, TwiceKernel> {
    static void* CreateKernel(const OrtApi& /*api*/, const OrtKernelInfo* /*info*/) { return new TwiceKernel; }
    static const char* GetName() { return "Twice"; }
    static size_t GetInputTypeCount() { return 1; }
    static size_t GetOutputTypeCount() { return 1; }
    static ONNXTensorElementDataType GetInputType(size_t /*slot*/) { return ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT; }
    static ONNXTensorElementDataType GetOutputType(size_t /*slot*/) { return ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT; }
};

} // namespace

extern "C" OrtStatus* RegisterCustomOps(OrtSessionOptions* options, const OrtApiBase* api) {
    Ort::InitApi(api->GetApi(ORT_API_VERSION));
    static const Twice twice;
    static Ort::CustomOpDomain domain = [] {
        Ort::CustomOpDomain made("acme");
        made.Add(&twice);
        return made;
    }();
    return Ort::GetApi().AddCustomOpDomain(options, domain);
}
// NOLINTEND(readability-identifier-naming)
