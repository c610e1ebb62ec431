#include "model/inspect/shape_origin.h"

#include "model/ops/operators.h"

#include <QRegularExpression>

namespace graft {
namespace {

QString sizeText(const Dim& dim) {
    return shapeText(Shape{dim});
}

class ShapeOrigin {
public:
    ShapeOrigin(const Node& node, GraphId graph, const TypeTable& types, const Type& result)
        : node_(node), graph_(graph), types_(types), result_(result.dims()) {}

    QStringList tell() {
        if (node_.is("PRelu") || operatorOf(node_).has(OperatorFlag::Broadcasts))
            tellBroadcast();
        else if (node_.isOneOf({"MatMul", "MatMulInteger", "Gemm"}) && !in(0).empty() && !in(1).empty())
            tellProduct();
        else if (node_.isOneOf({"Conv", "ConvTranspose", "MaxPool", "AveragePool", "LpPool"}) && result_.size() > 2 &&
                 in(0).size() == result_.size())
            tellWindow();
        else if (node_.isStandard())
            tellOther();
        if (lines_.isEmpty())
            say(hasInput(0) && in(0) == result_
                    ? Tr::tr("%1 keeps the shape of '%2'.")
                    : Tr::tr("It follows from the rule of %1 for '%2' and its other inputs."),
                toSingleLine(node_.opType), name(0));
        return lines_;
    }

private:
    const Shape& in(size_t slot) const { return types_.typeOf(graph_, node_.input(slot)).dims(); }
    bool hasInput(size_t slot) const { return types_.typeOf(graph_, node_.input(slot)).hasRank(); }
    QString name(size_t slot) const { return toSingleLine(node_.input(slot), 40); }
    QString shown(size_t slot) const { return hasInput(slot) ? shapeText(in(slot)) : QStringLiteral("?"); }
    void say(const QString& pattern, const auto&... arguments) { lines_ << formatMessage(pattern, arguments...); }

    int64_t listed(const char* attribute, size_t position, int64_t fallback) const {
        const auto list = node_.attributeOr<std::vector<int64_t>>(attribute, {});
        return position < list.size() ? list[position] : fallback;
    }

    /// How the operand's axes, but for its last `skipped`, become the result's.
    void tellStretching(size_t slot, size_t skipped) {
        const Shape& shape = in(slot);
        if (!hasInput(slot) || shape.size() > result_.size() || shape.size() < skipped)
            return;
        const size_t added = result_.size() - shape.size();
        QStringList changes;
        for (size_t axis = 0; axis + skipped < result_.size(); ++axis) {
            if (axis < added)
                changes << formatMessage(Tr::tr("repeated along a new axis of %1"), sizeText(result_[axis]));
            else if (shape[axis - added].number() == 1 && result_[axis].number() != 1)
                changes << formatMessage(Tr::tr("stretched from 1 to %1 on axis %2"), sizeText(result_[axis]), axis);
        }
        if (!changes.isEmpty())
            say(Tr::tr("  '%1' (%2) is %3."), name(slot), shown(slot),
                shape.empty() ? Tr::tr("used for every element") : changes.join(", "));
    }

    void tellBroadcast() {
        constexpr size_t maxOperands = 6;
        for (size_t slot = 0; slot < std::min(node_.inputs.size(), maxOperands); ++slot)
            tellStretching(slot, 0);
        lines_.prepend(formatMessage(lines_.isEmpty()
                                         ? Tr::tr("%1 works element by element, and keeps its inputs' shape.")
                                         : Tr::tr("%1 broadcasts: its inputs' shapes line up from the right."),
                                     node_.opType));
    }

