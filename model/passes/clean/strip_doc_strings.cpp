// Drops the doc strings of the model and of everything in it, and the stack traces that PyTorch puts in nodes'
// metadata.

#include "model/graph/traversal.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

PassResult stripDocStrings(const Model& model, const Options& /*options*/, PassContext& /*context*/) {
    int count = 0;
    const auto strip = [&count](Extras& extras, uint32_t field) {
        count += static_cast<int>(std::erase_if(extras, [field](const RawField& raw) { return raw.number == field; }));
    };
    // The numbers of doc_string in onnx.proto.
    enum : uint32_t { OfValue = 3, OfFunction = 8, OfGraph = 10, OfTensor = 12, OfAttribute = 13 };
    Model stripped = mapNodes(model, [&](Node& node) {
        count += std::exchange(node.docString, {}).empty() ? 0 : 1;
        count += static_cast<int>(
            std::erase_if(node.metadata, [](const KeyValue& entry) { return entry.key.ends_with(".stack_trace"); }));
        for (Attribute& attribute : node.attributes)
            strip(attribute.extras, OfAttribute);
    });
    stripped = mapGraphs(stripped, [&](const GraphPtr& original, const GraphSite& site) {
        Graph graph = *original;
        if (!site.isFunctionBody())
            strip(graph.extras, OfGraph);
        for (std::vector<ValueInfo>* list : {&graph.inputs, &graph.outputs}) {
            for (ValueInfo& info : *list)
                strip(info.extras, OfValue);
        }
        for (auto& info : graph.valueInfo) {
            ValueInfo copy = *info;
            strip(copy.extras, OfValue);
            info = share(std::move(copy));
        }
        return share(std::move(graph));
    });
    stripped = mapTensors(stripped, [&](const TensorPtr& tensor) {
        Tensor copy = *tensor;
        strip(copy.extras, OfTensor);
        return share(std::move(copy));
    });
    for (Function& function : stripped.functions)
        strip(function.extras, OfFunction);
    count += std::exchange(stripped.docString, {}).empty() ? 0 : 1;
    return {count == 0 ? model : stripped, {Tr::tr("Stripped %n doc string(s).", nullptr, count)}, {}, count};
}

} // namespace

Pass stripDocStringsPass() {
    return {"strip-doc-strings",
            Tr::tr("Strip doc strings"),
            Tr::tr("Drops all doc strings, and PyTorch's stack traces, which may hold private paths."),
            Pass::Purpose::Rewrite,
            {},
            stripDocStrings};
}

} // namespace graft
