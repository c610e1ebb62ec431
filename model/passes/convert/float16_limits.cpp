#include "model/passes/convert/float16_limits.h"

#include "model/graph/stored_values.h"
#include "model/graph/traversal.h"
#include "model/graph/value_statistics.h"
#include "model/ops/operators.h"

#include <ranges>

namespace graft {
namespace {

/// Its result has elements of its first input, and its other inputs only say where they go.
bool onlyArranges(const Node& node) {
    return operatorOf(node).onlyMovesData() || node.is("Trilu");
}

bool movesOrCombinesElements(const Node& node) {
    return onlyArranges(node) || operatorOf(node).has(OperatorFlag::Broadcasts | OperatorFlag::Joins) ||
           node.isOneOf({"Gather", "ScatterND", "Pad", "Neg"});
}

/// The tensor that a Constant gives, or that a ConstantOfShape repeats; otherwise null.
TensorPtr tensorGivenBy(const Node& node) {
    return node.is("ConstantOfShape") ? node.attributeOr<TensorPtr>("value", nullptr) : constantTensor(node);
}

/// Looks at the main graph or at one function, with all graphs inside it.
class Float16Planner {
public:
    Float16Planner(const TypeTable& types, const Task& task, PrecisionPlan& plan)
        : types_(types), task_(task), plan_(plan) {}

    void add(const GraphSite& site) {
        graphs_.push_back(site.graph);
        for (const NodePtr& node : site.graph->nodes)
            nodes_.push_back({site.graph->id, node.get()});
        for (size_t i = 0; site.isMain() && plan_.keepsInterface && i < site.graph->outputs.size(); ++i)
            facts_[site.graph->outputs[i].name].isReadExactly = true;
    }

    void run() {
        for (const Place& place : nodes_ | std::views::reverse)
            traceMasks(*place.node);
        for (const Graph* graph : graphs_) {
            for (const TensorPtr& tensor : graph->initializers)
                classify(tensor->name, tensor);
        }
        for (const Place& place : nodes_)
            follow(place);
        for (const Place& place : nodes_ | std::views::reverse)
            keepExactSources(place);
    }

    int countingNodes() const { return countingNodes_; }
    const std::vector<std::string>& unfitConstants() const { return unfitConstants_; }

private:
    struct Place {
        GraphId graph;
        const Node* node;
    };

    enum class Range : uint8_t {
        Fits,
        /// Too large, but a mask or a stand-in for infinity, which 65504 can be as well.
        Limited,
        TooLarge,
        TooSmall,
    };

    struct Fact {
        /// Its elements come from stored tensors alone.
        bool isConstant = false;
        Range range = Range::Fits;
        /// The stored tensor that the range is due to.
        std::string_view source{};
        /// Computed from whole numbers, such as sizes, and constants.
        bool isCount = false;
        /// Such whole numbers as they are, which may be beyond the range.
        bool isBareCount = false;
        bool mayMask = false;
        bool isReadExactly = false;
    };

    bool isReal(const Place& place, const std::string& value) const {
        return isFloat(types_.typeOf(place.graph, value).element);
    }

    void traceMasks(const Node& node) {
        if (node.is("Attention"))
            facts_[node.input(3)].mayMask = true;
        const bool passesMask = facts_[node.output(0)].mayMask && movesOrCombinesElements(node) && !node.is("Div");
        if (!passesMask && !node.isOneOf({"Softmax", "LogSoftmax", "ReduceMax"}))
            return;
        for (const std::string& input : node.inputs)
            facts_[input].mayMask = true;
    }

