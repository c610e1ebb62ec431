#include "model/runtime/assumed_sizes.h"

#include "model/graph/sized_types.h"
#include "model/ops/cost_rules.h"
#include "model/ops/operators.h"
#include "model/runtime/analysis.h"

#include <algorithm>

namespace graft {
namespace {

bool mentions(std::string_view name, std::string_view word) {
    return QLatin1String(name.data(), std::ssize(name))
        .contains(QLatin1String(word.data(), std::ssize(word)), Qt::CaseInsensitive);
}

/// The texts of the inputs' dimensions, each once.
std::vector<std::string> inputDimTexts(const std::vector<ValueInfo>& inputs) {
    std::vector<std::string> texts;
    for (const ValueInfo& input : inputs) {
        for (const Dim& dim : input.type.dims()) {
            if (!dim.isNumber() && !dim.name.empty() && std::ranges::count(texts, dim.name) == 0)
                texts.push_back(dim.name);
        }
    }
    return texts;
}

/// The names of a language model's lengths; empty where it has none.
struct LengthNames {
    std::string past{};
    std::string sequence{};
    std::string total{};
};

LengthNames lengthNamesOf(const Graph& graph) {
    const std::vector<ValueInfo> inputs = graph.requiredInputs();
    LengthNames names;
    for (const ValueInfo& input : inputs) {
        const Shape& dims = input.type.dims();
        if (dims.size() > 2 && (mentions(input.name, "past_key") || mentions(input.name, "cache") || dims.size() > 3)) {
            const auto past = std::ranges::find_if(dims, [](const Dim& dim) { return mentions(dim.name, "past"); });
            names.past = names.past.empty() && past != dims.end() ? past->name : names.past;
        }
        if (names.sequence.empty() && dims.size() > 1 &&
            (mentions(input.name, "input_ids") || mentions(input.name, "embeds")))
            names.sequence = dims[1].name;
    }
    // Older exports call the mask's length "past + 1", however many new tokens there are.
    for (const std::string& text : names.past.empty() ? std::vector<std::string>() : inputDimTexts(inputs)) {
        if (mentions(text, "total_seq") || text == names.past + " + 1")
            names.total = text;
    }
    return names;
}

void assumeLengths(const Graph& graph, const DimSizes& chosen, DimSizes& sizes) {
    const LengthNames names = lengthNamesOf(graph);
    if (names.past.empty())
        return;
    const int64_t newTokens = sizeAt(Dim::named(names.sequence), sizes).value_or(1);
    const auto total = chosen.find(names.total);
    if (!chosen.contains(names.past))
        sizes[names.past] = total == chosen.end() ? 0 : std::max<int64_t>(total->second - newTokens, 0);
    if (!names.total.empty() && total == chosen.end())
        sizes[names.total] = std::min(sizes[names.past], INT64_MAX - newTokens) + newTokens;
}

/// ONNX Runtime GenAI leaves the last axis of a cache open, although only one size fits.
void assumeHeadSizes(const Graph& graph, const DimSizes& chosen, const TypeTable& types, DimSizes& sizes) {
    const auto typeOf = [&](const std::string& value) -> const Type& { return types.typeOf(graph.id, value); };
    std::set<std::string> settled;
    for (const NodePtr& node : graph.nodes) {
        const bool isAttention = node->opType == "GroupQueryAttention" && node->domain == microsoftDomain;
        const ValueInfo* cache = isAttention ? graph.findInput(node->input(3)) : nullptr;
        if (!cache || cache->type.dims().size() != 4)
            continue;
        const std::string& name = cache->type.dims().back().name;
        if (name.empty() || chosen.contains(name) || settled.contains(name))
            continue;
        sizes.erase(name);
        const Estimate width = groupQueryWidth({*node, typeOf, sizes});
        const int64_t heads = node->attributeOr<int64_t>("num_heads", 0);
        if (width.isComplete && width.value <= INT32_MAX && heads > 0) {
            sizes[name] = static_cast<int64_t>(width.value) / heads;
            settled.insert(name);
        }
    }
}

} // namespace

std::vector<std::string> inputDimNames(const Graph& graph) {
    const std::vector<std::string> texts = inputDimTexts(graph.requiredInputs());
    std::vector<std::string> names;
    for (const std::string& text : texts) {
        const std::optional<SizeFormula> formula = SizeFormula::parse(text);
        // "batch-size" is a name, and no difference.
        const bool isHyphenated = mentions(text, "-") && !mentions(text, " ");
        for (const std::string& name : formula && !isHyphenated ? formula->names() : std::set{text}) {
            if (std::ranges::count(names, name) == 0)
                names.push_back(name);
        }
    }
    return names;
}

DimSizes assumeSizes(const Graph& graph, const DimSizes& chosen, const TypeTable& types) {
    DimSizes sizes = chosen;
    for (const std::string& name : inputDimNames(graph))
        sizes.try_emplace(name, 1);
    assumeLengths(graph, chosen, sizes);
    assumeHeadSizes(graph, chosen, types, sizes);
    return sizes;
}

bool hasPastTokens(const Graph& graph, const DimSizes& sizes) {
    return sizeAt(Dim::named(lengthNamesOf(graph).past), sizes) > 0;
}

Model withInputSizes(Model model, const DimSizes& sizes) {
    Graph graph = *model.graph;
    for (ValueInfo& input : graph.inputs) {
        for (size_t axis = 0; input.type.shape && axis < input.type.shape->size(); ++axis) {
            Dim& dim = (*input.type.shape)[axis];
            if (const std::optional<int64_t> size = sizeAt(dim, sizes); size || (axis == 0 && dim.isUnknown()))
                dim = Dim::of(size.value_or(1));
        }
    }
    model.graph = share(std::move(graph));
    return model;
}

} // namespace graft
