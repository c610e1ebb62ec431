#include "model/origin/region.h"

#include "model/base/text.h"
#include "model/graph/builder.h"
#include "model/ops/operators.h"

#include <algorithm>

namespace graft {

Region Region::whole(const Sizes& dims) {
    Region region{Sizes(dims.size()), dims};
    for (int64_t& last : region.last)
        --last;
    return region;
}

bool Region::isEmpty() const {
    return !std::ranges::equal(first, last, std::less_equal());
}

void Region::include(const Region& other) {
    for (size_t axis = 0; axis < first.size(); ++axis) {
        first[axis] = std::min(first[axis], other.first.at(axis));
        last[axis] = std::max(last[axis], other.last.at(axis));
    }
}

Region Region::across(const Sizes& axes, const Sizes& dims) const {
    Region region = *this;
    for (const int64_t axis : axes) {
        region.first.at(axis) = 0;
        region.last.at(axis) = dims.at(axis) - 1;
    }
    return region;
}

Region Region::broadcastFrom(const Sizes& dims) const {
    Region region = whole(dims);
    for (size_t back = 1; back <= std::min(dims.size(), first.size()); ++back) {
        const size_t axis = dims.size() - back;
        region.first[axis] = std::min(first[first.size() - back], region.last[axis]);
        region.last[axis] = std::min(last[last.size() - back], region.last[axis]);
    }
    return region;
}

void Region::forEach(const std::function<void(const Sizes&)>& visit) const {
    if (isEmpty())
        return;
    for (Sizes index = first;;) {
        visit(index);
        size_t axis = index.size();
        for (; axis > 0 && index[axis - 1] == last[axis - 1]; --axis)
            index[axis - 1] = first[axis - 1];
        if (axis == 0)
            return;
        ++index[axis - 1];
    }
}

QString Region::text() const {
    QStringList ranges;
    for (size_t axis = 0; axis < first.size(); ++axis)
        ranges << (first[axis] == last[axis] ? toQString(first[axis])
                                             : formatMessage("%1…%2", first[axis], last[axis]));
    return u'[' + ranges.join(", ") + u']';
}

KernelWindow::KernelWindow(const Node& node, Sizes kernelSizes, const Sizes& large, const Sizes& small)
    : kernel(std::move(kernelSizes)), strides(node.attributeOr("strides", Sizes(kernel.size(), 1))),
      dilations(node.attributeOr("dilations", Sizes(kernel.size(), 1))),
      leadingPads(node.attributeOr("pads", Sizes(kernel.size()))) {
    const auto autoPad = node.attributeOr<std::string>("auto_pad", {});
    if (!autoPad.starts_with("SAME") && !node.attribute("output_shape"))
        return;
    const Sizes extra = node.attributeOr("output_padding", Sizes(kernel.size()));
    for (size_t axis = 0; axis < kernel.size(); ++axis) {
        const int64_t reach = (small.at(axis + 2) - 1) * strides.at(axis) + (kernel[axis] - 1) * dilations.at(axis) + 1;
        const int64_t total = std::max<int64_t>(reach + extra.at(axis) - large.at(axis + 2), 0);
        leadingPads.at(axis) = autoPad == "SAME_UPPER" ? total / 2 : total - total / 2;
    }
}

std::optional<Sizes> combinedAxesOf(const Node& node, int64_t opset, int64_t rank, const Array* axesInput) {
    constexpr int64_t singleAxisSince = 13;
    const auto axisOr = [&](int64_t fallback) {
        const int64_t axis = node.attributeOr("axis", fallback);
        return axis < 0 ? axis + rank : axis;
    };
    if (node.is("Softmax") || node.is("LogSoftmax") || node.is("Hardmax"))
        return opset >= singleAxisSince ? Sizes{axisOr(-1)} : axisRange(axisOr(1), rank);
    if (node.opType.ends_with("LayerNormalization") || node.is("RMSNormalization"))
        return node.opType.starts_with("Embed") ? std::nullopt : std::optional(axisRange(axisOr(-1), rank));
    if (node.is("InstanceNormalization") || (node.isStandard() && node.opType.starts_with("Global")))
        return axisRange(2, rank);
    if (node.is("ArgMax") || node.is("ArgMin"))
        return Sizes{axisOr(0)};
    if (!operatorOf(node).has(OperatorFlag::Reduces))
        return std::nullopt;
    Sizes axes = axesInput ? axesInput->integers() : node.attributeOr("axes", Sizes());
    for (int64_t& axis : axes)
        axis += axis < 0 ? rank : 0;
    std::ranges::sort(axes);
    return axes.empty() && node.attributeOr<int64_t>("noop_with_empty_axes", 0) == 0 ? axisRange(0, rank) : axes;
}

Region regionCombinedInto(const Region& output, const Sizes& axes, const Sizes& inputDims) {
    Region region = output;
    for (size_t i = 0; output.first.size() < inputDims.size() && i < axes.size(); ++i) {
        region.first.insert(region.first.begin() + axes[i], 0);
        region.last.insert(region.last.begin() + axes[i], 0);
    }
    return region.across(axes, inputDims);
}

std::array<Region, 2> factorRegionsOf(const Node& node, const Region& output, const Sizes& left, const Sizes& right) {
    // A vector's missing axis is put in, so that the output ends in a row and a column.
    Region product = output;
    for (Sizes* bounds : {&product.first, &product.last}) {
        if (right.size() == 1)
            bounds->push_back(0);
        if (left.size() == 1)
            bounds->insert(bounds->end() - 1, 0);
    }
    const auto factor = [&](Sizes dims, int64_t innerFromEnd, const char* transposes) {
        if (dims.size() == 1)
            return Region::whole(dims);
        const bool isTransposed = node.attributeOr<int64_t>(transposes, 0) != 0;
        if (isTransposed)
            std::swap(dims[0], dims[1]);
        Region region = product.broadcastFrom(dims).across({std::ssize(dims) - innerFromEnd}, dims);
        if (isTransposed) {
            std::swap(region.first[0], region.first[1]);
            std::swap(region.last[0], region.last[1]);
        }
        return region;
    };
    return {factor(left, 1, "transA"), factor(right, 2, "transB")};
}

} // namespace graft