    void tellProduct() {
        const bool transA = node_.attributeOr<int64_t>("transA", 0) != 0;
        const bool transB = node_.attributeOr<int64_t>("transB", 0) != 0;
        say(Tr::tr("%1 of %2 and %3: the shared dimension %4 is summed over."), node_.opType,
            transA ? formatMessage(Tr::tr("%1 transposed"), shown(0)) : shown(0),
            transB ? formatMessage(Tr::tr("%1 transposed"), shown(1)) : shown(1),
            sizeText(transA ? in(0).front() : in(0).back()));
        if (in(0).size() < 2 || in(1).size() < 2 || result_.size() < 2)
            return;
        say(Tr::tr("  %1 rows come from '%2', and %3 columns from '%4'."), sizeText(result_[result_.size() - 2]),
            name(0), sizeText(result_.back()), name(1));
        tellStretching(0, 2);
        tellStretching(1, 2);
        tellStretching(2, 0);
    }

    void tellWindow() {
        const bool hasKernels = node_.opType.starts_with("Conv");
        say(hasKernels ? Tr::tr("%1 keeps the batch, and its weight gives it %2 channels.")
                       : Tr::tr("%1 keeps the batch and the %2 channels."),
            node_.opType, sizeText(result_[1]));
        const size_t spatial = result_.size() - 2;
        const auto padding = node_.attributeOr<std::string>("auto_pad", "NOTSET");
        for (size_t i = 0; i < spatial; ++i) {
            const int64_t kernel = listed("kernel_shape", i, i + 2 < in(1).size() ? in(1)[i + 2].number() : 1);
            const int64_t reach = (kernel - 1) * listed("dilations", i, 1) + 1;
            const int64_t pads = listed("pads", i, 0) + listed("pads", i + spatial, 0);
            const int64_t stride = listed("strides", i, 1);
            const QString from = sizeText(in(0)[i + 2]);
            QString sum =
                formatMessage(Tr::tr("(%1 + padding %2 − kernel %3) / stride %4 + 1, rounded %5"), from, pads, reach,
                              stride, node_.attributeOr<int64_t>("ceil_mode", 0) ? Tr::tr("up") : Tr::tr("down"));
            if (node_.attribute("output_shape"))
                sum = QStringLiteral("output_shape");
            else if (padding.starts_with("SAME"))
                sum = formatMessage(node_.is("ConvTranspose") ? Tr::tr("%1 × stride %2")
                                                              : Tr::tr("%1 / stride %2, rounded up"),
                                    from, stride);
            else if (node_.is("ConvTranspose"))
                sum = formatMessage(Tr::tr("(%1 − 1) × stride %2 + kernel %3 − padding %4"), from, stride, reach,
                                    pads - listed("output_padding", i, 0));
            say(Tr::tr("  Axis %1: %2 = %3"), i + 2, sizeText(result_[i + 2]), sum);
        }
    }

    void tellChangedAxes() {
        for (size_t axis = 0; in(0).size() == result_.size() && axis < result_.size(); ++axis) {
            if (in(0)[axis] != result_[axis])
                say(Tr::tr("  Axis %1 goes from %2 to %3."), axis, sizeText(in(0)[axis]), sizeText(result_[axis]));
        }
    }

