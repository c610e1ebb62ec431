#include "model/passes/training/head.h"

#include "model/annotations/class_scores.h"
#include "model/annotations/data_record.h"
#include "model/annotations/layers.h"
#include "model/annotations/quantized_weights.h"
#include "model/graph/traversal.h"
#include "model/graph/zip_map.h"
#include "model/inputs/text_column.h"
#include "model/ops/operators.h"

namespace graft {
namespace {

constexpr int maxHeadLength = 24;

bool isAmong(const Node& node, std::initializer_list<std::string_view> opTypes) {
    return std::ranges::count(opTypes, node.opType) > 0;
}

/// Before a layer's input was quantized or, for an integer layer, as it was before that.
std::string realValueBehind(const GraphIndex& index, std::string value) {
    for (const Node* node = index.producerOf(value);
         node && isAmong(*node, {"QuantizeLinear", "DynamicQuantizeLinear"}); node = index.producerOf(value))
        value = node->input(0);
    return value;
}

class HeadFinder {
public:
    explicit HeadFinder(const GraphIndex& index) : index_(index) {}

    std::optional<Head> find(std::string value) {
        for (int length = 0; length < maxHeadLength && !value.empty(); ++length) {
            const Node* node = index_.producerOf(value);
            if (!node)
                break;
            if (!isLastLayer(*node)) {
                value = passBackThrough(*node);
                continue;
            }
            head_.layer = node;
            head_.features = realValueBehind(index_, node->input(0));
            for (size_t slot = 1; slot < node->inputs.size(); ++slot)
                noteWeight(node->input(slot));
            return head_;
        }
        return std::nullopt;
    }

private:
    bool isLastLayer(const Node& node) {
        if (isAmong(node, {"LinearClassifier", "LinearRegressor"})) {
            if (node.attributeOr<std::string>("post_transform", "NONE") != "NONE")
                noteTail(HeadTail::Softmax);
            return true;
        }
        const bool isProduct =
            operatorOf(node).has(OperatorFlag::Product) || isAmong(node, {"QLinearMatMul", "QLinearConv", "QGemm"});
        return isProduct && node.attributeOr<int64_t>("transA", 0) == 0 && isWeightedLayer(index_, node);
    }

    bool noteWeight(const std::string& value) {
        const Tensor* weight = initializerBehind(index_, value);
        if (weight)
            head_.weights.push_back(weight->name);
        return weight != nullptr;
    }

    /// The one nearest to the output counts.
    void noteTail(HeadTail tail) { head_.tail = head_.tail == HeadTail::Scores ? tail : head_.tail; }

    bool isFixed(const std::string& value) {
        const Node* producer = index_.producerOf(value);
        return noteWeight(value) || (producer && producer->is("Constant"));
    }

    /// The input that holds the scores; empty if the node belongs to no head.
    std::string passBackThrough(const Node& node) {
        static const std::map<std::string_view, HeadTail> tails{{"Softmax", HeadTail::Softmax},
                                                                {"LogSoftmax", HeadTail::LogSoftmax},
                                                                {"Sigmoid", HeadTail::Sigmoid},
                                                                {"ArgMax", HeadTail::ArgMax}};
        if (const auto tail = tails.find(node.opType); tail != tails.end()) {
            noteTail(tail->second);
            return node.input(0);
        }
        if (isAmong(node, {"Gather", "ArrayFeatureExtractor"}) && isFixed(node.input(0)))
            return node.input(1);
        if (isAmong(node, {"Add", "Mul", "Div", "QLinearAdd"})) {
            // An integer product is scaled by a value that a run computes.
            const Node* first = index_.producerOf(node.input(0));
            const Node* product = first && first->is("Cast") ? index_.producerOf(first->input(0)) : nullptr;
            if (isFixed(node.input(node.opType == "QLinearAdd" ? 3 : 1)) ||
                (product && operatorOf(*product).has(OperatorFlag::Unscaled)))
                return node.input(0);
            return isFixed(node.input(0)) ? node.input(1) : std::string();
        }
        if (isAmong(node, {"GlobalAveragePool", "GlobalMaxPool", "QLinearGlobalAveragePool", "ReduceMean"}))
            head_.pooling = &node;
        else if (isAmong(node, {"Resize", "Upsample"}))
            head_.resize = &node;
        else if (!operatorOf(node).onlyRearranges() && !isZipMap(node) && !(node.is("Relu") && head_.pooling) &&
                 !isAmong(node, {"QuantizeLinear", "DequantizeLinear", "Dropout", "Normalizer", "TopK"}))
            return {};
        return node.input(0);
    }

