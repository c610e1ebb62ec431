// What changed in the standard operators from one opset to the next, beyond new types and new attributes with harmless
// defaults, which the schemas tell. ONNX's own converter drops functions, has few ways down, and changes Softmax.

#include "model/passes/convert/opset_changes.h"

#include "model/graph/array_edit.h"
#include "model/passes/convert/opset_gaps.h"

namespace graft {
namespace {

/// An attribute that became an input.
struct Move {
    /// Or the start of several.
    std::string_view opType;
    int64_t since;
    const char* attribute;
    size_t slot;
    Attribute::Kind kind = Attribute::Kind::Ints;
};

constexpr auto moves = std::to_array<Move>({
    {"Reshape", 5, "shape", 1},
    {"Upsample", 9, "scales", 1, Attribute::Kind::Floats},
    {"Slice", 10, "starts", 1},
    {"Slice", 10, "ends", 2},
    {"Slice", 10, "axes", 3},
    {"TopK", 10, "k", 1, Attribute::Kind::Int},
    {"Clip", 11, "min", 1, Attribute::Kind::Float},
    {"Clip", 11, "max", 2, Attribute::Kind::Float},
    {"Pad", 11, "pads", 1},
    {"Pad", 11, "value", 2, Attribute::Kind::Float},
    {"Dropout", 12, "ratio", 1, Attribute::Kind::Float},
    {"Squeeze", 13, "axes", 1},
    {"Unsqueeze", 13, "axes", 1},
    {"Split", 13, "split", 1},
    {"ReduceSum", 13, "axes", 1},
    {"Reduce*", 18, "axes", 1},
    {"DFT", 20, "axis", 2, Attribute::Kind::Int},
});

class OpsetAdapter {
public:
    OpsetAdapter(NodeRewrite& rewrite, int64_t from)
        : r_(rewrite), b_(rewrite.builder()), node_(rewrite.node()), from_(from), to_(b_.opset()) {}

    void run(const OperatorSchema& source, const OperatorSchema& target) {
        if (rises(7))
            leaveOldConventions();
        if (is("Softmax") || is("LogSoftmax") || is("Hardmax"))
            adaptSoftmax();
        else if (node_.opType.starts_with("Reduce") && node_.attributeOr<int64_t>("noop_with_empty_axes", 0) != 0 &&
                 !target.attribute("noop_with_empty_axes"))
            adaptNoOpReduction();
        requireSameMeaning();
        adaptDefaults();
        adaptConstant();
        adaptShapeOperators();
        if (from_ < to_)
            std::ranges::for_each(moves, [this](const Move& move) { moveToInput(move); });
        if (is("Upsample") || is("Resize"))
            adaptResize();
        if (from_ > to_)
            std::ranges::for_each(moves, [this](const Move& move) { moveToAttribute(move); });
        if (falls(11))
            makeAxesPositive();
        if (isDone_)
            return;
        node_.opType = target.name;
        const Spelling spelling = spellingInSeveralNodes();
        if (spelling)
            node_.removeAttribute("allowzero");
        requireFit(source, target);
        if (spelling)
            replaceBy(spelling(r_));
        else
            finish();
    }

private:
    using Spelling = Builder::Value (*)(NodeRewrite&);

    /// Null if one node can say it.
    Spelling spellingInSeveralNodes() const {
        if (is("Reshape") && falls(14) && node_.attributeOr<int64_t>("allowzero", 0) != 0)
            return reshapeWithoutAllowZero;
        if ((is("Max") || is("Min") || is("Sum") || is("Mean")) && falls(8) && node_.inputs.size() > 1)
            return variadicWithoutBroadcasting;
        if (is("Resize") && from_ == 10 && rises(11) && node_.attributeOr<std::string>("mode", "nearest") == "nearest")
            return nearestResizeOfOpset10;
        return nullptr;
    }

    bool is(std::string_view opType) const { return node_.opType == opType; }
    bool rises(int64_t version) const { return from_ < version && to_ >= version; }
    bool falls(int64_t version) const { return from_ >= version && to_ < version; }
    int64_t rank() const { return r_.rankOf(r_.node().input(0)); }
    int64_t positive(int64_t axis) const { return axis < 0 ? axis + rank() : axis; }
    bool concerns(const Move& move) const {
        return move.opType == "Reduce*" ? node_.opType.starts_with("Reduce") && !is("ReduceSum") : is(move.opType);
    }

