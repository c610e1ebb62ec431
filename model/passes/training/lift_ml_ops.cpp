// LinearRegressor, LinearClassifier, Scaler and Normalizer become standard operators with initializers, and ZipMap
// gives way to its tensor. Where ONNX's text is vague, the result computes what ONNX Runtime does.
// Leaves alone the transforms PROBIT and SOFTMAX_ZERO, and a ZipMap whose maps something goes on to use.

#include "model/passes/training/lift_ml_ops.h"

#include "model/annotations/trainable.h"
#include "model/graph/zip_map.h"
#include "model/passes/node_rewriter.h"
#include "model/passes/registry.h"

#include <algorithm>
#include <map>

namespace graft {
namespace {

using Value = Builder::Value;
using Floats = std::vector<float>;
constexpr DataType float32 = DataType::Float32;

/// These operators take any numbers, and compute in float32.
Value floatInput(NodeRewrite& rewrite) {
    const std::string& input = rewrite.node().input(0);
    if (input.empty())
        throw SkipNode(Tr::tr("It lacks its input or its output."));
    return rewrite.builder().cast(input, rewrite.site().function ? DataType::Undefined : rewrite.typeOf(input).element,
                                  float32);
}

bool takesOneRow(NodeRewrite& rewrite) {
    return rewrite.typeOf(rewrite.node().input(0)).dims().size() == 1;
}

/// X · coefficients + intercepts, of shape [N, columns].
Value linearScores(NodeRewrite& rewrite, int64_t columns) {
    const auto byColumn = rewrite.node().attributeOr<Floats>("coefficients", {});
    const auto intercepts = rewrite.node().attributeOr<Floats>("intercepts", {});
    if (columns < 1 || byColumn.empty() || std::ssize(byColumn) % columns != 0 ||
        (!intercepts.empty() && std::ssize(intercepts) != columns))
        throw SkipNode(Tr::tr("The numbers of its coefficients and intercepts do not match."));
    const int64_t features = std::ssize(byColumn) / columns;
    Floats byFeature(byColumn.size());
    for (int64_t i = 0; i < std::ssize(byColumn); ++i)
        byFeature[i % features * columns + i / features] = byColumn[i];

    Builder& builder = rewrite.builder();
    const Value x = takesOneRow(rewrite) ? builder.flatten(floatInput(rewrite), 0) : floatInput(rewrite);
    const Value product = builder.op(
        "MatMul", {x, rewrite.weight(Tensor::fromArray("coef", Array::ofFloats({features, columns}, byFeature)))});
    return intercepts.empty()
               ? product
               : builder.add(product,
                             rewrite.weight(Tensor::fromArray("intercept", Array::ofFloats({columns}, intercepts))));
}

Value postTransformed(NodeRewrite& rewrite, const Value& scores, int64_t columns) {
    const auto transform = rewrite.node().attributeOr<std::string>("post_transform", "NONE");
    // On a single column, ONNX Runtime applies neither of the two.
    if (transform == "NONE" || (columns == 1 && (transform == "LOGISTIC" || transform == "SOFTMAX")))
        return scores;
    if (transform == "LOGISTIC")
        return rewrite.builder().op("Sigmoid", {scores});
    if (transform == "SOFTMAX")
        return rewrite.builder().op("Softmax", {scores}, {Attribute::of("axis", int64_t{1})});
    throw SkipNode(Tr::tr("No standard operator computes its transform %1."), toSingleLine(transform));
}

void liftRegressor(NodeRewrite& rewrite) {
    const auto targets = rewrite.node().attributeOr<int64_t>("targets", 1);
    rewrite.builder().bind(postTransformed(rewrite, linearScores(rewrite, targets), targets), rewrite.node().output(0));
}

void liftClassifier(NodeRewrite& rewrite) {
    const Node& node = rewrite.node();
    Builder& builder = rewrite.builder();
    const auto strings = node.attributeOr<std::vector<std::string>>("classlabels_strings", {});
    const auto integers = node.attributeOr<std::vector<int64_t>>("classlabels_ints", {});
    const Array classes = strings.empty() ? Array::ofIntegers({std::ssize(integers)}, integers)
                                          : Array::ofStrings({std::ssize(strings)}, strings);
    const int64_t intercepts = std::ssize(node.attributeOr<Floats>("intercepts", {}));
    const int64_t columns = intercepts > 0 ? intercepts : classes.dims[0];
    if (classes.dims[0] != std::max<int64_t>(columns, 2))
        throw SkipNode(Tr::tr("The numbers of its class labels and intercepts do not match."));

    const Value scores = linearScores(rewrite, columns);
    Value result = postTransformed(rewrite, scores, columns);
    Value ranked = scores;
    if (columns == 1) {
        result = builder.concat({builder.sub(builder.scalar(1, float32), scores), scores}, 1);
        ranked = builder.concat({builder.op("Neg", {scores}), scores}, 1);
    }
    if (!node.output(1).empty()) {
        builder.bind(result, node.output(1));
        ranked = ranked == result ? node.output(1) : ranked;
    }
    if (!node.output(0).empty()) {
        const Value best =
            builder.op("ArgMax", {ranked}, {Attribute::of("axis", int64_t{1}), Attribute::of("keepdims", int64_t{0})});
        builder.bind(builder.op("Gather", {rewrite.weight(Tensor::fromArray("classes", classes)), best}),
                     node.output(0));
    }
}

void liftScaler(NodeRewrite& rewrite) {
    Value x = floatInput(rewrite);
    for (const auto& [attribute, opType] : {std::pair("offset", "Sub"), std::pair("scale", "Mul")}) {
        const auto numbers = rewrite.node().attributeOr<Floats>(attribute, {});
        if (numbers.empty())
            continue;
        // They are statistics of the training data, not weights.
        const Tensor tensor =
            Tensor::fromArray(std::string("scaler_") + attribute, Array::ofFloats({std::ssize(numbers)}, numbers));
        x = rewrite.builder().op(opType, {x, rewrite.weight(withTrainableChoice(tensor, false))});
    }
    rewrite.builder().bind(x, rewrite.node().output(0));
}

void liftNormalizer(NodeRewrite& rewrite) {
    Builder& builder = rewrite.builder();
    const auto kind = rewrite.node().attributeOr<std::string>("norm", "MAX");
    if (kind != "MAX" && kind != "L1" && kind != "L2")
        throw SkipNode(Tr::tr("Its norm %1 is unknown."), toSingleLine(kind));
    const Value x = floatInput(rewrite);
    const Value norm =
        builder.reduce(kind == "MAX" ? "ReduceMax" : "Reduce" + kind, x, {takesOneRow(rewrite) ? 0 : 1}, true);
    // A row whose norm is zero is divided by 1.
    const Value isZero = builder.op("Not", {builder.cast(norm, float32, DataType::Bool)});
    builder.bind(builder.div(x, builder.add(norm, builder.cast(isZero, DataType::Bool, float32))),
                 rewrite.node().output(0));
}

void liftZipMap(NodeRewrite& rewrite) {
    const Node& node = rewrite.node();
    if (!rewrite.site().isMain())
        throw SkipNode(Tr::tr("It is inside a subgraph or a function, whose result would change its type."));
    Type type = rewrite.typeOf(node.input(0));
    if (!type.hasRank()) {
        const size_t classes = node.attributeOr<std::vector<int64_t>>("classlabels_int64s", {}).size() +
                               node.attributeOr<std::vector<std::string>>("classlabels_strings", {}).size();
        type = Type::tensor(float32, Shape{Dim(), Dim::of(static_cast<int64_t>(classes))});
    }
    std::vector<std::string> copies{node.output(0)};
    for (size_t i = 0; i < copies.size() && i <= rewrite.site().graph->nodes.size(); ++i) {
        rewrite.retype(copies[i], type);
        for (const NodePtr& reader : rewrite.site().graph->nodes) {
            forEachRead(*reader, [&](std::string_view name) {
                if (name != copies[i])
                    return;
                if (!reader->is("Identity"))
                    throw SkipNode(Tr::tr("The node '%1' uses its maps."), toSingleLine(reader->label()));
                copies.push_back(reader->output(0));
            });
        }
    }
    rewrite.builder().bind(node.input(0), node.output(0));
}

const std::map<std::string, void (*)(NodeRewrite&), std::less<>>& lifters() {
    static const std::map<std::string, void (*)(NodeRewrite&), std::less<>> table = {
        {"LinearRegressor", liftRegressor},
        {"LinearClassifier", liftClassifier},
        {"Scaler", liftScaler},
        {"Normalizer", liftNormalizer},
        {"ZipMap", liftZipMap}};
    return table;
}

bool isLiftable(const Node& node) {
    return node.domain == mlDomain && !node.firstOutput().empty() && lifters().contains(node.opType);
}

PassResult liftMlOps(const Model& model, const Options& /*options*/, PassContext& context) {
    PassResult result = rewriteNodes(
        model, context, {isLiftable, [](NodeRewrite& rewrite) { lifters().at(rewrite.node().opType)(rewrite); }});
    if (result.notes.isEmpty()) {
        result.notes << Tr::tr(
            "The model has no LinearRegressor, LinearClassifier, Scaler, Normalizer or ZipMap node.");
        return result;
    }
    bool usesDomain = false;
    forEachNode(result.model, [&](const Node& node) { usesDomain = usesDomain || node.domain == mlDomain; });
    if (!usesDomain)
        std::erase_if(result.model.opsets, [](const OpsetImport& opset) { return opset.domain == mlDomain; });
    return result;
}

} // namespace

bool hasLiftableWeights(const Model& model) {
    return std::ranges::any_of(model.graph->nodes, [](const NodePtr& node) {
        return isLiftable(*node) && node->opType.starts_with("Linear");
    });
}

Pass liftMlOpsPass() {
    return {
        "lift-ml-ops",
        Tr::tr("Lift scikit-learn operators"),
        Tr::tr("Replaces LinearRegressor, LinearClassifier, Scaler and Normalizer by standard operators, with weights "
               "that can be trained and penalized. A ZipMap is replaced by its input tensor, under the same name."),
        Pass::Purpose::Rewrite,
        {},
        liftMlOps,
        Pass::Group::Training};
}

} // namespace graft
