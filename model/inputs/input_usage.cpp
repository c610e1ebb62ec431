#include "model/inputs/input_usage.h"
#include "model/ops/operators.h"

#include <numeric>
#include <set>

namespace graft {
namespace {

bool passesElementsOn(const Node& node, int slot) {
    const OperatorInfo& info = operatorOf(node);
    return (info.onlyMovesData() || info.has(OperatorFlag::Picks | OperatorFlag::Joins)) &&
           !info.input(slot).isControl();
}

std::optional<Dim> indexedDim(const Node& node, int slot, const ValueScope& scope) {
    if (const std::optional<InputAxis>& indexed = operatorOf(node).input(slot).indexedAxis)
        return dimAt(scope.shapeOf(node.input(indexed->slot)), indexed->axis(node));
    if (slot == 0 && node.is("OneHot")) {
        const std::vector<double> depth = scope.constantOf(node.input(1));
        if (depth.size() == 1 && depth[0] >= 1 && depth[0] <= INT32_MAX)
            return Dim::of(static_cast<int64_t>(depth[0]));
    }
    return std::nullopt;
}

/// What an encoder of ai.onnx.ml, or a vectorizer, tells apart. Empty for other nodes.
Array categoriesOf(const Node& node) {
    for (const char* name : {"cats_strings", "keys_strings", "pool_strings", "string_vocabulary", "classes_strings"}) {
        if (const auto texts = node.attributeOr<std::vector<std::string>>(name, {}); !texts.empty())
            return Array::ofStrings({std::ssize(texts)}, texts);
    }
    for (const char* name : {"cats_int64s", "keys_int64s", "pool_int64s", "int64_vocabulary"}) {
        if (const auto integers = node.attributeOr<std::vector<int64_t>>(name, {}); !integers.empty())
            return Array::ofIntegers({std::ssize(integers)}, integers);
    }
    if (const TensorPtr keys = node.attributeOr<TensorPtr>("keys_tensor", nullptr))
        return keys->toArray();
    const auto numbers = node.attributeOr<std::vector<float>>("keys_floats", {});
    return Array::ofFloats({std::ssize(numbers)}, numbers);
}

bool isHidingScore(const std::vector<double>& constant) {
    return constant.size() == 1 && constant[0] <= -1000;
}

/// Whether the value holds 0, 1, 2… from a Range.
bool countsUp(std::string_view value, const ValueScope& scope) {
    constexpr int maxSteps = 8;
    const Node* producer = scope.index().producerOf(value);
    for (int step = 0; producer && step < maxSteps && passesElementsOn(*producer, 0); ++step)
        producer = scope.index().producerOf(producer->input(0));
    return producer && producer->is("Range");
}

class UsageTracer {
public:
    InputUsage trace(const ValueInfo& input, const ValueScope& main) {
        const Shape& shape = input.type.dims();
        const int64_t width = shape.size() == 2 ? shape[1].number() : 0;
        Columns columns(width > 0 && width <= maxColumns ? width : 0);
        std::iota(columns.begin(), columns.end(), 0);
        element_ = input.type.element;
        follow(main, input.name, columns);
        while (!pending_.empty()) {
            const Trace next = std::move(pending_.back());
            pending_.pop_back();
            visit(next);
        }
        return std::move(usage_);
    }

private:
    /// For each column of a value, the input's column that it holds. Empty where columns are not told apart.
    using Columns = std::vector<int64_t>;
    static constexpr int64_t foreignColumn = -2;
    static constexpr int64_t maxColumns = 4096;

    struct Trace {
        const ValueScope* scope;
        int value;
        Columns columns;
    };

    void follow(const ValueScope& scope, std::string_view name, const Columns& columns) {
        const int value = name.empty() ? GraphIndex::none : scope.index().numberOf(name);
        const bool isForeign = !columns.empty() && std::ranges::count(columns, foreignColumn) == std::ssize(columns);
        if (value != GraphIndex::none && !isForeign && seen_.emplace(&scope, value).second)
            pending_.push_back({&scope, value, columns});
    }