    void setInput(size_t slot, std::string value) {
        node_.inputs.resize(std::max(node_.inputs.size(), slot + 1));
        node_.inputs[slot] = std::move(value);
    }

    Array constantAt(size_t slot) const {
        if (std::optional<Array> array = r_.constantOf(node_.input(slot)))
            return *array;
        throw SkipNode(formatMessage(
            Tr::tr("Its input %1 must be a constant at opset %2. Running simplify first may help."), slot, to_));
    }

    /// The node's first output passes through `after` on its way to its name.
    void finish() {
        const std::string output = node_.output(0);
        if (after_)
            node_.outputs[0] = b_.freshName("result");
        // Before opset 10 the mask of a Dropout has the type of its data.
        const std::string mask = is("Dropout") && (rises(10) || falls(10)) ? node_.output(1) : std::string();
        if (!mask.empty())
            node_.outputs[1] = b_.freshName("mask");
        b_.append(node_);
        if (after_)
            b_.bind(after_(node_.outputs[0]), output);
        if (!mask.empty()) {
            const DataType real = r_.elementTypeOf(node_.input(0));
            b_.bind(rises(10) ? b_.cast(node_.outputs[1], DataType::Bool, real)
                              : b_.cast(node_.outputs[1], real, DataType::Bool),
                    mask);
        }
    }

    void replaceBy(const Builder::Value& result) {
        b_.bind(result, node_.output(0));
        isDone_ = true;
    }

    void leaveOldConventions() {
        const bool alignsAtAxis = node_.attributeOr<int64_t>("broadcast", 0) != 0 && node_.attribute("axis");
        if (alignsAtAxis || (is("PRelu") && r_.rankOf(node_.input(1)) == 1 && rank() > 2)) {
            const int64_t own = r_.rankOf(node_.input(1));
            setInput(1, b_.unsqueeze(node_.input(1),
                                     axisRange(own, rank() - positive(node_.attributeOr<int64_t>("axis", 1)))));
        }
        if (node_.attribute("broadcast"))
            node_.removeAttribute("axis");
        if (is("Concat") && !node_.attribute("axis"))
            node_.setAttribute("axis", int64_t{1});
        if (is("Pad") && node_.attribute("paddings"))
            node_.setAttribute("pads", node_.attributeOr<Sizes>("paddings", {}));
        for (const char* name : {"broadcast", "consumed_inputs", "is_test", "paddings", "output_sequence"})
            node_.removeAttribute(name);
    }

    /// Before opset 13 it works on all axes from `axis` on, as one.
    void adaptSoftmax() {
        if (!rises(13) && !falls(13))
            return;
        const int64_t axis = node_.attributeOr<int64_t>("axis", from_ < 13 ? 1 : -1);
        node_.setAttribute("axis", axis);
        if (axis == -1 || axis == rank() - 1)
            return;
        const std::string x = node_.input(0);
        if (rises(13)) {
            setInput(0, b_.flatten(x, axis));
            node_.setAttribute("axis", int64_t{1});
            // A 0 copies the size at its place, which in the flat result is the right one only for a batch.
            const Shape& dims = r_.typeOf(x).dims();
            const bool copiesRightly =
                axis == 1 && !dims.empty() &&
                std::all_of(dims.begin() + 1, dims.end(), [](const Dim& dim) { return dim.number() > 0; });
            after_ = [this, x, copiesRightly](const std::string& y) {
                const Builder::Value shape = b_.op("Shape", {x});
                return copiesRightly ? b_.op("Reshape", {y, shape}) : reshapedLiterally(b_, y, shape);
            };
            return;
        }
        const Sizes perm = swappingWithLast(positive(axis), rank());
        setInput(0, b_.transpose(x, perm));
        node_.setAttribute("axis", rank() - 1);
        after_ = [this, perm](const std::string& y) { return b_.transpose(y, perm); };
    }