    void tellOther() {
        const int64_t axis = node_.attributeOr<int64_t>("axis", node_.is("Flatten") ? 1 : 0);
        const std::string& op = node_.opType;
        if (op.starts_with("Reduce") && node_.attributeOr<int64_t>("noop_with_empty_axes", 0) && in(0) == result_) {
            say(Tr::tr("%1 has no axes, and noop_with_empty_axes: it reduces nothing."), op);
        } else if (op.starts_with("Reduce") || op.starts_with("Arg") || op.starts_with("Global")) {
            say(node_.attributeOr<int64_t>("keepdims", 1)
                    ? Tr::tr("%1 reduces axes of %2, and leaves each with size 1.")
                    : Tr::tr("%1 reduces axes of %2, and drops them."),
                op, shown(0));
            tellChangedAxes();
        } else if (op == "Transpose") {
            say(Tr::tr("Transpose reorders the axes of %1."), shown(0));
            for (size_t i = 0; i < result_.size(); ++i)
                say(Tr::tr("  Axis %1 (%2) was axis %3."), i, sizeText(result_[i]),
                    listed("perm", i, std::ssize(result_) - 1 - static_cast<int64_t>(i)));
        } else if (op == "Concat") {
            QStringList parts;
            for (size_t slot = 0; slot < std::min<size_t>(node_.inputs.size(), 8); ++slot)
                parts << shown(slot);
            say(Tr::tr("Concat joins %1; their sizes add up on axis %2."), parts.join(", "), axis);
        } else if (op == "Reshape") {
            say(Tr::tr("Reshape keeps the elements of %1 in order, and takes its shape from the values of '%2'."),
                shown(0), name(1));
        } else if (op == "Flatten") {
            say(Tr::tr("Flatten multiplies the sizes of %1 before axis %2, and those from there on."), shown(0), axis);
        } else if (op == "Gather") {
            say(Tr::tr("Gather replaces axis %1 of %2 by the shape of its indices, %3."), axis, shown(0), shown(1));
        } else if (op == "Expand") {
            say(Tr::tr("Expand broadcasts to the shape that '%1' holds."), name(1));
            tellStretching(0, 0);
        } else if (op == "Squeeze" || op == "Unsqueeze") {
            say(op == "Squeeze" ? Tr::tr("Squeeze drops axes of size 1 from %1.")
                                : Tr::tr("Unsqueeze adds axes of size 1 to %1."),
                shown(0));
        } else if (op == "Shape") {
            say(Tr::tr("Shape gives one number for each axis of %1."), shown(0));
        } else if (op == "Constant") {
            say(Tr::tr("It is the shape of the tensor in the %1 node."), op);
        } else if (node_.isOneOf({"If", "Loop", "Scan"})) {
            say(Tr::tr("It follows from the outputs of the %1 node's subgraphs."), op);
        } else if (node_.isOneOf({"ConstantOfShape", "Range", "NonZero"})) {
            say(Tr::tr("The output shape of %1 depends on the values of its inputs, not only on their shapes."), op);
        } else if (in(0).size() == result_.size() && in(0) != result_) {
            say(Tr::tr("%1 changes the sizes of %2."), op, shown(0));
            tellChangedAxes();
        }
    }

    const Node& node_;
    GraphId graph_;
    const TypeTable& types_;
    const Shape& result_;
    QStringList lines_;
};

QStringList originsOfNames(const Graph& main, const Shape& shape) {
    static const QRegularExpression operators(QStringLiteral(R"([-+*/(), ]+)"));
    QStringList names;
    for (const Dim& dim : shape)
        names << toQString(dim.name) << toQString(dim.name).split(operators, Qt::SkipEmptyParts);
    names.removeAll(QString());
    QStringList lines;
    for (const ValueInfo& input : main.inputs) {
        for (size_t axis = 0; axis < input.type.dims().size(); ++axis) {
            if (const std::string& name = input.type.dims()[axis].name; names.removeAll(toQString(name)) > 0)
                lines << formatMessage(Tr::tr("%1 is axis %2 of the input '%3'."), toSingleLine(name, 40), axis,
                                       toSingleLine(input.name, 40));
        }
    }
    return lines;
}

} // namespace

QStringList explainShape(const Model& model, const GraphIndex& index, const TypeTable& types, std::string_view value) {
    const Type& type = types.typeOf(index.graph().id, value);
    const GraphIndex::Value* found = index.find(value);
    if (!found || !type.hasRank())
        return {};
    if (found->isStored())
        return {Tr::tr("The shape is that of the stored tensor.")};
    if (found->input != GraphIndex::none && index.graph().id == model.graph->id)
        return {fixedSizes(type)
                    ? Tr::tr("The model declares this shape.")
                    : Tr::tr("The model declares this shape. A name stands for a size that the caller chooses.")};
    const QStringList story = found->producer == GraphIndex::none
                                  ? QStringList(Tr::tr("The value comes from outside this graph, and keeps its shape."))
                                  : ShapeOrigin(index.node(found->producer), index.graph().id, types, type).tell();
    return story + originsOfNames(*model.graph, type.dims());
}

} // namespace graft
