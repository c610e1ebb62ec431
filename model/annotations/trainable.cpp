#include "model/annotations/trainable.h"

#include "model/annotations/tensor_patterns.h"
#include "model/annotations/tensor_uses.h"
#include "model/base/text.h"

#include <QRegularExpression>

namespace graft {

namespace {

constexpr std::string_view choiceKey = "graft.trainable";

/// What a tensor was in PyTorch. A tensor that the exporter has folded or transposed has no kind.
enum class ExportedKind { Unknown, Parameter, Buffer };

std::unordered_map<std::string_view, ExportedKind> exportedKinds(const Graph& graph) {
    std::unordered_map<std::string_view, ExportedKind> kinds;
    const auto note = [&](const ValueInfo& info) {
        // A declaration's metadata is kept as it was read: one field for each entry, which ends with the value.
        for (const RawField& entry : info.extras) {
            if (entry.bytes.find("graph_signature.InputSpec.kind") != std::string::npos)
                kinds[info.name] = entry.bytes.ends_with("PARAMETER") ? ExportedKind::Parameter : ExportedKind::Buffer;
        }
    };
    std::ranges::for_each(graph.inputs, note);
    for (const auto& info : graph.valueInfo)
        note(*info);
    return kinds;
}

/// The words of a name's last part: "cos" and "cached" for "rotary.cos_cached_1".
QStringList lastWordsOf(const std::string& name) {
    static const QRegularExpression parts(QStringLiteral("[./]"));
    static const QRegularExpression nonLetters(QStringLiteral("[^a-z]+"));
    return toQString(name).toLower().section(parts, -1).split(nonLetters, Qt::SkipEmptyParts);
}

bool isNamedLikeWeight(const QStringList& words) {
    static const QStringList endings{"weight", "weights", "bias",  "kernel",    "gamma",
                                     "beta",   "coef",    "token", "intercept", "embedding"};
    return !words.isEmpty() && endings.contains(words.last());
}

std::optional<TensorRole> roleByName(const QStringList& words) {
    static const std::map<QString, TensorRole> roles{
        {"eps", TensorRole::Constant},      {"epsilon", TensorRole::Constant},
        {"mask", TensorRole::Mask},         {"mean", TensorRole::Normalization},
        {"std", TensorRole::Normalization}, {"variance", TensorRole::Normalization},
        {"cos", TensorRole::Table},         {"sin", TensorRole::Table},
        {"freq", TensorRole::Table},        {"freqs", TensorRole::Table},
        {"rope", TensorRole::Table},        {"rotary", TensorRole::Table},
        {"anchor", TensorRole::Table},      {"anchors", TensorRole::Table},
        {"grid", TensorRole::Table},        {"filters", TensorRole::Table},
        {"window", TensorRole::Table},      {"basis", TensorRole::Table}};
    for (const QString& word : isNamedLikeWeight(words) ? QStringList() : words) {
        if (const auto found = roles.find(word); found != roles.end())
            return found->second;
    }
    return std::nullopt;
}

/// Weighs what is known of one tensor: its use, its elements, the exporter's word and its name, in that order.
class RoleFinder {
public:
    struct Evidence {
        TensorUses uses;
        ExportedKind kind = ExportedKind::Unknown;
        /// The exporter has marked the parameters, so a tensor without a kind is one that it made.
        bool hasKinds = false;
        bool hasLayers = false;
    };

    RoleFinder(const Tensor& tensor, const Evidence& evidence)
        : tensor_(tensor), evidence_(evidence), words_(lastWordsOf(tensor.name)) {}

    TensorRole find() const {
        const TensorUses asWeight =
            TensorUse::Layer | TensorUse::Bias | TensorUse::Table | TensorUse::Elementwise | TensorUse::InputScaling;
        if (tensor_.count() == 0 || (is(TensorUse::Setting) && !evidence_.uses.testAnyFlags(asWeight)))
            return TensorRole::Setting;
        if (evidence_.kind == ExportedKind::Buffer)
            return TensorRole::Buffer;
        if (const std::optional<TensorRole> role = roleByElements())
            return *role;
        if (evidence_.kind == ExportedKind::Parameter)
            return TensorRole::Weight;
        if (const std::optional<TensorRole> role = roleByName(words_))
            return *role;
        return tensor_.count() == 1 ? roleOfSingleNumber() : roleByUse();
    }

private:
    bool is(TensorUse use) const { return evidence_.uses.testFlag(use); }
    bool isMatrix() const {
        return std::ranges::count_if(tensor_.dims, [](int64_t size) { return size > 1; }) > 1;
    }

    /// Weights stay on disk, so the elements of a layer's tensor are read only where a table may stand in its place.
    bool needsLook() const {
        if (evidence_.kind == ExportedKind::Parameter)
            return isMatrix() && !is(TensorUse::Layer);
        const bool mayBeFourierBasis = tensor_.dims.size() == 3 && tensor_.dims[1] == 1;
        const bool mayBeFiller = is(TensorUse::GroupNorm) || (evidence_.hasKinds && !isMatrix());
        return !is(TensorUse::Layer) || is(TensorUse::Angle) || mayBeFourierBasis || mayBeFiller;
    }

