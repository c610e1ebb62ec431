#include "model/annotations/loss_record_v1.h"

namespace graft {
namespace {

std::optional<double> constantOperandOf(const Node& node, const GraphIndex& index) {
    const Node* producer = index.producerOf(node.input(1));
    const TensorPtr tensor = producer ? constantTensor(*producer) : nullptr;
    if (!tensor || !isFloat(tensor->type) || !tensor->isInMemory() || tensor->toArray().size() != 1)
        return std::nullopt;
    // The user's 0.1 has been rounded to float32.
    const double number = tensor->toArray().numberAt(0);
    return tensor->type == DataType::Float32 ? QString::number(number, 'g', 7).toDouble() : number;
}

/// The nodes of one term: those between the scored value and its own.
std::vector<const Node*> nodesOfTerm(const DataTerm& term, const GraphIndex& index) {
    const std::vector<bool> feedsTerm = index.ancestorsOf({term.value});
    const std::vector<bool> feedsScored = index.ancestorsOf({term.scored});
    std::vector<const Node*> nodes;
    for (int position = 0; position < index.nodeCount(); ++position) {
        if (feedsTerm[position] && !feedsScored[position])
            nodes.push_back(&index.node(position));
    }
    return nodes;
}

void recoverOptionsOf(DataTerm& term, const GraphIndex& index) {
    ScoreOptions& options = term.options;
    // A factor of 1 has no node.
    if (term.score == Score::Elastic)
        options.l1Weight = options.l2Weight = 1;
    for (const Node* node : nodesOfTerm(term, index)) {
        const std::optional<double> number = constantOperandOf(*node, index);
        const Node* before = index.producerOf(node->input(0));
        if (!number)
            continue;
        // At opset 7 a Less stands for Min and Max. The first of the log loss's two bounds is eps.
        if (term.score != Score::Elastic && (node->is("Min") || node->is("Max") || node->is("Less"))) {
            (term.score == Score::Huber ? options.delta : options.eps) = *number;
            return;
        }
        if (term.score == Score::Elastic && node->is("Mul") && before && before->is("Abs"))
            options.l1Weight = *number;
        if (term.score == Score::Elastic && node->is("Mul") && before && before->is("Mul") &&
            before->input(0) == before->input(1))
            options.l2Weight = *number;
    }
}

} // namespace

void recoverScoreOptions(Loss& loss, const GraphIndex& index) {
    for (DataTerm& term : loss.dataTerms) {
        const bool hasOptions = term.score == Score::Elastic || term.score == Score::Huber || term.score == Score::Log;
        if (hasOptions && index.find(term.value) && index.find(term.scored))
            recoverOptionsOf(term, index);
    }
}

} // namespace graft