    void adaptNoOpReduction() {
        node_.removeAttribute("noop_with_empty_axes");
        if (!node_.input(1).empty() && constantAt(1).size() > 0)
            return;
        const std::string& x = node_.input(0);
        if (is("ReduceSumSquare"))
            replaceBy(b_.mul(x, x));
        else if (is("ReduceL1") || is("ReduceL2") || is("ReduceLogSum"))
            replaceBy(b_.op(is("ReduceLogSum") ? "Log" : "Abs", {x}));
        else
            replaceBy(x);
    }

    void renameMode(const std::string& old, const std::string& now) {
        if (node_.attributeOr<std::string>("mode", "") == (from_ < to_ ? old : now))
            node_.setAttribute("mode", from_ < to_ ? now : old);
    }

    void requireSameMeaning() const {
        if (is("Scan") && (rises(9) || falls(9)))
            throw SkipNode(Tr::tr("At opset 8 it has a batch axis, and later it has none."));
        if (is("BatchNormalization") && rises(14) && (isRead(node_.output(3)) || isRead(node_.output(4))))
            throw SkipNode(Tr::tr("From opset 14 on, it does not give the statistics of the batch."));
        if (is("GridSample") && falls(20) && rank() != 4)
            throw SkipNode(Tr::tr("Before opset 20 it takes only images."));
    }

    bool isRead(const std::string& value) const {
        if (value.empty())
            return false;
        const GraphIndex index(*r_.site().graph);
        return index.find(value)->isOutput || !index.find(value)->readers.empty();
    }

    void adaptDefaults() {
        if (is("BatchNormalization") && rises(14) && !node_.output(1).empty()) {
            node_.outputs.resize(3);
            node_.setAttribute("training_mode", int64_t{1});
        }
        if (is("DFT") && rises(20) && !node_.attribute("axis"))
            node_.setAttribute("axis", int64_t{1});
        if (is("DFT") && falls(20) && node_.input(2).empty())
            node_.setAttribute("axis", rank() - 2);
        if (is("GridSample") && (rises(20) || falls(20))) {
            renameMode("bilinear", "linear");
            renameMode("bicubic", "cubic");
        }
        constexpr const char* placing = "coordinate_transformation_mode";
        if (is("RoiAlign") && rises(16))
            node_.setAttribute(placing, std::string("output_half_pixel"));
        if (is("RoiAlign") && falls(16) && node_.attributeOr<std::string>(placing, "") != "output_half_pixel")
            throw SkipNode(Tr::tr("Before opset 16, it samples at different positions."));
        if (is("RoiAlign") && falls(16))
            node_.removeAttribute(placing);
        if (is("Gemm") && falls(11) && node_.input(2).empty())
            setInput(2, b_.scalar(0, r_.elementTypeOf(node_.input(0))));
        if (is("Pow") && falls(12))
            setInput(1, b_.cast(node_.input(1), r_.elementTypeOf(node_.input(1)), r_.elementTypeOf(node_.input(0))));
        if (is("Dropout") && falls(12) && !node_.input(2).empty() && constantAt(2).integerAt(0) == 0)
            node_.inputs.resize(2);
        if ((is("QuantizeLinear") || is("DequantizeLinear")) && falls(13) && r_.rankOf(node_.input(1)) > 0 &&
            constantAt(1).size() > 1)
            throw SkipNode(Tr::tr("Before opset 13 there is only one scale for a tensor."));
        if ((is("QuantizeLinear") || is("DequantizeLinear")) && falls(13))
            node_.removeAttribute("axis");
    }

    /// Before opset 12 it has only the attribute `value`, and before opset 9 only floats in that.
    void adaptConstant() {
        const TensorPtr tensor = from_ > to_ && to_ < 12 ? constantTensor(node_) : nullptr;
        if (!tensor)
            return;
        node_.attributes = {Attribute::of("value", tensor)};
        if (to_ >= 9 || !isInteger(tensor->type))
            return;
        const Array array = tensor->toArray();
        if (std::ranges::all_of(array.numbers(), [](double number) { return std::abs(number) < 0x1p53; }))
            replaceBy(b_.constant(array));
        else if (!r_.site().isFunctionBody())
            replaceBy(r_.weight(Tensor::fromArray(node_.output(0), array)));
    }