    const GraphIndex& index_;
    Head head_{};
};

std::optional<size_t> widthAxisOf(const Type& type, const Node* layer) {
    const Shape& shape = type.dims();
    if (!isFloat(type.element) || shape.size() < 2 || shape.size() > 5)
        return std::nullopt;
    const size_t last = shape.size() - 1;
    size_t axis = shape[last].isNumber() && (shape.size() <= 3 || shape[last].number() > shape[1].number()) ? last : 1;
    if (layer)
        axis = operatorOf(*layer).has(OperatorFlag::SlidesKernel | OperatorFlag::Upsamples) ||
                       layer->opType == "QLinearConv"
                   ? 1
                   : last;
    return shape[axis].number() > 0 ? std::optional(axis) : std::nullopt;
}

Pooling suitedPooling(const Model& model, const TypeTable& types, const HeadSite& site) {
    constexpr int64_t smallestVocabulary = 1000;
    const Shape& shape = site.type.dims();
    if (shape.size() == 2)
        return Pooling::None;
    const std::optional<TextInputs> text = findTextInputs(model, types);
    const Pooling forText = text && text->hasCache ? Pooling::Last : Pooling::Mean;
    if (site.replaced) {
        const Shape& scores = types.typeOf(model.graph->id, site.replaced->layer->output(0)).dims();
        if (text && !scores.empty() && scores.back().number() >= smallestVocabulary)
            return forText;
        if (site.replaced->pooling)
            return site.replaced->pooling->is("GlobalMaxPool") ? Pooling::Max : Pooling::Mean;
        const auto isOne = [](const Dim& dim) { return dim.number() == 1; };
        const auto ones = static_cast<size_t>(std::count_if(shape.begin() + 1, shape.end(), isOne));
        return ones + 2 >= shape.size() ? Pooling::Mean : Pooling::None;
    }
    if (text)
        return forText;
    const bool hasClassToken =
        shape.size() == 3 &&
        std::ranges::count(model.graph->initializers, Sizes{1, 1, shape[2].number()}, &Tensor::dims) > 0;
    return hasClassToken ? Pooling::First : Pooling::Mean;
}

std::optional<HeadSite> siteAt(const Model& model, const GraphIndex& index, const TypeTable& types,
                               const std::string& value, bool mayReplace) {
    HeadSite site{value, value, {}, mayReplace ? findHead(index, value) : std::nullopt};
    if (site.replaced)
        site.features = site.replaced->features;
    site.type = types.typeOf(model.graph->id, site.features);
    const std::optional<size_t> axis = widthAxisOf(site.type, site.replaced ? site.replaced->layer : nullptr);
    if (!axis)
        return std::nullopt;
    site.widthAxis = *axis;
    site.pooling = suitedPooling(model, types, site);
    return site;
}

/// Lower is better: a head, then features that are pooled already, then any features.
std::optional<int> rankOf(const HeadSite& site) {
    if (site.replaced)
        return 0;
    if (nameMatches(site.value, "present|past|cache"))
        return std::nullopt;
    // BERT's pooler was trained for another task, and loses much of the text.
    return site.type.dims().size() == 2 && !nameMatches(site.value, "pooler") ? 1 : 2;
}

} // namespace

const QStringList& poolingNames() {
    static const QStringList names{"mean", "first", "last", "max", "none"};
    return names;
}

bool isNamedLikeFeatures(const std::string& output) {
    return nameMatches(output, "embed|hidden|feature|pooler|present|past|cache");
}

std::optional<Head> findHead(const GraphIndex& index, const std::string& value) {
    return HeadFinder(index).find(value);
}

TensorNames weightsOfNewHeads(const Model& model, const GraphIndex& index) {
    const TensorNames trained = trainedTensors(*model.graph);
    TensorNames names;
    for (const auto& [value, target] : readDataRecord(model).targets) {
        if (const std::optional<Head> head = target.isNew ? findHead(index, value) : std::nullopt)
            std::ranges::copy_if(head->weights, std::inserter(names, names.end()),
                                 [&](const std::string& name) { return trained.contains(name); });
    }
    return names;
}

HeadSite findHeadSite(const Model& model, const GraphIndex& index, const TypeTable& types, const std::string& chosen) {
    const Graph& graph = *model.graph;
    if (!chosen.empty()) {
        if (!index.find(chosen) || !index.find(chosen)->isDefined()) {
            std::vector<std::string> known;
            forEachDefinition(graph, [&](std::string_view name) { known.emplace_back(name); });
            throw Error(Tr::tr("The model has no value '%1'. %2"), toSingleLine(chosen), nameHint(chosen, known));
        }
        if (auto site = siteAt(model, index, types, chosen, graph.findOutput(chosen) && !isNamedLikeFeatures(chosen)))
            return *site;
        throw Error(
            Tr::tr("'%1' is %2. A head needs floats with a batch axis, and an axis of known size for the features."),
            toSingleLine(chosen), typeText(types.typeOf(graph.id, chosen)));
    }
    std::optional<HeadSite> best;
    for (const ValueInfo& output : graph.outputs) {
        const std::optional<HeadSite> site =
            siteAt(model, index, types, output.name, !isNamedLikeFeatures(output.name));
        // Scores that come from no layer are no features.
        const bool givesScores = nameMatches(output.name, "logit|prob|score|label|box") ||
                                 scaleOfScores(graph, output.name).kind != ScoreScale::Kind::Unknown;
        if (site && (site->replaced || !givesScores) && rankOf(*site) && (!best || rankOf(*site) < rankOf(*best)))
            best = site;
    }
    if (best)
        return *best;
    const std::vector<std::string> candidates = featureCandidates(index, types);
    throw Error(
        candidates.empty()
            ? Tr::tr("The model has no last layer that Graft recognizes, and no value that a head could be built on.")
            : formatMessage(
                  Tr::tr("The model has no last layer that Graft recognizes. Name the value to build on as the "
                         "'output', such as %1."),
                  quotedList(candidates, 3)));
}

std::vector<std::string> featureCandidates(const GraphIndex& index, const TypeTable& types) {
    constexpr size_t maxCandidates = 200;
    std::vector<std::string> values;
    for (int position = index.nodeCount() - 1; position >= 0 && values.size() < maxCandidates; --position) {
        const Node& node = index.node(position);
        const Type& type = types.typeOf(index.graph().id, node.firstOutput());
        const std::optional<size_t> axis = widthAxisOf(type, nullptr);
        if (axis && type.dims()[*axis].number() > 1 && !node.is("Constant") && !operatorOf(node).onlyMovesData() &&
            !initializerBehind(index, node.firstOutput()) &&
            scaleOfScores(index.graph(), node.firstOutput()).kind == ScoreScale::Kind::Unknown)
            values.push_back(node.firstOutput());
    }
    return values;
}

} // namespace graft
