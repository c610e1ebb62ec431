// Fills a weight with generated numbers, or scales the ones that it has.

#include "model/graph/stored_values.h"
#include "model/ops/quantization.h"
#include "model/passes/edit/node_edits.h"
#include "model/passes/edit/tensor_contents.h"
#include "model/passes/edit/weight_edits.h"
#include "model/passes/graph_editor.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

PassResult fillTensor(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, homeOfTensor(model, options), context);
    const std::string name = options.text("name");

    const std::optional<Quantization> quantization = quantizationFor(editor, options, name, true);
    const TensorPtr tensor = share(tensorToFill(*requireStored(editor, name), quantization));
    Array present = options.text("fill") == "scale" ? readWholeArray(*tensor) : Array();
    if (quantization) {
        present = present.size() > 0 ? quantization->dequantize(present) : present;
        storeQuantized(editor, name, filledArray(options, DataType::Float64, tensor->dims, present), *quantization,
                       options.flag("refit"));
    } else {
        editor.setStored(name, filledArray(options, tensor->type, tensor->dims, present));
    }
    return editor.finish(formatMessage(Tr::tr("Fill %1"), toSingleLine(name, 40)),
                         declarationsAfter(*tensor, tensor->dims));
}

} // namespace

Pass fillTensorPass() {
    std::vector<OptionSpec> options{graphOption(), weightNameOption()};
    std::ranges::copy(fillOptions(true), std::back_inserter(options));
    options.insert(options.end(), {dequantizedOption(), refitOption()});
    return {"fill-tensor",
            Tr::tr("Fill a weight"),
            Tr::tr("Fills a weight with a constant, random numbers or a range, or scales it."),
            Pass::Purpose::Edit,
            options,
            fillTensor};
}

} // namespace graft