    void adaptShapeOperators() {
        if (is("Shape") && falls(15) && !node_.attributes.empty()) {
            after_ = [this, start = node_.attributeOr<int64_t>("start", 0),
                      end = node_.attributeOr<int64_t>("end", INT64_MAX)](const std::string& y) {
                return b_.slice(y, 0, start, end);
            };
            node_.attributes.clear();
        }
        if (is("Slice") && falls(10) && !node_.input(4).empty() &&
            std::ranges::all_of(constantAt(4).integers(), [](int64_t step) { return step == 1; }))
            node_.inputs.resize(4);
        if (is("Split") && rises(18) && node_.input(1).empty() && !node_.attribute("split"))
            node_.setAttribute("num_outputs", std::ssize(node_.outputs));
        if (is("Split") && falls(18) && node_.attribute("num_outputs"))
            spellOutSplit();
        if (is("Pad") && falls(18) && !node_.input(3).empty()) {
            const Sizes axes = constantAt(3).integers();
            const Sizes given = constantAt(1).integers();
            Sizes pads(2 * rank());
            for (size_t i = 0; i < given.size(); ++i)
                pads.at(positive(axes.at(i % axes.size())) + (i < axes.size() ? 0 : rank())) = given[i];
            node_.inputs.resize(3);
            setList(1, "pads", 11, pads);
        }
        if (is("GroupNormalization") && rises(21)) {
            const int64_t groups = node_.attributeOr<int64_t>("num_groups", 1);
            const Builder::Value perGroup =
                b_.div(b_.slice(b_.op("Shape", {node_.input(0)}), 0, 1, 2), b_.integer(groups));
            for (const size_t slot : {1, 2})
                setInput(slot, b_.reshape(b_.op("Expand", {b_.reshape(node_.input(slot), {-1, 1}), perGroup}), {-1}));
        }
    }

    void setList(size_t slot, const char* attribute, int64_t inputSince, const Sizes& list) {
        setInput(slot, to_ >= inputSince ? b_.integers(list) : std::string());
        if (to_ < inputSince)
            node_.setAttribute(attribute, list);
    }

    /// With num_outputs, the last part may be shorter.
    void spellOutSplit() {
        node_.removeAttribute("num_outputs");
        const int64_t parts = std::ssize(node_.outputs);
        const int64_t axis = positive(node_.attributeOr<int64_t>("axis", 0));
        if (const Dim length = axis < rank() ? r_.typeOf(node_.input(0)).dims()[axis] : Dim(); length.isNumber()) {
            Sizes sizes(parts, (length.number() + parts - 1) / parts);
            sizes.back() = length.number() - sizes.front() * (parts - 1);
            setList(1, "split", 13, sizes);
            return;
        }
        const Builder::Value whole = b_.slice(b_.op("Shape", {node_.input(0)}), 0, axis, axis + 1);
        std::vector<Builder::Value> sizes(parts, b_.div(b_.add(whole, b_.integer(parts - 1)), b_.integer(parts)));
        sizes.back() = b_.sub(whole, b_.mul(sizes.front(), b_.integer(parts - 1)));
        setInput(1, b_.concat(sizes, 0));
    }

    void adaptResize() {
        constexpr const char* placing = "coordinate_transformation_mode";
        if (rises(11)) {
            node_.inputs.insert(node_.inputs.begin() + 1, std::string());
            node_.setAttribute(placing, std::string("asymmetric"));
            node_.setAttribute("nearest_mode", std::string("floor"));
        } else if (falls(11)) {
            if (node_.attributeOr<std::string>(placing, "") != "asymmetric" || !node_.input(3).empty() ||
                (node_.attributeOr<std::string>("mode", "nearest") == "nearest" &&
                 node_.attributeOr<std::string>("nearest_mode", "") != "floor"))
                throw SkipNode(
                    Tr::tr("Before opset 11 it takes only scales, asymmetric coordinates and rounding down."));
            node_.inputs = {node_.input(0), node_.input(2)};
            for (const char* name : {placing, "nearest_mode", "cubic_coeff_a", "extrapolation_value"})
                node_.removeAttribute(name);
        }
        const bool roundsDown = falls(11) && node_.attributeOr<std::string>("mode", "nearest") == "nearest";
        if ((roundsDown || falls(10)) &&
            std::ranges::any_of(constantAt(1).numbers(), [](double scale) { return scale < 1; }))
            throw SkipNode(formatMessage(Tr::tr("At opset %1 it cannot shrink an axis in the same way."), to_));
        if (rises(13) && !node_.input(2).empty() && !node_.input(3).empty()) {
            // Until opset 13, an empty tensor stands for the one that is not given.
            const bool hasSizes = fixedSizes(r_.typeOf(node_.input(3))) != Sizes{0};
            setInput(hasSizes ? 2 : 3, {});
        }
        for (size_t slot = 1; (to_ == 11 || to_ == 12) && slot < 3; ++slot) {
            if (node_.input(slot).empty())
                setInput(slot, b_.constant(zeros(DataType::Float32, {0})));
        }
        node_.opType = operatorAt(node_, to_);
    }