    void classify(std::string_view name, const TensorPtr& tensor) {
        constexpr double standsForInfinity = 1e30;
        constexpr double minPositiveMask = 1e9;
        // Below this, float16 has fewer than 8 bits left.
        constexpr double minUsable = 0x1p-17;
        Fact& fact = facts_[name];
        fact.isConstant = true;
        fact.source = name;
        if (!isFloat(tensor->type) || tensor->type == DataType::Float16)
            return;
        ValueStatistics measure;
        forEachStretch(*tensor, task_, [&](const Array& stretch) { measure.add(stretch); });
        const double largest = measure.largestMagnitude();
        const bool isMask = fact.mayMask && (measure.max <= maxFloat16 || measure.max >= minPositiveMask);
        if (largest > maxFloat16)
            fact.range = isMask || largest >= standsForInfinity ? Range::Limited : Range::TooLarge;
        else if (largest > 0 && largest < minUsable)
            fact.range = Range::TooSmall;
        if (fact.range == Range::Limited)
            plan_.limited.insert(tensor);
    }

    /// Keeps the node if it reads a constant that float16 cannot hold. Says whether it reads a limited one.
    bool followConstants(const Node& node) {
        const bool multiplies =
            operatorOf(node).has(OperatorFlag::Product) || node.isOneOf({"Mul", "Div", "DequantizeLinear"});
        Fact result{.isConstant = !node.inputs.empty() && !hasSubgraphs(node)};
        bool readsLimited = false;
        for (size_t slot = 0; slot < (onlyArranges(node) ? 1 : node.inputs.size()); ++slot) {
            if (node.input(slot).empty())
                continue;
            const Fact& input = facts_[node.input(slot)];
            result.isConstant = result.isConstant && input.isConstant;
            readsLimited = readsLimited || input.range == Range::Limited;
            if (input.range > result.range) {
                result.range = input.range;
                result.source = input.source;
            }
            if (input.range == Range::TooLarge || (input.range == Range::TooSmall && multiplies && slot < 2)) {
                plan_.kept.insert(node.id);
                exact_.insert(node.id);
                if (reported_.insert(input.source).second)
                    unfitConstants_.emplace_back(input.source);
            }
        }
        for (size_t slot = 0; result.isConstant && slot < node.outputs.size(); ++slot) {
            Fact& output = facts_[node.outputs[slot]];
            output.isConstant = true;
            output.range = result.range;
            output.source = result.source;
        }
        return readsLimited;
    }

    bool startsCount(const Place& place) const {
        const Node& node = *place.node;
        const DataType from = types_.typeOf(place.graph, node.input(0)).element;
        const bool castsWholeNumbers = node.isOneOf({"Cast", "CastLike"}) && isInteger(from) && bitWidth(from) > 8;
        return (castsWholeNumbers || node.is("Range")) && isReal(place, node.output(0));
    }

    /// Such as make sizes and positions; a layer is none.
    bool isPlainArithmetic(const Place& place) const {
        const Node& node = *place.node;
        const Shape& first = types_.typeOf(place.graph, node.input(0)).dims();
        const bool isOuterProduct = node.is("MatMul") && !first.empty() && first.back().number() == 1;
        return movesOrCombinesElements(node) || isOuterProduct ||
               node.isOneOf({"Floor", "Ceil", "Round", "Abs", "Sqrt", "Reciprocal", "Log", "Exp", "Sin", "Cos", "Clip",
                             "CumSum", "ReduceSum", "ReduceProd", "ReduceMin", "ReduceMax"});
    }

    void followCounts(const Place& place) {
        const Node& node = *place.node;
        bool readsCount = false;
        bool readsBareCount = false;
        bool readsData = false;
        bool readsFloats = false;
        for (size_t slot = 0; slot < (onlyArranges(node) ? 1 : node.inputs.size()); ++slot) {
            if (!isReal(place, node.input(slot)))
                continue;
            const Fact& input = facts_[node.input(slot)];
            readsFloats = true;
            readsCount = readsCount || input.isCount;
            readsBareCount = readsBareCount || input.isBareCount;
            readsData = readsData || (!input.isCount && !input.isConstant);
        }
        const bool givesFloats = isReal(place, node.output(0));
        const bool isCounting = readsFloats && !readsData && (readsCount || !givesFloats) && isPlainArithmetic(place);
        // A mean's divisor, or the sums of an integer product before their scale.
        const bool scalesByCount = readsBareCount && node.isOneOf({"Mul", "Div"});
        if (!isCounting && !scalesByCount)
            return;
        countingNodes_ += plan_.kept.insert(node.id).second ? 1 : 0;
        exact_.insert(node.id);
        for (const std::string& output : node.outputs) {
            facts_[output].isCount = isCounting && givesFloats && !node.isOneOf({"Sin", "Cos"});
            facts_[output].isBareCount = readsBareCount && onlyArranges(node);
        }
    }

