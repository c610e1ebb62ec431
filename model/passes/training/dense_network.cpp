// Replaces the whole model by a small untrained classifier with its loss. The playground's controls are this pass.

#include "model/passes/training/dense_network.h"

#include "model/annotations/loss_record.h"
#include "model/base/pass_names.h"
#include "model/graph/array_edit.h"
#include "model/losses/attach_loss.h"
#include "model/passes/registry.h"
#include "model/passes/training/fresh_weights.h"

#include <QJsonArray>

#include <cmath>

namespace graft {
namespace {

const QStringList denseActivations{"Tanh", "Relu", "Sigmoid", "none"};

PassResult makeDenseNetwork(const Model& /*replaced*/, const Options& options, PassContext& context) {
    constexpr int64_t widest = 4096;
    constexpr size_t deepest = 32;
    Sizes widths = options.integers("layers");
    widths.insert(widths.begin(), options.integer("inputs"));
    widths.push_back(options.integer("classes"));
    if (std::ranges::min(widths) < 1 || std::ranges::max(widths) > widest || widths.size() > deepest + 2)
        throw Error(Tr::tr("A network has at most %1 hidden layers, and each layer 1 to %2 neurons."), deepest, widest);
    const std::string activation = options.text("activation");

    Model model{.irVersion = 10, .opsets = {{"", 21}}, .producerName = "Graft"};
    const auto rowsOf = [](int64_t width) {
        return Type::tensor(DataType::Float32, Shape{Dim::named("N"), Dim::of(width)});
    };
    Graph graph{.name = "network",
                .inputs = {{"points", rowsOf(widths.front())}},
                .outputs = {{"scores", rowsOf(widths.back())}}};
    LossSettings loss{.score = Score::CrossEntropy, .output = "scores", .reduction = Reduction::Mean};
    std::string value = "points";
    for (size_t layer = 1; layer < widths.size(); ++layer) {
        const std::string number = std::to_string(layer);
        const std::string weight = "W" + number;
        const std::string bias = "b" + number;
        const bool isLast = layer + 1 == widths.size();
        // Glorot's bound keeps the values' size from layer to layer.
        const double bound = std::sqrt(6 / static_cast<double>(widths[layer - 1] + widths[layer]));
        addTrainableWeight(graph, model, weight,
                           uniformWeights(weight, DataType::Float32, {widths[layer - 1], widths[layer]}, bound,
                                          options.integer("seed")));
        addTrainableWeight(graph, model, bias, zeros(DataType::Float32, {widths[layer]}));
        graph.nodes.push_back(share(
            Node{.opType = "Gemm", .inputs = {value, weight, bias}, .outputs = {isLast ? "scores" : "sums" + number}}));
        if (!isLast && activation != "none")
            graph.nodes.push_back(
                share(Node{.opType = activation, .inputs = {"sums" + number}, .outputs = {"hidden" + number}}));
        value = graph.nodes.back()->output(0);
        if (options.number("l1") != 0 || options.number("l2") != 0)
            loss.penalties.push_back({weight, options.number("l1"), options.number("l2")});
    }
    model.graph = share(std::move(graph));
    PassContext built = context.on(model);
    PassResult result;
    result.model = attachLoss(model, built.infer(), findLossTarget(model, built.infer(), "scores"), loss, result.notes);
    result.title = formatMessage(Tr::tr("New network: %1"), shapeText(widths).replace(u'×', u'–'));
    return result;
}

} // namespace

DenseNetwork DenseNetwork::of(const Model& model) {
    DenseNetwork network{{}, {}};
    for (const NodePtr& node : model.graph->nodes) {
        const TensorPtr weight = node->is("Gemm") ? model.graph->findInitializer(node->input(1)) : nullptr;
        if (weight && weight->dims.size() == 2)
            network.layers.push_back(weight->dims[1]);
        if (network.activation.empty() && denseActivations.contains(toQString(node->opType)))
            network.activation = node->opType;
    }
    if (!network.layers.empty())
        network.layers.pop_back();
    for (const Loss& loss : readLossRecord(model).losses) {
        for (const PenaltyTerm& term : loss.penalties) {
            if (term.norm != PenaltyTerm::Norm::Formula)
                (term.norm == PenaltyTerm::Norm::L1 ? network.l1 : network.l2) = term.coefficient;
        }
    }
    return network;
}

Step DenseNetwork::step() const {
    QJsonArray widths;
    for (const int64_t width : layers)
        widths << static_cast<qint64>(width);
    return {pass_names::denseNetwork,
            {{"layers", widths},
             {"activation", activation.empty() ? "none" : toQString(activation)},
             {"l1", l1},
             {"l2", l2},
             {"seed", static_cast<qint64>(seed)}}};
}

Pass denseNetworkPass() {
    using Kind = OptionSpec::Kind;
    OptionSpec activation = optionalOption("activation", Kind::Choice, Tr::tr("Activation"), {}, "Tanh");
    activation.help = Tr::tr("The operator after each hidden layer.");
    activation.choices = denseActivations;
    return {pass_names::denseNetwork,
            Tr::tr("New network"),
            Tr::tr("Replaces the model by an untrained classifier of dense layers, with a cross-entropy loss."),
            Pass::Purpose::Edit,
            {optionalOption("layers", Kind::Integers, Tr::tr("Layers"), Tr::tr("The neurons of each hidden layer."),
                            QJsonArray{4}),
             activation, optionalOption("inputs", Kind::Integer, Tr::tr("Inputs"), Tr::tr("The number of columns."), 2),
             optionalOption("classes", Kind::Integer, Tr::tr("Classes"), Tr::tr("The number of classes."), 2),
             optionalOption("l1", Kind::Number, "L1", Tr::tr("The coefficient of a penalty on each matrix."), 0),
             optionalOption("l2", Kind::Number, "L2", Tr::tr("The coefficient of a penalty on each matrix."), 0),
             optionalOption("seed", Kind::Integer, Tr::tr("Seed"), Tr::tr("Another seed gives other weights."), 0)},
            makeDenseNetwork};
}

} // namespace graft