    void moveToInput(const Move& move) {
        const Attribute* attribute = concerns(move) && rises(move.since) ? node_.attribute(move.attribute) : nullptr;
        if (!attribute)
            return;
        Attribute value = *attribute;
        node_.removeAttribute(move.attribute);
        value.name = QStringList{"", "value_float", "value_int", "", "", "", "value_floats", "value_ints"}
                         .value(static_cast<int>(move.kind))
                         .toStdString();
        const TensorPtr tensor = constantTensor({.opType = "Constant", .outputs = {"value"}, .attributes = {value}});
        if (!value.reference.empty() ? to_ < 12 : !tensor)
            throw SkipNode(formatMessage(Tr::tr("Its attribute '%1' cannot become an input."), move.attribute));
        const bool followsData = move.kind == Attribute::Kind::Float && !is("Dropout");
        const DataType type =
            followsData && to_ < 15 ? r_.elementTypeOf(node_.input(0)) : r_.typeOf(node_.input(0)).element;
        Builder::Value made;
        if (tensor && followsData && type != DataType::Undefined)
            made = b_.scalar(tensor->toArray().numberAt(0), type);
        else
            made = tensor ? b_.constant(tensor->toArray()) : b_.op("Constant", {}, {value});
        if (followsData && (!tensor || type == DataType::Undefined))
            made = type == DataType::Undefined ? b_.op("CastLike", {made, node_.input(0)})
                                               : b_.cast(made, DataType::Float32, type);
        setInput(move.slot, is("TopK") ? b_.reshape(made, {1}) : made);
    }

    void moveToAttribute(const Move& move) {
        if (isDone_ || !concerns(move) || !falls(move.since) || node_.input(move.slot).empty())
            return;
        const Array array = constantAt(move.slot);
        const std::vector<double> numbers = array.numbers();
        node_.inputs[move.slot].clear();
        if (numbers.empty())
            return;
        if (move.kind == Attribute::Kind::Ints)
            node_.setAttribute(move.attribute, array.integers());
        else if (move.kind == Attribute::Kind::Floats)
            node_.setAttribute(move.attribute, std::vector<float>(numbers.begin(), numbers.end()));
        else if (move.kind == Attribute::Kind::Int)
            node_.setAttribute(move.attribute, is("DFT") ? positive(array.integerAt(0)) : array.integerAt(0));
        else if (array.type != DataType::Float64 || static_cast<float>(numbers.front()) == numbers.front())
            node_.setAttribute(move.attribute, static_cast<float>(numbers.front()));
        else
            throw SkipNode(formatMessage(Tr::tr("At opset %1 it does not accept %2."), to_, typeName(array.type)));
    }

    void makeAxesPositive() {
        if (const int64_t axis = node_.attributeOr<int64_t>("axis", 0);
            axis < 0 && !is("TopK") && !is("OneHot") && !is("LpNormalization"))
            node_.setAttribute("axis", positive(axis));
        Sizes axes = node_.attributeOr<Sizes>("axes", {});
        for (int64_t& axis : axes)
            axis = axis < 0 && is("Unsqueeze") ? positive(axis) + std::ssize(axes) : positive(axis);
        if (!axes.empty())
            node_.setAttribute("axes", axes);
    }