    void follow(const Place& place) {
        const Node& node = *place.node;
        if (const TensorPtr tensor = tensorGivenBy(node)) {
            classify(node.output(0), tensor);
            return;
        }
        // Computed in float32, a mask would come back as −∞.
        const bool readsLimited = followConstants(node);
        // The scale of a dynamic quantization turns counts back into values, and is as small as those are large.
        if (const bool givesScale = node.is("DynamicQuantizeLinear"); givesScale || startsCount(place)) {
            Fact& count = facts_[node.output(givesScale ? 1 : 0)];
            count.isCount = true;
            count.isBareCount = true;
        } else if (!readsLimited) {
            followCounts(place);
        }
    }

    /// What a kept node reads must not have passed through float16, as far as it comes from counts and constants.
    void keepExactSources(const Place& place) {
        const Node& node = *place.node;
        const bool isSource = std::ranges::any_of(node.outputs, [&](const std::string& output) {
            const Fact& fact = facts_[output];
            return fact.isReadExactly && (fact.isCount || fact.isConstant) && fact.range != Range::Limited;
        });
        if (isSource)
            plan_.kept.insert(node.id);
        const bool takesScales = node.isOneOf({"Resize", "Upsample"});
        if (!isSource && !takesScales && !exact_.contains(node.id) && !node.is("Range"))
            return;
        for (size_t slot = takesScales ? 1 : 0; slot < node.inputs.size(); ++slot)
            facts_[node.inputs[slot]].isReadExactly = true;
    }

    const TypeTable& types_;
    const Task& task_;
    PrecisionPlan& plan_;
    std::vector<const Graph*> graphs_;
    /// Each graph's before those of the graphs inside it.
    std::vector<Place> nodes_;
    std::unordered_map<std::string_view, Fact> facts_;
    /// The nodes that are kept for their numbers' sake.
    std::unordered_set<NodeId> exact_;
    int countingNodes_ = 0;
    std::unordered_set<std::string_view> reported_;
    std::vector<std::string> unfitConstants_;
};

} // namespace

QStringList planAroundFloat16Limits(const Model& model, const TypeTable& types, const Task& task, PrecisionPlan& plan) {
    std::map<const Function*, Float16Planner> planners;
    forEachGraph(model, [&](const GraphSite& site) {
        planners.try_emplace(site.function, types, task, plan).first->second.add(site);
    });
    int countingNodes = 0;
    std::vector<std::string> unfit;
    for (auto& [function, planner] : planners) {
        planner.run();
        countingNodes += planner.countingNodes();
        std::ranges::copy(planner.unfitConstants(), std::back_inserter(unfit));
    }
    QStringList notes;
    if (!unfit.empty())
        notes << formatMessage(
            Tr::tr("The numbers in %1 lie beyond the range of float16, so the nodes that read them keep "
                   "their type."),
            quotedList(unfit));
    if (countingNodes > 0)
        notes << Tr::tr("Kept the type of %n node(s) that compute with sizes or other whole numbers, which float16 "
                        "holds exactly only up to 2048.",
                        nullptr, countingNodes);
    if (!plan.limited.empty())
        notes << Tr::tr("Limited %n constant(s) to ±65504, the range of float16.", nullptr,
                        static_cast<int>(plan.limited.size()));
    return notes;
}

} // namespace graft