    std::optional<TensorRole> roleByElements() const {
        const TensorPattern pattern = needsLook() ? patternOf(tensor_) : TensorPattern::None;
        if (pattern == TensorPattern::Sinusoids || (pattern == TensorPattern::Frequencies && is(TensorUse::Angle)))
            return TensorRole::Table;
        // Whatever its numbers, it is a weight if it has a weight's place, or if the exporter says so.
        if (evidence_.kind == ExportedKind::Parameter || is(TensorUse::Table))
            return std::nullopt;
        if (pattern == TensorPattern::Mask && !is(TensorUse::Layer))
            return TensorRole::Mask;
        // An exporter fills the inputs of a norm that has no weights with ones and zeros.
        if (pattern == TensorPattern::Fresh && !isNamedLikeWeight(words_) &&
            (is(TensorUse::GroupNorm) || (evidence_.hasKinds && !isMatrix())))
            return TensorRole::Constant;
        const bool hasWeightsPlace = is(TensorUse::Layer) || (is(TensorUse::Bias) && !isMatrix());
        if (pattern == TensorPattern::Grid && !hasWeightsPlace && evidence_.hasLayers && !isNamedLikeWeight(words_))
            return TensorRole::Table;
        return std::nullopt;
    }

    /// Freezing one number costs little, and training a constant can destroy the model.
    TensorRole roleOfSingleNumber() const {
        if (isNamedLikeWeight(words_) || is(TensorUse::Layer))
            return TensorRole::Weight;
        if (is(TensorUse::Epsilon))
            return TensorRole::Constant;
        // PyTorch's bias has an axis, and a number in a formula has none.
        const bool isScalar = tensor_.dims.empty();
        const bool hasUsualLetter = words_ == QStringList{"w"} || words_ == QStringList{"b"};
        if (isScalar && !hasUsualLetter)
            return TensorRole::Constant;
        // In a model without layers, such as y = w·x + b, single numbers are all that there is to train.
        const bool isAllThereIs = !evidence_.hasLayers && !evidence_.hasKinds;
        return is(TensorUse::SingleOutput) || isAllThereIs ? TensorRole::Weight : TensorRole::Constant;
    }

    TensorRole roleByUse() const {
        if (evidence_.uses.testAnyFlags(TensorUse::Layer | TensorUse::Bias | TensorUse::Table |
                                        TensorUse::Elementwise) ||
            isNamedLikeWeight(words_) || !evidence_.hasLayers)
            return TensorRole::Weight;
        // A matrix that is added to an input is an embedding of its positions.
        if (is(TensorUse::InputScaling))
            return isMatrix() ? TensorRole::Weight : TensorRole::Normalization;
        return is(TensorUse::Formula) ? TensorRole::Normalization : TensorRole::Weight;
    }

    const Tensor& tensor_;
    Evidence evidence_;
    QStringList words_;
};

} // namespace

QString roleText(TensorRole role) {
    switch (role) {
    case TensorRole::Weight:
        return Tr::tr("Weight");
    case TensorRole::Setting:
        return Tr::tr("Setting or statistic");
    case TensorRole::Constant:
        return Tr::tr("Constant of a formula");
    case TensorRole::Mask:
        return Tr::tr("Mask");
    case TensorRole::Table:
        return Tr::tr("Computed table");
    case TensorRole::Normalization:
        return Tr::tr("Normalization");
    case TensorRole::Buffer:
        break;
    }
    return Tr::tr("Not a parameter in PyTorch");
}

std::vector<TensorStatus> classifyTensors(const Graph& graph) {
    if (std::ranges::none_of(graph.initializers, isFloat, &Tensor::type))
        return {};
    const GraphIndex index(graph);
    return classifyTensors(graph.initializers, index, findTensorUses(index));
}

std::vector<TensorStatus> classifyTensors(const std::vector<TensorPtr>& tensors, const GraphIndex& index,
                                          const GraphUses& uses) {
    const std::unordered_map<std::string_view, ExportedKind> kinds = exportedKinds(index.graph());
    std::vector<TensorStatus> statuses;
    for (const TensorPtr& tensor : tensors) {
        const int number = index.numberOf(tensor->name);
        if (!isFloat(tensor->type) || number == GraphIndex::none)
            continue;
        const auto kind = kinds.find(tensor->name);
        const RoleFinder::Evidence evidence{uses.byValue[number],
                                            kind == kinds.end() ? ExportedKind::Unknown : kind->second, !kinds.empty(),
                                            uses.hasLayers};

        statuses.push_back({tensor, RoleFinder(*tensor, evidence).find(), trainableChoiceOf(*tensor)});
    }
    return statuses;
}

TensorNames trainableTensors(const Graph& graph) {
    TensorNames names;
    for (const TensorStatus& status : classifyTensors(graph)) {
        if (status.isTrainable())
            names.insert(status.tensor->name);
    }
    return names;
}

std::optional<bool> trainableChoiceOf(const Tensor& tensor) {
    const std::string* choice = findEntry(tensor.metadata, choiceKey);
    return choice ? std::optional(*choice == "true") : std::nullopt;
}

Tensor withTrainableChoice(Tensor tensor, bool trainable) {
    setEntry(tensor.metadata, choiceKey, trainable ? "true" : "false");
    return tensor;
}

} // namespace graft