    static bool isDefault(const Attribute& attribute, const OperatorSchema& source) {
        const OperatorSchema::AttributeSpec* spec = source.attribute(attribute.name);
        if (const auto* list = std::get_if<Sizes>(&attribute.value); list && attribute.name == "dilations")
            return std::ranges::all_of(*list, [](int64_t step) { return step == 1; });
        // The last two only concern 8-bit floats and training, which other checks refuse.
        return (spec && attribute.text().remove(u'"') == spec->fallback) || attribute.name == "saturate" ||
               attribute.name == "seed";
    }

    void requireFit(const OperatorSchema& source, const OperatorSchema& target) {
        for (const Attribute& attribute : std::vector(node_.attributes)) {
            const OperatorSchema::AttributeSpec* spec = target.attribute(attribute.name);
            if (!spec && isDefault(attribute, source))
                node_.removeAttribute(attribute.name);
            else if (!spec || (spec->kind != attribute.kind && attribute.kind != Attribute::Kind::Undefined))
                throw SkipNode(formatMessage(Tr::tr("At opset %1 it has no attribute %2 = %3."), to_,
                                             toSingleLine(attribute.name), attribute.text()));
        }
        for (const auto& [word, since] : {std::pair("wrap", 19), std::pair("half_pixel_symmetric", 19),
                                          std::pair("max", 18), std::pair("min", 18), std::pair("cubic", 11)}) {
            for (const char* name : {"mode", "coordinate_transformation_mode", "reduction"}) {
                if (falls(since) && !is("RoiAlign") && node_.attributeOr<std::string>(name, "") == word)
                    throw SkipNode(formatMessage(Tr::tr("At opset %1 it has no attribute %2 = %3."), to_, name, word));
            }
        }
        while (!node_.inputs.empty() && node_.inputs.back().empty())
            node_.inputs.pop_back();
        for (size_t slot = 0; slot < node_.inputs.size(); ++slot) {
            const OperatorSchema::Port* port = target.input(slot);
            if (!port)
                throw SkipNode(formatMessage(Tr::tr("At opset %1 it has no input %2."), to_, slot));
            if (const Type& type = from_ > to_ ? r_.typeOf(node_.inputs[slot]) : Type(); !port->allows(type))
                throw SkipNode(formatMessage(Tr::tr("At opset %1 it does not accept %2."), to_, typeNameText(type)));
        }
        if (const Type& type = from_ > to_ ? r_.typeOf(node_.output(0)) : Type(); !target.outputs.front().allows(type))
            throw SkipNode(formatMessage(Tr::tr("At opset %1 it cannot produce %2."), to_, typeNameText(type)));
        if (node_.outputs.size() > target.outputs.size() &&
            target.outputs.back().arity != OperatorSchema::Port::Arity::Variadic)
            throw SkipNode(formatMessage(Tr::tr("At opset %1 it has fewer outputs."), to_));
    }

    NodeRewrite& r_;
    Builder& b_;
    Node node_;
    int64_t from_;
    int64_t to_;
    std::function<Builder::Value(const std::string&)> after_;
    bool isDone_ = false;
};

} // namespace

std::string operatorAt(const Node& node, int64_t opset) {
    if (node.is("Upsample") || node.is("Resize"))
        return opset < 10 ? "Upsample" : "Resize";
    if (node.is("Scatter") || node.is("ScatterElements"))
        return opset < 11 ? "Scatter" : "ScatterElements";
    return node.opType;
}

void adaptToOpset(NodeRewrite& rewrite, int64_t from, const SchemaTable& sources, const SchemaTable& targets) {
    const Node& node = rewrite.node();
    const int64_t to = rewrite.builder().opset();
    const OperatorSchema* target = targets.find({{"", to}}, "", operatorAt(node, to));
    if (!target || target->isContrib)
        throw SkipNode(formatMessage(Tr::tr("Opset %1 has no such operator, and Graft has no expansion for it."), to));
    // A deprecated operator is not listed.
    const OperatorSchema* source = sources.find({{"", from}}, node);
    OpsetAdapter(rewrite, from).run(source ? *source : *target, *target);
}

} // namespace graft
