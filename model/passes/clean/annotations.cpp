// Stores or strips what only describes a model: the shapes of intermediate values, and doc strings. Stores no shapes in
// functions, which serve callers of any, and strips none that inference could not work out again.

#include "model/graph/traversal.h"
#include "model/passes/registry.h"
#include "model/passes/trainable_marks.h"
#include "model/runtime/declarations.h"

namespace graft {
namespace {

PassResult storeShapes(const Model& model, const Options& /*options*/, PassContext& context) {
    PassResult result;
    result.model = mapGraphs(model, [&](const GraphPtr& original, const GraphSite& site) {
        Graph graph = *original;
        std::unordered_set<std::string_view> declared;
        for (const auto& info : original->valueInfo)
            declared.insert(info->name);
        for (const ValueInfo& output : original->outputs)
            declared.insert(output.name);
        for (const NodePtr& node : original->nodes) {
            for (const std::string& output : node->outputs) {
                const Type& type = context.infer().typeOf(graph.id, output);
                if (!site.function && type.kind != Type::Kind::Unknown && declared.insert(output).second)
                    graph.valueInfo.push_back(share(ValueInfo{output, type}));
            }
        }
        result.matches += static_cast<int>(graph.valueInfo.size() - original->valueInfo.size());
        return graph.valueInfo.size() == original->valueInfo.size() ? original : share(std::move(graph));
    });
    result.notes << Tr::tr("Stored %n shape(s).", nullptr, result.matches);
    return result;
}

PassResult stripShapes(const Model& model, const Options& /*options*/, PassContext& context) {
    PassResult result;
    std::optional<TypeTable> types;
    int kept = 0;
    result.model = mapGraphs(model, [&](const GraphPtr& original, const GraphSite&) {
        if (original->valueInfo.empty())
            return original;
        if (!types)
            types = inferAfresh(model, context.job());
        Graph graph = *original;
        std::unordered_set<std::string_view> opaque;
        for (const NodePtr& node : original->nodes) {
            for (const std::string& output : node->outputs) {
                if (!node->isStandard() && types->typeOf(graph.id, output).kind == Type::Kind::Unknown)
                    opaque.insert(output);
            }
        }
        const auto stripped =
            std::erase_if(graph.valueInfo, [&](const auto& info) { return !opaque.contains(info->name); });
        result.matches += static_cast<int>(stripped);
        kept += static_cast<int>(graph.valueInfo.size());
        return stripped == 0 ? original : share(std::move(graph));
    });
    // The declarations may have said which tensors the exporter took for weights.
    result.model = withTrainableAsBefore(model, std::move(result.model));
    result.notes << Tr::tr("Stripped %n shape(s).", nullptr, result.matches);
    if (kept > 0)
        result.notes << Tr::tr("Kept %n shape(s) after custom operators, which nothing else tells.", nullptr, kept);
    return result;
}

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

std::vector<Pass> annotationPasses() {
    return {{"store-shapes",
             Tr::tr("Store shapes"),
             Tr::tr("Writes the inferred type of every intermediate value into the model."),
             Pass::Purpose::Rewrite,
             {},
             storeShapes},
            {"strip-shapes",
             Tr::tr("Strip shapes"),
             Tr::tr("Drops the declared types of intermediate values."),
             Pass::Purpose::Rewrite,
             {},
             stripShapes},
            {"strip-doc-strings",
             Tr::tr("Strip doc strings"),
             Tr::tr("Drops all doc strings, and PyTorch's stack traces, which may hold private paths."),
             Pass::Purpose::Rewrite,
             {},
             stripDocStrings}};
}

} // namespace graft
