#include "model/losses/loss_suggestion.h"

#include "model/annotations/class_scores.h"
#include "model/annotations/loss_record.h"
#include "model/graph/traversal.h"
#include "model/losses/class_axis.h"
#include "model/ops/operators.h"
#include "model/runtime/kv_cache.h"

namespace graft {
namespace {

int64_t suggestClassAxis(const Model& model, const TypeTable& types, const LossTarget& target) {
    const Shape& shape = target.type.dims();
    if (const std::optional<int64_t> axis = classAxisInGraph(model, types, target.value))
        return *axis == std::ssize(shape) - 1 ? -1 : *axis;
    if (shape.size() < 3 || !shape[1].isNumber())
        return -1;
    // The number of classes is fixed. Of a picture's axes, the last two are its sides unless the first two are alike.
    const bool hasSidesLast = shape.size() > 3 && (shape[1].number() != shape[2].number()) &&
                              (shape[2].number() == shape[3].number() || shape[1].number() < shape.back().number());
    return !shape.back().isNumber() || hasSidesLast ? 1 : -1;
}

/// Whether a position sees only those before it, as far as a cache, a mask or an attention shows.
bool looksCausal(const Model& model) {
    bool isCausal = !findKvCache(*model.graph).values.empty();
    forEachNode(model, [&](const Node& node) {
        isCausal = isCausal || node.is("Trilu") || node.is("Less") || node.is("LessOrEqual") || node.is("Greater") ||
                   node.is("LSTM") || node.is("GRU") || node.attributeOr<int64_t>("is_causal", 0) != 0 ||
                   node.attributeOr<int64_t>("unidirectional", 0) != 0;
    });
    forEachTensor(model, [&](const Tensor& tensor) {
        const Sizes& dims = tensor.dims;
        isCausal = isCausal || (dims.size() == 4 && dims[0] == 1 && dims[1] == 1 && dims[2] == dims[3] && dims[2] > 1);
    });
    return isCausal;
}

class LossAdvisor {
public:
    LossAdvisor(const Model& model, const TypeTable& types, const LossTarget& target)
        : model_(model), graph_(*model.graph), index_(sharedIndex(model.graph)), types_(types), target_(target),
          shape_(target.type.dims()), scale_(scaleOfScores(graph_, target.value)),
          axis_(suggestClassAxis(model, types, target)),
          classes_(shape_.size() < 2 ? 1 : shape_[axis_ < 0 ? shape_.size() - 1 : axis_].number()) {
        const std::set<std::string> labels = lossInputsOf(model);
        std::ranges::copy_if(graph_.requiredInputs(), std::back_inserter(inputs_),
                             [&](const ValueInfo& input) { return !labels.contains(input.name); });
    }

    LossSuggestion suggest(bool hasClassNames) const {
        if (!target_.type.hasRank())
            return {};
        if (shape_.empty() || (fixedSizes(target_.type) && elementCount(*fixedSizes(target_.type)) == 1 &&
                               isMadeBy(OperatorFlag::Reduces)))
            return because(Score::Value, Tr::tr("It is a single number already."));
        if (const std::optional<LossSuggestion> suggestion = forTokens())
            return *suggestion;
        if (const std::optional<LossSuggestion> suggestion = byActivation())
            return *suggestion;
        if (shape_.size() > 3)
            return forMaps();
        if (hasClassNames && classes_ > 1)
            return because(Score::CrossEntropy, Tr::tr("Its classes have names."));
        if (isReadBy("Sigmoid"))
            return because(Score::BceLogits, Tr::tr("A Sigmoid follows it."));
        if (classes_ != 1 && (isReadBy("Softmax") || isReadBy("LogSoftmax") || isReadBy("ArgMax")))
            return because(Score::CrossEntropy, Tr::tr("The model picks a class from it."));
        if (isNormalizedVector())
            return because(Score::Cosine, Tr::tr("It is a normalized vector."));
        if (classes_ > 1 && endsInHead() && !hasInputOfSameShape())
            return because(Score::CrossEntropy, Tr::tr("It has a score for each class."));
        return {Score::SquaredError, axis_};
    }

private:
    LossSuggestion because(Score score, const QString& reason) const { return {score, axis_, {}, reason}; }

    /// The node that really computes the value, behind those that only pass it on or add a bias.
    const Node* origin() const {
        constexpr int maxSteps = 8;
        const Node* node = index_->producerOf(target_.value);
        for (int step = 0; node && step < maxSteps; ++step) {
            const bool isQuantization = node->is("QuantizeLinear") || node->is("DequantizeLinear");
            const bool startsWithBias = node->is("Add") && !index_->producerOf(node->input(0));
            if (!operatorOf(*node).has(OperatorFlag::Reshapes) && !node->is("Add") && !isQuantization)
                break;
            node = index_->producerOf(node->input(startsWithBias ? 1 : 0));
        }
        return node;
    }

    bool isMadeBy(OperatorFlag flag) const { return origin() && operatorOf(*origin()).has(flag); }

    bool isReadBy(const char* opType) const {
        return std::ranges::any_of(index_->find(target_.value)->readers,
                                   [&](int reader) { return index_->node(reader).is(opType); });
    }

    bool hasInputOfSameShape() const {
        return std::ranges::any_of(inputs_, [&](const ValueInfo& input) {
            return std::ranges::equal(input.type.dims(), shape_, {}, &Dim::number, &Dim::number);
        });
    }