    void visit(const Trace& trace) {
        const ValueScope& scope = *trace.scope;
        const GraphIndex::Value& value = scope.index().value(trace.value);
        const std::set<int> readers(value.readers.begin(), value.readers.end());
        for (const int position : readers) {
            for (const GraphIndex::Read& read : scope.index().readsOf(position)) {
                if (read.value == trace.value)
                    visitRead(trace, scope.index().node(position), read.slot);
            }
        }
        if (!value.isOutput || !scope.owner() || !(scope.isFunction() || scope.owner()->is("If")))
            return;
        const std::vector<ValueInfo>& outputs = scope.graph().outputs;
        const auto slot = std::ranges::find(outputs, value.name, &ValueInfo::name) - outputs.begin();
        follow(*scope.outer(), scope.owner()->output(slot), trace.columns);
    }

    void visitRead(const Trace& trace, const Node& node, int slot) {
        const ValueScope& scope = *trace.scope;
        for (const ValueScope* inner : scope.scopesIn(node)) {
            if (slot == GraphIndex::none)
                follow(*inner, scope.index().value(trace.value).name, trace.columns);
            else if (inner->isFunction() && slot < std::ssize(inner->graph().inputs))
                follow(*inner, inner->graph().inputs[slot].name, trace.columns);
        }
        if (slot == GraphIndex::none)
            return;
        noteRole(node, slot, scope);
        noteMasking(node, slot, scope);
        noteCategories(node, trace.columns);
        usage_.mustBePositive = usage_.mustBePositive || operatorOf(node).input(slot).mustBePositive;
        if (const std::optional<Dim> dim = indexedDim(node, slot, scope))
            usage_.indexedDims.push_back(*dim);
        if (!passesElementsOn(node, slot))
            return;
        for (size_t output = 0; output < node.outputs.size(); ++output)
            follow(scope, node.outputs[output], columnsAfter(node, slot, output, trace));
    }

    void noteRole(const Node& node, int slot, const ValueScope& scope) {
        const bool compares =
            node.is("Less") || node.is("LessOrEqual") || node.is("Greater") || node.is("GreaterOrEqual");
        if (compares && slot <= 1 && isInteger(element_) && countsUp(node.input(1 - slot), scope))
            usage_.role = InputRole::Lengths;
        if (node.is("Concat") && slot == 0 && !usage_.growingAxis)
            usage_.growingAxis = node.attributeOr<int64_t>("axis", 0);
        const InputRole role = operatorOf(node).input(slot).meaning;
        if (role == InputRole::Data)
            return;
        usage_.role = role;
        if (role == InputRole::Cache && !usage_.growingAxis)
            usage_.growingAxis = -2;
        if (role == InputRole::Lengths && !node.is("Attention"))
            usage_.measuredDim = dimAt(scope.shapeOf(node.input(0)),
                                       node.attributeOr<int64_t>("time_axis", node.attributeOr<int64_t>("layout", 0)));
        usage_.continuesOneSample = usage_.continuesOneSample || node.opType == "GroupQueryAttention";
    }

    void noteMasking(const Node& node, int slot, const ValueScope& scope) {
        const auto constant = [&](size_t other) { return scope.constantOf(node.input(other)); };
        if ((node.is("Sub") && slot == 1 && constant(0) == std::vector{1.0}) ||
            (node.is("Cast") && node.attributeOr<int64_t>("to", 0) == static_cast<int64_t>(DataType::Bool)))
            usage_.isSwitch = true;
        if ((node.is("Where") && slot == 0 && isHidingScore(constant(1))) ||
            (node.is("Mul") && slot <= 1 && isHidingScore(constant(1 - slot))))
            usage_.hidesWhereSet = true;
        const bool addsToScores = node.is("Add") && slot <= 1 && constant(1 - slot).size() != 1;
        if (isFloat(element_) && (addsToScores || (node.is("Attention") && slot == 3)))
            usage_.isAdded = true;
    }