    /// A last dense layer, and not the only one.
    bool endsInHead() const {
        int layers = 0;
        forEachNode(model_, [&](const Node& node) { layers += operatorOf(node).family == Family::Layer ? 1 : 0; });
        return origin() && operatorOf(*origin()).family == Family::Layer && layers > 1;
    }

    bool isNormalizedVector() const {
        const Node* last = origin();
        if (!last || last->is("LpNormalization") || last->opType.ends_with("LayerNormalization"))
            return last != nullptr;
        const Node* divisor = last->is("Div") ? index_->producerOf(last->input(1)) : nullptr;
        // PyTorch keeps the length above 0, and expands it.
        for (const char* opType : {"Expand", "Clip", "Max"})
            divisor = divisor && divisor->is(opType) ? index_->producerOf(divisor->input(0)) : divisor;
        return divisor && divisor->is("ReduceL2");
    }

    /// One score for each row of the table that an input's tokens are looked up in.
    std::optional<LossSuggestion> forTokens() const {
        const auto tokens = std::ranges::find_if(inputs_, [](const ValueInfo& input) {
            return isInteger(input.type.element) && input.type.dims().size() == 2;
        });
        bool hasVocabulary = false;
        forEachNode(model_, [&](const Node& node) {
            const GraphIndex::Value* table = node.opType.starts_with("Gather") ? index_->find(node.input(0)) : nullptr;
            const Shape dims = table ? types_.typeOf(graph_.id, table->name).dims() : Shape();
            hasVocabulary = hasVocabulary || (dims.size() == 2 && dims[0].number() == classes_);
        });
        if (shape_.size() != 3 || classes_ < 2 || tokens == inputs_.end() || !hasVocabulary)
            return std::nullopt;
        if (!looksCausal(model_))
            return because(Score::CrossEntropy, Tr::tr("It has a score for each token of the vocabulary."));
        return LossSuggestion{Score::CrossEntropy, axis_, tokens->name,
                              Tr::tr("It has a score for each token of the vocabulary.")};
    }

    std::optional<LossSuggestion> byActivation() const {
        const Node* last = origin();
        const bool isClassifier = last && operatorOf(*last).has(OperatorFlag::Classifies);
        if (scale_.kind == ScoreScale::Kind::LogProbabilities ||
            (isClassifier && last->opType == "LinearClassifier" &&
             last->attributeOr<std::string>("post_transform", "NONE") == "NONE"))
            return because(Score::CrossEntropy, Tr::tr("It has a score for each class."));
        if (scale_.kind == ScoreScale::Kind::Sigmoid && shape_.size() > 3 && hasInputOfSameShape() && classes_ != 1)
            return std::nullopt;
        if (scale_.kind == ScoreScale::Kind::Sigmoid) {
            const Score forRows = classes_ == 1 && shape_.size() <= 2 ? Score::Log : Score::BceLogits;
            return because(shape_.size() > 3 ? Score::Dice : forRows, Tr::tr("It comes from a Sigmoid."));
        }
        if (scale_.holdsProbabilities() || isClassifier || target_.isBehindZipMap)
            return because(shape_.size() <= 2 ? Score::Log : Score::CrossEntropy, Tr::tr("It holds probabilities."));
        return std::nullopt;
    }

    /// A picture out of a picture has as many channels. A U-Net is known by the joins of its two halves.
    LossSuggestion forMaps() const {
        const auto picture =
            std::ranges::find(inputs_, shape_.size(), [](const ValueInfo& input) { return input.type.dims().size(); });
        const bool hasJoins = std::ranges::any_of(graph_.nodes, [&](const NodePtr& node) {
            return node->is("Concat") && types_.typeOf(graph_.id, node->output(0)).dims().size() == shape_.size();
        });
        const bool keepsChannels = picture != inputs_.end() &&
                                   picture->type.dims()[axis_ < 0 ? shape_.size() - 1 : axis_].number() == classes_;
        if (picture == inputs_.end() || !(isMadeBy(OperatorFlag::Product) || (origin() && origin()->is("Resize"))) ||
            (keepsChannels && (classes_ != 1 || !hasJoins)))
            return {Score::SquaredError, axis_};
        return classes_ == 1 ? because(Score::Dice, Tr::tr("It has one score for each pixel."))
                             : because(Score::CrossEntropy, Tr::tr("It has a score for each class and pixel."));
    }

    const Model& model_;
    const Graph& graph_;
    std::shared_ptr<const GraphIndex> index_;
    const TypeTable& types_;
    const LossTarget& target_;
    const Shape& shape_;
    ScoreScale scale_;
    int64_t axis_;
    /// −1 if their number is not fixed.
    int64_t classes_;
    std::vector<ValueInfo> inputs_;
};

} // namespace

LossSuggestion suggestDistillation(const LossSuggestion& ordinary) {
    if (ordinary.score == Score::CrossEntropy || ordinary.score == Score::Log || ordinary.score == Score::Kl)
        return {Score::Kl, ordinary.axis, {}, Tr::tr("The model learns the teacher's probabilities.")};
    return {takesTruths(ordinary.score) ? Score::BceLogits : ordinary.score, ordinary.axis};
}

LossSuggestion suggestLoss(const Model& model, const TypeTable& types, const LossTarget& target, bool hasClassNames) {
    return LossAdvisor(model, types, target).suggest(hasClassNames);
}

} // namespace graft