    void noteCategories(const Node& node, const Columns& columns) {
        if (node.domain != mlDomain && !node.is("TfIdfVectorizer"))
            return;
        Array categories = categoriesOf(node);
        // A CategoryMapper lists both sides, and maps either way.
        if (node.opType == "CategoryMapper" && element_ != DataType::String) {
            const auto integers = node.attributeOr<std::vector<int64_t>>("cats_int64s", {});
            categories = Array::ofIntegers({std::ssize(integers)}, integers);
        }
        if (categories.size() == 0)
            return;
        for (const int64_t column : columns.empty() ? Columns{InputUsage::everyColumn} : columns)
            usage_.categories.try_emplace(column, categories);
    }

    /// The positions on the last axis that a node picks by constants; none if it does something else.
    static std::vector<double> pickedColumns(const Node& node, size_t output, const ValueScope& scope, int64_t width) {
        const auto isLastAxis = [](double axis) { return axis == 1 || axis == -1; };
        const bool worksOnColumns = isLastAxis(static_cast<double>(node.attributeOr<int64_t>("axis", 0)));
        if (node.opType == "ArrayFeatureExtractor" || (node.is("Gather") && worksOnColumns))
            return scope.constantOf(node.input(1));
        double first = 0;
        if (node.is("Split") && worksOnColumns) {
            for (size_t earlier = 0; earlier < output; ++earlier)
                first += static_cast<double>(dimAt(scope.shapeOf(node.outputs[earlier]), -1).number());
        } else if (node.is("Slice")) {
            const std::vector<double> starts = scope.constantOf(node.input(1));
            const std::vector<double> axes = scope.constantOf(node.input(3));
            if (starts.empty() || (axes.empty() ? starts.size() != 2 : !isLastAxis(axes.back())))
                return {};
            first = starts.back();
        } else {
            return {};
        }
        std::vector<double> picked(
            std::clamp<int64_t>(dimAt(scope.shapeOf(node.outputs[output]), -1).number(), 0, width));
        std::iota(picked.begin(), picked.end(), first);
        return picked;
    }

    static Columns columnsAfter(const Node& node, int slot, size_t output, const Trace& trace) {
        const ValueScope& scope = *trace.scope;
        const Shape shape = scope.shapeOf(node.input(slot));
        const int64_t width = std::ssize(trace.columns);
        if (width == 0 || shape.size() != 2 || shape[1].number() != width)
            return trace.columns;
        if (node.is("Concat") && std::abs(node.attributeOr<int64_t>("axis", 0)) == 1)
            return joinedColumns(node, slot, trace);
        Columns after;
        for (const double picked : pickedColumns(node, output, scope, width)) {
            const double position = picked < 0 ? picked + static_cast<double>(width) : picked;
            if (position >= 0 && position < static_cast<double>(width))
                after.push_back(trace.columns[static_cast<size_t>(position)]);
        }
        return after.empty() ? trace.columns : after;
    }

    static Columns joinedColumns(const Node& concat, int slot, const Trace& trace) {
        Columns joined;
        for (int part = 0; part < std::ssize(concat.inputs); ++part) {
            const int64_t width = dimAt(trace.scope->shapeOf(concat.inputs[part]), 1).number();
            if (width < 0 || width > maxColumns - std::ssize(joined))
                return trace.columns;
            if (part == slot)
                joined.insert(joined.end(), trace.columns.begin(), trace.columns.end());
            else
                joined.insert(joined.end(), width, foreignColumn);
        }
        return joined;
    }

    DataType element_ = DataType::Undefined;
    std::set<std::pair<const ValueScope*, int>> seen_;
    std::vector<Trace> pending_;
    InputUsage usage_;
};

} // namespace

InputUsage usageOf(const ValueInfo& input, const ValueScope& main) {
    return UsageTracer().trace(input, main);
}

} // namespace graft
